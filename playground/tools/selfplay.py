"""A compiled copy of the coach's planner, which plays the games that the weights are fitted to.

What may move and what is noticed are the engine's own functions, compiled. Only the search and the
dealing are written again, in arrays.
It only comes close to the engine's plans, so no reported figure comes from its games.
"""

from collections.abc import Callable
from itertools import product
from typing import Any, Final, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable
from numpy.typing import NDArray

from klondike.bits.foundations import PILES, Foundations, foundations
from klondike.bits.sets import CARD, KINGS
from klondike.coach import features as noticing
from klondike.coach import tree
from klondike.coach.beam import BeamLimits
from klondike.coach.features import features
from klondike.coach.knowledge import State
from klondike.coach.network import (
    BY_DEPTH,
    BY_PLACE,
    BY_RANK,
    COUNTS,
    DEPTHS,
    FIRST_ROWS,
    PLACES,
    UNIT,
)
from klondike.coach.tree import movable
from tools.fitting import Floats

Ints = NDArray[np.int64]
Examples = NDArray[np.uint8]
_Function = TypeVar("_Function", bound=Callable[..., Any])

UNLIMITED: Final = -1
"""In place of `None`, as a number of recycles."""
MOST_PLANS: Final = 46
"""In one game: one for each tap that shows a new card, and one for each card turned."""
_INPUTS: Final = BY_RANK + BY_DEPTH + BY_PLACE + COUNTS
_BITS: Final = np.array(sorted(CARD))
_SUITS: Final = tuple(pile[-1] for pile in PILES)
_FOUNDATIONS: Final = np.array([foundations(sum(piles)) for piles in product(*PILES)])
_FIRST_ROWS: Final = np.array(FIRST_ROWS)
_NODES: Final = 4096
_SEEN: Final = 1 << 15


def compiled(function: _Function) -> _Function:
    """Without reference counts, which cost more than the search does. It cannot make arrays."""
    return cast(
        _Function, njit(function, _nrt=False, fastmath=True, forceinline=True, error_model="numpy")
    )


@intrinsic
def _ones(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, given: builder.ctpop(given[0])


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Any:
    return lambda number: _ones(number)


@overload(foundations, strict=False)
def _foundations(home: Any) -> Any:
    def look_up(home: int) -> Foundations:
        at = 0
        for suit in _SUITS:
            at = 14 * at + (home & suit).bit_count()
        found = _FOUNDATIONS
        return Foundations(found[at, 0], found[at, 1], found[at, 2], found[at, 3])

    return look_up


for _shared in (
    *(tree.with_twins, tree.open_pairs, tree.empty_columns, tree.hosts_wanted, movable),
    *(noticing.both_twins, noticing.given_a_place, noticing.raised, features),
):
    register_jitable(_nrt=False, error_model="numpy")(_shared)


class Settings(NamedTuple):
    """How games are dealt and played."""

    draw: int
    recycles: int
    beam: BeamLimits
    careless: float
    """The share of games that begin with some moves made at random."""
    trust: float
    """How much of an example's target is the next one's target, rather than the next value: λ."""
    consolation: float
    """What a narrow loss is worth. It gives a network that never wins something to learn from."""


class Work(NamedTuple):
    """The arrays that a game is played in."""

    hidden: Floats
    output: Floats
    sums: Floats
    inputs: Ints
    """The features that `sums` stands for, each as a set of bits."""
    rows: Ints
    """For each input and bit, its row of `hidden`."""
    stock: Ints
    order: Ints
    under: Ints
    """By bit number: the card that lies face down under a card."""
    known: Ints
    """The anchors that cover a card, the numbers face down and unseen, and this search's salt."""
    nodes: Ints
    """A state, and the node at which its line first turns a card."""
    values: Floats
    costs: Floats
    level: Ints
    seen: Ints


def work_for(hidden: Floats, output: Floats) -> Work:
    """Room to play with these weights."""
    rows = np.zeros((_INPUTS, 64), np.int64)
    for at in range(_INPUTS):
        rows[at] = FIRST_ROWS[at] + np.minimum(np.arange(64), PLACES - 1)
    for at, (bit, card) in product(range(BY_RANK), CARD.items()):
        rows[at, bit.bit_length() - 1] = FIRST_ROWS[at] + card.rank - 1

    def ints(*shape: int) -> Ints:
        return np.zeros(shape, np.int64)

    sums, values = np.zeros(hidden.shape[1], np.float32), np.zeros(_NODES, np.float32)
    return Work(
        *(hidden, output, sums, ints(2, _INPUTS), rows, ints(52), ints(24), ints(64), ints(4)),
        *(ints(_NODES, 8), values, values.copy(), ints(_NODES), ints(_SEEN)),
    )


@compiled
def reach(work: Work, draw: int, state: State) -> tuple[int, int, int]:
    """As `Tree.reach`, but it leaves the order in `work` and gives its length."""
    unseen, order, size = work.known[2], work.order, 0
    if draw == 1 and state.recycles == UNLIMITED and not unseen:
        return state.talon, state.talon, 0
    for at in range(24 - unseen):
        order[size] = work.stock[at]
        size += work.stock[at] & state.talon != 0
    this_pass = next_pass = order[size - 1] if size and not unseen else 0
    for at in range((state.waste or draw) - 1, size, draw):
        this_pass |= order[at]
    for at in range(draw - 1, size, draw):
        next_pass |= order[at]
    return this_pass, next_pass if state.recycles else 0, size


@compiled
def transferred(work: Work, draw: int, state: State, kind: int, card: int, this_pass: int) -> State:
    """The result of a transfer, whose `Route` is numbered from 0."""
    face_up, anchors, home, talon, waste, _, lifted = state
    recycles = state.recycles or 0
    if kind < 2:
        lifted |= card & anchors & work.known[0]
        anchors &= ~card
    elif kind < 4:
        waste = 0
        for at in range(24):
            if work.stock[at] == card:
                break
            waste += work.stock[at] & talon != 0
        talon ^= card
        if recycles != UNLIMITED:
            recycles -= card & this_pass == 0
        elif not work.known[2] and (waste % draw == 0 or waste == talon.bit_count()):
            waste = 0
    if kind in (1, 2):
        return State(face_up & ~card, anchors, home | card, talon, waste, recycles, lifted)
    return State(face_up | card, anchors, home & ~card, talon, waste, recycles, lifted)


@compiled
def _notice(work: Work, draw: int, state: State) -> int:
    """Put a state's features in the second row of `inputs`, and give its stage."""
    this_pass, next_pass, size = reach(work, draw, state)
    unseen, inputs = work.known[2], work.inputs
    order: Any = work.order[: 0 if draw == 1 and state.recycles == UNLIMITED else size]
    by_rank, by_depth, by_place, counts = features(
        state, work.known[0], work.known[1], unseen, this_pass, next_pass, order
    )
    for at in range(BY_RANK):
        inputs[1, at] = by_rank[at]
    for at in range(BY_DEPTH):
        inputs[1, BY_RANK + at] = by_depth[at]
    for at in range(BY_PLACE):
        inputs[1, BY_RANK + BY_DEPTH + at] = by_place[at] & (1 << PLACES) - 1
    for at in range(COUNTS):
        inputs[1, BY_RANK + BY_DEPTH + BY_PLACE + at] = (1 << counts[at]) - 1
    return 3 if unseen else max(0, state.recycles or 0)


@compiled
def value_of(work: Work, draw: int, state: State) -> float:
    """The log odds of winning. Only the features that differ from the last state's are summed."""
    stage = _notice(work, draw, state)
    inputs, sums, hidden = work.inputs, work.sums, work.hidden
    for at in range(_INPUTS):
        new = inputs[1, at]
        changed = inputs[0, at] ^ new
        inputs[0, at] = new
        while changed:
            bit = trailing_zeros(changed)
            changed &= changed - 1
            row, sign = work.rows[at, bit], np.float32(2 * (new >> bit & 1) - 1)
            for unit in range(len(sums)):
                sums[unit] += sign * hidden[row, unit]
    total = work.output[stage, len(sums)]
    for unit in range(len(sums)):
        total += max(sums[unit], np.float32(0)) * work.output[stage, unit]
    return float(total)


@compiled
def _begin(work: Work, state: State) -> None:
    """Count the face-down cards, and forget the last state valued."""
    work.known[0] = work.known[1] = 0
    anchors = state.anchors
    while anchors:
        bit = trailing_zeros(anchors)
        anchors &= anchors - 1
        depth, card = 0, work.under[bit]
        while card:
            depth, card = depth + 1, work.under[trailing_zeros(card)]
        if depth:
            work.known[0] |= 1 << bit
            work.known[1] += depth
            for at in range(BY_RANK, BY_RANK + BY_DEPTH):
                work.rows[at, bit] = _FIRST_ROWS[at] + min(depth, DEPTHS) - 1
    for at in range(_INPUTS):
        work.inputs[0, at] = 0
    for unit in range(len(work.sums)):
        work.sums[unit] = work.hidden[-1, unit]


@compiled
def node_at(work: Work, at: int) -> State:
    nodes = work.nodes
    face_up, anchors, home, talon = nodes[at, 0], nodes[at, 1], nodes[at, 2], nodes[at, 3]
    return State(face_up, anchors, home, talon, nodes[at, 4], nodes[at, 5], nodes[at, 6])


@compiled
def _is_new(work: Work, state: Any, at: int) -> bool:
    """Store a state as a node, and say whether this search has not met it before."""
    key = work.known[3]
    for field in range(7):
        work.nodes[at, field] = state[field]
        key = (key ^ key >> 29 ^ state[field]) * 0x2545F4914F6CDD1D
    slot = key >> 40 & _SEEN - 1
    new = bool(work.seen[slot] != key)
    work.seen[slot] = key
    return new


@compiled
def _search(work: Work, settings: Settings, start: State, blind: bool) -> tuple[int, float]:
    """The node at which the best plan ends, or -1, and its value. As `beam.plans_in`.

    A `blind` search stands for `planning._first_line`: it ends at the first card turned or, with
    none left to turn, when the talon is empty.
    """
    draw, unseen = settings.draw, work.known[2]
    unlimited = start.recycles == UNLIMITED
    must_turn = unlimited or not unseen
    free_talon, looking = unlimited and draw == 1, unlimited and unseen > 0
    width, patience, most, talon_cost, other_cost = settings.beam
    if blind:
        width, most = 100 if work.known[0] else 12, 2000
    if unseen:
        talon_cost = 0
    nodes, values, level = work.nodes, work.values, work.level
    work.known[3] += 0x1E3779B97F4A7C15
    _is_new(work, start, 0)
    nodes[0, 7] = level[0] = 0
    best, best_value = -1, -1e9
    if not must_turn:
        best, best_value = 0, value_of(work, draw, start)
    count, kept, stale = 1, 1, 0
    while kept and (best < 0 or stale < patience) and count < most:
        stale += 1
        first_new = count
        for place in range(kept):
            state = node_at(work, level[place])
            this_pass, next_pass, _ = reach(work, draw, state)
            at_hand = this_pass if unseen else this_pass | next_pass
            covering = work.known[0] & state.anchors
            options = movable(state, covering, at_hand, count > 0, free_talon, looking)
            for kind in range(5):
                cards = options[kind]
                while cards and count < _NODES:
                    card = cards & -cards
                    cards ^= card
                    after = transferred(work, draw, state, kind, card, this_pass)
                    if not _is_new(work, after, count):
                        continue
                    nodes[count, 7] = nodes[level[place], 7] if state.lifted else count
                    if blind:
                        if after.lifted or not (work.known[0] or after.talon):
                            return count, value_of(work, draw, after)
                        left = after.talon.bit_count() + after.waste // 2
                        values[count] = 8 * (after.recycles or 0) - left
                    else:
                        cost = work.costs[level[place]]
                        if not after.lifted:
                            cost += (talon_cost if kind in (2, 3) else other_cost) / UNIT
                        work.costs[count] = cost
                        values[count] = value_of(work, draw, after) - cost
                        if (after.lifted or not must_turn) and values[count] > best_value:
                            best, best_value, stale = count, values[count], 0
                    count += 1
        kept = 0
        for node in range(first_new, count):
            at = kept
            while at and values[level[at - 1]] < values[node]:
                level[at] = level[at - 1]
                at -= 1
            level[at] = node
            kept = min(kept + 1, width)
    return best, best_value + work.costs[max(0, best)]


@compiled
def _turned(work: Work, state: State) -> State:
    face_up, anchors, home, talon, waste, recycles, lifted = state
    if lifted:
        card = work.under[trailing_zeros(lifted)]
        face_up |= card
        anchors |= card if work.under[trailing_zeros(card)] else card & ~KINGS
    return State(face_up, anchors, home, talon, waste, recycles, 0)


@compiled
def _tapped(work: Work, draw: int, state: State) -> State:
    face_up, anchors, home, talon, waste, _, _ = state
    recycles, unseen = state.recycles or 0, work.known[2]
    size = talon.bit_count() + unseen
    if waste < size:
        waste = min(size, waste + draw)
        while talon.bit_count() < waste:
            talon |= work.stock[24 - work.known[2]]
            work.known[2] -= 1
    elif recycles:
        waste, recycles = 0, max(UNLIMITED, recycles - 1)
    return State(face_up, anchors, home, talon, waste, recycles, 0)


@compiled
def _dealt(work: Work, settings: Settings) -> State:
    pack = work.stock
    for at in range(52):
        other = np.random.randint(0, at + 1)
        pack[at] = pack[other]
        pack[other] = _BITS[at]
    face_up, at = 0, 24
    for column in range(7):
        card = 0
        for _ in range(column + 1):
            work.under[trailing_zeros(pack[at])] = card
            card, at = pack[at], at + 1
        face_up |= card
    work.known[2] = 24
    return State(face_up, face_up & ~(pack[24] & KINGS), 0, 0, 0, settings.recycles, 0)


@compiled
def _careless(work: Work, draw: int, state: State) -> State:
    """Some moves such as a beginner makes, so that the weights know what they lead to."""
    overlooks = 0.5 * np.random.random() ** 2
    for _ in range(np.random.randint(1, 70)):
        _begin(work, state)
        top = 0
        for at in range(24):
            if work.stock[at] & state.talon and top.bit_count() < state.waste:
                top |= work.stock[at]
                last = work.stock[at]
        top = last if top else 0
        options = movable(state, top, top, top < 0, top < 0, top < 0)
        chosen, chosen_kind, count = 0, 0, 0
        for kind in range(5):
            cards = options[kind] if kind < 4 or np.random.random() < 0.02 else 0
            while cards:
                count += 1
                if np.random.randint(0, count) == 0:
                    chosen, chosen_kind = cards & -cards, kind
                cards &= cards - 1
        if chosen and np.random.random() > overlooks:
            state = _turned(work, transferred(work, draw, state, chosen_kind, chosen, top))
        else:
            state = _tapped(work, draw, state)
    return state


@compiled
def _record(work: Work, draw: int, state: State, examples: Examples, at: int) -> None:
    """An example is how often each row is summed, with the stage in the bias's place."""
    for row in range(examples.shape[1]):
        examples[at, row] = 0
    examples[at, -1] = _notice(work, draw, state)
    for which in range(_INPUTS):
        bits = work.inputs[1, which]
        while bits:
            examples[at, work.rows[which, trailing_zeros(bits)]] += 1
            bits &= bits - 1


@compiled
def with_new_card(work: Work, draw: int, state: State) -> State:
    """Turn the card that a plan has uncovered, or else tap the stock."""
    return _turned(work, state) if state.lifted else _tapped(work, draw, state)


@compiled
def played_out(
    work: Work, settings: Settings, state: State, examples: Examples, targets: Floats
) -> tuple[int, bool]:
    """Finish a game. Gives the number of examples that it left, and whether it was won."""
    draw, count, won = settings.draw, 0, False
    while True:
        face_up, anchors, home, talon, waste, recycles, _ = state
        unseen, unlimited = work.known[2], recycles == UNLIMITED
        if unlimited and not unseen and (waste % draw == 0 or waste == talon.bit_count()):
            state = State(face_up, anchors, home, talon, 0, recycles, 0)
        _begin(work, state)
        blind = not work.known[0] and not unseen
        if blind:
            sure = not talon or (unlimited and draw == 1)
            won = sure or _search(work, settings, state, blind)[0] > 0
            break
        end, value = _search(work, settings, state, blind)
        if end < 0 and not unseen:
            end, value = _search(work, settings, state, not blind)
            if end < 0:
                break
        elif end < 0:
            end, value = 0, value_of(work, draw, state)
        _record(work, draw, node_at(work, end), examples, count)
        targets[count] = 1 / (1 + np.exp(-value))
        count += 1
        state = with_new_card(work, draw, node_at(work, work.nodes[end, 7]))
    left = work.known[1] + state.talon.bit_count()
    target = 1.0 if won else settings.consolation * np.exp(-left / 10)
    for at in range(count - 1, -1, -1):
        targets[at], target = target, targets[at] + settings.trust * (target - targets[at])
    return count, won


@compiled
def play(
    work: Work, settings: Settings, seed: int, games: int, examples: Examples, targets: Floats
) -> tuple[int, int]:
    """Play games. Gives the number of examples that they left, and the number of wins.

    An example is the end of a plan. Its target is the chance of winning as the plans after it saw
    that chance, and as the game turned out: TD-leaf(λ).
    """
    count = wins = 0
    for game in range(games):
        np.random.seed(seed + game)
        state = _dealt(work, settings)
        if np.random.random() < settings.careless:
            state = _careless(work, settings.draw, state)
        added, won = played_out(work, settings, state, examples[count:], targets[count:])
        count, wins = count + added, wins + won
    return count, wins
