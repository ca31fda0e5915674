"""Solving a position within a budget, at once or in slices."""

import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, TypeVar

from klondike.errors import KlondikeError, quoted
from klondike.moves import Move
from klondike.position import Position
from klondike.slices import finished
from klondike.solver.deciding import decide
from klondike.solver.lines import moves_of
from klondike.solver.shorten import shortened
from klondike.solver.shortest import shorter_lines
from klondike.solver.state import OutOfMemory, Problem

_SLICE: Final = 0.01
# States between two looks at the time.
_BATCH: Final = 32

_Result = TypeVar("_Result")


class Verdict(StrEnum):
    """Each member equals its own text, so `solution.verdict == "win"` works."""

    WIN = "win"
    LOSS = "loss"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    """What the solver found."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """For a win, a line that has been replayed through the rules. Otherwise empty."""
    states: int
    """How many states the search looked at. The same position always takes the same number."""
    seconds: float
    """The time spent, without any pauses between slices."""
    shortest: bool = False
    """Whether it is proved that no win has fewer moves. Only `shortest=True` tries."""


def solve(
    position: Position,
    *,
    states: int | None = None,
    seconds: float | None = None,
    shorten: bool = True,
    shortest: bool = False,
) -> Solution:
    """Decide a position that has all 52 cards, under its own rules.

    The verdict is unknown once the search has spent `states` or `seconds`, or reached its cap on
    memory. A budget of states gives the same answer everywhere. Without `shorten` a win comes a few
    milliseconds sooner, with a longer line.

    With `shortest`, the rest of the budget goes on finding shorter wins. That ends sooner if the
    line is proved shortest, or at the cap on memory.
    """
    return finished(
        solving(position, states=states, seconds=seconds, shorten=shorten, shortest=shortest)
    )


def solving(
    position: Position,
    *,
    states: int | None = None,
    seconds: float | None = None,
    shorten: bool = True,
    shortest: bool = False,
) -> Generator[int, None, Solution]:
    """`solve` in slices of about 10 ms: yields the states so far, and returns the solution.

    Closing the generator cancels the search.
    """
    states, seconds = _checked_budget(states, seconds)
    position.check()
    clock = _Clock()
    problem = Problem(position)
    try:
        transfers = yield from clock.run(decide(problem), states, seconds)
    except (_OutOfBudget, OutOfMemory):
        return Solution(Verdict.UNKNOWN, (), clock.states, clock.seconds)
    if transfers is None:
        return Solution(Verdict.LOSS, (), clock.states, clock.seconds)
    if shorten:
        transfers = yield from clock.run(shortened(problem, transfers), counted=False)
    lines, proved = [moves_of(position, transfers)], False
    if shortest:
        with suppress(_OutOfBudget):
            work = shorter_lines(problem, lines[0], lines.append)
            proved = yield from clock.run(work, states, seconds)
    return Solution(Verdict.WIN, lines[-1], clock.states, clock.seconds, proved)


def _checked_budget(states: float | None, seconds: float | None) -> tuple[int | None, float | None]:
    """A budget as plain numbers. `1e6` states will do, and one below zero is already spent."""
    if seconds is not None and not _is_number(seconds):
        raise KlondikeError(
            f"A budget of seconds is a number or None, not {quoted(repr(seconds))}."
        )
    if states is None or states == float("inf"):
        return None, seconds
    if not _is_number(states) or states % 1:
        raise KlondikeError(
            f"A budget of states is a whole number or None, not {quoted(repr(states))}."
        )
    return int(states), seconds


def _is_number(value: object) -> bool:
    # NaN alone differs from itself.
    return hasattr(value, "__float__") and not isinstance(value, bool) and value == value


class _OutOfBudget(Exception):
    """The states or the seconds are spent."""


class _Clock:
    """Cuts work into slices, and counts its states and its time, without the pauses."""

    def __init__(self) -> None:
        self.states = 0
        self._earlier = 0.0
        self._resumed = time.perf_counter()

    @property
    def seconds(self) -> float:
        return self._earlier + time.perf_counter() - self._resumed

    def run(
        self,
        work: Generator[None, None, _Result],
        states: int | None = None,
        seconds: float | None = None,
        *,
        counted: bool = True,
    ) -> Generator[int, None, _Result]:
        """Run `work`, which yields before each state, to its end or to that of the budget."""
        done = self.states
        try:
            while states is None or done <= states:
                now = self.seconds
                if seconds is not None and now >= seconds and done:
                    break
                if now - self._earlier >= _SLICE:
                    self._earlier = now
                    yield self.states
                    self._resumed = time.perf_counter()
                batch = _BATCH if states is None else min(_BATCH, states - done + 1)
                for _ in range(batch):
                    next(work)
                    done += 1
                if counted:
                    self.states = done
        except StopIteration as end:
            result: _Result = end.value
            return result
        finally:
            work.close()
            if counted:
                self.states = done if states is None else min(done, max(states, 0))
        raise _OutOfBudget
