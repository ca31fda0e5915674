"""The transfers worth trying from a state, and what each costs.

Whatever is left out here is left out by an argument that loses no win, because a search that runs
out of choices is a proof. The costs only decide what is tried first.

A card that is *safe* goes up at once, and never comes down. The other transfers are found for all
cards together, from three sets:

    exposed   pairs with a face-up card that has nothing on it: `room` is not zero
    fitting   cards that can lie on those, two bits lower; and Kings, if a column is empty
    rising    ready, face up and exposed. If only its twin is bare, its cover hops over to that

A rising card or a ready talon card may go up. An anchor, a talon card or a foundation's top card
may go onto the tableau if it is fitting.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from typing import Final

from klondike.bits.foundations import foundations
from klondike.bits.sets import BIT, CARD, CARDS, HIGHER, LOWER, members, pair_of
from klondike.solver.state import DOWN, LOOSE_UP, Memo, Problem

Choice = tuple[int, int, bool, int]
"""What a transfer adds to the state, its cost, whether it is *progress*, and what is *allowed*
after it (0 if that stays as it is). Progress is freeing an anchor or, when none is left, playing a
talon card. What is allowed is a set of ways to go on from a state."""

# The costs of transfers, fitted to random deals. The cheapest line so far is followed first.
_SHIFT: Final = -10
_ANCHOR_UP: Final = -15
_PER_CARD_BENEATH: Final = -2
_PER_BLOCKED_CARD: Final = -3
_LOOSE_UP: Final = -2
_DOWN: Final = 3


def _safe_and_lowerable(ready: int) -> tuple[int, int]:
    """The ready cards that are safe to send up, and the top cards that may be brought down."""
    waiting = sum(bit | HIGHER[CARD[bit]] for bit in members(ready & CARDS))
    _, safe, tops, _ = foundations(CARDS ^ waiting)
    return ready & safe, tops & ~safe


SAFE_AND_LOWERABLE: Final = Memo(_safe_and_lowerable)
"""By the `ready` field. There are 14 ** 4 of those, so this stays small."""


def _by_set(choices: dict[int, Choice]) -> Memo[tuple[Choice, ...]]:
    """From a dict for single cards, one for sets of them."""
    return Memo(lambda cards: tuple([choices[bit] for bit in members(cards)]))


class Choices(ABC):
    """What all kinds of talon share: the transfers of the tableau and the foundations."""

    first_allowed: int
    cost_of: Callable[[int], int] | None = None
    """What the ways that are left add to the cost of a state, if anything."""

    def __init__(self, problem: Problem, allowed: int) -> None:
        shifts, ups = {}, {}
        for column in problem.columns:
            beneath = 0
            for card in column:
                bit = BIT[card]
                # A card that lies over its own hosts, or lower cards of its suit, is hard to move.
                blocked = beneath & (LOWER[card] | pair_of(card) * 3 << 2)
                cost = _PER_CARD_BENEATH * beneath.bit_count()
                cost += _PER_BLOCKED_CARD * blocked.bit_count()
                shifts[bit] = problem.shift[bit].change, _SHIFT + cost, True, allowed
                ups[bit] = problem.anchor_up[bit].change, _ANCHOR_UP + cost, True, allowed
                beneath |= bit
        self._shifts, self._anchor_ups = _by_set(shifts), _by_set(ups)
        self._loose_ups, self._downs = _foundation_choices(allowed)

    @abstractmethod
    def at(self, state: int, allowed: int) -> Sequence[Choice]:
        """The choices from a state. This is the inner loop, so each kind spells out its sets."""


@cache
def _foundation_choices(allowed: int) -> tuple[Memo[tuple[Choice, ...]], ...]:
    return tuple(
        _by_set(
            {bit: (transfer.change, cost, False, allowed) for bit, transfer in transfers.items()}
        )
        for transfers, cost in ((LOOSE_UP, _LOOSE_UP), (DOWN, _DOWN))
    )
