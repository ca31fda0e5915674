"""What the foundations allow: which cards are next, and which are safe to send up."""

from functools import lru_cache
from typing import Final, NamedTuple

from klondike.bits.sets import bit_of
from klondike.cards import KING

PILES: Final = [
    [sum(bit_of(rank + 1, suit) for rank in range(height)) for height in range(KING + 1)]
    for suit in range(4)
]
"""By suit and height: the cards on that foundation."""


class Foundations(NamedTuple):
    """What follows from the cards that are home."""

    ready: int
    """The next card of each suit."""
    safe: int
    """The cards low enough that whatever could lie on them could go up instead: both foundations
    of the other colour are within two of them, and the other one of their own within three."""
    tops: int
    spread: int
    """The highest foundation less the lowest."""


@lru_cache(maxsize=1 << 12)
def foundations(home: int) -> Foundations:
    """Look at a set of cards that are home."""
    heights = [(home & pile[KING]).bit_count() for pile in PILES]
    ready = safe = tops = 0
    for suit, height in enumerate(heights):
        other_colour = min(heights[suit ^ 1], heights[suit ^ 2])
        safe |= PILES[suit][min(other_colour + 2, heights[suit ^ 3] + 3, KING)]
        ready |= bit_of(height + 1, suit) if height < KING else 0
        tops |= bit_of(height, suit) if height else 0
    return Foundations(ready, safe, tops, max(heights) - min(heights))
