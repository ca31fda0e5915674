"""Where did I lose it? Unlike the hint, this looks at every card.

Every position before a winnable one is winnable, so the move that lost a game is found by halving.
"""

from collections.abc import Generator
from enum import StrEnum
from itertools import pairwise
from math import log2
from typing import Final, NamedTuple

from klondike.coach.advice import Hint, hinting
from klondike.coach.knowledge import knowledge_of
from klondike.coach.lines import is_like, way_to
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import DRAW, UP, Move
from klondike.position import DRAW_1, Position
from klondike.slices import finished, reporting
from klondike.solver import Verdict, solving
from klondike.stuck import is_stuck

# The solver's budgets, in states: for a first look at a position, for a second, and in all.
_GLANCE: Final = 4_000
_STUDY: Final = 50_000
_TOTAL: Final = 250_000
_PUT_OFF: Final = 60


class Finding(StrEnum):
    """What became of a game's chances."""

    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    LOST_AT = "lost-at"
    LOST_BETWEEN = "lost-between"
    UNKNOWN = "unknown"
    """The solver found no winnable position, or no lost one, and could not decide the rest."""


class Blame(StrEnum):
    """What the hint would have done instead of the losing move."""

    AVOIDABLE = "avoidable"
    BAD_LUCK = "bad-luck"
    """It loses the game too, with cards still unseen."""
    UNKNOWN = "unknown"


class Progress(NamedTuple):
    """How far a review has got."""

    share: float
    """From 0 to 1. It never falls."""


class Review(NamedTuple):
    """The answer. Its numbers count moves from the start, so they index `Game.positions`."""

    finding: Finding
    summary: str
    """All of it in words, for the player."""
    last_winnable: int | None = None
    first_lost: int | None = None
    line: tuple[Move, ...] = ()
    """A win from `last_winnable`, not the shortest."""
    move: Move | None = None
    """The move that lost the game. This and the rest are given only when it is known exactly."""
    hint: Hint | None = None
    blame: Blame | None = None


def review(game: Game) -> Review:
    """Find the move that turned a winnable position into a lost one."""
    return finished(reviewing(game))


def reviewing(game: Game) -> Generator[Progress, None, Review]:
    """`review` in slices of about 10 ms. It answers for the game as it stood at the call."""
    game.position.check()
    inquiry = _Halving(game.positions, game.moves)
    return reporting(inquiry.run(), inquiry.progress)


class _Halving:
    """A search of one game for its last winnable position."""

    def __init__(self, positions: tuple[Position, ...], moves: tuple[Move, ...]) -> None:
        self.positions, self.moves = positions, moves
        # The positions worth asking about. In Draw 1 a tap changes nothing that matters.
        free_taps = positions[0].rules == DRAW_1
        self.points = [at for at, move in enumerate(moves) if not (free_taps and move == DRAW)]
        self.points.append(len(moves))
        # Places in `points`: the last known to be winnable, and the first known to be lost.
        self.won, self.lost = -1, len(self.points)
        self.line: tuple[Move, ...] = ()
        self.spent = 0

    def progress(self) -> Progress:
        narrowed = 1 - log2(self.lost - self.won) / log2(len(self.points) + 1)
        return Progress(0.6 * narrowed + 0.4 * min(1, self.spent / _TOTAL))

    def run(self) -> Generator[None, None, Review]:
        if self.positions[-1].is_won:
            return Review(Finding.STILL_WINNABLE, say("You won this game."), len(self.moves))
        for budget in _GLANCE, _STUDY:
            undecided: list[int] = []
            while self.spent < _TOTAL and (point := self._next_point(undecided)) is not None:
                verdict, line = yield from self._solve(self.positions[self.points[point]], budget)
                if verdict is Verdict.WIN:
                    self.won, self.line = point, line
                elif verdict is Verdict.LOSS:
                    self.lost = point
                else:
                    undecided.append(point)
        return (yield from self._conclude())

    def _next_point(self, undecided: list[int]) -> int | None:
        """The end of the game first. Then the middle of a gap beside what has been proved."""
        last = len(self.points) - 1
        if self.won < last < self.lost and last not in undecided:
            return last
        inside = sorted(point for point in undecided if self.won < point < self.lost)
        gaps = list(pairwise([self.won, *inside, self.lost]))
        low, high = max(gaps[0], gaps[-1], key=lambda gap: gap[1] - gap[0])
        return (low + high) // 2 if high - low > 1 else None

    def _solve(
        self, position: Position, budget: int
    ) -> Generator[None, None, tuple[Verdict, tuple[Move, ...]]]:
        if is_stuck(position):
            return Verdict.LOSS, ()
        before = self.spent
        work = solving(position, states=budget, shorten=False)
        yield
        while True:
            try:
                self.spent = before + next(work)
            except StopIteration as end:
                self.spent = max(self.spent, before + end.value.states)
                return end.value.verdict, end.value.moves
            yield

    def _conclude(self) -> Generator[None, None, Review]:
        summary: str
        won = self.points[self.won] if self.won >= 0 else None
        if self.lost == 0:
            summary = (
                say("This deal could never be won, however it was played.")
                if _is_deal(self.positions[0])
                else say("This game's first position could never be won, however it was played.")
            )
            return Review(Finding.NEVER_WINNABLE, summary, None, 0)
        if won == len(self.moves):
            summary = say("You have not lost it: this game can still be won.")
            return Review(Finding.STILL_WINNABLE, summary, won, None, self.line)
        # Only free taps lie between one point's move and the next point.
        lost = self.points[self.lost - 1] + 1 if self.lost < len(self.points) else None
        if won is None or lost is None:
            return Review(Finding.UNKNOWN, _undecided(won, lost), won, lost, self.line)
        if lost > won + 1:
            summary = say(
                "The game was lost somewhere from move {first} to move {lost}. The solver could "
                "not tell exactly where.",
                first=won + 1,
                lost=lost,
            )
            return Review(Finding.LOST_BETWEEN, summary, won, lost, self.line)
        move = self.moves[won]
        advice, blame, verdict = yield from self._blame(won)
        summary = sentences(_deed(self.positions[won], move, lost), verdict)
        return Review(Finding.LOST_AT, summary, won, lost, self.line, move, advice, blame)

    def _blame(self, won: int) -> Generator[None, None, tuple[Hint | None, Blame, str]]:
        """Whether the hint's move, just before the losing one, keeps the game winnable."""
        mistake = self.moves[won]
        game = Game(self.positions[0])
        game.play_all(self.moves[:won])
        guessing = knowledge_of(game.positions).unseen or any(h for h, _ in game.position.columns)
        first = yield from hinting(game)
        same = first is None or is_like(first.move, mistake)
        if first is None or same:
            verdict = Verdict.LOSS
        else:
            game.play(first.move)
            verdict, _ = yield from self._solve(game.position, _STUDY)
            if verdict is Verdict.WIN and (yield from _comes_to(game, mistake)):
                # If the hints had lost the game already, it was not by this move.
                before, _ = yield from self._solve(game.positions[-2], _STUDY)
                if before is not Verdict.LOSS:
                    verdict, _ = yield from self._solve(game.position, _STUDY)
        return first, *_judged(verdict, same=same, guessing=bool(guessing))


def _judged(verdict: Verdict, *, same: bool, guessing: bool) -> tuple[Blame, str]:
    """From how the hint fares, whether it made the `same` move, and whether cards were unseen."""
    if verdict is Verdict.WIN:
        return Blame.AVOIDABLE, say("The hint would have avoided that.")
    if verdict is Verdict.UNKNOWN:
        return Blame.UNKNOWN, say("The solver could not tell if the hint does any better.")
    if guessing and same:
        return Blame.BAD_LUCK, say(
            "The hint would have done the same, so put it down to bad luck in the hidden cards."
        )
    if guessing:
        return Blame.BAD_LUCK, say(
            "Following the hints would have lost it too, "
            "so put it down to bad luck in the hidden cards."
        )
    return Blame.UNKNOWN, (
        say("The hint would have done the same: the win is a hard one to find.")
        if same
        else say("Following the hints would have lost it too: the win is a hard one to find.")
    )


def _comes_to(game: Game, move: Move) -> Generator[None, None, bool]:
    """Follow hints until they make a move, which they had only put off, or it is past making."""
    for _ in range(_PUT_OFF):
        if not way_to(game.position, move, taps=game.rules.passes is None):
            break
        yield
        advice = yield from hinting(game)
        if advice is None:
            break
        game.play(advice.move)
        if is_like(advice.move, move):
            return True
    return False


def _is_deal(position: Position) -> bool:
    return position == Position.deal(position.cards(), position.rules)


def _deed(position: Position, move: Move, number: int) -> str:
    card = move.card
    if card is None and position.stock:
        return say(
            "The game could be won until move {number}, when you turned the stock.", number=number
        )
    if card is None:
        return say(
            "The game could be won until move {number}, when you turned the waste over.",
            number=number,
        )
    if move.to == UP:
        return say(
            "The game could be won until move {number}, when you sent the {card} to its "
            "foundation.",
            number=number,
            card=card,
        )
    if hosts := position.face_up(move.to):
        return say(
            "The game could be won until move {number}, when you moved the {card} onto the {host}.",
            number=number,
            card=card,
            host=hosts[-1],
        )
    return say(
        "The game could be won until move {number}, when you moved the {card} into an "
        "empty column.",
        number=number,
        card=card,
    )


def _undecided(won: int | None, lost: int | None) -> str:
    if lost is not None:
        return say(
            "The game was lost by move {lost}. The solver could not tell whether it could "
            "ever have been won.",
            lost=lost,
        )
    if won is None:
        return say("The solver could not tell whether this game can be won, or ever could.")
    known = (
        say("The game could be won after move {won}.", won=won)
        if won
        else say("The game could be won at the start.")
    )
    return sentences(known, say("The solver could not tell whether it still can."))
