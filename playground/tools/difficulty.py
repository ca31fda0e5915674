"""Grade catalogue deals. Writes engine/klondike/deals/grades.json and docs/data/difficulty.json."""

import json
from functools import partial
from random import Random
from typing import Any

from klondike import Game, Rules
from klondike.deals.catalogue import winnable_numbers
from klondike.deals.grades import Grade
from klondike.variants import MODES
from tools.measuring import ENGINE, fingerprint, options, resumable_map, write_data
from tools.playing import follow_hints
from tools.simple_player import Habit, Player

TRIES = 12
CHECKS = 2
"""Further tries, kept out of the grading, that show whether the grades hold."""
SLIPS = 0.1
HINTED = 100
"""Deals of each grade that are also played by following hints, as a second opinion."""


def tries(rules: Rules, number: int) -> list[tuple[bool, int]]:
    """For each try, whether it won and how many cards it left face down or in the talon."""
    start = Game.from_number(number, rules).start
    results = []
    for seed in range(TRIES + CHECKS):
        player = Player(set(Habit), Random(number * 100 + seed), SLIPS)
        end = player.play(start)
        left = sum(len(column.hidden) for column in end.columns) + len(end.stock + end.waste)
        results.append((end.is_won, left))
    return results


def hardness(results: list[tuple[bool, int]]) -> tuple[int, int]:
    """Fewer wins is harder, and then more cards left."""
    return -sum(won for won, _ in results[:TRIES]), sum(left for _, left in results[:TRIES])


def main() -> None:
    """Rank each mode's deals, and cut the ranking into thirds."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=1200, help="deals a mode")
    args = parser.parse_args()
    code = fingerprint(__file__)
    grades: dict[str, object] = {"version": 1}
    data: dict[str, Any] = {"tries": TRIES, "checks": CHECKS, "slips": SLIPS, "hinted": HINTED}
    for name, rules, _ in MODES:
        numbers = winnable_numbers(rules)[: args.deals]
        results = resumable_map(
            f"difficulty-{name}-{code}",
            partial(tries, rules),
            numbers,
            jobs=args.jobs,
            fresh=args.fresh,
        )
        ranked = sorted(zip(numbers, results, strict=True), key=lambda deal: hardness(deal[1]))
        letters = ["-"] * numbers[-1]
        data[name] = {"deals": len(ranked)}
        for third, grade in enumerate(Grade):
            deals = ranked[third * len(ranked) // 3 : (third + 1) * len(ranked) // 3]
            for number, _ in deals:
                letters[number - 1] = grade[0]
            checks = [check for _, results in deals for check in results[TRIES:]]
            hinted = resumable_map(
                f"difficulty-hints-{name}-{code}",
                partial(follow_hints, rules),
                sorted(number for number, _ in deals)[:HINTED],
                jobs=args.jobs,
                fresh=args.fresh and not third,
            )
            data[name][grade.value] = {
                "deals": len(deals),
                "share": round(sum(won for won, _ in checks) / len(checks), 4),
                "cards_left": round(sum(left for _, left in checks) / len(checks), 1),
                "hint_share": sum(game["won"] for game in hinted) / len(hinted),
            }
        grades[name] = "".join(letters)
        print(rules, data[name])
    path = ENGINE / "deals" / "grades.json"
    path.write_text(json.dumps(grades, indent=2) + "\n", encoding="utf-8", newline="\n")
    write_data("difficulty", data)


if __name__ == "__main__":
    main()
