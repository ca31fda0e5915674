"""Why a tap leaves a card where it is. A tap names no pile, so there may be two reasons."""

from collections.abc import Container
from enum import Flag, auto
from typing import Final

from klondike.cards import KING, RANK_NAMES, Card
from klondike.errors import Cause, IllegalMove
from klondike.moves import UP, Move
from klondike.position import COLUMNS, FOUNDATIONS, Position
from klondike.refusals import other_colour, refusal


class Way(Flag):
    """Where a player may want a card to go."""

    FOUNDATION = auto()
    COLUMN = auto()


EITHER_WAY: Final = Way.FOUNDATION | Way.COLUMN


def heads_column(position: Position, card: Card) -> bool:
    """Whether this is a King with nothing beneath it, so that another column would be no better."""
    return card.rank == KING and any(
        not hidden and run[:1] == (card,) for hidden, run in position.columns
    )


def refuse_return(card: Card, piles: Container[str], *, fits: bool) -> IllegalMove:
    """The answer to a tap on a foundation's top card, which `fits` some column or none."""
    if not any(name in piles for name in COLUMNS):
        return IllegalMove(
            Cause.NOT_ON_SHOW, f"This board shows no column for the {card.label} to come down to."
        )
    if fits:
        reason = f"To bring the {card.label} back down, drag it to a column."
    elif card.rank == KING:
        reason = f"The {card.label} cannot come back down until a column is empty."
    else:
        reason = (
            f"The {card.label} cannot come back down until a column ends in "
            f"a {other_colour(card)} {RANK_NAMES[card.rank + 1]}."
        )
    return IllegalMove(Cause.TAP_ON_FOUNDATION, reason)


def refuse_tap(position: Position, card: Card, piles: Container[str], meant: Way) -> IllegalMove:
    """The answer to a tap on a card of the tableau or the waste that has no place among `piles`."""
    not_up = refusal(position, Move(card, UP))
    if not_up is None:
        return IllegalMove(
            Cause.NOT_ON_SHOW, f"The {card.label} could go up, but its foundation is not on show."
        )
    has_foundation = FOUNDATIONS[card.suit] in piles
    has_columns = any(name in piles for name in COLUMNS)
    if not has_foundation and not has_columns:
        return IllegalMove(
            Cause.NOT_ON_SHOW, f"This board shows no column or foundation for the {card.label}."
        )
    if has_foundation and (meant == Way.FOUNDATION or not has_columns):
        return not_up
    if heads_column(position, card):
        return IllegalMove(Cause.KING_STAYS, f"The {card.label} already heads a column of its own.")
    if not has_foundation or meant == Way.COLUMN:
        return _no_column(card)
    if not_up.cause is Cause.RUN_TO_FOUNDATION:
        return _covered_and_no_column(card)
    return _no_place(card)


def _no_column(card: Card) -> IllegalMove:
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            f"The {card.label} has nowhere to go yet: it needs an empty column.",
        )
    return IllegalMove(
        Cause.NO_COLUMN,
        f"The {card.label} has nowhere to go yet: it needs a column that ends in "
        f"a {other_colour(card)} {RANK_NAMES[card.rank + 1]}.",
    )


def _covered_and_no_column(card: Card) -> IllegalMove:
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            f"The {card.label} cannot go up while it is covered, and no column is empty.",
        )
    return IllegalMove(
        Cause.NO_PLACE,
        f"The {card.label} cannot go up while it is covered, and no column ends in "
        f"a {other_colour(card)} {RANK_NAMES[card.rank + 1]}.",
    )


def _no_place(card: Card) -> IllegalMove:
    below = Card(card.rank - 1, card.suit)
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            f"The {card.label} needs an empty column, or the {below.label} on its foundation.",
        )
    return IllegalMove(
        Cause.NO_PLACE,
        f"The {card.label} needs a column that ends in a {other_colour(card)} "
        f"{RANK_NAMES[card.rank + 1]}, or the {below.label} on its foundation.",
    )
