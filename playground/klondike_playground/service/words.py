"""The words that a board shows and speaks."""

from collections.abc import Iterable
from typing import Final

from klondike import Card, Cause, Move, Position
from klondike.cards import SUIT_NAMES
from klondike.position import COLUMNS, FOUNDATIONS
from klondike.rules import turned_card

RULE_ANCHORS: Final = {
    Cause.UNREADABLE: "controls",
    Cause.GAME_WON: "winning",
    Cause.NOT_FACE_UP: "turning",
    Cause.UNDER_WASTE: "waste",
    Cause.UNDER_FOUNDATION: "worrying-back",
    Cause.SAME_PILE: "controls",
    Cause.SAME_COLOUR: "building",
    Cause.WRONG_RANK: "building",
    Cause.ON_ACE: "building",
    Cause.KING_NEEDS_SPACE: "empty-columns",
    Cause.SPACE_NEEDS_KING: "empty-columns",
    Cause.RUN_TO_FOUNDATION: "foundations",
    Cause.WRONG_SUIT: "foundations",
    Cause.NEEDS_ACE: "foundations",
    Cause.NOT_NEXT: "foundations",
    Cause.BETWEEN_FOUNDATIONS: "worrying-back",
    Cause.ONTO_WASTE: "waste",
    Cause.ONTO_STOCK: "stock",
    Cause.NOTHING_TO_TURN: "passes",
    Cause.NO_PASSES_LEFT: "last-pass",
    Cause.NO_PLACE: "no-place",
    Cause.NO_COLUMN: "building",
    Cause.KING_STAYS: "empty-columns",
    Cause.NOT_ON_SHOW: "no-place",
    Cause.TAP_ON_FOUNDATION: "worrying-back",
    Cause.CANNOT_FINISH: "finish",
}
"""The section of the rules page that states the rule behind each refusal."""


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards)


def pass_in_words(position: Position) -> str:
    """`Pass 2 of 3`, or nothing when passes are unlimited."""
    passes = position.rules.passes
    return f"Pass {position.pass_number} of {passes}" if passes else ""


def stock_state(position: Position) -> str:
    """What a tap on the stock would find: `turn`, `recycle`, `spent` (no pass left) or `empty`."""
    if position.stock:
        return "turn"
    if not position.waste:
        return "empty"
    return "recycle" if position.can_recycle else "spent"


def pile_name(position: Position, pile: str) -> str:
    """A pile and what lies in it, for a screen reader. Face-down cards are only counted."""
    cards = position.face_up(pile)
    if pile == "stock":
        state = {
            "turn": _cards(len(position.stock)),
            "recycle": "empty: turn the waste over",
            "spent": "empty, no passes left",
            "empty": "empty",
        }[stock_state(position)]
        return ", ".join(filter(None, ["Stock", state, pass_in_words(position).lower()]))
    if pile == "waste":
        return f"Waste, {_cards(len(cards))}, {cards[-1].name} on top" if cards else "Waste, empty"
    if pile in FOUNDATIONS:
        suit = SUIT_NAMES[FOUNDATIONS.index(pile)].capitalize()
        return f"{suit} foundation, " + (f"up to {cards[-1].name}" if cards else "empty")
    hidden = len(position.columns[int(pile) - 1].hidden)
    contents = [f"{hidden} face down" if hidden else "", _names(cards) or "empty"]
    return ", ".join(filter(None, [f"Column {pile}", *contents]))


def tell_move(before: Position, move: Move, after: Position) -> str:
    """What a move did, turned card included."""
    if move.card is None:
        return _tell_draw(before, after)
    sentences = [_tell_card(before, move.card, move.to, after)]
    if turned := turned_card(before, move):
        sentences.append(f"The {turned.label} turns over.")
    return " ".join(sentences)


def _tell_draw(before: Position, after: Position) -> str:
    if before.stock:
        count = len(before.stock) - len(after.stock)
        top = after.waste[-1].label
        return f"Turned the {top}." if count == 1 else f"Turned {count} cards: {top} on top."
    if passes := after.rules.passes:
        return f"The waste is turned over. Pass {after.pass_number} of {passes}."
    return "The waste is turned over. A new pass begins."


def _tell_card(before: Position, card: Card, to: str, after: Position) -> str:
    if to not in COLUMNS:
        return f"{card.label} to its foundation."
    hosts = before.face_up(to)
    carried = len(after.face_up(to)) - len(hosts) - 1
    if hosts and carried:
        return f"{card.label} and {carried} more onto the {hosts[-1].label} in column {to}."
    if hosts:
        return f"{card.label} onto the {hosts[-1].label} in column {to}."
    if carried:
        return f"{card.label} and {carried} more to empty column {to}."
    return f"{card.label} to empty column {to}."
