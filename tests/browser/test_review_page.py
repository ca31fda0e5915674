"""The review of a whole game, and the second try, on a phone."""

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike.coach import annotating
from klondike.slices import finished
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import Player, query
from tests.support.players import play_naively

LOST = (
    "deal=2&draw=3&moves=QH-2,JC-2,6D-1,4S-6,8S-3,draw,AC-F,draw,draw,3S-5,draw,2H-5,draw,7H-3,"
    "AD-F,3H-6,draw,draw,AS-F,7D-7,draw,draw,draw,draw,draw,draw,draw,TH-2,5S-1,4D-1"
)


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce", **PHONE), site).load()


@pytest.fixture(scope="module")
def lost():
    """A beginner's stuck game with a mistake made by moving a card."""
    for number in range(50_001, 50_040):
        game = play_naively(Game.from_number(number))
        found = finished(annotating(game))
        if game.status == "stuck" and found.notes and found.notes[0].mark == "mistake":
            return number, game, found
    raise AssertionError("No game would do.")


def test_a_lost_game_leads_to_its_review_which_outlives_a_reload(player, site, lost):
    number, game, found = lost
    note = found.notes[0]
    player.open(query(number, DRAW_1, game.moves), stored={})
    player.element.locator(".kd-offers").get_by_text("Review game").tap()
    board = Player(player.page, site, "analyse/")
    summary = board.element.locator(".kd-summary")
    expect(summary).to_have_text(found.summary)
    board.expect_position(game.position)
    expect(board.element.locator(".kd-graph [data-mark]")).to_have_count(len(found.notes))
    assert len(game.moves) > board.element.locator(".kd-review li").count() > 10

    board.press("First mark")
    board.expect_position(game.positions[note.index])
    expect(board.status).to_contain_text(note.remark)
    expect(board.status).to_be_in_viewport(ratio=1)
    expect(board.table).to_be_in_viewport(ratio=1)
    expect(board.card(game.moves[note.index].card.code)).to_have_attribute("data-blunder", "")
    lesson = f"{site.url}strategy/{note.lesson}"
    expect(board.status.get_by_role("link")).to_have_attribute("href", lesson)
    assert axe_violations(board.page) == []

    board.press("Show hidden cards")
    expect(board.element.locator("[data-peek]").first).to_be_attached()
    expect(board.status).to_contain_text(note.remark)
    board.press("Show better line")
    expect(board.status).to_contain_text("Play it on the table")

    board.page.reload()
    expect(summary).to_have_text(found.summary)
    board.element.get_by_role("slider").fill("3")
    board.expect_position(game.positions[3])
    expect(board.status).to_contain_text(f"Chance of winning: {round(100 * found.chances[3])}%")
    board.press("Previous move")
    expect(board.element.get_by_role("slider")).not_to_have_value("3")
    board.press("Close the review")
    expect(summary).to_have_count(0)
    assert "#review" not in board.page.url


def test_the_better_line_can_be_played_and_left(player, site, lost):
    number, game, found = lost
    note = found.notes[0]
    board = Player(player.page, site, "analyse/").open(query(number, DRAW_1, game.moves), stored={})
    board.press("Review game")
    board.press("First mark")
    board.expect_position(game.positions[note.index])
    board.play_out(Game(game.positions[note.index]), note.better[:1], by="touch")
    board.press("Back to the review")
    expect(board.status).to_contain_text(note.remark)
    board.press("Where did I lose it?")
    expect(board.status).to_contain_text("As the hidden cards l")
    expect(board.element.locator(".kd-summary")).to_be_attached()


@pytest.mark.parametrize("address", ["play/", "analyse/"])
def test_a_second_try_lasts_until_the_choice_is_made(player, site, address):
    game = Game.from_number(1279, DRAW_3)
    game.play_all("2C-4 TS-5 draw AC-F 2C-F draw")
    link = query(1279, DRAW_3, [*game.moves, "draw"])
    board = Player(player.page, site, address).open(link, stored={})
    board.press("Where did I lose it?")
    expect(board.status).to_contain_text("This tap goes past the 9♠")
    board.expect_position(game.position)
    if address == "analyse/":
        board.press("Show hidden cards")
        expect(board.element.locator("[data-peek]").first).to_be_attached()
    for _ in range(2):
        board.press("Show a way")
        expect(board.status).to_contain_text("Move the 9♠ onto the 10♦.")

    board.bring_into_view()
    board.play_out(game, ["2C-4"])
    expect(board.status).to_contain_text("the real choice is still ahead")
    expect(board.button("Show a way")).to_be_visible()
    board.play_out(game, ["9S-1"], by="touch")
    expect(board.status).to_contain_text("Well found")
    expect(board.button("Show a way")).to_have_count(0)


def test_a_link_within_the_page_does_not_open_the_games_link_again(player, site):
    board = Player(player.page, site, "analyse/").open(LOST, stored={})
    expect(board.fact("count")).to_have_text("Moves 30")
    expect(board.page.locator("a[href*='deal=2']")).to_have_count(0)
