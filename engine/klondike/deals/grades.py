"""How hard a catalogue deal is for a person, on one scale for all the variants."""

from typing import Final

from klondike.deals.lists import Grade, of_grade, shipped
from klondike.position import Rules

__all__ = ["FAIR", "Grade", "grade_of", "graded_numbers"]

FAIR: Final = (Grade.EASY, Grade.MEDIUM, Grade.HARD)
"""The grades of the deals that following the hints wins, easiest first."""


def grade_of(number: int, rules: Rules) -> Grade | None:
    """A deal's grade, if it has one."""
    return shipped("catalogue", rules).get(number)


def graded_numbers(rules: Rules, grade: Grade | str) -> tuple[int, ...]:
    """The deals of one grade, ascending and all winnable. Only the rules of a variant have any."""
    return of_grade("catalogue", rules, Grade(grade))
