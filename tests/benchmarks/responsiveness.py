"""How quickly the Play page answers a move and follows a drag.

Writes docs/data/responsiveness.json. It takes about two minutes, and needs a quiet machine.
"""

import argparse
import json
import os
import sys
import tempfile
from itertools import islice
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tools.measuring import ROOT, machine, percentile, write_data

sys.path.insert(0, str(ROOT))

from klondike import DRAW_1, DRAW_3, Move
from tests.support.chromium import PHONE, Tabs, launch
from tests.support.games import LONGEST_COLUMN, Player, query, stuck_games, winning_game
from tests.support.server import SiteServer
from tests.support.sites import build_project, path_of

PLAYED = 3
"""Lost games a mode that are played out, beside one won game."""
PASS = 25
"""Taps that bring an untouched stock of Draw 1 round to where it was."""

_TOOLS = """() => {
    const table = () => document.querySelector('.kd-table');
    window.fire = (type, clientX, clientY) => table().dispatchEvent(new PointerEvent(
        `pointer${type}`, {bubbles: true, clientX, clientY, pointerType: 'mouse', pointerId: 9}));
    window.grip = selector => {
        const {x, y} = document.querySelector(selector).getBoundingClientRect();
        return [x + 12, y + 5];
    };
    window.changed = (selector, isDone = () => true) => new Promise(resolve => {
        const element = document.querySelector(selector);
        new MutationObserver((_, observer) => isDone(element) && resolve(observer.disconnect()))
            .observe(element, {childList: true});
    });
    window.painted = async () => {
        await new Promise(requestAnimationFrame);
        await new Promise(resolve => setTimeout(resolve));
    };
}"""
_MOVES = """async moves => {
    const times = [];
    for (const [card, pile] of moves) {
        const from = grip(card ? `[data-card="${card}"]` : '[data-pile="stock"]');
        const to = card ? grip(`[data-pile="${pile}"]`) : from;
        fire('down', ...from);
        fire('move', ...to);
        await painted();
        const shown = changed('[data-fact="moves"]');
        const start = performance.now();
        fire('up', ...to);
        await shown;
        await painted();
        times.push(performance.now() - start);
        document.getAnimations().forEach(animation => animation.finish());
    }
    return times;
}"""
_DRAG = """async frames => {
    const [x, y] = grip('[data-card="KS"]');
    fire('down', x, y);
    const stamps = [];
    for (let frame = 0; frame <= frames; frame++) {
        fire('move', x - 150 + 140 * Math.cos(frame / 15), y + 30 * Math.sin(frame / 7));
        stamps.push(await new Promise(requestAnimationFrame));
    }
    const held = document.querySelectorAll('[data-held]').length;
    fire('cancel', x, y);
    return {held, gaps: stamps.slice(1).map((stamp, index) => stamp - stamps[index])};
}"""


def spread(values, digits=1):
    figures = {"median": median(values), "p95": percentile(values, 0.95), "worst": max(values)}
    return {"count": len(values)} | {name: round(value, digits) for name, value in figures.items()}


def move_times(player, link, line):
    player.open(link).wait_until_still()
    moves = [Move.parse(str(move)) for move in line]
    return player.page.evaluate(_MOVES, [[m.card and m.card.code, m.pile] for m in moves])


def moves(player):
    times = []
    for rules in DRAW_1, DRAW_3:
        lost = [(number, game.moves) for number, game in islice(stuck_games(rules), PLAYED)]
        for number, line in [winning_game(rules), *lost]:
            times += move_times(player, query(number, rules), line)
    return spread(times)


def long_game(player):
    """The same moves early and late in a game, in turns, so that both meet the same machine."""
    number, line = winning_game(DRAW_1)
    times = {PASS: [], 2_000: []}
    for taps in [*times] * 3:
        times[taps] += move_times(player, query(number, DRAW_1, ["draw"] * taps), line[:40])
    return {"early": spread(times[PASS]), "late": spread(times[2_000])}


def drag(player):
    player.open(f"position={LONGEST_COLUMN}").wait_until_still()
    result = player.page.evaluate(_DRAG, 300)
    if not result["held"]:
        raise RuntimeError("The drag picked up no cards.")
    gaps = result["gaps"]
    return {
        "cards": result["held"],
        "frames": len(gaps),
        "per_second": round(1000 * len(gaps) / sum(gaps), 1),
        "late_frames": sum(gap > 25 for gap in gaps),
    }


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
            player.page.evaluate(_TOOLS)
            data = {"machine": machine() | {"browser": f"Chromium {chromium.version}"}}
            for measure in moves, long_game, drag:
                data[measure.__name__] = measure(player)
                print(measure.__name__, json.dumps(data[measure.__name__]), flush=True)
            tabs.close()
    data["load"] = round(os.getloadavg()[0], 1) if hasattr(os, "getloadavg") else None
    early, late = (data["long_game"][when]["median"] for when in ("early", "late"))
    data["met"] = {
        "moves": data["moves"]["p95"] <= 50,
        # A tenth is allowed for noise.
        "long_game": late <= 1.1 * early,
        "drag": data["drag"]["per_second"] >= 59.5,
    }
    write_data("responsiveness", data)
    print("Targets missed:", ", ".join(k for k, met in data["met"].items() if not met) or "none")


if __name__ == "__main__":
    main()
