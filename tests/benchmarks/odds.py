"""Measure the share of shuffles that can be won, with every card known, in three variants."""

import random
from collections import Counter
from functools import partial

from klondike import DRAW_1, DRAW_3, Position, Rules
from klondike.cards import PACK
from klondike.solver import Verdict, solve
from tools.measuring import fingerprint, options, resumable_map, wilson, write_data

# Strictest last: a win there is a win in all before it, and a loss goes the other way.
VARIANTS = {"draw1": DRAW_1, "draw3": Rules(3, None), "draw3_3pass": DRAW_3}
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games".
PUBLISHED = {"draw1": 0.90480, "draw3": 0.81945}
# Every variant gets the first budget, and those still open the next.
QUICK = 3000


def decide(states: int, seed: int) -> list[str]:
    """One shuffle's verdict in each variant."""
    deck = random.Random(f"odds {seed}").sample(PACK, len(PACK))
    starts = [Position.deal(deck, rules) for rules in VARIANTS.values()]
    verdicts = [Verdict.UNKNOWN] * len(starts)
    for budget in QUICK, states:
        for at, start in enumerate(starts):
            if verdicts[at] is not Verdict.UNKNOWN:
                continue
            verdict = solve(start, states=budget, shorten=False).verdict
            carried = {Verdict.WIN: range(at + 1), Verdict.LOSS: range(at, len(starts))}
            for other in carried.get(verdict, ()):
                assert verdicts[other] in (verdict, Verdict.UNKNOWN), f"shuffle {seed}"
                verdicts[other] = verdict
    return list(map(str, verdicts))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=3000, help="shuffles")
    parser.add_argument("--states", type=int, default=200_000, help="budget for each variant")
    arguments = parser.parse_args()
    deals, states = arguments.deals, arguments.states
    results = resumable_map(
        f"odds-{states}-{fingerprint('solver')}",
        partial(decide, states),
        range(deals),
        jobs=arguments.jobs,
        fresh=arguments.fresh,
    )
    odds: dict[str, object] = {"states": states}
    for name, verdicts in zip(VARIANTS, zip(*results, strict=True), strict=True):
        count = Counter(verdicts)
        wins, unknown = count["win"], count["unknown"]
        low, high = wilson(wins, deals)[0], wilson(wins + unknown, deals)[1]
        odds[name] = {
            "deals": deals,
            "wins": wins,
            "losses": count["loss"],
            "unknown": unknown,
            "share": round(wins / deals, 5),
            "low": round(low, 5),
            "high": round(high, 5),
            "published": PUBLISHED.get(name),
        }
        print(f"{VARIANTS[name]}: {low:.1%} to {high:.1%}, {unknown} unknown")
    write_data("odds", odds)


if __name__ == "__main__":
    main()
