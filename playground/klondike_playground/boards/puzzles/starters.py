"""A few puzzles whose replies are built, so that a player need not wait for the engine."""

from functools import partial
from typing import Final

from klondike.puzzles.heuristics import TURN
from klondike_playground.boards.language import current_catalogue
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.prebuilt.builder import Prebuilder
from klondike_playground.service.prebuilt.likely import likeliest_lines
from klondike_playground.service.puzzles.protocol import ListedPuzzle
from klondike_playground.service.puzzles.turns import PuzzleInGame, puzzle_view

LEVELS: Final = (800, 600, 700, 900, 1000, 1150, 1350, 1650)
"""A newcomer's first. They lie closest where the next few results may lead."""
MOMENTS: Final = 100
"""For a newcomer's puzzle. By the others the engine is near, or in the browser's cache."""


def starters(puzzles: list[ListedPuzzle]) -> list[ListedPuzzle]:
    """One for each level, in Draw 1, as a newcomer's are. A short stock leaves less to read."""
    chosen: list[ListedPuzzle] = []
    for level in LEVELS[: len(puzzles)]:
        taken, themes = {each["id"] for each in chosen}, [each["themes"][:1] for each in chosen]
        ranked = (
            (
                each["sketch"]["rules"][0],
                abs(each["rating"] - level) // 50,
                each["themes"][:1] in themes,
                _reading_effort(each),
                at,
            )
            for at, each in enumerate(puzzles)
            if each["id"] not in taken
        )
        chosen.append(puzzles[min(ranked)[-1]])
    return chosen


def _reading_effort(puzzle: ListedPuzzle) -> tuple[bool, int]:
    sketch = puzzle["sketch"]
    talon = (len(sketch["toCome"]) + len(sketch["cards"][1])) // 2
    return puzzle["goal"] != TURN, abs(talon - 7)


def puzzle_replies(asked: PuzzleInGame, moments: int = 0) -> str:
    """Every gesture along the solution, then at the likeliest open ones of so many `moments`."""
    lesson = Lesson(asked.puzzle.position)
    prebuilt = Prebuilder(lesson, partial(puzzle_view, asked))
    solution = [str(move) for move in asked.puzzle.solution]
    for length in range(len(solution)):
        prebuilt.add_gestures(solution[:length])
    for line in likeliest_lines(
        lesson, lambda it: prebuilt.add(it)["verdict"]["standing"] == "open"
    ):
        if len(prebuilt.views) >= moments:
            break
        prebuilt.add_gestures(line)
    return prebuilt.to_json(current_catalogue())
