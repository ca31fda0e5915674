"""The engine's own tests, run on the bytecode and the trimmed library that readers get."""

import re

from tests.support.pyodide import pytest_in_pyodide

# tests/slow runs every other file that can run there.
QUICK = ("rules", "game", "endings", "notation", "formats")


def test_the_engine_passes_its_tests_in_pyodide():
    report = pytest_in_pyodide(f"tests/engine/test_{name}.py" for name in QUICK)
    assert int(re.search(r"(\d+) passed", report)[1]) > 100
