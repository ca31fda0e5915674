"""Play among known cards, as far as the first unknown one. No legal way on is left out."""

from collections.abc import Hashable, Iterator
from itertools import pairwise

from klondike.cards import UNKNOWN
from klondike.moves import DRAW, UP, Move
from klondike.position import DRAW_1, Position
from klondike.rules import apply, legal_moves

Moves = tuple[Move, ...]


def shows_unknown(layout: Position) -> bool:
    """Whether the last move has turned an unknown card up."""
    return UNKNOWN in layout.waste[-1:] or any(UNKNOWN in run for _, run in layout.columns)


def steps(layout: Position) -> Iterator[tuple[Moves, Position]]:
    """Each move with what prepares it: taps, or a run's hop from one twin to the other.

    Either can always wait until a move needs it. Taps that turn an unknown card are a step too.
    """
    under = {card: host for _, run in layout.columns for host, card in pairwise(run)}
    for move in legal_moves(layout):
        if move.card is None or move.card in layout.waste[-1:]:
            continue
        host = under.get(move.card) if move.to != UP else None
        if host is None:
            yield (move,), apply(layout, move)
        elif host.rank == layout.foundations[host.suit] + 1:
            yield (move, Move(host, UP)), apply(apply(layout, move), Move(host, UP))
    taps: Moves = ()
    sizes = set()
    while len(layout.waste) not in sizes:
        sizes.add(len(layout.waste))
        if UNKNOWN in layout.waste[-1:]:
            yield taps, layout
            return
        for move in _from_waste(layout):
            yield (*taps, move), apply(layout, move)
        if not (layout.stock or layout.can_recycle):
            return
        taps, layout = (*taps, DRAW), apply(layout, DRAW)


def layout_key(layout: Position) -> Hashable:
    """What two positions share if hops, and the order of the columns, are all that part them."""
    heads = frozenset((hidden, run[0]) for hidden, run in layout.columns if run)
    tableau = heads, sum(1 << card.index for _, run in layout.columns for card in run)
    talon = layout.waste + layout.stock
    if layout.rules == DRAW_1 and UNKNOWN not in talon:
        return layout.foundations, tableau, frozenset(talon)
    passes_used = layout.pass_number if layout.rules.passes else 0
    return layout.foundations, tableau, talon, len(layout.waste), passes_used


def _from_waste(layout: Position) -> list[Move]:
    top = layout.waste[-1:]
    return [move for move in legal_moves(layout) if move.card in top] if top else []
