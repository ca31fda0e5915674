"""A search for a shorter win, which follows only the most promising few lines at each level.

A line's *level* is the number of cards that have left the talon or their place in a column. It
never falls, so only the level in hand and the next are kept. A line's *cost* is its moves so far,
plus those that no win can avoid: each card has yet to go up, and a *blocked* card, which lies over
a lower one of its suit, must first move aside.

If no level is cut short, every line has been tried, and that proves how short a win can be.
Only these are left out, and no shorter win with them:

- A line whose cost shows that it cannot end in time. Each card of the stock has yet to be turned.
- Keeping a safe card on the table: whatever would be put on it can go up, in no more moves.
- Moving part of a run before the card under it goes up: that can wait, and is counted when made.
- Taps that lead to no card being played: they can wait for the next card that is.
"""

from array import array
from collections.abc import Generator, Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate, count
from typing import Final, NamedTuple

from klondike.bits.sets import BIT, EVERYTHING, KINGS, LOWER, PAIRS, set_of
from klondike.bits.stops import recycles_left
from klondike.solver.beam_weights import FITTED
from klondike.solver.choices import SAFE_AND_LOWERABLE
from klondike.solver.hops import pinned, pins_of
from klondike.solver.state import (
    ANCHORS,
    DOWN,
    FACE_UP,
    LOOSE_UP,
    ROOM,
    TALON,
    TALON_OUT,
    TALON_UP,
    WON,
    Area,
    Problem,
    Transfer,
)
from klondike.solver.tapping import taps_to

_MOVE: Final = 100

_TALON, _ANCHOR, _LOOSE, _FOUNDATION = Area.TALON, Area.ANCHOR, Area.LOOSE, Area.FOUNDATION

_Node = tuple[int, int, int, int | None, int, int, int]
"""A state, its pins, the waste's size, the recycles left, the cost, the cards' share of what is
likely to be needed, and the number of the line that led here."""
_Step = tuple[int, int, Transfer, _Node]
"""A rank, a tie-break, and a transfer from a node. The node's state, pins and line are still those
from before the transfer, since most steps are never taken."""


class Weights(NamedTuple):
    """What is likely to be needed beyond a line's cost, in hundredths of a move.

    These only decide which lines are followed.
    """

    tap_left: int
    tap_made: int
    card_beneath: int
    blocked_card: int
    talon_place: int
    card_home: int


_FITTED: Final = Weights(**FITTED)


class Beam:
    """One search for a win of fewer than `limit` moves. A `known` win saves it from dead ends."""

    def __init__(
        self, problem: Problem, known: Sequence[Transfer], limit: int, weights: Weights = _FITTED
    ) -> None:
        self._problem, self._known, self._limit = problem, known, limit
        self._tap_left, self._tap_made = weights.tap_left, weights.tap_made
        self._card_home = weights.card_home
        self._draw = problem.position.rules.draw
        bits = [BIT[card] for card in problem.talon]
        self._up_to = dict(
            zip(problem.talon, accumulate(bit << TALON for bit in bits), strict=True)
        )
        self._talon = sum(bits) << TALON
        self._burdens = {card: weights.talon_place * at for at, card in enumerate(problem.talon)}
        self._blocked = set()
        for column in problem.columns:
            for at, card in enumerate(column):
                self._burdens[card] = weights.card_beneath * at
                if LOWER[card] & set_of(column[:at]):
                    self._blocked.add(card)
                    self._burdens[card] += weights.blocked_card
        # Lines are kept in flat lists, because freeing a long chain overflows the browser's stack.
        self._parents = array("i")
        self._made: list[Transfer] = []
        self._order = count()

    def run(self, width: int) -> Generator[None, None, tuple[list[Transfer] | None, int]]:
        """Look at `width` states of each level, yielding before each.

        Returns the shortest win found, and the fewest moves that a win can take, or 0 if unproved.
        """
        problem, position = self._problem, self._problem.position
        cost = 52 - sum(position.foundations) + len(self._blocked)
        waste, recycles = len(position.waste), recycles_left(position)
        first = problem.start, pins_of(position), waste, recycles, cost, 0, -1
        best, complete = None, True
        steps: list[_Step] = []
        for known in list(self._along_the_known_win(first)):
            following: list[_Step] = []
            seen: dict[tuple[int, int, int, int | None], int] = {}
            left = width
            for node in self._nodes(known, steps):
                node = self._settled(node)
                key, cost = node[:4], node[4]
                if cost >= self._limit or cost >= seen.get(key, self._limit):
                    continue
                if node[0] == WON:
                    best, self._limit = node[6], cost
                    continue
                if not left:
                    complete = False
                    break
                yield
                seen[key], left = cost, left - 1
                self._add_steps(node, _transfers(problem, node[0]), steps, following)
            steps = following
        return None if best is None else self._line(best), self._limit if complete else 0

    def _nodes(self, known: _Node | None, steps: list[_Step]) -> Iterator[_Node]:
        """A level's nodes: that of the known win, then the best first, while steps are added."""
        if known:
            yield known
        while steps:
            yield self._taken(*heappop(steps)[2:])

    def _along_the_known_win(self, first: _Node) -> Iterator[_Node | None]:
        """For each level, the known win's first node there, until it can no longer be bettered."""
        node: _Node | None = first
        yield node
        for transfer in self._known:
            if node:
                steps: list[_Step] = []
                self._add_steps(node, [transfer], steps, steps)
                node = self._taken(*steps[0][2:]) if steps else None
            if transfer.source in (_TALON, _ANCHOR):
                yield node

    def _add_steps(
        self, node: _Node, transfers: list[Transfer], level: list[_Step], following: list[_Step]
    ) -> None:
        """Queue each transfer, unless taps cannot show its card or it cannot win in time."""
        state, pins, was_turned, had_recycles, had_cost, had_burden, line = node
        draw, had_size = self._draw, (state & self._talon).bit_count()
        for transfer in transfers:
            card, source, up = transfer.card, transfer.source, transfer.target is _FOUNDATION
            turned, size, recycles = was_turned, had_size, had_recycles
            cost, burden, steps = had_cost, had_burden, following
            if source is _TALON:
                place = (state & self._up_to[card]).bit_count()
                taps, recycled = taps_to(place, size, turned, draw)
                if recycled:
                    if recycled > 1 or recycles == 0:
                        continue
                    recycles = recycles and recycles - 1
                cost, turned, size = cost + taps + (not up), place - 1, size - 1
                burden -= self._burdens[card]
            elif source is _ANCHOR:
                cost += not up and card not in self._blocked
                burden -= self._burdens[card]
            else:
                steps = level
                if source is _FOUNDATION:
                    cost, burden = cost + 2, burden - self._card_home
            if up:
                burden += self._card_home
            # Every card of the stock has yet to be turned.
            taps_left = -((turned - size) // draw)
            if cost + taps_left < self._limit:
                rank = _MOVE * cost + burden
                rank += self._tap_left * taps_left + self._tap_made * turned // draw
                after = state, pins, turned, recycles, cost, burden, line
                heappush(steps, (rank, next(self._order), transfer, after))

    def _taken(self, transfer: Transfer, node: _Node) -> _Node:
        state, pins, turned, recycles, cost, burden, line = node
        pins, hop = pinned(state, pins, transfer)
        self._parents.append(line)
        self._made.append(transfer)
        line = len(self._made) - 1
        return state + transfer.change, pins, turned, recycles, cost + hop, burden, line

    def _settled(self, node: _Node) -> _Node:
        """The node after the safe loose cards have gone up, which never makes a win longer."""
        while True:
            state = node[0]
            room = state >> ROOM
            safe = SAFE_AND_LOWERABLE[state & EVERYTHING][0]
            forced = safe & state >> FACE_UP & ((room | room >> 1) & PAIRS) * 3
            # The lowest has nothing on it, since whatever could lie there is safe too.
            forced &= -forced
            if not forced or forced & state >> ANCHORS:
                return node
            node = self._taken(LOOSE_UP[forced], (*node[:5], node[5] + self._card_home, node[6]))

    def _line(self, number: int) -> list[Transfer]:
        line = []
        while number >= 0:
            line.append(self._made[number])
            number = self._parents[number]
        return line[::-1]


def _transfers(problem: Problem, state: int) -> list[Transfer]:
    """Every transfer that a shortest win may need, whether or not taps can show its card."""
    ready = state & EVERYTHING
    safe, lowerable = SAFE_AND_LOWERABLE[ready]
    anchors, talon = state >> ANCHORS & EVERYTHING, state >> TALON & EVERYTHING
    room = state >> ROOM
    exposed = ((room | room >> 1) & PAIRS) * 3
    rising = ready & exposed & state >> FACE_UP
    if forced := rising & safe:
        return [problem.anchor_up[forced & -forced]]
    fitting = exposed >> 2 | KINGS if room > EVERYTHING else exposed >> 2
    transfers = []
    for kind, cards in (
        (problem.anchor_up, rising & anchors),
        (LOOSE_UP, rising & ~anchors),
        (problem.shift, anchors & fitting),
        (TALON_UP, talon & ready),
        (TALON_OUT, talon & fitting & ~safe),
        (DOWN, lowerable & fitting),
    ):
        while cards:
            transfers.append(kind[cards & -cards])
            cards &= cards - 1
    return transfers
