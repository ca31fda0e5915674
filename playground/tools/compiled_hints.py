"""The hints' beam search, compiled, for tools that follow hints through thousands of games.

Unlike the copy in `selfplay`, it uses the shipped weights and finds exactly the engine's plans.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Final
from unittest.mock import patch

import numpy as np

from klondike.coach import planning
from klondike.coach.beam import BeamLimits, ScoredPlan
from klondike.coach.judgement import Judge, is_limited, network_name
from klondike.coach.knowledge import State
from klondike.coach.network import (
    BY_DEPTH,
    BY_RANK,
    COUNTS,
    DEPTHS,
    FIRST_ROWS,
    PLACES,
    STAGES,
    layout,
)
from klondike.coach.tree import Route, movable
from tools.measuring import ENGINE
from tools.selfplay import (
    UNLIMITED,
    Ints,
    Work,
    compiled,
    node_at,
    reach,
    transferred,
    value_of,
    work_for,
)

_ROUTES: Final = tuple(Route)
_FIRST_ROWS: Final = np.array(FIRST_ROWS)
_PLANS: Final = planning._RIVALS
# The columns of `links`, which has a row for each node. BEST is the best plan that begins there.
_SCORE, _VALUE, _PARENT, _ROUTE, _CARD, _BEGUN, _BEST = range(7)


@contextmanager
def compiled_search() -> Iterator[None]:
    """Within this, hints come several times sooner, in the four variants."""
    with patch.object(planning, "plans_in", _plans_in):
        yield


def shipped_weights(name: str) -> tuple[Any, Any]:
    """A network's hidden and output weights: whole numbers, small enough to be exact as floats."""
    data = (ENGINE / "coach" / "weights" / f"{name}.bin").read_bytes()
    units = (len(data) - layout(0).size) // (layout(1).size - layout(0).size)
    rows, output = np.split(np.array(layout(units).unpack(data)), [(FIRST_ROWS[-1] + 1) * units])
    return rows.reshape(-1, units).astype(np.float32), output.reshape(STAGES, -1).astype(np.float64)


@cache
def _room(name: str) -> tuple[Work, Ints]:
    """The arrays for one network."""
    hidden, output = shipped_weights(name)
    # A row of zeros, before the bias, is for counts that have no row of their own.
    work = work_for(np.insert(hidden, -1, 0, axis=0), output)
    work.rows[-COUNTS:, PLACES:] = FIRST_ROWS[-1]
    return work, np.zeros((len(work.nodes), 7), np.int64)


def _plans_in(judge: Judge, beam: BeamLimits) -> Generator[None, None, list[ScoredPlan]]:
    """`beam.plans_in`, as far as the plans that are ever looked at."""
    yield
    knowledge = judge.tree.knowledge
    work, links = _room(network_name(knowledge.draw, is_limited(knowledge)))
    start, order = knowledge.state, knowledge.order
    limited = start.recycles is not None
    first: Any = start if limited else start._replace(recycles=UNLIMITED)
    work.stock[:24] = order + (0,) * (24 - len(order))
    work.under[:] = 0
    for anchor, depth in knowledge.depths:
        work.under[anchor.bit_length() - 1] = depth
    work.known[:3] = judge.tree.covering, sum(judge.tree.depths.values()), knowledge.unseen
    work.nodes[0, :7] = first
    judged, found = _search(work, links, knowledge.draw, beam)
    judge.judged += judged

    def state_at(node: int) -> State:
        state = State(*work.nodes[node, :7].tolist())
        return state if limited else state._replace(recycles=None)

    plans = []
    for end in work.level[:found].tolist():
        score, value, _, _, _, begun, _ = links[end].tolist()
        line, node = [], end
        while node:
            node, route, card = links[node, _PARENT:_BEGUN].tolist()
            line.append((_ROUTES[route], card))
        plans.append(ScoredPlan(score, value, tuple(line[::-1]), state_at(begun), state_at(end)))
    return plans


@compiled
def _begin(work: Work) -> None:
    """Forget the last search. `under` holds the number of cards under each anchor."""
    for bit in range(len(work.under)):
        for at in range(BY_RANK, BY_RANK + BY_DEPTH):
            work.rows[at, bit] = _FIRST_ROWS[at] + min(work.under[bit], DEPTHS) - 1
    for at in range(work.inputs.shape[1]):
        work.inputs[0, at] = 0
    for unit in range(len(work.sums)):
        work.sums[unit] = work.hidden[-1, unit]
    work.known[3] += len(work.nodes)


@compiled
def _is_new(work: Work, state: Any, at: int) -> bool:
    """Store a state as a node, and say whether this search has not met it before."""
    key, first = 0, work.known[3]
    for field in range(7):
        work.nodes[at, field] = state[field]
        key = (key ^ key >> 29 ^ state[field]) * 0x2545F4914F6CDD1D
    # A slot holds `first` plus a node, so whatever is lower was left by an earlier search.
    slot = (key >> 40) % len(work.seen)
    while work.seen[slot] >= first:
        if node_at(work, work.seen[slot] - first) == state:
            return False
        slot = (slot + 1) % len(work.seen)
    work.seen[slot] = first + at
    return True


@compiled
def _keep(level: Ints, links: Ints, kept: int, most: int, node: int) -> int:
    """Put a node among the best, after any that score as much. Gives how many are now kept."""
    at = kept
    while at and links[level[at - 1], _SCORE] < links[node, _SCORE]:
        level[at] = level[at - 1]
        at -= 1
    level[at] = node
    return min(kept + 1, most)


@compiled
def _search(work: Work, links: Ints, draw: int, beam: BeamLimits) -> tuple[int, int]:
    """How many states were valued, and how many plans' last nodes it leaves in `work.level`."""
    _begin(work)
    start, unseen, level = node_at(work, 0), work.known[2], work.level
    unlimited = start.recycles == UNLIMITED
    must_turn = unlimited or not unseen
    free_talon, looking = unlimited and draw == 1, unlimited and unseen > 0
    talon_cost = 0 if unseen else beam.talon_cost
    _is_new(work, start, 0)
    links[0, _SCORE] = links[0, _VALUE] = 0 if must_turn else int(value_of(work, draw, start))
    links[0, _BEGUN] = level[0] = 0
    best = links[0, _BEST] = -1 if must_turn else 0
    count, kept, stale = 1, 1, 0
    while kept and (best < 0 or stale < beam.patience) and count < beam.most_judged:
        stale += 1
        first_new = count
        for place in range(kept):
            parent = level[place]
            state = node_at(work, parent)
            this_pass, next_pass, _ = reach(work, draw, state)
            at_hand = this_pass if unseen else this_pass | next_pass
            covering = work.known[0] & state.anchors
            options = movable(state, covering, at_hand, count > 0, free_talon, looking)
            for route in range(5):
                cards = options[route]
                while cards:
                    card = cards & -cards
                    cards ^= card
                    after = transferred(work, draw, state, route, card, this_pass)
                    if not _is_new(work, after, count):
                        continue
                    cost = links[parent, _VALUE] - links[parent, _SCORE]
                    if not after.lifted:
                        cost += talon_cost if route in (2, 3) else beam.other_cost
                    value = int(value_of(work, draw, after))
                    begun = links[parent, _BEGUN] if state.lifted else count
                    link = (value - cost, value, parent, route, card, begun, -1)
                    for column in range(7):
                        links[count, column] = link[column]
                    if after.lifted or not must_turn:
                        if begun == count or value - cost > links[links[begun, _BEST], _SCORE]:
                            links[begun, _BEST] = count
                        if best < 0 or value - cost > links[best, _SCORE]:
                            best, stale = count, 0
                    count += 1
        kept = 0
        for node in range(first_new, count):
            kept = _keep(level, links, kept, beam.width, node)
    kept = 0
    for node in range(count):
        if links[node, _BEST] >= 0:
            kept = _keep(level, links, kept, _PLANS, links[node, _BEST])
    return count - must_turn, kept
