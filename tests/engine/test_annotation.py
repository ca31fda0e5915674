"""The review of a whole game, by what the player could see."""

import random
import re

import pytest

from klondike import DRAW_1, DRAW_3, Card, Game, Rules
from klondike.coach import annotate, annotating, chance, hint
from klondike.coach.beginner import hidden_under
from klondike.slices import finished
from tests.engine.test_hint import filled
from tests.support.players import first_moves, play_by_hints, play_naively, with_other_unseen_cards
from tests.support.sites import ROOT

MODES = [DRAW_1, DRAW_3, Rules(3, None)]
CHAPTER = (ROOT / "docs/strategy/planning.md").read_text(encoding="utf-8")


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
        assert note.better == hint(before).plan
        assert note.better[0] != game.moves[note.index]
        before.play_all(note.better)
        assert f"{{#{note.principle}}}" in CHAPTER
        assert note.cost >= (0.065 if note.mark == "mistake" else 0.03)


def test_a_mistake_is_the_same_whatever_the_unseen_cards(reviews):
    source = random.Random(1)
    for game, note in faults(reviews):
        other = with_other_unseen_cards(first_moves(game, note.index), source)
        other.play(game.moves[note.index])
        assert note in annotate(other)


def test_a_reason_is_true_of_the_cards(reviews):
    for game, note in faults(reviews):
        position, played = game.positions[note.index], game.moves[note.index].card

        def named(pattern, note=note):
            return map(Card.parse, re.findall(pattern.replace("X", r"(\w+[♣♦♥♠])"), note.reason))

        for twin in named("place that the X"):
            assert twin is not played
            assert (twin.rank, twin.red) == (played.rank, played.red)
        assert all(card.fits_on(played) for card in named("the X may need it to lie on"))
        assert all(card.rank == played.rank == 13 for card in named("column that the X needs"))
        for card in [*named("more are hidden under the X"), *named("the X hides more")]:
            assert hidden_under(position, card) > hidden_under(position, played)
        for card in named("better to turn the card under the X"):
            assert hidden_under(position, card)
            assert note.better[-1].card is card


def test_the_graph_is_the_chance_and_the_summary_adds_up(reviews):
    for game, found in reviews:
        assert len(found.chances) == len(game.moves) + 1
        assert found.chances[len(game.moves) // 2] == chance(
            first_moves(game, len(game.moves) // 2)
        )
        assert [note.index for note in found.notes] == sorted({n.index for n in found.notes})
        start, end, luck, *choice = map(int, re.findall(r"\d+", found.summary))
        assert start + (luck if "added" in found.summary else -luck) - sum(choice) == end


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_following_hints_is_never_a_fault(rules):
    for number in (50_001, 50_002, 50_003):
        game = play_by_hints(Game.from_number(number, rules))
        moves = game.moves
        assert {note.mark for note in annotate(game)} <= {"good"}
        assert game.moves == moves


def test_a_long_plan_with_no_wasted_move_gets_credit():
    # There is no other plan, so that the test does not rest on the weights.
    game = filled("KS", "6H", stock="QH JS TH 9S 8H 7C")
    game.play_all("draw QH-1 draw JS-1 draw TH-1 draw 9S-1 draw 8H-1 draw 7C-1 6H-1")
    notes = annotate(game)
    assert [(note.index, note.mark) for note in notes] == [(1, "good")]
    assert "plan of 7 moves to turn the card under the 6♥" in notes[0].reason


def test_a_game_with_no_moves_has_no_notes():
    assert annotate(Game.from_number(1)) == []
