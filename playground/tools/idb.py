"""Copies idb, the IndexedDB wrapper, into the library, so that building a site needs no more."""

import shutil
from pathlib import Path
from typing import Final

from klondike_playground.assets.node import download_package
from klondike_playground.files import write_folder

PACKAGE: Final = "idb@8.0.4"
FOLDER: Final = Path(__file__).parents[1] / "klondike_playground/web/store/idb"

_SHA512: Final = (
    "jd0ITCrN+Zah4J7R/Z2jnR3W7A4BXDAjmo62MwWuSjxCiueUAf7X5rbodEdidWzeknwXHmLpdZkoiiCppNi30Q=="
)


def wanted_files() -> dict[str, bytes]:
    """The module, its types and its licence, unchanged."""
    return {
        name.removeprefix("build/"): content
        for name, content in download_package(PACKAGE, _SHA512).items()
        if name in ("LICENSE", "build/index.js") or name.endswith(".d.ts")
    }


if __name__ == "__main__":
    files = wanted_files()
    shutil.rmtree(FOLDER, ignore_errors=True)
    write_folder(FOLDER, files)
