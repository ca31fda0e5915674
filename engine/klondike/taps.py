"""Why a tap leaves a card where it is. A tap names no pile, so there may be two reasons."""

from collections.abc import Container
from enum import Flag, auto
from typing import Final

from klondike.cards import ACE, KING, Card
from klondike.errors import Cause, IllegalMove
from klondike.messages import say
from klondike.moves import UP, Move
from klondike.position import COLUMNS, FOUNDATIONS, Position
from klondike.refusals import neighbour, refusal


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


def columns_for(position: Position, card: Card) -> list[str]:
    """The columns that take a card, from the next on its right, wrapping round."""
    source = position.pile_of(card)
    start = int(source) if source in COLUMNS else 0
    order = COLUMNS[start:] + COLUMNS[:start]
    # Wording a refusal is slow, so the columns that cannot fit are not asked.
    ends = ((name, position.face_up(name)[-1:]) for name in order)
    fitting = [name for name, end in ends if not end or card.fits_on(end[0])]
    return [name for name in fitting if refusal(position, Move(card, name)) is None]


def column_taps(position: Position) -> list[Move]:
    """For a player who prefers a column: where taps send the cards that could also go up.

    An Ace still goes up. So does a card that lies on a run, or taps would shuttle it for ever.
    """
    alone = [*position.waste[-1:], *(run[0] for _, run in position.columns if len(run) == 1)]
    return [
        Move(card, name)
        for card in alone
        if ACE < card.rank == position.foundations[card.suit] + 1
        and not heads_column(position, card)
        for name in columns_for(position, card)[:1]
    ]


def refuse_return(card: Card, piles: Container[str], *, fits: bool) -> IllegalMove:
    """The answer to a tap on a foundation's top card, which `fits` some column or none."""
    if not any(name in piles for name in COLUMNS):
        return IllegalMove(
            Cause.NOT_ON_SHOW,
            say("This board shows no column for the {card} to come down to.", card=card),
        )
    if fits:
        reason = say("To bring the {card} back down, drag it to a column.", card=card)
    elif card.rank == KING:
        reason = say("The {card} cannot come back down until a column is empty.", card=card)
    else:
        reason = say(
            "The {card} cannot come back down until a column ends in {host}.",
            card=card,
            host=neighbour(card, 1),
        )
    return IllegalMove(Cause.TAP_ON_FOUNDATION, reason)


def refuse_tap(position: Position, card: Card, piles: Container[str], meant: Way) -> IllegalMove:
    """The answer to a tap on a card of the tableau or the waste that has no place among `piles`."""
    not_up = refusal(position, Move(card, UP))
    if not_up is None:
        return IllegalMove(
            Cause.NOT_ON_SHOW,
            say("The {card} could go up, but its foundation is not on show.", card=card),
        )
    has_foundation = FOUNDATIONS[card.suit] in piles
    has_columns = any(name in piles for name in COLUMNS)
    if not has_foundation and not has_columns:
        return IllegalMove(
            Cause.NOT_ON_SHOW,
            say("This board shows no column or foundation for the {card}.", card=card),
        )
    if has_foundation and (meant == Way.FOUNDATION or not has_columns):
        return not_up
    if heads_column(position, card):
        return IllegalMove(
            Cause.KING_STAYS, say("The {card} already heads a column of its own.", card=card)
        )
    if not has_foundation or meant == Way.COLUMN:
        return _no_column(card)
    if not_up.cause is Cause.RUN_TO_FOUNDATION:
        return _covered_and_no_column(card)
    return _no_place(position, card)


def _no_column(card: Card) -> IllegalMove:
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            say("The {card} has nowhere to go yet: it needs an empty column.", card=card),
        )
    return IllegalMove(
        Cause.NO_COLUMN,
        say(
            "The {card} has nowhere to go yet: it needs a column that ends in {host}.",
            card=card,
            host=neighbour(card, 1),
        ),
    )


def _covered_and_no_column(card: Card) -> IllegalMove:
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            say("The {card} cannot go up while it is covered, and no column is empty.", card=card),
        )
    return IllegalMove(
        Cause.NO_PLACE,
        say(
            "The {card} cannot go up while it is covered, and no column ends in {host}.",
            card=card,
            host=neighbour(card, 1),
        ),
    )


def _no_place(position: Position, card: Card) -> IllegalMove:
    below = Card(card.rank - 1, card.suit)
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            say(
                "The {card} needs an empty column, or the {below} on its foundation.",
                card=card,
                below=below,
            ),
        )
    if any(card in run[1:] for _, run in position.columns):
        return IllegalMove(
            Cause.NO_PLACE,
            say(
                "The {card} already lies on {host}. To go up, it needs the {below} on its "
                "foundation.",
                card=card,
                host=neighbour(card, 1),
                below=below,
            ),
        )
    return IllegalMove(
        Cause.NO_PLACE,
        say(
            "The {card} needs a column that ends in {host}, or the {below} on its foundation.",
            card=card,
            host=neighbour(card, 1),
            below=below,
        ),
    )
