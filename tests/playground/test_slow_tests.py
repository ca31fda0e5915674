"""The slow tests run seldom, so a rename must not leave one of them unable to start."""

from importlib import import_module

import pytest

from tests.support.sites import ROOT

_INSTALLED_FOR_THEM = ("numba", "numpy", "pyksolve", "selenium", "threadpoolctl")


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("tests/slow/test_*.py")))
def test_a_slow_test_lacks_nothing_but_its_own_packages(name):
    try:
        import_module(f"tests.slow.{name}")
    except ModuleNotFoundError as error:
        if error.name not in _INSTALLED_FOR_THEM:
            raise
