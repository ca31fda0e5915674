"""How soon the pages of saved games open with many. Writes docs/data/many_games.json."""

import argparse
import json
import os
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tools.measuring import ROOT, machine, write_data

sys.path.append(str(ROOT))
from tests.support import saves
from tests.support.chromium import PHONE, ensure_chromium
from tests.support.records import many_games
from tests.support.server import SiteServer
from tests.support.sites import build_project, path_of

GAMES = 10_000
RUNS = 7
TARGET_SECONDS = 1

# A timer set in a frame's callback runs once that frame has been drawn.
_STOPWATCH = """
new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => window.drawn = performance.now()));
}).observe(document, {subtree: true, attributeFilter: ["data-drawn"]});
"""


def opening(context, address):
    """Seconds from asking for a page in a new tab to the first frame with the games in it."""
    with context.new_page() as page:
        page.goto(address, wait_until="commit")
        seconds = page.wait_for_function("window.drawn", polling=250).json_value() / 1000
        if page.locator(".kd-tallies dd, .kd-games li").all_inner_texts()[:1] in ([], ["0"]):
            raise RuntimeError(f"No games: {page.locator('klondike-board').inner_text()}")
        print(f"{address} {seconds:.2f} s", flush=True)
        return seconds


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(os.environ.get("KLONDIKE_SITE") or build_project(scratch))
        with SiteServer(folder, path_of(folder), max_age=600) as site:
            # A profile on disk, since a private one keeps its database in memory.
            context = playwright.chromium.launch_persistent_context(
                Path(scratch, "profile"),
                executable_path=ensure_chromium(playwright),
                args=["--disable-gpu"],
                **PHONE,
            )
            context.set_default_timeout(120_000)
            context.add_init_script(_STOPWATCH)
            with context.new_page() as page:
                page.goto(site.url + "games/")
                page.wait_for_function("navigator.serviceWorker.controller")
                games = json.dumps(many_games(GAMES, datetime.now(UTC), a_day=10))
                saves.in_database(page, "JSON.parse(argument).forEach(g => games.put(g))", games)
            data = {"machine": machine() | {"browser": f"Chromium {context.browser.version}"}}
            data |= {"count": GAMES, "runs": RUNS}
            for name in "games", "daily":
                times = [opening(context, f"{site.url}{name}/") for _ in range(RUNS)]
                data[name] = {"median": round(median(times), 2), "worst": round(max(times), 2)}
                data[name]["met"] = median(times) <= TARGET_SECONDS
            context.close()
    data["load"] = round(os.getloadavg()[0], 1) if hasattr(os, "getloadavg") else None
    print(json.dumps(data))
    write_data("many_games", data)


if __name__ == "__main__":
    main()
