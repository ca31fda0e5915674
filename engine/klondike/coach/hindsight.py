"""Where a game was lost as the cards lay. Unlike the rest of the coach, this sees every card.

Every position before a winnable one is winnable, so the move that lost a game is found by halving.
"""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import log2
from typing import Final

from klondike.coach.advice import Hint, hinting
from klondike.coach.knowledge import known_in
from klondike.coach.lines import is_like, is_on_offer
from klondike.game import Game
from klondike.moves import DRAW, Move
from klondike.position import DRAW_1, Position
from klondike.slices import mapped, reporting
from klondike.solver import Verdict, solving
from klondike.stuck import is_stuck

# The solver's budgets, in states: for a first look at a position, for a second, and in all.
# The verdict waits for them.
_GLANCE: Final = 4_000
_STUDY: Final = 25_000
_TOTAL: Final = 100_000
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


@dataclass(frozen=True)
class Hindsight:
    """Where a game was lost. Its numbers count moves from the start."""

    finding: Finding
    last_winnable: int | None = None
    first_lost: int | None = None
    line: tuple[Move, ...] = ()
    """A win from `last_winnable`, not the shortest."""
    move: Move | None = None
    """The move that lost the game. This and the rest are given only when it is known exactly."""
    hint: Hint | None = None
    blame: Blame | None = None
    is_put_off: bool = False
    """Whether the hints begin with a sound move, and then come to the losing one."""


def looking_back(game: Game) -> Generator[float, None, Hindsight]:
    """In slices of about 10 ms, after each of which it yields the share done."""
    halving = _Halving(game.positions, game.moves)
    return reporting(halving.run(), halving.progress)


def glancing(position: Position) -> Generator[float, None, Verdict]:
    """The solver's verdict, if it takes no time that a player would notice."""
    solution = yield from mapped(solving(position, states=_GLANCE, shorten=False), lambda _: 0.0)
    return solution.verdict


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

    def progress(self) -> float:
        narrowed = 1 - log2(self.lost - self.won) / log2(len(self.points) + 1)
        return 0.6 * narrowed + 0.4 * min(1, self.spent / _TOTAL)

    def run(self) -> Generator[None, None, Hindsight]:
        if self.positions[-1].is_won:
            return Hindsight(Finding.STILL_WINNABLE, len(self.moves))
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

    def _conclude(self) -> Generator[None, None, Hindsight]:
        won = self.points[self.won] if self.won >= 0 else None
        if self.lost == 0:
            return Hindsight(Finding.NEVER_WINNABLE, None, 0)
        if won == len(self.moves):
            return Hindsight(Finding.STILL_WINNABLE, won, None, self.line)
        # Only free taps lie between one point's move and the next point.
        lost = self.points[self.lost - 1] + 1 if self.lost < len(self.points) else None
        if won is None or lost is None:
            return Hindsight(Finding.UNKNOWN, won, lost, self.line)
        if lost > won + 1:
            return Hindsight(Finding.LOST_BETWEEN, won, lost, self.line)
        blame = yield from self._blame(won)
        return Hindsight(Finding.LOST_AT, won, lost, self.line, self.moves[won], *blame)

    def _blame(self, won: int) -> Generator[None, None, tuple[Hint | None, Blame, bool]]:
        """Whether the hint's move, just before the losing one, keeps the game winnable."""
        mistake, is_put_off = self.moves[won], False
        game = Game(self.positions[0])
        game.play_all(self.moves[:won])
        guessing = known_in(game).unseen or any(h for h, _ in game.position.columns)
        first = yield from hinting(game)
        if first is None or is_like(first.move, mistake):
            verdict = Verdict.LOSS
        else:
            game.play(first.move)
            verdict, _ = yield from self._solve(game.position, _STUDY)
            if verdict is Verdict.WIN and (yield from _comes_to(game, mistake)):
                # If the hints had lost the game already, it was not by this move.
                before, _ = yield from self._solve(game.positions[-2], _STUDY)
                if before is not Verdict.LOSS:
                    verdict, _ = yield from self._solve(game.position, _STUDY)
                    is_put_off = verdict is Verdict.LOSS
        if verdict is Verdict.WIN:
            return first, Blame.AVOIDABLE, False
        is_luck = verdict is Verdict.LOSS and guessing
        return first, Blame.BAD_LUCK if is_luck else Blame.UNKNOWN, is_put_off


def _comes_to(game: Game, move: Move) -> Generator[None, None, bool]:
    """Follow hints until they make a move, which they had only put off, or it is past making."""
    for _ in range(_PUT_OFF):
        if not is_on_offer(game.position, move):
            break
        yield
        advice = yield from hinting(game)
        if advice is None:
            break
        game.play(advice.move)
        if is_like(advice.move, move):
            return True
    return False
