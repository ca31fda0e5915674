"""Deciding a position: the search, and the other ways that take turns with it on a hard one.

The easier game follows more and more of the talon. Six cards, or none in Draw 1, drop hopeless
states from the search. Then 9, 12 and 15 prove a loss that comes of a card locked early in it.
The whole talon, with the real passes if they are unlimited or at most two are left, proves a loss
or finds an order of cards for `following.py`. The first verdict stands.
"""

from collections.abc import Generator
from typing import Final

from klondike.bits.stops import recycles_left
from klondike.position import DRAW_1
from klondike.solver.following import Following
from klondike.solver.outlook import Outlook
from klondike.solver.search import choices_for, search
from klondike.solver.state import OutOfMemory, Problem, Transfer

MOST_KEPT: Final = 800_000
"""The states and sketches that may be held at once, which bounds the memory."""

# Most positions take fewer states than this, and the search has those to itself.
_ALONE: Final = 1500
# The length of a turn, in states.
_TURN: Final = 250
_FRONTS: Final = 9, 12, 15
# The sketches that the easier game may look at before it first tries another order of moves.
_PATIENCE: Final = 100
_MOST_MISLED: Final = 12
# With no limit on passes it is good only for wins, and those come early or not at all.
_TRIES: Final = 30

_Work = Generator[None, None, list[Transfer] | None]
"""Yields before each state, and returns a winning line, or `None` if there is none."""


class _NoVerdict(Exception):
    """An easier game can be won, which settles nothing."""


def decide(problem: Problem) -> _Work:
    """A winning line, or `None` if there is none. Yields before each state."""
    rules, recycles = problem.position.rules, recycles_left(problem.position)
    main = search(problem, choices_for(problem), MOST_KEPT)
    room = MOST_KEPT // 8
    # Each one's share of the time. The easier games mostly give up at once, and cost nothing then.
    short, easier = _short_fronts(problem, room), _in_draw_1(problem, room)
    whole = _whole_front(problem, room, _TRIES if recycles is None else None)
    if recycles is None and rules.draw == 1:
        turns = {main: 4, short: 1, whole: 1}
    elif recycles is None:
        turns = {main: 4, easier: 1, whole: 2, short: 2}
    elif recycles == 0:
        turns = {main: 1, easier: 4, whole: 24}
    elif recycles == 1:
        turns = {main: 3, easier: 2, whole: 3, short: 1}
    else:
        # Blame saves little before the last pass, so the whole front is no quicker than the search.
        turns = {main: 8, easier: 1, short: 1}
    try:
        for _ in range(_ALONE // 10 if recycles == 0 else _ALONE):
            yield next(main)
        # The others must have let go of their memory by the time that the search needs it.
        for _ in range(MOST_KEPT // 4 // (turns[main] * _TURN)):
            for work, share in list(turns.items()):
                try:
                    for _ in range(share * _TURN):
                        yield next(work)
                except (_NoVerdict, OutOfMemory):
                    if work is main:
                        raise
                    del turns[work]
    except StopIteration as end:
        line: list[Transfer] | None = end.value
        return line
    finally:
        for work in turns.keys() - {main}:
            work.close()
    return (yield from main)


def _whole_front(problem: Problem, most_kept: int, tries: int | None) -> _Work:
    """With the whole talon for its front, the easier game seldom differs from the real one."""
    outlook = Outlook(problem, len(problem.talon), recycles_left(problem.position))
    misled = 0
    while misled < _MOST_MISLED and outlook.shuffle != tries:
        # Most long searches for a win come of an early wrong turn. What was lost is remembered.
        patience = _PATIENCE + 10 * outlook.shuffle
        hopeful = yield from outlook.judge(outlook.start, most_kept, patience)
        if hopeful is False:
            return None
        if hopeful:
            line = yield from search(problem, Following(problem, outlook.order), most_kept)
            if line is not None:
                return line
            misled += 1
            outlook.forget_wins()
        outlook.shuffle += 1
    raise _NoVerdict


def _short_fronts(problem: Problem, most_kept: int) -> _Work:
    for size in _FRONTS:
        outlook = Outlook(problem, size, None)
        if not (yield from outlook.judge(outlook.start, most_kept)):
            return None
    raise _NoVerdict


def _in_draw_1(problem: Problem, most_kept: int) -> _Work:
    """Unlimited Draw 1 can copy any line of another game, so what is lost there is lost."""
    easier = Problem(problem.position._replace(rules=DRAW_1))
    if (yield from search(easier, choices_for(easier), most_kept)) is None:
        return None
    raise _NoVerdict
