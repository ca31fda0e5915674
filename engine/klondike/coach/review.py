"""The review of a game: its verdict and marks, and then what the solver adds with hindsight."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from klondike.coach.annotation import Annotation, annotating
from klondike.coach.hindsight import Blame, Finding, Hindsight, looking_back
from klondike.coach.notes import replay
from klondike.coach.remarks import label
from klondike.coach.verdict import VerdictKind
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.slices import finished, mapped

__all__ = ["Blame", "Finding", "Progress", "Review", "adding_hindsight", "review", "reviewing"]


class Progress(NamedTuple):
    """How far a review has got."""

    share: float
    """From 0 to 1. It never falls."""


@dataclass(frozen=True, kw_only=True)
class Review(Hindsight):
    """One story of a game. Its numbers count moves from the start, so they index `positions`."""

    annotation: Annotation
    hindsight: str
    """What the hidden cards add to the verdict, in words. It may be nothing."""

    @property
    def summary(self) -> str:
        """The verdict and the hindsight, for the player."""
        return sentences(self.annotation.summary, self.hindsight)


def review(game: Game) -> Review:
    """Judge a game by what its player saw, and then find where it was lost as the cards lay."""
    return finished(reviewing(game))


def reviewing(game: Game) -> Generator[Progress, None, Review]:
    """`review` in slices of about 10 ms. It answers for the game as it stood at the call."""
    return _reviewing(replay(game), annotating(game))


def _reviewing(
    game: Game, marking: Generator[float, None, Annotation]
) -> Generator[Progress, None, Review]:
    annotation = yield from mapped(marking, lambda share: Progress(share / 2))
    work = adding_hindsight(game, annotation)
    return (yield from mapped(work, lambda share: Progress(0.5 + share / 2)))


def adding_hindsight(game: Game, annotation: Annotation) -> Generator[float, None, Review]:
    """The slow half of a review, for a caller who has shown the verdict already."""
    found = yield from looking_back(game)
    return Review(**vars(found), annotation=annotation, hindsight=_told(game, annotation, found))


def _told(game: Game, annotation: Annotation, found: Hindsight) -> str:
    """The verdict is about the play, and this about how the cards lay, so both are true."""
    verdict, won, lost = annotation.verdict, found.last_winnable, found.first_lost
    if verdict.kind is VerdictKind.WON:
        return ""
    if found.finding is Finding.STILL_WINNABLE:
        return say("As the hidden cards lie, the game can still be won.")
    if found.finding is Finding.NEVER_WINNABLE:
        never = say("As the hidden cards lay, this game could never be won, however it was played.")
        worth = say("In another deal, such a move could cost you the win.")
        return sentences(never, worth if verdict.note else "")
    if lost is None:
        return ""
    if won is None or found.move is None:
        return say("As the hidden cards lay, the game was lost by move {number}.", number=lost)
    names: dict[str, str | int] = {"number": lost, "move": label(game.positions[won], found.move)}
    if verdict.note and verdict.note.index == won:
        return say("As the hidden cards lay, that was the very move that lost the game.")
    if verdict.note and verdict.note.index < won:
        told = say(
            "As the hidden cards lay, you could still have won until move {number} ({move}).",
            **names,
        )
    elif verdict.note:
        told = say(
            "As the hidden cards lay, the game was already lost at move {number} ({move}).", **names
        )
    else:
        told = say(
            "As the hidden cards lay, the last chance to win went at move {number} ({move}).",
            **names,
        )
    if any(note.index == won and note.cause for note in annotation.notes):
        return sentences(told, say("That was a costly move too."))
    if found.blame is Blame.BAD_LUCK and verdict.kind is VerdictKind.BAD_LUCK:
        return sentences(told, say("The hints would have lost there too."))
    if found.blame is Blame.BAD_LUCK:
        luck = say(
            "Move {number} was only bad luck: the hints would have lost there too.", number=lost
        )
        return sentences(told, luck)
    if found.blame is Blame.AVOIDABLE and found.hint:
        avoided = say(
            "That was hard to foresee. A hint would have chosen {move}.",
            move=label(game.positions[won], found.hint.move),
        )
        return sentences(told, avoided)
    return told
