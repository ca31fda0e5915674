"""The loading benchmark's measurements of builds."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from statistics import median
from unittest import mock
from urllib.error import URLError
from urllib.request import urlopen

from klondike.deals import numbered_deck
from klondike_playground.cache import cache_dir
from tests.support.server import free_port
from tests.support.sites import ROOT, build_project, build_site


def only_the_runtime_cached(folder):
    """A context in which builds find Pyodide and its bytecode, but no board done before."""
    shutil.copytree(cache_dir(), folder, ignore=shutil.ignore_patterns("boards"))
    return mock.patch.dict(os.environ, KLONDIKE_CACHE_DIR=str(folder))


def timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return round(time.perf_counter() - started, 2)


def many_boards(bench):
    """Build time and page size for a page of 50, 100 and 200 tasks, no two alike."""
    sizes = []
    with only_the_runtime_cached(bench.scratch / "many-cache"):
        for count in (50, 100, 200):
            folder = bench.scratch / f"many-{count}"
            fences = (
                f"```klondike\ndeal: {deal}\ntask: Turn a card.\n"
                f"goal: {numbered_deck(deal)[28]} on waste\nsolution: draw\n```\n"
                for deal in range(count, 2 * count)
            )
            seconds = timed(build_site, folder, "\n".join(fences))
            size = (folder / "site/index.html").stat().st_size
            sizes.append({"boards": count, "seconds": seconds, "bytes": size})
    with bench.visit(bench.serve(folder / "site"), "") as page:
        page.wait_for_function("document.querySelectorAll('[data-engine=ready]').length === 200")
        return {"sizes": sizes, "workers": len(page.workers)}


def builds(bench):
    """Seconds to build the site, and for `mkdocs serve` to show an edit to the rules page."""
    folder = bench.scratch / "timed"
    with (
        only_the_runtime_cached(bench.scratch / "english-cache"),
        mock.patch.dict(os.environ, KLONDIKE_TRANSLATIONS="false"),
    ):
        english = timed(build_project, folder)
    with only_the_runtime_cached(bench.scratch / "build-cache"):
        return {
            "english": english,
            "nothing_proved": timed(build_project, folder),
            "all_cached": timed(build_project, folder),
            "edit": _edit_seconds(bench.scratch / "served"),
        }


def _edit_seconds(copy):
    for name in ("docs", "engine", "playground/site"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "mkdocs.yml", copy)
    address = f"127.0.0.1:{free_port()}"

    def wait_for(words):
        while server.poll() is None:
            with suppress(URLError), urlopen(f"http://{address}/rules/") as response:
                if words in response.read().decode():
                    return
            time.sleep(0.05)
        sys.exit("mkdocs serve has stopped.")

    def edit(number):
        with (copy / "docs/rules/index.md").open("a", encoding="utf-8") as page:
            page.write(f"\nEdit number {number}.\n")
        wait_for(f"Edit number {number}.")

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--quiet", "-a", address]
    with subprocess.Popen(command, cwd=copy) as server:
        try:
            wait_for("<klondike-board")
            return median(timed(edit, number) for number in range(3))
        finally:
            server.terminate()
