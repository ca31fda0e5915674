"""Sets of cards as integers.

The two cards of one rank and colour are *twins*, and together a *pair*. Cards that can lie on each
other form two *ladders*: black Aces, red 2s, black 3s and so on, and red Aces, black 2s, red 3s.
A set gives each pair two adjacent bits and each ladder 28, Aces lowest:

    bit       0 1    2 3    4 5   ...  24 25   26 27
    ladder 0  A♣ A♠  2♦ 2♥  3♣ 3♠ ...  K♣ K♠   roof
    ladder 1  A♦ A♥  2♣ 2♠  3♦ 3♥ ...  K♦ K♥   roof     (28 bits higher)

So the pair that a card may lie on is always two bits above its own, and one shift answers a
question for all 52 cards. The *roofs* stand for a rank above the Kings.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from klondike.cards import KING, PACK, Card

LADDER: Final = 28
WIDTH: Final = 2 * LADDER
EVERYTHING: Final = (1 << WIDTH) - 1
PAIRS: Final = EVERYTHING // 3
"""The lower bit of each pair. A set of such bits times 3 is the set of those whole pairs."""


def bit_of(rank: int, suit: int) -> int:
    """The bit of a card, or for rank 14 the suit's bit in a roof."""
    ladder = (suit in (1, 2)) ^ (rank - 1) % 2
    return 1 << ladder * LADDER + 2 * (rank - 1) + suit // 2


BIT: Final = {card: bit_of(card.rank, card.suit) for card in PACK}
CARD: Final = {bit: card for card, bit in BIT.items()}
CARDS: Final = sum(CARD)
ROOFS: Final = EVERYTHING ^ CARDS
CARD_PAIRS: Final = PAIRS & CARDS
KINGS: Final = sum(bit_of(KING, suit) for suit in range(4))
HIGHER: Final = {
    card: sum(bit_of(rank, card.suit) for rank in range(card.rank + 1, KING + 1)) for card in PACK
}
"""The higher cards of each card's suit."""
LOWER: Final = {card: sum(bit_of(rank, card.suit) for rank in range(1, card.rank)) for card in PACK}
"""The lower cards of each card's suit."""
NEXT: Final = {bit: bit_of(card.rank + 1, card.suit) for card, bit in BIT.items()}
"""For each card's bit, that of the card after it on its foundation."""


def set_of(cards: Iterable[Card]) -> int:
    """Cards as a set."""
    return sum(BIT[card] for card in cards)


def pair_of(card: Card) -> int:
    """The lower bit of a card's pair."""
    return bit_of(card.rank, card.red)


def members(cards: int) -> Iterator[int]:
    """Each bit of a set, lowest first."""
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest


def climb(asking: int, passing: int) -> int:
    """The pairs that are asked for room, when some pairs ask and others pass a request upwards.

    That is how a carry moves through a sum, so one addition climbs both ladders. All three sets
    hold only the lower bit of a pair.
    """
    carrying = (asking | passing) * 3
    return ((carrying + asking) ^ carrying ^ asking) & PAIRS
