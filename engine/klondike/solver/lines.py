"""A line as moves and as transfers, each from the other."""

from collections.abc import Iterable, Sequence

from klondike.bits.sets import BIT
from klondike.cards import KING, Card
from klondike.errors import KlondikeError
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, FOUNDATIONS, Position
from klondike.rules import play
from klondike.solver.hops import better_host
from klondike.solver.state import (
    ANCHORS,
    DOWN,
    LOOSE_UP,
    TALON_OUT,
    TALON_UP,
    Place,
    Problem,
    Transfer,
)


def transfers_of(problem: Problem, moves: Iterable[Move]) -> list[Transfer]:
    """A line without its taps and hops. Raises unless it is legal and wins."""
    position, state, transfers = problem.position, problem.start, []
    for move in moves:
        before, position = position, play(position, move)
        if move.card is None:
            continue
        bit, pile, up = BIT[move.card], before.pile_of(move.card), move.to not in COLUMNS
        if pile == "waste":
            kind = TALON_UP if up else TALON_OUT
        elif pile in FOUNDATIONS:
            kind = DOWN
        elif state >> ANCHORS & bit:
            kind = problem.anchor_up if up else problem.shift
        elif up:
            kind = LOOSE_UP
        else:
            continue
        transfers.append(kind[bit])
        state += kind[bit].change
    if not position.is_won:
        raise KlondikeError("Only a line that wins can be shortened.")
    return transfers


def moves_of(position: Position, transfers: Sequence[Transfer]) -> tuple[Move, ...]:
    """The fewest moves that make these transfers in order, each checked by the rules."""
    moves = []

    def make(move: Move) -> None:
        nonlocal position
        position = play(position, move)
        moves.append(move)

    for done, (card, source, target, _, _, _) in enumerate(transfers, 1):
        if source is Place.TALON:
            # Two passes show all that taps can show. After those, the rules refuse the move.
            for _ in range(2 * len(position.stock + position.waste) + 1):
                if position.waste and position.waste[-1] is card:
                    break
                make(DRAW)
        elif target is Place.FOUNDATION:
            run = next(run for _, run in position.columns if card in run)
            for cover in run[run.index(card) + 1 :][:1]:
                make(Move(cover, _column_for(position, cover, ())))
        up = target is Place.FOUNDATION
        make(Move(card, UP if up else _column_for(position, card, transfers[done:])))
    if not position.is_won:
        raise AssertionError("The solver's line does not win.")
    return tuple(moves)


def _column_for(position: Position, card: Card, later: Sequence[Transfer]) -> str:
    ends = {}
    for name, (_, run) in zip(COLUMNS, position.columns, strict=True):
        if not run:
            if card.rank == KING:
                return name
        elif card.fits_on(run[-1]):
            ends[run[-1]] = name
    return ends[better_host(card, list(ends), later)] if len(ends) > 1 else ends.popitem()[1]
