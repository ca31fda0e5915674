"""Decks and positions as text, both ways."""

from klondike.notation.deck import format_deck, parse_cards, parse_deck, parse_partial_deck
from klondike.notation.position import format_position, parse_partial, parse_position

__all__ = [
    "format_deck",
    "format_position",
    "parse_cards",
    "parse_deck",
    "parse_partial",
    "parse_partial_deck",
    "parse_position",
]
