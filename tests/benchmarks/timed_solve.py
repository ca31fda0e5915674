"""The part of the solver benchmark that runs both in CPython and in Pyodide."""

from klondike import Game, Rules
from klondike.solver import solving
from tests.support.clock import cpu_seconds


def timed_solve(deck: str, draw: int, passes: int | None, limit: float) -> dict[str, object]:
    """Solve a deal in at most `limit` CPU seconds, shortening and replay included."""
    start = Game.from_deck(deck, Rules(draw, passes)).start
    began = resumed = cpu_seconds()
    slices = solving(start)
    verdict, states, moves, laps = "unknown", 0, 0, []
    while resumed - began < limit:
        try:
            states = next(slices)
        except StopIteration as end:
            verdict, states, moves = str(end.value.verdict), end.value.states, len(end.value.moves)
            break
        laps.append(cpu_seconds() - resumed)
        resumed += laps[-1]
    seconds = cpu_seconds() - began
    return {
        "verdict": verdict if seconds <= limit else "unknown",
        "seconds": seconds,
        "states": states,
        "moves": moves,
        "longest_slice": max(laps, default=0),
    }
