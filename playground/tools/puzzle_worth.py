"""Which moments of a game are worth solving. docs/reference/puzzles.md lists the rules."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Final

from klondike.coach.beginner import tempting_move
from klondike.coach.tree import with_twins
from klondike.moves import DRAW, UP
from klondike.position import Position
from klondike.puzzles.goals import FINISH, Goal
from klondike.puzzles.layout import Layout, Line, Source, Step, layout_of, steps_from
from klondike.puzzles.search import Found, shortest, taps_in
from klondike.rules import apply, legal_moves

MOST_TAPS: Final = 12


def punishes_the_obvious(position: Position, goal: Goal, par: int) -> bool:
    """Whether the move that catches the eye, or else a tap, is proved to cost two moves or more."""
    move = tempting_move(position) or DRAW
    if move not in legal_moves(position):
        return False
    most = par if move.card else par + 1
    return shortest(layout_of(apply(position, move), 0), goal, most=most) == Found(None)


def is_one_idea(lines: Sequence[Line]) -> bool:
    """Whether the lines differ only in their order, or by one twin for another."""
    plans = {
        (line[-1].card, *sorted((with_twins(step.card), step.to == UP) for step in line))
        for line in lines
    }
    return len(plans) == 1


_HABITS: Final[list[Callable[[Step], tuple[int, ...]]]] = [
    lambda step: (step.taps, step.to != UP, step.source is not Source.TALON),
    lambda step: (step.taps, step.source is not Source.TALON, step.to != UP),
    lambda step: (step.taps, step.source is Source.TALON, step.to != UP),
]
"""Players who never plan, and first send a card up, play the waste, or move in the columns."""


def falls_to_habit(start: Layout, goal: Goal) -> bool:
    """Whether making every move that catches the eye meets the goal, however slowly."""
    for habit in _HABITS:
        layout = start
        while steps := [step for step in steps_from(layout) if is_plain(step)]:
            layout = min(steps, key=lambda step: (not _turns(step), *habit(step))).after
            if not goal.distance(layout):
                return True
    return False


def is_plain(step: Step) -> bool:
    """Whether a move is one that beginners make: no card comes down, and no run is split."""
    return step.to == UP or step.source in (Source.TALON, Source.HEAD)


def is_brisk(line: Line) -> bool:
    """Whether a line has few taps, and fewer still if its plan is short."""
    return taps_in(line) <= min(MOST_TAPS, 2 * len(line) + 3)


def _turns(step: Step) -> bool:
    return bool(step.card & step.before.covering)


def is_shortest_with_taps(line: Line, goal: Goal) -> bool:
    """Whether it is proved that no line is shorter when each tap counts as a move."""
    if not taps_in(line):
        return True
    start, total, order = line[0].before, len(line) + taps_in(line), count(1)
    pending, cheapest = [(0, 0, start)], {start: 0}
    while pending:
        cost, _, layout = heappop(pending)
        for step in steps_from(layout):
            spent = cost + step.taps + 1
            if spent < cheapest.get(step.after, total):
                cheapest[step.after] = spent
                if not (distance := goal.distance(step.after)):
                    return False
                if spent + distance < total:
                    heappush(pending, (spent, next(order), step.after))
        if len(cheapest) > goal.effort:
            return False
    return True


def has_certain_verdicts(start: Layout, goal: Goal) -> bool:
    """Whether a board can say of every first move that it keeps the goal, or loses it."""
    return goal.text == FINISH or all(
        shortest(step.after, goal).is_proved for step in steps_from(start)
    )
