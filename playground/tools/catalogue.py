"""Make the catalogue again: solve and grade deals 1, 2, 3... until each variant has enough.

It ends by checking the grades on fresh tries. A run that is stopped takes up where it was.
"""

import json
from collections import Counter
from collections.abc import Set
from functools import partial
from typing import Any, Final

from klondike import DRAW_1, DRAW_3, Rules
from klondike.deals.catalogue import WEEK
from klondike.deals.lists import Deals, Grade, format_deals, of_grade, shipped
from klondike.variants import DAILY_VARIANTS, VARIANTS, Variant
from tools import difficulty, grading
from tools.compiled_hints import compiled_search
from tools.measuring import ENGINE, fingerprint, options, read_data, resumable_map, write_data

BATCH: Final = 250
RARITY: Final = {"draw1_1pass": 5}
"""A variant that is seldom won gets a list this many times shorter."""
LEAST: Final = 500
LEAST_IN_DRAW_1: Final = 2000
"""Deals of each grade."""
WEEKS: Final = 260
"""Of daily deals, before one comes again."""


def quota(variant: Variant, grade: Grade) -> int:
    """The fewest deals that a grade may have."""
    daily = WEEKS * WEEK.count(grade) if variant in DAILY_VARIANTS else 0
    return max(daily, LEAST_IN_DRAW_1 if variant.rules == DRAW_1 else LEAST)


def judged(rules: Rules, wanted: Set[Grade], must_solve: bool, number: int) -> str | bool:
    """A deal's grade if it is wanted, and otherwise whether the solver was asked and won."""
    if must_solve and not grading.solver_wins(rules, number):
        return False
    with compiled_search():
        return grading.earned(rules, number, wanted, is_solved=must_solve) or must_solve


def search(variant: Variant, size: int, tried: int, **run: Any) -> tuple[Deals, dict[str, int]]:
    """Solve every deal until `size` are won and so many `tried`, and fill each grade meanwhile."""
    deals: dict[int, Grade | None] = {}
    last = solved = 0
    while True:
        counts = Counter(deals.values())
        wanted = {grade for grade in Grade if counts[grade] < quota(variant, grade)}
        must_solve = len(deals) < size or last < tried
        if not (wanted or must_solve):
            return deals, {"tried": solved, "searched": last}
        numbers = range(last + 1, last + 1 + BATCH * (1 + last // 10_000))
        task = "-".join([variant.id, str(last), *sorted(wanted), *["solve"] * must_solve])
        name = f"catalogue-{fingerprint(__file__)}/{task}"
        judge = partial(judged, variant.rules, wanted, must_solve)
        for number, found in zip(numbers, resumable_map(name, judge, numbers, **run), strict=True):
            if found:
                deals[number] = None if found is True else Grade(found)
        last = numbers[-1]
        solved = last if must_solve else solved


def dailies_left_out(rules: Rules, found: Deals) -> Deals:
    """A day's deal stays in, and has its grade, even if the solver now needs longer for it."""
    graded, deals = shipped("daily", rules), {}
    for number in {*graded, *shipped("daily_before_2027_02", rules)}.difference(found):
        if not grading.solver_wins(rules, number, states=None):
            raise SystemExit(f"Daily deal {number} of {rules} was not won.")
        wanted = {grade} if (grade := graded.get(number)) else set()
        deals[number] = grading.earned(rules, number, wanted, is_solved=True)
    return deals


def store(name: str, variant: Variant, deals: Deals) -> None:
    """Put a variant's list into one of the engine's files."""
    path = ENGINE / "deals" / f"{name}.json"
    lists = json.loads(path.read_text(encoding="utf-8")) | {variant.id: format_deals(deals)}
    path.write_text(json.dumps(lists, indent=2) + "\n", encoding="utf-8", newline="\n")
    shipped.cache_clear()
    of_grade.cache_clear()


def first_dailies(rules: Rules) -> Deals:
    """The daily deals of a variant that has none yet."""
    return {
        number: grade
        for grade in WEEK
        for number in of_grade("catalogue", rules, grade)[: WEEKS * WEEK.count(grade)]
    }


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--size", type=int, default=5000, help="the least deals for each variant")
    parser.add_argument("--only", nargs="+", choices=VARIANTS, help="leave the others as they are")
    args = parser.parse_args()
    run = {"jobs": args.jobs, "fresh": args.fresh}
    # Compiled here once, and not by each process.
    judged(DRAW_1, set(Grade), True, 1)
    for variant in VARIANTS.values():
        if args.only and variant.id not in args.only:
            continue
        figures, rules = read_data("catalogue"), variant.rules
        # A line that wins within three passes wins without a limit too.
        known = shipped("catalogue", DRAW_3) if rules == Rules(3, None) else {}
        tried = figures["draw3"]["tried"] if known else 0
        deals, extent = search(variant, args.size // RARITY.get(variant.id, 1), tried, **run)
        deals = {**dict.fromkeys(known), **dailies_left_out(rules, deals), **deals}
        store("catalogue", variant, deals)
        if variant in DAILY_VARIANTS and not shipped("daily", rules):
            store("daily", variant, first_dailies(rules))
        made = {**extent, "deals": len(deals), "hints": grading.hints_digest(rules)}
        figures |= {"states": grading.STATES, variant.id: made}
        write_data("catalogue", figures)
        print(f"{rules}: {len(deals):,} deals of the first {extent['searched']:,}", flush=True)
    difficulty.check(**run)


if __name__ == "__main__":
    main()
