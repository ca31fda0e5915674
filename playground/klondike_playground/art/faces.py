"""The face of a card: its index along the top, then pips, an Ace or a court figure."""

from typing import Final

from klondike.cards import ACE, SUITS, Card
from klondike_playground.art.courts import court
from klondike_playground.art.glyphs import ENGLISH_LETTERS, SUIT_COLOURS, Letters, numeral, pip
from klondike_playground.art.pen import GOLD, STRIP, mirrored, moved, patch, svg

# Where the pips go, as heights from 0 (top) to 1: those of both side files, then the middle's.
_LAYOUTS: Final[dict[int, tuple[tuple[float, ...], tuple[float, ...]]]] = {
    2: ((), (0.1, 0.9)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0.08, 0.92), ()),
    5: ((0.04, 0.96), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
_BOTTOM: Final = 133


def face_svg(card: Card, letters: Letters = ENGLISH_LETTERS) -> str:
    """A card's face as an SVG document, with no paper or outline: the board supplies those."""
    return svg(face(card, letters))


def face(card: Card, letters: Letters = ENGLISH_LETTERS) -> str:
    """A card's face, to set inside a larger drawing."""
    index = numeral(card.rank, SUIT_COLOURS[card.suit], letters) + pip(card.suit, 80, 17.5, 27)
    return index + body(card)


def body(card: Card) -> str:
    """All that lies below a card's index."""
    if card.rank == ACE:
        return _ace(card.suit)
    return _pips(card) if card.rank in _LAYOUTS else court(card)


def fanned_face(card: Card, letters: Letters = ENGLISH_LETTERS) -> str:
    """All that a card needs when only its left side shows: the rank, and the suit beneath it."""
    return numeral(card.rank, SUIT_COLOURS[card.suit], letters) + pip(card.suit, 17.5, 48, 23)


def _pips(card: Card) -> str:
    sides, middle = _LAYOUTS[card.rank]
    size = 24 if card.rank <= 6 else 21 if card.rank <= 8 else 19
    name = f"{SUITS[card.suit]}{size}"
    places = [(x, height) for height in sides for x in (25, 75)] + [(50, h) for h in middle]
    uses = ""
    for x, height in places:
        y = round(STRIP + size / 2 + height * (_BOTTOM - STRIP - size))
        turn = "scale(-1)" if height > 1 / 2 else ""
        uses += f"<use href='#{name}' transform='translate({x} {y}){turn}'/>"
    return f"<defs><g id='{name}'>{pip(card.suit, 0, 0, size)}</g></defs>{uses}"


def _ace(suit: int) -> str:
    """One great pip, inlaid with gold, between two sprays of laurel."""
    leaf = patch("M0 40Q3 33 10 34Q7 40 0 40Q8 39 11 44Q4 46 0 40", GOLD)
    spray = "".join(moved(f"rotate({-angle})", leaf) for angle in range(4, 90, 16))
    star = patch("M0-12Q1-4 8-3Q1-2 0 6Q-1-2-8-3Q-1-4 0-12", GOLD)
    return moved("translate(50 85)", mirrored(spray), pip(suit, 0, -3, 56), star)
