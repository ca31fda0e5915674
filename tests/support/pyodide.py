"""Running Python in the very Pyodide that the site ships, under Node."""

import tempfile
from pathlib import Path

import pytest

from klondike_playground.assets.runtime import build_runtime
from klondike_playground.assets.runtime.pyodide import run_python
from klondike_playground.files import write_folder
from tests.support.sites import ROOT

# The last finder to be asked, so that it supplies only what the trimmed library lacks.
_WHOLE_LIBRARY = """
import importlib.machinery, sys
class WholeLibrary:
    def find_spec(name, path, target=None):
        folder = "/".join(["/stock/python_stdlib.zip", *name.split(".")[:-1]])
        return importlib.machinery.PathFinder.find_spec(name, [folder])
sys.meta_path.append(WholeLibrary)
"""


def run_in_pyodide(code, *, whole_library=False, mounts=None, timeout=600):
    """Run `code` on the trimmed library and the precompiled engine, and return what it prints.

    The repository is at /project, on the path, so `tests.*` can be imported. If the code needs
    standard modules that the engine does not, `whole_library` adds them behind the trimmed ones.
    A failure raises an error that holds the traceback.
    """
    runtime = build_runtime()
    start = "import sys; sys.path += ['/engine', '/project', '/project/playground']\n"
    if whole_library:
        start += _WHOLE_LIBRARY
    start += f"exec(compile({code!r}, '<code>', 'exec'))"
    with tempfile.TemporaryDirectory() as engine:
        write_folder(Path(engine), runtime.modules())
        folders = {"/engine": Path(engine), "/project": ROOT, "/stock": runtime.pyodide}
        return run_python(
            runtime.pyodide,
            start,
            library=runtime.library,
            mounts=folders | (mounts or {}),
            timeout=timeout,
        )


# pytest needs the whole library. The engine must not, so each import made on its behalf is checked.
_PYTEST = """
import builtins, os, sys
sys.path.append("/packages")
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
os.chdir("/project")
import klondike, pytest
assert klondike.__file__ == "/engine/klondike/__init__.pyc"

def checked_import(name, globals=None, locals=None, fromlist=(), level=0, load=__import__):
    module = load(name, globals, locals, fromlist, level)
    if not level and str(getattr(sys.modules.get(name), "__file__", "")).startswith("/stock/"):
        frame = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith(("/project/", "/packages/")):
            if frame.f_code.co_filename.startswith("klondike"):
                raise ImportError(f"The engine needs {name}, which is not in the trimmed library.")
            frame = frame.f_back
    return module

builtins.__import__ = checked_import
quiet = ["-q", "--noconftest", "--assert=plain", "--capture=sys", "--tb=short"]
quiet += ["-pno:cacheprovider", "-pno:faulthandler", "-pno:junitxml", "-pno:doctest"]
assert pytest.main(quiet + files) == 0
"""


def pytest_in_pyodide(files):
    """Run test files, named from the repository's root, in Pyodide. Returns pytest's report."""
    packages = Path(pytest.__file__).parents[1]
    code = f"files = {list(files)!r}\n{_PYTEST}"
    return run_in_pyodide(code, whole_library=True, mounts={"/packages": packages}, timeout=1800)
