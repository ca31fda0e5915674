"""From the solver's first win to shorter ones."""

from collections.abc import Generator
from contextlib import closing
from typing import Final

from klondike import Game, Move
from klondike.notation import parse_position
from klondike.solver.shortest import shortening
from klondike_playground.service.solver.protocol import Shortened, ShortenRequest

STATES: Final = 60_000
"""How far the solver looks for a shorter win."""


def answer(request: ShortenRequest) -> Generator[float | Shortened, None, Shortened]:
    """The shortest win that is found. Each one on the way is yielded as an early reply."""
    game = Game(parse_position(request["start"]))
    game.play_all(request["moves"])
    line = request["line"]
    with closing(shortening(game.position, [*map(Move.parse, line)], states=STATES)) as work:
        while True:
            try:
                shorter = next(work)
            except StopIteration as end:
                return {"line": line, "isShortest": end.value}
            if shorter:
                line = [str(move) for move in shorter]
            yield {"line": line, "isShortest": False} if shorter else 0.0
