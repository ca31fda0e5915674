"""A puzzle: its par, its help, and the verdict on what a player has done."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from klondike.bits.sets import CARD, KINGS
from klondike.coach.knowledge import count_face_down
from klondike.coach.lines import spoiled
from klondike.errors import KlondikeError
from klondike.game import Game
from klondike.goals import Goal
from klondike.messages import say, say_count, sentences
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.puzzles.heuristics import FINISH, SEND_UP, TURN, TURN_TWO, Heuristic, heuristic_for
from klondike.puzzles.ideas import ideas_in, ideas_played
from klondike.puzzles.layout import (
    CardStep,
    SeenLayout,
    Source,
    Steps,
    layout_of,
    moves_of,
    steps_of,
)
from klondike.puzzles.search import SearchResult, every_line, shortest
from klondike.puzzles.themes import Theme
from klondike.solver import solve

_SOLVER_STATES: Final = 2000


class Standing(StrEnum):
    """How an attempt stands."""

    OPEN = "open"
    SOLVED = "solved"
    WRONG = "wrong"
    """It is proved that the cards seen can no longer meet the goal."""


class Verdict(NamedTuple):
    """What a player's moves have come to."""

    standing: Standing
    used: int
    """The moves made, counted as par counts them."""
    reason: str = ""
    """Why the wrong turn was wrong or, in a player's own mistake, why the answer works."""
    undo: int = 0
    """The moves to take back before `line` can be played. It is 0 while a way on is known."""
    line: tuple[Move, ...] = ()
    """A shortest way to the goal, taps included."""
    advice: str = ""
    """What to do next, in a sentence."""
    unused: tuple[Theme, ...] = ()
    """The puzzle's themes that a solve over par did without."""


class Puzzle:
    """A game as it stands, and a goal in a fence's words.

    The goal is `1 turned`, `2 turned`, `can finish`, or like `9H on foundation` or `KS in tableau`.
    Raises `KlondikeError` unless the cards seen so far are proved to meet the goal.
    """

    def __init__(self, game: Game, goal: str) -> None:
        self.position = game.position
        """Where the puzzle starts."""
        self._heuristic = heuristic_for(goal)
        self._goal = Goal.parse(self._heuristic.goal, self.position)
        self._unseen = min(len(position.stock) for position in game.positions)
        start = layout_of(self.position, self._unseen)
        is_blind = self.goal == FINISH and (self._unseen or count_face_down(self.position))
        lines = [] if is_blind else _ways(start, self._heuristic)
        if not lines:
            raise KlondikeError(say("The cards that have been seen make no puzzle with this goal."))
        self._lines = lines

    @property
    def goal(self) -> str:
        """In the fence's words."""
        return self._heuristic.goal

    @property
    def task(self) -> str:
        """The goal, in a sentence."""
        return task_for(self.goal)

    @property
    def par(self) -> int:
        """The fewest moves of cards that meet the goal. Taps on the stock do not count."""
        return len(self._lines[0])

    @property
    def solution(self) -> tuple[Move, ...]:
        """Of the lines at par, one with the fewest taps."""
        return moves_of(self._lines[0])

    @property
    def themes(self) -> tuple[Theme, ...]:
        """The ideas without which par cannot be made, the leading one first."""
        return tuple(self.ideas)

    @property
    def aim(self) -> str:
        """What to work towards, without the moves."""
        card = CARD[self._lines[0][-1].card]
        if self._heuristic.card:
            return say_count(
                "It takes {count} move. Work out how to move the {card}.",
                "It takes {count} moves. Work out how to move the {card}.",
                self.par,
                card=CARD[_key_step(self._lines[0]).card],
            )
        if self.goal == TURN_TWO:
            first = next(step for step in self._lines[0] if step.card & step.before.covering)
            return say_count(
                "The cards under the {first} and the {card} can be turned in {count} move.",
                "The cards under the {first} and the {card} can be turned in {count} moves.",
                self.par,
                first=CARD[first.card],
                card=card,
            )
        if self.goal == FINISH:
            return say_count(
                "It takes {count} move, which gets the {card} out of the way.",
                "It takes {count} moves, and the last gets the {card} out of the way.",
                self.par,
                card=card,
            )
        return say_count(
            "The card under the {card} can be turned in {count} move.",
            "The card under the {card} can be turned in {count} moves.",
            self.par,
            card=card,
        )

    @property
    def idea(self) -> str:
        """The sentence for after the solve, about the leading theme in `solution`."""
        plain = say("The idea is to make the moves that the goal needs, and no others.")
        return next(iter(self.ideas.values()), plain)

    @cached_property
    def ideas(self) -> dict[Theme, str]:
        """Such a sentence for each of `themes`."""
        return ideas_in(self._lines, self._heuristic)

    def judge(self, moves: Iterable[Move | str] = ()) -> Verdict:
        """The verdict on moves made from the puzzle's start. `IllegalMove` refuses a bad one."""
        attempt = Game(self.position)
        attempt.play_all(moves)
        positions, made = attempt.positions, attempt.moves
        used = sum(move.card is not None for move in made)
        if self._goal.is_met(attempt.position):
            return Verdict(Standing.SOLVED, used, unused=self._themes_unused(attempt, used))
        is_wrong = False
        for at in reversed(range(len(positions))):
            line, is_proved = self._way_on(positions[: at + 1])
            if line:
                break
            is_wrong |= is_proved and at == len(made)
        assert line
        undo, way = len(made) - at, moves_of(line)
        if not undo:
            return Verdict(Standing.OPEN, used, line=way, advice=_advice(line))
        advice = say_count("Undo your last move.", "Undo your last {count} moves.", undo)
        if not is_wrong:
            return Verdict(Standing.OPEN, used, "", undo, way, advice)
        clash = spoiled(positions[at], made[at], way) if undo == 1 else None
        lost = _lost(self._heuristic, has_unseen_stock=self._unseen_after(positions) > 0)
        reason = sentences(clash.reason if clash else "", lost)
        return Verdict(Standing.WRONG, used, reason, undo, way, advice)

    def _themes_unused(self, attempt: Game, used: int) -> tuple[Theme, ...]:
        if used <= self.par:
            return ()
        played = ideas_played(steps_of(attempt), self._heuristic)
        return tuple(theme for theme in self.themes if theme not in played)

    def _unseen_after(self, positions: Sequence[Position]) -> int:
        return min(self._unseen, *(len(position.stock) for position in positions))

    def _way_on(self, positions: Sequence[Position]) -> SearchResult:
        layout = layout_of(positions[-1], self._unseen_after(positions))
        if len(positions) == 1:
            return SearchResult(self._lines[0])
        # With every card seen, the solver does not peek, and it proves a loss sooner.
        if self.goal == FINISH and solve(positions[-1], states=_SOLVER_STATES).verdict == "loss":
            return SearchResult(None)
        has_turned = count_face_down(positions[-1]) < count_face_down(self.position)
        left = heuristic_for(TURN) if self.goal == TURN_TWO and has_turned else self._heuristic
        found = _shortest(layout, left)
        if found.line and (lines := _ways(layout, left)):
            return SearchResult(lines[0])
        return found


def task_for(goal: str) -> str:
    """A puzzle's goal, in a sentence."""
    heuristic = heuristic_for(goal)
    if heuristic.form == TURN:
        return say("Turn over a face-down card.")
    if heuristic.form == TURN_TWO:
        return say("Turn two face-down cards.")
    if heuristic.form == FINISH:
        return say("Make sure of the win: play until the rest can all go up.")
    card = CARD[heuristic.card]
    if heuristic.form == SEND_UP:
        return say("Get the {card} to its foundation.", card=card)
    if heuristic.card & KINGS:
        return say("Give the {card} an empty column.", card=card)
    return say("Get the {card} into a column.", card=card)


def _lost(heuristic: Heuristic, *, has_unseen_stock: bool) -> str:
    if heuristic.form == FINISH:
        return say("Now the game cannot be won.")
    if heuristic.form == TURN_TWO:
        return say("Now the cards that you have seen cannot turn a second card.")
    if heuristic.form == TURN and has_unseen_stock:
        return say("Now no face-down card can be turned with the cards that you have seen.")
    if heuristic.form == TURN:
        return say("Now no face-down card can be turned.")
    card = CARD[heuristic.card]
    if heuristic.form == SEND_UP:
        return say("Now the cards that you have seen cannot get the {card} up.", card=card)
    return say("Now the cards that you have seen give the {card} no place.", card=card)


def _key_step(line: Steps) -> CardStep:
    """The step that the others prepare: the last before the goal's card and its climb follow."""
    suit = CARD[line[-1].card].suit
    others = [step for step in line[:-1] if step.to != UP or CARD[step.card].suit != suit]
    return (others or line)[-1]


_shortest = lru_cache(maxsize=64)(shortest)


@lru_cache(maxsize=64)
def _ways(layout: SeenLayout, heuristic: Heuristic) -> list[Steps]:
    """Every shortest line, fewest taps first, or none if they cannot all be found."""
    line = _shortest(layout, heuristic).line
    return (line and every_line(layout, heuristic, len(line))) or []


def _advice(line: Steps) -> str:
    step = line[0]
    card = CARD[step.card]
    if step.taps:
        return say("Tap the stock until the {card} is on top of the waste.", card=card)
    if step.to == UP:
        return say("Send the {card} to its foundation.", card=card)
    if not step.host:
        if step.source is Source.HOME:
            return say("Drag the {card} back down into an empty column.", card=card)
        return say("Move the {card} into an empty column.", card=card)
    if step.source is Source.HOME:
        return say("Drag the {card} back down onto the {host}.", card=card, host=CARD[step.host])
    return say("Move the {card} onto the {host}.", card=card, host=CARD[step.host])
