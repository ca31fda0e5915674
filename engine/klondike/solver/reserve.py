"""The choices in Draw 1 with passes to spare, where any talon card can be had at any time.

Such a card loses nothing by waiting. In any winning line, it can be put off until another transfer
needs it: as the card below a tableau card on a foundation, or as a host in a pair that has no room.
So it is played only for such a transfer, and the next transfer must be one that uses it.
"""

from collections.abc import Sequence
from typing import Final

from klondike.bits.sets import (
    CARD,
    CARD_PAIRS,
    EVERYTHING,
    KINGS,
    LOWER,
    NEXT,
    PAIRS,
    WIDTH,
    climb,
    members,
    pair_of,
)
from klondike.solver.choices import SAFE_AND_LOWERABLE, Choice, Choices
from klondike.solver.state import ANCHORS, FACE_UP, ROOM, TALON, TALON_OUT, TALON_UP, Problem

_ANYTHING: Final = (1 << 2 * WIDTH) - 1


class Reserve(Choices):
    """Allowed are the cards that may go up next and, `WIDTH` bits higher, be put down next."""

    first_allowed = _ANYTHING

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, _ANYTHING)

    def at(self, state: int, allowed: int) -> Sequence[Choice]:
        ready = state & EVERYTHING
        safe, lowerable = SAFE_AND_LOWERABLE[ready]
        anchors = state >> ANCHORS & EVERYTHING
        talon = state >> TALON & EVERYTHING
        face_up = state >> FACE_UP & EVERYTHING
        room = state >> ROOM
        exposed = ((room | room >> 1) & PAIRS) * 3
        rising = ready & exposed & face_up
        if forced := rising & safe:
            forced &= -forced
            return (self._anchor_ups if forced & anchors else self._loose_ups)[forced]
        if forced := talon & safe:
            return [(TALON_UP[forced & -forced].change, 0, False, _ANYTHING)]
        fitting = exposed >> 2 | KINGS if room > EVERYTHING else exposed >> 2
        fitting &= allowed >> WIDTH
        choices = list(self._downs[lowerable & fitting])

        # The tableau cards that are next for a foundation, once talon cards have gone before them.
        due = ready & face_up
        for bit in members(ready & talon):
            following = NEXT[bit]
            while following & talon:
                following = NEXT[following]
            due |= following & face_up
            if bit & allowed and following & face_up & exposed:
                choices.append((TALON_UP[bit].change, 0, False, NEXT[bit]))

        # Room is wanted for a card to lie on, or so that the cover of a due card can hop off it.
        if spare := talon & fitting & ~exposed:
            movers, covered, lacking = anchors | lowerable, due & ~exposed, talon & ~exposed
            covered = (covered | covered >> 1) & CARD_PAIRS
            asking = (movers | movers >> 1) & CARD_PAIRS | covered
            wanted = climb(asking, (lacking | lacking >> 1) & CARD_PAIRS) | covered
            for bit in members(spare & wanted * 3):
                pair = pair_of(CARD[bit]) * 3
                after = pair >> 2 << WIDTH
                if twin := pair & due:
                    after |= twin | LOWER[CARD[twin]]
                choices.append((TALON_OUT[bit].change, 0, False, after))

        rising &= allowed
        choices += self._loose_ups[rising & ~anchors]
        choices += self._anchor_ups[rising & anchors]
        choices += self._shifts[anchors & fitting]
        return choices
