"""Requests to the solver: whether a game can be won, and where it was lost."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Final, TypeVar

from klondike import Game, Status
from klondike.coach.review import reviewing
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.solver import solving
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.jobs import Job
from klondike_playground.service.solver.protocol import CoachRequest, ReviewReply, SolveReply

STATES: Final = 150_000
"""How far the solver looks before it answers that it could not tell."""

_Progress = TypeVar("_Progress")
_Result = TypeVar("_Result")
_replayer = Replayer()


def answer(request: CoachRequest) -> Job[SolveReply]:
    """Whether the request's game can be won."""
    return solve(_game(request))


def _game(request: CoachRequest) -> Game:
    """It is only lent, so a job takes what it needs before it first yields."""
    return _replayer.game(parse_position(request["start"]), split_moves(request["moves"]))


def solve(game: Game) -> Job[SolveReply]:
    """Whether a game whose every card is known can be won."""
    if game.status is Status.STUCK:
        return {"verdict": "loss", "line": []}
    work = solving(game.position, states=STATES)
    solution = yield from _reporting(work, lambda states: states / STATES)
    return {"verdict": solution.verdict.value, "line": [str(move) for move in solution.moves]}


def review(request: CoachRequest) -> Job[ReviewReply]:
    """Where the request's game was lost."""
    game = _game(request)
    length = len(game.moves)
    found = yield from _reporting(reviewing(game), lambda progress: progress.share)
    return {
        "finding": found.finding,
        "summary": found.summary,
        "rewind": found.last_winnable if found.last_winnable != length else None,
        "move": str(found.move) if found.move else None,
    }


def _reporting(
    work: Generator[_Progress, None, _Result], share: Callable[[_Progress], float]
) -> Job[_Result]:
    with closing(work):
        try:
            while True:
                yield round(share(next(work)), 2)
        except StopIteration as end:
            result: _Result = end.value
            return result
