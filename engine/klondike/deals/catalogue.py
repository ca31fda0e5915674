"""Deal numbers that the solver has won, for each variant.

`winnable.json` is the catalogue, which may be rebuilt and extended. `daily.json` is the part of it
from which the daily deal is taken, and is never changed. In both, a variant's deals are one
hexadecimal number whose bit N is set if deal N is in.
"""

import json
import pkgutil
import random
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Final

from klondike.errors import KlondikeError
from klondike.messages import say
from klondike.position import Rules
from klondike.variants import variant_of

# A prime, so the days go through every deal of the pool before one comes again.
_DAILY_STRIDE: Final = 7919


def winnable_numbers(rules: Rules) -> Sequence[int]:
    """The catalogue's deals, ascending. Only the rules of a variant have any."""
    return _numbers("winnable.json", rules)


def is_known_winnable(number: int, rules: Rules) -> bool:
    """Whether a deal is in the catalogue. One that is not may still be winnable."""
    numbers = winnable_numbers(rules)
    place = bisect_left(numbers, number)
    return place < len(numbers) and numbers[place] == number


def random_winnable(rules: Rules) -> int:
    """Any deal of the catalogue. Raises `KlondikeError` for rules that have none."""
    if not (numbers := winnable_numbers(rules)):
        raise KlondikeError(say("There is no list of winnable deals for {rules}.", rules=rules))
    return random.SystemRandom().choice(numbers)


def daily_deal(day: date, rules: Rules) -> int:
    """The day's winnable deal: the same for everyone, in every release.

    Only Draw 1 and Draw 3 have one. Other rules raise `KlondikeError`.
    """
    if not (pool := _numbers("daily.json", rules)):
        raise KlondikeError(say("There is no daily deal for {rules}.", rules=rules))
    return pool[day.toordinal() * _DAILY_STRIDE % len(pool)]


@cache
def _numbers(file: str, rules: Rules) -> tuple[int, ...]:
    if (variant := variant_of(rules)) is None:
        return ()
    data = json.loads(pkgutil.get_data("klondike.deals", file) or b"")
    bits = f"{int(data.get(variant.id, '0'), 16):b}"
    return tuple(number for number, bit in enumerate(reversed(bits)) if bit == "1")
