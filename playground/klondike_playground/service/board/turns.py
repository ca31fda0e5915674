"""Requests from a board: show this moment, make this move, is the goal still in reach?"""

from klondike import Card, IllegalMove, Move, Position
from klondike.refusals import refusal
from klondike.rules import best_move
from klondike_playground.service.board.intent import likely_way
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import Refusal, TurnReply, TurnRequest
from klondike_playground.service.board.reach import LIVE_POSITIONS, search_goal
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.board.view import game_view
from klondike_playground.service.board.words import RULE_ANCHORS
from klondike_playground.service.jobs import Job

replayer = Replayer()


def answer(request: TurnRequest) -> Job[TurnReply]:
    """The reply to a board's request."""
    return reply(Lesson.from_json(request["lesson"]), request["moves"].split(), request["action"])


def reply(lesson: Lesson, moves: list[str], action: str) -> Job[TurnReply]:
    """The reply to an action after `moves`."""
    game = replayer.game(lesson.start, moves)
    if action == "show":
        return {"view": game_view(lesson, game)}
    if action == "reach":
        return {"obstacle": (yield from obstacle(lesson, game.position))}
    move = chosen_move(lesson, game.position, action)
    if not isinstance(move, Move):
        return {"refusal": move}
    after = replayer.game(lesson.start, [*moves, str(move)])
    return {"move": str(move), "view": game_view(lesson, after)}


def obstacle(lesson: Lesson, position: Position) -> Job[str]:
    """Why the goal is out of reach, or nothing if it may not be."""
    if lesson.goal is None:
        return ""
    return (yield from search_goal(lesson, lesson.goal, position, LIVE_POSITIONS)).obstacle


def chosen_move(lesson: Lesson, position: Position, action: str) -> Move | Refusal:
    """The move that a drop or a tap asks for, or its refusal."""
    try:
        if action.startswith("tap "):
            card = Card.parse(action.removeprefix("tap "))
            return best_move(position, card, lesson.piles, likely_way(lesson, position, card))
        move = Move.parse(action)
        if error := refusal(position, move):
            raise error
    except IllegalMove as error:
        return {"reason": error.reason, "cause": error.cause, "rule": RULE_ANCHORS[error.cause]}
    return move
