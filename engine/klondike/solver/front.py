"""The first cards of the talon, as the easier game follows them.

A *cursor* says which of them taps can show. It is a set of stops; or, on the last pass, `~` of how
many of the first cards have been turned; or 0 if any card can be had at any time.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import or_
from typing import Final

from klondike.bits.sets import BIT, members
from klondike.bits.stops import ROW, every_row, reachable
from klondike.cards import Card

# What is given up by playing a card, apart from the room that it may take.
NOTHING, EARLIER_CARDS, GROUPING = range(3)
# How many stocks' exits are remembered. The search's cap on memory does not count them.
_MOST_STOCKS: Final = 2048

Exit = tuple[int, int, int, int]
"""How late to try it, a card that can leave its place, the cursor after that, and what it costs."""


class Front:
    """`recycles` is `None` for no limit."""

    def __init__(self, cards: Sequence[Card], draw: int, recycles: int | None) -> None:
        self._bits = [BIT[card] for card in cards]
        self._first = list(accumulate(self._bits, or_, initial=0))
        self.cards = self._first[-1]
        self._draw, self._recycles = draw, recycles
        self._rows = every_row(recycles or 0)
        self._shown: dict[int, list[Exit]] = {}

    def cursor(self, turned: int) -> int:
        """The cursor before any card has been played."""
        if self._recycles is None and (self._draw == 1 or not self.cards):
            return 0
        if self._recycles == 0:
            return ~turned
        return reachable(len(self._bits), turned, self._draw, self._recycles)

    def grouping(self, cursor: int) -> int:
        """The cards whose absence changes what later taps show."""
        if cursor < 0:
            return self.cards ^ self._first[~cursor]
        return self.cards if cursor else 0

    def exits(self, talon: int, cursor: int, wanted: int) -> list[Exit]:
        """A way out for each of the `wanted` cards that taps can show."""
        if not cursor:
            return [(0, bit, 0, NOTHING) for bit in members(talon & wanted)]
        if cursor < 0:
            return self._last_pass(talon, ~cursor, wanted)
        found = []
        place, size = 0, talon.bit_count()
        for turned, bit in enumerate(self._bits, 1):
            if bit & talon:
                place += 1
                if bit & wanted and (showing := cursor >> place & self._rows):
                    if self._recycles is None:
                        late, after = -place, reachable(size - 1, place - 1, self._draw, None)
                    else:
                        left = showing.bit_length() // ROW
                        late = place + 30 * (self._recycles - left)
                        after = (
                            reachable(size - 1, place - 1, self._draw, left) if left else ~turned
                        )
                    found.append((late, bit, after, GROUPING))
        return found

    def _last_pass(self, talon: int, turned: int, wanted: int) -> list[Exit]:
        """The waste's top card, then those that each tap shows."""
        found = []
        if waste := talon & self._first[turned]:
            top = turned - 1
            while not waste & self._bits[top]:
                top -= 1
            if wanted & self._bits[top]:
                found.append((0, self._bits[top], ~turned, NOTHING))
        shown = self._shown.get(talon ^ waste)
        if shown is None:
            if len(self._shown) == _MOST_STOCKS:
                self._shown.clear()
            stock = [(at, bit) for at, bit in enumerate(self._bits, 1) if bit & (talon ^ waste)]
            shown = self._shown[talon ^ waste] = [
                (at, bit, ~at, EARLIER_CARDS)
                for place, (at, bit) in enumerate(stock, 1)
                if place % self._draw == 0 or place == len(stock)
            ]
        return found + [way for way in shown if way[1] & wanted]
