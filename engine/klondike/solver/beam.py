"""A search for shorter lines, which follows only the most promising few at each step."""

from array import array
from collections.abc import Generator, Iterator
from typing import Final

from klondike.bits.sets import BIT, EVERYTHING, KINGS, LOWER, PAIRS, members
from klondike.bits.stops import recycles_left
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
    Place,
    Problem,
    Transfer,
)

WIDEST: Final = 2000


def beam(
    problem: Problem, width: int, limit: int
) -> Generator[None, None, tuple[list[Transfer] | None, bool]]:
    """A line of fewer than `limit` moves, if one is found, and whether every line was tried."""
    position = problem.position
    draw = position.rules.draw
    up_to, cards = {}, 0
    for card in problem.talon:
        up_to[card] = cards = cards | BIT[card]
    blocked = sum(
        BIT[card]
        for column in problem.columns
        for at, card in enumerate(column)
        if any(LOWER[card] & BIT[under] for under in column[:at])
    )
    least = 52 - sum(position.foundations) + blocked.bit_count()
    first = problem.start, len(position.waste), recycles_left(position), pins_of(position)
    layer, seen = [(first, least, 0)], {first: least}
    parents, made = array("i", [0]), [DOWN[1]]
    best, complete = 0, True
    while layer:
        children: list[tuple[float, int, tuple[int, int, int | None, int], int, int, Transfer]] = []
        for (state, turned, recycles, pins), spent, node in layer:
            yield
            talon = state >> TALON & EVERYTHING
            for transfer in _transfers(problem, state):
                card, source, target, change, _, _ = transfer
                size, waste, left, cost = talon.bit_count(), turned, recycles, spent
                if source is Place.TALON:
                    place = (talon & up_to[card]).bit_count()
                    if place < size and (place < waste or (place - waste) % draw):
                        if place % draw or left == 0:
                            continue
                        cost += 1 - (waste - size) // draw
                        waste, left = 0, left and left - 1
                    cost -= (waste - place) // draw
                    waste, size = place - 1, size - 1
                if source is Place.FOUNDATION:
                    cost += 2
                elif target is Place.LOOSE and not BIT[card] & blocked:
                    cost += 1
                after, hop = pinned(state, pins, transfer)
                cost += hop
                bound = cost - (waste - size) // draw
                key = state + change, waste, left, after
                if bound < limit and cost < seen.get(key, limit):
                    hidden = (key[0] >> ANCHORS & EVERYTHING).bit_count()
                    hidden += _hidden(problem, key[0])
                    score = bound + waste / draw + 1.5 * hidden + 0.6 * size
                    children.append((score, len(children), key, cost, node, transfer))
        layer = []
        for _, _, key, cost, node, transfer in sorted(children):
            if cost >= seen.get(key, limit):
                continue
            if len(layer) == width:
                complete = False
                break
            seen[key] = cost
            if key[0] != WON:
                layer.append((key, cost, len(made)))
            elif cost < limit:
                best, limit = len(made), cost
            parents.append(node)
            made.append(transfer)
    line = []
    while best:
        line.append(made[best])
        best = parents[best]
    return line[::-1] or None, complete


def _hidden(problem: Problem, state: int) -> int:
    anchors = state >> ANCHORS
    return sum(
        at for column in problem.columns for at, card in enumerate(column) if BIT[card] & anchors
    )


def _transfers(problem: Problem, state: int) -> Iterator[Transfer]:
    ready = state & EVERYTHING
    safe, lowerable = SAFE_AND_LOWERABLE[ready]
    anchors, talon = state >> ANCHORS & EVERYTHING, state >> TALON & EVERYTHING
    room = state >> ROOM
    exposed = ((room | room >> 1) & PAIRS) * 3
    rising = ready & exposed & state >> FACE_UP
    fitting = exposed >> 2 | KINGS if room > EVERYTHING else exposed >> 2
    if forced := rising & safe:
        rising, fitting, talon = forced & -forced, 0, 0
    for kind, cards in (
        (problem.anchor_up, rising & anchors),
        (LOOSE_UP, rising & ~anchors),
        (problem.shift, anchors & fitting),
        (TALON_UP, talon & ready),
        (TALON_OUT, talon & fitting & ~safe),
        (DOWN, lowerable & fitting),
    ):
        for bit in members(cards):
            yield kind[bit]
