"""The whole pack as one stylesheet, so that a page fetches its cards once and holds no art."""

from urllib.parse import quote

from klondike.cards import PACK, SUITS, Card
from klondike_playground.art.back import BACKS, back_svg
from klondike_playground.art.faces import face_svg
from klondike_playground.art.glyphs import ENGLISH_LETTERS, Letters, pip
from klondike_playground.art.large_print import place_in_pack
from klondike_playground.art.pen import svg


def stylesheet(letters: Letters = ENGLISH_LETTERS) -> str:
    """CSS giving each `.kd-card` its face, and defining `--kd-back`, `--kd-suit-C` and so on.

    A card is named by `data-card`, or by `data-peek` if it lies face down and a page reveals it.
    Its position matters only where a larger picture, of a whole pack, takes its face's place.
    """
    suits = "".join(
        f"--kd-suit-{letter}:{_url(svg(pip(suit, 52, 52, 100), 104, 104))};"
        for suit, letter in enumerate(SUITS)
    )
    faces = "".join(_face_rules(card, letters) for card in PACK)
    backs = "".join(
        f'[data-kd-back="{name}"]{{--kd-back:{_url(back_svg(name))}}}\n' for name in BACKS
    )
    # The first back is also the root's own.
    return f":root{{{suits}}}\n:root,{backs}{faces}"


def _face_rules(card: Card, letters: Letters) -> str:
    selector = f'.kd-card:is([data-card="{card}"],[data-peek="{card}"])'
    own = f"background-image:{_url(face_svg(card, letters))}"
    rules = f"{selector}{{{own};background-position:{place_in_pack(card)}}}\n"
    if card.rank in letters:
        # Beside its twin, it compresses to almost nothing.
        english = f"background-image:{_url(face_svg(card))}"
        rules += f':where([data-kd-letters="english"]) {selector}{{{english}}}\n'
    return rules


def _url(drawing: str) -> str:
    escaped = quote(drawing, safe=" '=/:(),")
    return f'url("data:image/svg+xml,{escaped}")'
