"""How long each feature keeps its user waiting, worst first. Writes docs/data/waits.json.

It takes about five minutes, and needs a quiet machine. KLONDIKE_SITE may name a site already built.
"""

import argparse
import os
import sys
from collections import defaultdict
from functools import partial
from statistics import median

from klondike.variants import VARIANTS
from klondike_playground.assets import scripts
from klondike_playground.cache import digest_files
from tools.measuring import ROOT, fingerprint, machine, resumable_map, write_data

sys.path.append(str(ROOT))
from tests.benchmarks import waits_browser, waits_programs, waits_python
from tests.benchmarks.waits_games import Trial
from tests.benchmarks.waits_stopwatch import Browser

SCALES = {"ordinary": 1, "tenfold": 10}
TARGETS = {
    waits_browser.MOVE: 0.05,
    waits_browser.HINT: 0.2,
    waits_browser.TUTOR: 0.5,
    waits_browser.VERDICT: 1,
    waits_browser.FIRST_ANSWER: 1,
    waits_browser.SHORTER: 5,
    waits_browser.MY_GAMES: 1,
}
"""Seconds, for the slowest ordinary input in the browser."""


def measures(browser):
    """By name: an interface, a function that yields features with their seconds, and variants."""
    found = {}
    for interface, functions, variants in (
        ("Python", waits_python.MEASURES, VARIANTS),
        ("Command line", waits_programs.COMMANDS, VARIANTS),
        ("Build", [waits_programs.build], VARIANTS),
        ("Browser", waits_browser.OF_A_GAME, VARIANTS),
        ("Browser", waits_browser.OF_THE_SITE, [""]),
    ):
        for function in functions:
            ready = partial(function, browser) if interface == "Browser" else function
            found[function.__name__] = interface, ready, variants
    return found


def spread(samples):
    """Of seconds, each with its variant."""
    slowest, variant = max(samples)
    return {
        "count": len(samples),
        "median": round(median(seconds for seconds, _ in samples), 4),
        "slowest": round(slowest, 4),
        "variant": variant,
    }


def rows_of(results):
    """A row for each feature and interface, the one with the slowest ordinary input first."""
    samples = defaultdict(lambda: defaultdict(list))
    for interface, variant, scale, found in results:
        for feature, seconds in found:
            samples[feature, interface][scale].append((seconds, variant))
    rows = [
        {"feature": feature, "interface": interface}
        | {scale: spread(found) for scale, found in by_scale.items()}
        for (feature, interface), by_scale in samples.items()
    ]
    return sorted(rows, key=lambda row: -row["ordinary"]["slowest"])


def show(rows):
    cell = "{median:7.3f} {slowest:7.3f} {variant:15}"
    for row in rows:
        cells = (cell.format(**row[scale]) if scale in row else " " * 31 for scale in SCALES)
        print(*cells, f"{row['interface']}: {row['feature']}")
    missed = [
        row["feature"]
        for row in rows
        if row["interface"] == "Browser"
        and row["ordinary"]["slowest"] > TARGETS.get(row["feature"], float("inf"))
    ]
    print("Targets missed:", "; ".join(missed) or "none")


def main():
    browser = Browser()
    known = measures(browser)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"show only these: {', '.join(known)}")
    parser.add_argument("--games", type=int, default=3, help="for each variant (default: 3)")
    parser.add_argument("--fresh", action="store_true", help="forget an earlier run's results")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(known):
        parser.error(f"there is no part called {unknown.pop()}")

    def run(item):
        name, variant, scale = item
        interface, measure, _ = known[name]
        trial = Trial(name, VARIANTS.get(variant), SCALES[scale], args.games)
        return interface, variant, scale, list(measure(trial))

    items = [
        (name, variant, scale)
        for name in args.parts or known
        for variant in known[name][2]
        for scale in SCALES
    ]
    code = fingerprint(__file__) + digest_files(scripts.sources(scripts.PROJECT))
    with browser:
        results = resumable_map(f"waits-{args.games}-{code}", run, items, fresh=args.fresh)
        show(rows := rows_of(results))
        if not args.parts:
            where = machine() | {"browser": f"Chromium {browser.context.browser.version}"}
            load = round(os.getloadavg()[0], 1) if hasattr(os, "getloadavg") else None
            write_data("waits", {"machine": where, "load": load, "games": args.games, "rows": rows})


if __name__ == "__main__":
    main()
