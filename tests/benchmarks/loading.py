"""How fast the site loads and builds, beside a bare Material page and stock Pyodide.

Writes docs/data/loading.json. It takes about ten minutes, and needs a quiet machine.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

import loading_browser as browser
import loading_builds as builds
import loading_returning as returning

from tools.measuring import DATA, machine, write_data

PARTS = {
    "first_move": browser.first_move,
    "returning": returning.returning,
    "kept_replies": returning.kept_replies,
    "weight": browser.weight,
    "start": browser.start,
    "lighthouse": browser.lighthouse,
    "many_boards": builds.many_boards,
    "builds": builds.builds,
}


def verdicts(data):
    """Whether each target is met."""
    pages = [data["lighthouse"][name] for name in browser.PAGES]
    few, *_, many = data["many_boards"]["sizes"]
    growth = many["boards"] / few["boards"]
    return {
        "first_move": max(data["first_move"][name] for name in browser.PAGES) <= 2,
        "returning_first_move": data["returning"]["first_move"] <= 0.5,
        # The board says that it is waiting after 0.3 s.
        "returning_waits": data["returning"]["longest_wait"] < 0.3,
        "runtime": data["start"]["bytes"] <= 5_400_000,
        "start": data["start"]["ratio"] <= 0.45,
        "lighthouse": all(
            page["performance"] >= 90
            and page["accessibility"] == page["best_practices"] == page["seo"] == 100
            and page["layout_shift"] == 0
            for page in pages
        ),
        # A fifth is allowed for noise.
        "many_boards": data["many_boards"]["workers"] == 1
        and all(many[key] <= 1.2 * growth * few[key] for key in ("seconds", "bytes")),
        "build": data["builds"]["english"] < 30,
        "warm_build": data["builds"]["all_cached"] <= 60,
        "edit": data["builds"]["edit"] <= 4,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"measure only these: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    if hasattr(os, "getloadavg") and os.getloadavg()[0] > os.cpu_count() / 2:
        print("This machine is busy, so the times will be too long and the scores too low.")
    path = DATA / "loading.json"
    data = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    with tempfile.TemporaryDirectory() as scratch, browser.Bench(Path(scratch)) as bench:
        data["machine"] = machine() | {"browser": f"Chromium {bench.chromium.version}"}
        for name in parts:
            data[name] = PARTS[name](bench)
            print(name, json.dumps(data[name]), flush=True)
            write_data("loading", data)
    if set(PARTS) <= set(data):
        missed = [name for name, met in verdicts(data).items() if not met]
        print("Targets missed:", ", ".join(missed) or "none")


if __name__ == "__main__":
    main()
