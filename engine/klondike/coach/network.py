"""A small neural network, in whole numbers so that every Python gives the same answer.

Each member of each feature has a *row* of weights, one for each hidden unit. The rows are added up,
sums below zero become zero, and the stage's output weights turn what is left into one value.

A row is kept as one long integer with 32 bits for each unit, so one addition serves all the units.
"""

import pkgutil
import struct
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain, pairwise
from operator import getitem
from typing import Final

from klondike.bits.sets import CARD
from klondike.cards import KING
from klondike.coach.features import Features

BY_RANK, BY_DEPTH, BY_PLACE, COUNTS = 26, 13, 15, 15
"""How many features there are of each kind."""
DEPTHS: Final = 6
PLACES: Final = 24
"""Depths, and places or counts, beyond these have no row of their own."""
FIRST_ROWS: Final = list(
    accumulate([KING] * BY_RANK + [DEPTHS] * BY_DEPTH + [PLACES] * (BY_PLACE + COUNTS), initial=0)
)
"""Where each feature's rows begin. The last is the bias, a row that is always added."""
STAGES: Final = 4
"""By the recycles that are left, up to two; and the last for a stock that is not all seen."""
UNIT: Final = 100_000
"""A value is the log odds of winning, times this."""

_LANE: Final = 32
_HALF: Final = 1 << _LANE - 1
_MOST_SUMS: Final = 500


def layout(units: int) -> struct.Struct:
    """A file of weights: the rows, then the bias, then each stage's output weights and its bias."""
    return struct.Struct(f"<{FIRST_ROWS[-1] * units}b{units + STAGES * (units + 1)}i")


class _Sums(dict[int, int]):
    """For each set, the sum of its members' rows. A new set is worked out from the last new one."""

    def __init__(self, rows: dict[int, int]) -> None:
        self._rows, self._last = rows, (0, 0)

    def __missing__(self, members: int) -> int:
        last, total = self._last
        changed, row = members ^ last, self._rows.get
        while changed:
            bit = changed & -changed
            changed ^= bit
            total = total + row(bit, 0) if bit & members else total - row(bit, 0)
        if len(self) >= _MOST_SUMS:
            self.clear()
        self[members], self._last = total, (members, total)
        return total


Lookups = list[_Sums | list[int]]
"""For each feature, what it adds to the hidden units."""


class Network:
    """The weights for one kind of game."""

    def __init__(self, data: bytes) -> None:
        units = (len(data) - layout(0).size) // (layout(1).size - layout(0).size)
        numbers: tuple[int, ...] = layout(units).unpack(data)
        end = (FIRST_ROWS[-1] + 1) * units
        *rows, bias = (_packed(numbers[at : at + units]) for at in range(0, end, units))
        kept = (rows[first:last] for first, last in pairwise(FIRST_ROWS))
        self._by_rank = [
            _Sums({bit: own[card.rank - 1] for bit, card in CARD.items()})
            for _, own in zip(range(BY_RANK), kept, strict=False)
        ]
        self._by_depth = [next(kept) for _ in range(BY_DEPTH)]
        self._by_place = [
            _Sums({1 << place: row for place, row in enumerate(next(kept))})
            for _ in range(BY_PLACE)
        ]
        # A count of n has the first n rows.
        self._counts = [list(accumulate(own + [0] * len(CARD), initial=0)) for own in kept]
        self._signs = _packed([_HALF] * units)
        self._bias = bias + self._signs
        self._outputs = [
            (_packed(reversed(numbers[at : at + units])), numbers[at + units] - _HALF)
            for at in range(end, len(numbers), units + 1)
        ]
        self._middle = _LANE * (units - 1)

    def lookups(self, depths: dict[int, int]) -> Lookups:
        """What `value` needs, given how many cards lie under each anchor."""
        deep = [(anchor, min(depth, DEPTHS) - 1) for anchor, depth in depths.items() if depth]
        by_depth = [_Sums({anchor: own[at] for anchor, at in deep}) for own in self._by_depth]
        return [*self._by_rank, *by_depth, *self._by_place, *self._counts]

    def value(self, lookups: Lookups, features: Features, stage: int) -> int:
        """The log odds of winning, in units of `UNIT`."""
        sums: int = sum(filter(None, map(getitem, lookups, chain(*features))), self._bias)
        # Each sum began at half its range, so its top bit says that it is not below zero.
        positive = sums & self._signs
        active = sums & positive - (positive >> _LANE - 1)
        # With the weights in reverse order, the middle of one long product is the weighted sum.
        weights, bias = self._outputs[stage]
        total: int = active * weights + self._signs >> self._middle & 2 * _HALF - 1
        return total + bias


@cache
def network(name: str) -> Network:
    """One of the networks in `weights/`, which `dev.py make hint_weights` writes."""
    return Network(pkgutil.get_data("klondike.coach", f"weights/{name}.bin") or b"")


def _packed(numbers: Iterable[int]) -> int:
    return sum([number << _LANE * at for at, number in enumerate(numbers)])
