"""The bare board, in another page's frame."""

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3, Game
from tests.support import saves
from tests.support.boards import Board
from tests.support.chromium import axe_violations
from tests.support.games import Player

OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = [...document.querySelectorAll(".kd-card, .kd-tools button")].filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    return [scrollWidth > innerWidth, scrollHeight > innerHeight, outside.length];
}"""


@pytest.fixture(scope="module")
def framed(shared_tabs, site):
    """A page that holds the code from Copy a link, and the board in it."""
    page = shared_tabs.open(reduced_motion="reduce")
    player = Player(page, site).load("deal=1234&draw=3&moves=draw")
    player.press("Copy a link")
    code = page.get_by_label("This position, for a web page").input_value()
    page.goto(site.url + "reference/")
    saves.replace_all(page, {})
    page.set_content(code)
    return page, Board(page, page.frame_locator("iframe").locator("klondike-board"))


def test_the_copied_code_shows_the_game_which_plays_and_stores_nothing(framed):
    page, board = framed
    game = Game.from_number(1234, DRAW_3)
    game.play("draw")
    top = board.element.locator("[data-in=waste]").last
    expect(top).to_have_attribute("data-card", game.position.waste[-1].code)
    board.play("draw")
    expect(top).to_have_attribute("data-card", game.position.stock[2].code)
    board.button("Reset").click()
    expect(top).to_have_attribute("data-card", game.position.waste[-1].code)
    assert page.evaluate("localStorage.length") == 0
    assert saves.rows(page) == []
    assert axe_violations(page.frames[1]) == []
    with page.expect_popup() as opened:
        board.button("Full screen").click()
    opened.value.wait_for_url("**/play/**")
    opened.value.close()


@pytest.mark.parametrize("size", [(480, 640), (280, 380), (640, 360), (400, 300), (1000, 600)])
def test_it_fits_its_frame(framed, size):
    page, board = framed
    expect(board.element).to_have_attribute("data-fan", "3")
    resize = "(frame, [width, height]) => Object.assign(frame, {width, height})"
    page.locator("iframe").evaluate(resize, size)
    page.frames[1].wait_for_function(f"innerWidth === {size[0]}")
    assert page.frames[1].evaluate(OVERFLOW) == [False, False, 0]


def test_unknown_cards_are_shuffled_and_it_says_so(site, page):
    page.goto(site.url + "embed/?position=v1_d1_p1_fKCKDJHJS_t??-KH.??-KS....._s_w&moves=KH-3")
    board = Board(page)
    expect(board.status).to_contain_text("The unknown cards have been shuffled.")
    expect(board.pile("1").locator("[data-card^=Q]")).to_have_count(1)
    expect(board.card("KH")).to_have_attribute("data-in", "3")


def test_a_bad_link_is_explained(site, page):
    page.goto(site.url + "embed/?deal=nought")
    expect(Board(page).status).to_contain_text("This link cannot be opened.")
