"""Every wrong move that a page invites is answered when it is dragged, by finger and by mouse."""

import pytest
from playwright.sync_api import expect

from klondike import Game, Move
from klondike.refusals import refusal
from klondike_playground.boards.fence import Fence
from klondike_playground.boards.reader import read_board
from tests.support.boards import Board, Fingers
from tests.support.chromium import PHONE
from tests.support.games import Player
from tests.support.site_boards import PAGES, fences_on

REFUSING = {
    page: sources
    for page in PAGES
    if (sources := [each.source for each in fences_on(page) if "refused" in Fence(each.source)])
}


@pytest.fixture(scope="module", params=["touch", "mouse"])
def hand(request, shared_tabs):
    """A page, and a way to drag on it. The engine never arrives: no such move may wait for it."""
    is_touch = request.param == "touch"
    page = shared_tabs.open(reduced_motion="reduce", **(PHONE if is_touch else {}))
    page.context.route("**/*.wasm", lambda route: None)

    def by_mouse(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()

    fingers = Fingers(page)
    return page, (lambda *ends: fingers.swipe(*ends, steps=2)) if is_touch else by_mouse


def drag_move(board, drag, move):
    if move.card:
        drag(board.grip(board.card(move.card.code)), board.grip(board.pile(move.pile)))
    else:
        x, y = board.grip(board.pile("stock"))
        drag((x, y), (x + 30, y + 60))


@pytest.mark.parametrize("path", REFUSING)
def test_every_refused_entry_is_answered_when_dragged(hand, site, path):
    page, drag = hand
    page.goto(site.url + f"{path.removesuffix('.md')}/".removesuffix("index/"))
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    for source in REFUSING[path]:
        lesson = read_board(source).lesson
        start = lesson.to_json()["start"]
        board = Board(page, f"klondike-board:has([role=application])[data-settings*='{start}']")
        expect(board.button("Reset")).not_to_have_attribute("disabled", "")
        for line, _ in Fence(source)["refused"].pairs():
            *before, wrong = map(Move.parse, line.words())
            game = Game(lesson.start)
            board.button("Reset").dispatch_event("click")
            board.bring_into_view()
            board.expect_position(game.position)
            for move in before:
                board.play(str(move))
                game.play(move)
                board.expect_position(game.position)
            scroll = page.evaluate("scrollY")
            drag_move(board, drag, wrong)
            expect(board.status).to_contain_text(str(refusal(game.position, wrong)), timeout=5000)
            expect(board.element.locator("[data-held]")).to_have_count(0)
            assert page.evaluate("scrollY") == scroll


def test_in_a_game_a_covered_or_face_down_card_answers_a_drag_wherever_it_ends(tabs, site):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    player = Player(page, site).load("deal=1&draw=3&moves=draw")
    fingers = Fingers(page)
    felt = player.table.bounding_box()
    covered = player.card(player.face_up()["waste"][0])
    back = player.pile("7").locator(".kd-back").first
    for end in (player.grip(player.pile("3")), (felt["x"] + 9, felt["y"] + felt["height"] + 60)):
        fingers.swipe(player.grip(covered), end)
        expect(player.status).to_contain_text("only the top card of the waste plays")
        fingers.swipe(player.grip(back), end)
        expect(player.status).to_have_text("A face-down card turns over once it is uncovered.")
    player.expect_moves(1)


def test_a_tap_on_an_empty_column_says_how_to_fill_it(tabs, site):
    player = Player(tabs.open(**PHONE), site).load("deal=51&draw=1&moves=AC-F")
    player.pile("1").tap()
    expect(player.status).to_have_text("To fill an empty column, tap a King or drag him here.")
    player.expect_moves(1)
