"""The hint as a player gets it: its aim, its move, its whole plan, and what it passes over."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Final

from klondike.cards import SUIT_NAMES, UNKNOWN
from klondike.coach import hints
from klondike.coach.asides import why_it_waits
from klondike.coach.beginner import hidden_under, tempting_move
from klondike.coach.knowledge import Knows, count_face_down, knowledge_of
from klondike.coach.lines import only_needed, playable_part
from klondike.coach.reasons import Choice, Topic
from klondike.game import Game
from klondike.messages import say, say_count, sentences
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.safe import is_safe
from klondike.slices import finished

_LONGEST_PLAN: Final = 120


class Gain(Enum):
    """What a plan ends with."""

    TURN = auto()
    SAFE = auto()
    STOCK = auto()
    FOUNDATION = auto()
    SURVEY = auto()


@dataclass(frozen=True)
class Hint:
    """A move, and why. The rest is worked out when first asked for, and is as fair as the move."""

    move: Move
    reason: str
    """One sentence."""
    topic: Topic
    """What to read up."""
    _game: Game = field(repr=False, compare=False)
    _knows: Knows = field(repr=False, compare=False)

    @cached_property
    def plan(self) -> tuple[Move, ...]:
        """The hints' moves, taps included, from this one to the one that gains something.

        That is a face-down card turned or, short of that, a card sent safely up, one played from
        the waste, a higher foundation, or a stock card seen for the first time.
        """
        return finished(planning(self))

    @property
    def gain(self) -> Gain:
        """The kind of thing that the plan gains."""
        position, last = self._position, self.plan[-1]
        if last.card is None:
            return Gain.SURVEY
        if hidden_under(position, last.card):
            return Gain.TURN
        if last.to != UP:
            return Gain.STOCK
        is_at_once = len(self.plan) == 1 and is_safe(position, last.card)
        return Gain.SAFE if is_at_once else Gain.FOUNDATION

    @property
    def aim(self) -> str:
        """What the plan gains, in words that do not give its moves away."""
        if self.gain is not Gain.TURN:
            return _aim(self.gain, self.plan)
        needed = only_needed(self._position, self.plan)
        if not (others := _count_cards(self.plan) - _count_cards(needed)):
            return _aim(self.gain, self.plan)
        besides = say_count(
            "The hint makes {count} other move on the way.",
            "The hint makes {count} other moves on the way.",
            others,
        )
        return sentences(_aim(self.gain, tuple(needed)), besides)

    @property
    def why(self) -> str:
        """Why the aim is worth having, in one line."""
        rules = self._position.rules
        if self.gain is Gain.TURN:
            return say("You win by turning the face-down cards, and each one gives you new moves.")
        if self.gain is Gain.SAFE:
            return say("No other card needs it in a column, so sending it up costs nothing.")
        if self.gain is Gain.FOUNDATION:
            return say("Every card must go up in the end, and this lets the next one follow.")
        if self.gain is Gain.STOCK and rules.passes is not None:
            return say("Passes are limited, so a card that you leave may not come back in time.")
        if self.gain is Gain.STOCK:
            return say("Every stock card must be played in the end, and this one has a use now.")
        if rules.passes is None:
            return say("Looking is free, and you choose better when you know what is there.")
        return say("Nothing in sight is worth playing yet, and the next cards may be.")

    @cached_property
    def aside(self) -> str:
        """Why the move that a beginner would make instead can wait, or nothing."""
        return finished(setting_aside(self))

    @property
    def _position(self) -> Position:
        return self._game.position


def hint(game: Game) -> Hint | None:
    """The move to play and why, or `None` when the game is won or nothing useful is left.

    It depends only on the face-up cards and on the stock cards already turned in this game.
    """
    return finished(hinting(game))


def hinting(game: Game, knows: Knows = knowledge_of) -> Generator[None, None, Hint | None]:
    """`hint` in slices of about 10 ms. It answers for the game as it stood at the call."""
    return _placed(hints.choosing(game, knows), game.copy(), knows)


def _placed(
    work: Generator[None, None, Choice | None], game: Game, knows: Knows
) -> Generator[None, None, Hint | None]:
    if (found := (yield from work)) is None:
        return None
    return Hint(found.move, found.reason, found.topic, game, knows)


def planning(advice: Hint) -> Generator[None, None, tuple[Move, ...]]:
    """`Hint.plan`, in slices."""
    if "plan" not in vars(advice):
        game = advice._game.copy()
        vars(advice)["plan"] = yield from plan_from(game, advice.move, advice._knows)
    return advice.plan


def setting_aside(advice: Hint) -> Generator[None, None, str]:
    """`Hint.aside`, in slices."""
    plan, position = (yield from planning(advice)), advice._position
    move = tempting_move(position)
    if move is None or move.card is None or move.card is advice.move.card:
        return ""
    # A tap into the unseen stock has spoken of the waste's top card already.
    is_told = move.card in position.waste and move.card.label in advice.reason
    if is_told and not any(each.card for each in plan):
        return ""
    game = advice._game
    line = playable_part(position, (yield from hints.foreseen(game, advice._knows)))
    return why_it_waits(position, move, plan, line, advice._knows(game.positions).unseen_cards)


def plan_from(
    game: Game, move: Move, knows: Knows = knowledge_of
) -> Generator[None, None, tuple[Move, ...]]:
    """Follow the hints from their first `move` to a gain. The game is left as it was."""
    start = game.position
    if move.card and move.to == UP and is_safe(start, move.card):
        return (move,)
    unseen = knows(game.positions).unseen
    face_down = count_face_down(start)
    plan: list[Move] = []
    progress = 0
    for _ in range(_LONGEST_PLAN):
        plan.append(move)
        game.play(move)
        now = game.position
        if count_face_down(now) < face_down:
            progress = len(plan)
            break
        if not progress and (
            len(now.stock + now.waste) < len(start.stock + start.waste)
            or sum(now.foundations) > sum(start.foundations) + start.worried
        ):
            progress = len(plan)
        # The next hint would rest on a card that the player has not seen yet.
        turned = now.waste[-1:] if move.card else now.waste[-now.rules.draw :]
        is_new = unseen and (UNKNOWN in turned or knows(game.positions).unseen != unseen)
        if is_new or (progress and not face_down):
            break
        if (following := (yield from hints.choosing(game, knows))) is None:
            break
        move = following.move
    for _ in plan:
        game.undo()
    return tuple(plan[: progress or len(plan)])


def _count_cards(line: Sequence[Move]) -> int:
    return sum(move.card is not None for move in line)


def _aim(gain: Gain, plan: tuple[Move, ...]) -> str:
    card, count = plan[-1].card, _count_cards(plan)
    if card is None or gain is Gain.SURVEY:
        return say("There is more of the stock to see.")
    if gain is Gain.SAFE:
        return say("A card can go safely to its foundation.")
    if gain is Gain.FOUNDATION:
        return say("A card can be brought to the {suit} foundation.", suit=SUIT_NAMES[card.suit])
    if gain is Gain.STOCK and len(plan) == 1:
        return say("The {card} can be played.", card=card)
    if gain is Gain.STOCK:
        return say("The {card} can be brought out of the stock.", card=card)
    if count < len(plan):
        return say_count(
            "The card under the {card} can be turned in {count} move, plus stock taps.",
            "The card under the {card} can be turned in {count} moves, plus stock taps.",
            count,
            card=card,
        )
    return say_count(
        "The card under the {card} can be turned in {count} move.",
        "The card under the {card} can be turned in {count} moves.",
        count,
        card=card,
    )
