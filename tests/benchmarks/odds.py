"""Solve shuffles in every variant: the share that can be won."""

import random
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
BATCH = 500

Verdicts = dict[str, str]


def verdict_of(seed: int, variant: str, limit: float) -> str:
    """A shuffle's verdict within `limit` processor seconds."""
    deck = random.Random(f"shuffle {seed}").sample(PACK, len(PACK))
    began = time.process_time()
    slices = solving(Position.deal(deck, VARIANTS[variant]), shorten=False)
    try:
        while time.process_time() - began < limit:
            next(slices)
    except StopIteration as end:
        return str(end.value.verdict)
    return "unknown"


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
            verdicts = carried({**verdicts, variant: verdict_of(seed, variant, limit)})
    return verdicts


def summary(variant: str, shuffles: list[Verdicts]) -> dict[str, Any]:
    deals, count = len(shuffles), Counter(verdicts[variant] for verdicts in shuffles)
    wins, unknown = count["win"], count["unknown"]
    return {
        "deals": deals,
        "wins": wins,
        "losses": count["loss"],
        "unknown": unknown,
        "share": round(wins / deals, 5),
        "low": round(wilson(wins, deals)[0], 5),
        "high": round(wilson(wins + unknown, deals)[1], 5),
        "published": PUBLISHED.get(variant),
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

    shuffles: list[Verdicts] = []

    def write(seconds: float) -> None:
        figures = {variant: summary(variant, shuffles) for variant in VARIANTS}
        write_data("odds", {"machine": machine(), "seconds": seconds, **figures})
        print(len(shuffles), {name: (row["low"], row["high"]) for name, row in figures.items()})

    # The run is long, so the figures are written as they stand after each batch.
    unknown = dict.fromkeys(VARIANTS, "unknown")
    for first in range(0, deals, BATCH):
        batch = [(seed, unknown) for seed in range(first, min(first + BATCH, deals))]
        shuffles += run(str(first), partial(look, FIRST_LOOK), batch)
        write(FIRST_LOOK)
    if (seconds := arguments.seconds) > FIRST_LOOK:
        shuffles[:] = run(f"again-{seconds:g}", partial(look, seconds), enumerate(shuffles))
        write(seconds)


if __name__ == "__main__":
    main()
