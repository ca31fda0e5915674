"""The review of a game: its marks, and one verdict on them and on how the hidden cards lay."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import NamedTuple

from klondike.coach.annotation import Annotation, annotating
from klondike.coach.hindsight import Blame, Finding, Hindsight, glancing, looking_back
from klondike.coach.lines import after
from klondike.coach.loss import Loss, loss_in
from klondike.coach.notes import Mark, Note
from klondike.coach.remarks import label
from klondike.coach.verdict import GameVerdict, VerdictKind, on_costliest
from klondike.game import Game
from klondike.messages import say, say_count, sentences
from klondike.outcome import Status
from klondike.slices import finished, mapped
from klondike.solver import Verdict

__all__ = ["Blame", "Finding", "Progress", "Review", "review", "reviewing"]


class Progress(NamedTuple):
    """How far a review has got."""

    share: float
    """From 0 to 1. It never falls."""


@dataclass(frozen=True, kw_only=True)
class Review(Hindsight):
    """One story of a game. Its numbers count moves from the start, so they index `positions`."""

    annotation: Annotation
    """Its verdict knows where the game was lost."""
    hindsight: str
    """What the hidden cards add to the verdict, in words. It may be nothing."""
    way_back: str = ""
    """How the game was lost, for a player who has gone back to `last_winnable`."""
    loss: Loss | None = None
    false_hopes: frozenset[int] = frozenset()
    """The marked moves whose better line, played while there was still a win, leaves none."""

    @property
    def summary(self) -> str:
        """The verdict and the hindsight, for the player."""
        return sentences(self.annotation.summary, self.hindsight)

    def stakes(self, note: Note) -> str:
        """What a marked move did to the game."""
        if self.loss and self.loss.at == note.index:
            return sentences(say("It lost the game."), self.loss.detail)
        if note.cause and self.is_lost_before(note.index):
            return say("This game was already lost, but such a move could cost you a future one.")
        return self.annotation.stakes(note)

    def is_lost_before(self, index: int) -> bool:
        """Whether no win was left when this move was made."""
        return self.first_lost is not None and self.first_lost <= index


def review(game: Game) -> Review:
    """Judge a game by what its player saw, and find where it was lost as the cards lay."""
    return finished(reviewing(game))


def reviewing(game: Game) -> Generator[Progress, None, Review]:
    """`review` in slices of about 10 ms. It answers for the game as it stood at the call."""
    return _reviewing(game.copy(), annotating(game))


def _reviewing(
    game: Game, marking: Generator[float, None, Annotation]
) -> Generator[Progress, None, Review]:
    annotation = yield from mapped(marking, lambda share: Progress(0.7 * share))
    found = yield from mapped(looking_back(game), lambda share: Progress(0.7 + 0.3 * share))
    false_hopes = yield from mapped(_false_hopes(game, annotation, found), lambda _: Progress(1))
    told = Review(**vars(found), annotation=annotation, hindsight="", false_hopes=false_hopes)
    if (loss := loss_in(game, annotation.weighed, found)) is None:
        hindsight, way_back = _in_doubt(annotation.verdict, found)
        # Slips did not add up to a loss that came before them.
        if (note := annotation.verdict.note) and note.cause and told.is_lost_before(note.index):
            annotation = replace(annotation, verdict=on_costliest(game, [note]))
        return replace(told, annotation=annotation, hindsight=hindsight, way_back=way_back)
    verdict, hindsight = _on_loss(game, annotation, loss)
    return replace(
        told,
        annotation=replace(annotation, verdict=verdict),
        hindsight=hindsight,
        way_back=sentences(loss.headline, loss.detail),
        loss=loss,
    )


def _false_hopes(
    game: Game, annotation: Annotation, found: Hindsight
) -> Generator[float, None, frozenset[int]]:
    lost = set()
    for note in annotation.notes:
        if note.cause and found.last_winnable is not None and note.index <= found.last_winnable:
            end = after(game.positions[note.index], note.better)
            if (yield from glancing(end)) is Verdict.LOSS:
                lost.add(note.index)
    return frozenset(lost)


def _on_loss(game: Game, annotation: Annotation, loss: Loss) -> tuple[GameVerdict, str]:
    """The verdict and its hindsight. A move made after the game was lost is never the verdict."""
    goes_on = (
        say("Where you stopped, there were moves left but no win.")
        if game.status is Status.PLAYING
        else ""
    )
    if note := annotation.weighed[loss.at].note:
        verdict = GameVerdict(VerdictKind.MISTAKE, loss.headline, note, note.brief, loss.at)
        return verdict, sentences(loss.detail, goes_on)
    faults = [each.note for each in annotation.weighed[: loss.at] if each.note]
    if any(each.mark is Mark.MISTAKE for each in faults):
        told = say(
            "As the hidden cards lay, you could still have won until move {number} ({move}).",
            number=loss.at + 1,
            move=label(game.positions[loss.at], game.moves[loss.at]),
        )
        return on_costliest(game, faults), told
    kind = VerdictKind.BAD_LUCK if loss.is_luck else VerdictKind.SMALL_THINGS
    count = sum(each.mark is Mark.MISTAKE for each in annotation.notes)
    later = say_count(
        "After that you made {count} mistake, which is worth a look.",
        "After that you made {count} mistakes, which are worth a look.",
        count,
    )
    verdict = GameVerdict(kind, loss.headline, None, loss.detail, loss.at)
    return verdict, later if count else goes_on


def _in_doubt(verdict: GameVerdict, found: Hindsight) -> tuple[str, str]:
    """The hindsight and the way back, where no one move is known to have lost the game."""
    if verdict.kind is VerdictKind.WON:
        return "", ""
    if found.finding is Finding.STILL_WINNABLE:
        return say("As the hidden cards lie, the game can still be won."), ""
    if found.finding is Finding.NEVER_WINNABLE and verdict.note:
        return say(
            "As the hidden cards lay, this game could never be won, but such a move could cost "
            "you a future one."
        ), ""
    if found.finding is Finding.NEVER_WINNABLE:
        return say(
            "As the hidden cards lay, this game could never be won, however it was played."
        ), ""
    if found.first_lost is None:
        return "", ""
    if found.last_winnable is None:
        return say(
            "As the hidden cards lay, this game was lost by move {number}, and perhaps from the "
            "deal itself.",
            number=found.first_lost,
        ), ""
    told = say(
        "As the hidden cards lay, one of moves {first} to {last} lost the game, but the solver "
        "cannot tell which.",
        first=found.last_winnable + 1,
        last=found.first_lost,
    )
    return told, told
