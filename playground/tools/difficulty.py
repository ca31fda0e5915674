"""Check the catalogue's grades on tries that played no part in them: docs/data/difficulty.json."""

from functools import partial
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any, Final

from klondike import Game, Rules
from klondike.deals.grades import Grade, graded_numbers
from klondike.variants import VARIANTS
from tools import grading
from tools.measuring import fingerprint, options, resumable_map, write_data
from tools.playing import hints_win

DEALS: Final = 200
TRIES: Final = 20
HINTED: Final = 20
"""So many of the deals are also played by the engine's own hints, uncompiled."""


def fresh_shares(rules: Rules, number: int) -> dict[str, float]:
    """The share of fresh tries that each player wins. Of two careless ones, the worse counts."""
    tries = grading.Tries(rules, number, "checking")
    return {
        "careless": min(fmean(islice(player, TRIES)) for player in tries.careless()),
        "reader": fmean(islice(tries.reader(), TRIES)),
    }


def _hinted(rules: Rules, number: int) -> bool:
    return hints_win(Game.from_number(number, rules))


def measured(variant: str, grade: Grade, **run: Any) -> dict[str, float]:
    """How a sample of one grade fares, and for Easy and Medium the share that kept the promise."""
    rules, code = VARIANTS[variant].rules, fingerprint(__file__)
    numbers = graded_numbers(rules, grade)
    sample = Random(0).sample(numbers, DEALS)
    name = f"difficulty-{code}/{variant}-{grade}"
    shares = resumable_map(name, partial(fresh_shares, rules), sample, **run)
    hinted = resumable_map(f"{name}-hints", partial(_hinted, rules), sample[:HINTED], **run)
    row = {player: fmean(each[player] for each in shares) for player in ("careless", "reader")}
    if grade is Grade.EASY:
        row["kept"] = fmean(each["careless"] >= grading.EASY.least for each in shares)
    elif grade is Grade.MEDIUM:
        row["kept"] = fmean(each["reader"] >= grading.MEDIUM.least for each in shares)
    shown = {key: round(share, 4) for key, share in row.items()}
    return {"deals": len(numbers), "hints": fmean(hinted), **shown}


def check(**run: Any) -> None:
    """Measure every grade of every variant."""
    data: dict[str, Any] = {"sample": DEALS, "tries": TRIES, "hinted": HINTED}
    for variant in VARIANTS:
        data[variant] = {grade.value: measured(variant, grade, **run) for grade in Grade}
        print(variant, data[variant], flush=True)
    write_data("difficulty", data)


if __name__ == "__main__":
    check(**vars(options(__doc__).parse_args()))
