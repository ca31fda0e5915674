"""A puzzle's rating, computed from its solution. No person's results go into it."""

from math import log2
from typing import Final, NamedTuple

from klondike.moves import UP
from klondike.puzzles.goals import Goal
from klondike.puzzles.layout import Line, Source, Step, in_reach, steps_from
from klondike.puzzles.search import shortest


class Measures(NamedTuple):
    """What makes a solution hard to find."""

    length: float
    """The logarithm of par."""
    quiet: int
    """Moves that nobody makes without a reason: a card brought down, or a run split."""
    buried: int
    """Stock cards that it uses, and that taps alone do not bring to the top at the start."""
    traps: int
    """Moments at which a move that catches the eye costs two moves or more."""
    choices: float
    """The logarithm of the mean number of cards that could move."""


BASE: Final = -100
POINTS: Final = Measures(length=480, quiet=150, buried=110, traps=50, choices=120)


def is_eye_catching(step: Step) -> bool:
    """A card that goes up, the waste's top, or a whole run, with no tap needed."""
    return not step.taps and (step.to == UP or step.source in (Source.TALON, Source.HEAD))


def measure(line: Line, goal: Goal) -> Measures:
    """Look at a solution, and at what else could be played along it."""
    at_first = in_reach(line[0].before)
    traps = choices = 0
    for at, step in enumerate(line):
        others = steps_from(step.before)
        choices += len({other.card for other in others})
        traps += step is not line[-1] and any(
            is_eye_catching(other) and shortest(other.after, goal, most=len(line) - at).line is None
            for other in others
        )
    return Measures(
        log2(len(line)),
        sum(step.source in (Source.HOME, Source.TAIL) and step.to != UP for step in line),
        sum(step.source is Source.TALON and not step.card & at_first for step in line),
        traps,
        log2(choices / len(line)),
    )


def rating(measures: Measures) -> int:
    """To the nearest ten."""
    total = BASE + sum(points * value for points, value in zip(POINTS, measures, strict=True))
    return int(round(total, -1))
