"""The choices when the talon's order matters: a draw of several cards, or a limit on passes.

No talon card is forced before the last pass, not even an Ace. Playing one regroups the cards behind
it, and the taps that fetch it may pass cards that never come round again. On the last pass nothing
is regrouped, so a safe card goes up when taps show it.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Final

from klondike.bits.sets import BIT, EVERYTHING, KINGS, PAIRS, members
from klondike.bits.stops import ROW, every_row, reachable, recycles_left
from klondike.solver.choices import SAFE_AND_LOWERABLE, Choice, Choices
from klondike.solver.state import ANCHORS, FACE_UP, ROOM, TALON, TALON_OUT, TALON_UP, Problem

NEVER: Final = 1 << 20

# The costs of playing a talon card onto the tableau and up, without and with a limit on passes.
_UNLIMITED: Final = -1, -5
_LIMITED: Final = -5, -6
# Under a limit, what is left of the passes is worth keeping.
_PER_STOP: Final = -2
_PER_RECYCLE: Final = -14
# With no limit, a price on taps makes the first win a short one. A long search stops charging it.
_PER_TAP: Final = 3
_USUAL_TAPS_COST: Final = 4
_MOST_PRICED: Final = 2000


@lru_cache(maxsize=1 << 13)
def taps_to(place: int, size: int, turned: int, draw: int) -> tuple[int, int]:
    """The taps that take the waste from `turned` cards to `place`, and the recycles among them.

    A place that taps never stop at takes `NEVER` recycles.
    """
    if place == size or (place >= turned and (place - turned) % draw == 0):
        return -((turned - place) // draw), 0
    return 1 - (turned - size) // draw + place // draw, NEVER if place % draw else 1


def _cost_of_stops(per_stop: float, stops: int) -> int:
    return int(stops.bit_count() * per_stop) + _PER_RECYCLE * (stops.bit_length() // ROW)


class Tapping(Choices):
    """What is allowed is the set of stops that taps can reach."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, 0)
        position = problem.position
        draw, recycles = position.rules.draw, recycles_left(position)
        self._limited = recycles is not None
        self.first_allowed = reachable(len(problem.talon), len(position.waste), draw, recycles)
        self._last_pass = 1 << ROW if self._limited else 0
        self._rows = every_row(recycles or 0)
        self._out_cost, self._up_cost = _LIMITED if self._limited else _UNLIMITED
        if recycles is not None:
            # Playing a card takes stops from every pass, which must not look like a setback.
            per_stop = _PER_STOP * min(1, draw / (recycles + 1))
            self.cost_of = lru_cache(maxsize=1 << 10)(partial(_cost_of_stops, per_stop))
        self._cards: dict[int, tuple[int, int, int, int]] = {}
        earlier = 0
        for card in problem.talon:
            bit = BIT[card]
            earlier |= bit
            self._cards[bit] = bit, earlier, TALON_OUT[bit].change, TALON_UP[bit].change
        self._draw = draw
        self._turned = {} if self._limited else {earlier: len(position.waste)}
        """By the talon's cards, the waste's size when it was last seen. It only sets costs."""

    def at(self, state: int, allowed: int) -> Sequence[Choice]:
        ready = state & EVERYTHING
        safe, lowerable = SAFE_AND_LOWERABLE[ready]
        anchors = state >> ANCHORS & EVERYTHING
        room = state >> ROOM
        exposed = ((room | room >> 1) & PAIRS) * 3
        rising = ready & exposed & state >> FACE_UP
        if forced := rising & safe:
            forced &= -forced
            return (self._anchor_ups if forced & anchors else self._loose_ups)[forced]
        fitting = exposed >> 2 | KINGS if room > EVERYTHING else exposed >> 2
        talon = state >> TALON & EVERYTHING
        if allowed < self._last_pass and talon & safe:
            for bit in members(talon & safe):
                if stop := allowed & 1 << (talon & self._cards[bit][1]).bit_count():
                    allowed &= 2 * stop - 1
                    if allowed == stop:
                        rising = fitting = 0
        choices: list[Choice] = []
        if cards := lowerable & fitting:
            choices += self._downs[cards]
        cards = talon & (fitting | ready)
        size = talon.bit_count()
        turned = self._turned.get(talon) if len(self._turned) < _MOST_PRICED else None
        while cards:
            bit, earlier, out, up = self._cards[cards & -cards]
            cards ^= bit
            # Counting the cards still there before it gives the waste's size when it is on top.
            place = (talon & earlier).bit_count()
            # The stops that show this card: the highest leaves the most recycles.
            if showing := allowed >> place & self._rows:
                recycles = showing.bit_length() // ROW if self._limited else None
                after = reachable(size - 1, place - 1, self._draw, recycles)
                cost = 0
                if turned is not None:
                    self._turned[talon ^ bit] = place - 1
                    cost = _PER_TAP * taps_to(place, size, turned, self._draw)[0] - _USUAL_TAPS_COST
                if bit & fitting and not bit & safe:
                    choices.append((out, cost + self._out_cost, not anchors, after))
                if bit & ready:
                    choices.append((up, cost + self._up_cost, not anchors, after))
        if rising:
            choices += self._loose_ups[rising & ~anchors]
            choices += self._anchor_ups[rising & anchors]
        if cards := anchors & fitting:
            choices += self._shifts[cards]
        return choices
