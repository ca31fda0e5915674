"""What the hooks that rewrite a page's HTML share."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

_MARKUP: Final = re.compile(
    r"""<!--.*?-->|<(?P<raw>script|style|textarea)\b.*?</(?P=raw)>"""
    r"""|<(?P<end>/?)(?P<name>[a-z][\w-]*)(?:[^>"']|"[^"]*"|'[^']*')*>""",
    re.DOTALL | re.IGNORECASE,
)
_VOID: Final = frozenset({"area", "br", "col", "embed", "hr", "img", "input", "source", "wbr"})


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
