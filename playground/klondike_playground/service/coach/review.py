"""Requests about a game that has been played: its annotation, and a second try at it."""

from collections.abc import Sequence
from itertools import groupby

from klondike import Game, Move, Position
from klondike.coach import hinting
from klondike.coach.advice import planning
from klondike.coach.annotation import annotating
from klondike.coach.lines import after
from klondike.coach.second_try import Standing, better_way, standing
from klondike.messages import say, say_count, sentences, series
from klondike.moves import UP, split_moves
from klondike.notation import parse_position
from klondike.slices import reporting
from klondike_playground.service.coach.protocol import (
    AnnotateReply,
    AnnotateRequest,
    SecondTryRequest,
    StandingReply,
    WayReply,
)
from klondike_playground.service.jobs import Job


def _game(request: AnnotateRequest | SecondTryRequest) -> Game:
    game = Game(parse_position(request["start"]))
    game.play_all(split_moves(request["moves"]))
    return game


def _losing(request: SecondTryRequest) -> Move | None:
    return Move.parse(request["losing"]) if request["losing"] else None


def annotate(request: AnnotateRequest) -> Job[AnnotateReply]:
    """A review of every move."""
    game = _game(request)
    found = yield from annotating(game)
    positions = game.positions
    return {
        "summary": found.summary,
        "chances": [round(100 * chance) for chance in found.chances],
        "labels": list(map(_label, positions, game.moves)),
        "notes": [
            {
                "index": note.index,
                "mark": note.mark.value,
                "reason": note.reason,
                "cost": int(100 * note.cost),
                "principle": note.principle,
                "better": [str(move) for move in note.better],
                "told": _in_words(positions[note.index], note.better),
            }
            for note in found.notes
        ],
    }


def judge(request: SecondTryRequest) -> Job[StandingReply]:
    """How a second try stands."""
    found = yield from reporting(standing(_game(request).position, _losing(request)), float)
    return {"standing": found.value}


def forewarn(request: SecondTryRequest) -> Job[StandingReply]:
    """How the game would stand after the hint's next move of a card."""
    game = _game(request)
    advice = yield from reporting(hinting(game), float)
    plan = (yield from reporting(planning(advice), float)) if advice else ()
    line = plan[: next((at + 1 for at, move in enumerate(plan) if move.card), None)]
    found = yield from reporting(standing(after(game.position, line), None), float)
    reply: StandingReply = {"standing": found.value}
    if found is not Standing.LOST or not line:
        return reply
    said = say(
        "The hint here is: {line}. It sees only what you see, and as the other cards lie that "
        "loses. That is luck, and no fault of yours.",
        line=_in_words(game.position, line),
    )
    return {"standing": "lost", "told": said}


def way(request: SecondTryRequest) -> Job[WayReply]:
    """A line that makes the choice rightly."""
    game = _game(request)
    found = yield from reporting(better_way(game.position, _losing(request)), float)
    if found is None:
        return {"line": [], "told": say("The solver could not find a way this time.")}
    line = say("The solver’s way: {line}.", line=_in_words(game.position, found.line))
    return {"line": [str(move) for move in found.line], "told": sentences(found.reason, line)}


def _label(position: Position, move: Move) -> str:
    """A move in a list. A tap has no label, since taps are counted."""
    if move.card is None:
        return ""
    if move.to == UP:
        return say("{card} up", card=move.card)
    if hosts := position.face_up(move.to):
        return say("{card} on {host}", card=move.card, host=hosts[-1])
    return say("{card} to a space", card=move.card)


def _in_words(position: Position, line: Sequence[Move]) -> str:
    labels = [_label(after(position, line[:at]), move) for at, move in enumerate(line)]
    parts = [
        label or say_count("{count} tap", "{count} taps", len(list(run)))
        for label, run in groupby(labels)
    ]
    return series(parts) if parts else ""
