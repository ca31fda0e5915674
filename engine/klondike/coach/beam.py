"""The beam search, which takes only the best few states at each depth further."""

from collections.abc import Generator
from operator import attrgetter
from typing import Final, NamedTuple

from klondike.coach.judgement import Judge, is_limited
from klondike.coach.knowledge import Knowledge, State
from klondike.coach.network import UNIT
from klondike.coach.tree import Route, SeenTransfer

_SCORE: Final = attrgetter("score")


class BeamLimits(NamedTuple):
    """How far a search goes, and how much it prefers short plans."""

    width: int
    patience: int
    """How many transfers deeper it goes without finding anything better."""
    most_judged: int
    talon_cost: int = 3 * UNIT // 100
    """What a plan is charged for each talon card that it plays before it turns a card, since
    what is done afterwards can take the new card into account."""
    other_cost: int = 3 * UNIT // 100


NARROW: Final = BeamLimits(6, 4, 300)
_FREE_TALON: Final = BeamLimits(8, 4, 1000)
# Threes repay a longer search, and so does a pass limit: a card gone by may not come again.
_UNLIMITED: Final = BeamLimits(30, 10, 1500)
LIMITED: Final = BeamLimits(30, 12, 1500, talon_cost=UNIT // 10)


class ScoredPlan(NamedTuple):
    """A line, and what it is worth."""

    score: int
    """Its value, less what it is charged."""
    value: int
    line: tuple[SeenTransfer, ...]
    first_turn: State
    """Where the line first turns a card, or else its end. Plans are made afresh from there."""
    end: State


def beam_for(knowledge: Knowledge) -> BeamLimits:
    """The search that hints use."""
    if is_limited(knowledge):
        return LIMITED
    return _FREE_TALON if knowledge.draw == 1 else _UNLIMITED


def plans_in(judge: Judge, beam: BeamLimits) -> Generator[None, None, list[ScoredPlan]]:
    """The best plan for each way to begin, best first.

    Lines go on past the cards that they turn, as though those were of no use. A line must turn a
    card, except on the first of limited passes, where a card left in the waste may not come back.
    """
    tree = judge.tree
    start, unseen = tree.knowledge.state, tree.knowledge.unseen
    must_turn = tree.unlimited or not unseen
    costs = dict.fromkeys(Route, beam.other_cost)
    costs[Route.TALON_UP] = costs[Route.TALON_OUT] = 0 if unseen else beam.talon_cost
    value = 0 if must_turn else judge.value(start)
    level = [ScoredPlan(value, value, (), start, start)]
    plans = {} if must_turn else {start: level[0]}
    best = None if must_turn else value
    seen = {start}
    stale = 0
    while level and (best is None or stale < beam.patience) and len(seen) < beam.most_judged:
        stale += 1
        following = []
        for score, value, line, first_turn, state in level:
            yield
            charged = value - score
            for transfer, after in tree.transfers(state, sensible=True):
                if after in seen:
                    continue
                seen.add(after)
                begun = first_turn if state.lifted else after
                worth = judge.value(after)
                cost = charged if after.lifted else charged + costs[transfer[0]]
                plan = ScoredPlan(worth - cost, worth, (*line, transfer), begun, after)
                following.append(plan)
                if after.lifted or not must_turn:
                    if plan.score > plans.setdefault(begun, plan).score:
                        plans[begun] = plan
                    if best is None or plan.score > best:
                        best, stale = plan.score, 0
        level = sorted(following, key=_SCORE, reverse=True)[: beam.width]
    return sorted(plans.values(), key=_SCORE, reverse=True)
