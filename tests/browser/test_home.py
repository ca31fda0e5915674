"""The home page: a game on the first screen, and the way back to a saved one."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from klondike import Game
from klondike.coach import hint
from tests.support import saves
from tests.support.boards import Board
from tests.support.chromium import PHONE, axe_violations
from tests.support.records import WON, many_games

NOON = datetime(2027, 2, 3, 12, tzinfo=UTC)
# It sets the date, adds up the layout's shifts, and leaves the engine no way to answer.
_WATCH = """{
    const now = Date.now;
    Date.now = () => Number(window.name) || now();
    window.shifted = 0;
    new PerformanceObserver(list => list.getEntries().forEach(({value}) => shifted += value))
        .observe({type: "layout-shift", buffered: true});
    Worker.prototype.postMessage = () => {};
}"""


def test_a_game_begun_on_the_home_page_carries_on_and_is_offered_again(tabs, site):
    page = tabs.open(**(PHONE | {"viewport": {"width": 360, "height": 640}}))
    page.add_init_script("""localStorage["klondike:settings"] = '{"version":1,"hints":"move"}'""")
    page.goto(site.url)
    board = Board(page)
    expect(board.table).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Resume game")).to_have_count(0)

    game = Game.from_number(51)
    game.play("AC-F")
    board.card("AC").tap()
    board.expect_position(game.position)
    board.button("Hint").tap()
    expect(board.status).to_contain_text(hint(game).reason)

    page.get_by_role("link", name="Full screen").tap()
    board = Board(page, 'klondike-board[data-kind="game"]')
    board.expect_position(game.position)

    page.goto(site.url)
    page.get_by_role("link", name="Resume game").tap()
    board.expect_position(game.position)


def test_today_greets_a_regular_without_the_engine_and_nothing_shifts(tabs, site):
    page = tabs.open(**PHONE, timezone_id="UTC")
    page.add_init_script(_WATCH)
    page.goto(site.url)
    today = page.locator("klondike-today")
    expect(today).to_be_hidden()
    expect(page.locator(".home-hero")).to_be_visible()

    games = many_games(2, NOON - timedelta(days=1))
    tried = {"id": "bcdfghj", "at": 1, "result": "solved", "themes": [], "rating": 900}
    tries = {"version": 1, "attempts": [tried | {"day": "2027-02-03", "place": 0}]}
    notices = {"version": 1, "given": []}
    saves.replace_all(
        page, {"rows": games, "puzzles": json.dumps(tries), "notices": json.dumps(notices)}
    )
    page.evaluate("time => window.name = time", NOON.timestamp() * 1000)
    page.reload()
    tiles = today.locator("li")
    expect(tiles).to_contain_text(
        [
            "Win three games. 1 of 3 so far.",
            "Draw 1. Medium. Win it for 3 days in a row.",
            "1 of 5 so far.",
            "What to work on",
        ]
    )
    expect(page.locator(".home-hero")).to_be_hidden()
    expect(today).to_be_in_viewport(ratio=1)
    main, deal = today.locator("[data-main] a"), today.get_by_role("link", name="Today’s deal")
    expect(main).to_have_text("Today’s five puzzles")
    expect(deal).to_have_attribute("href", site.url + "play/?daily=2027-02-03&draw=1")
    assert axe_violations(page) == []
    assert page.evaluate("shifted") == 0

    # The streak is lost at midnight, even on a page that has stayed open.
    page.evaluate("window.name = Number(window.name) + 86400000")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(deal).to_have_attribute("href", site.url + "play/?daily=2027-02-04&draw=1")
    expect(today).not_to_contain_text("in a row")
    expect(today).not_to_contain_text("1 of 5")

    # The day's deal is the main thing only once the path has its three wins.
    expect(main).to_have_text("Play a game")
    wins = [WON | {"key": f"won{at}", "start": "", "countsAs": f"draw1:{at}"} for at in range(3)]
    saves.replace_all(page, {"rows": wins, "notices": json.dumps(notices)})
    page.reload()
    expect(tiles.first).to_contain_text("You have won 3 deals.")
    expect(main).to_have_text("Today’s deal")

    # By the second visit, all that is stored is in the database.
    for stored in {"puzzles": json.dumps(tries)}, {"rows": wins}:
        saves.replace_all(page, stored)
        for _ in range(2):
            page.reload()
            expect(main).to_have_text("Today’s deal")
            expect(page.locator(".home-hero")).to_be_hidden()


def test_the_menu_is_short_and_learn_lists_every_lesson(page, site):
    page.goto(site.url + "glossary/")
    tabs = page.locator(".md-tabs a")
    expect(tabs).to_have_text(["Home", "Learn", "Play", "Puzzles", "Analyse"])
    reference = page.locator("footer").get_by_role("link", name="Reference")
    assert reference.evaluate("link => link.href") == site.url + "reference/"
    assert tabs.nth(1).evaluate("link => link.href") == site.url + "learn/"
    for name in "Start here", "Rules", "Practice", "Strategy", "History", "Glossary", "Questions":
        link = page.locator(".md-sidebar--primary").get_by_role("link", name=name, exact=True)
        expect(link).to_be_visible()
