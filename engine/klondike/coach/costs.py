"""What one move does to the chance of winning, before any card that it shows has been seen."""

from collections.abc import Callable, Generator

from klondike.bits.sets import BIT
from klondike.coach.beam import ScoredPlan, beam_for, plans_in
from klondike.coach.chances import chance_given
from klondike.coach.judgement import CERTAIN, Judge, chance_of
from klondike.coach.knowledge import Knowledge
from klondike.coach.tree import Route, Tree
from klondike.moves import UP, Move

Estimate = Generator[None, None, float]


def expected(before: Knowledge, move: Move, after: Knowledge) -> Estimate:
    """The chance after a move, on average over the cards that it might have shown."""
    if move.card and dict(before.depths).get(BIT[move.card]):
        transfer = Route.UP if move.to == UP else Route.SHIFT, BIT[move.card]
        state = dict(Tree(before).transfers(before.state, sensible=False))[transfer]
        return (yield from _best(before._replace(state=state), lambda _: True))
    if after.unseen == before.unseen:
        return (yield from chance_given(after))
    if before.state.recycles is None:
        # With no limit on passes, looking is free.
        return (yield from chance_given(before))
    # A tap gives up the waste's top card, but no move in the columns.
    return (yield from _best(before, lambda plan: plan.end.talon == before.state.talon))


def _best(knowledge: Knowledge, is_open: Callable[[ScoredPlan], bool]) -> Estimate:
    """The chance by the best of some plans, or by none."""
    judge = Judge(Tree(knowledge))
    plans = yield from plans_in(judge, beam_for(knowledge))
    values = [plan.value for plan in plans if is_open(plan)]
    return chance_of(max([judge.value(knowledge.state), *values[:1]])) / CERTAIN
