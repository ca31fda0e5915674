"""Measure the length of wins, first and after shortening, against deals with known minima.

FILE has one JSON object a line: `deck`, `draw`, `passes` (null for unlimited) and `minimal`, the
fewest moves that win, not counting taps that only turn the waste over.
"""

import json
import statistics
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from klondike import Game, Move, Position, Rules
from klondike.solver import solving
from klondike.solver.shortest import shortening
from tools.measuring import fingerprint, machine, options, percentile, resumable_map, write_data

LIMIT = 5.0
FIELDS = "deck", "draw", "passes", "minimal"

Result = dict[str, Any]


def length(start: Position, line: Sequence[Move]) -> int:
    """A line's moves, counted as the minima are."""
    game = Game(start)
    game.play_all(line)
    assert game.position.is_won
    return len(line) - (game.position.pass_number - start.pass_number)


def measured(limit: float, row: dict[str, Any]) -> Result | None:
    """The two steps of `solve(shortest=True)`, timed by the CPU, or `None` if there is no win."""
    start = Game.from_deck(row["deck"], Rules(row["draw"], row["passes"])).start
    began, search = process_time(), solving(start)
    try:
        while process_time() - began < limit:
            next(search)
        return None
    except StopIteration as end:
        first = line = end.value.moves
    seconds, proved = process_time() - began, False
    if not first:
        return None
    work = shortening(start, first)
    try:
        while process_time() - began < limit:
            line = next(work) or line
    except StopIteration as end:
        proved = end.value
    return {
        "first": length(start, first) / row["minimal"],
        "shortest": length(start, line) / row["minimal"],
        "seconds": seconds,
        "proved": proved,
    }


def summary(results: list[Result | None]) -> dict[str, Any]:
    won = [result for result in results if result]
    figures: dict[str, Any] = {"deals": len(results), "won": len(won)}
    if won:
        for kind in "first", "shortest":
            ratios = [result[kind] for result in won]
            figures[kind] = {
                "median": round(statistics.median(ratios), 3),
                "p90": round(percentile(ratios, 0.9), 3),
                "worst": round(max(ratios), 3),
                "at_minimum": sum(ratio <= 1 for ratio in ratios),
            }
        figures["first_ms"] = round(1000 * statistics.median(r["seconds"] for r in won), 1)
        figures["proved"] = sum(result["proved"] for result in won)
    return figures


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--seconds", type=float, help=f"a budget other than {LIMIT:g} for each deal; writes nothing"
    )
    arguments = parser.parse_args()
    try:
        lines = arguments.file.read_text(encoding="utf-8").splitlines()
        rows = [{key: json.loads(line)[key] for key in FIELDS} for line in lines if line.strip()]
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"FILE must hold lines of JSON with {', '.join(FIELDS)}: {error!r}")
    limit = arguments.seconds or LIMIT
    name = f"short-wins-{limit}-{fingerprint(__file__)}"
    results = resumable_map(
        name, partial(measured, limit), rows, jobs=arguments.jobs, fresh=arguments.fresh
    )
    figures: dict[str, Any] = {}
    for draw in sorted({row["draw"] for row in rows}):
        chosen = [at for at, row in enumerate(rows) if row["draw"] == draw]
        # Tune on the first, third, fifth... deals only, so that the others stay a fair test.
        parts = {"all": chosen, "held_out": [at for at in chosen if at % 2]}
        figures[str(draw)] = {
            part: summary([results[at] for at in places]) for part, places in parts.items()
        }
    print(json.dumps(figures, indent=2))
    if arguments.seconds is None:
        write_data("short_wins", {"machine": machine(), "seconds": limit, "by_draw": figures})


if __name__ == "__main__":
    main()
