"""“Can I still win?”, with unknown cards: a proof if one is found, and otherwise a count."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from enum import StrEnum
from typing import Final, NamedTuple, TypeVar

from klondike.cards import UNKNOWN
from klondike.coach.chances import chance_given
from klondike.coach.knowledge import knowledge_of
from klondike.errors import KlondikeError, quoted
from klondike.moves import Move
from klondike.partial import PartialPosition
from klondike.position import Position
from klondike.prospects.proofs import Tally, Trial, every_way_loses, sure_start, until_unknown
from klondike.prospects.ways import count_ways, each_way
from klondike.slices import finished, reporting
from klondike.solver import Verdict, solving

WAYS: Final = 120
"""How many ways are tried. This many covers five unknown cards."""
STATES: Final = 20_000
"""The solver's budget for each way, unless the ways are so few that each can have more."""

_MOST_STATES: Final = 150_000
# A proof is worth looking for once this many ways agree.
_AGREEING: Final = 12
_WASTES: Final = 4

_Result = TypeVar("_Result")


class Finding(StrEnum):
    """Each member equals its own text."""

    SURE = "sure"
    """It is proved that a player who cannot see the unknown cards can win, however they lie."""
    EACH = "each"
    """Every way can be won by one who sees the cards. One who does not may have to guess."""
    LOST = "lost"
    """It is proved that no way can be won."""
    OPEN = "open"
    """Nothing is certain, and the counts are the answer."""


class Prospects(NamedTuple):
    """What can be said of a position with unknown cards."""

    finding: Finding
    ways: int
    """In how many ways the cards might lie. In Draw 1 with unlimited passes, ways that differ only
    in the order of the stock and waste are one."""
    won: int
    """Of the ways tried, how many the solver won, seeing every card."""
    lost: int
    """How many it proved lost."""
    undecided: int
    """How many it could not decide within its budget."""
    chance: float
    """The coach's estimate, from 0 to 1, of how often hints win without seeing the cards."""
    moves: tuple[Move, ...] = ()
    """For a sure win, how to begin: the moves up to the first that turns an unknown card."""
    states: int = 0
    """How many states the solver searched in the ways tried."""
    seconds: float = 0.0
    """The time spent, without any pauses between slices."""

    @property
    def tried(self) -> int:
        """How many ways were tried. If that is fewer than `ways`, they are a random sample."""
        return self.won + self.lost + self.undecided

    @property
    def verdict(self) -> Verdict:
        """`win` for a sure win, `loss` if no way can be won, and otherwise `unknown`."""
        certain = {Finding.SURE: Verdict.WIN, Finding.LOST: Verdict.LOSS}
        return certain.get(self.finding, Verdict.UNKNOWN)


def prospects(
    partial: PartialPosition,
    *,
    ways: int = WAYS,
    states: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
) -> Prospects:
    """Try every way that the unknown cards might lie or, if there are over `ways`, so many.

    No further way is begun once the solver has spent `states` in all. The one in hand when
    `seconds` run out counts as undecided. Without those, a seed gives the same answer everywhere.
    """
    return finished(prospecting(partial, ways=ways, states=states, seconds=seconds, seed=seed))


def prospecting(
    partial: PartialPosition,
    *,
    ways: int = WAYS,
    states: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    so_far: Callable[[Prospects], object] = lambda _: None,
) -> Generator[float, None, Prospects]:
    """`prospects` in slices of about 10 ms, each of which yields the share that is done.

    Before each way is tried, `so_far` is given the answer without it: at first, the chance alone.
    """
    if type(ways) is not int or ways < 1:
        raise KlondikeError(f"Try a whole number of ways from 1, not {quoted(repr(ways))}.")
    for budget in states, seconds:
        if budget is not None and (not isinstance(budget, int | float) or budget != budget):
            raise KlondikeError(f"A budget is a number or None, not {quoted(repr(budget))}.")
    partial.check()
    search = _WinCount(partial, ways, float("inf") if states is None else max(states, 1), seed)
    # The chance comes first and is never cut short, since every answer has one.
    work = reporting(_fair_chance(partial), lambda: 0.0)
    spent, chance = yield from _timed(work, None)
    left = None if seconds is None else seconds - spent
    counting = search.run(lambda: so_far(search.answer(chance or 0.0)))
    more, _ = yield from _timed(reporting(counting, lambda: search.share), left)
    return search.answer(chance or 0.0)._replace(seconds=spent + more)


class _WinCount:
    """It can be stopped at any pause, and answers from what it has found."""

    def __init__(self, partial: PartialPosition, most: int, states: float, seed: int) -> None:
        self._partial, self._most_states, self._seed = partial, states, seed
        self._tally = Tally(count_ways(partial))
        self._planned = min(most, self._tally.ways)
        self._sure: tuple[Move, ...] | None = None

    @property
    def share(self) -> float:
        done = max(0, self._tally.tried - 1) / self._planned
        return min(1.0, max(done, self._tally.effort / self._most_states))

    def run(self, before_each: Callable[[], object]) -> Generator[object, None, None]:
        def positions() -> Iterator[Position]:
            for position in each_way(self._partial, self._planned, self._seed):
                before_each()
                yield position

        agreeing = min(_AGREEING, self._planned)
        return self._tally.count(
            positions(), self._trial, self._proof, agreeing=agreeing, effort=self._most_states
        )

    def _trial(self, position: Position) -> Trial:
        budget = min(_MOST_STATES, max(STATES, STATES * WAYS // self._planned // 4))
        is_only_way = self._tally.ways == 1
        found = yield from solving(position, states=budget, shorten=is_only_way)
        if is_only_way and found.verdict == Verdict.WIN:
            self._sure = until_unknown(self._partial.layout, found.moves)[0]
        return {Verdict.WIN: True, Verdict.LOSS: False}.get(found.verdict), found.states

    def _proof(self) -> Generator[None, None, bool]:
        tally = self._tally
        if not tally.held:
            return tally.failed == tally.ways or (yield from every_way_loses(self._partial))
        if self._sure is None:
            self._sure = yield from sure_start(self._partial)
        return self._sure is not None

    def answer(self, chance: float) -> Prospects:
        tally = self._tally
        ways, won, lost, tried = tally.ways, tally.held, tally.failed, tally.tried
        if self._sure is not None:
            finding = Finding.SURE
        elif tally.is_proved or lost == ways:
            finding, chance = Finding.LOST, 0.0
        else:
            finding = Finding.EACH if won == ways else Finding.OPEN
        # Nobody wins more often than the cards allow. A sample of losses may have missed a win.
        missed = lost == tried < ways
        chance = min(chance, (tried - lost + missed) / (tried + missed))
        moves = self._sure or ()
        return Prospects(finding, ways, won, lost, tally.undecided, chance, moves, tally.effort)


def _timed(
    work: Generator[float, None, _Result], seconds: float | None
) -> Generator[float, None, tuple[float, _Result | None]]:
    """The time that work took without its pauses, and its result unless the time ran out."""
    spent = 0.0
    with closing(work):
        while True:
            resumed = time.perf_counter()
            try:
                share = next(work)
            except StopIteration as end:
                return spent + time.perf_counter() - resumed, end.value
            spent += time.perf_counter() - resumed
            if seconds is not None and spent >= seconds:
                return spent, None
            yield share


def _fair_chance(partial: PartialPosition) -> Generator[None, None, float]:
    """The coach's chance, knowing the stock as far as its first unknown card.

    The coach takes the waste as seen, so with unknown cards there it is asked about a few ways.
    """
    layout = partial.layout
    known = (*layout.stock, UNKNOWN).index(UNKNOWN)
    chances = []
    for position in partial.fillings(_WASTES if UNKNOWN in layout.waste else 1):
        turned_so_far = position._replace(stock=position.stock[known:])
        chances.append((yield from chance_given(knowledge_of([turned_so_far, position]))))
    return sum(chances) / len(chances)
