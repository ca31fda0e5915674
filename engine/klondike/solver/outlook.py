"""An easier game, in which losses are quick to prove.

It keeps track of the anchors and of the first few talon cards, the *front*, and lets everything
else be as lucky as it could be. Any other talon card is on the tableau just when it is useful
there. So is a card that has left its starting place, if it could be on its foundation; otherwise
it is *stranded*, and must lie on something. Passes are unlimited.

Every real win is a win here too, so what is lost here is lost. The front is worth following since
cards later in the talon cannot regroup it, so a draw of three may lock one of its cards for good.
"""

from collections.abc import Generator, Iterator
from typing import Final

from klondike.bits.sets import (
    BIT,
    CARD_PAIRS,
    CARDS,
    EVERYTHING,
    HIGHER,
    LOWER,
    PAIRS,
    ROOFS,
    climb,
    set_of,
)
from klondike.bits.stops import reachable
from klondike.solver.state import ANCHORS, TALON, OutOfMemory, Problem

_FRONT: Final = 6

_Pile = tuple[int, int, list[tuple[int, int, int]]]
"""A column or the front: the cards buried in it, the cards that it keeps from the foundations, and
for each card that may leave it, that card, the lower cards of its suit, and the bits that flip."""


class Outlook:
    """Which *sketches* can be won in the easier game.

    A sketch is a state cut down to its anchors and its front. In place of the `ready` field it has
    the stops within the front.
    """

    def __init__(self, problem: Problem) -> None:
        self._draw = problem.position.rules.draw
        front = problem.talon[: _FRONT if self._draw > 1 else 0]
        self.fields = EVERYTHING << ANCHORS | set_of(front) << TALON
        self.front_stops = (2 << len(front)) - 1
        self._front_fields = set_of(front) << TALON | self.front_stops
        self.hopeful = {reachable(0, 0, self._draw, None): True}
        """By `state & fields | stops & front_stops`, for all that have been judged."""
        self._tracked = CARDS ^ set_of(problem.talon[len(front) :])
        self._front = front
        self._fronts: dict[int, _Pile] = {}
        self._column_cards = [set_of(column) for column in problem.columns if column]
        self._columns: dict[int, _Pile] = {}
        for column, (hidden, _) in zip(problem.columns, problem.position.columns, strict=True):
            # A King at the base is never an anchor, but is buried all the same.
            buried = set_of(card for card in hidden[:1] if card not in column)
            beneath = held = 0
            for card in column:
                bit = BIT[card]
                held |= HIGHER[card]
                self._columns[bit] = buried, held, [(bit, LOWER[card], (bit | beneath) << ANCHORS)]
                beneath = bit
                buried |= bit

    def judge(self, sketch: int, most_kept: int) -> Generator[None, None, bool]:
        """Whether a sketch can be won. Yields once for each new sketch that it looks at."""
        size = (sketch >> TALON).bit_count()
        stops = sketch & (2 << size) - 1 | reachable(size, 0, self._draw, None)
        start = sketch & self.fields | stops
        hopeful = self.hopeful
        # Depth first. No move can be undone here, so a sketch never comes up again below itself.
        path = [] if start in hopeful else [(start, self._successors(start))]
        while path:
            following = next(path[-1][1], None)
            if following is None:
                hopeful[path.pop()[0]] = False
            elif following in hopeful:
                hopeful.update((earlier, True) for earlier, _ in path)
                break
            elif len(hopeful) > most_kept:
                raise OutOfMemory
            else:
                path.append((following, self._successors(following)))
                yield
        hopeful[sketch] = hopeful[start]
        return hopeful[sketch]

    def _successors(self, sketch: int) -> Iterator[int]:
        """The sketch after each possible move, leaving out those known to be lost."""
        front = sketch & self._front_fields
        buried, held, exits = self._fronts.get(front) or self._front_pile(front)
        anchors = sketch >> ANCHORS & EVERYTHING
        exits = exits.copy()
        for cards in self._column_cards:
            if anchor := anchors & cards:
                under, holds, way_out = self._columns[anchor]
                buried |= under
                held |= holds
                exits += way_out
        hosts = CARDS ^ buried
        stranded = held & self._tracked & (hosts ^ anchors)
        spaces = 7 - anchors.bit_count()
        hopeful = self.hopeful
        # A move to a sketch known to be hopeful ends the search, so those come first.
        for wanted in True, None:
            for card, lower, change in exits:
                if hopeful.get(sketch ^ change) is wanted:
                    others = anchors & ~card
                    if (
                        not card & held and _fit(others, stranded, hosts & ~(card | lower), spaces)
                    ) or _fit(others, stranded | card, hosts | card, spaces):
                        yield sketch ^ change

    def _front_pile(self, front: int) -> _Pile:
        """Work out and keep the pile for a front and its stops."""
        cards = [card for card in self._front if front >> TALON & BIT[card]]
        held = 0
        exits = []
        for place, card in enumerate(cards, 1):
            held |= HIGHER[card]
            if front >> place & 1:
                stops = reachable(len(cards) - 1, place - 1, self._draw, None)
                change = BIT[card] << TALON | front & self.front_stops ^ stops
                exits.append((BIT[card], LOWER[card], change))
        pile = self._fronts[front] = set_of(cards), held, exits
        return pile


def _fit(anchors: int, stranded: int, hosts: int, spaces: int) -> bool:
    """Whether the stranded cards can all lie on `hosts`. Hosts need hosts, unless anchors."""
    unanchored = CARD_PAIRS & ~(anchors | anchors >> 1)
    # The pairs asked for two places, then those asked for at least one. An anchor absorbs one.
    two = climb(stranded & stranded >> 1 & PAIRS, unanchored)
    asking = stranded | stranded >> 1 | two & ~(anchors & anchors >> 1)
    one = climb(asking & CARD_PAIRS, unanchored)
    if (one & ~(hosts | hosts >> 1) | two & ~(hosts & hosts >> 1)) & CARDS:
        return False
    return (one & ROOFS).bit_count() + (two & ROOFS).bit_count() <= spaces
