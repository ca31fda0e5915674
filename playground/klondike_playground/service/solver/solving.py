"""The request to the solver: whether a game can be won."""

from typing import Final

from klondike import Game, Status
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.slices import mapped
from klondike.solver import solving
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.jobs import Job
from klondike_playground.service.solver.protocol import SolveReply, SolveRequest

STATES: Final = 150_000
"""How far the solver looks before it answers that it could not tell."""

_replayer = Replayer()


def answer(request: SolveRequest) -> Job[SolveReply]:
    """Whether the request's game can be won."""
    return solve(_game(request))


def _game(request: SolveRequest) -> Game:
    """It is only lent, so a job takes what it needs before it first yields."""
    return _replayer.game(parse_position(request["start"]), split_moves(request["moves"]))


def solve(game: Game) -> Job[SolveReply]:
    """Whether a game whose every card is known can be won."""
    if game.status is Status.STUCK:
        return {"verdict": "loss", "line": []}
    work = solving(game.position, states=STATES)
    solution = yield from mapped(work, lambda states: round(states / STATES, 2))
    return {"verdict": solution.verdict.value, "line": [str(move) for move in solution.moves]}
