"""By touch, a refusal can be read, and its link shows the rule that it gives."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import Board
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import Player


@pytest.mark.parametrize(
    ("address", "where", "card", "words", "anchor"),
    [
        ("rules/", "#start-a-foundation", "2H", "must wait for the A♥", "foundations"),
        ("", "klondike-board", "5H", "black 6, or the 4♥ on its foundation", "no-place"),
        (
            "practice/kings/",
            "#make-room ~ .kd-block klondike-board",
            "KS",
            "needs an empty column",
            "empty-columns",
        ),
    ],
)
def test_a_refused_tap_leads_to_its_rule(tabs, site, address, where, card, words, anchor):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    page.goto(site.url + address)
    board = Board(page, where)
    page.wait_for_selector("klondike-board:defined")
    board.bring_into_view()
    page.touchscreen.tap(*board.grip(board.card(card)))
    expect(board.status).to_contain_text(words)
    board.status.get_by_role("link", name="See the rule").tap()
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()


def test_the_rule_shows_the_way_back_to_the_game_until_the_reader_goes_elsewhere(tabs, site):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    player, way_back = Player(page, site), page.get_by_role("button", name="Back to where I was")

    def read_the_rule():
        page.touchscreen.tap(*player.grip(player.card("QH")))
        player.status.get_by_role("link", name="See the rule").tap()
        expect(way_back).to_be_in_viewport(ratio=1)

    player.load("deal=1&draw=1&moves=AH-F")
    read_the_rule()
    assert axe_violations(page) == []
    way_back.tap()
    player.wait_until_open().expect_moves(1)
    expect(way_back).to_be_hidden()

    read_the_rule()
    page.locator(".md-footer__link--next").tap()
    expect(way_back).to_be_hidden()
