"""Suits and ranks as paths: a font would differ on each device, or turn suits into emoji."""

from collections.abc import Mapping
from typing import Final

from klondike.cards import RANK_INDEXES
from klondike.messages import Catalogue
from klondike_playground.art.pen import INK, RED, line, rounded

SUIT_PATHS: Final = (
    # The club's lobes stand well apart, so that it is never taken for a small spade.
    "M-13-7A23 23 0 1 1 13-7A23 23 0 1 1 4 19Q5 40 18 50H-18Q-5 40-4 19A23 23 0 1 1-13-7Z",
    "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
    "M0 49C-14 27-48 7-48-21C-48-50-10-57 0-25C10-57 48-50 48-21C48 7 14 27 0 49Z",
    "M0-51C12-29 45-13 45 12C45 36 15 41 4 22Q5 41 18 50H-18Q-5 41-4 22"
    "C-15 41-45 36-45 12C-45-13-12-29 0-51Z",
)
"""Clubs, diamonds, hearts and spades, each about 100 units tall and centred on the origin."""

SUIT_COLOURS: Final = (INK, RED, RED, INK)

# The centre lines of a broad round pen, from the Ace up.
_RANK_PATHS: Final = (
    "M8 27L17.5 7L27 27M11 22H24",
    "M9.5 12C10 5 25 5 25 12.5C25 18 14 21 9.5 27H25.5",
    "M10 7H24L16.5 14.5C28 14 28 27.3 17 27.3Q11.5 27.3 9 24",
    "M22.5 27V7H20L8 22H27.5",
    "M24 7H11.5L10.5 16C17 12 25.5 15 25.5 20.5C25.5 28 13 29.5 9.5 24.5",
    "M23 7.5C15 5 9 10 9 19C9 30 26 29.5 26 20.5C26 13 12 12.5 9.2 20",
    "M9 7H25.5Q17 16 14.5 27",
    "M17.5 16C8 16 8 6.7 17.5 6.7S27 16 17.5 16C6 16 6 27.3 17.5 27.3S29 16 17.5 16Z",
    "M12 26.5C20 29 26 24 26 15C26 4 9 4.5 9 13.5C9 21 23 21.5 25.8 14",
    "M7 10.5L12 7V27M29 6.8C18.5 6.8 18.5 27.2 29 27.2S39.5 6.8 29 6.8Z",
    "M15 7H23.5V20C23.5 29.5 10 29.5 9.5 21.5",
    "M18.5 6.8C5 6.8 5 27 18.5 27S32 6.8 18.5 6.8ZM20.5 20.5L29 28",
    "M10 7V27M25 7L10.5 19.5M16 15L26 27",
)
LETTER_PATHS: Final = {
    **dict(zip("AJQK", (_RANK_PATHS[0], *_RANK_PATHS[-3:]), strict=True)),
    "B": "M10 7V27H18C29 27 29 16.5 18 16.5H10H17C27 16.5 27 7 17 7Z",
    "D": "M10 7V27H15.5C31 27 31 7 15.5 7Z",
    "H": "M10 7V27M26 7V27M10 17H26",
    "R": "M10 27V7H17.5C28 7 28 18.5 17.5 18.5H10M18 18.5L26 27",
    "V": "M8 7L17.5 27L27 7",
    "W": "M6.5 7L12 27L18.5 11L25 27L30.5 7",
}
"""The letters that a language may put on its cards."""

Letters = Mapping[int, str]
"""A language's letters by rank, where they are not the English ones."""
ENGLISH_LETTERS: Final[Letters] = {}


def own_letters(catalogue: Catalogue) -> Letters:
    """Those of a language's indexes that differ from the English, and can be drawn."""
    return {
        rank: letter
        for rank, index in enumerate(RANK_INDEXES)
        if (letter := catalogue.translate(index)) != index and letter in LETTER_PATHS
    }


def pip(suit: int, x: float, y: float, size: float, colour: str | None = None) -> str:
    """A suit `size` units tall, centred on a point."""
    return (
        f"<path d='{SUIT_PATHS[suit]}' fill='{colour or SUIT_COLOURS[suit]}' stroke='none' "
        f"transform='translate({x:g} {y:g})scale({size / 100:g})'/>"
    )


def numeral(rank: int, colour: str, letters: Letters = ENGLISH_LETTERS) -> str:
    """A rank, in the top left corner of a card."""
    path = LETTER_PATHS[letters[rank]] if rank in letters else _RANK_PATHS[rank - 1]
    return rounded(line(path, colour, 5))
