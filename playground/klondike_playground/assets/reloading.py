"""Under `mkdocs serve`, keeping the build on the same Python that the browser gets."""

import importlib
import sys
from pathlib import Path

from klondike_playground.assets.runtime import PLAYGROUND, engine_folder
from klondike_playground.cache import digest, digest_files
from klondike_playground.files import read_folder

_DRAWING = ("service", "art", "boards")


def _packages() -> dict[str, Path]:
    drawing = {f"klondike_playground.{name}": PLAYGROUND / name for name in _DRAWING}
    return {"klondike": engine_folder()} | drawing


def watched_folders() -> list[Path]:
    """The sources whose edits must rebuild the site."""
    folders = [*_packages().values(), PLAYGROUND / "web", PLAYGROUND / "locales"]
    return list(filter(Path.is_dir, folders))


class Reloader:
    """Forgets the engine's modules when their sources change, so that they are imported anew."""

    def __init__(self) -> None:
        self._seen: str | None = None

    def refresh(self) -> None:
        """Call this before each build."""
        packages = _packages()
        seen = digest(*(digest_files(read_folder(folder)) for folder in packages.values()))
        if self._seen not in (None, seen):
            for name in list(sys.modules):
                if f"{name}.".startswith(tuple(f"{package}." for package in packages)):
                    del sys.modules[name]
            importlib.invalidate_caches()
        self._seen = seen
