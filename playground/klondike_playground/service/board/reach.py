"""Searching for a goal: the shortest way to it, or the proof that there is none."""

from collections import deque
from collections.abc import Hashable
from typing import Final, NamedTuple

from klondike import Move, Position
from klondike.goals import Goal
from klondike.messages import say
from klondike.rules import apply
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.jobs import Job

LIVE_POSITIONS: Final = 6_000
"""How far a board looks, after each move, for a way to its goal."""

SLICE: Final = 30
"""The positions searched between two pauses."""


class Reach(NamedTuple):
    """A shortest line to the goal, or why there is none. With neither, the search gave up."""

    line: list[Move] | None = None
    obstacle: str = ""


def search_goal(lesson: Lesson, goal: Goal, start: Position, limit: int) -> Job[Reach]:
    """Search breadth first through at most `limit` positions, yielding between short slices."""
    exact = any(condition.exact for condition in goal.conditions)
    seen = {position_key(start, exact)}
    # Lines are tuples, not chains of parents: freeing a long chain overflows the wasm stack.
    pending: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    never_met = list(goal.conditions)
    never_on_top = set(start.stock + start.waste)
    for searched in range(1, limit + 1):
        position, line = pending.popleft()
        if goal.is_met(position):
            return Reach(list(line))
        never_met = [condition for condition in never_met if not condition.holds(position)]
        never_on_top.difference_update(position.waste[-1:])
        for move in lesson.legal_moves(position):
            after = apply(position, move)
            if (key := position_key(after, exact)) not in seen:
                seen.add(key)
                pending.append((after, (*line, move)))
        if not pending:
            break
        if searched % SLICE == 0:
            yield searched / limit
    else:
        return Reach()

    if not never_met:
        return Reach(
            obstacle=say("No moves are left that can meet every part of the task at once.")
        )
    buried = [card for card in never_met[0].cards if card in never_on_top]
    if buried:
        return Reach(
            obstacle=say("The {card} can no longer come to the top of the waste.", card=buried[0])
        )
    return Reach(obstacle=never_met[0].out_of_reach)


def position_key(position: Position, exact: bool) -> Hashable:
    """What two positions share if no goal tells them apart. `exact` is as in a `Condition`."""
    if exact:
        # Past a few passes an unlimited game only repeats itself.
        limit = position.rules.passes or 20
        return position._replace(pass_number=min(position.pass_number, limit))
    passes_used = position.pass_number if position.rules.passes else 0
    columns = frozenset(position.columns)
    return columns, position.foundations, position.stock, position.waste, passes_used
