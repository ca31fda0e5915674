"""“Can I still win?”, of a game that is played along."""

from klondike import Game, PartialPosition
from klondike.notation import parse_partial
from klondike.prospects import prospecting
from klondike.prospects.words import in_words
from klondike_playground.service.editor.protocol import ProspectsReply, ProspectsRequest
from klondike_playground.service.jobs import Job
from klondike_playground.service.solver.solving import STATES, solve


def answer(request: ProspectsRequest) -> Job[ProspectsReply]:
    """The prospects after the request's moves."""
    game = Game(parse_partial(request["start"]).layout)
    game.play_all(request["moves"])
    partial = PartialPosition(game.position)
    if not partial.places:
        solution = yield from solve(game)
        return {"verdict": solution["verdict"], "line": solution["line"]}
    # Hard deals get a smaller sample, so that the wait is about that of one hard search.
    found = yield from prospecting(partial, states=STATES)
    return {
        "verdict": found.verdict.value,
        "line": [str(move) for move in found.moves],
        "told": in_words(found),
    }
