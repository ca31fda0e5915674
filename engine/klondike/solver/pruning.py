"""Asking the easier game whether a state of the search is worth going on from.

Many states share one *question*: their anchors, and what matters of their talon, each in its field.
The easier game has a front in two cases, and then the question's lowest bit is set.

- With no limit on passes, once the search has grown long. The front's stops are the low bits.
- On the last pass, once the front lies in the waste. It can then leave in one order only.
"""

from collections.abc import Generator
from typing import Final

from klondike.bits.sets import EVERYTHING
from klondike.bits.stops import ROW, reachable, recycles_left
from klondike.solver.outlook import Outlook
from klondike.solver.state import ANCHORS, TALON, Problem

_FRONT: Final = 6
_FRONT_IN_WASTE: Final = 9
# A front is dear, and most searches end before they have asked this often.
_FRONT_AFTER: Final = 5000

_ANCHORS: Final = EVERYTHING << ANCHORS
_LAST_PASS: Final = 1 << ROW
_STOPS: Final = (2 << _FRONT) - 1


class Pruner:
    """The questions of one search, and their answers."""

    def __init__(self, problem: Problem) -> None:
        self._draw = problem.position.rules.draw
        self._limited = recycles_left(problem.position) is not None
        fronted = Outlook(problem, *((_FRONT_IN_WASTE, 0) if self._limited else (_FRONT, None)))
        self._outlooks = Outlook(problem, 0, None), fronted
        self._front = fronted.front.cards << TALON
        self._fields = _ANCHORS | self._front
        self._asked = 0
        self._held: dict[int, int] = {}
        self.answers: dict[int, bool | None] = {}
        """`False` if no win sets out from the question's states, by the stops that came with it."""
        self.kept = 0
        """The memory in use, in states."""

    def question(self, state: int, stops: int) -> int:
        """What to ask about a state, with these stops."""
        placed = state & _ANCHORS
        if self._limited:
            if stops < _LAST_PASS and (stops & -stops) >> (state & self._front).bit_count():
                # Here the used cards would make more questions than they save states.
                return state & self._fields | 1
        elif self._draw > 1:
            self._asked += 1
            if self._asked > _FRONT_AFTER:
                placed = state & self._fields | stops & _STOPS | 1
        held = self._held.get(placed)
        if held is None:
            outlook = self._outlooks[placed & 1]
            held = outlook.held(placed >> ANCHORS & EVERYTHING, placed >> TALON) & outlook.rest
            held = self._held[placed] = held << TALON
        return placed | held & ~state

    def answer(self, question: int, room: int) -> Generator[None, None, bool | None]:
        """Answer a new question, keeping at most `room` more states."""
        outlook = self._outlooks[question & 1]
        front, used = question >> TALON & outlook.front.cards, question >> TALON & outlook.rest
        if self._limited or not question & 1:
            cursor = outlook.front.cursor(outlook.front.cards.bit_count())
        else:
            size = front.bit_count()
            cursor = question & (2 << size) - 2 | reachable(size, 0, self._draw, None)
        start = question >> ANCHORS & EVERYTHING, front, cursor, used
        self.answers[question] = yield from outlook.judge(start, outlook.kept + room)
        bare, fronted = self._outlooks
        self.kept = len(self.answers) + len(self._held) + bare.kept + fronted.kept
        return self.answers[question]
