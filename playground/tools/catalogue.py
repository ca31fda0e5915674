"""Rebuild the catalogue of winnable deals: solve deals 1, 2, 3... until each mode has enough."""

import json
from collections.abc import Sequence
from functools import partial

from klondike import Game, Rules
from klondike.deals.catalogue import _numbers
from klondike.solver import Verdict, solve
from klondike.variants import VARIANTS
from tools.measuring import ENGINE, fingerprint, options, resumable_map, write_data

STATES = 10_000
BATCH = 250


def is_won(rules: Rules, states: int | None, number: int) -> bool:
    start = Game.from_number(number, rules).start
    return solve(start, states=states, shorten=False).verdict is Verdict.WIN


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=5000, help="the least deals for each mode")
    arguments = parser.parse_args()
    code = fingerprint("solver")
    catalogue: dict[str, object] = {"version": 1}
    figures: dict[str, object] = {"states": STATES}
    for mode, rules, _ in VARIANTS.values():

        def won(numbers: Sequence[int], states: int | None, rules: Rules = rules) -> list[int]:
            results = resumable_map(
                f"catalogue-{rules.draw}-{states}-{numbers[0]}-{code}",
                partial(is_won, rules, states),
                numbers,
                jobs=arguments.jobs,
                fresh=arguments.fresh,
            )
            return [number for number, result in zip(numbers, results, strict=True) if result]

        numbers: set[int] = set()
        tried = 0
        while len(numbers) < arguments.size:
            numbers.update(won(range(tried + 1, tried + BATCH + 1), STATES))
            tried += BATCH
        # Daily deals must stay in, even if a later solver needs longer for some of them.
        if missing := sorted(set(_numbers("daily.json", rules)) - numbers):
            numbers.update(won(missing, None))
            if failed := set(missing) - numbers:
                raise SystemExit(f"These daily deals of {rules} were not won: {sorted(failed)}")
        catalogue[mode] = f"{sum(1 << number for number in numbers):x}"
        figures[mode] = {"tried": tried, "deals": len(numbers)}
        print(f"{rules}: {len(numbers):,} won of {tried:,}")
    path = ENGINE / "deals" / "winnable.json"
    path.write_text(json.dumps(catalogue, indent=2) + "\n", encoding="utf-8", newline="\n")
    write_data("catalogue", figures)


if __name__ == "__main__":
    main()
