"""The README repeats a few figures and the manual's index, and may not drift from either."""

import re

from klondike_site.macros import read_figures
from tests.support.sites import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")
FIGURES = read_figures(ROOT / "docs")
REFERENCE = ROOT / "docs/reference"


def cells(words):
    [row] = [line for line in README.splitlines() if line.startswith("|") and words in line]
    return row.strip("| ").split(" | ")[1:]


def test_its_figures_are_the_measured_ones():
    odds, hints = ([FIGURES[name][id] for id in ("draw1", "draw3")] for name in ("odds", "hints"))
    assert cells("[can be won]") == [f"{100 * each['low']:.1f}–{each['high']:.1%}" for each in odds]
    timed = [FIGURES["solver_shuffles"][id]["now"] for id in ("draw1", "draw3")]
    assert cells("in a second") == [f"{each['decided']:.2%}" for each in timed]
    assert cells("following hints") == [f"{each['share']:.0%}" for each in hints]
    assert f"about {FIGURES['loading']['start']['bytes'] / 1e6:.0f} MB" in README
    assert f"over {FIGURES['collection']['puzzles'] // 1000},000 rated" in README


def test_it_has_the_manuals_index_which_lists_every_page():
    index = (REFERENCE / "index.md").read_text(encoding="utf-8")
    table = index[index.index("| Page") :]
    assert table.replace("](", "](docs/reference/") in README
    pages = {path.name for path in REFERENCE.glob("*.md")} - {"index.md"}
    assert set(re.findall(r"\]\((.*?)\)", table)) == pages
