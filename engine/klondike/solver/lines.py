"""A line as moves and as transfers, each from the other."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain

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
    Area,
    Problem,
    Transfer,
)
from klondike.solver.tapping import taps_to

_TALON, _FOUNDATION = Area.TALON, Area.FOUNDATION
_TABLEAU = Area.ANCHOR, Area.LOOSE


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
    """The fewest moves that make these transfers, each checked by the rules.

    As a person would, it makes a move on the table as soon as it can, before tapping on.
    """
    # A turn is some taps, and the moves until the next tap. A pile is busy until its last turn.
    turns: list[list[Move]] = [[]]
    busy: dict[str, int] = {}
    table = _Table(position)
    for done, transfer in enumerate(transfers, 1):
        if transfer.source is _TALON and (taps := table.tap_to(transfer.card)):
            turns.append([DRAW] * taps)
        moves, piles = table.make(transfer, transfers[done:])
        turn = len(turns) - 1
        if transfer.source in _TABLEAU:
            turn = max([busy.get(pile, 0) for pile in piles])
        turns[turn] += moves
        for pile in piles:
            busy[pile] = turn
    line = tuple(chain.from_iterable(turns))
    if not reduce(play, line, position).is_won:
        raise AssertionError("The solver's line does not win.")
    return line


class _Table:
    """Where the cards lie, which is all that it takes to put back taps, columns and hops."""

    def __init__(self, position: Position) -> None:
        self._draw, self._turned = position.rules.draw, len(position.waste)
        self._talon = [BIT[card] for card in position.waste + position.stock]
        self._columns = {
            name: [*hidden, *run]
            for name, (hidden, run) in zip(COLUMNS, position.columns, strict=True)
        }
        self._column_of = {card: name for name, cards in self._columns.items() for card in cards}

    def tap_to(self, card: Card) -> int:
        """Take a card from the talon, and count the taps that show it."""
        at = self._talon.index(BIT[card])
        taps, _ = taps_to(at + 1, len(self._talon), self._turned, self._draw)
        del self._talon[at]
        self._turned = at
        return taps

    def make(self, transfer: Transfer, later: Sequence[Transfer]) -> tuple[list[Move], list[str]]:
        """A transfer's move, after its hop if it needs one, and the piles that they touch."""
        card, up = transfer.card, transfer.target is _FOUNDATION
        name = self._column_of.get(card)
        column = self._columns[name] if name else [card]
        moves, piles = [], [name] if name else []
        at = len(column) - 1
        while column[at] is not card:
            at -= 1
        if run := column[at + up :]:
            moves.append(self._put(run, () if up else later))
            piles.append(moves[0].to)
        del column[at:]
        if up or transfer.source is _FOUNDATION:
            piles.append(FOUNDATIONS[card.suit])
        if up:
            self._column_of.pop(card, None)
            moves.append(Move(card, UP))
        return moves, piles

    def _put(self, run: list[Card], later: Sequence[Transfer]) -> Move:
        card, columns = run[0], self._columns.items()
        if card.rank == KING:
            name = next(name for name, cards in columns if not cards)
        else:
            hosts = [cards[-1] for _, cards in columns if cards and card.fits_on(cards[-1])]
            name = self._column_of[better_host(card, hosts, later) if hosts[1:] else hosts[0]]
        self._columns[name] += run
        self._column_of.update(dict.fromkeys(run, name))
        return Move(card, name)
