"""The words that a board shows and speaks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from klondike import Card, Cause, Move, Position
from klondike.cards import SUIT_NAMES
from klondike.messages import say, say_count, sentences, series
from klondike.position import COLUMNS, FOUNDATIONS
from klondike.rules import apply, turned_card
from klondike_playground.service.board.protocol import StockState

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


def pass_in_words(position: Position) -> str:
    """`Pass 2 of 3`, or nothing when passes are unlimited."""
    passes = position.rules.passes
    return (
        say("Pass {number} of {passes}", number=position.pass_number, passes=passes)
        if passes
        else ""
    )


def stock_state(position: Position) -> StockState:
    """What a tap on the stock would find: `turn`, `recycle`, `spent` (no pass left) or `empty`."""
    if position.stock:
        return "turn"
    if not position.waste:
        return "empty"
    return "recycle" if position.can_recycle else "spent"


def pile_name(position: Position, pile: str) -> str:
    """A pile and what lies in it, for a screen reader. Face-down cards are only counted."""
    cards = position.face_up(pile)
    top = cards[-1].name if cards else ""
    if pile == "stock":
        return _stock_name(position)
    if pile == "waste" and top:
        return say_count(
            "Waste, {count} card, {top} on top",
            "Waste, {count} cards, {top} on top",
            len(cards),
            top=top,
        )
    if pile == "waste":
        return say("Waste, empty")
    if pile in FOUNDATIONS:
        suit = SUIT_NAMES[FOUNDATIONS.index(pile)]
        if top:
            return say("{suit:Capital} foundation, up to {top}", suit=suit, top=top)
        return say("{suit:Capital} foundation, empty", suit=suit)
    return _column_name(pile, len(position.columns[int(pile) - 1].hidden), cards)


@lru_cache(maxsize=256)
def _column_name(pile: str, hidden: int, cards: tuple[Card, ...]) -> str:
    """Cached, since it is most of a view's cost and a move changes two columns at most."""
    if not hidden and not cards:
        return say("Column {column}, empty", column=pile)
    backs = [say_count("{count} face down", "{count} face down", hidden)] if hidden else []
    return say(
        "Column {column}, {cards}",
        column=pile,
        cards=series([*backs, *(card.name for card in cards)]),
    )


def _stock_name(position: Position) -> str:
    name = {
        "turn": say_count("Stock, {count} card", "Stock, {count} cards", len(position.stock)),
        "recycle": say("Stock, empty: turn the waste over"),
        "spent": say("Stock, empty, no passes left"),
        "empty": say("Stock, empty"),
    }[stock_state(position)]
    if passes := position.rules.passes:
        return say(
            "{stock}, pass {number} of {passes}",
            stock=name,
            number=position.pass_number,
            passes=passes,
        )
    return name


def tell_move(before: Position, move: Move, after: Position) -> str:
    """What a move did, turned card included."""
    if move.card is None:
        return _tell_draw(before, after)
    told, turned = _tell_card(before, move.card, move.to, after), turned_card(before, move)
    return sentences(told, say("The {card} turns over.", card=turned)) if turned else told


def tell_plan(position: Position, plan: Sequence[Move]) -> str:
    """A line still to be played, numbered as its arrows are. It names no card that it turns up."""
    steps, number = [], 0
    for move, alike in groupby(plan):
        before, count = position, len(list(alike))
        for _ in range(count):
            position = apply(position, move)
        if move.card:
            number += 1
            told = _tell_card(before, move.card, move.to, position)
            steps.append(say("Move {number}: {told}", number=number, told=told))
        else:
            steps.append(say_count("Tap the stock once.", "Tap the stock {count} times.", count))
    return sentences(*steps)


def _tell_draw(before: Position, after: Position) -> str:
    if before.stock:
        count = len(before.stock) - len(after.stock)
        top = after.waste[-1]
        if count == 1:
            return say("Turned the {top}.", top=top)
        return say_count(
            "Turned {count} card: {top} on top.",
            "Turned {count} cards: {top} on top.",
            count,
            top=top,
        )
    if passes := after.rules.passes:
        return say(
            "The waste is turned over. Pass {number} of {passes}.",
            number=after.pass_number,
            passes=passes,
        )
    return say("The waste is turned over. A new pass begins.")


def _tell_card(before: Position, card: Card, to: str, after: Position) -> str:
    if to not in COLUMNS:
        return say("{card} to its foundation.", card=card)
    hosts = before.face_up(to)
    carried = len(after.face_up(to)) - len(hosts) - 1
    if hosts and carried:
        return say_count(
            "{card} and {count} more onto the {host} in column {column}.",
            "{card} and {count} more onto the {host} in column {column}.",
            carried,
            card=card,
            host=hosts[-1],
            column=to,
        )
    if hosts:
        return say(
            "{card} onto the {host} in column {column}.", card=card, host=hosts[-1], column=to
        )
    if carried:
        return say_count(
            "{card} and {count} more to empty column {column}.",
            "{card} and {count} more to empty column {column}.",
            carried,
            card=card,
            column=to,
        )
    return say("{card} to empty column {column}.", card=card, column=to)
