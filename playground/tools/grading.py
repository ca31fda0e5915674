"""The grade of one deal: who tries it, and how many wins it takes to believe a promise."""

import math
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, repeat
from random import Random
from typing import Final, NamedTuple

from klondike import DRAW, DRAW_1, Game, Position, Rules
from klondike.coach.method import Refinement
from klondike.deals.grades import FAIR, Grade
from klondike.rules import apply
from klondike.solver import Verdict, solve
from klondike_playground.cache import digest
from tools import careless_player
from tools.planning_reader import Reader
from tools.playing import follow_hints, hints_win

STATES: Final = 10_000
"""What the solver may spend on a deal."""
SIGHT: Final = 4
SHORT_SIGHT: Final = 2
"""For each plan, a reader sees from one move ahead to this many."""
SLIPS: Final = 0.1
"""The share of waste cards that the player with no habits overlooks, in half of its tries."""
RISK: Final = 0.01
"""The most that a deal's chance of passing can be, if it does not keep the promise."""
EXPERT_TRIES: Final = 8
"""The reader loses all of these at an Expert deal."""
_GIVE_UP: Final = -1.0
READERS: Final = {sight: Reader(sight, without=list(Refinement)) for sight in range(1, SIGHT + 1)}
"""Grades ask only for the plain method."""


class Promise(NamedTuple):
    """The least share of tries that is won, and the share of a deal that clearly keeps to it."""

    least: float
    clear: float

    def is_kept(self, tries: Iterator[bool]) -> bool:
        """Wald's sequential test. Deals are plentiful, so it gives up at the first real doubt."""
        if_won = math.log(self.clear / self.least)
        if_lost = math.log((1 - self.clear) / (1 - self.least))
        evidence = 0.0
        while _GIVE_UP < evidence < -math.log(RISK):
            evidence += if_won if next(tries) else if_lost
        return evidence > 0


EASY: Final = Promise(0.8, 0.95)
MEDIUM: Final = Promise(0.5, 0.75)


@dataclass(slots=True)
class _Moment:
    """A position that a reader has met, and where each sight has led from it."""

    position: Position
    is_won: bool
    following: dict[int, "_Moment | None"] = field(default_factory=dict)


class Tries:
    """Simulated players' tries at one deal. Another `purpose` gives other tries."""

    def __init__(self, rules: Rules, number: int, purpose: str) -> None:
        self.start = Game.from_number(number, rules).start
        self._seed = f"{purpose} {number}"
        self._moments: dict[Position, _Moment] = {}

    def careless(self) -> list[Iterator[bool]]:
        """For each careless player, whether each of its tries is won."""
        if self.start.rules != DRAW_1:
            return [self._each("short-sighted", partial(self._reading, most=SHORT_SIGHT))]
        return [
            self._each(f"empties {empties}", partial(self._without_habits, empties=empties))
            for empties in (False, True)
        ]

    def reader(self) -> Iterator[bool]:
        """Whether each try by the plain method is won."""
        return self._each("reader", partial(self._reading, most=SIGHT))

    def _each(self, player: str, play: Callable[[Random], bool]) -> Iterator[bool]:
        return map(play, repeat(Random(f"{self._seed} {player}")))

    def _without_habits(self, rng: Random, empties: bool) -> bool:
        return careless_player.wins(self.start, rng, empties=empties, slips=rng.choice((0, SLIPS)))

    def _reading(self, rng: Random, most: int) -> bool:
        """Tries at one deal keep meeting the same positions, so each choice is worked out once."""
        position = self.start
        while position.rules.passes is None and position.stock:
            position = apply(position, DRAW)
        moment: _Moment | None = self._moment(position)
        while moment and not moment.is_won:
            sight = 1 + int(rng.random() * most)
            if sight not in moment.following:
                self._choose(moment, sight)
            moment = moment.following[sight]
        return moment is not None

    def _choose(self, moment: _Moment, sight: int) -> None:
        lines = READERS[sight].options(moment.position)
        line, position = lines[0] if lines else (), moment.position
        for move in line:
            position = apply(position, move)
        following = self._moment(position) if line else None
        # Any shorter sight that takes in this line would choose it too.
        for shorter in range(len(line) - line.count(DRAW), sight + 1):
            moment.following[shorter] = following

    def _moment(self, position: Position) -> _Moment:
        if (moment := self._moments.get(position)) is None:
            is_free = position.rules == DRAW_1 or not (position.stock or position.waste)
            is_won = is_free and not any(hidden for hidden, _ in position.columns)
            moment = self._moments[position] = _Moment(position, is_won)
        return moment


def solver_wins(rules: Rules, number: int, states: int | None = STATES) -> bool:
    """Whether the solver finds a win."""
    start = Game.from_number(number, rules).start
    return solve(start, states=states, shorten=False).verdict is Verdict.WIN


def hints_digest(rules: Rules) -> str:
    """Of the hints' moves in a few games. Grades hold only for the hints that they were made by."""
    return digest(*(follow_hints(rules, number)["moves"] for number in range(1, 9)))


def earned(
    rules: Rules, number: int, wanted: Set[Grade], *, is_solved: bool = False
) -> Grade | None:
    """A deal's grade, if it is one of those `wanted`. The cheapest tests come first."""
    tries = Tries(rules, number, "grading")
    possible = _possible(tries, wanted) & wanted
    if not possible or not (is_solved or solver_wins(rules, number)):
        return None
    is_fair = hints_win(Game(tries.start))
    return next((grade for grade in possible if (grade in FAIR) == is_fair), None)


def _possible(tries: Tries, wanted: Set[Grade]) -> set[Grade]:
    """The grade that a deal has if the hints win it, and the one if they lose."""
    if all(map(EASY.is_kept, tries.careless())):
        # A deal that rewards carelessness and punishes the method gets no grade.
        return {Grade.EASY} if EASY.is_kept(tries.reader()) else set()
    possible = set()
    if Grade.MEDIUM in wanted or Grade.HARD in wanted:
        possible.add(Grade.MEDIUM if MEDIUM.is_kept(tries.reader()) else Grade.HARD)
    if Grade.EXPERT in wanted and not (
        any(islice(tries.reader(), EXPERT_TRIES)) or any(map(next, tries.careless()))
    ):
        possible.add(Grade.EXPERT)
    return possible
