"""A position as one integer, and a move as one addition.

A run can hop between twins at will, so it does not matter which twin it lies on, and the columns
need not be stored. A face-up card is either an *anchor*, still lying where it started, or *loose*.
A King with nothing under it counts as loose, lying on an empty column.

A state is five fields, side by side:

    ready     the next card of each foundation (a roof bit once it is full)
    face up   the face-up cards of the tableau
    anchors   which say what is still face down, too
    talon     the cards of the waste and the stock
    room      for each pair, in its two bits, how many of its face-up cards have nothing on them;
              and above those, the number of empty columns
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Final, Generic, TypeVar

from klondike.bits.sets import BIT, ROOFS, WIDTH, bit_of, pair_of, set_of
from klondike.cards import KING, PACK, Card
from klondike.position import Position

FACE_UP, ANCHORS, TALON, ROOM, SPACES = range(WIDTH, 6 * WIDTH, WIDTH)
"""Where the fields begin. `ready` is the lowest."""

_SPACE: Final = 1 << SPACES
WON: Final = ROOFS + 7 * _SPACE

_Value = TypeVar("_Value")


class OutOfMemory(Exception):
    """The search holds as many states as it may."""


class Memo(dict[int, _Value], Generic[_Value]):
    """A function's results, as a dict that fills itself: far quicker than a cached call."""

    def __init__(self, function: Callable[[int], _Value]) -> None:
        self._function = function

    def __missing__(self, key: int) -> _Value:
        value = self[key] = self._function(key)
        return value


class Area(Enum):
    """Where a transfer finds or leaves its card."""

    TALON = "talon"
    ANCHOR = "anchor"
    LOOSE = "loose"
    FOUNDATION = "foundation"


@dataclass(slots=True)
class Transfer:
    """A move that names no column, and takes for granted the taps and the hop that it needs."""

    card: Card
    source: Area
    target: Area
    change: int
    """What it adds to a state."""
    needs: int
    """The bits that must all be set in the state."""
    room: int
    """The bits of which one must be set: the card has somewhere to lie, or nothing on it."""


def _host(card: Card) -> int:
    """One unit of the room that a loose card takes up."""
    return _SPACE if card.rank == KING else pair_of(card) << 2 << ROOM


def _face_up(card: Card) -> int:
    return (BIT[card] << FACE_UP) + (pair_of(card) << ROOM)


def _loose(card: Card) -> int:
    return _face_up(card) - _host(card)


def _anchor(card: Card) -> int:
    return _face_up(card) + (BIT[card] << ANCHORS) - _SPACE


def _up(card: Card) -> int:
    return bit_of(card.rank + 1, card.suit) - BIT[card]


def _transfer(card: Card, source: Area, target: Area) -> Transfer:
    bit = BIT[card]
    taken, needs = {
        Area.TALON: (bit << TALON, bit << TALON),
        Area.ANCHOR: (_anchor(card), bit << ANCHORS),
        Area.LOOSE: (_loose(card), bit << FACE_UP),
        Area.FOUNDATION: (_up(card), bit_of(card.rank + 1, card.suit)),
    }[source]
    if target is Area.LOOSE:
        room = _host(card) * (7 if card.rank == KING else 3)
        return Transfer(card, source, target, _loose(card) - taken, needs, room)
    room = needs if source is Area.TALON else pair_of(card) * 3 << ROOM
    return Transfer(card, source, target, _up(card) - taken, needs | bit, room)


def _transfers(source: Area, target: Area) -> dict[int, Transfer]:
    return {BIT[card]: _transfer(card, source, target) for card in PACK}


TALON_UP: Final = _transfers(Area.TALON, Area.FOUNDATION)
TALON_OUT: Final = _transfers(Area.TALON, Area.LOOSE)
LOOSE_UP: Final = _transfers(Area.LOOSE, Area.FOUNDATION)
DOWN: Final = _transfers(Area.FOUNDATION, Area.LOOSE)
_ANCHOR_UP: Final = _transfers(Area.ANCHOR, Area.FOUNDATION)
_SHIFT: Final = _transfers(Area.ANCHOR, Area.LOOSE)
_BY_CHANGE: Final = {
    transfer.change: transfer
    for transfers in (TALON_UP, TALON_OUT, LOOSE_UP, DOWN)
    for transfer in transfers.values()
}


class Problem:
    """A position to be solved: its state, and the transfers that depend on what lies under what."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.talon = position.waste + position.stock
        self.columns: list[tuple[Card, ...]] = []
        """For each column, the cards that are or will be its anchor, deepest first."""
        self.anchor_up: dict[int, Transfer] = {}
        self.shift: dict[int, Transfer] = {}
        self._by_change = _BY_CHANGE.copy()
        state = 7 * _SPACE + (set_of(self.talon) << TALON)
        state += sum(bit_of(top + 1, suit) for suit, top in enumerate(position.foundations))
        for hidden, run in position.columns:
            column = hidden + run[:1]
            showing = 0
            if column and column[0].rank == KING:
                showing, column = _loose(column[0]), column[1:]
            for card in column:
                for transfers, plain in (self.anchor_up, _ANCHOR_UP), (self.shift, _SHIFT):
                    bare = plain[BIT[card]]
                    change = bare.change + showing
                    transfer = Transfer(
                        card, bare.source, bare.target, change, bare.needs, bare.room
                    )
                    transfers[BIT[card]] = self._by_change[change] = transfer
                showing = _anchor(card)
            state += showing + sum(map(_loose, run[1:]))
            self.columns.append(column)
        self.start = state

    def transfer_that_adds(self, change: int) -> Transfer:
        """The one transfer that makes this change to a state."""
        return self._by_change[change]
