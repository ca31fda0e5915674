"""Tidying a winning line, so that a person can follow it.

A change swaps a stretch of the line for other transfers that add up to the same, so only that
stretch need be checked. Taps, and with them the pass limit, depend only on the order in which talon
cards are played.
"""

from collections.abc import Generator
from typing import Final

from klondike.bits.sets import BIT, set_of
from klondike.bits.stops import recycles_left
from klondike.cards import Card
from klondike.solver.state import ANCHORS, TALON, Place, Problem, Transfer

_FROM_TALON: Final = Place.TALON
_IMPOSSIBLE: Final = 1 << 20


def shortened(problem: Problem, transfers: list[Transfer]) -> Generator[None, None, list[Transfer]]:
    """A line without detours and with fewer taps. Yields after each small piece of work."""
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
        self._order = _talon_order(transfers)
        self._taps = self._count_taps(self._order)

    def straighten(self) -> Generator[None, None, None]:
        """Wherever a card moves twice, try moving it once, or not at all if it came back."""
        transfers, length = self.transfers, None
        while length != len(transfers):
            length = len(transfers)
            cards = [transfer.card for transfer in transfers]
            state, at = self._problem.start, 0
            while at < len(transfers):
                card = cards[at]
                if card in cards[at + 1 :] and self._merge(state, at, cards.index(card, at + 1)):
                    cards = [transfer.card for transfer in transfers]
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
        worried = Place.FOUNDATION in (first.source, second.source)
        most_taps = _IMPOSSIBLE - 1 if worried else self._taps + 1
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
        for later, (card, source, _, _, needs, room) in enumerate(transfers[at:], at):
            if state & needs == needs and state & room:
                if source is Place.LOOSE and state >> ANCHORS & BIT[card]:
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
        for _, _, _, change, needs, room in trial:
            if state & needs != needs or not state & room:
                return False
            state += change
        transfers = self.transfers
        order = _talon_order([*transfers[:start], *trial, *transfers[end:]])
        taps = self._taps if order == self._order else self._count_taps(order)
        if taps > most_taps:
            return False
        transfers[start:end] = trial
        self._order, self._taps = order, taps
        return True

    def _count_taps(self, order: list[Card]) -> int:
        """The taps that it takes to play the talon's cards in this order, or `_IMPOSSIBLE`."""
        position = self._problem.position
        draw, turned, recycles = position.rules.draw, len(position.waste), recycles_left(position)
        talon, size, taps = self._talon, len(order), 0
        recycles = size if recycles is None else recycles
        for card in order:
            place = (talon & self._up_to[card]).bit_count()
            if place < size and (place < turned or (place - turned) % draw):
                if place % draw or not recycles:
                    return _IMPOSSIBLE
                taps += 1 - (turned - size) // draw
                turned, recycles = 0, recycles - 1
            taps -= (turned - place) // draw
            turned, size = place - 1, size - 1
            talon ^= BIT[card] << TALON
        return taps


def _talon_order(transfers: list[Transfer]) -> list[Card]:
    return [transfer.card for transfer in transfers if transfer.source is _FROM_TALON]
