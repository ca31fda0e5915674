"""The two formats of ShootMe's solvers: Klondike-Solver's digits and MinimalKlondike's text."""

from collections.abc import Sequence
from typing import Final

from klondike.cards import UNKNOWN, Card
from klondike.errors import NotationError, quoted
from klondike.messages import say
from klondike.notation.deck import split_words
from klondike.position import check_pack

_TABLEAU: Final = 28
_NO_UNKNOWN: Final = say("ShootMe digits have no way to write an unknown card: use a deck.")

# For each card in the digits, its place in our deck. The digits give the tableau row by row.
_PLACES: Final = (
    *(column * (column + 1) // 2 + row for row in range(7) for column in range(row, 7)),
    *range(_TABLEAU, 52),
)


def parse_digits(text: str) -> tuple[Card, ...]:
    """Read three digits for each card: its rank (01 to 13) and its suit (1 to 4)."""
    if UNKNOWN.code in text:
        raise NotationError(_NO_UNKNOWN)
    # A spreadsheet drops the zero from the front of a cell.
    digits = "".join(word.zfill(3) for word in split_words(text))
    if len(digits) % 3:
        raise NotationError(say("A ShootMe deal has 156 digits, not {number}.", number=len(digits)))
    cards = [_parse_card(digits[at : at + 3]) for at in range(0, len(digits), 3)]
    check_pack(cards)
    return tuple(card for _, card in sorted(zip(_PLACES, cards, strict=True)))


def _parse_card(digits: str) -> Card:
    if digits.isdecimal() and 1 <= int(digits[:2]) <= 13 and 1 <= int(digits[2]) <= 4:
        return Card(int(digits[:2]), int(digits[2]) - 1)
    raise NotationError(
        say(
            "{text} is not a card: ShootMe digits give a rank (01 to 13) and then a suit (1 to 4).",
            text=quoted(digits),
        )
    )


def format_digits(deck: Sequence[Card]) -> str:
    """Write a deal as 156 digits."""
    if UNKNOWN in deck:
        raise NotationError(_NO_UNKNOWN)
    return "".join(f"{deck[place].rank:02}{deck[place].suit + 1}" for place in _PLACES)


def reverse_stock(deck: Sequence[Card]) -> tuple[Card, ...]:
    """Our deck order from MinimalKlondike's, or back: its last card is turned first."""
    return (*deck[:_TABLEAU], *reversed(deck[_TABLEAU:]))
