"""The pinned Pyodide: getting it, and running Python in it under Node."""

import hashlib
import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from klondike_playground.assets.node import download_package, find_program, read_tarball
from klondike_playground.cache import entry, store
from klondike_playground.errors import BuildError, log

VERSION: Final = "314.0.8"
PYTHON: Final = (3, 14)
SHA512: Final = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
SHA256: Final = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
# Stands in for pyodide-lock.json, 119 kB that list packages we never load.
LOCK: Final = {"info": {"abi_version": "2026_0", "python": "3.14.2"}, "packages": {}}
# A fixed hash seed makes the same source compile to the same bytes.
ENVIRONMENT: Final = {
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONNODEBUGRANGES": "1",
}


def find_pyodide(local: Path | None = None) -> Path:
    """The cache's folder of checked Pyodide files, filled from `local` or else from npm."""
    folder = entry(f"pyodide-{VERSION}")
    if local is not None:
        files, source = _read_local(local), str(local)
    elif not _faulty(_read_local(folder) if folder.is_dir() else {}):
        return folder
    else:
        log.info("Downloading Pyodide %s (6.5 MB) to %s", VERSION, folder)
        source = f"pyodide@{VERSION}"
        files = download_package(source, SHA512)
    if faulty := _faulty(files):
        fault = "does not match its checksum" if faulty[0] in files else "is missing"
        raise BuildError(
            f"{source} is not Pyodide {VERSION}: {faulty[0]} {fault}. "
            f"Get the right one with `npm pack pyodide@{VERSION}`."
        )
    for name in SHA256:
        path = folder / name
        if not path.is_file() or path.read_bytes() != files[name]:
            store(path, files[name])
    return folder


def _read_local(path: Path) -> dict[str, bytes]:
    if path.is_file():
        return read_tarball(path.read_bytes(), str(path))
    if not path.is_dir():
        raise BuildError(f"The klondike plugin's `runtime` is {path}, which does not exist.")
    return {name: (path / name).read_bytes() for name in SHA256 if (path / name).is_file()}


def _faulty(files: Mapping[str, bytes]) -> list[str]:
    return [
        name
        for name, expected in SHA256.items()
        if hashlib.sha256(files.get(name, b"")).hexdigest() != expected
    ]


def run_python(
    pyodide: Path,
    code: str,
    *,
    library: bytes | None = None,
    mounts: Mapping[str, Path] | None = None,
    timeout: float | None = None,
) -> str:
    """Run code in Pyodide, and return what it prints.

    `library` replaces the standard library; `mounts` shows folders of this machine inside.
    """
    with tempfile.TemporaryDirectory() as scratch:
        stdlib = pyodide / "python_stdlib.zip"
        if library is not None:
            stdlib = Path(scratch, "library.zip")
            stdlib.write_bytes(library)
        job = {
            "pyodide": str(pyodide),
            "lock": LOCK,
            "library": str(stdlib),
            "mounts": {inside: str(outside) for inside, outside in (mounts or {}).items()},
            "environment": ENVIRONMENT,
            "code": code,
        }
        result = subprocess.run(
            [find_program("node"), str(Path(__file__).with_name("run.mjs"))],
            input=json.dumps(job),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    if result.returncode:
        said = f"{result.stdout[-4000:]}\n{result.stderr[-4000:]}".strip()
        raise BuildError(f"Python failed in Pyodide under Node (20 or newer is needed):\n{said}")
    return result.stdout
