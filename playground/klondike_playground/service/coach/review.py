"""Requests about moves that have been made: the review, a second try, the tutor and habits."""

from collections.abc import Generator
from typing import Final

from klondike import Card, Game, KlondikeError, Move, Position
from klondike.coach import COACH_VERSION, Note, ReviewSummary, costliest_habit, credit
from klondike.coach.annotation import Annotation, annotating
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.habits import LATEST, LEAST_GAMES
from klondike.coach.lines import after
from klondike.coach.notes import cautioning, judging
from klondike.coach.remarks import label
from klondike.coach.retry import judging_retry, solution_of
from klondike.coach.review import Blame, adding_hindsight
from klondike.messages import say, say_count, sentences
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.rules import turned_card
from klondike.slices import mapped, reporting
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.coach.protocol import (
    HabitRecord,
    KeptReview,
    NoteRecord,
    RetryReply,
    RetryRequest,
    ReviewReply,
    ReviewRequest,
    TutorReply,
    TutorRequest,
    WorkOnReply,
    WorkOnRequest,
)
from klondike_playground.service.coach.steps import step_records
from klondike_playground.service.jobs import Job

# A chance of winning that is too small to offer as a hope.
_SLIM: Final = 0.02
_BASIS: Final = say(
    "Your chance is judged only from the cards that you had seen, so it can be low in a deal that "
    "can be won."
)

_replayer = Replayer()


def _game(start: str, moves: list[str]) -> Game:
    return _replayer.game(parse_position(start), moves).copy()


def annotate(request: ReviewRequest) -> Job[ReviewReply]:
    """The review without the solver's hindsight."""
    game = _game(request["start"], split_moves(request["moves"]))
    return (yield from _reviewed(game, (yield from annotating(game))))


def review(request: ReviewRequest) -> Generator[float | ReviewReply, None, ReviewReply]:
    """The whole review. All but its hindsight comes first, as an early reply."""
    game = _game(request["start"], split_moves(request["moves"]))
    annotation = yield from mapped(annotating(game), lambda share: share / 2)
    early = yield from mapped(_reviewed(game, annotation), lambda _: 0.5)
    yield early
    found = yield from mapped(adding_hindsight(game, annotation), lambda share: 0.5 + share / 2)
    reply = early.copy()
    reply["hindsight"] = {
        "text": found.hindsight,
        "finding": found.finding,
        "winnableAt": found.last_winnable if found.way_back else None,
        "wayBack": found.way_back,
        "needsLuck": found.blame is Blame.BAD_LUCK,
    }
    return reply


def _reviewed(game: Game, found: Annotation) -> Job[ReviewReply]:
    puzzles = []
    for note in found.notes:
        yield 1.0
        if note.mark == "mistake" and solution_of(game, note):
            puzzles.append(note.index)
    verdict, summary = found.verdict, ReviewSummary.of(found)
    kept: KeptReview = {
        "coach": summary.coach,
        "givenUp": round(summary.given_up, 3),
        "costs": {cause: round(cost, 3) for cause, cost in summary.costs.items()},
        "faults": [
            {"index": note.index, "cause": note.cause, "cost": round(note.cost, 3)}
            for note in found.notes
            if note.cause
        ],
    }
    return {
        "verdict": {
            "kind": verdict.kind.value,
            "headline": verdict.headline,
            "detail": _with_luck(game, verdict.note, verdict.detail),
            "index": verdict.index,
        },
        "summary": found.summary,
        "chances": [round(100 * chance) for chance in found.chances],
        "basis": _BASIS,
        "labels": [
            label(position, move) if move.card else ""
            for position, move in zip(game.positions, game.moves, strict=False)
        ],
        "notes": [_record(game, note, found.stakes(note)) for note in found.notes],
        "puzzles": puzzles,
        "kept": kept,
    }


def _intro(game: Game, note: Note, steps: int) -> str:
    """A single step that turns no card is its own summary."""
    if steps != 1 or hidden_under(game.positions[note.index], note.better[-1].card):
        return note.instead
    card = game.moves[note.index].card
    is_left = card and card is not note.better[-1].card
    return say("Leave the {card} where it is.", card=card) if card and is_left else ""


def _record(game: Game, note: Note, stakes: str = "") -> NoteRecord:
    position = game.positions[note.index]
    steps = step_records(position, note.better)
    return {
        "index": note.index,
        "mark": note.mark.value,
        "move": label(position, game.moves[note.index]),
        "remark": _with_luck(game, note, note.remark),
        "stakes": stakes,
        "warning": _warning(game, note),
        "outlook": _outlook(note),
        "intro": _intro(game, note, len(steps)),
        "cause": note.cause or "",
        "lesson": note.lesson,
        "harmed": note.harmed.code if note.harmed and note.harmed in _in_sight(position) else "",
        "better": [str(move) for move in note.better],
        "steps": steps,
    }


def _outlook(note: Note) -> str:
    """What playing on is worth."""
    if note.cause is None:
        return ""
    if note.left < _SLIM:
        return say("This may lose the game")
    if note.is_exception:
        return say("Usually right, but risky here")
    return say("Risky, but you may still win")


def _lucky_place(game: Game, note: Note) -> Card | None:
    """A mark ignores the card that its move turned, but the player can now see that card."""
    turned = turned_card(game.positions[note.index], game.moves[note.index])
    harmed = note.harmed if note.cause is MistakeCause.PLACE_TAKEN else None
    return turned if turned and harmed and harmed.fits_on(turned) else None


def _warning(game: Game, note: Note) -> str:
    turned, played = _lucky_place(game, note), game.moves[note.index].card
    if not (turned and played and note.harmed):
        return note.warning
    return say(
        "The {played} took the {card}’s place, and only by luck is the {host} another.",
        played=played,
        card=note.harmed,
        host=turned,
    )


def _with_luck(game: Game, note: Note | None, text: str) -> str:
    if not (note and (turned := _lucky_place(game, note))):
        return text
    luck = say("By luck, the {card} that turned up is another place for it.", card=turned)
    return sentences(text, luck)


def _in_sight(position: Position) -> list[object]:
    return [*position.waste[-1:], *(card for _, run in position.columns for card in run)]


def retry(request: RetryRequest) -> Job[RetryReply]:
    """How a second try stands."""
    index, moves = request["index"], split_moves(request["moves"])
    if not 0 <= index < len(moves):
        raise KlondikeError(say("The review no longer marks that move."))
    game = _game(request["start"], moves[: index + 1])
    weighed = yield from reporting(judging(game.copy(index), game.moves[index]), float)
    if (note := weighed.note) is None:
        raise KlondikeError(say("The review no longer marks that move."))
    tried = [Move.parse(move) for move in split_moves(request["tried"])]
    found = yield from reporting(judging_retry(game, note, tried), float)
    text = found.text
    if found.gain and request.get("wasShown"):
        text = sentences(say("That is the way."), found.gain)
    elif tried == [game.moves[index]]:
        text = sentences(say("That is the same move again."), text)
    # A way on starts from before the move to take back, or else from the try's start.
    keep, way = (found.decided_at or 0, found.better) if found.better else (0, note.better)
    return {
        "standing": found.standing.value,
        "text": text,
        "keep": keep,
        "takeBack": bool(found.better),
        "better": [str(move) for move in way],
        "steps": step_records(after(game.positions[index], tried[:keep]), way),
    }


def tutor(request: TutorRequest) -> Job[TutorReply]:
    """What to say of the game's last move."""
    game = _game(request["start"], split_moves(request["moves"]))
    if not game.moves:
        return {}
    work = cautioning(game.copy(-1), game.moves[-1])
    if note := (yield from reporting(work, float)):
        return {"caution": _record(game, note)}
    return {"credit": _record(game, note)} if (note := credit(game)) else {}


def habit_record(cause: MistakeCause) -> HabitRecord:
    """A cause, with all that a page says of it."""
    return {
        "cause": cause,
        "label": cause.label,
        "advice": cause.advice,
        "lesson": cause.lesson,
        "theme": cause.theme or "",
    }


def work_on(request: WorkOnRequest) -> WorkOnReply:
    """The costliest habit in a player's kept reviews."""
    summaries = [
        ReviewSummary(kept["coach"], kept["givenUp"], kept["costs"]) for kept in request["reviews"]
    ]
    if habit := costliest_habit(summaries):
        return {
            "coach": COACH_VERSION,
            "text": habit.evidence,
            "habit": habit_record(habit.cause),
        }
    count = min(LATEST, sum(summary.coach == COACH_VERSION for summary in summaries))
    text = say_count(
        "No costly habit shows in your last {count} reviewed game.",
        "No costly habit shows in your last {count} reviewed games.",
        count,
    )
    few = say("Play a few games, and the coach will tell you what to work on.")
    return {"coach": COACH_VERSION, "text": few if count < LEAST_GAMES else text}
