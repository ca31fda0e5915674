"""The Play page: whole games, the New game menu, the fit, the dialogs and the monkey."""

import random
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike.deals.catalogue import daily_deal, is_known_winnable
from klondike.deals.grades import grade_of
from klondike.notation import format_position
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import game_view
from tests.support.chromium import axe_violations
from tests.support.games import (
    LONGEST_COLUMN,
    NEARLY_WON,
    Player,
    blundered_game,
    query,
    winning_game,
)

DESKTOP = {"width": 1100, "height": 700}
UPRIGHT = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def shared(shared_tabs, site):
    page = shared_tabs.open(has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    return Player(page, site).load()


@pytest.fixture
def player(shared):
    shared.page.set_viewport_size(DESKTOP)
    shared.page.emulate_media(reduced_motion="reduce", color_scheme="light")
    return shared


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_a_whole_game_is_won_and_counted_once(player, rules, by):
    number, line = winning_game(rules)
    if by == "touch":
        player.page.set_viewport_size(UPRIGHT)
    player.open(query(number, rules), stored={})
    assert player.page.url == player.address
    game = Game.from_number(number, rules)
    player.table.focus()
    for move in line:
        if game.can_finish and by != "keyboard":
            player.press("Finish game")
            game.finish()
            break
        player.play_out(game, [move], by)
    expect(player.element).to_have_attribute("data-status", "won")
    expect(player.element.locator(".kd-win")).to_contain_text(f"Score {game.score}")
    player.press("Undo")
    expect(player.element.locator(".kd-win")).to_have_count(0)
    player.press("Redo")
    expect(player.element.locator(".kd-win")).to_contain_text("Already counted")
    shown = {name: cells[rules.draw // 3] for name, cells in player.figures().items()}
    assert (shown["Played"], shown["Won"], shown["Current streak"]) == ("1", "1", "1")
    assert (shown["Best score"], shown["Fewest moves"]) == (str(game.score), str(len(game.moves)))


def test_the_win_is_skipped_by_a_tap_and_is_still_under_reduced_motion(player):
    moving = "document.querySelector('.kd-win').getAnimations({subtree: true}).length"
    player.open(f"position={NEARLY_WON}", stored={})
    player.press("Finish game")
    expect(player.element.locator(".kd-win")).to_contain_text("Not counted")
    assert player.page.evaluate(moving) == 0
    player.page.emulate_media(reduced_motion="no-preference")
    player.press("Undo")
    player.press("Redo")
    player.page.wait_for_function(f"document.querySelector('.kd-win') && {moving} > 0")
    player.page.mouse.click(300, 300)
    assert player.page.evaluate(moving) == 0
    assert player.counted() == {}


def test_buried_foundation_cards_get_their_pictures_once_a_card_flies_there(player):
    blank = """[..."CDHS"].map((suit) =>
        [...document.querySelectorAll(`[data-pile=F${suit}] > .kd-card`)]
            .filter((card) => getComputedStyle(card).backgroundImage === "none").length)"""
    player.open(f"position={NEARLY_WON}", stored={})
    assert player.page.evaluate(blank) == [11, 11, 9, 9]
    player.page.emulate_media(reduced_motion="no-preference")
    player.press("Finish game")
    expect(player.element.locator(".kd-win")).to_be_attached()
    assert player.page.evaluate(blank) == [11, 11, 0, 0]


def deal(player, *choices, button="Deal"):
    before = player.records()[0]["key"]
    player.press("New game")
    for choice in choices:
        player.dialog.get_by_label(choice, exact=True).check()
    player.press(button)
    player.records(until=lambda games: games[0]["key"] != before)
    expect(player.dialog).to_have_count(0)
    player.expect_position(player.game().position)
    return player.records()[0]


def test_the_new_game_menu(player):
    player.open(stored={})
    player.press("New game")
    player.dialog.get_by_label("Draw 3", exact=True).check()
    player.press("Close")
    expect(player.fact("rules")).to_have_text("Draw 1")

    assert is_known_winnable(int(deal(player)["deal"]), DRAW_3)
    expect(player.fact("passes")).to_have_text("Pass 1 of 3")
    assert grade_of(int(deal(player, "Hard")["deal"]), DRAW_3) == "hard"
    expect(player.fact("winnable")).to_have_text("Winnable, hard")
    assert deal(player, button="Today’s deal")["deal"] == str(daily_deal(date.today(), DRAW_3))
    shuffled = deal(player, "Draw 1", "Random deal")
    facts = [player.fact(name).text_content() for name in ("title", "winnable", "rules")]
    assert (shuffled["deal"], *facts) == ("", "Random deal", "", "Draw 1")

    player.play_out(player.game(), ["draw"])
    again = deal(player, button="Restart this deal")
    assert (again["start"], again["moves"], again["seconds"]) == (shuffled["start"], "", 0)
    player.play_out(player.game(), ["draw"])
    assert player.figures()["Played"] == ["1", "0"]


def test_a_typed_deal_number(player):
    player.open(stored={})
    player.press("New game")
    field = player.dialog.get_by_label("Deal number")
    field.press_sequentially("snap\n")  # Each letter but one is a shortcut of the theme's.
    expect(player.dialog.get_by_role("alert")).to_contain_text("“snap” is not a deal number")
    field.fill("99,999,999,999,999,999,999")
    field.press("Enter")
    player.expect_position(Game.from_number(10**20 - 1).start)
    expect(player.fact("winnable")).to_be_empty()
    expect(player.dialog).to_have_count(0)


def test_the_stuck_notice_offers_ways_out_and_blocks_nothing(player):
    number, game, _ = blundered_game()
    player.open(query(number, DRAW_3, game.moves), stored={})
    expect(player.status).to_contain_text("stuck")
    expect(player.offer("New game")).to_be_visible()
    player.press("Undo")
    player.expect_position(game.positions[-2])
    player.play(str(game.moves[-1]))
    player.press("Restart")
    player.expect_position(game.start)


def test_copied_links_open_the_deal_and_the_position(player):
    game = Game.from_number(1234, DRAW_3)
    player.open(query(1234, DRAW_3), stored={}).play_out(game, ["draw", "draw"])
    player.press("Copy a link")
    links = {}
    for name in "deal", "position":
        player.press(f"Copy link to this {name}")
        expect(player.dialog).to_contain_text(f"Copied the link to this {name}")
        links[name] = player.page.evaluate("navigator.clipboard.readText()")
    assert links["deal"] == f"{player.address}?deal=1234&draw=3"
    player.open(links["position"].partition("?")[2], stored={}).expect_position(game.position)


def test_the_clock_runs_from_the_first_move_and_stops_while_hidden(player):
    def hide(hidden):
        player.page.evaluate(
            """value => {
                Object.defineProperty(document, 'hidden', {value, configurable: true});
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            hidden,
        )
        return player.records()[0]["seconds"]

    player.open(stored={})
    assert (hide(True), hide(False)) == (0, 0)
    player.play_out(player.game(), ["draw"])
    expect(player.fact("time")).not_to_have_text("0:00")
    stopped = hide(True)
    player.page.wait_for_timeout(300)
    assert hide(True) == stopped >= 1
    hide(False)
    player.open()
    assert player.records()[0]["seconds"] > stopped
    player.press("Settings")
    player.dialog.get_by_label("Off").check()
    expect(player.fact("time")).to_be_hidden()


def test_stripes_mark_red_cards_on_other_pages_too(player):
    player.open(stored={})
    player.press("Settings")
    player.dialog.get_by_label("Striped").check()
    # A click by hand would only close the dialog, which must also close when its page is left.
    player.page.locator('.md-tabs a[href$="/learn/"]').dispatch_event("click")
    player.page.locator('article a[href$="/rules/"]').first.click()
    expect(player.page.locator('[data-kind="task"]').first).to_be_attached()
    expect(player.dialog).to_have_count(0)
    striped = player.page.locator("[data-card]").evaluate_all(
        """cards => cards
            .filter(card => getComputedStyle(card, '::before').backgroundImage !== 'none')
            .map(card => card.dataset.card[1])"""
    )
    assert set(striped) == {"D", "H"}


_MISFITS = """board => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push('scrolls');
    const places = [...board.querySelectorAll('.kd-pile, .kd-card, .kd-tools button, .kd-status')];
    const felt = board.querySelector('.kd-felt').getBoundingClientRect();
    const screenful = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const element of places.filter(each => each.checkVisibility())) {
        const box = element.getBoundingClientRect();
        const area = element.closest('.kd-felt') ? felt : screenful;
        const out = Math.max(
            area.x - box.x, area.y - box.y, box.right - area.right, box.bottom - area.bottom);
        if (out > 1) faults.push(`${element.ariaLabel ?? element.textContent} sticks out`);
    }
    for (const card of board.querySelectorAll('[data-card]:not([aria-hidden])')) {
        const {x, y, width} = card.getBoundingClientRect();
        const shows = down => document.elementFromPoint(x + width * 0.2, y + width * down) === card;
        if (width < 44 || !shows(0.05) || !shows(0.24)) faults.push(`${card.ariaLabel} is cut`);
    }
    return faults;
}"""
SIZES = [(360, 640), (640, 360), (412, 915), (915, 412), (768, 1024), (1024, 768), (800, 600)]
SIZES += [(1280, 720), (1366, 650), (1920, 1080), (2560, 1440)]


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_longest_column_fits_every_window(player, side):
    settings = f'{{"version": 1, "stock": "{side}"}}'
    player.open(f"position={LONGEST_COLUMN}", stored={"settings": settings})
    player.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.element.evaluate(_MISFITS) == [], (width, height)
        stock, home = (player.pile(pile).bounding_box()["x"] for pile in ("stock", "FC"))
        assert (stock < home) == (side == "left")


@pytest.mark.parametrize(("scheme", "size"), [("default", DESKTOP), ("slate", UPRIGHT)])
def test_axe_finds_nothing_in_any_dialog_or_ending(player, scheme, size):
    player.page.set_viewport_size(size)
    number, game, _ = blundered_game()
    player.open(stored={"set-aside:game:1": "?"}).play_out(player.game(), ["draw"])
    player.open(query(number, DRAW_3, game.moves))
    player.page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
    assert axe_violations(player.page) == []
    for name in "New game", "Statistics", "Settings", "Copy a link", "Help":
        player.press(name)
        expect(player.dialog.locator("input, table, ul").first).to_be_attached()
        assert axe_violations(player.page) == [], name
        player.page.keyboard.press("Escape")
        expect(player.dialog).to_have_count(0)
    player.open(f"position={NEARLY_WON}").press("Finish game")
    expect(player.element.locator(".kd-win")).to_be_visible()
    assert axe_violations(player.page) == []


def test_undo_needs_no_tab_to_the_table(player):
    player.open("deal=7&moves=draw,draw", stored={})
    player.page.keyboard.press("Control+z")
    player.expect_moves(1)
    expect(player.table).to_be_focused()


# Events are made in the page, since thousands of round trips would take minutes.
_MONKEY = """async (board, gestures) => {
    const table = board.querySelector('.kd-table');
    const pick = (selector, share) => {
        const all = board.querySelectorAll(selector);
        return all[Math.floor(all.length * share)] ?? table;
    };
    const fire = (type, element, more = {}) => {
        const {x, y} = element.getBoundingClientRect();
        table.dispatchEvent(new PointerEvent(`pointer${type}`, {
            bubbles: true, clientX: x + 12, clientY: y + 6, pointerType: 'mouse', isPrimary: true,
            pointerId: 50, ...more,
        }));
    };
    const keys = [...'ddwf1234567urrh ', 'Enter', 'Escape', 'ArrowRight', 'ArrowLeft', 'ArrowUp'];
    for (const [kind, a, b] of gestures) {
        const card = pick('[data-targets]', a);
        const target = card.dataset.targets?.split(' ')[0];
        const pile = pick(target && b < 0.6 ? `[data-pile="${target}"]` : '.kd-pile', b);
        if (kind === 'key') {
            const key = keys[Math.floor(a * keys.length)];
            table.dispatchEvent(new KeyboardEvent('keydown', {key}));
        } else if (kind === 'button') {
            pick('[data-do=undo], [data-do=redo], [data-do=finish]:not([hidden])', a).click();
        } else if (kind === 'tap' || kind === 'stock') {
            const piece = pick(kind === 'tap' ? '.kd-card' : '[data-pile=stock]', a);
            fire('down', piece);
            fire('up', piece);
        } else {
            fire('down', card);
            fire('move', pile);
            if (kind === 'finger') fire('down', pile, {pointerId: 51, isPrimary: false});
            if (kind === 'menu') table.dispatchEvent(new MouseEvent('contextmenu'));
            if (kind === 'outside') fire('up', pile, {clientX: -900, clientY: 9000});
            else fire(kind === 'cancel' ? 'cancel' : 'up', pile);
        }
        if (b > 0.7) await new Promise(resolve => setTimeout(resolve));
    }
    table.dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}));
}"""
GESTURES = {"tap": 5, "stock": 3, "drag": 5, "key": 5, "button": 1}
GESTURES |= dict.fromkeys(["finger", "menu", "outside", "cancel"], 0.5)


@pytest.mark.parametrize(("rules", "motion"), [(DRAW_1, "reduce"), (DRAW_3, "no-preference")])
def test_after_a_monkey_the_page_shows_the_engines_position(player, rules, motion):
    player.page.emulate_media(reduced_motion=motion)
    source = random.Random(rules.draw)
    player.open(query(winning_game(rules)[0], rules), stored={})
    seen = set()
    # The first look comes early, since a long burst may leave Draw 3 with no move at all.
    for count in (30, 500, 500, 500):
        kinds = source.choices(list(GESTURES), list(GESTURES.values()), k=count)
        player.element.evaluate(_MONKEY, [[k, source.random(), source.random()] for k in kinds])
        # A link is written only once every gesture has been answered.
        player.press("Copy a link")
        expect(player.dialog.get_by_label("This very position")).to_have_value(re.compile("="))
        player.press("Close")
        game = player.game()
        seen.add(format_position(game.position))
        view = game_view(Lesson(game.start), game)
        player.expect_position(game.position)
        for pile, shown in view["piles"].items():
            expect(player.pile(pile)).to_have_attribute("aria-label", shown["name"])
        expect(player.fact("score")).to_have_text(str(game.score))
        expect(player.element).to_have_attribute("data-status", game.status)
        expect(player.element.locator('[data-held], .kd-card[style*="translate"]')).to_have_count(0)
    assert len(seen) > 1
    assert len(game.moves) > 20
