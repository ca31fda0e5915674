"""Two more packs, with larger indexes. Each is one picture, fetched only by those who choose it."""

from collections.abc import Callable

from klondike.cards import KING, PACK, SUITS, Card
from klondike_playground.art.faces import body
from klondike_playground.art.glyphs import ENGLISH_LETTERS, SUIT_COLOURS, Letters, numeral, pip
from klondike_playground.art.pen import GOLD, HEIGHT, WIDTH, moved, outlined, shape, svg


def packs(letters: Letters = ENGLISH_LETTERS) -> dict[str, str]:
    """The pictures, by the names that the styles use."""
    return {
        f"{folder}{name}.svg": _pack(body_of, own)
        for folder, own in (("", letters), ("english/", ENGLISH_LETTERS))
        for name, body_of in (("large-index", _lowered_body), ("large-print", _plain_body))
    }


def place_in_pack(card: Card) -> str:
    """A card's `background-position` in such a picture: ranks run across, and suits down."""
    return f"{(card.rank - 1) / (KING - 1):.3%} {card.suit / (len(SUITS) - 1):.3%}"


def _pack(body_of: Callable[[Card], str], letters: Letters) -> str:
    faces = (
        moved(
            f"translate({(card.rank - 1) * WIDTH} {card.suit * HEIGHT})",
            _index(card, letters),
            body_of(card),
        )
        for card in PACK
    )
    return svg("".join(faces), KING * WIDTH, len(SUITS) * HEIGHT)


def _index(card: Card, letters: Letters) -> str:
    # A 10 is narrowed, to show whole in the waste's fan.
    larger = (
        "translate(0 -3.6)scale(1.2 1.5)" if card.rank == 10 else "translate(-4 -3.6)scale(1.5)"
    )
    rank = numeral(card.rank, SUIT_COLOURS[card.suit], letters)
    return moved(larger, rank) + pip(card.suit, 77, 22, 37)


def _lowered_body(card: Card) -> str:
    """The usual picture, clear of the deeper strip that a wide fan shows."""
    return moved("translate(6 18)scale(.88)", body(card))


def _plain_body(card: Card) -> str:
    """One great suit, under a crown for a court card."""
    if card.rank <= 10:
        return pip(card.suit, 50, 98, 72)
    crown = shape("M33 82L29 66L41 73L50 64L59 73L71 66L67 82Z", GOLD)
    return outlined(crown, width=2) + pip(card.suit, 50, 111, 50)
