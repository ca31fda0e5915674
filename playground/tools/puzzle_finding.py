"""The moments of a game that are proved to be puzzles. This is the slow part, and it is cached."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from klondike import Rules
from klondike.bits.sets import KINGS
from klondike.coach.tree import with_twins
from klondike.moves import UP
from klondike.puzzles.heuristics import FINISH
from klondike.puzzles.layout import CardStep, SeenLayout, Source, Steps, steps_from
from klondike.puzzles.search import every_line, taps_in
from tools import puzzle_proofs as proofs
from tools.puzzle_games import GamePoint, plans_in
from tools.puzzle_habits import falls_to_habit, is_plain, obvious_steps

MOST_TAPS: Final = 12
_SHORTEST: Final = 2
_HARMLESS_MOVES: Final = 4


class Candidate(NamedTuple):
    """A moment that has passed every proof, and may yet be too dull to publish."""

    deal: int
    moves: str
    goal: str
    layout: SeenLayout


def candidates_in(rules: Rules, deal: int) -> Iterator[Candidate]:
    """Those of one deal's game. No two share a plan."""
    random = Random(deal)
    tried: set[SeenLayout] = set()
    plans: set[frozenset[int]] = set()
    for start, plan in plans_in(rules, deal, random):
        for trap in traps_along(start, plan, random):
            if (staged := staged_at(trap, tried)) is None:
                continue
            moment, line = staged
            cards = frozenset(step.card for step in line)
            if cards not in plans and _is_puzzle(moment, line):
                plans.add(cards)
                moves = " ".join(map(str, moment.moves))
                yield Candidate(deal, moves, moment.heuristic.goal, moment.layout)


def traps_along(
    moment: GamePoint, line: Steps, random: Random, *, looks_on: bool = True
) -> Iterator[GamePoint]:
    """Moments along a plan at which a move in sight, or a tap, would spoil it."""
    heuristic, is_free = moment.heuristic, moment.layout.draw == 1
    while len(line) >= _SHORTEST:
        if not is_free and proofs.is_tap_costly(moment.layout, heuristic, len(line)):
            yield moment
        for step in steps_from(moment.layout):
            if not (_could_spoil(step, line) and proofs.is_costly(step, heuristic, len(line))):
                continue
            taps = step.taps
            if is_free and step.source is not Source.TALON:
                first = next((each.taps for each in line if each.taps), 0)
                taps = max(0, first - random.randint(1, 4))
            yield moment.after_taps(taps)
            # A player who falls into the trap may be left with a longer plan, and a harder puzzle.
            fallen = moment.after(step)
            if looks_on and (longer := fallen.plan()):
                yield from traps_along(fallen, longer, random, looks_on=False)
        moment, line = moment.after(line[0]), line[1:]


def _could_spoil(step: CardStep, line: Steps) -> bool:
    """Whether a move is one that catches the eye, and touches what a line needs."""
    if not is_plain(step):
        return False
    if step.source is Source.TALON and step.before.draw > 1:
        return True
    touched = 0
    for each in line:
        touched |= each.card | each.host
    borrows = step.to == UP and any(each.source is Source.HOME for each in line)
    return borrows or bool((step.card | step.host) & with_twins(touched) or step.card & KINGS)


def staged_at(moment: GamePoint, tried: set[SeenLayout]) -> tuple[GamePoint, Steps] | None:
    """Make harmless moves that catch the eye, until all that do so are traps."""
    for _ in range(_HARMLESS_MOVES):
        layout, heuristic = moment.layout, moment.heuristic
        if layout in tried:
            break
        tried.add(layout)
        if len(line := moment.plan() or ()) < _SHORTEST:
            break
        if not (steps := obvious_steps(layout)):
            return (moment, line) if proofs.is_tap_costly(layout, heuristic, len(line)) else None
        harmless = next(
            (step for step in steps if not proofs.is_costly(step, heuristic, len(line))), None
        )
        if harmless is None:
            return moment, line
        moment = moment.after(harmless)
    return None


def _is_puzzle(moment: GamePoint, line: Steps) -> bool:
    layout, heuristic = moment.layout, moment.heuristic
    if falls_to_habit(layout, heuristic) or not proofs.needs_every_move(line, heuristic):
        return False
    lines = every_line(layout, heuristic, len(line))
    if not lines or taps_in(lines[0]) > MOST_TAPS or not proofs.is_one_plan(lines):
        return False
    # In an ending the solver gives the verdicts, since every card is known.
    return proofs.is_shortest_with_taps(lines[0], heuristic) and (
        heuristic.goal == FINISH or proofs.has_certain_verdicts(layout, heuristic)
    )
