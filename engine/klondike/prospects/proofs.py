"""Whether a claim holds however the unknown cards lie: a tally of the ways, and the proofs.

Both proofs leave a card unknown until a move turns it, and then try every card that it might
be. Each gives up when its effort runs out, and yields between short pieces of work.
"""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Final

from klondike.cards import UNKNOWN
from klondike.moves import DRAW
from klondike.partial import PartialPosition
from klondike.position import Position
from klondike.prospects.steps import Moves, layout_key, shows_unknown, steps
from klondike.prospects.ways import count_ways, order_is_free
from klondike.rules import apply
from klondike.slices import quietly
from klondike.solver import Verdict, solving

EFFORT: Final = 20_000
"""The steps that a proof may try."""

# What a call of the solver costs in steps, besides one for each state that it searches.
_SOLVER_CALL: Final = 25
# Past this, no proof of a win has room in its effort.
_MOST_WAYS: Final = 10**6


Trial = Generator[object, None, tuple[bool | None, int]]
"""Work that tells whether a claim holds in one way, if it can, and the effort that it spent."""


@dataclass
class Tally:
    """Of the ways tried, in how many a claim held, failed, or could not be decided."""

    ways: int
    held: int = 0
    failed: int = 0
    undecided: int = 0
    effort: int = 0
    is_proved: bool = False
    """Whether a proof has made the other ways needless."""

    @property
    def tried(self) -> int:
        """If this is fewer than `ways`, they are a random sample."""
        return self.held + self.failed + self.undecided

    def count(
        self,
        positions: Iterable[Position],
        trial: Callable[[Position], Trial],
        proof: Callable[[], Generator[None, None, bool]],
        *,
        agreeing: int,
        effort: float,
    ) -> Generator[object, None, None]:
        """Try ways until the effort is spent, and look for a proof if the first `agreeing` agree.

        It can be stopped at any pause, which leaves the way in hand undecided.
        """
        for position in positions:
            self.undecided += 1
            holds, spent = yield from trial(position)
            self.undecided -= holds is not None
            self.held += holds is True
            self.failed += holds is False
            self.effort += spent
            if self.tried == agreeing and not (self.held and self.failed):
                self.is_proved = yield from proof()
            if self.is_proved or self.effort >= effort:
                return
            yield None


def every_way_loses(partial: PartialPosition, effort: int = EFFORT) -> Generator[None, None, bool]:
    """Whether it is proved that no line wins, whatever each card turns out to be."""
    return never_reaches(
        partial,
        lambda layout: layout.is_won,
        lambda layout: (after for _, after in steps(layout)),
        layout_key,
        effort,
    )


def never_reaches(
    partial: PartialPosition,
    is_goal: Callable[[Position], bool],
    following: Callable[[Position], Iterable[Position]],
    key_of: Callable[[Position], Hashable],
    effort: int,
) -> Generator[None, None, bool]:
    """Whether it is proved that no steps lead to a goal, whatever each card turns out to be."""
    pending = each_named(partial.layout) if partial.turned else [partial.layout]
    seen = set(map(key_of, pending))
    while pending:
        layout = pending.pop()
        if is_goal(layout) or effort < 0:
            return False
        for after in following(layout):
            for named in each_named(after) if shows_unknown(after) else [after]:
                effort -= 1
                if (key := key_of(named)) not in seen:
                    seen.add(key)
                    pending.append(named)
        yield
    return True


def sure_start(
    partial: PartialPosition, effort: int = EFFORT
) -> Generator[None, None, Moves | None]:
    """If a player who sees each card only as it turns can always win, the moves to begin with.

    They end with the first that turns an unknown card. With no proof, the answer is `None`.
    """
    if count_ways(partial) > _MOST_WAYS:
        return None
    search = _SureSearch(effort)
    if partial.turned:
        return () if (yield from search.wins_each(each_named(partial.layout))) else None
    return (yield from search.start(partial.layout, shorten=True))


def until_unknown(layout: Position, line: Moves) -> tuple[Moves, Position]:
    """A line as far as its first move that turns an unknown card, and where that leads."""
    for at, move in enumerate(line, 1):
        layout = apply(layout, move)
        if shows_unknown(layout):
            return line[:at], layout
    return line, layout


class _SureSearch:
    """It calls itself once for each unknown card, so `_MOST_WAYS` keeps it shallow."""

    def __init__(self, effort: int) -> None:
        self._effort = effort
        self._sure: dict[Hashable, bool] = {}

    def start(
        self, layout: Position, *, shorten: bool = False
    ) -> Generator[None, None, Moves | None]:
        partial = PartialPosition(layout)
        if order_is_free(partial):
            # Looking through the stock costs nothing, so it comes first.
            taps = (DRAW,) * (len(layout.waste + layout.stock) * 2 + 1)
            is_sure = yield from self.wins_each(_each_talon(partial))
            return until_unknown(layout, taps)[0] if is_sure else None
        work = solving(partial.filling(), states=self._effort, shorten=shorten)
        solution = yield from quietly(work)
        self._effort -= _SOLVER_CALL + solution.states
        if solution.verdict != Verdict.WIN:
            return None
        # The line that wins one way is the likeliest start.
        line, after = until_unknown(layout, solution.moves)
        if partial.ways == 1 or (yield from self.wins_each(each_named(after))):
            return line
        seen = {layout_key(layout)}
        pending: deque[tuple[Moves, Position]] = deque([((), layout)])
        while pending and self._effort > 0:
            line, layout = pending.popleft()
            for moves, after in steps(layout):
                self._effort -= 1
                if (key := layout_key(after)) in seen:
                    continue
                seen.add(key)
                if not shows_unknown(after):
                    pending.append((line + moves, after))
                elif (yield from self.wins_each(each_named(after))):
                    return line + moves
            yield
        return None

    def wins_each(self, layouts: Iterable[Position]) -> Generator[None, None, bool]:
        for layout in layouts:
            if (key := layout_key(layout)) not in self._sure:
                if self._effort <= 0:
                    return False
                self._sure[key] = (yield from self.start(layout)) is not None
                yield
            if not self._sure[key]:
                return False
        return True


def each_named(layout: Position) -> list[Position]:
    """The position with each card that the one just turned might be."""
    partial = PartialPosition(layout)
    place = partial.turned[0]
    return [partial.named(place, card).layout for card in partial.missing]


def _each_talon(partial: PartialPosition) -> Iterator[Position]:
    """The position with each set of cards that its talon's unknown ones might be."""
    layout = partial.layout
    talon = layout.waste + layout.stock
    known = tuple(card for card in talon if card is not UNKNOWN)
    for cards in combinations(partial.missing, len(talon) - len(known)):
        yield layout._replace(waste=(), stock=known + cards)
