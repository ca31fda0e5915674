"""What a review opens on: the one thing to take from a game."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from klondike.coach.advice import Gain, hinting, planning
from klondike.coach.causes import MistakeCause
from klondike.coach.notes import Mark, Note
from klondike.coach.remarks import label
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.outcome import Status

# A loss is put down to luck only if the moves gave up less of the chance than this.
_ADDS_UP: Final = 0.05


class VerdictKind(StrEnum):
    """What a game comes down to."""

    MISTAKE = "mistake"
    """It is not won, and one move stands out."""
    SMALL_THINGS = "small-things"
    BAD_LUCK = "bad-luck"
    UNFINISHED = "unfinished"
    """It is still going on, with no big mistake so far."""
    WON = "won"


@dataclass(frozen=True)
class GameVerdict:
    """A sentence or two, and the move that they are about."""

    kind: VerdictKind
    headline: str
    note: Note | None = None
    """The costliest move or, in a win with no mistake, the best find."""
    detail: str = ""
    """The note's remark, or else what there is to add."""

    @property
    def text(self) -> str:
        """The headline and the detail."""
        return sentences(self.headline, self.detail)


def verdict_on(
    game: Game,
    faults: Sequence[Note],
    given_up: float,
    costs: Mapping[MistakeCause, float],
    find: Note | None,
) -> Generator[None, None, GameVerdict]:
    """From a game's mistakes and slips, the chance given up in all and by cause, and its find."""
    worst = max(faults, key=lambda note: note.cost, default=None)
    is_won = game.position.is_won or game.can_finish
    is_grave = worst is not None and worst.mark is Mark.MISTAKE
    if is_won:
        if worst and is_grave:
            text = say(
                "You won, but move {number} ({move}) put the win at risk.", **_of(game, worst)
            )
            return GameVerdict(VerdictKind.WON, text, worst, worst.remark)
        text = say("You won, and made no big mistake.")
        return GameVerdict(VerdictKind.WON, text, find, find.remark if find else "")
    is_blameless = worst is None and given_up < _ADDS_UP
    if not is_grave and game.status is Status.PLAYING and (hint := (yield from hinting(game))):
        yield from planning(hint)
        if is_blameless or hint.gain is Gain.TURN:
            text = say("You have made no big mistake so far, and there is still a move to make.")
            return GameVerdict(VerdictKind.UNFINISHED, text, None, hint.aim)
    if is_blameless:
        text = say("This was bad luck. Going by the cards in sight, you made no mistake.")
        return GameVerdict(VerdictKind.BAD_LUCK, text)
    if worst is None:
        text = say("You made no big mistake, but small things added up, and lowered your chances.")
        cause = max(costs, key=costs.__getitem__, default=None)
        return GameVerdict(VerdictKind.SMALL_THINGS, text, None, cause.advice if cause else "")
    # Where the chance was low all along, one slip can be most of what was lost.
    if is_grave or 2 * worst.cost > given_up:
        text = say("Your costliest move was move {number} ({move}).", **_of(game, worst))
        return GameVerdict(VerdictKind.MISTAKE, text, worst, worst.remark)
    text = say(
        "You made no big mistake, but small things added up, such as move {number} ({move}).",
        **_of(game, worst),
    )
    return GameVerdict(VerdictKind.SMALL_THINGS, text, worst, worst.remark)


def _of(game: Game, note: Note) -> dict[str, str | int]:
    at = note.index
    return {"number": at + 1, "move": label(game.positions[at], game.moves[at])}
