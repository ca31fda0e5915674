"""The player's options, the stock at the bottom, and the quicker gestures."""

import json
import re

import pytest
from playwright.sync_api import expect

from klondike import Move
from tests.support.boards import Board, Fingers
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import LONGEST_COLUMN, Player
from tests.support.looks import contrast, cut_text
from tests.support.pages import visit
from tests.support.sites import ROOT

SAMPLE = (ROOT / "tests/data/settings-1-options.json").read_text()
# The Q♠ and K♠ are safe, the Q♥ is next in the stock, and the J♥ can come down.
LATE = "v1_d1_p1_fKCKDJHJS_tKHQS.KS....._sQH_w"
# The 7♥ could go up or onto either black 8, and the 7♦ is next in the stock.
CHOICE = "v1_d1_p1_f7C6D6H7S_t8C.8S.9H-7H.KCQDJCTD9C8D.KSQHJSTH9S8H.KDQCJDTC9D.KHQSJHTS_s7D_w"
_SET = """text => {
    localStorage['klondike:settings'] = text;
    dispatchEvent(new StorageEvent('storage', {key: 'klondike:settings'}));
}"""


@pytest.fixture(scope="module")
def shared(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce", **PHONE), site).load()


@pytest.fixture
def player(shared):
    shared.page.set_viewport_size(PHONE["viewport"])
    return shared


def start(player, position, **settings):
    player.open(f"position={position}", stored={})
    choose(player, **settings)
    return player


def choose(player, **settings):
    player.page.evaluate(_SET, json.dumps({"version": 1, **settings}))


def expect_in(player, card, pile):
    expect(player.card(card)).to_have_attribute("data-in", pile)


def expect_no_more(player, moves):
    """The count of moves, after longer than a safe card waits."""
    player.expect_moves(moves)
    player.page.evaluate("new Promise(done => setTimeout(done, 450))")
    assert player.fact("moves").inner_text() == str(moves)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.7


def test_safe_cards_follow_a_move_but_not_undo_redo_or_a_card_brought_down(player):
    start(player, LATE, safe="up").play("JH-1")
    expect_no_more(player, 1)
    player.press("Undo")
    expect_no_more(player, 0)
    player.play("draw")
    expect(player.element).to_have_attribute("data-status", "won")
    for _ in range(2):
        player.press("Undo")
    expect_no_more(player, 3)
    player.press("Redo")
    expect_no_more(player, 4)


def test_a_safe_card_waits_while_a_card_is_in_the_hand(player):
    fingers = Fingers(start(player, LATE, safe="up").page)
    stock = centre(player.pile("stock"))
    fingers.send("Start", stock)
    fingers.send("Move", (stock[0] + 30, stock[1]))
    expect_no_more(player, 1)
    fingers.send("End")
    expect(player.element).to_have_attribute("data-status", "won")


@pytest.mark.parametrize(("tap", "piles"), [("foundation", ["FH"]), ("column", ["1", "FH"])])
def test_where_taps_send_a_card(player, tap, piles):
    start(player, CHOICE, tap=tap)
    for pile in piles:
        player.card("7H").tap()
        expect_in(player, "7H", pile)


@pytest.mark.parametrize("row", ["top", "bottom"])
def test_one_gesture_turns_a_card_and_plays_it_or_leaves_it_on_the_waste(player, row):
    fingers = Fingers(start(player, CHOICE, row=row).page)
    stock, column = centre(player.pile("stock")), centre(player.card("8S"))
    fingers.send("Start", stock)
    fingers.send("Move", column)
    expect(player.card("7D")).to_have_attribute("data-held", "")
    assert centre(player.card("7D")) == pytest.approx(column, abs=3)
    fingers.send("End")
    expect_in(player, "7D", "2")
    for _ in range(2):
        player.press("Undo")
    player.expect_moves(0)
    fingers.swipe(stock, (stock[0], stock[1] + (20 if row == "top" else -20)))
    expect(player.status).to_have_text("Turned the 7♦.")
    expect(player.element.locator("[data-held]")).to_have_count(0)
    assert player.face_up()["waste"] == ["7D"]


@pytest.mark.parametrize(("seconds", "pile"), [(0, "2"), (2, "waste")])
def test_a_pull_that_ends_before_its_reply_plays_the_card_unless_that_is_long_ago(
    player, seconds, pile
):
    start(player, CHOICE)
    # All in one task, so that no reply can come between.
    player.table.evaluate(
        """(table, [from, to, seconds]) => {
            for (const [type, [clientX, clientY]] of [['down', from], ['move', to], ['up', to]]) {
                const init = {clientX, clientY, isPrimary: true, pointerType: 'touch'};
                const event = new PointerEvent(`pointer${type}`, init);
                const value = performance.now() + (seconds ? -1000 * seconds : 60_000);
                table.dispatchEvent(Object.defineProperty(event, 'timeStamp', {value}));
            }
        }""",
        [centre(player.pile("stock")), centre(player.card("8S")), seconds],
    )
    expect_no_more(player, 1 + (pile == "2"))
    expect_in(player, "7D", pile)


def test_a_swipe_from_a_lessons_stock_scrolls_and_turns_nothing(player, site):
    page = player.page
    visit(page, site.url + "rules/")
    task = page.locator('[data-kind="task"]:has([data-stock="turn"] [data-pile="stock"])')
    board = Board(page, task.first)
    board.bring_into_view()
    board.wait_until_ready()
    before, scroll = board.face_up(), page.evaluate("scrollY")
    x, y = centre(board.pile("stock"))
    Fingers(page).swipe((x, y), (x, y - 150))
    page.wait_for_function("before => scrollY > before + 50", arg=scroll)
    assert board.face_up() == before


def test_keys_name_a_card(player):
    start(player, CHOICE).table.focus()
    keys, address = player.page.keyboard, player.page.url
    for typed, answer in [
        ("g10s", "At the 10♠."),
        ("gth", "At the 10♥."),
        ("g9h", "The 9♥ is not in sight."),
        ("g1h", "The A♥ is not in sight."),
        ("gn", "No card was named."),
        ("g7h", "At the 7♥."),
    ]:
        keys.type(typed)
        expect(player.status).to_contain_text(answer)
    expect(player.table).to_have_attribute("aria-activedescendant", re.compile("7H$"))
    keys.press("2")
    expect_in(player, "7H", "2")
    player.expect_moves(1)
    assert player.page.url == address


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_bottom_row_clears_the_longest_column_and_the_tray(player, side):
    start(player, LONGEST_COLUMN)
    for width, height in (320, 568), (360, 740), (390, 844):
        player.page.set_viewport_size({"width": width, "height": height})
        for tray, below in ("off", ".kd-message"), ("on", ".kd-tray"):
            choose(player, row="bottom", stock=side, tray=tray)
            parts = player.card("AS"), player.pile("stock"), player.element.locator(below)
            last, stock, foot = (part.bounding_box() for part in parts)
            assert last["y"] + last["height"] < stock["y"] <= foot["y"] - stock["height"]
            home = player.pile("FC").bounding_box()
            assert (home["y"], home["x"] > stock["x"]) == (stock["y"], side == "left")


def test_arrow_keys_follow_the_bottom_row_and_a_refusal_does_not_move_it(player):
    start(player, CHOICE, row="bottom").table.focus()
    place = player.pile("stock").bounding_box()
    for key, piece in ("w", "waste"), ("ArrowUp", "8S"), ("ArrowUp", "8S"), ("ArrowDown", "waste"):
        player.page.keyboard.press(key)
        expect(player.table).to_have_attribute("aria-activedescendant", re.compile(f"-{piece}$"))
    player.card("QH").tap(position={"x": 9, "y": 9})
    expect(player.status).to_contain_text("See the rule")
    assert player.pile("stock").bounding_box() == place


def test_settings_are_saved_as_the_sample_and_fetch_only_what_is_chosen(tabs, serve, site_folder):
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    page = tabs.open(**PHONE | {"viewport": {"width": 320, "height": 568}})
    page.add_init_script(
        """window.sounded = 0;
        const {start} = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { sounded++; start.call(this, at) };"""
    )
    player = Player(page, site).load()
    player.press("Settings")
    assert not [name for name in site.requests if re.search("large-|synthesiser", name)]
    for label in (
        "Safe cards",
        "prefers a column",
        "bottom",
        "Large print",
        "Wine",
        "Black",
        "sounds",
    ):
        player.dialog.get_by_label(label).check()
    assert player.stored("settings") == json.loads(SAMPLE)
    assert cut_text(player.dialog) == axe_violations(page) == []
    player.press("Close")

    # With no engine, the opening is answered: a tap on the stock, and the safe cards after it.
    page.evaluate("sounded = 0")
    player.play("draw")
    safe = Move.parse(player.settings["view"]["safe"])
    expect_in(player, safe.card.code, safe.pile)
    page.wait_for_function("sounded > 0")
    assert any("large-print" in name for name in site.requests)


_LOOK = """board => [['.kd-felt', 'backgroundColor'], ['.kd-back', 'backgroundImage'],
    ['[data-card]', 'backgroundImage'], ['[data-pile=stock]', 'top']
].map(([part, property]) => getComputedStyle(board.querySelector(part))[property])"""


def test_the_chosen_look_is_there_before_any_module_has_run(player, tabs, serve, site_folder):
    site = serve(site_folder)
    site.faults = {r"/scripts\.": "missing"}
    tabs.expect_error("Failed to load resource")
    page = tabs.open(**PHONE)
    page.goto(site.url + "play/")
    early = Board(page)
    usual = early.element.evaluate(_LOOK)
    page.evaluate(_SET, SAMPLE)
    page.reload()
    assert all(a != b for a, b in zip(usual, early.element.evaluate(_LOOK), strict=True))

    attributes = "document.documentElement.getAttributeNames().filter(name => /kd-/.test(name))"
    player.open(stored={"settings": SAMPLE})
    script = (ROOT / "playground/klondike_playground/web/plain.js").read_text()
    assert all(
        f'"{name.removeprefix("data-kd-")}"' in script for name in player.page.evaluate(attributes)
    )


def test_white_words_and_gold_marks_stand_out_on_every_felt(player):
    start(player, CHOICE)
    shades = set()
    for felt in "green", "blue", "wine", "grey":
        choose(player, felt=felt)
        for scheme in "slate", "default":
            colour = player.element.evaluate(
                """(board, scheme) => {
                    document.body.dataset.mdColorScheme = scheme;
                    const pen = new OffscreenCanvas(1, 1).getContext('2d');
                    pen.fillStyle = getComputedStyle(board).getPropertyValue('--kd-felt-light');
                    pen.fillRect(0, 0, 1, 1);
                    return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
                }""",
                scheme,
            )
            shades.add(tuple(colour))
            assert contrast((255, 255, 255), colour) >= 4.5
            assert contrast((255, 210, 77), colour) >= 3
    assert len(shades) == 8


def test_sound_starts_afresh_after_the_screen_has_locked(site, page):
    page.add_init_script("""
        localStorage["klondike:settings"] = '{"version":1,"sound":"on"}';
        window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            heard.push(this.context);
            start.call(this, when);
        };""")
    player = Player(page, site).load()

    def turn_until_heard(count):
        for _ in range(20):
            player.play("draw")
            page.wait_for_timeout(100)
            if page.evaluate("new Set(heard).size") == count:
                return True
        return False

    assert turn_until_heard(1)
    # As on iOS: the context is never resumed again.
    page.evaluate("() => { heard[0].resume = () => new Promise(() => {}) }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert turn_until_heard(2)
