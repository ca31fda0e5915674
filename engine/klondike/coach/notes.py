"""The judgement of one move, which the review, the tutor and a second try all ask for."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from klondike.cards import Card
from klondike.coach import hints, remarks
from klondike.coach.advice import plan_from
from klondike.coach.causes import MistakeCause
from klondike.coach.chances import chance_given
from klondike.coach.costs import expected
from klondike.coach.harms import harm_of
from klondike.coach.knowledge import count_unknown, knowledge_of
from klondike.coach.lines import is_like, is_on_offer, playable_part
from klondike.coach.method import follows_method
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import Move
from klondike.safe import safe_moves
from klondike.slices import finished, reporting

COACH_VERSION: Final = 1
"""Goes up whenever a game's marks or their costs change, so that trends never mix two coaches."""

# Shares of a win that a move gives up.
MISTAKE: Final = 0.065
SLIP: Final = 0.03
_MOST_PLANS_JOINED: Final = 6


class Mark(StrEnum):
    """How a move is judged."""

    MISTAKE = "mistake"
    SLIP = "slip"
    """A smaller mistake."""
    GOOD = "good"
    """The start of a plan that was hard to find."""


@dataclass(frozen=True)
class Note:
    """A remark on one move. It is the same whatever the cards that were unseen at the time."""

    index: int
    """The move's place in `game.moves`."""
    mark: Mark
    remark: str
    """The harm that it did, or the praise. It does not give the better moves away."""
    lesson: str
    """Where to read more, as an address under `strategy/`."""
    cause: MistakeCause | None = None
    """This and the rest are for a mistake or a slip."""
    harmed: Card | None = None
    better: tuple[Move, ...] = ()
    """The hints' moves from the position before it, until they have made the choice."""
    instead: str = ""
    """What `better` does, in a sentence."""
    cost: float = 0
    """The chance of winning that the move gave up, from 0 to 1."""
    is_exception: bool = False
    """Whether the planning method teaches the move. `lesson` is then about the exception."""

    @property
    def reason(self) -> str:
        """All of it in words."""
        return sentences(self.remark, self.instead)


def caution(game: Game, move: Move | str) -> Note | None:
    """The note that a review would give this next move as a mistake, if it would give one.

    The game is unchanged. A move that is not legal raises `IllegalMove`.
    """
    return finished(cautioning(game, move))


def cautioning(game: Game, move: Move | str) -> Generator[None, None, Note | None]:
    """`caution` in slices of about 10 ms. It answers for the game as it stood at the call."""
    game.position.check()
    own = replay(game)
    own.play(move)
    made = own.moves[-1]
    own.undo()

    def work() -> Generator[None, None, Note | None]:
        _, note = yield from judging(own, made, least=MISTAKE)
        return note

    return reporting(work(), lambda: None)


def replay(game: Game, count: int | None = None) -> Game:
    """A game of its own, with all of another's moves or the first so many."""
    own = Game(game.start)
    own.play_all(game.moves[:count])
    return own


def judging(
    game: Game, move: Move, *, least: float = SLIP
) -> Generator[None, None, tuple[float, Note | None]]:
    """What a next move gives up and, from a cost of `least`, its note. The game is unchanged."""
    if move in safe_moves(game.position):
        return 0, None
    before = knowledge_of(game.positions)
    game.play(move)
    after = knowledge_of(game.positions)
    game.undo()
    cost = (yield from chance_given(before)) - (yield from expected(before, move, after))
    if cost < least:
        return cost, None
    # The hint looks further than the estimates do.
    choice = yield from hints.choosing(game)
    if choice is None or is_like(choice.move, move):
        return 0, None
    position = game.position
    plan = yield from plan_from(game, choice.move)
    foreseen = playable_part(position, (yield from hints.foreseen(before)))
    if (harm := harm_of(position, move, [plan, foreseen], before.unseen)) is None:
        return cost, None
    better = yield from _until_chosen(game, move, harm.card, plan)
    is_exception = follows_method(game, move)
    followed = say("You followed the planning method, but this is an exception.")
    return cost, Note(
        len(game.moves),
        Mark.MISTAKE if cost >= MISTAKE else Mark.SLIP,
        sentences(followed if is_exception else "", harm.text),
        harm.cause.exception if is_exception else harm.cause.lesson,
        harm.cause,
        harm.card,
        better,
        remarks.instead(position, move, better, harm.card),
        cost,
        is_exception,
    )


def _until_chosen(
    game: Game, move: Move, harmed: Card, plan: Sequence[Move]
) -> Generator[None, None, tuple[Move, ...]]:
    """The hint's plan, and those after it for as long as they only put off the choice."""
    first, unseen = len(game.moves), count_unknown(game.positions)
    game.play_all(plan)
    for _ in range(_MOST_PLANS_JOINED):
        is_made = any(each.card is harmed for each in game.moves[first:])
        if (
            is_made
            or count_unknown(game.positions) < unseen
            or not is_on_offer(game.position, move)
        ):
            break
        if (choice := (yield from hints.choosing(game))) is None:
            break
        game.play_all((yield from plan_from(game, choice.move)))
    line = game.moves[first:]
    for _ in line:
        game.undo()
    return line
