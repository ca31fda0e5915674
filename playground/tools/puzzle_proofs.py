"""What is proved of a puzzle to turn a card, or to finish. A moment is kept if it is all of these:

Fair: every stock card has been seen, and the search is never given a face-down card.
Not obvious: the moves that most catch the eye, or a tap if there is none, lose the goal or cost
    two moves or more. Playing by habit never meets the goal.
One idea: the lines at par differ only in order, or by one twin for another. No line within two
    moves of par does without a move of the solution, and none is shorter if taps are counted.
Not a chore: the solution has at most 12 taps, 7 in a row, and 3 more than twice its par. An
    ending has at most 8 cards in the stock and waste.
Rightly named: if the solution shifts the threes, that is one of its themes.
Not a repeat: no other puzzle has its deal, or moves the same cards. At most 70 share their rules,
    goal, par and themes.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from klondike.coach.tree import with_twins
from klondike.moves import UP
from klondike.puzzles.heuristics import Heuristic
from klondike.puzzles.layout import CardStep, SeenLayout, Source, Steps, steps_from
from klondike.puzzles.search import SearchResult, shortest, taps_in
from tools.puzzle_habits import is_plain, tapped

MARGIN: Final = 2
"""No line that is this close to par may do without a move of the solution."""


class Without(NamedTuple):
    """Like `steps_from`, but one move is forbidden, to a card and to its twin."""

    cards: int
    source: Source
    is_up: bool

    @classmethod
    def step(cls, step: CardStep) -> "Without":
        """Forbid this move."""
        return cls(with_twins(step.card), step.source, step.to == UP)

    def steps(self, layout: SeenLayout) -> list[CardStep]:
        """The other steps."""
        return [step for step in steps_from(layout) if Without.step(step) != self]


def is_costly(step: CardStep, heuristic: Heuristic, par: int) -> bool:
    """Whether a first move is proved to lose the goal, or to put it two moves over par."""
    return shortest(step.after, heuristic, most=par) == SearchResult(None)


def is_tap_costly(start: SeenLayout, heuristic: Heuristic, par: int) -> bool:
    """The same for a tap, which is not itself counted."""
    can_tap = start.waste < len(start.talon) or (start.talon and start.recycles != 0)
    return bool(can_tap) and shortest(tapped(start, 1), heuristic, most=par + 1) == SearchResult(
        None
    )


def is_one_plan(lines: Sequence[Steps], *, in_any_order: bool = False) -> bool:
    """Whether the lines differ only by one twin for another, or in their order up to the last."""
    plans = {
        tuple(sorted((with_twins(step.card), step.to == UP) for step in line)) for line in lines
    }
    return len(plans) == 1 and (in_any_order or len({line[-1].card for line in lines}) == 1)


def needs_every_move(line: Steps, heuristic: Heuristic) -> bool:
    """Whether no other idea comes near par, and none at all is found for a loan or a split."""
    start, most = line[0].before, len(line) + MARGIN
    return all(
        shortest(start, heuristic, most=most, steps_from=Without.step(step).steps)
        == SearchResult(None)
        and (
            is_plain(step)
            or not shortest(start, heuristic, steps_from=Without.step(step).steps).line
        )
        for step in reversed(line)
    )


def is_shortest_with_taps(line: Steps, heuristic: Heuristic) -> bool:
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
                if not (distance := heuristic.distance(step.after)):
                    return False
                if spent + distance < total:
                    heappush(pending, (spent, next(order), step.after))
        if len(cheapest) > heuristic.effort:
            return False
    return True


def has_certain_verdicts(start: SeenLayout, heuristic: Heuristic) -> bool:
    """Whether a board can say of every first move that it keeps the goal, or loses it."""
    return all(shortest(step.after, heuristic).is_proved for step in steps_from(start))
