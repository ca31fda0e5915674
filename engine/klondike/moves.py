"""A move, and its text."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from klondike.cards import Card, plain
from klondike.errors import NotationError, quoted
from klondike.messages import say
from klondike.position import FOUNDATIONS, PILES

UP: Final = "F"
"""The destination that means "its own foundation"."""

_DESTINATIONS: Final = {pile.upper(): pile for pile in (UP, *PILES)}


class Move(NamedTuple):
    """A card, with whatever lies on it, and where it goes. `DRAW`, a tap on the stock, has none.

    `to` is a column (`"1"` to `"7"`) or `"F"`. Any other pile can be named, only to be refused.
    """

    card: Card | None
    to: str

    @staticmethod
    def parse(text: str) -> Move:
        """Read `9H-5`, `AS-F` or `draw`."""
        if text.strip().lower() == "draw":
            return DRAW
        # Word processors turn a hyphen into a dash.
        code, _, pile = re.sub("[‐‑–—−]", "-", text).partition("-")
        to = _DESTINATIONS.get(plain(pile.strip()))
        if to is None:
            raise NotationError(
                say("{text} is not a move: write it like 9H-5, AS-F or draw.", text=quoted(text))
            )
        card = Card.parse(code)
        return Move(card, UP if to == FOUNDATIONS[card.suit] else to)

    @property
    def pile(self) -> str:
        """The destination, as one of `PILES`."""
        return FOUNDATIONS[self.card.suit] if self.card and self.to == UP else self.to

    def __str__(self) -> str:
        return f"{self.card.code}-{self.to}" if self.card else "draw"


DRAW: Final = Move(None, "waste")


def split_moves(text: str) -> list[str]:
    """The moves of a line, which commas, semicolons or white space may separate."""
    return re.findall(r"[^\s,;]+", text)
