"""The lists of deals that are shipped, and their text.

A list is one letter for each of its deals, in order of number. Digits before a letter say how
many numbers are passed over first, so `ee3h` holds deals 1, 2 and 6. The letters are `LETTERS`.
"""

import json
import pkgutil
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import pairwise
from typing import Final

from klondike.position import Rules
from klondike.variants import variant_of


class Grade(StrEnum):
    """Who can win a deal, without Undo and without seeing a hidden card."""

    EASY = "easy"
    """The hints, and a careless player in at least four tries of five."""
    MEDIUM = "medium"
    """The hints, and a reader of the planning method in at least half of its tries."""
    HARD = "hard"
    """The hints."""
    EXPERT = "expert"
    """Nobody that is known: only the solver, which sees every card, has won it."""


Deals = Mapping[int, Grade | None]
"""Winnable deals by number, each with its grade if it has one."""

LETTERS: Final = dict(zip("emhxw", (*Grade, None), strict=True))


@cache
def shipped(name: str, rules: Rules) -> Deals:
    """A variant's deals in one of this package's files, ascending. Other rules have none."""
    variant = variant_of(rules)
    lists = json.loads(pkgutil.get_data("klondike.deals", f"{name}.json") or b"")
    return parse_deals(lists.get(variant.id, "")) if variant else {}


@cache
def of_grade(name: str, rules: Rules, grade: Grade) -> tuple[int, ...]:
    """Those of the `shipped` deals that have this grade."""
    return tuple(number for number, found in shipped(name, rules).items() if found is grade)


def parse_deals(text: str) -> Deals:
    """Read a list."""
    deals, number = {}, 0
    for skipped, letter in re.findall("([0-9]*)([a-z])", text):
        number += 1 + int(skipped or 0)
        deals[number] = LETTERS[letter]
    return deals


def format_deals(deals: Deals) -> str:
    """Write a list."""
    letters = {grade: letter for letter, grade in LETTERS.items()}
    return "".join(
        f"{number - last - 1 or ''}{letters[deals[number]]}"
        for last, number in pairwise([0, *sorted(deals)])
    )
