"""Puzzles that the other searches lack: two cards to turn, endings in Draw 1, and other tricks.

Those searches want a trap in the very first move, which in Draw 1 nearly always leads to a loan
or a side step. Here it may come later, in a longer plan. With a limit on passes a puzzle is set in
the last, where a tap buries a card; only there can an ending in Draw 1 be lost.

Each has one plan at par, defeats habit, and is no chore. It is also:

Not the usual trick: a card that wants a place gets it by two ideas, and no loan or side step.
One puzzle, not two: of two cards to turn, neither turns at once and for nothing.
Free of luck: no face-down card could beat par. Two cards to turn are so only in their own deal,
    since some card or other under the first would nearly always turn the second.
In the last pass for a reason: a theme says so, or one more pass would give a shorter plan.
"""

from collections.abc import Iterator
from random import Random
from typing import Final

from klondike import Rules
from klondike.moves import UP
from klondike.puzzles import Theme
from klondike.puzzles.heuristics import FINISH, PLACE, TURN, TURN_TWO, Heuristic, heuristic_for
from klondike.puzzles.ideas import ideas_in
from klondike.puzzles.layout import TURNED, CardStep, SeenLayout, Source, Steps, steps_from
from klondike.puzzles.search import SearchResult, every_line, shortest
from tools import puzzle_proofs as proofs
from tools.puzzle_finding import Candidate
from tools.puzzle_flaws import flaw
from tools.puzzle_games import GamePoint, first_pass, sent_up
from tools.puzzle_goals import goals_at, is_chore
from tools.puzzle_habits import falls_to_habit, is_plain, obvious_steps, tapped

_PARS: Final = range(4, 8)
_ENDING_PARS: Final = range(2, 6)
_MOST_IN_THE_TALON: Final = 14
_ENDING_TALON: Final = range(4, 9)
_MOST_TAPS_AT_FIRST: Final = 2
_LAST_PASS: Final = frozenset({Theme.LAST_PASS, Theme.DIG, Theme.ENDING})
_TURN: Final = heuristic_for(TURN)
_TWO: Final = heuristic_for(TURN_TWO)
_FINISH: Final = heuristic_for(FINISH)
_NONE: Final = SearchResult(None)


def candidates_in(rules: Rules, deal: int) -> Iterator[Candidate]:
    """Those of one deal's game, and no more than one with each form of goal."""
    found: set[str] = set()
    for start in _moments(GamePoint.dealt(deal, rules), Random(deal)):
        for moment in _questions(start):
            goal = moment.heuristic
            plan = () if goal.form in found else moment.plan() or ()
            if len(plan) not in (_ENDING_PARS if goal is _FINISH else _PARS):
                continue
            taps = next((step.taps for step in plan if step.source is Source.TALON), 0)
            near = moment.after_taps(max(0, taps - _MOST_TAPS_AT_FIRST))
            if _is_puzzle(near, len(plan)):
                found.add(goal.form)
                yield Candidate(deal, " ".join(map(str, near.moves)), goal.goal, near.layout)


def _moments(moment: GamePoint, random: Random) -> Iterator[GamePoint]:
    """Play by eye. With a limit on passes, each moment is given as it would be in the last."""
    moment, is_eager = first_pass(moment, random), random.random() < 0.3
    while True:
        if len(moment.layout.talon) <= _MOST_IN_THE_TALON:
            yield moment.to_last_pass()
        steps = [step for step in steps_from(moment.layout) if is_plain(step)]
        if not steps or not moment.layout.covering:
            return
        turning = [step for step in steps if step.card & step.before.covering]
        moment = moment.after(min(turning or steps, key=lambda step: step.taps))
        moment = sent_up(moment, is_eager)


def _questions(moment: GamePoint) -> list[GamePoint]:
    """The moment with each goal that may suit it. An ending may begin anywhere in the pass."""
    layout = moment.layout
    if not layout.covering:
        is_ending = layout.recycles == 0 and len(layout.talon) in _ENDING_TALON
        stock = len(layout.talon) - layout.waste
        return [moment.after_taps(taps) for taps in range(stock + 1)] if is_ending else []
    goals = [goal for _, goal in goals_at(layout) if goal.form == PLACE]
    if layout.recycles is None and _TWO.distance(layout) < _PARS[-1]:
        goals += [] if falls_to_habit(layout, _TWO) else [_TWO]
    return [moment._replace(goal=goal) for goal in goals if goal.distance(layout) > 2]


def _is_puzzle(moment: GamePoint, par: int) -> bool:
    """The quick tests come first."""
    start, goal = moment.layout, moment.heuristic
    lines = not falls_to_habit(start, goal) and every_line(start, goal, par)
    if not lines or is_chore(lines[0]) or not proofs.is_one_plan(lines, in_any_order=True):
        return False
    themes = list(ideas_in(lines, goal))
    if flaw(lines[0], themes) or (goal.card and _is_usual(lines[0], themes)):
        return False
    is_unnamed = start.recycles == 0 and _LAST_PASS.isdisjoint(themes)
    if is_unnamed and not shortest(start._replace(recycles=None), goal, most=par - 1).line:
        return False
    return (
        _has_trap(lines[0], goal)
        and not (goal is _TWO and _has_free_turn(start, par))
        and _is_free_of_luck(moment, par)
        and proofs.is_shortest_with_taps(lines[0], goal)
        # In an ending the solver gives the verdicts, since every card is known.
        and (goal is _FINISH or proofs.has_certain_verdicts(start, goal))
    )


def _is_usual(line: Steps, themes: list[Theme]) -> bool:
    return len(themes) < 2 or any(step.to != UP and not is_plain(step) for step in line)


def _has_trap(line: Steps, goal: Heuristic) -> bool:
    """Whether somewhere along it all that catches the eye, or else a tap, is costly.

    Any loan passes, since its card can go straight back up.
    """

    def is_trap(layout: SeenLayout, left: int) -> bool:
        if steps := obvious_steps(layout):
            return all(proofs.is_costly(step, goal, left) for step in steps)
        return proofs.is_tap_costly(layout, goal, left)

    return any(
        is_trap(tapped(step.before, taps), len(line) - at)
        for at, step in enumerate(line)
        for taps in range(step.taps + 1)
    )


def _has_free_turn(start: SeenLayout, par: int) -> bool:
    turns = [step for step in steps_from(start) if step.card & start.covering]
    return bool(turns) and not any(proofs.is_costly(step, _TWO, par) for step in turns)


def _is_free_of_luck(moment: GamePoint, par: int) -> bool:
    """For two cards, this search alone is shown the first that turns, and only to refuse it."""
    start, under = moment.layout, sum(column[-1] for column in moment.hidden if column)
    if moment.heuristic is not _TWO:
        return shortest(start, _TURN, most=par - 2) == _NONE

    def has_turned(layout: SeenLayout) -> bool:
        return bool(under & (sum(layout.runs) | layout.home))

    def distance(layout: SeenLayout) -> int:
        return _TURN.distance(layout) + (not has_turned(layout))

    def steps(layout: SeenLayout) -> list[CardStep]:
        return [
            step._replace(after=moment.after(step).layout)
            if TURNED in step.after.runs and not has_turned(layout)
            else step
            for step in steps_from(layout)
        ]

    return (
        shortest(start, _TWO._replace(distance=distance), most=par - 1, steps_from=steps) == _NONE
    )
