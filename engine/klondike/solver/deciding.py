"""Deciding a position: the search, and the easier games that take turns with it on a hard one.

They follow more and more of the talon. With a short front or none, the easier game proves most
losses, however many passes are left. With the whole talon and the real passes, if at most two are
left, it proves a loss or finds an order of cards for `following.py`. The first verdict stands.
"""

from collections.abc import Generator
from typing import Final

from klondike.bits.stops import recycles_left
from klondike.solver.following import Following
from klondike.solver.outlook import Outlook
from klondike.solver.search import choices_for, search
from klondike.solver.state import OutOfMemory, Problem, Transfer

MOST_KEPT: Final = 800_000
"""The states and sketches that may be held at once, which bounds the memory."""

# Most positions take fewer states than this, and the search has those to itself.
_ALONE: Final = 500
# The length of a turn, in states.
_TURN: Final = 250
_FRONTS: Final = 0, 3, 6, 9, 12
# The sketches that the easier game may look at before it first tries another order of moves.
_PATIENCE: Final = 100
_MOST_MISLED: Final = 12

_Work = Generator[None, None, list[Transfer] | None]
"""Yields before each state, and returns a winning line, or `None` if there is none."""


class _NoVerdict(Exception):
    """An easier game can be won, which settles nothing."""


def decide(problem: Problem) -> _Work:
    """A winning line, or `None` if there is none. Yields before each state."""
    recycles = recycles_left(problem.position)
    main = search(problem, choices_for(problem), MOST_KEPT)
    room = MOST_KEPT // 8
    short, whole = _short_fronts(problem, room), _whole_front(problem, room)
    # Each one's share of the time. The short fronts mostly give up at once, and cost nothing then.
    if recycles == 0:
        turns = {main: 1, short: 1, whole: 24}
    elif recycles == 1:
        turns = {main: 3, short: 1, whole: 3}
    else:
        # Blame saves little before the last pass, so the whole front is no quicker than the search.
        turns = {short: 1, main: 3 if recycles is None else 5}
    try:
        for _ in range(_ALONE // 3 if recycles == 0 else _ALONE):
            yield next(main)
        # The others must have let go of their memory by the time that the search needs it.
        for _ in range(MOST_KEPT // 4 // (turns[main] * _TURN)):
            if len(turns) == 1:
                break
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


def _whole_front(problem: Problem, most_kept: int) -> _Work:
    """With the whole talon for its front, the easier game seldom differs from the real one."""
    outlook = Outlook(problem, len(problem.talon), recycles_left(problem.position))
    misled = 0
    while misled < _MOST_MISLED:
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
    # These games have no limit on passes, so in Draw 1 a front would change nothing.
    for size in _FRONTS if problem.position.rules.draw > 1 else _FRONTS[:1]:
        outlook = Outlook(problem, size, None)
        if not (yield from outlook.judge(outlook.start, most_kept)):
            return None
    raise _NoVerdict
