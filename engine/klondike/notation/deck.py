"""A deck on a line: the tableau column by column, deepest card first, then the stock."""

import re
from collections.abc import Iterable
from typing import Final, Literal

from klondike.cards import RANKS, SUITS, UNKNOWN, Card, plain
from klondike.errors import NotationError, quoted
from klondike.messages import say
from klondike.partial import check_partial_pack
from klondike.position import EVERY_CARD_NEEDED, check_pack

MAX_LENGTH: Final = 2_000
"""The most characters in a deck or a position."""

_CARD: Final = re.compile(f"[{RANKS}][{SUITS}]|[{SUITS}][{RANKS}]")
_CARDS: Final = re.compile(rf"(?:[{RANKS}][{SUITS}]|\?\?)+|(?:[{SUITS}][{RANKS}]|\?\?)+")
_RUN_TOGETHER: Final = re.compile(
    rf"(?:[{RANKS}][{SUITS}]|\?\?)..|[{SUITS}][{RANKS}](?:[{SUITS}][{RANKS}]|\?\?)"
)
_SEVERAL_UNKNOWN: Final = re.compile(r"\?\?[*×]([1-9][0-9]?)")


def check_length(text: str, what: Literal["deck", "position", "cards"]) -> None:
    """Refuse text that is far too long to be `what`, before any work is spent on it."""
    if len(text) > MAX_LENGTH:
        sizes = {"length": len(text), "limit": MAX_LENGTH}
        reasons = {
            "deck": say(
                "This deck is {length:,} characters long; the limit is {limit:,}.", **sizes
            ),
            "position": say(
                "This position is {length:,} characters long; the limit is {limit:,}.", **sizes
            ),
            "cards": say(
                "This list of cards is {length:,} characters long; the limit is {limit:,}.", **sizes
            ),
        }
        raise NotationError(reasons[what])


def split_words(text: str) -> list[str]:
    """The words of a list, without the separators, quotes and brackets around them."""
    return re.findall(r"[^\s,;|\"'“”‘’\[\]\ufeff\u200b]+", text)


def card_words(text: str) -> list[str]:
    """A list's words, with a rank and a suit that stand apart (`Q ♥`) taken as one, and
    `??*3` spelt out."""
    words: list[str] = []
    for word in split_words(text.rstrip().removesuffix(".")):
        if words and len(plain(word)) == 1 and _CARD.fullmatch(plain(words[-1] + word)):
            words[-1] += word
        elif several := _SEVERAL_UNKNOWN.fullmatch(word):
            words.append(UNKNOWN.code * int(several[1]))
        else:
            words.append(word)
    return words


def cards_among(text: str) -> list[Card]:
    """The cards in a text, unknown ones too, passing over every other word."""
    words = [word for word in map(plain, card_words(text)) if _CARDS.fullmatch(word)]
    return [_parse_card(code) for code in re.findall("..", "".join(words))]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read any number of cards, with or without separators between them."""
    cards = parse_partial_cards(text)
    if UNKNOWN in cards:
        raise NotationError(EVERY_CARD_NEEDED)
    return cards


def parse_partial_cards(text: str) -> tuple[Card, ...]:
    """Like `parse_cards`, but `??` is `UNKNOWN`, and `??*3` is three of them."""
    check_length(text, "cards")
    cards = []
    for word in card_words(text):
        # Only a word that starts like cards is several run together, so that any other fault
        # is quoted whole, as it was typed.
        letters = plain(word)
        joined = _RUN_TOGETHER.match(letters) and "?*" not in letters
        cards += [_parse_card(code) for code in (re.findall("..?", letters) if joined else [word])]
    return tuple(cards)


def _parse_card(text: str) -> Card:
    if text == UNKNOWN.code:
        return UNKNOWN
    if text.startswith("?") and not set(text) - set("?*×0123456789"):
        raise NotationError(
            say(
                "{text} is not a card: write ?? for an unknown card, or ??*3 for three.",
                text=quoted(text),
            )
        )
    return Card.parse(text)


def parse_deck(text: str) -> tuple[Card, ...]:
    """Read 52 different cards. A missing, doubled or misspelt card is named in the error."""
    check_length(text, "deck")
    deck = parse_cards(text)
    check_pack(deck)
    return deck


def parse_partial_deck(text: str) -> tuple[Card, ...]:
    """Read 52 cards, of which any may be `??`, for `PartialPosition.deal`."""
    check_length(text, "deck")
    deck = parse_partial_cards(text)
    check_partial_pack(deck)
    return deck


def format_deck(deck: Iterable[Card], separator: str = " ") -> str:
    """Write cards on a line. Links use no separator."""
    return separator.join(card.code for card in deck)
