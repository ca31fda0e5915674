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
from klondike.solver.choices import Choices
from klondike.solver.following import Following
from klondike.solver.pruning import Pruner
from klondike.solver.reserve import Reserve
from klondike.solver.state import WON, OutOfMemory, Problem, Transfer
from klondike.solver.tapping import Tapping

# How many states a queue may try without progress, before the next has its turn.
_PATIENCE: Final = 24
# Most wins take fewer states than this, and are quicker without the easier game.
_OUTLOOK_AFTER: Final = 1000
# A queue holds plain integers: a cost, then a node's number, negated to put the newest first.
_NODE_BITS: Final = 24
_NODE: Final = (1 << _NODE_BITS) - 1


def search(
    problem: Problem, choices: Choices, most_kept: int
) -> Generator[None, None, list[Transfer] | None]:
    """Yield before each state, and return a winning line, or `None` if there is none."""
    choices_at, cost_of = choices.at, choices.cost_of
    pruner = None
    # With very many passes, what a node allows takes more memory than the rest of it.
    most_kept //= 1 + choices.first_allowed.bit_length() // 256
    # A node is a state with the ways on that no earlier node of that state allowed. Nodes are kept
    # in flat lists, because freeing a long chain of objects overflows the browser's stack.
    states, fresh = [problem.start], [choices.first_allowed]
    parents, costs = array("i", [0]), array("i", [0])
    seen = {problem.start: choices.first_allowed}
    last = sum(map(len, problem.columns)) + len(problem.talon)
    queues: list[list[int]] = [[0], *([] for _ in range(last + 1))]
    for queue, deeper in _turns(queues):
        waiting = len(deeper)
        if pruner is None and len(states) > _OUTLOOK_AFTER and not isinstance(choices, Following):
            pruner = Pruner(problem)
        room = most_kept - len(states) - (pruner.kept if pruner else 0)
        if room < 0:
            raise OutOfMemory
        for _ in range(_PATIENCE):
            if not queue or len(deeper) > waiting:
                break
            node = -heappop(queue) & _NODE
            state, allowed = states[node], fresh[node]
            if state == WON:
                return _line(problem, states, parents, node)
            yield
            if pruner:
                question = pruner.question(state, allowed)
                hopeful = pruner.answers.get(question)
                if hopeful is None:
                    hopeful = yield from pruner.answer(question, room)
                if not hopeful:
                    continue
            so_far = costs[node]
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
                cost += so_far
                entry = ((cost + cost_of(new) if cost_of else cost) << _NODE_BITS) - len(states)
                heappush(deeper if progress else queue, entry)
                states.append(child)
                fresh.append(new)
                parents.append(node)
                costs.append(cost)
    return None


def choices_for(problem: Problem) -> Choices:
    """The choices that leave out no win."""
    any_order = problem.position.rules.draw == 1 and recycles_left(problem.position) is None
    return Reserve(problem) if any_order else Tapping(problem)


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
