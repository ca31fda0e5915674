"""Fit the coach's networks from nothing, by self-play. Writes engine/klondike/coach/weights/.

Each round plays some games with the network as it stands, and then learns from them.
"""

import pickle
from typing import Final, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from klondike.coach import beam
from klondike.coach.beam import BeamLimits
from klondike.coach.network import UNIT, layout
from klondike_playground.cache import digest
from tools.fitting import ROWS, Learner
from tools.measuring import CACHE, ENGINE, fingerprint, options
from tools.selfplay import MOST_PLANS, UNLIMITED, Settings, play, work_for

GAMES_A_ROUND: Final = 2000
FIRST_RATE, LAST_RATE = 4e-3, 2e-4
CARELESS: Final = 0.15
TRUST: Final = 0.65
CONSOLED_ROUNDS: Final = 25


class Recipe(NamedTuple):
    """How one network is made."""

    draw: int
    recycles: tuple[int, ...]
    """Each of these has an equal share of the games."""
    units: int
    rounds: int
    beam: BeamLimits
    """Narrower than the hint's, since more games teach more than better ones."""


_LIMITED: Final = beam.LIMITED._replace(width=14, patience=8, most_judged=800)
RECIPES: Final = {
    "draw1": Recipe(1, (UNLIMITED,), 16, 70, beam.NARROW),
    "draw1_1pass": Recipe(1, (*[0] * 8, 1, 2), 16, 60, beam.NARROW),
    "draw3_unlimited": Recipe(3, (UNLIMITED,), 32, 80, beam.NARROW),
    "draw3": Recipe(3, (0, 1, *[2] * 18), 32, 180, _LIMITED),
}


def fitted(name: str, recipe: Recipe, *, fresh: bool) -> Learner:
    """A network after all its rounds. A run that was stopped is taken up again."""
    # Without the shipped weights, which this writes and never reads.
    code = fingerprint(__file__, weights=False)
    saved = CACHE / f"weights-{name}-{digest(repr(recipe), code)}.pickle"
    saved.parent.mkdir(parents=True, exist_ok=True)
    done, learner = 0, Learner(recipe.units, np.random.default_rng(1))
    if saved.exists() and not fresh:
        done, learner = pickle.loads(saved.read_bytes())
    examples = np.zeros((GAMES_A_ROUND * MOST_PLANS, ROWS), np.uint8)
    targets = np.zeros(len(examples), np.float32)
    games = GAMES_A_ROUND // len(recipe.recycles)
    for number in range(done, recipe.rounds):
        work = work_for(*learner.weights())
        consolation = 0.5 * max(0, 1 - number / min(CONSOLED_ROUNDS, recipe.rounds / 2))
        count = wins = 0
        for at, recycles in enumerate(recipe.recycles):
            settings = Settings(recipe.draw, recycles, recipe.beam, CARELESS, TRUST, consolation)
            seed = number * GAMES_A_ROUND + at * games
            added, won = play(work, settings, seed, games, examples[count:], targets[count:])
            count, wins = count + added, wins + won
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / recipe.rounds)
        # On one thread the sums are made in one order, so a second run gives the same weights.
        with threadpool_limits(1):
            learner.learn(examples[:count], targets[:count], count * 3 // 2, rate)
        saved.with_suffix(".new").write_bytes(pickle.dumps((number + 1, learner)))
        saved.with_suffix(".new").replace(saved)
        print(f"{name}: round {number + 1} of {recipe.rounds} won {wins / GAMES_A_ROUND:.1%}")
    return learner


def packed(learner: Learner) -> bytes:
    """The weights in whole numbers. Each unit is scaled so that its rows fit in a byte."""
    hidden, output = learner.weights()
    hidden[~learner.used] = 0
    scales = np.abs(hidden[:-1]).max(axis=0) / 127
    numbers = np.concatenate([(hidden / scales).flat, (output * [*scales, 1] * UNIT).flat])
    return layout(len(scales)).pack(*np.rint(numbers).astype(int))


def main() -> None:
    """Fit each network, or those that serve one mode."""
    parser = options(__doc__)
    parser.add_argument("--mode", choices=RECIPES, help="one network only")
    parser.add_argument("--deals", type=int, help="games for each network, in place of its own")
    args = parser.parse_args()
    for name in [args.mode] if args.mode else RECIPES:
        recipe = RECIPES[name]
        if args.deals:
            recipe = recipe._replace(rounds=max(1, args.deals // GAMES_A_ROUND))
        learner = fitted(name, recipe, fresh=args.fresh)
        (ENGINE / "coach" / "weights" / f"{name}.bin").write_bytes(packed(learner))


if __name__ == "__main__":
    main()
