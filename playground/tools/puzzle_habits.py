"""How someone plays who never plans. A puzzle must defeat them."""

from collections.abc import Callable
from typing import Final

from klondike.moves import UP
from klondike.puzzles.heuristics import Heuristic
from klondike.puzzles.layout import CardStep, SeenLayout, Source, steps_from

_HABITS: Final[list[Callable[[CardStep], tuple[int, ...]]]] = [
    lambda step: (not _turns(step), step.taps, step.to != UP, step.source is not Source.TALON),
    lambda step: (not _turns(step), step.taps, step.source is not Source.TALON, step.to != UP),
    lambda step: (not _turns(step), step.taps, step.source is Source.TALON, step.to != UP),
]
"""Each turns a card if it can. Next it sends one up, plays the waste, or moves in the columns."""


def is_plain(step: CardStep) -> bool:
    """Whether a move is one that beginners make: no card comes down, and no run is split."""
    return step.to == UP or step.source is Source.TALON or step.source is Source.HEAD


def are_taps_free(layout: SeenLayout) -> bool:
    """Whether every stock card can always be had, as in Draw 1 with no limit on passes."""
    return layout.draw == 1 and layout.recycles is None


def obvious_steps(layout: SeenLayout) -> list[CardStep]:
    """The moves that catch the eye most, of which the coach's `tempting_move` is one."""
    steps = [step for step in steps_from(layout) if not step.taps and is_plain(step)]
    return (
        [step for step in steps if step.to == UP]
        or [step for step in steps if _turns(step)]
        or [step for step in steps if step.source is Source.TALON]
        or steps
    )


def falls_to_habit(start: SeenLayout, heuristic: Heuristic) -> bool:
    """Whether making every move that catches the eye meets the goal, however slowly."""
    for habit in _HABITS:
        layout = start
        while steps := [step for step in steps_from(layout) if is_plain(step)]:
            layout = min(steps, key=habit).after
            if not heuristic.distance(layout):
                return True
    return False


def tapped(layout: SeenLayout, taps: int) -> SeenLayout:
    """After taps on the stock, which the rules must allow."""
    runs, home, talon, waste, recycles, covering, draw = layout
    for _ in range(taps):
        if waste < len(talon):
            waste = min(waste + draw, len(talon))
        else:
            waste, recycles = 0, recycles and recycles - 1
    return SeenLayout(runs, home, talon, waste, recycles, covering, draw)


def _turns(step: CardStep) -> bool:
    return bool(step.card & step.before.covering)
