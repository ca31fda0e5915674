"""Compiling Python for Pyodide, whose bytecode only its own version of Python can make."""

import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from klondike_playground.assets.runtime.pyodide import ENVIRONMENT, PYTHON, VERSION, run_python
from klondike_playground.cache import digest, entry, store
from klondike_playground.errors import BuildError
from klondike_playground.files import pack, unpack

_COMPILE = """
import importlib.util, marshal, zipfile
# Unchecked and hash-based: valid with no source beside it, and free of timestamps.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/job/source.zip") as source, zipfile.ZipFile("/job/done.zip", "w") as done:
    for name in source.namelist():
        code = compile(source.read(name), name, "exec", dont_inherit=True, optimize=2)
        done.writestr(name + "c", header + marshal.dumps(code))
"""


def compiler() -> str:
    """Which tool makes the bytecode on this machine."""
    same_python = sys.implementation.name == "cpython" and sys.version_info[:2] == PYTHON
    return "pyodide-build" if same_python and importlib.util.find_spec("pyodide_build") else "node"


def precompile(
    pyodide: Path, files: Mapping[str, bytes], *, library: bytes | None = None
) -> dict[str, bytes]:
    """The same files with each `.py` turned into a `.pyc`. Each is compiled once, then cached.

    Docstrings, asserts and the columns that tracebacks point at are dropped.
    A precompiled `library` lets Pyodide start sooner.
    """
    folder = f"bytecode-{VERSION}-{compiler()}-{digest(_COMPILE, *ENVIRONMENT)}"
    entries = {
        name: entry(f"{folder}/{digest(name, source)}")
        for name, source in files.items()
        if name.endswith(".py")
    }
    if missing := {name: files[name] for name, path in entries.items() if not path.is_file()}:
        with tempfile.TemporaryDirectory() as scratch:
            job = Path(scratch)
            (job / "source.zip").write_bytes(pack(missing))
            if compiler() == "node":
                run_python(pyodide, _COMPILE, library=library, mounts={"/job": job})
            else:
                _run_pyodide_build(job)
            done = unpack((job / "done.zip").read_bytes())
        for name in missing:
            store(entries[name], done[name + "c"])
    data = {name: content for name, content in files.items() if name not in entries}
    return data | {name + "c": path.read_bytes() for name, path in entries.items()}


def _run_pyodide_build(job: Path) -> None:
    result = subprocess.run(
        [sys.executable, "-OO", "-m", "pyodide_cli", "py-compile", "--silent", "source.zip"],
        cwd=job,
        # The date keeps timestamps out of the bytecode.
        env=os.environ | ENVIRONMENT | {"SOURCE_DATE_EPOCH": "1000000000"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise BuildError(f"pyodide-build could not compile the engine:\n{result.stderr[-4000:]}")
    # It compiles in place.
    (job / "source.zip").replace(job / "done.zip")
