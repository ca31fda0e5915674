"""From the home page to a first game by touch, and the path that leads on from there."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike_playground.boards.pages.first_game import first_number
from klondike_playground.service.coach.guide import plain_moves
from tests.support import saves
from tests.support.boards import Board
from tests.support.chromium import PHONE
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.records import record_of

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 1}
WIN = {"at": 1, "win": {"seconds": 1, "moves": 100}}


@pytest.fixture(scope="module")
def phone(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce", **SMALL)
    page.goto(site.url)
    return page


def arrive(page, address, *, wins=(), solved=(), puzzles=0):
    """Come to a page having won so many games of each draw, and finished these lessons."""
    visit(page, page.url.partition("/klondike/")[0] + "/klondike/reference/licences/")
    games = [
        record_of(Game.from_number(number, rules), number, key=str(number), won=WIN)
        for number, rules in enumerate(wins, 1)
    ]
    practice = {"version": 1, "results": dict.fromkeys(solved, "solved"), "last": ""}
    tries = [{"id": f"p{at}", "at": at, "result": "solved", "themes": []} for at in range(puzzles)]
    stored = {"rows": games}
    if solved:
        stored["practice"] = json.dumps(practice)
    if tries:
        stored["puzzles"] = json.dumps({"version": 1, "attempts": tries})
    saves.replace_all(page, stored)
    visit(page, address)


def tap(board, move):
    piece = board.pile("stock") if move == "draw" else board.card(move[:2])
    board.page.touchscreen.tap(*board.grip(piece))


def test_a_beginner_taps_from_the_home_page_into_a_guided_game(phone, site):
    arrive(phone, site.url)
    phone.locator(".home-hero .md-button--primary").tap()
    expect(phone.locator(".kd-screen")).to_have_count(8)
    screens = phone.locator(".kd-screen").all()
    for screen, following in pairwise(screens):
        board, onward = Board(phone, screen.locator("klondike-board")), screen.get_by_text("Next")
        expect(board.element).to_be_in_viewport(ratio=0.99)
        expect(board.button("Show solution")).to_be_enabled()
        expect(following.locator("h2")).not_to_be_in_viewport()
        expect(onward.last).to_be_hidden()
        expect(screen.locator(".kd-edit")).to_be_hidden()
        for move in (move for moves, _ in board.settings["solution"] for move in moves):
            told = board.status.text_content()
            tap(board, move)
            expect(board.status).not_to_have_text(told)
        expect(onward.last).to_be_in_viewport(ratio=0.99)
        onward.last.tap()

    phone.get_by_role("link", name="Deal the cards").tap()
    player, game = Player(phone, site).wait_until_open(), Game.from_number(first_number())
    for _ in range(2):
        move = next(plain_moves(game.position))
        expect(player.status).to_contain_text(f"Tap the {move.card.label}.")
        expect(player.card(move.card.code)).to_have_attribute("data-hint", "")
        tap(player, str(move))
        game.play(move)
        player.expect_position(game.position)
    assert player.records()[0]["hints"] == 1
    player.outlast_double_tap()
    movable = {move.card for move in game.legal_moves()}
    tap(
        player,
        next(run[-1].code for _, run in game.position.columns if run and run[-1] not in movable),
    )
    expect(player.status).to_contain_text("See the rule")
    expect(player.status).to_contain_text("Tap the")
    player.open()
    expect(player.status).to_contain_text("Tap the")

    visit(phone, site.url + "start/#first-game")
    expect(phone.get_by_text("You have begun it.")).to_be_visible()
    phone.get_by_role("link", name="Back to my game").tap()
    player.wait_until_open().expect_position(game.position)


def test_whoever_knows_the_rules_skips_in_one_tap_and_is_not_pointed_at(phone, site):
    arrive(phone, site.url + "start/")
    phone.get_by_role("link", name="Skip to a game").tap()
    player = Player(phone, site).wait_until_open()
    player.wait_until_ready()
    tap(player, "draw")
    player.expect_moves(1)
    player.button("Undo").tap()
    player.expect_moves(0)
    expect(player.status).to_have_text("Move undone.")
    visit(phone, site.url + "learn/")
    expect(phone.locator('[aria-current="step"]')).to_have_text("Play")


def test_a_first_game_that_was_won_is_not_dealt_again(phone, site):
    won = record_of(Game.from_number(first_number()), first_number(), won=WIN)
    arrive(phone, site.url + "learn/")
    saves.replace_all(phone, {"rows": [won]})
    visit(phone, site.url + "start/#first-game")
    expect(phone.get_by_text("You have won it.")).to_be_visible()
    onward = phone.get_by_role("link", name="Play a game")
    expect(onward).to_have_attribute("href", site.url + "play/")
    player = Player(phone, site).load("deal=101")
    tap(player, "draw")
    player.records(until=lambda games: games[0]["moves"] == "draw")
    visit(phone, site.url + "start/#first-game")
    expect(phone.get_by_text("You have won it, and begun another.")).to_be_visible()
    phone.get_by_role("link", name="Back to my game").tap()
    player.wait_until_open().expect_moves(1)


THREE = [DRAW_1] * 3
PRACTISED = [f"puzzle-{number}" for number in range(18)]
PLANNED = [*PRACTISED, "lesson:planning"]


@pytest.mark.parametrize(
    ("done", "words", "address"),
    [
        ({}, "Seven small boards", "start/"),
        ({"wins": [DRAW_1]}, "Win three games. 1 of 3 so far.", "play/"),
        ({"wins": THREE, "solved": [*PRACTISED[1:], "lesson:start"]}, "17 of 18", "practice/"),
        ({"wins": THREE, "solved": PRACTISED}, "Learn to plan", "strategy/planning/"),
        ({"wins": THREE, "solved": PLANNED, "puzzles": 4}, "4 of 5", "puzzles/"),
        ({"wins": THREE, "solved": PLANNED, "puzzles": 5}, "Play Draw 3", "play/?draw=3"),
        ({"wins": [DRAW_3] * 3}, "the end of the path", None),
    ],
)
def test_the_learn_page_shows_the_next_step(phone, site, done, words, address):
    arrive(phone, site.url + "learn/", **done)
    step = phone.locator(".kd-next-step")
    expect(step).to_contain_text(words)
    links = step.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert links == ([site.url + address] if address else [])


def test_the_end_of_a_lesson_and_of_a_stage_offer_the_next_step(phone, site):
    step = phone.locator(".kd-next-step")
    arrive(phone, site.url + "strategy/planning/", wins=THREE, solved=PRACTISED)
    expect(step).to_contain_text("Learn to plan")
    step.scroll_into_view_if_needed()
    expect(step.get_by_role("link")).to_have_text("Solve puzzles")

    arrive(phone, site.url + "practice/choices/", wins=THREE, solved=PRACTISED[1:])
    expect(step).to_contain_text("17 of 18")
    expect(step.get_by_role("link")).to_have_count(0)
    board = Board(phone)
    board.bring_into_view()
    board.play("6S-1")
    board.play("5D-1")
    expect(step.get_by_role("link")).to_have_text("Learn to plan")


def test_whoever_knows_the_moves_is_not_sent_through_them_again(phone, site):
    arrive(phone, site.url + "practice/", solved=["lesson:start"])
    onward = phone.get_by_role("link", name="Start at puzzle 7")
    expect(onward).to_have_attribute("href", site.url + "practice/choices/#two-sixes")
    tiles = phone.locator(".kd-stages > li:first-child [data-puzzle]")
    first_stage = tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.puzzle)")
    arrive(phone, site.url + "learn/", wins=THREE, solved=[*first_stage, "two-sixes"])
    expect(phone.locator(".kd-next-step")).to_contain_text("1 of 18")


def test_the_rules_have_contents_on_a_phone_and_a_link_opens_a_fold(phone, site):
    arrive(phone, site.url + "rules/#vegas")
    opened = phone.locator(".kd-fold[open] > summary")
    expect(opened).to_have_text(["Vegas"])
    expect(phone.get_by_text("A deal costs 52")).to_be_in_viewport()
    phone.locator(".kd-contents").get_by_role("link", name="Controls").tap()
    expect(opened).to_have_text(["Vegas", "Controls"])
    expect(phone.locator("#controls")).to_be_in_viewport()
    expect(phone.locator("#finish-game").get_by_role("button", name="Finish game")).to_be_visible()
