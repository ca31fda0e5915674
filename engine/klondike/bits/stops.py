"""Where taps on the stock can stop, as a set.

A *stop* is a size of the waste together with a number of recycles left, and its bit is
`ROW * recycles + size`. The search never taps. It carries the set of all stops that taps could
reach, and plays the waste's top card at any of them.
"""

from functools import lru_cache
from typing import Final

from klondike.position import Position
from klondike.talon import stops

ROW: Final = 64


def recycles_left(position: Position) -> int | None:
    """How often the waste may yet be turned over, or `None` if that is no constraint."""
    if position.rules.passes is None:
        return None
    left = position.rules.passes - position.pass_number
    # No card needs more than one recycle.
    return left if left < len(position.waste) + len(position.stock) else None


def every_row(recycles: int) -> int:
    """The stop at no cards, with each number of recycles up to this one."""
    return ((1 << ROW * (recycles + 1)) - 1) // ((1 << ROW) - 1)


@lru_cache(maxsize=1 << 13)
def reachable(size: int, turned: int, draw: int, recycles: int | None) -> int:
    """The stops that taps reach in a talon of `size` cards, with `turned` of them in the waste.

    With each stop come its copies with fewer recycles, so that a subset is never the better set.
    """
    found = 0
    for stop, recycled in stops(size, turned, draw, recycles != 0):
        found |= every_row(0 if recycles is None else recycles - recycled) << stop
    # An empty talon has one stop, at no cards.
    return found or 1
