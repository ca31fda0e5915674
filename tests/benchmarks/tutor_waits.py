"""How long a player waits in the browser for the tutor's warning, and for a review's verdict.

Writes docs/data/tutor_waits.json. It takes about three minutes, and needs a quiet machine.
"""

import argparse
import json
import os
import sys
import tempfile
from itertools import islice
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tools.measuring import ROOT, machine, write_data

sys.path.insert(0, str(ROOT))

from klondike import DRAW_1, DRAW_3
from klondike.coach import annotate
from tests.benchmarks.responsiveness import spread
from tests.support.chromium import PHONE, Tabs, launch
from tests.support.games import Player, query, stuck_games
from tests.support.server import SiteServer
from tests.support.sites import build_project, path_of

MISTAKES = 20
REVIEWS = 5
THINKING_MS = 2_000
TUTOR_ON = {"settings": '{"version": 1, "tutor": "on"}'}

# From the next release of the pointer to the frame in which the page has something new.
_WAIT_FOR = """selector => void (window.waited = new Promise(resolve => {
    addEventListener('pointerup', ({timeStamp}) => {
        const look = () => document.querySelector(selector)
            ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
        look();
    }, {once: true, capture: true});
}))"""


def mistakes(rules):
    """Games as far as a mistake that follows a move which is none."""
    for number, game in stuck_games(rules):
        marked = [note.index for note in annotate(game) if note.mark == "mistake"]
        for index in marked:
            if index and index - 1 not in marked:
                yield number, game.moves[: index + 1]


def warnings(player, rules):
    times = []
    for number, (*before, last, move) in islice(mistakes(rules), MISTAKES):
        player.open(query(number, rules, before), stored=TUTOR_ON).play(str(last))
        player.expect_moves(len(before) + 1)
        player.page.wait_for_timeout(THINKING_MS)
        player.page.evaluate(_WAIT_FOR, ".kd-offers .kd-primary")
        player.play(str(move))
        expect(player.button("Take it back")).to_be_visible()
        times.append(player.page.evaluate("waited"))
    return spread(times, None)


def verdicts(player, rules):
    times = []
    for number, game in islice(stuck_games(rules), REVIEWS):
        player.open(query(number, rules, game.moves), stored={})
        player.page.evaluate(_WAIT_FOR, ".kd-hindsight")
        player.element.locator(".kd-offers").get_by_text("Find a way back").tap()
        times.append(player.page.evaluate("waited") / 1000)
    return spread(times)


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(os.environ.get("KLONDIKE_SITE") or build_project(scratch))
        with SiteServer(folder, path_of(folder)) as site:
            chromium = launch(playwright)
            tabs = Tabs(chromium)
            player = Player(tabs.open(**PHONE), site).load()
            player.wait_until_ready()
            data = {"machine": machine() | {"browser": f"Chromium {chromium.version}"}}
            for measure in warnings, verdicts:
                found = {f"draw{each.draw}": measure(player, each) for each in (DRAW_1, DRAW_3)}
                data[measure.__name__] = found
                print(measure.__name__, json.dumps(found), flush=True)
            tabs.close()
    data["load"] = round(os.getloadavg()[0], 1) if hasattr(os, "getloadavg") else None
    data["met"] = {"warnings": all(mode["p95"] <= 500 for mode in data["warnings"].values())}
    write_data("tutor_waits", data)
    print("Targets missed:", ", ".join(k for k, met in data["met"].items() if not met) or "none")


if __name__ == "__main__":
    main()
