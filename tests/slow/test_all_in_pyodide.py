"""The engine tests in Pyodide: all but those that need a process, a package or a tool."""

import re

from tests.support.pyodide import pytest_in_pyodide
from tests.support.sites import ROOT

NEEDS_MORE = (
    r"(import|from) (hypothesis|pysol_cards|subprocess|tools|klondike\.cli|tests\.(bench|supp))"
)


def test_the_whole_engine_passes_its_tests_in_pyodide():
    files = [
        path.relative_to(ROOT).as_posix()
        for path in sorted((ROOT / "tests/engine").glob("test_*.py"))
        if not re.search(NEEDS_MORE, path.read_text(encoding="utf-8"))
    ]
    assert int(re.search(r"(\d+) passed", pytest_in_pyodide(files))[1]) > 300
