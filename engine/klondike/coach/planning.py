"""Searching the known cards for a line worth playing.

Each search is a generator that yields after every state, and is bounded by work, never by time.
"""

from collections.abc import Callable, Generator
from heapq import heappop, heappush
from typing import Final

from klondike.bits.sets import CARDS, KINGS, members
from klondike.coach.beam import NARROW, ScoredPlan, beam_for, plans_in
from klondike.coach.judgement import CERTAIN, Judge, chance_of, is_limited
from klondike.coach.knowledge import State
from klondike.coach.network import UNIT
from klondike.coach.tree import SeenTransfer, Tree

Search = Generator[None, None, list[SeenTransfer]]

_MOST_VISITED: Final = 2000
# Which plans are looked into a card further, how much work that may take, and how much it counts.
_RIVALS: Final = 4
_CLOSE: Final = UNIT
_AS_GOOD_AS_WON: Final = 4 * UNIT
_MOST_JUDGED: Final = 3000
_TRUST: Final = 3


def best_line(tree: Tree) -> Search:
    """The line to play now: empty if turning new stock cards is best, or none was found."""
    if not tree.covering and not tree.knowledge.unseen:
        return (yield from _winning_line(tree))
    if plans := (yield from plans_in(Judge(tree), beam_for(tree.knowledge))):
        line = list((yield from _choose(tree, plans)).line)
    elif tree.knowledge.unseen:
        line = []
    else:
        line = yield from _turning_line(tree)
    return _turning_soonest(tree, line)


def best_chance(judge: Judge, *, quick: bool = False) -> Generator[None, None, int]:
    """The chance of winning by the best plan, out of `CERTAIN`."""
    tree = judge.tree
    state, unseen = tree.knowledge.state, tree.knowledge.unseen
    if not tree.covering and (tree.free_talon or not (unseen or state.talon)):
        return CERTAIN
    if not tree.covering and not unseen:
        return CERTAIN if (yield from _winning_line(tree)) else 0
    beam = NARROW if quick else beam_for(tree.knowledge)
    if plans := (yield from plans_in(judge, beam)):
        return chance_of(plans[0].value)
    if unseen:
        return chance_of(judge.value(state))
    # A beam that was never full has tried everything.
    if quick or judge.judged <= beam.width:
        return 0
    line = yield from _turning_line(tree)
    return chance_of(judge.value(tree.follow(line)[-1])) if line else 0


def way_out(tree: Tree, worried: int) -> Search:
    """The shortest line that makes progress in the sense of `klondike.stuck`, if there is any."""
    start = tree.knowledge.state
    peak = start.home.bit_count() + worried

    def progress(state: State) -> bool:
        return bool(state.lifted) or state.talon != start.talon or state.home.bit_count() > peak

    return _first_line(tree, progress, thorough=True)


def _choose(tree: Tree, plans: list[ScoredPlan]) -> Generator[None, None, ScoredPlan]:
    """The best plan. Close rivals are tried with each card that they might turn."""
    rivals = [plan for plan in plans[:_RIVALS] if plan.score >= plans[0].score - _CLOSE]
    start = tree.knowledge.state
    if len(rivals) == 1 or tree.knowledge.unseen or plans[0].value > _AS_GOOD_AS_WON:
        return plans[0]
    # Where a plan can cost no other stock card, looking further gains little.
    if tree.knowledge.draw == 1 and not is_limited(tree.knowledge):
        return plans[0]
    unknown = list(members(CARDS ^ (start.face_up | start.home | start.talon)))
    totals = [0] * len(rivals)
    tried = judged = 0
    # In an order that mixes the ranks, in case the work runs out.
    for card in unknown[::3] + unknown[1::3] + unknown[2::3]:
        for at, plan in enumerate(rivals):
            judge = Judge(_having_turned(tree, plan.first_turn, card))
            totals[at] += yield from best_chance(judge, quick=True)
            judged += judge.judged
        tried += 1
        if judged > _MOST_JUDGED:
            break
    scores = [
        tried * chance_of(plan.score) + _TRUST * total
        for plan, total in zip(rivals, totals, strict=True)
    ]
    return rivals[scores.index(max(scores))]


def _having_turned(tree: Tree, state: State, card: int) -> Tree:
    """What would be known if the one card that a state has uncovered proved to be this one."""
    depths = [(anchor, depth) for anchor, depth in tree.knowledge.depths if anchor & state.anchors]
    depth = tree.depths[state.lifted] - 1
    anchor = card if depth else card & ~KINGS
    if anchor:
        depths.append((anchor, depth))
    after = state._replace(face_up=state.face_up | card, anchors=state.anchors | anchor, lifted=0)
    return tree.with_tableau(after, tuple(depths))


def _winning_line(tree: Tree) -> Search:
    return _first_line(tree, lambda state: state.home == CARDS, _work_left)


def _turning_line(tree: Tree) -> Search:
    return _first_line(tree, lambda state: state.lifted != 0)


def _first_line(
    tree: Tree,
    is_goal: Callable[[State], bool],
    rank: Callable[[State], tuple[int, ...]] = lambda _: (),
    *,
    thorough: bool = False,
) -> Search:
    """The first line found to a goal, trying low ranks first, and otherwise short lines."""
    start = tree.knowledge.state
    pending: list[tuple[tuple[int, ...], int, State, tuple[SeenTransfer, ...]]] = [
        ((), 0, start, ())
    ]
    seen = {start}
    visited = 0
    while pending and (thorough or visited < _MOST_VISITED):
        yield
        visited += 1
        _, _, state, line = heappop(pending)
        for transfer, after in tree.transfers(state, sensible=not thorough):
            if is_goal(after):
                return [*line, transfer]
            if after not in seen:
                seen.add(after)
                heappush(pending, (rank(after), len(seen), after, (*line, transfer)))
    return []


def _work_left(state: State) -> tuple[int, ...]:
    in_talon = state.talon.bit_count()
    return (in_talon + state.waste // 2 - 8 * (state.recycles or 0), -state.home.bit_count())


def _turning_soonest(tree: Tree, line: list[SeenTransfer]) -> list[SeenTransfer]:
    """The same line, with all that can wait put off until its first new card has been seen."""
    states = tree.follow(line)
    turn = next((at for at, state in enumerate(states) if state.lifted), 0)
    for at in reversed(range(turn)):
        other = [*line[:at], *line[at + 1 : turn + 1], line[at]]
        if tree.follow(other)[turn:] == [states[turn]]:
            line = other + line[turn + 1 :]
            states, turn = tree.follow(line), turn - 1
    return _without_circles(tree, line)


def _without_circles(tree: Tree, line: list[SeenTransfer]) -> list[SeenTransfer]:
    """Putting a move off can leave a card that goes up only to come straight down."""
    lines: dict[State, list[SeenTransfer]] = {tree.knowledge.state: []}
    kept: list[SeenTransfer] = []
    for transfer, state in zip(line, tree.follow(line), strict=True):
        kept = lines.setdefault(state, [*kept, transfer])
    return kept
