"""The flaws that make a proved puzzle too dull or too tiring to publish."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Final

from klondike import Move
from klondike.puzzles import Theme
from klondike.puzzles.heuristics import PLACE
from klondike.puzzles.layout import Steps
from klondike.puzzles.search import taps_in
from tools.puzzle_rows import PuzzleRow

_MOST_THEMES: Final = 3
_MOST_IN_AN_ENDING: Final = 8
_MOST_TAPS_ON_END: Final = 7


def flaw(line: Steps, themes: Sequence[Theme]) -> str:
    """What is wrong with a puzzle that has this solution, or nothing."""
    start = line[0].before
    if not 0 < len(themes) <= _MOST_THEMES:
        return "no one idea"
    if taps_in(line) > 2 * len(line) + 3:
        return "more tapping than thinking"
    if not start.covering and (Theme.ENDING not in themes or len(start.talon) > _MOST_IN_AN_ENDING):
        return "an ending that cannot be read out"
    return ""


def late_flaw(row: PuzzleRow) -> str:
    """The same for a row that has been chosen. Nothing takes the place of one that has a flaw.

    So a rule here changes no other row of its round, as one in `flaw` would.
    """
    solution = row.solution.split()
    if any(
        move == "draw" and len(list(run)) > _MOST_TAPS_ON_END for move, run in groupby(solution)
    ):
        return "a long spell of tapping"
    if Theme.THREES not in row.themes.split() and _shifts_the_threes(row):
        return "a count of the threes that no theme names"
    return ""


def is_padded(row: PuzzleRow) -> bool:
    """Whether it is really about a King's column, and then only lays two or more cards on him."""
    cards = [move for move in row.solution.split() if move != "draw"]
    return (
        row.goal.endswith(PLACE)
        and any(move[0] == "K" and move[-1] == cards[-1][-1] for move in cards[:-2])
        and Theme.ROOM in row.themes.split()
    )


def _shifts_the_threes(row: PuzzleRow) -> bool:
    """Whether the solution taps to a card in a later pass that would not have brought it up."""
    if row.draw == "1":
        return False
    game = row.game()
    start = game.position
    talon = start.waste + start.stock
    tops = {*talon[2::3], *talon[-1:]}
    for before, move in pairwise(map(Move.parse, ["draw", *row.solution.split()])):
        is_later = game.position.pass_number > start.pass_number
        is_tapped_to = not before.card and move.card in game.position.waste
        if is_later and is_tapped_to and move.card not in tops:
            return True
        game.play(move)
    return False
