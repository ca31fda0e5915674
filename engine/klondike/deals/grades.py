"""How hard a catalogue deal is, going by how a simple player fared on it.

`grades.json` is written by `python3 playground/dev.py make difficulty`. For each mode it holds one
letter for every deal number from 1 on: `e`, `m`, `h`, or `-` for a deal that has no grade.
"""

import json
import pkgutil
from enum import StrEnum
from functools import cache

from klondike.position import Rules
from klondike.variants import variant_of


class Grade(StrEnum):
    """A deal's difficulty among the winnable deals of its own mode."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def grade_of(number: int, rules: Rules) -> Grade | None:
    """A deal's grade, if it has one."""
    return _grades(rules).get(number)


def graded_numbers(rules: Rules, grade: Grade) -> tuple[int, ...]:
    """The deals of one grade, ascending and all winnable. Only Draw 1 and Draw 3 have any."""
    wanted = Grade(grade)
    return tuple(number for number, found in _grades(rules).items() if found is wanted)


@cache
def _grades(rules: Rules) -> dict[int, Grade]:
    if (variant := variant_of(rules)) is None:
        return {}
    data = json.loads(pkgutil.get_data("klondike.deals", "grades.json") or b"")
    letters = data.get(variant.id, "")
    by_letter = {grade[0]: grade for grade in Grade}
    return {number: by_letter[letter] for number, letter in enumerate(letters, 1) if letter != "-"}
