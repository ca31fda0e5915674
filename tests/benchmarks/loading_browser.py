"""The loading benchmark's measurements in Chromium. Every visit is cold, on a phone's screen."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from klondike_playground.assets.node import download_package, find_program
from klondike_playground.assets.runtime.pyodide import SHA512, VERSION
from klondike_playground.files import write_folder
from tests.support.chromium import PHONE, ensure_chromium, launch
from tests.support.server import Link, SiteServer
from tests.support.sites import MATERIAL, build_project, build_site
from tests.support.visiting import ALIVE
from tools.measuring import CACHE

PAGES = {"home": "", "rules": "rules/", "play": "play/", "German play": "de/play/"}
# Lighthouse's slow 4G.
SLOW = Link(bits_per_second=1_600_000, round_trip=0.15)
RUNS = 5

# Notes, by the page's own clock, when the engine changes state and when a card first moves.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
    const board = document.querySelector("klondike-board");
    if (board) times[board.dataset.engine] ??= performance.now();
    const moved = board?.querySelector("[data-in=waste], [data-card=KH][data-in=FH]");
    if (moved) times.moved ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-engine", "data-in"]});
"""
FIRST_MOVES = dict.fromkeys(PAGES, "[data-pile=stock]") | {"rules": "[data-card=KH]"}
STOCK = {
    "stock/index.html": b"""<!doctype html><script>
        window.times = {loading: performance.now()};
        new Worker("worker.js", {type: "module"}).onmessage = () => times.ready = performance.now();
    </script>""",
    "stock/worker.js": b"""import {loadPyodide} from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}


class Bench(ExitStack):
    """Chromium, and compressing servers for our site and for a bare one that has stock Pyodide."""

    def __init__(self, scratch):
        super().__init__()
        self.scratch = scratch
        self.playwright = self.enter_context(sync_playwright())
        self.chromium = launch(self.playwright)
        self.bare = self.serve(scratch / "bare/site")
        config = {"site_url": self.bare.url, "theme": MATERIAL, "plugins": ["search"]}
        build_site(scratch / "bare", "# A bare page\n\nOne line of prose.", **config)

    @cached_property
    def ours(self):
        """Built at its first use, since not every part needs it."""
        server = self.serve(self.scratch / "ours")
        build_project(server.folder, site_url=server.url)
        return server

    def serve(self, folder):
        return self.enter_context(SiteServer(folder, compress=True, max_age=600))

    @contextmanager
    def visit(self, server, path, link=None):
        """A page that has just begun to arrive, in a browser that has never seen the site."""
        server.link = link
        with self.chromium.new_context(**PHONE) as context:
            page = context.new_page()
            page.set_default_timeout(120_000)
            page.add_init_script(STOPWATCH)
            server.sent.clear()
            page.goto(server.url + path, wait_until="commit")
            yield page
        server.link = None


def first_move(bench):
    """Seconds from opening a page on a slow link to the answer to a tap, made as soon as can be."""

    def move(name):
        with bench.visit(bench.ours, PAGES[name], SLOW) as page:
            page.wait_for_function(ALIVE)
            while not page.evaluate("times.moved"):
                page.touchscreen.tap(*page.evaluate(_AIM, FIRST_MOVES[name]))
                page.evaluate(_PAUSE)
            return page.evaluate("times.moved")

    def bare(_):
        with bench.visit(bench.bare, "", SLOW) as page:
            page.wait_for_load_state()
            return page.evaluate(
                "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
            )

    return {
        name: round(median(measure(name) for _ in range(RUNS)) / 1000, 2)
        for name, measure in (dict.fromkeys(PAGES, move) | {"bare": bare}).items()
    }


_AIM = """(selector) => {
    const target = document.querySelector(selector);
    target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_PAUSE = "new Promise((wake) => setTimeout(wake, 50))"


def weight(bench):
    """Bytes over the wire before the runtime, less those of a bare page. The prose counts too."""

    def received(server, path):
        server.faults = {r"worker/worker\.js": "stalled"}
        with bench.visit(server, path) as page:
            page.wait_for_load_state()
            page.wait_for_timeout(1500)
            sent = {name: size for name, size in server.sent.items() if "worker.js" not in name}
        server.faults = {}
        # Material fetches the index of the whole site's text, whatever is on the page.
        index = sum(size for name, size in sent.items() if name.endswith("search_index.json"))
        return index, sum(sent.values()) - index

    _, bare = received(bench.bare, "")
    pages = {name: received(bench.ours, path) for name, path in PAGES.items()}
    return {
        "bare": bare,
        "search_index": pages["home"][0],
        "added": {name: size - bare for name, (_, size) in pages.items()},
    }


def start(bench):
    """The size of the runtime, and seconds from starting its worker to having it ready."""
    stock = download_package(f"pyodide@{VERSION}", SHA512)
    write_folder(bench.bare.folder, STOCK | {f"stock/{name}": file for name, file in stock.items()})

    def boot(server, path, folders):
        with bench.visit(server, path) as page:
            page.wait_for_function("times.ready", polling=200)
            size = sum(
                size for name, size in server.sent.items() if any(f in name for f in folders)
            )
            return page.evaluate("times.ready - times.loading") / 1000, size

    # In turns, so that both meet the same noise. The first pair only warms the server.
    pairs = [
        (
            boot(bench.ours, "rules/", ("/runtime/", "worker/worker")),
            boot(bench.bare, "stock/", ["stock/"]),
        )
        for _ in range(RUNS + 1)
    ][1:]
    seconds, stock_seconds = (median(pair[side][0] for pair in pairs) for side in (0, 1))
    return {
        "bytes": pairs[0][0][1],
        "stock_bytes": pairs[0][1][1],
        "seconds": round(seconds, 2),
        "stock_seconds": round(stock_seconds, 2),
        "ratio": round(seconds / stock_seconds, 3),
    }


def lighthouse(bench):
    """Lighthouse's scores with its default, mobile settings. Its reports stay in .cache/."""
    folder = Path(__file__).with_name("lighthouse")
    cli = folder / "node_modules/lighthouse/cli/index.js"
    if not cli.is_file():
        subprocess.run(
            [find_program("npm"), "ci", "--no-audit", "--no-fund"], cwd=folder, check=True
        )
    flags = "--headless --disable-gpu --disable-background-networking"
    if sys.platform != "win32" and os.geteuid() == 0:
        flags += " --no-sandbox"
    CACHE.mkdir(parents=True, exist_ok=True)

    def audit(name, url):
        path = CACHE / f"lighthouse-{name}.json"
        options = [
            "--quiet",
            "--no-enable-error-reporting",
            "--output=json",
            f"--output-path={path}",
        ]
        subprocess.run(
            [find_program("node"), cli, url, *options, f"--chrome-flags={flags}"],
            env=os.environ | {"CHROME_PATH": ensure_chromium(bench.playwright)},
            check=True,
        )
        report = json.loads(path.read_text(encoding="utf-8"))
        scores = {
            "layout_shift": round(report["audits"]["cumulative-layout-shift"]["numericValue"], 4)
        }
        for key, category in report["categories"].items():
            scores[key.replace("-", "_")] = round(100 * category["score"])
            for part in category["auditRefs"]:
                result = report["audits"][part["id"]]
                if part["weight"] and result["score"] is not None and result["score"] < 0.95:
                    print(f"  {name}: {result['title']} {result.get('displayValue', '')}")
        return scores

    def median_audit(name, url):
        runs = sorted((audit(name, url) for _ in range(3)), key=lambda run: run["performance"])
        return runs[1] | {"performance_range": [runs[0]["performance"], runs[2]["performance"]]}

    urls = {name: bench.ours.url + path for name, path in PAGES.items()} | {"bare": bench.bare.url}
    return {name: median_audit(name, url) for name, url in urls.items()}
