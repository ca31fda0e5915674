"""One cache for every site that this user builds, keyed by content.

An entry appears whole or not at all, so builds may run side by side or be interrupted.
"""

import hashlib
import os
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_KEEP_SECONDS = 30 * 24 * 3600


def cache_dir() -> Path:
    """`KLONDIKE_CACHE_DIR`, or the system's place for caches."""
    chosen = os.environ.get("KLONDIKE_CACHE_DIR")
    return Path(chosen).resolve() if chosen else platformdirs.user_cache_path("klondike", False)


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="klondike")


def entry(name: str) -> Path:
    """Where an entry is or may be put. What a read-only cache lacks lasts only for this build."""
    path = cache_dir() / name
    try:
        if not path.exists():
            tempfile.TemporaryFile(dir=next(filter(Path.exists, path.parents))).close()
    except OSError:
        return Path(_scratch().name, name)
    return path


def digest(*parts: bytes | str) -> str:
    """A short name that changes whenever any part does."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def digest_files(files: Mapping[str, bytes]) -> str:
    """The digest of some files' names and contents."""
    return digest(*(part for item in sorted(files.items()) for part in item))


def hashed_name(name: str, content: bytes) -> str:
    """`engine.zip` as `engine.1f3a9c0e.zip`."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{digest(content)[:8]}.{suffix}"


def store(path: Path, content: bytes, *, executable: bool = False) -> None:
    """Write a file so that no reader can see half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        if executable:
            draft.chmod(0o755)
        draft.replace(path)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """The cache's entry of this name, made first if there is none."""
    path = entry(name)
    if not path.is_file():
        store(path, make())
    return path.read_bytes()


def prune(folder: Path, pattern: str = "*") -> None:
    """Delete a folder's entries that are over a month old. Any still in use are made again."""
    oldest = time.time() - _KEEP_SECONDS
    for path in folder.glob(pattern):
        # Another build may be pruning too.
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
