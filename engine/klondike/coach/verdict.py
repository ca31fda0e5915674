"""What a review opens on: the one thing to take from a game."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from klondike.coach.advice import Gain, hinting, planning
from klondike.coach.beginner import hidden_under
from klondike.coach.notes import Mark, Note, Weighed
from klondike.coach.remarks import hints_choice, label
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import Move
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
    """The note in brief, or else what there is to add."""
    index: int | None = None
    """The place of the costly move that it names, even if that has no mark."""
    plan: tuple[Move, ...] = ()
    """What the hint would do next, in a game that is unfinished."""

    @property
    def text(self) -> str:
        """The headline and the detail."""
        return sentences(self.headline, self.detail)


def verdict_on(
    game: Game, weighed: Sequence[Weighed], given_up: float, find: Note | None
) -> Generator[None, None, GameVerdict]:
    """From each of a game's moves as weighed, the chance given up in all, and its best find."""
    faults = [each.note for each in weighed if each.note]
    worst = max(faults, key=lambda note: note.cost, default=None)
    is_won = game.position.is_won or game.can_finish
    is_grave = worst is not None and worst.mark is Mark.MISTAKE
    if is_won:
        if worst and is_grave:
            text = say(
                "You won, but move {number} ({move}) put the win at risk.", **_of(game, worst.index)
            )
            return GameVerdict(VerdictKind.WON, text, worst, worst.brief, worst.index)
        text = say("You won, and made no big mistake.")
        return GameVerdict(VerdictKind.WON, text, find, find.remark if find else "")
    # The costliest move that the hint would not make. One with a harm to name teaches more.
    unmarked = max(
        ((bool(each.cause), each.cost, at) for at, each in enumerate(weighed) if each.hinted),
        default=None,
    )
    is_blameless = worst is None and (given_up < _ADDS_UP or unmarked is None)
    if not is_grave and game.status is Status.PLAYING and (hint := (yield from hinting(game))):
        yield from planning(hint)
        can_turn = any(hidden_under(game.position, move.card) for move in game.legal_moves())
        if is_blameless or can_turn or hint.gain is Gain.TURN:
            text = say("You have made no big mistake so far, and there is still a move to make.")
            return GameVerdict(VerdictKind.UNFINISHED, text, None, hint.aim, plan=tuple(hint.plan))
    if worst is None and unmarked and not is_blameless:
        return _small_thing(game, unmarked[-1], weighed[unmarked[-1]])
    if worst is None:
        text = say("This was bad luck. Going by the cards in sight, you made no mistake.")
        return GameVerdict(VerdictKind.BAD_LUCK, text)
    return on_costliest(game, faults)


def on_costliest(game: Game, faults: Sequence[Note]) -> GameVerdict:
    """For a game that is not won, from its marked moves."""
    worst = max(faults, key=lambda note: note.cost)
    names, kind = _of(game, worst.index), VerdictKind.SMALL_THINGS
    if worst.mark is Mark.MISTAKE:
        text = say("Your costliest mistake was move {number} ({move}).", **names)
        kind = VerdictKind.MISTAKE
    elif len(faults) == 1:
        text = say("You made no big mistake, but move {number} ({move}) was a slip.", **names)
    else:
        text = say(
            "You made no big mistake, but small things added up, such as move {number} ({move}).",
            **names,
        )
    return GameVerdict(kind, text, worst, worst.brief, worst.index)


def _small_thing(game: Game, at: int, weighed: Weighed) -> GameVerdict:
    assert weighed.hinted is not None
    text = say(
        "You made no clear mistake, but there was a better choice at move {number} ({move}).",
        **_of(game, at),
    )
    detail = weighed.warning or hints_choice(game.positions[at], weighed.hinted)
    return GameVerdict(VerdictKind.SMALL_THINGS, text, None, detail, at)


def _of(game: Game, at: int) -> dict[str, str | int]:
    return {"number": at + 1, "move": label(game.positions[at], game.moves[at])}
