"""“Can I still win?”, of a game that is played along."""

from collections.abc import Generator
from contextlib import closing

from klondike import Game, PartialPosition
from klondike.notation import parse_partial
from klondike.prospects import Prospects, prospecting
from klondike.prospects.words import in_words
from klondike_playground.service.editor.protocol import ProspectsReply, ProspectsRequest
from klondike_playground.service.solver.solving import STATES, solve


def answer(request: ProspectsRequest) -> Generator[float | ProspectsReply, None, ProspectsReply]:
    """The prospects after the request's moves. Each smaller sample's are an early reply."""
    game = Game(parse_partial(request["start"]).layout)
    game.play_all(request["moves"])
    partial = PartialPosition(game.position)
    if not partial.places:
        solution = yield from solve(game)
        return {"verdict": solution["verdict"], "line": solution["line"]}
    early: list[Prospects] = []
    # Hard deals get a smaller sample, so that the wait is about that of one hard search.
    with closing(prospecting(partial, states=STATES, so_far=early.append)) as work:
        while True:
            try:
                yield next(work)
            except StopIteration as end:
                return _reply(end.value)
            # A sample of one adds nothing to the chance.
            if telling := [found for found in early if found.tried != 1]:
                yield _reply(telling[-1])
            early.clear()


def _reply(found: Prospects) -> ProspectsReply:
    return {
        "verdict": found.verdict.value,
        "line": [str(move) for move in found.moves],
        "told": in_words(found),
    }
