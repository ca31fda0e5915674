"""The value of a state: the log odds that hints win from it, as fitted by self-play."""

from collections.abc import Hashable
from typing import Final

from klondike.coach.features import features
from klondike.coach.knowledge import Knowledge, State
from klondike.coach.network import STAGES, UNIT, network
from klondike.coach.tree import TalonReach, Tree

CERTAIN: Final = 10_000
"""The chance of a sure win. Chances are whole numbers too."""
_AMPLE_RECYCLES: Final = 4
_MOST_KEPT: Final = 10_000

# Until a new card shows, each move's search meets most of the last one's states again.
_values: dict[Hashable, int] = {}


def is_limited(knowledge: Knowledge) -> bool:
    """Whether so few passes are left that the game is played as one with a limit."""
    return knowledge.state.recycles is not None and knowledge.state.recycles < _AMPLE_RECYCLES


def network_name(draw: int, limited: bool) -> str:
    """The id of the variant whose weights serve a kind of game."""
    if draw == 1:
        return "draw1_1pass" if limited else "draw1"
    return "draw3" if limited else "draw3_unlimited"


class Judge:
    """Values the states of one tree."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.judged = 0
        """How many states it has valued: the measure of a search's work."""
        self._limited = is_limited(tree.knowledge)
        self._network = network(network_name(tree.knowledge.draw, self._limited))
        self._lookups = self._network.lookups(tree.depths)
        self._face_down = sum(tree.depths.values())
        _, depths, _, unseen, draw = tree.knowledge
        covered = [(anchor, depth) for anchor, depth in depths if depth]
        # All that a value depends on, besides the state and the order of its talon.
        self._given = self._network, self._limited, draw, unseen, *covered

    def value(self, state: State) -> int:
        """Higher is better. It is fitted to states at which a plan ends."""
        self.judged += 1
        reach = self.tree.reach(state)
        key = state, self._given, *reach.order
        found = _values.get(key)
        if found is None:
            if len(_values) >= _MOST_KEPT:
                _values.clear()
            found = _values[key] = self._worked_out(state, reach)
        return found

    def _worked_out(self, state: State, reach: TalonReach) -> int:
        tree, unseen = self.tree, self.tree.knowledge.unseen
        this_pass, next_pass, order = reach
        if tree.free_talon:
            order = []
        noticed = features(
            state, tree.covering, self._face_down, unseen, this_pass, next_pass, order
        )
        recycles = min(state.recycles or 0, STAGES - 2) if self._limited else 0
        return self._network.value(self._lookups, noticed, STAGES - 1 if unseen else recycles)


def chance_of(value: int) -> int:
    """A value as a chance, out of `CERTAIN`."""
    value = max(-10 * UNIT, min(value, 10 * UNIT))
    # The ratio of these two is very nearly the exponential, with no floating point.
    wins, losses = (64 * UNIT + value) ** 32, (64 * UNIT - value) ** 32
    return CERTAIN * wins // (wins + losses)
