"""Today's five: the sets that the days take in turn, each in Draw 1 and easiest first.

A small collection repeats its puzzles.
"""

from operator import itemgetter
from typing import Final

from klondike_playground.cache import digest
from klondike_playground.service.puzzles.protocol import ListedPuzzle

_FIVE: Final = 5
_DAYS: Final = 366
_HARDEST: Final = 1700
_ROWS: Final = 6714
"""New puzzles go at the end of the file, so they leave a series alone."""
_LEVELS: Final = ((1200, _HARDEST), (0, 790), (900, 1390), (0, 1090), (700, 1190))
"""The ratings that each of a five may have, in the order in which they are chosen."""
_ROUNDS: Final = 3
_SAME_GOAL: Final = 30
_SAME_LEAD: Final = 20
_SAME_THEME: Final = 4


def series(puzzles: list[ListedPuzzle]) -> list[list[str]]:
    """One puzzle from each level, with goals and tricks that differ as far as they can."""
    left = {each["id"]: each for each in _suited(puzzles[:_ROWS])}
    sets: list[list[ListedPuzzle]] = [[] for _ in range(_DAYS)]
    for low, high in _LEVELS * _ROUNDS:
        # After the first round, each level is chosen again with the other four known.
        taken_back = [five.pop(0) for five in sets if len(five) == _FIVE]
        left |= {each["id"]: each for each in taken_back}
        level = [each for _, each in sorted(left.items()) if low <= each["rating"] <= high]
        if len(level) < _DAYS:
            return _from_few(_suited(puzzles))
        _deal_out(level, sets)
        for five in sets:
            del left[five[-1]["id"]]
    ids = ([each["id"] for each in sorted(five, key=itemgetter("rating"))] for five in sets)
    return sorted(ids, key=lambda five: digest(*five))


def _deal_out(level: list[ListedPuzzle], sets: list[list[ListedPuzzle]]) -> None:
    """Add to each set the puzzle that is least like those in it."""
    kinds: dict[tuple[str, ...], list[ListedPuzzle]] = {}
    for puzzle in level:
        kinds.setdefault((goal_of(puzzle), *puzzle["themes"]), []).append(puzzle)
    costs = [{kind: _likeness(alike[0], five) for kind, alike in kinds.items()} for five in sets]
    # A set that the level's puzzles suit least has the first pick, and common kinds go first.
    needs = [-sum(cost * len(kinds[kind]) for kind, cost in each.items()) for each in costs]
    for at in sorted(range(len(sets)), key=needs.__getitem__):
        *_, kind = min(
            (cost, -len(kinds[kind]), kind) for kind, cost in costs[at].items() if kinds[kind]
        )
        sets[at].append(kinds[kind].pop())


def _likeness(puzzle: ListedPuzzle, five: list[ListedPuzzle]) -> int:
    goals = sum(goal_of(each) == goal_of(puzzle) for each in five)
    leads = sum(each["themes"][0] == puzzle["themes"][0] for each in five)
    themes = [sum(theme in each["themes"] for each in five) for theme in puzzle["themes"]]
    return _SAME_GOAL * goals**2 + _SAME_LEAD * leads**2 + _SAME_THEME * sum(n**2 for n in themes)


def goal_of(puzzle: ListedPuzzle) -> str:
    """Its goal without the card, but that a King's is to be given an empty column."""
    goal = puzzle["goal"]
    if not goal.endswith(("foundation", "tableau")):
        return goal
    return "king" if goal.startswith("K") and goal.endswith("tableau") else goal.split()[-1]


def _from_few(puzzles: list[ListedPuzzle]) -> list[list[str]]:
    """One puzzle from each fifth of the ratings. It needs no more than one puzzle."""
    ranked = [each["id"] for each in sorted(puzzles, key=itemgetter("rating", "id"))]
    starts = [len(ranked) * fifth // _FIVE for fifth in range(_FIVE)]
    return [[ranked[at + day] for at in starts] for day in range(max(1, len(ranked) // _FIVE))]


def _suited(puzzles: list[ListedPuzzle]) -> list[ListedPuzzle]:
    return [
        each for each in puzzles if draw_of(each) == 1 and each["rating"] <= _HARDEST
    ] or puzzles


def draw_of(puzzle: ListedPuzzle) -> int:
    """How many cards a tap turns."""
    return puzzle["sketch"]["rules"][0]
