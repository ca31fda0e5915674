"""A MkDocs hook that draws the suit of each card in prose, such as 9♥, so that it is no emoji."""

from typing import Final

from klondike_playground.boards.html import name_cards
from klondike_site.markup import pieces

_LITERAL: Final = frozenset({"code", "pre", "kbd", "svg", "option", "klondike-board"})


def on_page_content(html: str, **_: object) -> str:
    """Name the cards in text, leaving code and attributes as they are."""
    return "".join(
        name_cards(piece.html)
        if piece.is_text and _LITERAL.isdisjoint(piece.inside)
        else piece.html
        for piece in pieces(html)
    )
