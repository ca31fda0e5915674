"""Getting Pyodide, trimming its library and packing the engine."""

import base64
import hashlib
import io
import json
import os
import tarfile

import pytest

from klondike_playground.assets import runtime
from klondike_playground.assets.runtime import build_runtime, engine_sources
from klondike_playground.assets.runtime import pyodide as pinned
from klondike_playground.assets.runtime.library import imported_modules
from klondike_playground.cache import prune
from klondike_playground.errors import BuildError
from klondike_playground.files import unpack
from tests.support.pyodide import run_in_pyodide
from tests.support.server import COMPRESSIBLE, SiteServer, gzipped


@pytest.fixture(scope="module")
def real():
    return pinned.find_pyodide()


@pytest.fixture(scope="module")
def tarball(real):
    """Laid out as npm's is, but barely compressed, for speed."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=0) as archive:
        archive.add(real, "package")
        manifest = json.dumps({"name": "pyodide", "version": pinned.VERSION}).encode()
        member = tarfile.TarInfo("package/package.json")
        member.size = len(manifest)
        archive.addfile(member, io.BytesIO(manifest))
    return buffer.getvalue()


@pytest.fixture
def cache(real, tmp_path, monkeypatch):
    monkeypatch.setenv("KLONDIKE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def registry(tarball, tmp_path, monkeypatch):
    """An npm registry of our own, which holds only Pyodide."""
    folder = tmp_path / "registry"
    folder.mkdir()
    with SiteServer(folder, "/") as server:
        version = {"name": "pyodide", "version": pinned.VERSION}
        version["dist"] = {"tarball": f"{server.url}archive.tgz"}
        listing = {"name": "pyodide", "versions": {pinned.VERSION: version}}
        (folder / "pyodide").write_text(json.dumps(listing))
        (folder / "archive.tgz").write_bytes(tarball)
        monkeypatch.setenv("npm_config_registry", server.url)
        sha512 = base64.b64encode(hashlib.sha512(tarball).digest()).decode()
        monkeypatch.setattr(pinned, "SHA512", sha512)
        yield server


def test_a_bad_download_is_explained_and_never_cached(cache, registry):
    for fault in ("missing", "truncated", "corrupt"):
        registry.faults = {"tgz": fault}
        with pytest.raises(BuildError, match=r"Could not download .*pyodide.*`runtime` option"):
            pinned.find_pyodide()
        assert not cache.exists()
    registry.faults = {}
    folder = pinned.find_pyodide()
    registry.requests.clear()
    assert pinned.find_pyodide() == folder
    assert registry.requests == []


def test_a_damaged_cache_mends_itself(cache, registry, real):
    wasm = pinned.find_pyodide(real) / "pyodide.asm.wasm"
    wasm.write_bytes(b"spoilt")
    pinned.find_pyodide()
    assert wasm.read_bytes() == (real / wasm.name).read_bytes()


def test_a_local_folder_or_tarball_needs_no_network(cache, registry, real, tarball, tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(tarball)
    for local in (tmp_path / "pyodide.tgz", real):
        folder = pinned.find_pyodide(local)
        assert folder.is_relative_to(cache)
        assert {path.name for path in folder.iterdir()} == set(pinned.SHA256)
    assert registry.requests == []


def test_a_wrong_local_runtime_is_named(cache, tarball, tmp_path):
    (tmp_path / "short.tgz").write_bytes(tarball[: len(tarball) // 2])
    for name in ("empty", "other"):
        (tmp_path / name).mkdir()
    (tmp_path / "other/pyodide.mjs").write_text("another version")
    causes = {
        "nowhere": "does not exist",
        "short.tgz": "cut short",
        "empty": "pyodide.mjs is missing",
        "other": "pyodide.mjs does not match its checksum",
    }
    for name, cause in causes.items():
        with pytest.raises(BuildError, match=f"{name}.*{cause}"):
            pinned.find_pyodide(tmp_path / name)
    assert not cache.exists()


def test_a_missing_node_is_named_with_its_remedy(cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"needs npm.*Install Node"):
        build_runtime()


def test_only_old_entries_are_pruned(tmp_path):
    for name in ("old", "new"):
        (tmp_path / name).touch()
    os.utime(tmp_path / "old", (0, 0))
    prune(tmp_path)
    prune(tmp_path / "nowhere")
    assert [path.name for path in tmp_path.iterdir()] == ["new"]


def test_imports_inside_functions_count():
    source = b"import re, klondike\ndef f():\n    from urllib import parse\n    from . import x\n"
    assert imported_modules("a.py", source) == {"re", "urllib", "urllib.parse"}
    with pytest.raises(BuildError, match=r"a\.py, line 2"):
        imported_modules("a.py", b"\ndef (")


def test_only_bytecode_and_data_are_shipped():
    built = build_runtime()
    engine, library = built.modules(), unpack(built.library)
    assert {"klondike/game.pyc", "klondike_playground/service/requests.pyc"} <= set(engine)
    assert not [name for name in engine | library if name.endswith(".py") or "/cli/" in name]
    assert "json/decoder.pyc" in library
    assert "unittest/__init__.pyc" not in library
    assert build_runtime() == built


def test_the_download_is_within_its_limit():
    files = build_runtime().files().values()
    sent = [gzipped(content) if COMPRESSIBLE.search(name) else content for name, content in files]
    worker_script = 5_000
    assert sum(map(len, sent)) + worker_script <= 5_400_000


def test_the_engine_follows_its_sources(monkeypatch):
    extra = {"klondike/extra.py": b"ANSWER = 52", "klondike/extra.txt": b"data"}
    monkeypatch.setattr(runtime, "engine_sources", lambda: engine_sources() | extra)
    code = (
        "from klondike import extra; print(extra.ANSWER, open('/engine/klondike/extra.txt').read())"
    )
    assert run_in_pyodide(code) == "52 data\n"


def test_every_shipped_module_imports_on_the_trimmed_library():
    names = [name[:-3].replace("/", ".") for name in engine_sources() if name.endswith(".py")]
    code = f"""
import importlib, sys
for name in {names!r}:
    importlib.import_module(name.removesuffix(".__init__"))
print(sys.platform, importlib.util.find_spec("unittest"))
"""
    assert run_in_pyodide(code) == "emscripten None\n"
