"""A few puzzles whose replies are built, so that a player need not wait for the engine."""

from collections import deque
from typing import Final

from klondike.puzzles.goals import TURN
from klondike_playground.boards.prebuilt import Prebuilt
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.puzzles.protocol import ListedPuzzle
from klondike_playground.service.puzzles.turns import Posed, puzzle_view

LEVELS: Final = (800, 600, 700, 900, 1000, 1150, 1350, 1650)
"""A newcomer's first. They lie closest where the next few results may lead."""
MOMENTS: Final = 100
"""For a newcomer's puzzle. By the others the engine is near, or in the browser's cache."""


def starters(puzzles: list[ListedPuzzle]) -> list[ListedPuzzle]:
    """One for each level. Draw 1 and a short stock leave a beginner less to read."""
    chosen: list[ListedPuzzle] = []
    for level in LEVELS[: len(puzzles)]:
        taken, themes = {each["id"] for each in chosen}, [each["themes"][:1] for each in chosen]
        ranked = (
            (abs(each["rating"] - level) // 50, each["themes"][:1] in themes, _bother(each), at)
            for at, each in enumerate(puzzles)
            if each["id"] not in taken
        )
        chosen.append(puzzles[min(ranked)[-1]])
    return chosen


def _bother(puzzle: ListedPuzzle) -> tuple[bool, int, int]:
    sketch = puzzle["sketch"]
    talon = (len(sketch["toCome"]) + len(sketch["cards"][1])) // 2
    return puzzle["goal"] != TURN, sketch["rules"][0], abs(talon - 7)


def puzzle_replies(asked: Posed, moments: int = 0) -> Prebuilt:
    """Every gesture along the solution, and then at the nearest open ones of so many `moments`."""
    prebuilt = Prebuilt(Lesson(asked.puzzle.position))
    prebuilt.views[0] = puzzle_view(asked, [])
    solution = [str(move) for move in asked.puzzle.solution]
    along = [solution[:length] for length in range(len(solution))]
    pending = deque(along)
    while pending and (pending[0] in along or len(prebuilt.views) < moments):
        line = pending.popleft()
        prebuilt.add_line(line)
        for move in map(str, asked.game(line).legal_moves()):
            after = prebuilt.add(move)
            assert after is not None
            view = prebuilt.views[after] = puzzle_view(asked, further := [*line, move])
            if view["verdict"]["standing"] == "open" and further not in along:
                pending.append(further)
        prebuilt.add_gestures(refused_drops=not line)
    return prebuilt
