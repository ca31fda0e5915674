"""From a winning line to shorter ones, and to a proof that none is shorter still."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Final

from klondike.moves import Move
from klondike.position import Position
from klondike.solver.beam import Beam
from klondike.solver.lines import moves_of, transfers_of
from klondike.solver.shorten import straightened
from klondike.solver.state import Problem

_SLICE: Final = 0.01
# The last of these is the cap on memory.
_WIDTHS: Final = 16, 48, 144, 432, 1296, 3888, 11664

Win = tuple[Move, ...]


def shortening(
    position: Position,
    line: Sequence[Move],
    *,
    states: int | None = None,
    seconds: float | None = None,
) -> Generator[Win | None, None, bool]:
    """Look for shorter wins than `line`, which must win from `position`.

    Yields each shorter line as it is found, replayed through the rules, and `None` about every
    10 ms in between. Returns whether the last line (`line` itself, if none was yielded) is proved
    shortest. Every move counts as one, a tap that turns the waste over too.

    It ends with that proof, when `states` or `seconds` are spent, or at its cap on memory. Pauses
    are not charged to `seconds`, and a budget of states gives the same lines everywhere. Closing
    the generator cancels the search.
    """
    position.check()
    problem = Problem(position)
    transfers_of(problem, line)
    done, spent, resumed = 0, 0.0, time.perf_counter()
    found: list[Win] = []
    with closing(shorter_lines(problem, line, found.append)) as work:
        while True:
            try:
                next(work)
            except StopIteration as end:
                yield from found
                return bool(end.value)
            running = time.perf_counter() - resumed
            if found or running >= _SLICE:
                yield found.pop() if found else None
                spent, running, resumed = spent + running, 0.0, time.perf_counter()
            done += 1
            if (states is not None and done > states) or (
                seconds is not None and spent + running >= seconds
            ):
                return False


def shorter_lines(
    problem: Problem, line: Sequence[Move], report: Callable[[Win], None]
) -> Generator[None, None, bool]:
    """Report ever shorter wins. Yields before each state, and returns whether none is shorter."""
    for width in _WIDTHS:
        found, fewest = yield from Beam(problem, transfers_of(problem, line), len(line)).run(width)
        if found is not None:
            straight = yield from straightened(problem, found)
            # Straightening does not count hops, so it can make a line longer.
            line = min((moves_of(problem.position, each) for each in (straight, found)), key=len)
            report(line)
        if len(line) <= fewest:
            return True
    return False
