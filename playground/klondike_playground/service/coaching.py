"""Requests to the coach: whether a game can be won, and where it was lost."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Final, TypeVar

from klondike import Game, Status
from klondike.coach.review import reviewing
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.solver import solving
from klondike_playground.service.protocol import (
    CoachRequest,
    Job,
    ReviewReply,
    SolveReply,
)
from klondike_playground.service.replay import Replayer

STATES: Final = 150_000
"""How far the solver looks before it answers that it could not tell."""

_Progress = TypeVar("_Progress")
_Result = TypeVar("_Result")
_replayer = Replayer()


def answer(request: CoachRequest) -> Job[object]:
    """The reply to a question."""
    game = _replayer.game(parse_position(request["start"]), split_moves(request["moves"]))
    # Each of these takes what it needs from the lent game before it first yields.
    return (yield from {"solve": solve, "review": _review}[request["do"]](game))


def solve(game: Game) -> Job[SolveReply]:
    """Whether a game whose every card is known can be won."""
    if game.status is Status.STUCK:
        return {"verdict": "loss", "line": []}
    work = solving(game.position, states=STATES)
    solution = yield from _reporting(work, lambda states: states / STATES)
    return {"verdict": solution.verdict.value, "line": [str(move) for move in solution.moves]}


def _review(game: Game) -> Job[ReviewReply]:
    length = len(game.moves)
    review = yield from _reporting(reviewing(game), lambda progress: progress.share)
    return {
        "finding": review.finding,
        "summary": review.summary,
        "rewind": review.last_winnable if review.last_winnable != length else None,
        "move": str(review.move) if review.move else None,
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
