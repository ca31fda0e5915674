"""The search: one pass over the states, which finds wins early and proves losses by running out.

States wait in one queue for each amount of progress made, cheapest first, and the search goes round
the queues. So its first round is a greedy dive, and a large dead end late in the game gets no more
time than the early choices that avoid it. Nothing is searched twice.
"""

from array import array
from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import Final

from klondike.bits.stops import recycles_left
from klondike.position import DRAW_1
from klondike.solver.choices import Choices
from klondike.solver.outlook import Outlook
from klondike.solver.reserve import Reserve
from klondike.solver.state import WON, OutOfMemory, Problem, Transfer
from klondike.solver.tapping import Tapping

MOST_KEPT: Final = 800_000
"""The states and sketches that a search may hold, which bounds its memory."""

# How many states a queue may try without progress, before the next has its turn.
_PATIENCE: Final = 24
# Most wins take fewer states than this, and are quicker without the easier game.
_OUTLOOK_AFTER: Final = 1000
# After this many states it is worth asking whether even Draw 1 is lost, which is quicker to prove.
_DRAW_1_AFTER: Final = 10_000
# A queue holds plain integers: a cost, then a node's number, negated to put the newest first.
_NODE_BITS: Final = 24
_NODE: Final = (1 << _NODE_BITS) - 1


def search(
    problem: Problem, *, aside: bool = False
) -> Generator[None, None, list[Transfer] | None]:
    """Yield before each state, and return a winning line, or `None` if there is none.

    A search made `aside`, on behalf of another, gets a quarter of the memory.
    """
    choices = _choices_for(problem)
    choices_at, cost_of = choices.at, choices.cost_of
    outlook = None
    # With very many passes, what a node allows takes more memory than the rest of it.
    most_kept = MOST_KEPT // (1 + choices.first_allowed.bit_length() // 256)
    most_kept //= 4 if aside else 1
    tried, ask_draw_1 = 0, not aside and isinstance(choices, Tapping)
    # A node is a state with the ways on that no earlier node of that state allowed. Nodes are kept
    # in flat lists, because freeing a long chain of objects overflows the browser's stack.
    states, fresh = [problem.start], [choices.first_allowed]
    parents, costs = array("i", [0]), array("i", [0])
    seen = {problem.start: choices.first_allowed}
    last = sum(map(len, problem.columns)) + len(problem.talon)
    queues: list[list[int]] = [[0], *([] for _ in range(last + 1))]
    for queue, deeper in _turns(queues):
        waiting = len(deeper)
        if outlook is None and len(states) > _OUTLOOK_AFTER:
            outlook = Outlook(problem)
        if outlook and len(states) + len(outlook.hopeful) > most_kept:
            raise OutOfMemory
        if ask_draw_1 and tried >= _DRAW_1_AFTER:
            ask_draw_1 = False
            if (yield from _lost_in_draw_1(problem)):
                return None
        for _ in range(_PATIENCE):
            if not queue or len(deeper) > waiting:
                break
            node = -heappop(queue) & _NODE
            state, allowed = states[node], fresh[node]
            if state == WON:
                return _line(problem, states, parents, node)
            yield
            tried += 1
            if outlook:
                # All the state's stops, since the new ones may lack their copies with no recycles.
                sketch = state & outlook.fields | seen[state] & outlook.front_stops
                hopeful = outlook.hopeful.get(sketch)
                if hopeful is None:
                    hopeful = yield from outlook.judge(sketch, most_kept - len(states))
                if not hopeful:
                    continue
            for change, cost, progress, after in choices_at(state, allowed):
                child = state + change
                new = after or allowed
                if known := seen.get(child):
                    new &= ~known
                    if not new:
                        continue
                    seen[child] = known | new
                else:
                    seen[child] = new
                cost += costs[node]
                entry = (cost + cost_of(new) << _NODE_BITS) - len(states)
                heappush(deeper if progress else queue, entry)
                states.append(child)
                fresh.append(new)
                parents.append(node)
                costs.append(cost)
    return None


def _choices_for(problem: Problem) -> Choices:
    any_order = problem.position.rules.draw == 1 and recycles_left(problem.position) is None
    return Reserve(problem) if any_order else Tapping(problem)


def _lost_in_draw_1(problem: Problem) -> Generator[None, None, bool]:
    """Unlimited Draw 1 can copy any line of another game, so what is lost there is lost."""
    try:
        line = yield from search(Problem(problem.position._replace(rules=DRAW_1)), aside=True)
    except OutOfMemory:
        return False
    return line is None


def _turns(queues: list[list[int]]) -> Iterator[tuple[list[int], list[int]]]:
    """Each queue that is not empty, with the next one, round and round."""
    neighbours = list(pairwise(queues))
    while any(queues):
        for pair in neighbours:
            if pair[0]:
                yield pair


def _line(problem: Problem, states: list[int], parents: "array[int]", node: int) -> list[Transfer]:
    """The transfers that led to a node. Each is known by what it added to the state."""
    line = []
    while node:
        line.append(problem.transfer_that_adds(states[node] - states[parents[node]]))
        node = parents[node]
    return line[::-1]
