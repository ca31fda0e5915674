"""Rebuild the catalogue of winnable deals: solve deals 1, 2, 3... until each variant has enough."""

import json
from collections.abc import Iterable
from functools import partial
from typing import Any

from klondike import DRAW_3, Game, Rules
from klondike.deals.catalogue import _numbers
from klondike.solver import Verdict, solve
from klondike.variants import VARIANTS, Variant
from tools.measuring import DATA, ENGINE, fingerprint, options, resumable_map, write_data

STATES = 10_000
BATCH = 250
RARITY = {"draw1_1pass": 5}
"""A variant that is seldom won gets a list this many times shorter."""
PATH = ENGINE / "deals" / "winnable.json"


def is_won(rules: Rules, states: int | None, number: int) -> bool:
    start = Game.from_number(number, rules).start
    return solve(start, states=states, shorten=False).verdict is Verdict.WIN


def winnable(variant: Variant, size: int, known: set[int], **run: Any) -> tuple[set[int], int]:
    """At least `size` deals that can be won, with those `known` to be, and how many were tried."""
    code = fingerprint(__file__)

    def won(numbers: Iterable[int], states: int | None) -> list[int]:
        if not (asked := sorted(numbers)):
            return []
        name = f"catalogue-{variant.id}-{states}-{asked[0]}-{code}"
        results = resumable_map(name, partial(is_won, variant.rules, states), asked, **run)
        return [number for number, result in zip(asked, results, strict=True) if result]

    numbers = set(known)
    tried = 0
    while len(numbers) < size or tried < max(known, default=0):
        numbers.update(won(set(range(tried + 1, tried + BATCH + 1)) - known, STATES))
        tried += BATCH
    # Daily deals must stay in, even if a later solver needs longer for some of them.
    daily = set(_numbers("daily.json", variant.rules))
    numbers.update(won(daily - numbers, None))
    if failed := daily - numbers:
        raise SystemExit(f"These daily deals of {variant.rules} were not won: {sorted(failed)}")
    return numbers, tried


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=5000, help="the least deals for each variant")
    parser.add_argument("--only", nargs="+", choices=VARIANTS, help="leave the others as they are")
    args = parser.parse_args()
    catalogue: dict[str, object] = {"version": 1}
    figures: dict[str, object] = {"states": STATES}
    if args.only:
        catalogue = json.loads(PATH.read_text(encoding="utf-8"))
        figures = json.loads((DATA / "catalogue.json").read_text(encoding="utf-8"))
    three_passes = set(_numbers("winnable.json", DRAW_3))
    for variant in VARIANTS.values():
        if args.only and variant.id not in args.only:
            continue
        # A line that wins within three passes wins without a limit too.
        known = three_passes if variant.rules == Rules(3, None) else set()
        size = args.size // RARITY.get(variant.id, 1)
        numbers, tried = winnable(variant, size, known, jobs=args.jobs, fresh=args.fresh)
        if variant.rules == DRAW_3:
            three_passes = numbers
        catalogue[variant.id] = f"{sum(1 << number for number in numbers):x}"
        figures[variant.id] = {"tried": tried, "deals": len(numbers)}
        print(f"{variant.rules}: {len(numbers):,} won of {tried:,}")
    PATH.write_text(json.dumps(catalogue, indent=2) + "\n", encoding="utf-8", newline="\n")
    write_data("catalogue", figures)


if __name__ == "__main__":
    main()
