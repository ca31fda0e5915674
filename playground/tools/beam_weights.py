"""Fit the weights that choose among short wins. Writes engine/klondike/solver/beam_weights.py.

From a first guess, the weights take one step at a time, up or down, for as long as the wins get
shorter. Then the steps are halved.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from statistics import fmean
from typing import Final

from klondike import DRAW_1, Game, Rules
from klondike.deals.catalogue import winnable_numbers
from klondike.slices import finished
from klondike.solver import solve
from klondike.solver.beam import Beam, Weights
from klondike.solver.lines import moves_of, transfers_of
from klondike.solver.state import Problem
from klondike.solver.tapping import NEVER
from tools.measuring import ENGINE, fingerprint, options, resumable_map

SOLVER: Final = ENGINE / "solver"
WIDTH: Final = 48
# From all zeros the steps end at a worse place, where a narrow search makes longer wins.
FIRST_GUESS: Final = Weights(
    tap_left=180, tap_made=190, card_beneath=50, blocked_card=80, talon_place=3, card_home=-20
)
FIRST_STEPS: Final = (
    # A tap made is one fewer left, so either of these alone is a far larger step.
    {"tap_left": 64, "tap_made": 64},
    {"card_beneath": 32},
    {"blocked_card": 32},
    {"tap_made": 16},
    {"talon_place": 2},
    {"card_home": 16},
)
HALVINGS: Final = 1

Deal = tuple[int, int]
"""A number, and the cards that a tap turns. Passes are unlimited."""


def long_win(deal: Deal) -> str:
    """The first win found, in which the weights have no part."""
    start = Game.from_number(deal[0], Rules(deal[1], None)).start
    return " ".join(map(str, solve(start, shorten=False).moves))


def short_length(weights: Weights, won: tuple[Deal, str]) -> int:
    """The moves in the win that one search makes of a long one."""
    (number, draw), line = won
    game = Game.from_number(number, Rules(draw, None))
    game.play_all(line)
    problem = Problem(game.start)
    found, _ = finished(Beam(problem, transfers_of(problem, game.moves), NEVER, weights).run(WIDTH))
    return len(moves_of(game.start, found) if found else game.moves)


def descend(cost: Callable[[Weights], float]) -> Weights:
    """Weights from which no last step lowers the cost."""
    best = FIRST_GUESS
    for halved in range(HALVINGS + 1):
        before = None
        while best != before:
            before = best
            for step, sign in product(FIRST_STEPS, (1, -1)):
                moved = {name: getattr(best, name) + sign * (step[name] >> halved) for name in step}
                best = min(best, best._replace(**moved), key=cost)
    return best


def source_of(weights: Weights) -> str:
    """The file that the engine reads."""
    rows = "".join(f'    "{name}": {weight},\n' for name, weight in weights._asdict().items())
    title = '"""The weights of `beam.py`. Written by `dev.py make beam_weights`."""'
    return f"{title}\n\nFITTED = {{\n{rows}}}\n"


def main() -> None:
    """Fit them to winnable deals of Draw 1 and Draw 3."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=100, help="deals a mode")
    args = parser.parse_args()
    written = SOLVER / "beam_weights.py"
    code = fingerprint(__file__)
    measure = partial(resumable_map, jobs=args.jobs, fresh=args.fresh)
    deals = [
        (number, rules.draw)
        for rules in (DRAW_1, Rules(3, None))
        for number in winnable_numbers(rules)[: args.deals]
    ]
    wins = list(zip(deals, measure(f"beam-wins-{code}", long_win, deals), strict=True))

    @cache
    def mean_length(weights: Weights) -> float:
        name = f"beam-{code}-{WIDTH}/{'_'.join(map(str, weights))}"
        length = fmean(measure(name, partial(short_length, weights), wins))
        print(f"{length:.2f} moves with {weights}", flush=True)
        return length

    written.write_text(source_of(descend(mean_length)), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
