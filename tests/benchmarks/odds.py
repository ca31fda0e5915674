"""Solve shuffles in every variant: the share that can be won, and that decided within a second."""

import random
import statistics
import time
from collections import Counter
from functools import partial
from typing import Any

from klondike import DRAW_1, DRAW_3, Position, Rules
from klondike.cards import PACK
from klondike.solver import solving
from tools.measuring import fingerprint, machine, options, resumable_map, wilson, write_data

# In the order that lets most verdicts follow from those before.
VARIANTS = {
    "draw1": DRAW_1,
    "draw3": DRAW_3,
    "draw3_unlimited": Rules(3, None),
    "draw1_1pass": Rules(1, 1),
}
# A win in the second of each pair is a win in the first, and a loss goes the other way.
EASIER = (
    ("draw1", "draw3_unlimited"),
    ("draw1", "draw3"),
    ("draw1", "draw1_1pass"),
    ("draw3_unlimited", "draw3"),
)
# Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games".
PUBLISHED = {"draw1": 0.90480, "draw3_unlimited": 0.81945}
FIRST_LOOK = 1.0
# So many shuffles are solved in each variant apart, to time it. The rest share their verdicts.
TIMED = 2000
BATCH = 500

Verdicts = dict[str, str]
Timings = dict[str, tuple[str, float]]


def timed(seed: int, variant: str, limit: float) -> tuple[str, float]:
    """A shuffle's verdict within `limit` processor seconds, and the seconds that it took."""
    deck = random.Random(f"shuffle {seed}").sample(PACK, len(PACK))
    began = time.process_time()
    slices = solving(Position.deal(deck, VARIANTS[variant]), shorten=False)
    verdict = "unknown"
    try:
        while time.process_time() - began < limit:
            next(slices)
    except StopIteration as end:
        verdict = str(end.value.verdict)
    seconds = time.process_time() - began
    return verdict if seconds <= limit else "unknown", round(seconds, 4)


def each_apart(seed: int) -> Timings:
    return {variant: timed(seed, variant, FIRST_LOOK) for variant in VARIANTS}


def carried(verdicts: Verdicts) -> Verdicts:
    """The verdicts, with those that follow from them."""
    found = dict(verdicts)
    for easier, harder in EASIER:
        assert (found[easier], found[harder]) != ("loss", "win"), verdicts
        if found[easier] == "loss":
            found[harder] = "loss"
        elif found[harder] == "win":
            found[easier] = "win"
    return found


def look(limit: float, shuffle: tuple[int, Verdicts]) -> Verdicts:
    """Solve a shuffle in each variant whose verdict is still unknown."""
    seed, verdicts = shuffle
    for variant in VARIANTS:
        if verdicts[variant] == "unknown":
            verdicts = carried({**verdicts, variant: timed(seed, variant, limit)[0]})
    return verdicts


def summary(variant: str, shuffles: list[Verdicts], timings: list[Timings]) -> dict[str, Any]:
    deals, count = len(shuffles), Counter(verdicts[variant] for verdicts in shuffles)
    wins, unknown = count["win"], count["unknown"]
    verdicts, seconds = zip(*(timing[variant] for timing in timings), strict=True)
    return {
        "deals": deals,
        "wins": wins,
        "losses": count["loss"],
        "unknown": unknown,
        "share": round(wins / deals, 5),
        "low": round(wilson(wins, deals)[0], 5),
        "high": round(wilson(wins + unknown, deals)[1], 5),
        "published": PUBLISHED.get(variant),
        "in_a_second": round(1 - verdicts.count("unknown") / len(timings), 4),
        "median_ms": round(1000 * statistics.median(seconds), 1),
    }


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=20_000, help="shuffles")
    parser.add_argument(
        "--seconds", type=float, default=FIRST_LOOK, help="if more, look again at the undecided"
    )
    arguments = parser.parse_args()
    deals, code = arguments.deals, fingerprint(__file__)

    def run(name: str, function: Any, items: Any) -> list[Any]:
        return resumable_map(
            f"odds-{name}-{code}", function, items, jobs=arguments.jobs, fresh=arguments.fresh
        )

    timings = run("timed", each_apart, range(min(TIMED, deals)))
    shuffles = [carried({name: found[0] for name, found in each.items()}) for each in timings]

    def write(seconds: float) -> None:
        figures = {variant: summary(variant, shuffles, timings) for variant in VARIANTS}
        write_data(
            "odds", {"machine": machine(), "seconds": seconds, "timed": len(timings), **figures}
        )
        print(len(shuffles), {name: (row["low"], row["high"]) for name, row in figures.items()})

    # The run is long, so the figures are written as they stand after each batch.
    write(FIRST_LOOK)
    unknown = dict.fromkeys(VARIANTS, "unknown")
    for first in range(TIMED, deals, BATCH):
        batch = [(seed, unknown) for seed in range(first, min(first + BATCH, deals))]
        shuffles += run(str(first), partial(look, FIRST_LOOK), batch)
        write(FIRST_LOOK)
    if (seconds := arguments.seconds) > FIRST_LOOK:
        shuffles[:] = run(f"again-{seconds:g}", partial(look, seconds), enumerate(shuffles))
        write(seconds)


if __name__ == "__main__":
    main()
