"""Writing HTML in which an author's text stays text."""

import re
from html import escape

from klondike import Card
from klondike.cards import RANK_INDEXES, SUIT_SYMBOLS
from klondike.messages import Message
from klondike_playground.boards.language import translated


def tag(name: str, attributes: dict[str, object], *children: str) -> str:
    """An element. An attribute that is `None` or `False` is left out; children are markup.

    A message, as an attribute or a child, is translated and stays text.
    """
    written = "".join(
        f" {key}"
        if value is True
        else f' {key}="{escape(translated(value) if isinstance(value, str) else str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    inside = (plain(child) if isinstance(child, Message) else child for child in children)
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def style(**numbers: float) -> str:
    """CSS custom properties."""
    return ";".join(f"--{name}:{round(value, 3):g}" for name, value in numbers.items())


def card_name(card: Card) -> str:
    """A card in running text: coloured, with its suit drawn, and named for a screen reader."""
    suit = tag("span", {"data-suit": card.code[1]}, SUIT_SYMBOLS[card.suit])
    attributes: dict[str, object] = {"class": "kd-name", "role": "img", "aria-label": card.name}
    attributes["data-red"] = card.red
    index = RANK_INDEXES[card.rank]
    if translated(index) != index:
        # For the reader who has chosen the English letters.
        attributes["data-english"], index = str(index), tag("span", {}, index)
    return tag("span", attributes, index, suit)


def name_cards(markup: str) -> str:
    """Turn each `9♥` in escaped text into its `card_name`."""

    def named(label: re.Match[str]) -> str:
        ranks = [rank for rank, index in enumerate(RANK_INDEXES) if label[1] == translated(index)]
        # An author may write the English index on a page in any language.
        ranks += [rank for rank, index in enumerate(RANK_INDEXES) if label[1] == index]
        return card_name(Card(ranks[0], SUIT_SYMBOLS.index(label[2]))) if ranks else label[0]

    return re.sub(r"\b(\w{1,3})([♣♦♥♠])", named, markup)


def plain(text: str) -> str:
    """A message or an author's text, as markup."""
    return escape(translated(text), quote=False)


def prose(text: str) -> str:
    """Like `plain`, with its cards named."""
    return name_cards(plain(text))
