"""In how many of the ways that its unseen cards might lie does a claim hold?"""

import json
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from math import perm
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import klondike
from klondike import Card, PartialPosition, Position
from klondike.notation import format_position
from klondike.prospects.proofs import each_named, every_way_loses, sure_start
from klondike.prospects.steps import shows_unknown
from klondike.prospects.ways import count_ways, each_way
from klondike.rules import apply
from klondike.slices import finished
from klondike.solver import Verdict, solve
from klondike_playground import service
from klondike_playground.boards.board import Board, Claim
from klondike_playground.cache import digest, digest_files, entry, store
from klondike_playground.files import read_folder
from klondike_playground.service.board.goals import Goal
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.reach import SLICE, position_key, search_goal

ALL_WAYS: Final = 120
"""Up to this many ways, each is tried."""
SAMPLE: Final = 100
MOST_WAYS: Final = 720
"""Up to this many, each is tried if the claim has held in the whole sample."""

# In the solver's states, or the positions of a search for a goal.
_EFFORT_FOR_A_WAY: Final = 5_000
_EFFORT: Final = 60_000
_PROOF_EFFORT: Final = 5_000
_AGREEING: Final = 5


class Tally(NamedTuple):
    """Of the ways tried, in how many a claim held, failed, or could not be decided."""

    ways: int
    held: int
    failed: int
    undecided: int
    always: bool
    """Whether it is proved for every way, tried or not."""

    @property
    def tried(self) -> int:
        """If this is fewer than `ways`, they are a random sample."""
        return self.held + self.failed + self.undecided


def tally(board: Board, claim: Claim, partial: PartialPosition) -> Tally:
    """Count, or take the count from the cache. It outlasts a change to the board's words."""
    lesson, among = board.lesson, sorted(board.among)
    goal = lesson.goal.text if lesson.goal else ""
    texts = format_position(partial), format_position(lesson.start), *lesson.piles, str(among)
    path = entry(f"boards/{digest(_code(), claim.key, goal, *texts)}.json")
    with suppress(OSError, ValueError):
        return Tally(*json.loads(path.read_bytes()))
    if claim.key == "pitfalls" and lesson.goal:
        found = _count(_Pitfall(lesson, lesson.goal, partial, among))
    else:
        found = _count(_Verdict(partial, wins=claim.key == "wins"))
    with suppress(OSError):
        store(path, json.dumps(found).encode())
    return found


class _Verdict:
    """That a game can be won, or that it cannot."""

    def __init__(self, partial: PartialPosition, *, wins: bool) -> None:
        self._partial, self._wins = partial, wins
        self.ways = count_ways(partial)

    def each_way(self) -> Iterator[Position]:
        return each_way(self._partial, MOST_WAYS)

    def holds(self, position: Position) -> tuple[bool | None, int]:
        """Whether it holds in one way, if that can be told, and the effort spent."""
        found = solve(position, states=_EFFORT_FOR_A_WAY, shorten=False)
        verdict, states = found.verdict, found.states
        holds = None if verdict == Verdict.UNKNOWN else (verdict == Verdict.WIN) == self._wins
        return holds, states

    def always_holds(self) -> bool:
        if self._wins:
            return finished(sure_start(self._partial, _PROOF_EFFORT)) is not None
        return finished(every_way_loses(self._partial, _PROOF_EFFORT))


class _Pitfall:
    """That the goal is out of reach. With part of a pack, an unseen card may be any that the
    reader has not seen, but each that the goal or `among` names is somewhere."""

    def __init__(
        self, lesson: Lesson, goal: Goal, partial: PartialPosition, among: list[Card]
    ) -> None:
        self._lesson, self._goal, self._partial = lesson, goal, partial
        named = {card for condition in goal.conditions for card in condition.cards}.union(among)
        self._named = [card for card in partial.missing if card in named and not lesson.whole_pack]
        places, count = len(partial.places), len(self._named)
        self.ways = perm(places, count) * perm(len(partial.missing) - count, places - count)

    def each_way(self) -> Iterator[Position]:
        partial, named = self._partial, self._named
        if not named:
            return partial.fillings(MOST_WAYS)
        others = [card for card in partial.missing if card not in named]
        source, given = Random(0), dict[Position, None]()
        while len(given) < min(self.ways, MOST_WAYS):
            cards = named + source.sample(others, len(partial.places) - len(named))
            source.shuffle(cards)
            given[partial.filled(cards)] = None
        return iter(given)

    def holds(self, position: Position) -> tuple[bool | None, int]:
        work, effort = search_goal(self._lesson, self._goal, position, _EFFORT_FOR_A_WAY), 0
        try:
            while True:
                next(work)
                effort += SLICE
        except StopIteration as end:
            line, obstacle = end.value
        return (False if line is not None else True if obstacle else None), effort

    def always_holds(self) -> bool:
        """Search with each card unknown until it turns, and then as every card that it might be."""
        conditions = self._goal.conditions
        # Stuck and Finish game cannot be told without the stock's cards.
        if any(condition.needs_whole_pack for condition in conditions):
            return self._goal.text == "won" and finished(
                every_way_loses(self._partial, _PROOF_EFFORT)
            )
        exact = any(condition.exact for condition in conditions)
        pending, seen = [self._partial.layout], set[Hashable]()
        while pending and len(seen) < _PROOF_EFFORT:
            layout = pending.pop()
            if self._goal.is_met(layout):
                return False
            if (key := position_key(layout, exact)) in seen:
                continue
            seen.add(key)
            if shows_unknown(layout):
                pending += each_named(layout)
            else:
                pending += [apply(layout, move) for move in self._lesson.legal_moves(layout)]
        return not pending


def _count(claim: _Verdict | _Pitfall) -> Tally:
    results: list[bool | None] = []
    spent, is_proved = 0, False
    for position in claim.each_way():
        holds, effort = claim.holds(position)
        results.append(holds)
        spent += effort
        if len(results) == _AGREEING < claim.ways and all(results):
            is_proved = claim.always_holds()
        may_try_all = claim.ways <= ALL_WAYS or (claim.ways <= MOST_WAYS and all(results))
        if is_proved or spent >= _EFFORT or (len(results) >= SAMPLE and not may_try_all):
            break
    held, failed, undecided = map(results.count, (True, False, None))
    return Tally(claim.ways, held, failed, undecided, is_proved or held == claim.ways)


@cache
def _code() -> str:
    folders = (Path(file).parent for file in (klondike.__file__, service.__file__))
    files = (digest_files(read_folder(folder)) for folder in folders)
    return digest(*files, Path(__file__).read_bytes())
