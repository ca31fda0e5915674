"""Picking the one moment of a game that makes its best puzzle."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from klondike import DRAW_1, Rules
from klondike.bits.sets import KINGS
from klondike.coach.beginner import tempting_move
from klondike.coach.tree import with_twins
from klondike.moves import DRAW, UP
from klondike.puzzles import Theme
from klondike.puzzles.ideas import ideas_in
from klondike.puzzles.layout import Line, Source, Step, moves_of, steps_from
from klondike.puzzles.search import every_line, shortest
from tools import puzzle_worth as worth
from tools.puzzle_games import Moment, plans_in
from tools.puzzle_rating import measure, rating
from tools.puzzle_rows import Row

_MOST_THEMES: Final = 3
_HARMLESS_MOVES: Final = 4


class Candidate(NamedTuple):
    """A moment that has passed the quick rules."""

    moment: Moment
    line: Line
    themes: tuple[Theme, ...]


def best_in(rules: Rules, deal: int) -> Row | None:
    """The deal's one puzzle, if it has any: of those that pass, the one with the longest plan."""
    random = Random(deal)
    # Plans of two moves are so common that they would crowd out the rest.
    least = random.choice((2, 3, 3))
    plans = plans_in(rules, deal, random)
    traps = [trap for plan in plans for trap in _traps(*plan, least, random)]
    random.shuffle(traps)
    for moment, _ in sorted(traps, key=lambda trap: -trap[1]):
        if (candidate := _staged(moment, least)) is None:
            continue
        moment, line, themes = candidate
        goal = moment.goal
        if worth.is_shortest_with_taps(line, goal) and worth.has_certain_verdicts(
            line[0].before, goal
        ):
            row = Row(
                "",
                str(deal),
                str(rules.draw),
                str(rules.passes or ""),
                " ".join(map(str, moment.moves)),
                goal.text,
                " ".join(map(str, moves_of(line))),
                str(rating(measure(line, goal))),
                " ".join(themes),
                str(len(line)),
            )
            return row._replace(id=row.own_id())
    return None


def _traps(
    moment: Moment, line: Line, least: int, random: Random, *, looks_on: bool = True
) -> Iterator[tuple[Moment, int]]:
    """Moments along a plan, with their par, at which a move in sight would spoil it."""
    goal, is_free = moment.goal, moment.position.rules == DRAW_1
    while len(line) >= least:
        if line[0].before.recycles is not None and not line[0].taps:
            yield moment, len(line)  # The trap may be a tap.
        for step in steps_from(line[0].before):
            if not _could_spoil(step, line, is_free):
                continue
            if shortest(step.after, goal, most=len(line)).line is not None:
                continue
            taps = step.taps
            if is_free and step.source is not Source.TALON:
                first = next((each.taps for each in line if each.taps), 0)
                taps = max(0, first - random.randint(2, 5))
            yield moment.then([DRAW] * taps), len(line)
            # A player who falls into the trap may be left with a longer plan, and a harder puzzle.
            fallen = moment.then(moves_of([step]))
            if looks_on and (longer := fallen.plan()):
                yield from _traps(fallen, longer, least, random, looks_on=False)
        moment, line = moment.then(moves_of(line[:1])), line[1:]


def _could_spoil(step: Step, line: Line, is_free: bool) -> bool:
    """Whether a move is one that catches the eye, and touches what a line needs."""
    if not worth.is_plain(step):
        return False
    if step.source is Source.TALON and not is_free:
        return step.taps <= worth.MOST_TAPS // 2
    touched = 0
    for each in line:
        touched |= each.card | each.host
    borrows = step.to == UP and any(each.source is Source.HOME for each in line)
    return borrows or bool((step.card | step.host) & with_twins(touched) or step.card & KINGS)


def _staged(moment: Moment, least: int) -> Candidate | None:
    """Make harmless moves that catch the eye, until the one that does so is a trap."""
    for _ in range(_HARMLESS_MOVES):
        line, goal = moment.plan(), moment.goal
        if line is None or len(line) < least:
            break
        if worth.punishes_the_obvious(moment.position, goal, len(line)):
            return _solved(moment, len(line))
        if (move := tempting_move(moment.position)) is None:
            break
        moment = moment.then([move])
    return None


def _solved(moment: Moment, par: int) -> Candidate | None:
    layout, goal = moment.layout, moment.goal
    lines = every_line(layout, goal, par)
    if not lines or not worth.is_brisk(lines[0]) or not worth.is_one_idea(lines):
        return None
    themes = tuple(ideas_in(lines, goal))
    if not 0 < len(themes) <= _MOST_THEMES or worth.falls_to_habit(layout, goal):
        return None
    return Candidate(moment, lines[0], themes)
