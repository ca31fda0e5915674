"""Searching the known cards for a line worth playing.

Each search is a generator that yields after every state, and is bounded by work, never by time.
"""

from collections.abc import Callable, Generator
from heapq import heappop, heappush
from operator import attrgetter
from typing import Final, NamedTuple

from klondike.bits.sets import CARDS
from klondike.coach.guessing import winning_percentages
from klondike.coach.judgement import value
from klondike.coach.knowledge import State
from klondike.coach.tree import Transfer, Tree

Search = Generator[None, None, list[Transfer]]

# The beam's width, and how many transfers deeper it goes without finding anything better.
# A pass limit repays a longer search, since a card gone by may not come again.
_UNLIMITED_BEAM: Final = (12, 4)
_LIMITED_BEAM: Final = (30, 12)
_MOST_JUDGED: Final = 1500
_MOST_VISITED: Final = 2000
# These two are in the units of `value`.
_CLOSE: Final = 10_000
_WORTH_OF_A_PERCENT: Final = 500
_RIVALS: Final = 5
_VALUE: Final = attrgetter("value")


class _Plan(NamedTuple):
    value: int
    line: tuple[Transfer, ...]
    first_turn: State
    """Where the line first turns a card, or else its end. Plans are made afresh from there."""
    end: State


def best_line(tree: Tree) -> Search:
    """The line to play now: empty if turning new stock cards is best, or none was found."""
    if not tree.covering and not tree.knowledge.unseen:
        return (yield from _first_line(tree, lambda state: state.home == CARDS, _work_left))
    if plans := (yield from _beam(tree)):
        line = yield from _choose(tree, plans)
    elif tree.knowledge.unseen:
        line = []
    else:
        line = yield from _first_line(tree, lambda state: state.lifted != 0)
    return _turning_soonest(tree, line)


def way_out(tree: Tree, worried: int) -> Search:
    """The shortest line that makes progress in the sense of `klondike.stuck`, if there is any."""
    start = tree.knowledge.state
    peak = start.home.bit_count() + worried

    def progress(state: State) -> bool:
        return bool(state.lifted) or state.talon != start.talon or state.home.bit_count() > peak

    return _first_line(tree, progress, thorough=True)


def _beam(tree: Tree) -> Generator[None, None, list[_Plan]]:
    """The best plan for each way to begin, best first.

    Only the best few states at each depth are taken further. Lines go on past the cards that they
    turn, as though those were of no use. A line must turn a card, except on the first of limited
    passes, where a card left in the waste may never come back.
    """
    start = tree.knowledge.state
    width, patience = _UNLIMITED_BEAM if tree.unlimited else _LIMITED_BEAM
    must_turn = tree.unlimited or not tree.knowledge.unseen
    level = [_Plan(value(tree, start), (), start, start)]
    plans = {} if must_turn else {start: level[0]}
    best = None if must_turn else level[0].value
    seen = {start}
    stale = 0
    while level and (best is None or stale < patience) and len(seen) < _MOST_JUDGED:
        stale += 1
        following = []
        for _, line, first_turn, state in level:
            yield
            for transfer, after in tree.transfers(state, sensible=True):
                if after in seen:
                    continue
                seen.add(after)
                begun = first_turn if first_turn.lifted else after
                plan = _Plan(value(tree, after), (*line, transfer), begun, after)
                following.append(plan)
                if after.lifted or not must_turn:
                    plans[begun] = max(plans.get(begun, plan), plan, key=_VALUE)
                    if best is None or plan.value > best:
                        best, stale = plan.value, 0
        level = sorted(following, key=_VALUE, reverse=True)[:width]
    return sorted(plans.values(), key=_VALUE, reverse=True)


def _choose(tree: Tree, plans: list[_Plan]) -> Search:
    """The best plan's line. Under a pass limit, close rivals are tried against guesses first."""
    rivals = [plan for plan in plans[:_RIVALS] if plan.value >= plans[0].value - _CLOSE]
    if len(rivals) == 1 or tree.unlimited or tree.knowledge.unseen:
        return list(plans[0].line)
    percentages = yield from winning_percentages(tree, [plan.first_turn for plan in rivals])
    scores = [
        plan.value + _WORTH_OF_A_PERCENT * percentage
        for plan, percentage in zip(rivals, percentages, strict=True)
    ]
    return list(rivals[scores.index(max(scores))].line)


def _first_line(
    tree: Tree,
    is_goal: Callable[[State], bool],
    rank: Callable[[State], tuple[int, ...]] = lambda _: (),
    *,
    thorough: bool = False,
) -> Search:
    """The first line found to a goal, trying low ranks first, and otherwise short lines."""
    start = tree.knowledge.state
    pending: list[tuple[tuple[int, ...], int, State, tuple[Transfer, ...]]] = [((), 0, start, ())]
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


def _turning_soonest(tree: Tree, line: list[Transfer]) -> list[Transfer]:
    """The same line, with all that can wait put off until its first new card has been seen."""
    states = tree.follow(line)
    turn = next((at for at, state in enumerate(states) if state.lifted), 0)
    for at in reversed(range(turn)):
        other = [*line[:at], *line[at + 1 : turn + 1], line[at]]
        if tree.follow(other)[turn:] == [states[turn]]:
            line = other + line[turn + 1 :]
            states, turn = tree.follow(line), turn - 1
    return line
