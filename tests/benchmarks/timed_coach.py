"""The part of the coach's benchmarks that runs in Pyodide."""

from klondike import Game
from klondike.coach import annotate, chance, chances, hint, hints
from klondike.coach.review import review
from tests.support.clock import cpu_seconds

TASKS = {
    "hint": lambda game: " ".join(map(str, hint(game).plan)),
    "chance": chance,
    "review": lambda game: review(game).finding,
    "annotate": lambda game: len(annotate(game)),
}


def timed(task: str, start: str, moves: str) -> tuple[float, object]:
    """The seconds that a task takes with nothing remembered, and its answer."""
    game = Game.from_position(start)
    game.play_all(moves)
    hints._plans.clear()
    chances._chances.clear()
    started = cpu_seconds()
    answer = TASKS[task](game)
    return cpu_seconds() - started, answer
