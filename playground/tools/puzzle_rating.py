"""A puzzle's rating, computed from its solution. No person's results go into it."""

from typing import Final, NamedTuple

from klondike.puzzles.heuristics import TURN_TWO, Heuristic
from klondike.puzzles.layout import Source, Steps, in_reach, steps_from
from klondike.puzzles.search import taps_in
from tools.puzzle_habits import is_plain
from tools.puzzle_proofs import is_costly


class Measures(NamedTuple):
    """What makes a solution hard to find."""

    moves: int
    quiet: int
    """Moves that nobody makes without a reason: a card brought down, or a run split."""
    buried: int
    """Stock cards that it uses, and that taps alone do not bring to the top at the start."""
    taps: int
    traps: int
    """Moments at which a move that catches the eye costs two moves or more."""


BASE: Final = 350
POINTS: Final = Measures(moves=70, quiet=150, buried=60, taps=10, traps=100)
"""Rounded from the fit that `bench puzzle_ratings` prints."""
TWO_CARDS_OFF: Final = 300
"""Two short plans, in either order, are far easier to find than one as long as both."""


def measure(line: Steps, heuristic: Heuristic) -> Measures:
    """Look at a solution, and at what else could be played along it."""
    at_first = in_reach(line[0].before)
    traps = sum(
        any(
            not other.taps and is_plain(other) and is_costly(other, heuristic, len(line) - at)
            for other in steps_from(step.before)
        )
        for at, step in enumerate(line[:-1])
    )
    return Measures(
        len(line),
        sum(not is_plain(step) for step in line),
        sum(step.source is Source.TALON and not step.card & at_first for step in line),
        taps_in(line),
        traps,
    )


def rating(measures: Measures, goal: str) -> int:
    """To the nearest ten."""
    total = BASE + sum(points * value for points, value in zip(POINTS, measures, strict=True))
    return int(round(total - TWO_CARDS_OFF * (goal == TURN_TWO), -1))
