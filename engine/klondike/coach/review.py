"""The review of a game: its verdict and marks, and then what the solver adds with hindsight."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from klondike.coach.annotation import Annotation, annotating
from klondike.coach.hindsight import Blame, Finding, Hindsight, looking_back
from klondike.coach.notes import Mark, judging
from klondike.coach.remarks import hints_choice, label
from klondike.coach.verdict import VerdictKind
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.slices import finished, mapped, reporting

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
    way_back: str = ""
    """How the game was lost, for a player who has gone back to `last_winnable`."""

    @property
    def summary(self) -> str:
        """The verdict and the hindsight, for the player."""
        return sentences(self.annotation.summary, self.hindsight)


def review(game: Game) -> Review:
    """Judge a game by what its player saw, and then find where it was lost as the cards lay."""
    return finished(reviewing(game))


def reviewing(game: Game) -> Generator[Progress, None, Review]:
    """`review` in slices of about 10 ms. It answers for the game as it stood at the call."""
    return _reviewing(game.copy(), annotating(game))


def _reviewing(
    game: Game, marking: Generator[float, None, Annotation]
) -> Generator[Progress, None, Review]:
    annotation = yield from mapped(marking, lambda share: Progress(share / 2))
    work = adding_hindsight(game, annotation)
    return (yield from mapped(work, lambda share: Progress(0.5 + share / 2)))


def adding_hindsight(game: Game, annotation: Annotation) -> Generator[float, None, Review]:
    """The slow half of a review, for a caller who has shown the verdict already."""
    found = yield from looking_back(game)
    harm = yield from reporting(_harm_done(game, found), lambda: 1.0)
    told, way_back = _told(game, annotation, found), _way_back(game, annotation, found, harm)
    return Review(**vars(found), annotation=annotation, hindsight=told, way_back=way_back)


def _harm_done(game: Game, found: Hindsight) -> Generator[None, None, str]:
    """What a losing move that the hint avoids did wrong, however little it seemed to cost."""
    if found.blame is not Blame.AVOIDABLE or not (found.move and found.hint):
        return ""
    before = Game(game.start)
    before.play_all(game.moves[: found.last_winnable])
    weighed = yield from judging(before, found.move, least=-1)
    return weighed.warning or hints_choice(before.position, found.hint.move)


def _told(game: Game, annotation: Annotation, found: Hindsight) -> str:
    """The verdict is about the play, and this about how the cards lay, so both are true."""
    verdict, won, lost = annotation.verdict, found.last_winnable, found.first_lost
    if verdict.kind is VerdictKind.WON:
        return ""
    if found.finding is Finding.STILL_WINNABLE:
        return say("As the hidden cards lie, the game can still be won.")
    if found.finding is Finding.NEVER_WINNABLE and verdict.note:
        return say(
            "As the hidden cards lay, this game could never be won, but such a move could lose "
            "another."
        )
    if found.finding is Finding.NEVER_WINNABLE:
        return say("As the hidden cards lay, this game could never be won, however it was played.")
    if lost is None:
        return ""
    if won is None or found.move is None:
        return say("As the hidden cards lay, the game was lost by move {number}.", number=lost)
    names: dict[str, str | int] = {"number": lost, "move": label(game.positions[won], found.move)}
    if verdict.index == won:
        return _very_move(is_small=verdict.kind is VerdictKind.SMALL_THINGS)
    if verdict.index is None or verdict.index < won:
        told = say(
            "As the hidden cards lay, you could still have won until move {number} ({move}).",
            **names,
        )
    else:
        told = say(
            "As the hidden cards lay, the win had already gone at move {number} ({move}).", **names
        )
    # A verdict with a move to try again has said enough. The rest is told at the way back.
    return told if verdict.note else sentences(told, _how_foreseeable(annotation, found))


def _very_move(*, is_small: bool) -> str:
    if is_small:
        return say("It looked a small thing, but as the hidden cards lay, it lost the game.")
    return say("As the hidden cards lay, that was the very move that lost the game.")


def _how_foreseeable(annotation: Annotation, found: Hindsight) -> str:
    """Why the verdict does not open on the move that lost the game."""
    if any(note.index == found.last_winnable and note.cause for note in annotation.notes):
        return say("At the time, that looked only a small slip.")
    return say("The hints would have lost there too.") if found.blame is Blame.BAD_LUCK else ""


def _way_back(game: Game, annotation: Annotation, found: Hindsight, harm: str) -> str:
    won = found.last_winnable
    if won is None or found.first_lost is None:
        return ""
    if found.move is None:
        return say("As the hidden cards lay, one of the next moves lost it.")
    if marks := [note.mark for note in annotation.notes if note.index == won and note.cause]:
        return _very_move(is_small=Mark.SLIP in marks)
    lost = say(
        "Move {number} ({move}) lost it, as the hidden cards lay.",
        number=won + 1,
        move=label(game.positions[won], found.move),
    )
    luck = say("That was bad luck: even the hints would lose from here.")
    return sentences(lost, luck if found.blame is Blame.BAD_LUCK else harm)
