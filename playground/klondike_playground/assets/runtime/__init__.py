"""Everything that the browser needs to run the engine: Pyodide, its library and our Python."""

import importlib.util
import zipfile
from dataclasses import dataclass
from pathlib import Path

from klondike_playground.assets.runtime.bytecode import precompile
from klondike_playground.assets.runtime.library import trimmed_library
from klondike_playground.assets.runtime.pyodide import find_pyodide
from klondike_playground.cache import cached, digest_files
from klondike_playground.files import pack, read_folder, unpack

PLAYGROUND = Path(__file__).parents[2]
NOTICES = Path(__file__).with_name("NOTICES.txt")
# The only entry of engine.zip. `web/worker/boot.js` opens it.
_MODULES = "modules.zip"
# LZMA saves a fifth. Pyodide always has it, but a Python may be built without.
_COMPRESSION = zipfile.ZIP_LZMA if importlib.util.find_spec("_lzma") else zipfile.ZIP_DEFLATED


@dataclass(frozen=True)
class Runtime:
    """The folder of Pyodide's own files, and the two zips that we make for it."""

    pyodide: Path
    library: bytes
    engine: bytes

    def modules(self) -> dict[str, bytes]:
        """The engine's bytecode and data."""
        return unpack(unpack(self.engine)[_MODULES])

    def files(self) -> dict[str, tuple[str, bytes]]:
        """The name and content of each file, under the key by which the worker asks for it."""
        # Not .mjs, which some servers call plain text.
        return {
            "loader": ("pyodide.js", (self.pyodide / "pyodide.mjs").read_bytes()),
            "glue": ("pyodide.asm.js", (self.pyodide / "pyodide.asm.mjs").read_bytes()),
            "wasm": ("pyodide.asm.wasm", (self.pyodide / "pyodide.asm.wasm").read_bytes()),
            "library": ("python_stdlib.zip", self.library),
            "engine": ("engine.zip", self.engine),
        }


def engine_folder() -> Path:
    """Where the `klondike` package is, found without running it."""
    spec = importlib.util.find_spec("klondike")
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent


def engine_sources() -> dict[str, bytes]:
    """The Python and data that go to the browser: the engine without its command line."""
    sources = {
        f"klondike/{name}": content
        for name, content in read_folder(engine_folder()).items()
        if not name.startswith("cli/") and name not in ("__main__.py", "py.typed")
    }
    sources["klondike_playground/__init__.py"] = (PLAYGROUND / "__init__.py").read_bytes()
    for name, content in read_folder(PLAYGROUND / "service").items():
        sources[f"klondike_playground/service/{name}"] = content
    return sources


def build_runtime(local: Path | None = None) -> Runtime:
    """The runtime for today's sources. Only what has changed is compiled again."""
    pyodide = find_pyodide(local)
    sources = engine_sources()
    library = trimmed_library(pyodide, sources)
    compiled = precompile(pyodide, sources, library=library)
    # One entry that holds them all is a seventh smaller than an entry for each module.
    modules = {_MODULES: pack(compiled, zipfile.ZIP_STORED)}
    name = f"engine/{digest_files(modules)}-{_COMPRESSION}.zip"
    engine = cached(name, lambda: pack(modules, _COMPRESSION))
    return Runtime(pyodide, library, engine)
