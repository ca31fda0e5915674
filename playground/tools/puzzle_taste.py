"""Which proved puzzles are a pleasure to solve. These rules came from solving samples."""

from collections.abc import Sequence
from typing import Final

from klondike.puzzles import Theme
from klondike.puzzles.layout import Line
from klondike.puzzles.search import taps_in

_MOST_THEMES: Final = 3
_MOST_IN_AN_ENDING: Final = 8


def flaw(line: Line, themes: Sequence[Theme]) -> str:
    """What is wrong with a puzzle that has this solution, or nothing."""
    start = line[0].before
    if not 0 < len(themes) <= _MOST_THEMES:
        return "no one idea"
    if taps_in(line) > 2 * len(line) + 3:
        return "more tapping than thinking"
    if not start.covering and (Theme.ENDING not in themes or len(start.talon) > _MOST_IN_AN_ENDING):
        return "an ending that cannot be read out"
    return ""
