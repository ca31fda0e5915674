"""The part of the coach's benchmarks that runs in Pyodide."""

from klondike import Game
from klondike.coach import annotate, caution, chance, chances, hint, hints
from klondike.coach.review import review
from tests.support.clock import cpu_seconds


def cautions(game: Game) -> list[tuple[float, bool]]:
    """As a tutor follows a game: the seconds for each move, and whether it spoke."""
    so_far, found = Game(game.start), []
    for move in game.moves:
        started = cpu_seconds()
        note = caution(so_far, move)
        found.append((cpu_seconds() - started, note is not None))
        so_far.play(move)
    return found


TASKS = {
    "cautions": cautions,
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
