"""One round of fitting the hint's weights by self-play. Rewrites engine/klondike/coach/weights.py.

Each plan ends in a state whose value should predict how the game goes on (TD-leaf). Run a few
rounds after changing what is counted, and keep the result only if `bench hints` agrees.
"""

import math
import re
from functools import partial
from operator import mul

from klondike import Game, Rules
from klondike.coach import hint
from klondike.coach.judgement import counts, stage_of, value
from klondike.coach.knowledge import knowledge_of, until_last_new_card
from klondike.coach.planning import best_line
from klondike.coach.tree import Tree
from klondike.coach.weights import WEIGHTS, Stage
from klondike.slices import finished
from tools.measuring import ENGINE, fingerprint, options, resumable_map
from tools.playing import MODES

UNIT = 10_000
TRUST_IN_THE_OUTCOME = 0.6
"""The rest of a state's target is the value of the next plan."""
CAUTION = 20
"""How firmly each weight is held to its old value."""


def chance(log_odds: float) -> float:
    """The chance of winning."""
    return 1 / (1 + math.exp(-log_odds))


def examples(rules: Rules, number: int) -> list[tuple[str, tuple[int, ...], float]]:
    """For each plan of a game: the stage and counts at its end, and the chance to be predicted."""
    game = Game.from_number(number, rules)
    ends = []
    while advice := hint(game):
        if len(until_last_new_card(game.positions)) == len(game.positions):
            tree = Tree(knowledge_of(game.positions))
            line = finished(best_line(tree))
            end = [tree.knowledge.state, *tree.follow(line)][-1]
            # Only what the beam chooses between.
            if not tree.unlimited if tree.knowledge.unseen else end.lifted:
                ends.append((tree, end))
        game.play(advice.move)
    found = []
    target = float(game.position.is_won)
    for tree, end in reversed(ends):
        found.append((stage_of(tree, end).name, counts(tree, end), target))
        predicted = chance(value(tree, end) / UNIT)
        target = predicted + TRUST_IN_THE_OUTCOME * (target - predicted)
    return found


def improved(weights: list[float], rows: list[tuple[list[int], float]]) -> list[float]:
    """Half a Newton transfer of logistic regression."""
    columns = list(zip(*(row for row, _ in rows), strict=True))
    predicted = [chance(sum(map(mul, weights, row))) for row, _ in rows]
    errors = [target - guess for (_, target), guess in zip(rows, predicted, strict=True)]
    slopes = [max(guess * (1 - guess), 0.01) for guess in predicted]
    system = []
    for at, column in enumerate(columns):
        scaled = list(map(mul, column, slopes))
        system.append([sum(map(mul, scaled, other)) for other in columns])
        system[at][at] += CAUTION
        system[at].append(sum(map(mul, column, errors)))
    for at, pivot in enumerate(system):
        for row in system:
            if row is not pivot:
                ratio = row[at] / pivot[at]
                row[:] = [entry - ratio * above for entry, above in zip(row, pivot, strict=True)]
    return [weight + system[at][-1] / system[at][at] / 2 for at, weight in enumerate(weights)]


def main() -> None:
    """Play one mode, and move its stages' weights towards what happened."""
    parser = options(__doc__)
    parser.add_argument("--mode", choices=MODES, default="draw1")
    parser.add_argument("--deals", type=int, default=5000)
    args = parser.parse_args()
    code = fingerprint("coach")
    # Fresh deals for each round, far from those that `bench hints` reports on.
    first = 10**9 + int(code, 16)
    games = resumable_map(
        f"weights-{args.mode}-{code}",
        partial(examples, MODES[args.mode]),
        range(first, first + args.deals),
        jobs=args.jobs,
        fresh=args.fresh,
    )
    columns = []
    for stage, old in zip(Stage, zip(*WEIGHTS.values(), strict=True), strict=True):
        rows = [(row, target) for game in games for name, row, target in game if name == stage.name]
        new = improved([weight / UNIT for weight in old], rows) if rows else None
        columns.append([round(weight * UNIT) for weight in new] if new else old)
        print(f"{stage.name}: {len(rows):,} examples")
    values = (", ".join(f"{weight:6}" for weight in row) for row in zip(*columns, strict=True))
    path = ENGINE / "coach" / "weights.py"
    text = re.sub(r"\([-\d, ]+\),", lambda _: f"({next(values)}),", path.read_text("utf-8"))
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
