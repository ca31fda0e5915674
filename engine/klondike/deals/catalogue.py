"""Deal numbers that the solver has won, for each variant, and the deal of each day.

`catalogue.json` may be made again. `daily.json` and `daily_before_2027_02.json` never change.
"""

import random
from collections.abc import Sequence
from datetime import date
from typing import Final

from klondike.deals.lists import Grade, of_grade, shipped
from klondike.errors import KlondikeError
from klondike.messages import say
from klondike.position import Rules

WEEK: Final = (*[Grade.EASY] * 2, *[Grade.MEDIUM] * 3, *[Grade.HARD] * 2)
"""The grade of each day's deal, from Monday on."""
_FIRST_GRADED_DAY: Final = date(2027, 2, 1)
# A prime, so the days go through every deal of a list before one comes again.
_DAILY_STRIDE: Final = 7919


def winnable_numbers(rules: Rules) -> Sequence[int]:
    """The catalogue's deals, ascending. Only the rules of a variant have any."""
    return tuple(shipped("catalogue", rules))


def is_known_winnable(number: int, rules: Rules) -> bool:
    """Whether a deal is in the catalogue. One that is not may still be winnable."""
    return number in shipped("catalogue", rules)


def random_winnable(rules: Rules) -> int:
    """Any deal of the catalogue. Raises `KlondikeError` for rules that have none."""
    if not (numbers := winnable_numbers(rules)):
        raise KlondikeError(say("There is no list of winnable deals for {rules}.", rules=rules))
    return random.SystemRandom().choice(numbers)


def first_graded_day(rules: Rules) -> date:
    """From this day on, a daily deal has the grade that `WEEK` gives it."""
    return _FIRST_GRADED_DAY if shipped("daily_before_2027_02", rules) else date.min


def daily_deal(day: date, rules: Rules) -> int:
    """The day's deal: the same for everyone, in every release.

    It is Easy on Monday and Tuesday, Medium until Friday and Hard at the weekend. Before February
    2027, that of Draw 1 or Draw 3 is any winnable deal. Only those two and Draw 3 with unlimited
    passes have one; other rules raise `KlondikeError`.
    """
    if day < first_graded_day(rules):
        earlier = tuple(shipped("daily_before_2027_02", rules))
        return earlier[day.toordinal() * _DAILY_STRIDE % len(earlier)]
    weeks, weekday = divmod((day - _FIRST_GRADED_DAY).days, len(WEEK))
    grade = WEEK[weekday]
    if not (numbers := of_grade("daily", rules, grade)):
        raise KlondikeError(say("There is no daily deal for {rules}.", rules=rules))
    turn = weeks * WEEK.count(grade) + WEEK[:weekday].count(grade)
    return numbers[turn * _DAILY_STRIDE % len(numbers)]
