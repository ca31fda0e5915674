"""Two more packs, with larger indexes. Each is one picture, fetched only by those who choose it."""

from collections.abc import Callable

from klondike.cards import KING, PACK, SUITS, Card
from klondike_playground.art.faces import body
from klondike_playground.art.glyphs import SUIT_COLOURS, numeral, pip
from klondike_playground.art.pen import GOLD, HEIGHT, WIDTH, moved, outlined, shape, svg


def packs() -> dict[str, str]:
    """The pictures, by the names that the styles use."""
    return {"large-index.svg": _pack(_lowered_body), "large-print.svg": _pack(_plain_body)}


def place_in_pack(card: Card) -> str:
    """A card's `background-position` in such a picture: ranks run across, and suits down."""
    return f"{(card.rank - 1) / (KING - 1):.3%} {card.suit / (len(SUITS) - 1):.3%}"


def _pack(body_of: Callable[[Card], str]) -> str:
    faces = (
        moved(
            f"translate({(card.rank - 1) * WIDTH} {card.suit * HEIGHT})",
            _index(card),
            body_of(card),
        )
        for card in PACK
    )
    return svg("".join(faces), KING * WIDTH, len(SUITS) * HEIGHT)


def _index(card: Card) -> str:
    # A 10 is narrowed, to show whole in the waste's fan.
    larger = (
        "translate(0 -3.6)scale(1.2 1.5)" if card.rank == 10 else "translate(-4 -3.6)scale(1.5)"
    )
    return moved(larger, numeral(card.rank, SUIT_COLOURS[card.suit])) + pip(card.suit, 77, 22, 37)


def _lowered_body(card: Card) -> str:
    """The usual picture, clear of the deeper strip that a wide fan shows."""
    return moved("translate(6 18)scale(.88)", body(card))


def _plain_body(card: Card) -> str:
    """One great suit, under a crown for a court card."""
    if card.rank <= 10:
        return pip(card.suit, 50, 98, 72)
    crown = shape("M33 82L29 66L41 73L50 64L59 73L71 66L67 82Z", GOLD)
    return outlined(crown, width=2) + pip(card.suit, 50, 111, 50)
