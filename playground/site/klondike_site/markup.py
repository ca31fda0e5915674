"""Finding the prose in a page's HTML. Markdown's own tree hides whatever was written as HTML."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from klondike_playground.boards.html import name_cards

_MARKUP: Final = re.compile(
    r"""<!--.*?-->|<(?P<raw>script|style|textarea)\b.*?</(?P=raw)>"""
    r"""|<(?P<end>/?)(?P<name>[a-z][\w-]*)(?:[^>"']|"[^"]*"|'[^']*')*>""",
    re.DOTALL | re.IGNORECASE,
)
_VOID: Final = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "source", "wbr"})
_LITERAL: Final = frozenset({"code", "pre", "kbd", "svg", "option", "klondike-board"})


class Piece(NamedTuple):
    """A tag, or the text between two."""

    html: str
    is_text: bool
    inside: tuple[str, ...]
    """The names of the open elements, outermost first. A start tag is inside its own."""


def pieces(html: str) -> Iterator[Piece]:
    """The HTML in pieces that join up to exactly the same text."""
    inside: list[str] = []
    done = 0
    for markup in _MARKUP.finditer(html):
        yield Piece(html[done : markup.start()], True, tuple(inside))
        done = markup.end()
        name = (markup["name"] or "").lower()
        if markup["end"]:
            while name in inside and inside.pop() != name:
                pass
        elif name and name not in _VOID and not markup[0].endswith("/>"):
            inside.append(name)
        yield Piece(markup[0], False, tuple(inside))
    yield Piece(html[done:], True, tuple(inside))


def name_cards_in_prose(html: str) -> str:
    """Draw the suit of each card, such as 9♥, so that it is no emoji. Code stays as it is."""
    return "".join(
        name_cards(text) if is_text and _LITERAL.isdisjoint(inside) else text
        for text, is_text, inside in pieces(html)
    )
