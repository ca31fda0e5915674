"""Requests about moves that have been made: the review, a second try, the tutor and habits."""

from typing import Final

from klondike import Card, Game, KlondikeError, Move, Position
from klondike.coach import COACH_VERSION, Note, ReviewSummary, costliest_habit, credit
from klondike.coach.annotation import Annotation, annotating
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.habits import LATEST, LEAST_GAMES
from klondike.coach.harms import first_plan
from klondike.coach.hindsight import glancing
from klondike.coach.lines import after, is_like
from klondike.coach.notes import cautioning, judging
from klondike.coach.remarks import label, waiting_too
from klondike.coach.retry import RetryStanding, judging_retry, solution_of
from klondike.coach.review import Blame, Review, reviewing
from klondike.messages import say, say_count, sentences
from klondike.moves import split_moves
from klondike.notation import parse_position
from klondike.rules import turned_card
from klondike.slices import mapped, reporting
from klondike.solver import Verdict
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.coach.protocol import (
    HabitRecord,
    HindsightRecord,
    KeptReview,
    MarksReply,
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
    "can be won, and high in a game that is lost."
)

_replayer = Replayer()
# Play asks for the review as a game ends, so that it is ready when the player does.
_latest: dict[tuple[str, str], Review] = {}


def _game(start: str, moves: list[str]) -> Game:
    return _replayer.game(parse_position(start), moves).copy()


def annotate(request: ReviewRequest) -> Job[MarksReply]:
    """What a saved game keeps of its review."""
    game = _game(request["start"], split_moves(request["moves"]))
    found = yield from annotating(game)
    return {"notes": [_record(game, note) for note in found.notes], "kept": _kept(found)}


def review(request: ReviewRequest) -> Job[ReviewReply]:
    """The whole review."""
    key = request["start"], request["moves"]
    game = _game(request["start"], split_moves(request["moves"]))
    found = _latest.get(key) or (yield from mapped(reviewing(game), lambda step: step.share))
    _latest.clear()
    _latest[key] = found
    annotation, puzzles = found.annotation, []
    for note in annotation.notes:
        yield 1.0
        if note.mark == "mistake" and solution_of(game, note):
            puzzles.append(note.index)
    verdict = annotation.verdict
    return {
        "verdict": {
            "kind": verdict.kind.value,
            "headline": verdict.headline,
            "detail": verdict.detail,
            "index": verdict.index,
            "steps": step_records(game.position, verdict.plan),
        },
        "hindsight": _hindsight(game, found),
        "chances": [round(100 * chance) for chance in annotation.chances],
        "basis": _BASIS,
        "labels": [
            label(position, move) if move.card else ""
            for position, move in zip(game.positions, game.moves, strict=False)
        ],
        "notes": [_reviewed(game, note, found) for note in annotation.notes],
        "puzzles": puzzles,
        "tooLate": [note.index for note in annotation.notes if found.is_lost_before(note.index)],
        "kept": _kept(annotation),
    }


def _hindsight(game: Game, found: Review) -> HindsightRecord:
    record: HindsightRecord = {
        "text": sentences(_luck(game, found.annotation.verdict.note), found.hindsight),
        "finding": found.finding,
    }
    if not found.way_back or (count := found.last_winnable) is None:
        return record
    loss, position = found.loss, game.positions[count]
    outlook = say("Here, before move {number}, the game can still be won.", number=count + 1)
    record["wayBack"] = {
        "count": count,
        "headline": loss.headline if loss else outlook,
        "detail": loss.detail if loss else "",
        "harmed": _if_in_sight(position, loss.harmed if loss else None),
        "lesson": loss.cause.lesson if loss and loss.cause and not loss.is_luck else "",
        "steps": step_records(position, loss.way if loss else first_plan(position, found.line)),
        "needsLuck": found.blame is Blame.BAD_LUCK or bool(loss and loss.is_luck),
    }
    return record


def _kept(found: Annotation) -> KeptReview:
    summary = ReviewSummary.of(found)
    return {
        "coach": summary.coach,
        "givenUp": round(summary.given_up, 3),
        "costs": {cause: round(cost, 3) for cause, cost in summary.costs.items()},
        "faults": [
            {"index": note.index, "cause": note.cause, "cost": round(note.cost, 3)}
            for note in found.notes
            if note.cause
        ],
    }


def _intro(game: Game, note: Note, steps: int) -> str:
    """A single step that turns no card is its own summary."""
    if not note.better:
        return ""
    position, last = game.positions[note.index], note.better[-1].card
    card = game.moves[note.index].card
    intro = note.instead
    if steps == 1 and not hidden_under(position, last):
        is_left = card and card is not last
        intro = say("Leave the {card} where it is.", card=card) if card and is_left else ""
    return sentences(intro, waiting_too(position, game.moves[note.index], note.better, note.harmed))


def _record(game: Game, note: Note) -> NoteRecord:
    position = game.positions[note.index]
    steps = step_records(position, note.better)
    return {
        "index": note.index,
        "mark": note.mark.value,
        "move": label(position, game.moves[note.index]),
        "remark": note.remark,
        "stakes": "",
        "warning": _warning(game, note),
        "outlook": _outlook(note),
        "intro": _intro(game, note, len(steps)),
        "cause": note.cause or "",
        "lesson": note.lesson,
        "isException": note.is_exception,
        "harmed": _if_in_sight(position, note.harmed),
        "about": note.harmed.code if note.harmed else "",
        "better": [str(move) for move in note.better],
        "steps": steps,
    }


def _reviewed(game: Game, note: Note, found: Review) -> NoteRecord:
    """With what the hidden cards add to a mark."""
    record = _record(game, note)
    if stakes := found.stakes(note):
        record["stakes"] = sentences(_luck(game, note), stakes)
    if note.index in found.false_hopes:
        record["intro"] = say(
            "This line is better by the cards in sight, but as the hidden ones happen to lie, it "
            "loses."
        )
    return record


def _outlook(note: Note) -> str:
    """What playing on is worth."""
    if note.cause is None:
        return ""
    if note.left < _SLIM:
        return say("This may lose the game")
    if note.is_exception:
        return say("Usually right, but risky here")
    return say("That lowers your chances")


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


def _luck(game: Game, note: Note | None) -> str:
    if not (note and note.harmed and (turned := _lucky_place(game, note))):
        return ""
    return say(
        "By luck, the {host} that turned up is another place for the {card}.",
        host=turned,
        card=note.harmed,
    )


def _if_in_sight(position: Position, card: Card | None) -> str:
    in_sight = card in position.waste[-1:] or any(card in run for _, run in position.columns)
    return card.code if card and in_sight else ""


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
    elif found.better and found.decided_at != len(tried) - 1:
        text = say("An earlier move of this try has done the harm. Take it back first.")
    elif found.standing is RetryStanding.WRONG and not is_like(tried[-1], game.moves[index]):
        text = sentences(say("That does harm too."), text)
    # The better play is better by the odds, and nobody should be sent on into a lost game.
    end = after(game.positions[index], tried)
    is_lost = bool(found.gain) and (yield from glancing(end)) is Verdict.LOSS
    if is_lost:
        text = sentences(text, say("As the hidden cards happen to lie, though, no win is left."))
    # A way on starts from before the move to take back, or else from the try's start.
    keep, way = (found.decided_at or 0, found.better) if found.better else (0, note.better)
    return {
        "standing": found.standing.value,
        "text": text,
        "isLost": is_lost,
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
