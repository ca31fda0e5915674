"""The one judge of a second try, and the tutor, which both agree with the review."""

from itertools import islice
from random import Random

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Game, IllegalMove, KlondikeError, Rules
from klondike.coach import annotate, caution, credit, hint, judge_retry, judging_retry
from klondike.coach.retry import solution_of
from klondike.puzzles.better_play import BetterPlay
from klondike.slices import finished
from tests.engine.test_hint import filled
from tests.support.mistakes import check_retries, faults_in
from tests.support.players import first_moves, with_other_unseen_cards

MODES = [DRAW_1, DRAW_3, Rules(3, None), Rules(1, 1)]


@pytest.fixture(scope="module", params=MODES, ids=str)
def faults(request):
    return list(islice(faults_in(request.param), 40 if request.param == DRAW_1 else 10))


def marked(number, rules, moves):
    game = Game.from_number(number, rules)
    game.play_all(moves)
    return game, annotate(game)[-1]


def test_only_a_line_that_makes_the_choice_mends_a_mistake(faults):
    assert sum(check_retries(game, note) for game, note in faults) >= 3


def test_a_try_that_only_taps_is_told_to_move_a_card():
    moves = (
        "AD-F 2C-3 TS-5 draw 3H-6 9S-2 4C-4 KC-1 9D-5 8C-5" + " draw" * 6 + " AH-F draw draw draw "
        "7H-5 8D-6 draw draw draw 4D-3" + " draw" * 5 + " 8H-2 draw 2D-F" + " draw" * 8 + " 3S-3"
    )
    game, note = marked(315, DRAW_1, moves)
    few, many = (finished(judging_retry(game, note, [DRAW] * count)) for count in (2, 20))
    assert (few.standing, many.standing) == ("open", "open")
    assert few.text == "Good so far. Now move a card."
    assert many.text == "Taps alone will not do it: a card has to move."


def test_the_harmed_cards_own_move_is_not_just_refused_when_it_comes_too_soon():
    moves = (
        "2D-1 AH-F draw draw draw draw 2S-5 draw draw draw draw draw AS-F 2S-F draw draw 4H-7 3C-7 "
        "draw draw draw KC-1 QH-1 AD-F 2D-F 3D-F AC-F draw 8S-5 draw 9C-6 draw 8D-6 draw draw JH-4 "
        "draw draw draw JS-1 draw draw draw draw draw draw draw TD-1"
    )
    game, note = marked(7819, DRAW_1, moves)
    assert note.warning.endswith("the 10♥ hides cards, and may need the J♠ later.")
    retry = finished(judging_retry(game, note, ["TH-1"]))
    assert retry.text.startswith("That is the right card, but too soon")


def test_any_first_move_is_wrong_just_when_the_review_would_mark_it(faults):
    for game, note in faults[:6]:
        before = first_moves(game, note.index)
        for move in before.legal_moves():
            before.play(move)
            own = [each for each in annotate(before) if each.index == note.index and each.cause]
            before.undo()
            retry = finished(judging_retry(game, note, [move]))
            assert (retry.standing == "wrong") == bool(own)
            assert not own or retry.text == own[0].remark


def test_a_puzzle_is_judged_as_a_second_try_is_and_needs_more_than_a_tap(faults):
    for game, note in faults:
        before, move = first_moves(game, note.index), game.moves[note.index]
        if solution_of(game, note) is None:
            assert judge_retry(game, note, [DRAW]) == "mended"
            with pytest.raises(KlondikeError, match="no puzzle"):
                BetterPlay(before, move)
            continue
        puzzle = BetterPlay(before, move)
        solved = puzzle.judge(puzzle.solution)
        assert solved.standing == "solved"
        assert solved.reason.startswith("Well found. ")
        assert "It was better" not in solved.reason + puzzle.idea
        assert puzzle.judge([move]).reason == note.remark


def test_praise_says_why_the_new_line_works():
    game, note = marked(1279, DRAW_3, "2C-4 TS-5 draw AC-F 2C-F draw draw")
    assert finished(judging_retry(game, note, ["9S-1"])).text == (
        "Well found. This time you played the 9♠ while you could."
    )
    assert judge_retry(game, note, ["2C-4"]) == "open"


def test_a_try_with_an_illegal_move_or_no_mistake_is_refused():
    game, note = marked(1279, DRAW_3, "2C-4 TS-5 draw AC-F 2C-F draw draw")
    with pytest.raises(IllegalMove):
        judge_retry(game, note, ["KS-F"])
    with pytest.raises(KlondikeError, match="no longer marks"):
        judge_retry(first_moves(game, 3), note, [])


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_caution_is_the_reviews_mistake_and_sees_no_hidden_card(rules):
    source, cautions = Random(5), 0
    for number in range(1, 16 if rules == DRAW_1 else 5):
        game, said = Game.from_number(number, rules), []
        while len(game.moves) < (50 if rules == DRAW_1 else 30) and (advice := hint(game)):
            move = advice.move if source.random() < 0.6 else source.choice(game.legal_moves())
            moves = game.moves
            if note := caution(game, str(move)):
                said.append(note)
                assert caution(with_other_unseen_cards(game, source), move) == note
            assert game.moves == moves
            game.play(move)
        assert said == [note for note in annotate(game) if note.mark == "mistake"]
        cautions += len(said)
    assert cautions


def test_a_caution_refuses_an_illegal_move_and_keeps_the_moves_to_redo():
    game = Game.from_number(1)
    game.play("AH-F")
    game.undo()
    with pytest.raises(IllegalMove):
        caution(game, "KS-F")
    caution(game, "draw")
    assert str(game.redo()) == "AH-F"


@pytest.mark.parametrize(
    ("stock", "moves", "praise"),
    [
        ("9C 9S 8H 7C", "draw draw 9S-1 draw 8H-1 draw 7C-1 6H-1", "the 6♥ in 4 steps"),
        ("9C 9S 8H 7C", "draw draw 9S-1 draw 8H-1 draw 7C-1", None),
        ("9C 9S AD 8H 7C", "draw draw 9S-1 draw AD-F draw 8H-1 draw 7C-1 6H-1", None),
        ("9S 8H 7C", "draw 9S-1 draw 8H-1 draw 7C-1 6H-1", None),
    ],
    ids=["found", "not yet", "a wasted move", "every move in sight"],
)
def test_credit_comes_with_the_move_that_ends_a_good_find(stock, moves, praise):
    game = filled("TH", "6H", stock=stock)
    game.play_all(moves)
    note = credit(game)
    assert praise in note.remark if praise else note is None


@pytest.mark.parametrize(("idle", "index"), [("", 2), ("draw draw draw", None)])
def test_a_side_step_is_praised_at_its_own_move_unless_idle_taps_came_between(idle, index):
    game = filled("6H", "5C 4D", stock="5S 9C", home="4C")
    game.play_all(f"draw 5S-1 {idle} 4D-1 5C-F")
    note = credit(game)
    assert (note and note.index) == index
