"""Puzzles with other goals: get a card up, empty a column for a King, or find a card a place.

Each is proved to have a trap, one plan at par, and a verdict for every first move. It is also:

Free of luck: whatever the face-down cards are, none could beat par, or mend the trap.
Not plain to see: it takes three moves or more. It needs more than laying
    stock cards on one another, or than a bare climb, or than one side step and two cards up.
Quick to play: see `is_chore`.
Not a repeat: no other with its goal, draw and themes moves the same cards.
"""

from collections.abc import Iterator
from random import Random
from typing import Final

from klondike import Rules
from klondike.bits.foundations import foundations
from klondike.bits.sets import CARD, KINGS, members
from klondike.moves import UP
from klondike.puzzles.heuristics import PLACE, SEND_UP, TURN, Heuristic, heuristic_for
from klondike.puzzles.ideas import ideas_in
from klondike.puzzles.layout import TURNED, SeenLayout, Source, Steps, steps_from
from klondike.puzzles.search import SearchResult, every_line, shortest, taps_in
from tools import puzzle_proofs as proofs
from tools.puzzle_finding import Candidate, staged_at, traps_along
from tools.puzzle_flaws import flaw
from tools.puzzle_games import GamePoint, first_pass, sent_up
from tools.puzzle_habits import falls_to_habit, is_plain, obvious_steps

MOST_TAPS: Final = 8
MOST_TAPS_AT_THE_END: Final = 3
_LONGEST: Final = 7
_MOST_TAPS_ON_END: Final = 5
_MOST_IN_THE_TALON: Final = 14
_ACES: Final = foundations(0).ready
_TURN: Final = heuristic_for(TURN)


def candidates_in(rules: Rules, deal: int) -> Iterator[Candidate]:
    """A deal gives only one puzzle: its first with the scarcest kind of goal."""
    random = Random(deal)
    tried: dict[Heuristic, set[SeenLayout]] = {}
    plans: set[tuple[int, ...]] = set()
    best, rank_of_best = None, 3
    for start in _moments(GamePoint.dealt(deal, rules), random):
        for rank, goal in goals_at(start.layout):
            if rank >= rank_of_best:
                break
            asked = start._replace(goal=goal)
            plan = asked.plan() or ()
            cards = tuple(step.card for step in plan)
            if cards in plans or _is_plain_to_see(plan, goal):
                continue
            plans.add(cards)
            if TURNED in plan[-2].after.runs:
                continue
            for trap in traps_along(asked, plan, random, looks_on=False):
                staged = staged_at(trap, tried.setdefault(goal, set()))
                if staged and _is_puzzle(*staged):
                    moves = " ".join(map(str, staged[0].moves))
                    best, rank_of_best = Candidate(deal, moves, goal.goal, staged[0].layout), rank
                    break
    if best:
        yield best


def _moments(moment: GamePoint, random: Random) -> Iterator[GamePoint]:
    """Play by eye. Gives the moments that have a card to turn, and a stock short enough to read."""
    moment, is_eager = first_pass(moment, random), random.random() < 0.3
    while (moment := sent_up(moment, is_eager)).layout.covering:
        if len(moment.layout.talon) <= _MOST_IN_THE_TALON:
            yield moment
        if not (steps := [step for step in steps_from(moment.layout) if is_plain(step)]):
            return
        random.shuffle(steps)
        moment = moment.after(min(steps, key=lambda step: _TURN.distance(step.after)))


def goals_at(layout: SeenLayout) -> list[tuple[int, Heuristic]]:
    """Those that may be at a fair distance, each with its rank. The scarcest kind comes first."""
    # While a card can be turned at once, nobody would work for anything else.
    if (to_turn := _TURN.distance(layout)) < 2:
        return []
    # Nor does anyone want a place for an Ace, or for a card that can go up.
    talon = sum(layout.talon) & ~_ACES & ~foundations(layout.home).ready
    buried = sum(run & run - 1 for run in layout.runs) & ~layout.covering
    kinds = (talon & KINGS, PLACE), (talon & ~KINGS, PLACE), (buried, SEND_UP)
    goals = [
        (rank, heuristic_for(f"{CARD[card].code} {form}"))
        for rank, (cards, form) in enumerate(kinds)
        for card in members(cards)
    ]
    # A plan that is much longer than the way to turn a card would be open to luck.
    most = min(_LONGEST, to_turn + 1)
    return [(rank, goal) for rank, goal in goals if 2 <= goal.distance(layout) <= most]


def _is_puzzle(moment: GamePoint, plan: Steps) -> bool:
    """The quick tests come first."""
    start, goal = moment.layout, moment.heuristic
    if len(plan) > _LONGEST or _is_plain_to_see(plan, goal) or falls_to_habit(start, goal):
        return False
    lines = every_line(start, goal, len(plan))
    if not lines or is_chore(lines[0]) or any(_is_plain_to_see(line, goal) for line in lines):
        return False
    return (
        proofs.is_one_plan(lines)
        and not flaw(lines[0], list(ideas_in(lines, goal)))
        and _is_free_of_luck(start, len(plan))
        and proofs.is_shortest_with_taps(lines[0], goal)
        and proofs.has_certain_verdicts(start, goal)
    )


def _is_free_of_luck(start: SeenLayout, par: int) -> bool:
    """A card can be of use no sooner than in the move after the one that turns it."""
    none = SearchResult(None)
    return shortest(start, _TURN, most=par - 2) == none and all(
        shortest(step.after, _TURN, most=par - 1) == none for step in obvious_steps(start)
    )


def _is_plain_to_see(line: Steps, goal: Heuristic) -> bool:
    if len(line) < 3:
        return True
    if goal.form == SEND_UP:
        suit = CARD[goal.card].suit
        others = [step for step in line if step.to != UP or CARD[step.card].suit != suit]
        return len(others) < 2 and (len(line) < 4 or not others)
    return all(step.source is Source.TALON for step in line)


def is_chore(line: Steps) -> bool:
    """Too many taps in all, or in a row, or in the last two moves, when the idea is found."""
    return (
        taps_in(line) > MOST_TAPS
        or any(step.taps > _MOST_TAPS_ON_END for step in line)
        or taps_in(line[-2:]) > MOST_TAPS_AT_THE_END
    )
