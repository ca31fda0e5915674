"""What the player has seen. The planner is given this and nothing else, so it cannot peek.

Cards are bits, and sets of cards integers, as in `klondike.bits.sets`. A run can hop between
twins at will, so columns are not stored: a face-up card is an *anchor* if it heads its run (unless
it is a King with nothing under it), and otherwise *loose*.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from klondike.bits.foundations import PILES
from klondike.bits.sets import BIT, set_of
from klondike.bits.stops import recycles_left
from klondike.cards import KING, PACK, UNKNOWN, Card
from klondike.game import Game
from klondike.position import Position


class State(NamedTuple):
    """The part of the knowledge that moves change."""

    face_up: int
    anchors: int
    home: int
    """The cards on the foundations."""
    talon: int
    """The cards of the waste and stock that have been seen."""
    waste: int
    """The size of the waste, or 0 where that makes no difference to what taps can reach."""
    recycles: int | None
    lifted: int = 0
    """The anchors that a plan has taken off face-down cards. Those cards stay unknown."""


class Knowledge(NamedTuple):
    """A position without its unseen cards."""

    state: State
    depths: tuple[tuple[int, int], ...]
    """Each anchor, with the number of face-down cards under it."""
    order: tuple[int, ...]
    """The talon cards that have been seen, first turned first."""
    unseen: int
    """How many cards at the back of the stock have never been turned."""
    draw: int

    @property
    def unseen_cards(self) -> set[Card]:
        """Those that are face down, or have never been turned."""
        seen = self.state.face_up | self.state.home | self.state.talon
        return {card for card in PACK if not BIT[card] & seen}


Knows = Callable[[Sequence[Position]], Knowledge]
"""`knowledge_of` or `knowledge_given`."""


def knowledge_of(positions: Sequence[Position]) -> Knowledge:
    """Of a game's positions so far: the face-up cards, the stock cards turned, and counts.

    It reads only the first and the last.
    """
    position = positions[-1]
    unseen = count_unseen(positions)
    return _knowledge(position, len(position.waste), len(position.stock) - unseen)


def known_in(game: Game) -> Knowledge:
    """`knowledge_of` a game's positions, in a time that does not grow with its length."""
    return knowledge_of((game.start, game.position))


def knowledge_given(positions: Sequence[Position]) -> Knowledge:
    """Of a game that is played elsewhere, whose layout holds just what its player knows.

    The talon is known from the waste's top down, and from the stock's next card on, as far as the
    first unknown card each way. All the rest of it counts as stock that is still to be seen.
    """
    position = positions[-1]
    waste, stock = (
        (*cards, UNKNOWN).index(UNKNOWN) for cards in (position.waste[::-1], position.stock)
    )
    return _knowledge(position, waste, stock)


def _knowledge(position: Position, waste: int, stock: int) -> Knowledge:
    """Knowing so many cards from the top of the waste, and so many from the top of the stock."""
    draw, recycles = position.rules.draw, recycles_left(position)
    seen = position.waste[len(position.waste) - waste :] + position.stock[:stock]
    unseen = len(position.waste + position.stock) - len(seen)
    if recycles is None and not unseen and (waste % draw == 0 or waste == len(seen)):
        waste = 0
    depths = sorted(
        (BIT[run[0]], len(hidden))
        for hidden, run in position.columns
        if run and (hidden or run[0].rank != KING)
    )
    order = tuple([BIT[card] for card in seen])
    state = State(
        face_up=set_of(card for column in position.columns for card in column.run),
        anchors=sum(anchor for anchor, _ in depths),
        home=sum(PILES[suit][height] for suit, height in enumerate(position.foundations)),
        talon=sum(order),
        waste=waste,
        recycles=recycles,
    )
    return Knowledge(state, tuple(depths), order, unseen, draw)


def until_last_new_card(positions: Sequence[Position]) -> Sequence[Position]:
    """A game's positions as far as the last one that showed a card for the first time."""
    start, unknown = positions[0], count_unknown(positions)
    last = bisect_left(positions, True, key=lambda each: count_unknown((start, each)) == unknown)
    return positions[: last + 1]


def count_unseen(positions: Sequence[Position]) -> int:
    """How many stock cards a game has never turned."""
    start, now = positions[0], positions[-1]
    # The stock only shrinks, until it is empty and the next pass begins.
    return 0 if now.pass_number > start.pass_number else min(len(start.stock), len(now.stock))


def count_unknown(positions: Sequence[Position]) -> int:
    """How many cards a game has never shown, in the stock and in the columns."""
    return count_unseen(positions) + count_face_down(positions[-1])


def count_face_down(position: Position) -> int:
    """How many cards lie face down in the tableau."""
    return sum(len(column.hidden) for column in position.columns)
