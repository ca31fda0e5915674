"""The judgement of one move, which the review, the tutor and a second try all ask for."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from klondike.cards import Card
from klondike.coach import hints, remarks
from klondike.coach.advice import plan_from
from klondike.coach.causes import MistakeCause
from klondike.coach.chances import chance_given
from klondike.coach.costs import expected
from klondike.coach.harms import harm_of
from klondike.coach.knowledge import count_unknown, known_in
from klondike.coach.lines import is_like, is_on_offer, playable_part
from klondike.coach.method import follows_method
from klondike.coach.words.harm import HarmWords
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import Move
from klondike.safe import safe_moves
from klondike.slices import finished, reporting

COACH_VERSION: Final = 5
"""Goes up whenever a game's faults or their costs change, so that trends never mix two coaches."""

# Shares of a win that a move gives up.
MISTAKE: Final = 0.065
SLIP: Final = 0.03
_MOST_PLANS_JOINED: Final = 6
_TAUGHT: Final = say(
    "You followed the method in our strategy guide, which is usually right: this is an exception."
)


class Mark(StrEnum):
    """How a move is judged."""

    MISTAKE = "mistake"
    SLIP = "slip"
    """A smaller mistake."""
    GOOD = "good"
    """A move of a plan that was hard to find."""


@dataclass(frozen=True)
class Note:
    """A remark on one move. It is the same whatever the cards that were unseen at the time."""

    index: int
    """The move's place in `game.moves`."""
    mark: Mark
    remark: str
    """The harm that it did and why that matters, or the praise."""
    lesson: str
    """Where to read more, as an address under `strategy/`."""
    cause: MistakeCause | None = None
    """This and the rest are for a mistake or a slip."""
    harmed: Card | None = None
    cost: float = 0
    """The chance of winning that the move gave up, from 0 to 1."""
    is_exception: bool = False
    """Whether the planning method teaches the move. `lesson` is then about the exception."""
    warning: str = ""
    """The first sentence of `remark`, which is all that the tutor says."""
    left: float = 0
    """The chance of winning that the move left, before any card that it showed."""
    better: tuple[Move, ...] = field(default=(), repr=False)
    """The hints' moves in its place, until they have made the choice."""
    instead: str = field(default="", repr=False)
    """What `better` does, in a sentence."""

    @property
    def brief(self) -> str:
        """A mistake's `remark`, without why its harm matters."""
        return sentences(self.warning, _TAUGHT if self.is_exception else "")

    @property
    def reason(self) -> str:
        """All of it in words."""
        return sentences(self.remark, self.instead)


class Weighed(NamedTuple):
    """What a move gives up and, if that is enough to look into, its cause and its note."""

    cost: float
    cause: MistakeCause | None = None
    note: Note | None = None
    warning: str = ""
    """Its harm in a sentence, even if that is too small for a note."""
    hinted: Move | None = None
    """The hint's move in its place."""


def caution(game: Game, move: Move | str) -> Note | None:
    """The note that a review would give this next move as a mistake, if it would give one.

    The game is unchanged. A move that is not legal raises `IllegalMove`.
    """
    return finished(cautioning(game, move))


def cautioning(game: Game, move: Move | str) -> Generator[None, None, Note | None]:
    """`caution` in slices of about 10 ms. It answers for the game as it stood at the call."""
    game.position.check()
    own = game.copy()
    own.play(move)
    made = own.moves[-1]
    own.undo()

    def work() -> Generator[None, None, Note | None]:
        return (yield from judging(own, made, least=MISTAKE)).note

    return reporting(work(), lambda: None)


def judging(game: Game, move: Move, *, least: float = SLIP) -> Generator[None, None, Weighed]:
    """Weigh a next move, and look into a cost of `least` or more. The game is left as it was."""
    if move in safe_moves(game.position):
        return Weighed(0)
    before = known_in(game)
    game.play(move)
    then = known_in(game)
    game.undo()
    left = yield from expected(before, move, then)
    cost = (yield from chance_given(before)) - left
    if cost < least:
        return Weighed(cost)
    # The hint looks further than the estimates do.
    choice = yield from hints.choosing(game)
    if choice is None or is_like(choice.move, move):
        return Weighed(0)
    position = game.position
    foreseen = playable_part(position, (yield from hints.foreseen(game)))
    unseen = before.unseen_cards
    if (harm := harm_of(position, move, foreseen, unseen)) is None:
        return Weighed(cost, hinted=choice.move)
    if cost < SLIP:
        warning = HarmWords(position, move, foreseen, unseen, harm).warning
        return Weighed(cost, harm.cause, None, warning, choice.move)
    # The hints may plan again on the way, so the words go by the moves that are shown.
    better = yield from _until_chosen(game.copy(), move, harm.card)
    if all(each.card is not harm.card for each in better):
        harm = harm._replace(clash="")
    words = HarmWords(position, move, better, unseen, harm)
    is_exception = follows_method(game, move)
    note = Note(
        len(game.moves),
        Mark.MISTAKE if cost >= MISTAKE else Mark.SLIP,
        sentences(words.warning, words.detail, _TAUGHT if is_exception else ""),
        harm.cause.exception_in(position.rules) if is_exception else harm.cause.lesson,
        harm.cause,
        harm.card,
        cost,
        is_exception,
        words.warning,
        left,
        better,
        remarks.instead(position, move, better, harm.card),
    )
    return Weighed(cost, harm.cause, note, words.warning, choice.move)


def _until_chosen(game: Game, move: Move, harmed: Card) -> Generator[None, None, tuple[Move, ...]]:
    """The hint's plan, and those after it for as long as they only put off the choice."""
    start, unknown = len(game.moves), count_unknown(game.positions)
    for _ in range(_MOST_PLANS_JOINED):
        if (choice := (yield from hints.choosing(game))) is None:
            break
        game.play_all((yield from plan_from(game, choice.move)))
        is_made = any(each.card is harmed for each in game.moves[start:])
        is_new = count_unknown(game.positions) < unknown
        is_settled = is_made or not is_on_offer(game.position, move)
        # A card that was safe to send up is shown going up.
        is_due = any(each.card is move.card for each in safe_moves(game.position))
        if is_new or (is_settled and not is_due):
            break
    return game.moves[start:]
