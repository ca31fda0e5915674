"""The request for a hint."""

from typing import Final

from klondike import Status
from klondike.coach.advice import hinting
from klondike.messages import say
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.slices import reporting
from klondike_playground.service.protocol import HintReply, HintRequest, Job
from klondike_playground.service.replay import Replayer

_STUCK: Final = say(
    "The game is stuck: no move can make progress, and turning the stock will not help."
)

_replayer = Replayer()


def answer(request: HintRequest) -> Job[HintReply]:
    """The hint for the game after the request's moves."""
    game = _replayer.game(parse_position(request["start"]), split_moves(request["moves"]))
    if game.position.is_won:
        return {"reason": say("The game is won: there is nothing left to play.")}
    # The coach sees no unturned card, so it would go on hoping. The player has been told better.
    if game.status is Status.STUCK:
        return {"reason": _STUCK}
    hint = yield from reporting(hinting(game), lambda: 0.0)
    if hint is None:
        return {"reason": say("Nothing useful is left to play.")}
    return {"move": str(hint.move), "reason": hint.reason, "topic": hint.topic}
