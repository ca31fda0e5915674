"""The review of a whole game, by what the player could see."""

import random

import pytest

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import annotate, annotating, caution, chance, hint
from klondike.slices import finished
from tests.engine.test_hint import filled
from tests.support.players import (
    first_moves,
    play_by_hints,
    play_naively,
    unseen,
    with_other_unseen_cards,
)
from tests.support.sentences import check_remark
from tools.planning_reader import Reader

MODES = [DRAW_1, DRAW_3, Rules(3, None)]


@pytest.fixture(scope="module", params=MODES, ids=str)
def reviews(request):
    games = [play_naively(Game.from_number(n, request.param)) for n in range(50_001, 50_011)]
    return [(game, finished(annotating(game))) for game in games]


def faults(reviews):
    found = [(game, note) for game, each in reviews for note in each.notes if note.mark != "good"]
    assert any(note.mark == "mistake" for _, note in found)
    return found


def test_a_mistake_has_the_hints_plan_for_its_better_line_and_a_lesson(reviews):
    for game, note in faults(reviews):
        before = first_moves(game, note.index)
        plan = hint(before).plan
        assert note.better[: len(plan)] == plan
        assert note.better[0] != game.moves[note.index]
        before.play_all(note.better)
        assert note.lesson == (note.cause.exception if note.is_exception else note.cause.lesson)
        assert note.cost >= (0.065 if note.mark == "mistake" else 0.03)


def test_a_mistake_is_the_same_whatever_the_unseen_cards(reviews):
    source = random.Random(1)
    for game, note in faults(reviews):
        other = with_other_unseen_cards(first_moves(game, note.index), source)
        other.play(game.moves[note.index])
        [same] = (each for each in annotate(other) if each == note)
        assert (same.better, same.reason) == (note.better, note.reason)


def test_a_reason_is_true_of_the_cards(reviews):
    for game, note in faults(reviews):
        check_remark(game, note)


def noted(number, moves):
    game = Game.from_number(number, DRAW_3)
    game.play_all(moves)
    return finished(annotating(game))


def test_the_better_way_is_told_by_the_card_that_it_plays():
    [note] = noted(265, "draw JS-4 AC-F 2C-F 3C-F TD-4").notes
    assert note.instead == "It was better to put the 10♥ on the J♠."


def test_a_card_that_had_its_place_is_not_worked_towards():
    [note] = noted(345, "2S-7 AS-F draw 2S-F 3H-1 6C-2 draw 5D-2 7S-6 draw").notes
    assert note.instead == "It was better to put the 6♥ on the 7♠."


def test_a_card_is_not_said_to_wait_for_one_twin_when_it_can_lie_on_the_other():
    moves = (
        "TH-2 draw JH-6 draw draw 7D-7 6C-7 draw QD-5 KS-1 draw 9C-2 JC-1 draw draw AC-F draw draw "
        "draw AS-F 2S-F AD-F 2D-F 2C-F 5D-7 7H-4 4C-7 TS-6 9H-6"
    )
    remark = noted(346, moves).notes[-1].remark
    assert "the 9♦ is one of the stock cards, and may need the 10♠ more." in remark
    assert "waiting" not in remark


def test_two_kings_are_not_each_kept_for_the_other():
    moves = "QD-2 6H-3 7S-6 4C-3 draw draw draw draw draw JC-2 AS-F draw draw 3H-3 AD-F 2D-F AH-F"
    for king in "KS", "KC":
        game = Game.from_number(3382, DRAW_3)
        game.play_all([*moves.split(), f"{king}-1"])
        assert annotate(game)[-1].warning.endswith("until you know which King needs the space.")


def test_twins_in_the_stock_differ_by_the_cards_that_they_leave_on_top():
    moves = (
        "TS-5 7C-3 AC-F 2D-6 draw 6S-4 draw AS-F draw draw 6D-3 9S-2 2S-F draw 8H-2 5H-4 JH-3 draw "
        "draw draw TC-7 5S-2 4D-2 3C-2 QC-6 KH-3 draw draw draw draw 4C-4 3D-4 draw draw draw"
    )
    game = Game.from_number(695, Rules(3, None))
    game.play_all(moves.split())
    assert "taking the K♠ instead brings other stock cards" in caution(game, "KC-1").remark


def test_an_idle_move_is_told_which_card_could_be_turned():
    [note] = noted(343, "AH-F JD-2").notes
    assert f"turn the card under the {note.better[-1].card.label} without it." in note.instead


def test_a_king_that_turns_a_card_is_no_mistake_unless_another_is_known_to_need_the_column():
    moves = "draw AD-F QS-7 JD-7 draw draw AS-F draw AH-F 2H-F 3H-F 6D-4 9S-1 KD-2"
    assert noted(32, moves).notes == []


def test_a_mistake_that_luck_made_good_is_explained():
    found = noted(1279, "2C-4 TS-5 draw AC-F 2C-F draw draw")
    assert found.stakes(found.notes[0]) == (
        "It cut your chance of winning from 19% to 12%. "
        "What turned up next was lucky, and raised it to 36%."
    )


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_reader_of_the_chapter_is_told_that_each_mark_is_an_exception(rules):
    notes = []
    for number in range(1, 25 if rules == DRAW_1 else 4):
        game = Game.from_number(number, rules)
        game.play_all(move for move, _ in Reader(4).play(game.start))
        notes += [note for note in annotate(game) if note.cause]
    assert notes
    assert all("followed the method" in note.remark for note in notes)


def test_a_move_that_the_chapter_warns_of_is_no_exception(reviews):
    hasty = [
        note
        for game, note in faults(reviews)
        if game.rules.passes is None and unseen(first_moves(game, note.index))
    ]
    assert not any(note.is_exception for note in hasty)


def test_the_graph_is_the_chance_and_nothing_speaks_of_points(reviews):
    for game, found in reviews:
        assert len(found.chances) == len(game.moves) + 1
        assert found.chances[len(game.moves) // 2] == chance(
            first_moves(game, len(game.moves) // 2)
        )
        assert [note.index for note in found.notes] == sorted({n.index for n in found.notes})
        assert found.choice >= sum(note.cost for note in found.notes)
        said = [found.summary, *(note.reason + found.stakes(note) for note in found.notes)]
        assert not any("point" in text for text in said)


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_following_hints_is_never_a_fault(rules):
    for number in (50_001, 50_002, 50_003):
        game = play_by_hints(Game.from_number(number, rules))
        moves = game.moves
        assert {note.mark for note in annotate(game)} <= {"good"}
        assert game.moves == moves


@pytest.mark.parametrize(("other", "marks"), [("2C", []), ("5D", [(1, "good")])])
def test_a_long_plan_gets_credit_only_if_it_left_a_move_in_sight(other, marks):
    # There is no other plan, so that the test does not rest on the weights.
    game = filled("KS", other, "6H", stock="QH JS TH 4C 9S 8H 7C")
    game.play_all("draw QH-1 draw JS-1 draw TH-1 draw draw 9S-1 draw 8H-1 draw 7C-1 6H-1")
    notes = annotate(game)
    assert [(note.index, note.mark) for note in notes] == marks
    praise = "you turned the card under the 6♥ in 7 steps, and wasted none."
    assert all(note.reason.endswith(praise) for note in notes)


def test_a_game_with_no_moves_has_no_notes():
    assert annotate(Game.from_number(1)) == []


def test_a_move_that_costs_nothing_is_judged_without_going_back_over_the_game(monkeypatch):
    def copies_of_history(taps):
        game, made = Game.from_number(1), []
        game.play_all(["draw"] * taps)
        with monkeypatch.context() as patch:
            for name in "positions", "moves":
                read = getattr(Game, name).fget
                patch.setattr(Game, name, property(lambda it, get=read: made.append(1) or get(it)))
            annotate(game)
        return len(made)

    assert copies_of_history(500) == copies_of_history(50)
