"""The home page: a game on the first screen, and the way back to a saved one."""

from playwright.sync_api import expect

from klondike import Game
from klondike.coach import hint
from tests.support.boards import Board
from tests.support.chromium import PHONE


def test_a_game_begun_on_the_home_page_carries_on_and_is_offered_again(tabs, site):
    page = tabs.open(**(PHONE | {"viewport": {"width": 360, "height": 640}}))
    page.add_init_script("""localStorage["klondike:settings"] = '{"version":1,"hints":"move"}'""")
    page.goto(site.url)
    board = Board(page)
    expect(board.table).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Resume game")).to_have_count(0)

    game = Game.from_number(24)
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
