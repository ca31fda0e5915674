"""The choices when it is settled in what order the cards leave their starting places."""

from collections.abc import Sequence

from klondike.bits.sets import EVERYTHING, KINGS, PAIRS
from klondike.solver.choices import SAFE_AND_LOWERABLE, Choice, Choices
from klondike.solver.state import ANCHORS, FACE_UP, ROOM, TALON_OUT, TALON_UP, Problem


class Following(Choices):
    """Taps must be able to show the talon's cards in this order.

    What is allowed is one bit, whose place is the number of cards that have left.
    """

    first_allowed = 1

    def __init__(self, problem: Problem, order: list[int]) -> None:
        super().__init__(problem, 0)
        self._ways = [
            (problem.anchor_up.get(card, TALON_UP[card]), problem.shift.get(card, TALON_OUT[card]))
            for card in order
        ]

    def at(self, state: int, allowed: int) -> Sequence[Choice]:
        ready = state & EVERYTHING
        safe, lowerable = SAFE_AND_LOWERABLE[ready]
        room = state >> ROOM
        exposed = ((room | room >> 1) & PAIRS) * 3
        rising = ready & exposed & state >> FACE_UP & ~(state >> ANCHORS)
        if forced := rising & safe:
            return self._loose_ups[forced & -forced]
        fitting = exposed >> 2 | KINGS if room > EVERYTHING else exposed >> 2
        choices = [*self._downs[lowerable & fitting], *self._loose_ups[rising]]
        for ways in self._ways[allowed.bit_length() - 1 : allowed.bit_length()]:
            for cost, way in enumerate(ways):
                if state & way.needs == way.needs and state & way.room:
                    choices.append((way.change, cost, True, allowed << 1))
        return choices
