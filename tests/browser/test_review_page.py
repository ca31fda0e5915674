"""The review of a whole game, the second try and the tutor, on a phone."""

import json
import re
from datetime import UTC, datetime
from functools import cache

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3, Game
from klondike.coach import annotate, hint, judge_retry
from klondike.coach.review import review
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import BEFORE_A_MISTAKE, Player, blundered_game, query, stuck_games
from tests.support.players import play_naively
from tests.support.records import many_games
from tests.support.sites import ROOT

LOST = (
    "deal=2&draw=3&moves=QH-2,JC-2,6D-1,4S-6,8S-3,draw,AC-F,draw,draw,3S-5,draw,2H-5,draw,7H-3,"
    "AD-F,3H-6,draw,draw,AS-F,7D-7,draw,draw,draw,draw,draw,draw,draw,TH-2,5S-1,4D-1"
)


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce", **PHONE), site).load()


@pytest.fixture
def board(player, site):
    return Player(player.page, site, "analyse/")


def main_button(board):
    return board.element.locator(".kd-offers .kd-primary")


def before_a_mistake():
    game = Game.from_number(1279, DRAW_3)
    game.play_all(BEFORE_A_MISTAKE.partition("moves=")[2].split(","))
    return game


@cache
def lost_by_an_unmarked_move(blame):
    for number, game in stuck_games(DRAW_3):
        found = review(game)
        if found.blame == blame and not found.annotation.notes:
            return number, game, found
    raise AssertionError("No game was lost so.")


def test_a_review_goes_from_the_verdict_through_the_marks_to_the_next_deal(player, board, site):
    number, game, note = blundered_game()
    found = review(game)
    player.open(query(number, DRAW_3, game.moves), stored={}).press("Can I still win?")
    expect(player.status).to_contain_text("No. The solver looked at the hidden cards")
    expect(main_button(player)).to_have_text("See what went wrong")
    main_button(player).tap()
    expect(board.status).to_have_text(
        re.compile(re.escape(f"{found.annotation.summary} How to spot it {found.hindsight}"))
    )
    board.expect_position(game.positions[note.index])
    expect(board.card(game.moves[note.index].card.code)).to_have_attribute("data-blunder", "")
    lesson = f"{site.url}strategy/{note.lesson}"
    expect(board.status.get_by_role("link")).to_have_attribute("href", lesson)
    expect(main_button(board)).to_have_text("Try it again")
    for part in board.table, board.status, main_button(board):
        expect(part).to_be_in_viewport(ratio=1)
    assert axe_violations(board.page) == []

    others = [each for each in annotate(game) if each.mark == "mistake" and each != note]
    assert others
    if found.way_back and found.last_winnable != note.index:
        board.press("Next")
        expect(board.status).to_contain_text(found.loss.detail)
        others = [each for each in others if each.index != found.last_winnable]
    for other in others:
        board.press("Next")
        expect(board.status).to_contain_text(other.remark)
        board.expect_position(game.positions[other.index])
    while not board.page.url.endswith("#review-end"):
        before = board.page.url
        board.press("Next")
        expect(board.page).not_to_have_url(before)
    expect(main_button(board)).to_have_text("Practise my mistakes")
    expect(board.element.locator("[data-blunder], .kd-tag")).to_have_count(0)
    board.outlast_double_tap()
    board.offer("New game").tap()
    player.expect_moves(0)
    expect(player.fact("passes")).to_have_text("Pass 1 of 3")
    expect(player.fact("title")).not_to_have_text(f"Deal {number}")
    assert len(player.records(until=lambda games: len(games) == 2)[1]["moves"].split()) == len(
        game.moves
    )

    player.pile("stock").tap()
    player.expect_moves(1)
    player.page.go_back()
    board.offer("Back to my game").tap()
    player.expect_moves(1)


def test_a_review_has_the_whole_phone_before_its_game_has_come(tabs, site):
    page = tabs.open(**PHONE)
    page.route("**/engine*.zip", lambda _: None)
    page.goto(f"{site.url}analyse/?{LOST}#review")
    board = Player(page, site, "analyse/")
    expect(board.status).to_contain_text("The game is still loading…")
    expect(board.status).to_be_in_viewport(ratio=1)
    header, box = page.locator(".md-header").bounding_box(), board.element.bounding_box()
    assert (box["y"], box["y"] + box["height"]) == pytest.approx((header["height"], 740), abs=1)


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_review_leads_back_to_where_the_game_could_still_be_won(player, board, is_shown):
    number, game, found = lost_by_an_unmarked_move("avoidable")
    at = found.last_winnable
    board.open(f"{query(number, DRAW_3, game.moves)}#review", stored={})
    expect(board.status).to_have_text(f"{found.way_back} See the lesson")
    board.expect_position(game.positions[at])
    expect(board.element.locator(".kd-plan[data-mark]")).to_be_attached()
    expect(main_button(board)).to_have_text("Play from here")
    assert axe_violations(board.page) == []
    again = game.copy(at)
    if is_shown:
        board.press("Show me")
        expect(board.status).to_contain_text("starts its win like this")
        expect(board.element.locator("[data-blunder]")).to_have_count(0)
        expect(board.element.locator("[data-offer]")).to_have_text(["Next"])
        board.play_out(again, found.loss.way, by="touch")
        expect(board.status).to_contain_text("From here the game can still be won.")
    board.press("Play from here")
    expect(board.page).to_have_url(re.compile("/play/"))
    player.expect_position(again.position)


def test_where_only_luck_would_have_won_the_main_button_is_a_new_game(player, board):
    number, game, found = lost_by_an_unmarked_move("bad-luck")
    board.open(f"{query(number, DRAW_3, game.moves)}#review", stored={})
    expect(board.status).to_contain_text(found.way_back)
    board.expect_position(game.positions[found.last_winnable])
    expect(board.offer("Play from here")).to_be_in_viewport(ratio=1)
    expect(main_button(board)).to_have_text("New game")
    board.outlast_double_tap()
    main_button(board).tap()
    player.expect_moves(0)


def test_a_mistake_made_after_the_loss_is_not_the_verdict_and_leads_into_no_lost_game(board):
    game = play_naively(Game.from_number(21206, DRAW_3))
    found = review(game)
    note = next(each for each in found.annotation.notes if each.mark == "mistake")
    board.open(f"{query(21206, DRAW_3, game.moves)}#review", stored={})
    expect(board.status).to_contain_text("Move 26 (8♥ on 9♠) was no big mistake, but it lost")
    board.press("Next")
    expect(board.status).to_contain_text(f"{note.remark} How to spot it")
    expect(board.status).to_contain_text("This game was already lost")
    board.press("Try it again")
    board.play_out(Game(game.positions[note.index]), note.better, by="touch")
    expect(board.element.locator("[data-offer]")).to_have_text(["Next"])


def test_a_game_given_up_too_soon_can_be_shown_its_next_move(board):
    game = Game.from_number(3)
    game.play_all(["draw"] * 50)
    board.open(f"{query(3, game.rules, game.moves)}#review", stored={})
    expect(main_button(board)).to_have_text("Play from here")
    board.press("Show me")
    expect(board.element.locator(".kd-tag").first).to_be_visible()
    board.play_out(game, hint(game).plan, by="touch")
    expect(board.status).to_have_text("That is the way.")
    expect(board.element.locator("[data-offer]")).to_have_text(["Play from here", "Next"])


def test_a_game_that_is_stuck_with_stock_cards_to_come_says_why(player):
    player.open("deal=354670&draw=3", stored={}).play("9H-2")
    expect(player.status).to_contain_text("None of the stock cards that can still come up has a")


def test_a_stuck_game_that_has_been_reviewed_leads_on_to_a_new_one(player, board):
    number, game, _ = blundered_game()
    player.open(query(number, DRAW_3, game.moves), stored={}).press("See what went wrong")
    expect(main_button(board)).to_have_text("Try it again")
    board.open(f"{query(number, DRAW_3, game.moves)}#review-end")
    expect(board.status).to_contain_text("That is the end of the review.")
    board.press("Close the review")
    expect(board.status).to_contain_text("The game is stuck")
    expect(main_button(board)).to_have_text("New game")
    player.open()
    player.play_out(game.copy(), ["draw"], by="touch")
    expect(player.element.locator("[data-offer]")).to_have_text(["New game", "Restart", "Review"])
    expect(main_button(player)).to_have_text("New game")
    player.press("Can I still win?")
    expect(player.status).to_contain_text("No. The solver looked at the hidden cards")
    expect(main_button(player)).to_have_text("New game")
    main_button(player).tap()
    player.expect_moves(0)


def test_the_graph_and_the_list_go_to_any_move(board):
    number, game, note = blundered_game()
    whole = review(game)
    found = whole.annotation
    board.open(f"{query(number, DRAW_3, game.moves)}#review-{note.index + 1}", stored={})
    expect(board.status).to_contain_text(whole.stakes(note))
    expect(board.element.get_by_role("slider")).to_have_count(0)
    board.press("All moves")
    expect(board.element.locator(".kd-graph [data-mark]")).to_have_count(len(found.notes))
    assert len(game.moves) > board.element.locator(".kd-review li").count() > 10
    assert axe_violations(board.page) == []
    board.press("Show hidden cards")
    expect(board.element.locator("[data-peek]").first).to_be_attached()
    expect(board.status).to_contain_text(note.remark)
    board.element.get_by_role("slider").fill("3")
    board.expect_position(game.positions[3])
    expect(board.status).to_contain_text(f"cards seen so far: {round(100 * found.chances[3])}%")
    board.press("Previous move")
    expect(board.element.get_by_role("slider")).not_to_have_value("3")
    board.press("Back to the verdict")
    board.play_out(Game(game.positions[note.index]), note.better[:1])
    board.press("Close the review")
    board.expect_position(game.positions[note.index])
    assert "#" not in board.page.url
    board.press("Redo")
    board.expect_position(game.positions[note.index + 1])


def test_a_second_try_is_judged_and_its_better_line_followed(board):
    number, game, note = blundered_game()
    before = game.positions[note.index]
    board.open(query(number, DRAW_3, game.moves), stored={}).press("Review")
    x, y = board.grip(board.button("Try it again"))
    board.page.mouse.click(x, y)
    expect(board.status).to_contain_text("Your move")
    # The second half of a double click, where Show me now stands.
    board.page.mouse.down(click_count=2)
    board.page.mouse.up(click_count=2)
    board.page.wait_for_timeout(300)
    expect(board.status).to_contain_text("Your move")
    board.play(str(game.moves[note.index]))
    expect(board.status).to_have_text(f"That is the same move again. {note.remark}")
    expect(main_button(board)).to_have_text("Take it back")
    main_button(board).tap()
    board.expect_position(before)
    board.press("Show me")
    expect(board.status).to_contain_text(note.instead)
    second = Game(before)
    for move in note.better:
        expect(board.element.locator(".kd-tag").first).to_be_visible()
        board.play_out(second, [move], by="touch")
    assert judge_retry(game, note, note.better) == "mended"
    expect(board.status).to_contain_text("That is the way")
    expect(main_button(board)).to_have_text("Play from here")


def test_a_second_try_lasts_through_a_reload_until_the_choice_is_made(board):
    game, page = before_a_mistake(), board.page
    board.open(f"{BEFORE_A_MISTAKE},draw#review", stored={})
    expect(board.status).to_contain_text("Better to play the 9♠ before you tap")
    board.play_out(game, ["2C-4"])
    expect(board.status).to_contain_text("the real choice is still ahead")
    expect(main_button(board)).to_have_text("Show me")
    for part in board.status, main_button(board), board.offer("Next"):
        expect(part).to_be_in_viewport(ratio=1)
    sample = (ROOT / "tests/data/analysis-1-second-try.json").read_text()
    assert json.loads(page.evaluate("sessionStorage['klondike:analysis']")) == json.loads(sample)
    page.reload()
    expect(board.status).to_contain_text("the real choice is still ahead")
    board.expect_position(game.position)
    board.play_out(game, ["9S-1"], by="touch")
    expect(board.status).to_contain_text("Well found")
    # This deal could never be won, so there is no game to go back to.
    expect(board.element.locator("[data-offer]")).to_have_text(["Next"])


def test_whoever_plays_on_from_a_review_is_not_told_that_their_game_is_another(player):
    number, game, note = blundered_game()
    player.open(query(number, DRAW_3, game.moves[:-1]), stored={}).play(str(game.moves[-1]))
    player.expect_position(game.position)
    player.open(query(number, DRAW_3, game.moves[: note.index]))
    expect(player.status).to_contain_text("Carry on from here")
    player.press("Open my earlier try")
    player.expect_position(game.position)


def test_the_tutor_warns_a_newcomer_once_and_its_help_is_recorded(player):
    game = before_a_mistake()
    player.open(BEFORE_A_MISTAKE, stored={}).play("draw")
    game.play("draw")
    warning = annotate(game)[-1].warning
    expect(player.status).to_have_text(f"That lowers your chances {warning}")
    expect(player.element.locator("[data-offer]")).to_have_text(
        ["Take it back", "Show me", "Play on"]
    )
    assert axe_violations(player.page) == []
    player.records(until=lambda games: games[0]["hints"] == 1)
    player.drag(game.position.waste[-1].code, "FH")
    expect(player.status).to_contain_text(f"See the rule {warning}")
    player.press("Take it back")
    player.expect_position(game.positions[-2])
    player.play("draw")
    player.expect_position(game.position)
    player.page.wait_for_timeout(1000)
    expect(player.element.locator("[data-offer]")).to_have_count(0)


def test_whoever_takes_a_mistake_back_can_still_ask_for_the_better_move(player):
    player.open(BEFORE_A_MISTAKE, stored={}).play("draw")
    player.press("Take it back")
    expect(player.status).to_have_text("Taken back. Look for a better move. Show me")
    player.press("Show me")
    expect(player.status).to_have_text("Move the 9♠ onto the 10♦.")
    player.expect_position(before_a_mistake().position)


@pytest.mark.parametrize("answer", ["Show me", "Play on"])
def test_no_move_waits_for_the_tutor_which_still_offers_the_way_back(player, answer):
    game = before_a_mistake()
    player.open(BEFORE_A_MISTAKE, stored={}).hold("tutor")
    player.play_out(game, ["draw", "draw"], by="touch")
    player.release()
    expect(player.status).to_have_text(re.compile("Better to play the 9♠ before you tap"))
    expect(player.status).to_contain_text("An earlier move (a tap on the stock) lowered your")
    expect(main_button(player)).to_have_text("Undo 2 moves")
    player.press(answer)
    expect(player.element.locator("[data-offer]")).to_have_count(0)
    player.expect_position(game.positions[-3] if answer == "Show me" else game.position)
    if answer == "Show me":
        expect(player.status).to_have_text("2 moves taken back. Move the 9♠ onto the 10♦.")
        expect(player.element.locator(".kd-tag")).to_have_text("19♠")


def test_steady_taps_get_through_a_long_line(board):
    moves = "AD-F,8H-6,AS-F,2C-2,7S-6,4D-7,QD-1,draw,JH-4,draw,6C-5,draw,3S-7,draw,draw,draw,draw,"
    moves += "draw,2H-7,draw,JC-1,draw,draw,6D-6"
    board.open(f"deal=10824&draw=1&moves={moves}#review", stored={}).press("Show me")
    board.outlast_double_tap()
    for _ in range(60):
        if not board.button("More steps").count():
            break
        board.page.touchscreen.tap(*board.grip(board.button("More steps")))
        board.page.wait_for_timeout(100)
    expect(board.button("First steps")).to_be_visible()


def test_a_late_warning_does_not_speak_of_missing_a_card_that_has_come_up(player):
    moves = (
        "draw,9H-6,draw,AC-F,draw,draw,draw,7C-2,draw,6D-2,TC-3,8S-3,6S-6,7H-3,4C-7,5H-3,5S-2,AD-F,"
        "draw,draw,QH-7,JS-7,7D-4,4D-2,3S-2,KS-1,AH-F,draw,draw,draw,6C-4,draw,draw,draw,JC-7,2H-2,"
        "2H-F,draw,draw,draw,draw"
    )
    player.open(f"deal=51333&draw=3&passes=unlimited&moves={moves}", stored={}).play("AS-F")
    expect(player.status).to_contain_text("you may miss the 3♥")
    player.play("6H-6")
    expect(player.status).to_have_text(re.compile(r"An earlier move \(A♠ up\).*miss the 3♥"))
    player.play("draw")
    expect(player.status).to_contain_text("“Show me” goes back there")
    expect(main_button(player)).to_have_text("Undo 3 moves")


def test_the_tutors_line_counts_down_its_taps_and_a_busy_engine_is_not_called_loading(player):
    moves = ["draw"] * 6 + ["QS-7", "4D-5"] + ["draw"] * 11
    moves += ["4D-1"] + ["draw"] * 11 + ["6H-3", "5S-3", "draw"]
    player.open(f"deal=36&draw=1&moves={','.join(moves)}", stored={}).play("TD-5")
    player.press("Show me")
    expect(player.status).to_contain_text("Move taken back. It was better to")
    expect(player.status).to_contain_text("Tap the stock 6 times. Send the A♦")
    player.hold("turn")
    player.play("draw")
    expect(player.status).to_have_text("Your move will be made in a moment.")
    player.release()
    expect(player.status).to_contain_text("Tap the stock 5 times. Send the A♦")
    expect(player.status).not_to_contain_text("taken back")
    expect(player.element.locator(".kd-taps")).to_have_text("5 taps")


def test_after_five_games_the_tutor_is_only_offered(player, board):
    player.open(BEFORE_A_MISTAKE, stored={"rows": many_games(5, datetime.now(UTC))}).play("draw")
    player.expect_moves(7)
    player.page.wait_for_timeout(1000)
    expect(player.element.locator("[data-offer]")).to_have_count(0)
    player.press("Review")
    board.press("Next")
    board.press("Turn it on")
    assert player.stored("settings")["tutor"] == "on"
    player.open(BEFORE_A_MISTAKE).play("draw")
    player.press("Take it back")
    player.press("Settings")
    player.dialog.get_by_label("Tutor warns of mistakes").uncheck()
    assert player.stored("settings")["tutor"] == "off"
    player.press("Close")


@pytest.mark.parametrize("games", [4, 5, 6])
def test_the_first_game_without_the_tutor_says_so(player, games):
    player.open("deal=1&draw=1", stored={"rows": many_games(games, datetime.now(UTC))})
    expect(player.status).to_contain_text("Deal 1")
    assert ("tutor will not warn you" in player.status.inner_text()) == (games == 5)
    if games == 5:
        player.press("Keep it on")
        assert player.stored("settings")["tutor"] == "on"


def test_a_link_within_the_page_does_not_open_the_games_link_again(player, site):
    board = Player(player.page, site, "analyse/").open(LOST, stored={})
    expect(board.fact("count")).to_have_text("Moves 30")
    expect(board.page.locator("a[href*='deal=2']")).to_have_count(0)
