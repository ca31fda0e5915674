"""A Draw 1 player with no habits, who sends every card up and plays every waste card."""

from random import Random
from typing import Final

from klondike.cards import KING
from klondike.moves import DRAW, UP, Move
from klondike.position import Position
from klondike.rules import apply, legal_moves

_IDLE_PASSES: Final = 3
"""Enough to come back to a waste card that was overlooked."""


def wins(position: Position, rng: Random, *, empties: bool, slips: float) -> bool:
    """Play a game: send a card up, else turn one, else play the waste, else tap.

    One who `empties` also clears a column when it can. `slips` is the share of waste cards that
    it overlooks, and `rng` settles every tie.
    """
    # Once all is face up, the lowest card that is not home can always go up.
    while any(hidden for hidden, _ in position.columns):
        if not (moves := _tempting(position, empties)):
            ends = [run[-1] if run else None for _, run in position.columns]
            playable = {
                card
                for card in position.waste + position.stock
                if card.rank == position.foundations[card.suit] + 1
                or any(card.fits_on(end) if end else card.rank == KING for end in ends)
            }
            for _ in range(_IDLE_PASSES * (len(position.waste + position.stock) + 1)):
                if not playable:
                    return False
                position = apply(position, DRAW)
                if position.waste and position.waste[-1] in playable and rng.random() >= slips:
                    break
            if not (moves := _tempting(position, empties)):
                return False
        position = apply(position, rng.choice(moves))
    return True


def _tempting(position: Position, empties: bool) -> list[Move]:
    """The moves that catch the eye most. It never splits a run or brings a card down."""
    moves = legal_moves(position)
    heads = {run[0]: bool(hidden) for hidden, run in position.columns if run}
    return (
        [move for move in moves if move.to == UP]
        or [move for move in moves if move.card and heads.get(move.card)]
        or [m for m in moves if empties and m.card and m.card in heads and m.card.rank != KING]
        or [move for move in moves if move.card in position.waste]
    )
