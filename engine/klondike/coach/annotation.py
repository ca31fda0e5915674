"""The marks on a whole game, judged only by what the player could see at each move."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Final

from klondike.coach.causes import MistakeCause
from klondike.coach.chances import chance_given
from klondike.coach.finds import finds_in
from klondike.coach.knowledge import known_in
from klondike.coach.notes import SLIP, Note, Weighed, judging
from klondike.coach.verdict import GameVerdict, verdict_on
from klondike.game import Game
from klondike.messages import say
from klondike.moves import Move
from klondike.slices import finished, reporting

# A habit may cost too little at each move for a mark, and much over many games.
_TRIFLE: Final = 0.01


@dataclass(frozen=True)
class Annotation:
    """A whole game's notes, chances and verdict."""

    notes: list[Note]
    chances: list[float]
    """At the start, and after each move."""
    choice: float
    """The chance that all the moves together gave up. Luck can give it back, so it may pass 1."""
    costs: dict[MistakeCause, float]
    """The part of that which has a cause, with moves that cost too little for a mark."""
    verdict: GameVerdict
    weighed: list[Weighed] = field(default_factory=list, repr=False)

    @property
    def summary(self) -> str:
        """The verdict in words."""
        return self.verdict.text

    def stakes(self, note: Note) -> str:
        """What a marked move did to the chance, and what the card that it showed then did."""
        before, shown = self.chances[note.index : note.index + 2]
        return _stakes(before, before - note.cost, shown) if note.cause else ""


def annotate(game: Game) -> list[Note]:
    """The moves that are worth a remark, in order."""
    return finished(annotating(game)).notes


def annotating(game: Game) -> Generator[float, None, Annotation]:
    """The whole annotation in slices of about 10 ms, after each of which it yields the share done.

    It answers for the game as it stood at the call.
    """
    game.position.check()
    own, moves = Game(game.start), game.moves
    done: list[float] = []
    return reporting(_annotating(own, moves, done), lambda: len(done) / (len(moves) + 1))


def _annotating(
    game: Game, moves: tuple[Move, ...], chances: list[float]
) -> Generator[None, None, Annotation]:
    chances.append((yield from chance_given(known_in(game))))
    notes, choice = [], 0.0
    costs: dict[MistakeCause, float] = {}
    weighed: list[Weighed] = []
    for move in moves:
        weighed.append(each := (yield from judging(game, move, least=_TRIFLE)))
        if each.cause:
            costs[each.cause] = costs.get(each.cause, 0) + each.cost
        choice += each.cost
        notes += [each.note] if each.note else []
        game.play(move)
        chances.append((yield from chance_given(known_in(game))))
    # The estimates err both ways, so their errors mostly cancel in the sum.
    choice = max(choice if choice >= SLIP else 0, sum(costs.values()))
    sound = [
        find
        for find in finds_in(game)
        if not any(find.first <= note.index <= find.last for note in notes)
    ]
    best = max(sound, key=lambda find: find.length, default=None)
    verdict = yield from verdict_on(game, weighed, choice, best.note if best else None)
    if best:
        notes = sorted([*notes, best.note], key=lambda note: note.index)
    return Annotation(notes, chances, choice, costs, verdict, weighed)


def _stakes(before: float, left: float, shown: float) -> str:
    percents = {"before": round(100 * before), "after": round(100 * left)}
    if shown - left >= SLIP:
        return say(
            "It cut your chance of winning from {before}% to {after}%. What turned up next was "
            "lucky, and raised it to {now}%.",
            now=round(100 * shown),
            **percents,
        )
    if left - shown >= SLIP:
        return say(
            "It cut your chance of winning from {before}% to {after}%. What turned up next was "
            "unlucky, and lowered it to {now}%.",
            now=round(100 * shown),
            **percents,
        )
    return say("It cut your chance of winning from {before}% to {after}%.", **percents)
