"""Writing HTML in which an author's text stays text."""

import re
from html import escape

from klondike import Card


def tag(name: str, attributes: dict[str, object], *children: str) -> str:
    """An element. An attribute that is `None` or `False` is left out; children are markup."""
    written = "".join(
        f" {key}" if value is True else f' {key}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def style(**numbers: float) -> str:
    """CSS custom properties."""
    return ";".join(f"--{name}:{round(value, 3):g}" for name, value in numbers.items())


def card_name(card: Card) -> str:
    """A card in running text: coloured, with its suit drawn, and named for a screen reader."""
    suit = tag("span", {"data-suit": card.code[1]}, card.label[-1])
    attributes: dict[str, object] = {"class": "kd-name", "role": "img", "aria-label": card.name}
    return tag("span", attributes, card.label[:-1], suit)


def name_cards(markup: str) -> str:
    """Turn each `9♥` in escaped text into its `card_name`."""
    return re.sub(r"\b(?:10|[2-9AJQK])[♣♦♥♠]", lambda m: card_name(Card.parse(m[0])), markup)


def prose(text: str) -> str:
    """Plain text as markup."""
    return name_cards(escape(text, quote=False))
