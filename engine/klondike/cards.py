"""The 52 cards."""

from __future__ import annotations

import re
from typing import Final, NoReturn

from klondike.errors import NotationError, quoted
from klondike.messages import say, say_in

RANKS: Final = "A23456789TJQK"
SUITS: Final = "CDHS"
SUIT_SYMBOLS: Final = "♣♦♥♠"
SUIT_NAMES: Final = (
    say_in("suit", "clubs"),
    say_in("suit", "diamonds"),
    say_in("suit", "hearts"),
    say_in("suit", "spades"),
)
_NUMBERS: Final = [say_in("rank", "{number}", number=number) for number in range(2, 11)]
RANK_NAMES: Final = (
    "",
    say_in("rank", "Ace"),
    *_NUMBERS,
    say_in("rank", "Jack"),
    say_in("rank", "Queen"),
    say_in("rank", "King"),
)
RANK_INDEXES: Final = (
    "",
    say_in("index of an Ace", "A"),
    *_NUMBERS,
    say_in("index of a Jack", "J"),
    say_in("index of a Queen", "Q"),
    say_in("index of a King", "K"),
)
ACE: Final = 1
KING: Final = 13

_PLAIN: Final = str.maketrans("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "H", "\ufe0e\ufe0f")
# French and German pages draw these. Anywhere but before a suit's symbol, D is diamonds.
_COURT_LETTERS: Final = {"R": "K", "D": "Q", "V": "J", "B": "J"}
_COURT_LETTER: Final = re.compile(r"[RDVB](?=\s*[♣♦♥♠♧♢♡♤❤])")


def plain(text: str) -> str:
    """Cards as people type them (`10♠`, `ts`, `V♠`), in the notation's own letters (`TS`)."""
    english = _COURT_LETTER.sub(lambda letter: _COURT_LETTERS[letter[0]], text.upper())
    return english.translate(_PLAIN).replace("10", "T")


class Card:
    """A playing card. There is one object for each, so cards compare and hash by identity.

    `str(card)` is the notation (`TS`), `label` is for pages (`10♠`) and `name` for speech.
    """

    __slots__ = ("code", "index", "label", "name", "rank", "red", "suit")

    rank: int
    """1 (Ace) to 13 (King)."""
    suit: int
    """0 to 3: clubs, diamonds, hearts, spades."""
    red: bool
    index: int
    """0 to 51: the card's place in `PACK`."""
    code: str
    label: str
    name: str

    def __new__(cls, rank: int, suit: int) -> Card:
        if not (ACE <= rank <= KING and 0 <= suit < 4):
            raise NotationError(
                say("There is no card of rank {rank} and suit {suit}.", rank=rank, suit=suit)
            )
        return PACK[4 * (rank - 1) + suit]

    @staticmethod
    def parse(text: str) -> Card:
        """Read `9H`, `10♠`, `ts`, `Q ♥`, `h7` and the like."""
        card = _BY_CODE.get(text) or _BY_CODE.get("".join(plain(text).split()))
        if card is None:
            raise NotationError(
                say(
                    "{text} is not a card: write a rank (A, 2 to 10, J, Q, K) "
                    "and then a suit (C, D, H, S).",
                    text=quoted(text),
                )
            )
        return card

    @property
    def colour(self) -> str:
        """`red` or `black`."""
        return "red" if self.red else "black"

    def fits_on(self, host: Card) -> bool:
        """Whether this card may lie on `host` in a column."""
        return self.rank + 1 == host.rank and self.red != host.red

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Cards cannot be changed.")

    def __reduce__(self) -> str | tuple[type[Card], tuple[int, int]]:
        return "UNKNOWN" if self is UNKNOWN else (Card, (self.rank, self.suit))

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return "UNKNOWN" if self is UNKNOWN else f"Card.parse({self.code!r})"


def _make_card(index: int) -> Card:
    rank, suit = index // 4 + 1, index % 4
    fields = {
        "rank": rank,
        "suit": suit,
        "red": SUITS[suit] in "DH",
        "index": index,
        "code": RANKS[rank - 1] + SUITS[suit],
        "label": say_in("card", "{rank}{suit}", rank=RANK_INDEXES[rank], suit=SUIT_SYMBOLS[suit]),
        "name": say_in("card", "{rank} of {suit}", rank=RANK_NAMES[rank], suit=SUIT_NAMES[suit]),
    }
    return _card_of(fields)


def _card_of(fields: dict[str, object]) -> Card:
    card = object.__new__(Card)
    for field, value in fields.items():
        object.__setattr__(card, field, value)
    return card


PACK: Final = tuple(_make_card(index) for index in range(52))
"""Every card, in the order AC AD AH AS 2C ... KS."""

UNKNOWN: Final = _card_of(
    # This rank fits on nothing, and nothing fits on it.
    {"rank": -1, "suit": 0, "red": False, "index": len(PACK), "code": "??", "label": "??"}
    | {"name": say_in("card", "unknown card")}
)
"""What stands in a `PartialPosition` for a card that is not known. It is no card of the pack."""

# No letter is both a rank and a suit, so either may come first.
_BY_CODE: Final = {code: card for card in PACK for code in (card.code, card.code[::-1])}
