"""A hint's aim, move and plan, the arrows of any line, and the tray of seen cards."""

import json
import re
from collections import Counter
from datetime import UTC, datetime
from functools import cache

import pytest
from playwright.sync_api import expect

from klondike import DRAW, DRAW_1, DRAW_3, Card, Game, Position, Rules
from klondike.cards import PACK
from klondike.coach import hint
from klondike.notation import format_position
from klondike.rules import best_move
from tests.support.boards import Board
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import LONGEST_COLUMN, Player, query
from tests.support.records import many_games
from tests.support.sites import ROOT

WEB = ROOT / "playground/klondike_playground/web"
SETTINGS = (ROOT / "tests/data/settings-1-hints-and-tray.json").read_text()
AIM_FIRST = {"settings": '{"version": 1, "hints": "aim"}'}
# The hint brings the 6♥ back down onto the 7♠, for the 5♣.
COMES_DOWN = (
    "v1_d1_p1_f6H_t7S.ACADAS2C2D2S3C3D3S4C4D4S5D5S6C6D6S7C7D7H8"
    "C8D8H8S9C9D9H9STCTDTHTSJCJDJHJSQCQDQHQSKCKDKHKS-5C....._s_w"
)
SIZES = [(320, 640), (740, 360), (360, 740)]
_PLACES = """table => [...table.querySelectorAll('.kd-card')].map(
    card => JSON.stringify(card.getBoundingClientRect()))"""
# Each tag's text, the pile that it stands on, and the indexes that it covers.
_TAGS = """table => [...table.querySelectorAll('.kd-tag')].map(tag => {
    const box = tag.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + 2];
    const within = selector => [...table.querySelectorAll(selector)].map(
        piece => [piece.dataset, piece.getBoundingClientRect()]);
    const [pile] = within('[data-pile]').findLast(([, at]) => x > at.x && x < at.right && y > at.y);
    const covered = within('[data-card]').filter(([, at]) => box.right > at.x + 3
        && box.x < at.right - 3 && box.bottom > at.y && box.y < at.y + at.width * 0.33);
    return [tag.textContent, pile.pile, ...covered.map(([{card}]) => card)];
})"""

# How many rows of pixels, down a button's middle, take a touch to it.
_TOUCH_HEIGHT = """button => {
    const {x, y, width} = button.getBoundingClientRect();
    const rows = Array.from({length: 80}, (_, row) => y - 30 + row);
    return rows.filter(row => document.elementFromPoint(x + width / 2, row) === button).length;
}"""


@cache
def game_with_a_plan():
    """A game whose hint plans to turn a card in several moves, one of them from the stock."""
    for number in range(101, 120):
        game = Game.from_number(number)
        while len(game.moves) < 80 and (advice := hint(game)):
            plan = advice.plan
            if DRAW in plan and len(set(plan)) > 2 and advice.aim.startswith("The card under"):
                return number, game.moves
            game.play(advice.move)
    raise AssertionError("No hint had such a plan.")


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(**PHONE, reduced_motion="reduce"), site).load()


def open_with(player, link, stored):
    """The page hears of what is stored, as it would if another tab had stored it."""
    player.open(link, stored=stored)
    player.page.evaluate("dispatchEvent(new StorageEvent('storage'))")


def open_plan(player, stored):
    number, moves = game_with_a_plan()
    game = Game.from_number(number)
    game.play_all(moves)
    open_with(player, query(number, DRAW_1, moves), stored)
    return game, hint(game)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("address", ["play/", "analyse/"])
def test_a_hint_goes_from_aim_to_move_to_plan_and_follows_the_player(player, site, address):
    player = Player(player.page, site, address)
    game, advice = open_plan(player, AIM_FIRST)
    why, places = player.status.get_by_role("link"), player.table.evaluate(_PLACES)
    player.press("Hint")
    expect(player.status).to_have_text(f"{advice.aim} Why? Show move")
    player.press("Why?")
    expect(player.status).to_have_text(f"{advice.why} Read more Show move")
    expect(why).to_have_attribute("href", f"{site.url}strategy/planning/#aim")
    lit = player.element.locator("[data-hint]")
    expect(lit).to_have_attribute("data-card", advice.plan[-1].card.code)

    player.button("Show move").press("Enter")
    expect(player.status).to_contain_text(f"{advice.reason} {advice.aside}".strip())
    expect(player.button("Show plan")).to_be_focused()
    expect(player.element.locator("[data-pointed]")).to_have_count(1)
    assert address != "play/" or player.table.evaluate(_PLACES) == places

    player.press("Hint")
    played = [move.card.label for move in advice.plan if move.card]
    expect(player.status.locator(".kd-step").first).to_be_visible()
    count, shown = len(played), player.status.locator(".kd-step").count()
    part = f"Steps 1 to {shown}" if shown > 1 else "Step 1"
    heading = f"{count} steps:" if shown == count else f"{part} of {count}:"
    expect(player.status).to_contain_text(heading)
    played = played[:shown]
    tags = player.element.locator(".kd-tag:not(.kd-taps)")
    expect(tags).to_have_text([f"{at}{card}" for at, card in enumerate(played, 1)])
    expect(player.status.locator(".kd-step")).to_contain_text(played)
    expect(why).to_have_attribute("href", f"{site.url}strategy/planning/#backwards")

    player.play_out(game, [advice.move])
    expect(player.status).to_contain_text(heading)
    player.press("Hint")
    expect(player.status).to_contain_text(hint(game).reason)
    expect(tags).to_have_count(0)


def test_a_plan_stays_on_show_until_it_is_played_out_or_left(player):
    game, advice = open_plan(player, {})
    drawn = player.element.locator(".kd-tag")
    for name in "Hint", "Show plan":
        player.press(name)
    for move in advice.plan:
        expect(drawn.first).to_be_visible()
        player.play_out(game, [move])
    expect(drawn).to_have_count(0)
    player.press("Undo")
    expect(player.status).to_have_text("Move undone.")


def test_a_hint_to_turn_the_stock_counts_down_to_its_card(player):
    game = Game.from_number(101)
    while (plan := hint(game).plan)[:3] != (DRAW,) * 3 or plan[-1] == DRAW:
        game.play(plan[0])
    taps, card = next((at, move.card) for at, move in enumerate(plan) if move.card)
    open_with(player, query(101, DRAW_1, game.moves), {})
    player.press("Hint")
    expect(player.status).to_contain_text(hint(game).reason)
    player.play_out(game, [DRAW])
    expect(player.status).to_contain_text(re.compile(f"stock {taps - 1} times.* {card.label}"))

    player.play_out(game, [DRAW] * taps)
    expect(player.status).to_contain_text("one tap too many")
    player.press("Undo")
    expect(player.status).to_contain_text(card.label)


@pytest.mark.parametrize(("games", "stage"), [(4, "The move"), (5, "Its aim")])
def test_in_the_first_five_games_a_hint_starts_with_its_move(player, games, stage):
    _, advice = open_plan(player, {"rows": many_games(games, datetime.now(UTC))})
    player.press("Hint")
    expect(player.status).to_contain_text(advice.aim if stage == "Its aim" else advice.reason)
    player.press("Settings")
    expect(player.dialog.get_by_label(stage)).to_be_checked()
    player.press("Close")


def test_a_long_plan_is_shown_a_few_steps_at_a_time_each_on_its_own_line(player):
    game = Game.from_number(107, Rules(draw=3, passes=None))
    while len(cards := [move.card.label for move in hint(game).plan if move.card]) < 8:
        game.play(hint(game).move)
    open_with(player, query(107, DRAW_3, game.moves) + "&passes=unlimited", AIM_FIRST)
    for name in "Hint", "Show move", "Show plan":
        player.press(name)
    tags = player.element.locator(".kd-tag:not(.kd-taps, [data-skipped])")
    steps, first = player.status.locator(".kd-step"), 0
    while first < len(cards):
        expect(steps.first.locator("> b")).to_have_text(str(first + 1))
        shown = cards[first : first + steps.count()]
        assert len(shown) <= 3
        assert len({step.bounding_box()["x"] for step in steps.all()}) == 1
        assert len({step.bounding_box()["y"] for step in steps.all()}) == len(shown)
        assert player.element.locator(".kd-taps").count() <= 1
        expect(steps).to_contain_text(shown)
        assert ("These come later." in player.status.inner_text()) == (first > 0)
        expect(tags).to_have_text([f"{at}{card}" for at, card in enumerate(shown, first + 1)])
        first += len(shown)
        player.press("More steps" if first < len(cards) else "First steps")
    expect(steps.first).to_contain_text(cards[0])


def test_show_move_is_easy_to_touch_and_outlasts_a_refused_tap(player):
    game, advice = open_plan(player, AIM_FIRST)
    player.press("Hint")
    for name in "Why?", "Show move":
        assert player.button(name).evaluate(_TOUCH_HEIGHT) >= 44
    wanted = {advice.plan[-1].card, *(move.card for move in game.legal_moves())}
    other = next(run[-1] for _, run in game.position.columns if run and run[-1] not in wanted)
    for _ in range(2):
        player.page.touchscreen.tap(*player.grip(player.card(other.code)))
        expect(player.status).to_contain_text("See the rule Show move")
    player.press("Show move")
    expect(player.status).to_contain_text(advice.reason)


def test_a_tap_on_the_lit_card_that_cannot_move_yet_shows_the_move(player):
    _, advice = open_plan(player, AIM_FIRST)
    player.press("Hint")
    expect(player.status).to_contain_text(advice.aim)
    player.page.touchscreen.tap(*player.grip(player.card(advice.plan[-1].card.code)))
    expect(player.status).to_contain_text(f"Not yet. {advice.reason}")


@pytest.mark.parametrize(("stage", "tapped"), [("move", "6H"), ("move", "7S"), ("plan", "6H")])
def test_a_tap_on_a_lit_card_makes_the_hints_move_even_from_a_foundation(player, stage, tapped):
    game = Game.from_position(COMES_DOWN)
    open_with(player, f"position={COMES_DOWN}", {})
    player.page.touchscreen.tap(*player.grip(player.card("6H")))
    expect(player.status).to_contain_text("drag it to a column")
    player.press("Hint")
    expect(player.status).to_contain_text("Drag the 6♥ back down")
    if stage == "plan":
        player.press("Show plan")
    player.wait_until_still()
    player.outlast_double_tap()
    player.page.touchscreen.tap(*player.grip(player.card(tapped)))
    game.play("6H-1")
    player.expect_position(game.position)


def test_a_tap_on_the_card_that_an_aim_lights_goes_where_the_hint_would_send_it(player):
    for number in range(1, 40):
        game = Game.from_number(number, DRAW_3)
        while (advice := hint(game)) and len(game.moves) < 12:
            move = advice.move
            is_lit = move.card and advice.plan == (move,) and advice.aim.startswith("The card und")
            if is_lit and best_move(game.position, move.card) != move:
                open_with(player, query(number, DRAW_3, game.moves), AIM_FIRST)
                player.press("Hint")
                expect(player.status).to_contain_text(advice.aim)
                player.page.touchscreen.tap(*player.grip(player.card(move.card.code)))
                game.play(move)
                player.expect_position(game.position)
                return
            game.play(move)
    raise AssertionError("No hint differed from a tap.")


def test_stored_settings_skip_the_aim_and_show_the_tray(player):
    _, advice = open_plan(player, {"settings": SETTINGS})
    player.press("Hint")
    expect(player.status).to_contain_text(advice.reason)
    expect(player.element.get_by_role("group", name="Seen cards")).to_be_visible()
    assert not axe_violations(player.page)
    player.press("Show seen cards")
    expect(player.element.locator(".kd-tray")).to_have_count(0)
    assert player.stored("settings") == json.loads(SETTINGS) | {"tray": "off"}


def test_the_longest_column_stays_put_under_a_hint(player):
    player.open(f"position={LONGEST_COLUMN}", stored={})
    places = player.table.evaluate(_PLACES)
    for _ in range(3):
        player.press("Hint")
        expect(player.status).to_contain_text("Why?")
        assert player.table.evaluate(_PLACES) == places


def test_a_low_window_leaves_room_for_the_message(player):
    _, advice = open_plan(player, AIM_FIRST)
    resize(player.page, 900, 505)
    player.press("Hint")
    expect(player.status.get_by_text(advice.aim)).to_be_in_viewport(ratio=1)
    resize(player.page, *SIZES[-1])


def serve_source(route):
    """A module as it is written, with lit-html beside it."""
    name = route.request.url.split("/web/")[1]
    path = ROOT / "playground/node_modules/lit-html" / name if name == "lit-html.js" else WEB / name
    source = path.read_text(encoding="utf-8").replace('from "lit-html"', 'from "/web/lit-html.js"')
    route.fulfill(body=source, content_type="text/javascript")


def test_a_line_is_drawn_through_taps_and_second_moves_at_any_size(player):
    page = player.page
    player.open(query(101, DRAW_1, ["AS-F", "4S-3"]), stored={})
    page.route("**/web/**", serve_source)
    # The last card could be the stock's or the one under the 3♥, so the drawing stops before it.
    line = "draw draw draw AH-F draw 2H-F 3D-3 3D-1 3H-F 9C-5"
    player.table.evaluate(
        """async (table, line) => (await import("/web/board/plan.js"))
            .drawPlan(table, line.split(" "), new AbortController().signal)""",
        line,
    )
    for size in SIZES:
        resize(page, *size)
        assert player.table.evaluate(_TAGS)[:3] == [
            ["3 taps", "stock"],
            ["1A♥", "FH"],
            ["1 tap", "stock"],
        ]
        assert player.table.evaluate(_TAGS)[4:6] == [["33♦", "3"], ["43♦", "1"]]
    expect(player.element.locator(".kd-tag").last).to_have_text("53♥")
    expect(player.element.locator(".kd-plan g > g")).to_have_count(5)


def test_the_tray_groups_the_threes_and_fits_a_phone(player):
    game = Game.from_number(101, DRAW_3)
    game.play_all([DRAW] * 11)
    open_with(player, query(101, DRAW_3, game.moves), {"settings": SETTINGS})
    tray = player.element.locator(".kd-tray")
    expect(tray.locator(".kd-name")).to_have_text([card.label for card in game.start.stock])
    expect(tray.locator("[data-top] .kd-name")).to_have_text(
        [card.label for card in game.start.stock[2::3]]
    )
    expect(tray.locator("[data-now] .kd-name")).to_have_text(game.position.waste[-1].label)
    for size in SIZES:
        resize(player.page, *size)
        expect(tray.locator(".kd-name").last).to_be_in_viewport(ratio=1)
        table = player.table.bounding_box()
        assert table["y"] + table["height"] <= tray.bounding_box()["y"]


@pytest.mark.parametrize(("played", "first_row"), [(0, 12), (1, 11), (2, 10)])
def test_a_narrow_tray_keeps_the_cards_of_one_tap_in_one_row(player, played, first_row):
    aces = ["AC", "AD"]
    stock = ["2C", *aces, *(rank + suit for suit in "HS" for rank in "A23456789T"), "2D"]
    rest = [card.code for card in PACK if card.code not in stock]
    game = Game(Position.deal([Card.parse(code) for code in rest + stock], DRAW_3))
    game.play_all(" ".join(["draw"] * 10 + [f"{ace}-F" for ace in aces[::-1][:played]]))
    link = f"position={format_position(game.start)}&moves={','.join(map(str, game.moves))}"
    open_with(player, link, {"settings": SETTINGS})
    tiles = player.element.locator(".kd-tray-cards > [data-part]")
    expect(tiles).to_have_count(24 - played)
    rows = Counter(tiles.evaluate_all("tiles => tiles.map((tile) => tile.offsetTop)"))
    assert list(rows.values()) == [first_row, 12]


@pytest.mark.parametrize("address", ["play/", ""])
def test_the_tray_needs_no_engine_and_holds_no_unseen_card(tabs, serve, site_folder, address):
    site, page = serve(site_folder), tabs.open(**PHONE)
    site.faults = {"/runtime/": "stalled"}
    page.add_init_script("""localStorage["klondike:settings"] = '{"version":1,"tray":"on"}'""")
    page.goto(site.url + address)
    board = Board(page)
    tray = board.element.locator(".kd-tray")
    expect(tray).to_contain_text("24 unseen")
    board.play("draw")
    expect(tray).to_contain_text("23 unseen")
    expect(tray.get_by_role("img")).to_have_count(1)
    named = board.card(board.face_up()["waste"][0]).get_attribute("aria-label")
    expect(tray.get_by_role("img")).to_have_accessible_name(named)
    assert board.element.get_attribute("data-engine") != "ready"


def test_without_a_planning_chapter_an_inline_hint_links_its_topic(tabs, make_site):
    game = Game.from_number(101)
    fence = f"```klondike\nposition: {format_position(game.start)}\nplay: true\n```"
    site = make_site({"index.md": fence, "strategy.md": "# Strategy"})
    page = tabs.open()
    page.goto(site.url)
    board = Board(page)
    board.button("Hint").click()
    board.button("Why?").click()
    link = board.status.get_by_role("link")
    expect(link).to_have_attribute("href", f"strategy/#{hint(game).topic}")


def test_a_tap_makes_the_move_that_the_hint_shows(site, page):
    player = Player(page, site).load("deal=1&draw=3&moves=AH-F,AS-F")
    jack = player.card("JS")

    def tapped_onto():
        page.mouse.click(*player.grip(jack))
        player.expect_moves(3)
        host = player.face_up()[jack.get_attribute("data-in")][-2]
        player.press("Undo")
        player.expect_moves(2)
        player.wait_until_still()
        return host

    player.press("Hint")
    expect(player.status).to_contain_text(re.compile("J♠.*Q♦"))
    player.wait_until_still()
    assert tapped_onto() == "QD"
    assert tapped_onto() == "QH"
