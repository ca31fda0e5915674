"""The request for a hint."""

from typing import Final

from klondike import UNKNOWN, Position, Status
from klondike.coach import Hint, Topic, hinting
from klondike.coach.advice import Gain, setting_aside
from klondike.coach.knowledge import knowledge_given, knowledge_of
from klondike.messages import say
from klondike.moves import split_moves
from klondike.notation import parse_partial, parse_position
from klondike.slices import reporting
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.coach.protocol import Advice, HintReply, HintRequest, Sections
from klondike_playground.service.coach.steps import step_records
from klondike_playground.service.jobs import Job

_STUCK: Final = say(
    "The game is stuck: no move can make progress, and turning the stock will not help."
)

_replayer = Replayer()


def answer(request: HintRequest) -> Job[HintReply]:
    """The hint for the game after the request's moves."""
    is_along = request.get("along", False)
    start = parse_partial(request["start"]).layout if is_along else parse_position(request["start"])
    game = _replayer.game(start, split_moves(request["moves"]))
    if game.position.is_won:
        return {"reason": say("The game is won: there is nothing left to play.")}
    # The coach sees no unturned card, so it would go on hoping. The player has been told better.
    if UNKNOWN not in game.position.waste + game.position.stock and game.status is Status.STUCK:
        return {"reason": _STUCK}
    position = game.position  # The game is only lent until the first yield.
    knows = knowledge_given if is_along else knowledge_of
    hint = yield from reporting(hinting(game, knows), lambda: 0.0)
    if hint is None:
        return {"reason": say("Nothing useful is left to play.")}
    aside = yield from reporting(setting_aside(hint), lambda: 0.0)
    return {"reason": hint.reason, "move": str(hint.move), "advice": _advice(position, hint, aside)}


def _advice(position: Position, hint: Hint, aside: str) -> Advice:
    advice: Advice = {
        "plan": [str(move) for move in hint.plan],
        "planSteps": step_records(position, hint.plan),
        "why": hint.why,
        "aside": aside,
        "topic": hint.topic,
        "sections": _sections(position, hint, bool(aside)),
    }
    if hint.gain is not Gain.SURVEY:
        advice["aim"] = {"text": hint.aim, "at": _aimed_at(position, hint)}
    return advice


def _aimed_at(position: Position, hint: Hint) -> str:
    """The card that the aim names or, if that is out of sight or not named, a pile."""
    last = hint.plan[-1]
    if hint.gain in (Gain.SAFE, Gain.FOUNDATION) or last.card is None:
        return last.pile
    is_buried = last.card in position.waste[:-1] + position.stock
    return "stock" if is_buried else last.card.code


def _sections(position: Position, hint: Hint, has_aside: bool) -> Sections:
    in_threes = position.rules.draw > 1
    aim = {
        Gain.SURVEY: "draw-3" if in_threes else "survey",
        Gain.SAFE: "safe",
        Gain.TURN: "aim",
        Gain.STOCK: "draw-3" if in_threes else "no-plan",
        Gain.FOUNDATION: "no-plan",
    }[hint.gain]
    plan = "backwards" if hint.gain is Gain.TURN and len(hint.plan) > 1 else aim
    if in_threes and hint.topic is Topic.STOCK:
        move = "draw-3"
    else:
        move = "spend" if has_aside and hint.gain is Gain.TURN else plan
    return {"aim": aim, "move": move, "plan": plan}
