"""The chance of winning: blind, steady, and sure where the result is."""

from random import Random
from statistics import fmean

import pytest

from klondike import DRAW_1, DRAW_3, Game, ImpossiblePosition, Rules, slices
from klondike.coach import chance, chances, estimating, hint, judgement
from tests.engine.layouts import MODES, late_position, layout
from tests.engine.test_hint import followed, reshuffled, wandered


@pytest.mark.parametrize("rules", [*MODES, Rules(2, 5), Rules(24, None)], ids=str)
def test_unseen_cards_never_change_the_chance(rules):
    source = Random(1)
    for game in Game.from_number(3, rules), Game(late_position(source, rules)):
        for _ in range(8):
            said = chance(wandered(game, source, 6))
            chances._chances.clear()
            assert 0 <= said <= 1
            assert chance(reshuffled(game, source)) == said


@pytest.mark.parametrize("rules", [DRAW_1, Rules(3, None)], ids=str)
def test_going_round_a_stock_that_has_been_seen_changes_nothing(rules):
    game = Game.from_number(5, rules)
    game.play_all("draw " * (24 // rules.draw))
    said = chance(game)
    assert 0 < said < 1
    for _ in range(30):
        game.play("draw")
        assert chance(game) == said


def test_a_game_that_is_stuck_only_because_of_unseen_cards_still_has_a_chance():
    game = Game.from_number(10, DRAW_3)
    assert game.status == "stuck"
    assert chance(game) > 0
    followed(game)
    assert chance(game) == 0


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_with_every_card_seen_the_chance_is_the_result(rules):
    source = Random(3)
    for _ in range(8):
        game = Game(late_position(source, rules, face_up=True))
        while game.position.stock:
            game.play("draw")
        said = chance(game)
        followed(game)
        assert said == chance(game) == game.position.is_won


def test_wasting_a_pass_costs_chances():
    game = Game.from_number(1, DRAW_3)
    game.play_all("draw " * 9)
    said = chance(game)
    game.play_all("draw " * 9)
    assert chance(game) < said / 2


def test_games_that_hints_go_on_to_win_had_the_better_chances():
    said = {True: [], False: []}
    for number in range(41_000, 41_016):
        game = Game.from_number(number, DRAW_1)
        while len(game.moves) < 70 and (advice := hint(game)):
            game.play(advice.move)
        midway = chance(game)
        followed(game)
        said[game.position.is_won].append(midway)
    assert fmean(said[True]) > fmean(said[False]) + 0.25


def test_estimating_pauses_and_answers_for_the_game_as_it_stood(monkeypatch):
    game = Game.from_number(1, DRAW_1)
    expected = chance(game)
    chances._chances.clear()
    monkeypatch.setattr(slices, "_SLICE", 0)
    work = estimating(game)
    game.play_all("draw " * 9)
    assert next(work) is None
    assert slices.finished(work) == expected


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_values_kept_from_other_searches_never_change_the_chance(rules, monkeypatch):
    game = wandered(Game.from_number(3, rules), Random(2), 30)

    def said():
        chances._chances.clear()
        return [chance(game.copy(count)) for count in range(len(game.moves))]

    with_kept = said()
    monkeypatch.setattr(judgement, "_MOST_KEPT", 0)
    judgement._values.clear()
    assert said() == with_kept


def test_part_of_a_pack_is_refused():
    with pytest.raises(ImpossiblePosition, match="missing"):
        chance(Game(layout("TS", "9H")))
