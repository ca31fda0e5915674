"""Pyodide's standard library, cut down to what the engine imports, and precompiled."""

import ast
import importlib.util
import json
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

from klondike_playground.assets.runtime.bytecode import compiler, precompile
from klondike_playground.assets.runtime.pyodide import ENVIRONMENT, VERSION, run_python
from klondike_playground.cache import cached, digest
from klondike_playground.errors import BuildError
from klondike_playground.files import pack, unpack

# What the library imports for itself only when it is used, which no trace of imports can see:
# codecs by name, very long integers, and annotations turned back into text.
_CODECS: Final = "ascii cp437 cp1252 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
_ALWAYS: Final = {"_pylong", "_ast_unparse", *(f"encodings.{name}" for name in _CODECS.split())}
_WITH: Final = {
    "importlib.resources": {"importlib.readers", "importlib.resources._adapters"},
    "random": {"hashlib"},
}

_TRACE: Final = """
import importlib, json, sys
for name in {modules!r}:
    try:
        importlib.import_module(name)
    except ImportError:
        pass  # `from a import b` gives the name a.b, which is seldom a module.
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
paths = {{spec.origin for spec in specs if spec and spec.origin}}
print(json.dumps(sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path)))
"""


def trimmed_library(pyodide: Path, engine: Mapping[str, bytes]) -> bytes:
    """A zip of the modules that Pyodide needs to start and the engine needs to run."""
    modules = set(_ALWAYS)
    for name, source in engine.items():
        if name.endswith(".py"):
            modules |= imported_modules(name, source)
            if b"strptime" in source:
                modules.add("_strptime")
    modules |= {extra for name, extras in _WITH.items() if name in modules for extra in extras}
    trace = _TRACE.format(modules=sorted(modules))

    def make() -> bytes:
        whole = unpack((pyodide / "python_stdlib.zip").read_bytes())
        used = {name: whole[name] for name in json.loads(run_python(pyodide, trace))}
        return pack(precompile(pyodide, used))

    return cached(f"library/{digest(VERSION, compiler(), *ENVIRONMENT, trace)}.zip", make)


@cache
def imported_modules(name: str, source: bytes) -> frozenset[str]:
    """The standard modules that a file may import, at its top or inside a function."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from None
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
            if _is_standard_package(node.module.partition(".")[0]):
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return frozenset(name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


def _is_standard_package(name: str) -> bool:
    spec = importlib.util.find_spec(name) if name in sys.stdlib_module_names else None
    return spec is not None and spec.submodule_search_locations is not None
