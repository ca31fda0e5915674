"""Copies glicko2-lite, which works out a player's rating, into the library as an ES module."""

from pathlib import Path
from typing import Final

from klondike_playground.assets.node import download_package
from klondike_playground.files import write_folder

PACKAGE: Final = "glicko2-lite@5.0.0"
FOLDER: Final = Path(__file__).parents[1] / "klondike_playground/web/store/glicko2"

_SHA512: Final = (
    "iUz9VSAEBGi9jfHYKoio0n0Wi4BamXTg2Yj1LHuhq3wSzBDEhuXxLlrtQd9BeOxW/GCvznAuH4s4mMwOw/ovFQ=="
)


def wanted_files() -> dict[str, bytes]:
    """The module, its types and its licence. Only the way that it exports is changed."""
    files = download_package(PACKAGE, _SHA512)
    return {
        "LICENSE": files["LICENSE.txt"],
        "index.js": files["index.js"].replace(b"module.exports =", b"export default"),
        "index.d.ts": files["index.d.ts"].replace(b"export =", b"export default"),
    }


if __name__ == "__main__":
    write_folder(FOLDER, wanted_files())
