"""Tidying a winning line, so that a person can follow it.

A change swaps a stretch of the line for other transfers that add up to the same, so only that
stretch need be checked. Taps, and with them the pass limit, depend only on the order in which talon
cards are played.
"""

from collections.abc import Generator
from contextlib import suppress
from typing import Final

from klondike.bits.sets import BIT, set_of
from klondike.bits.stops import recycles_left
from klondike.cards import Card
from klondike.solver.beam import Beam
from klondike.solver.search import search
from klondike.solver.state import ANCHORS, TALON, Area, OutOfMemory, Problem, Transfer
from klondike.solver.tapping import NEVER, Tapping, taps_to

_FROM_TALON: Final = Area.TALON
# The effort that goes into a second win in Draw 1: the search's states, or else the beam's width.
_MOST_KEPT: Final = 1000
_WIDTH: Final = 6

_Work = Generator[None, None, list[Transfer]]


def shortened(problem: Problem, transfers: list[Transfer]) -> _Work:
    """A win without detours and with fewer taps. Yields after each small piece of work."""
    position = problem.position
    if position.rules.draw > 1 or recycles_left(position) is not None:
        return (yield from _tidied(problem, transfers))
    # This win was found as if taps were free, so look briefly for one that counts them.
    found = None
    with suppress(OutOfMemory):
        found = yield from search(problem, Tapping(problem), _MOST_KEPT)
    if not found:
        transfers = yield from _tidied(problem, transfers)
        found, _ = yield from Beam(problem, transfers, NEVER).run(_WIDTH)
    return (yield from straightened(problem, found or transfers))


def straightened(problem: Problem, transfers: list[Transfer]) -> _Work:
    """The same win, with no card moved more often than it need be."""
    line = _Line(problem, transfers)
    yield from line.straighten()
    return line.transfers


def _tidied(problem: Problem, transfers: list[Transfer]) -> _Work:
    line = _Line(problem, transfers)
    yield from line.straighten()
    yield from line.hurry()
    yield from line.straighten()
    return line.transfers


class _Line:
    """A winning line that accepts only those changes after which it still wins."""

    def __init__(self, problem: Problem, transfers: list[Transfer]) -> None:
        self._problem = problem
        self._talon = set_of(problem.talon) << TALON
        self._up_to: dict[Card, int] = {}
        cards = 0
        for card in problem.talon:
            self._up_to[card] = cards = cards | BIT[card] << TALON
        self.transfers = list(transfers)
        self._taps = self._count_taps(transfers)

    def straighten(self) -> Generator[None, None, None]:
        """Wherever a card moves twice, try moving it once, or not at all if it came back."""
        transfers, length = self.transfers, None
        while length != len(transfers):
            length = len(transfers)
            cards = [BIT[transfer.card] for transfer in transfers]  # Quicker to compare.
            state, at = self._problem.start, 0
            while at < len(transfers):
                card = cards[at]
                if card in cards[at + 1 :] and self._merge(state, at, cards.index(card, at + 1)):
                    cards = [BIT[transfer.card] for transfer in transfers]
                    yield
                else:
                    state += transfers[at].change
                    at += 1
            yield

    def _merge(self, state: int, at: int, again: int) -> bool:
        first, second = self.transfers[at], self.transfers[again]
        between = self.transfers[at + 1 : again]
        trials = [between]
        if change := first.change + second.change:
            direct = self._problem.transfer_that_adds(change)
            trials = [[direct, *between], [*between, direct]]
        # Worrying back goes at any price. Otherwise a saved move is worth one tap at most.
        worried = Area.FOUNDATION in (first.source, second.source)
        most_taps = NEVER - 1 if worried else self._taps + 1
        return any(self._swap(state, at, trial, again + 1, most_taps) for trial in trials)

    def hurry(self) -> Generator[None, None, None]:
        """Before tapping, make any later transfer that is possible sooner and adds no taps."""
        transfers, state = self.transfers, self._problem.start
        turned = len(self._problem.position.waste)
        for at in range(len(transfers)):
            if transfers[at].source is _FROM_TALON:
                self._bring_forward(state, at, turned)
                yield
            if transfers[at].source is _FROM_TALON:
                turned = (state & self._up_to[transfers[at].card]).bit_count() - 1
            state += transfers[at].change

    def _bring_forward(self, state: int, at: int, turned: int) -> None:
        transfers = self.transfers
        possible = []
        for later, transfer in enumerate(transfers[at:], at):
            if state & transfer.needs == transfer.needs and state & transfer.room:
                card, source = transfer.card, transfer.source
                if source is Area.LOOSE and state >> ANCHORS & BIT[card]:
                    continue  # It is face up, but not yet loose.
                place = (state & self._up_to[card]).bit_count() if source is _FROM_TALON else turned
                possible.append((place < turned, place, later))
        for _, _, later in sorted(possible):
            trial = [transfers[later], *transfers[at:later]]
            if later == at or self._swap(state, at, trial, later + 1, self._taps):
                return

    def _swap(
        self, state: int, start: int, trial: list[Transfer], end: int, most_taps: int
    ) -> bool:
        """Put `trial` in place of the transfers from `start` to `end`, if the line allows it."""
        for transfer in trial:
            if state & transfer.needs != transfer.needs or not state & transfer.room:
                return False
            state += transfer.change
        transfers = self.transfers
        taps = self._taps
        if _talon_order(trial) != _talon_order(transfers[start:end]):
            taps = self._count_taps([*transfers[:start], *trial, *transfers[end:]])
        if taps > most_taps:
            return False
        transfers[start:end], self._taps = trial, taps
        return True

    def _count_taps(self, transfers: list[Transfer]) -> int:
        """The taps that a whole line takes, or `NEVER`."""
        position, order = self._problem.position, _talon_order(transfers)
        draw, turned, recycles = position.rules.draw, len(position.waste), recycles_left(position)
        talon, size, taps = self._talon, len(order), 0
        recycles = size if recycles is None else recycles
        for card in order:
            place = (talon & self._up_to[card]).bit_count()
            more, recycled = taps_to(place, size, turned, draw)
            if recycled > recycles:
                return NEVER
            taps, recycles, turned, size = taps + more, recycles - recycled, place - 1, size - 1
            talon ^= BIT[card] << TALON
        return taps


def _talon_order(transfers: list[Transfer]) -> list[Card]:
    return [transfer.card for transfer in transfers if transfer.source is _FROM_TALON]
