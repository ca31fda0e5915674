"""A review of any game, judged only by what the player could see at each move."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from klondike.coach import hints, remarks
from klondike.coach.advice import plan_from
from klondike.coach.beginner import hidden_under
from klondike.coach.chances import chance_given
from klondike.coach.costs import expected
from klondike.coach.knowledge import knowledge_of
from klondike.coach.lines import is_like, only_needed, playable_part
from klondike.coach.remarks import Principle
from klondike.game import Game
from klondike.messages import sentences
from klondike.moves import Move
from klondike.safe import safe_moves
from klondike.slices import finished, reporting

# Shares of a win that a move gives up.
_MISTAKE: Final = 0.065
_SLIP: Final = 0.03
_NOISE: Final = 0.03
_LONG_PLAN: Final = 7


class Mark(StrEnum):
    """How a move is judged."""

    MISTAKE = "mistake"
    SLIP = "slip"
    """A smaller mistake."""
    GOOD = "good"
    """The start of the game's longest plan, if that is a long one."""


class Note(NamedTuple):
    """A remark on one move."""

    index: int  # type: ignore[assignment]
    """The move's place in `game.moves`."""
    mark: Mark
    reason: str
    better: tuple[Move, ...]
    """For a mistake or a slip, the hint's plan from the position before it."""
    cost: float
    """The chance of winning that the move gave up, from 0 to 1."""
    principle: Principle


@dataclass(frozen=True)
class Annotation:
    """A whole game's notes and chances."""

    notes: list[Note]
    chances: list[float]
    """At the start, and after each move."""
    choice: float
    """The chance that all the moves together gave up. The rest of the change is luck."""

    @property
    def summary(self) -> str:
        """One sentence that splits the result into luck and choice."""
        start, end = round(100 * self.chances[0]), round(100 * self.chances[-1])
        choice = round(100 * self.choice)
        return remarks.luck_and_choice(start, choice, end)


def annotate(game: Game) -> list[Note]:
    """The moves that are worth a remark, in order."""
    return finished(annotating(game)).notes


def annotating(game: Game) -> Generator[float, None, Annotation]:
    """The whole review in slices of about 10 ms, after each of which it yields the share done.

    It answers for the game as it stood at the call.
    """
    game.position.check()
    own, moves = Game(game.start), game.moves
    return reporting(_annotating(own, moves), lambda: len(own.moves) / max(1, len(moves)))


def noting(game: Game, move: Move) -> Generator[None, None, Note | None]:
    """The mistake or slip that a review would see in this next move. The game is left as it was."""
    if move in safe_moves(game.position):
        return None
    before = knowledge_of(game.positions)
    game.play(move)
    after = knowledge_of(game.positions)
    game.undo()
    cost = (yield from chance_given(before)) - (yield from expected(before, move, after))
    return (yield from _note(game, move, cost, before.unseen)) if cost >= _SLIP else None


def _annotating(game: Game, moves: tuple[Move, ...]) -> Generator[None, None, Annotation]:
    before = knowledge_of(game.positions)
    chances = [(yield from chance_given(before))]
    notes, choice = [], 0.0
    for move in moves:
        is_free = move in safe_moves(game.position)
        game.play(move)
        after = knowledge_of(game.positions)
        # A safe move gives up nothing, whatever the estimates say, and may have played itself.
        cost = 0 if is_free else chances[-1] - (yield from expected(before, move, after))
        if cost >= _SLIP:
            game.undo()
            if note := (yield from _note(game, move, cost, before.unseen)):
                notes.append(note)
            else:
                cost = 0
            game.play(move)
        choice += cost
        chances.append((yield from chance_given(after)))
        before = after
    if good := _best_find(game, {note.index for note in notes}):
        notes = sorted([*notes, good])
    marked = sum(note.cost for note in notes)
    choice = max(choice, marked)
    return Annotation(notes, chances, choice if choice >= _NOISE else 0)


def _note(game: Game, move: Move, cost: float, unseen: int) -> Generator[None, None, Note | None]:
    """A costly move's note, unless the hint, which looks further, makes that move too."""
    advice = yield from hints.choosing(game)
    if advice is None or is_like(advice.move, move):
        return None
    better = yield from plan_from(game, advice.move)
    line = yield from hints.foreseen(knowledge_of(game.positions))
    foreseen = playable_part(game.position, line)
    fault, principle = remarks.fault(game.position, move, better, foreseen, unseen=unseen)
    instead = "" if principle is Principle.SURVEY else remarks.instead(game.position, move, better)
    reason = sentences(fault, instead)
    mark = Mark.MISTAKE if cost >= _MISTAKE else Mark.SLIP
    return Note(len(game.moves), mark, reason, better, cost, principle)


def _best_find(game: Game, marked: set[int]) -> Note | None:
    """The longest run of moves that were all needed to turn a card, if it is long."""
    positions, moves = game.positions, game.moves
    best, longest, first = None, _LONG_PLAN - 1, 0
    for at, move in enumerate(moves):
        if not (move.card and hidden_under(positions[at], move.card)):
            continue
        places = [place for place in range(first, at + 1) if moves[place].card]
        if longest < len(places) <= 3 * _LONG_PLAN and marked.isdisjoint(range(first, at + 1)):
            needed = only_needed(positions[first], moves[first : at + 1])
            if sum(each.card is not None for each in needed) == len(places):
                longest, reason = len(places), remarks.praise(move.card, len(places))
                best = Note(places[0], Mark.GOOD, reason, (), 0, Principle.BACKWARDS)
        first = at + 1
    return best
