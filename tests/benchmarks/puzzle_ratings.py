"""Puzzles' ratings against simulated players of known strength.

Writes docs/data/puzzle_ratings.json, and prints the points that fit a second, separate sample.
The later rounds, with their other goals, are in neither sample. Each of their goals is checked by
itself, for how far its ratings are from those of puzzles that the same players find as hard.
"""

import math
from functools import cache
from random import Random

import numpy as np

from klondike.coach import backwards
from klondike.puzzles.heuristics import NEVER, TURN, Heuristic, heuristic_for
from klondike.puzzles.layout import CardStep, SeenLayout, Source, in_reach, layout_of, steps_from
from klondike.puzzles.search import every_line
from tools import puzzle_rating
from tools.measuring import fingerprint, options, resumable_map, write_data
from tools.puzzle_habits import is_plain
from tools.puzzle_rating import Measures, measure
from tools.puzzle_rows import PuzzleRow, read_rows
from tools.puzzles import ROUNDS

SAMPLE = 1000
GOAL_SAMPLE = 150
FIRST_ROUNDS = 5137
"""How many rows the points were chosen for."""
TRIES = (2, 6, 20, 60, 200)
"""How many lines each of the first kind of player imagines before giving up."""
SIGHTS = (2, 3, 4, 6)
"""The longest plan that each of the second kind sees: rungs of the planning ladder."""
LONGEST_TRY = 12
BANDS = (0, 800, 1000, 1200, 1400, 1700, 10_000)
POINTS_PER_LOGIT = 400 / math.log(10)


def triers_solve(start: SeenLayout, heuristic: Heuristic, random: Random) -> list[bool]:
    """Whether each player who tries lines at random, led by the eye, comes on one that works."""
    at_first, distance = in_reach(start), cache(heuristic.distance)

    def appeal(step: CardStep) -> float:
        weight = (1 + step.taps) ** -0.5 if is_plain(step) else 0.2
        if step.source is Source.TALON and step.taps and not step.card & at_first:
            weight *= 0.3  # The threes must be counted again.
        return weight * (2 if distance(step.after) < distance(step.before) else 1)

    @cache
    def choices(layout: SeenLayout) -> tuple[list[SeenLayout], list[float]]:
        steps = steps_from(layout)
        return [step.after for step in steps], [appeal(step) for step in steps]

    def works() -> bool:
        layout = start
        for _ in range(LONGEST_TRY):
            afters, appeals = choices(layout)
            if not afters or distance(layout) == NEVER:
                break
            if not all(map(distance, afters)):
                return True
            layout = random.choices(afters, appeals)[0]
        return False

    return [any(works() for _ in range(tries)) for tries in TRIES]


def attempt(fields: list[str]) -> dict[str, list[bool] | Measures]:
    """Every player's result on one puzzle, and its measures."""
    row = PuzzleRow(*fields)
    position, heuristic = row.game().position, heuristic_for(row.goal)
    start = layout_of(position, 0)
    lines = every_line(start, heuristic, int(row.par))
    assert lines
    covering = [run[0] for hidden, run in position.columns if hidden]
    planners = [backwards.Planner(sight, knows_stock=True) for sight in SIGHTS]
    return {
        "triers": triers_solve(start, heuristic, Random(row.id)),
        "planners": [bool(planner.shortest(position, covering)) for planner in planners],
        "measures": measure(lines[0], heuristic),
    }


def fitted(features: np.ndarray, solved: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """By logistic regression, in rating points: each feature's weight, and each player's level."""
    puzzles, players = solved.shape
    x = np.hstack([-np.repeat(features, players, axis=0), np.tile(np.eye(players), (puzzles, 1))])
    weights = np.zeros(x.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-x @ weights))
        curve = x.T @ (x * (chance * (1 - chance))[:, None])
        weights += np.linalg.solve(curve, x.T @ (solved.ravel() - chance))
    return weights[:-players] * POINTS_PER_LOGIT, weights[-players:] * POINTS_PER_LOGIT


def concordance(ratings: np.ndarray, solved: np.ndarray) -> float:
    """Of a puzzle that a player missed and one that they solved, how often the first is higher."""
    signs = [np.sign(ratings[~each][:, None] - ratings[each]).ravel() for each in solved.T]
    return round(float(np.concatenate(signs).mean() + 1) / 2, 3)


def by_band(ratings: np.ndarray, solved: np.ndarray) -> list[dict[str, object]]:
    """The share of each band of ratings that each player solved."""
    bands = np.digitize(ratings, BANDS) - 1
    return [
        {
            "from": BANDS[band],
            "puzzles": int((bands == band).sum()),
            "solved": solved[bands == band].mean(axis=0).round(3).tolist(),
        }
        for band in np.unique(bands)
    ]


def goal_and_round(row: PuzzleRow) -> str:
    """What a later puzzle is checked with."""
    deal = int(row.deal)
    [at] = (at for at, each in enumerate(ROUNDS, 1) if any(deal in span for span in each.values()))
    return f"{heuristic_for(row.goal).form}, round {at}"


def by_goal(
    checking: list[PuzzleRow], solved: np.ndarray, rows: list[PuzzleRow], results: np.ndarray
) -> dict[str, dict[str, float]]:
    """Each goal's concordance, and the points by which it is rated too high."""
    forms = np.array([goal_and_round(row) for row in rows])
    ratings = np.array([float(row.rating) for row in checking + rows])
    goals = sorted(set(forms.tolist()))
    marks = [np.concatenate([np.zeros(len(checking)), forms == goal]) for goal in goals]
    (slope, *shifts), _ = fitted(np.column_stack([ratings, *marks]), np.vstack([solved, results]))
    return {
        goal: {
            "puzzles": int((forms == goal).sum()),
            "concordance": concordance(
                ratings[len(checking) :][forms == goal], results[forms == goal]
            ),
            "too_high_by": int(round(-shift / slope, -1)),
        }
        for goal, shift in zip(goals, shifts, strict=True)
    }


def tries_at(fields: list[str]) -> list[bool]:
    """The results of the players who try lines."""
    row = PuzzleRow(*fields)
    return triers_solve(layout_of(row.game().position, 0), heuristic_for(row.goal), Random(row.id))


def main() -> None:
    """Fit on one sample, and check the published ratings on another."""
    args = options(__doc__).parse_args()
    # An id is a hash, and its last letter keeps a puzzle on one side as the collection grows.
    collection = read_rows()
    rows = sorted(collection[:FIRST_ROUNDS])
    later: dict[str, list[PuzzleRow]] = {}
    for row in sorted(collection[FIRST_ROUNDS:]):
        later.setdefault(goal_and_round(row), []).append(row)
    others = [row for alike in later.values() for row in alike[:GOAL_SAMPLE]]
    fitting = [row for row in rows if row.id[-1] < "n"][:SAMPLE]
    checking = [row for row in rows if row.id[-1] >= "n"][:SAMPLE]
    name = f"puzzle-ratings-{fingerprint(__file__)}"
    results = resumable_map(name, attempt, fitting + checking, jobs=args.jobs, fresh=args.fresh)
    triers, planners, measures = (
        np.array([result[key] for result in results]) for key in ("triers", "planners", "measures")
    )
    points, _ = fitted(measures[: len(fitting)], triers[: len(fitting)])
    print("Fitted points:", dict(zip(Measures._fields, points.round().tolist(), strict=True)))

    triers, planners = triers[len(fitting) :], planners[len(fitting) :]
    ratings = np.array([int(row.rating) for row in checking])
    turns = np.array([row.goal == TURN for row in checking])
    (slope,), levels = fitted(ratings[:, None].astype(float), triers)
    tried = resumable_map(f"{name}-goals", tries_at, others, jobs=args.jobs, fresh=args.fresh)
    data = {
        "collection": len(collection),
        "puzzles": len(checking),
        "points": puzzle_rating.POINTS._asdict(),
        "base": puzzle_rating.BASE,
        "two_cards_off": puzzle_rating.TWO_CARDS_OFF,
        "triers": {
            "tries": TRIES,
            "ratings": [int(round(level / slope, -1)) for level in levels],
            "points_for_ten_to_one": int(round(400 / slope, -1)),
            "concordance": concordance(ratings, triers),
            "concordance_of_par": concordance(np.array([int(row.par) for row in checking]), triers),
            "bands": by_band(ratings, triers),
        },
        "goals": by_goal(checking, triers, others, np.array(tried)),
        "planners": {
            "sights": SIGHTS,
            "concordance": concordance(ratings[turns], planners[turns]),
            "bands": by_band(ratings[turns], planners[turns]),
        },
    }
    print(f"Wrote {write_data('puzzle_ratings', data)}")


if __name__ == "__main__":
    main()
