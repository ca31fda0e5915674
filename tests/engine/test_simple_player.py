"""The simple player: each habit changes the choice that it is about, and no move is illegal."""

from random import Random

import pytest

from klondike import DRAW_1, DRAW_3, Game
from klondike.rules import play
from tests.engine.layouts import layout
from tools import simple_player
from tools.simple_player import Habit, Player


def choices(habits, position):
    return {str(Player(habits, Random(seed)).choose(position)) for seed in range(20)}


@pytest.mark.parametrize(
    ("habit", "position", "with_it", "without"),
    [
        (Habit.DIG, layout("TS", "2C / 9H", "3C 4C / 9D"), {"9D-1"}, {"9D-1", "9H-1"}),
        (Habit.HOLD, layout("5H", home="4H", stock="4S"), {"draw"}, {"5H-F"}),
        (Habit.HOLD, layout("5H", "5D 4C", home="4H 4S", stock="9S"), {"5H-F"}, {"5H-F"}),
        (Habit.HOLD, layout("2H", home="AH", stock="4S"), {"2H-F"}, {"2H-F"}),
        (Habit.KINGS, layout("2C / QH", waste="KD", stock="KS"), {"draw"}, {"KD-2"}),
        (Habit.KINGS, layout("2C / QH", waste="KS", stock="KD"), {"KS-2"}, {"KS-2"}),
        (Habit.COLOURS, layout("TS", "4H", waste="9H", stock="KD"), {"draw"}, {"9H-1"}),
        (Habit.STOCK, layout("TS", waste="9H", stock="KD"), {"draw"}, {"9H-1"}),
        (Habit.STOCK, layout("TS", "2C / 9H", stock="KD", rules=DRAW_3), {"9H-1"}, {"draw"}),
    ],
)
def test_a_habit_makes_its_own_difference(habit, position, with_it, without):
    assert choices([habit], position) == with_it
    assert choices([], position) == without


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_whole_games_keep_to_the_rules(monkeypatch, rules):
    monkeypatch.setattr(simple_player, "apply", play)
    ends = [
        Player(kept, Random(number), slips).play(Game.from_number(number, rules).start)
        for number in range(1, 41)
        for kept, slips in [(Habit, 0), ((), 0), (Habit, 0.1)]
    ]
    assert {end.is_won for end in ends} == {True, False}
