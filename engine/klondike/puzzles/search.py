"""The shortest lines to a goal. Searches are bounded by layouts seen, never by time."""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from klondike.puzzles.heuristics import NEVER, Heuristic
from klondike.puzzles.layout import CardStep, SeenLayout, Steps, steps_from

_MOST_LINES: Final = 60


class SearchResult(NamedTuple):
    """A line if there is one. Without one, `is_proved` says that there is none."""

    line: Steps | None
    is_proved: bool = True


def shortest(
    start: SeenLayout,
    heuristic: Heuristic,
    *,
    most: int = NEVER - 1,
    steps_from: Callable[[SeenLayout], list[CardStep]] = steps_from,
) -> SearchResult:
    """A line of the fewest steps, if it takes no more than `most`. Taps are free."""
    distance = heuristic.distance(start)
    pending: list[tuple[int, int, int, SeenLayout, Steps]] = [(distance, distance, 0, start, ())]
    fewest, order = {_key(start): 0}, count(1)
    while pending and pending[0][0] <= most:
        _, distance, _, layout, line = heappop(pending)
        if not distance:
            return SearchResult(line)
        if len(fewest) > heuristic.effort:
            return SearchResult(None, is_proved=False)
        steps = len(line) + 1
        for step in steps_from(layout):
            if steps < fewest.get(key := _key(step.after), NEVER):
                fewest[key] = steps
                distance = heuristic.distance(step.after)
                if steps + distance <= most:
                    entry = steps + distance, distance, next(order), step.after, (*line, step)
                    heappush(pending, entry)
    return SearchResult(None)


def every_line(start: SeenLayout, heuristic: Heuristic, par: int) -> list[Steps] | None:
    """All the lines of `par` steps, fewest taps first, or `None` if that is too much to search."""
    layers: list[dict[SeenLayout, list[Steps]]] = []
    reached, seen = [start], {start}
    for left in reversed(range(par)):
        layer: dict[SeenLayout, list[Steps]] = {}
        for layout in reached:
            for step in steps_from(layout):
                if step.after in layer:
                    layer[step.after].append((step,))
                elif step.after not in seen:
                    seen.add(step.after)
                    if heuristic.distance(step.after) <= left:
                        layer[step.after] = [(step,)]
            if len(seen) > heuristic.effort:
                return None
        layers.append(layer)
        reached = list(layer)
    lines = [line for arrivals in layers.pop().values() for line in arrivals]
    for layer in reversed(layers):
        lines = [first + line for line in lines for first in layer[line[0].before]]
        if len(lines) > _MOST_LINES:
            return None
    return sorted(lines, key=taps_in)


def taps_in(line: Steps) -> int:
    """How often a line taps the stock."""
    return sum(step.taps for step in line)


def _key(layout: SeenLayout) -> Hashable:
    """In Draw 1 with no limit on passes, the size of the waste changes only the taps."""
    return layout[:3] if layout.draw == 1 and layout.recycles is None else layout
