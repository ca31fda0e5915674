"""A finished board, as it waits to be put into a page."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from klondike_playground.cache import digest

FOLDER: Final = "assets/klondike"
COLLECTION: Final = "puzzles/all.csv"
ROOT: Final = "\ue000root/"
"""Stands for the way to the site's root, since one board may show in pages at several depths."""


class Markup(NamedTuple):
    """A board's HTML, the files that it fetches by their path in the site, and its script."""

    html: str
    files: dict[str, str]
    script: str = "lesson"
    notices: Sequence[tuple[str, int]] = ()
    """Claims that depend on cards which the reader cannot see, each with its line in the fence."""


def addresses(links: Mapping[str, str], *names: str) -> dict[str, str]:
    """Those of the site's links that a board uses, as its markup writes them."""
    return {
        name: url if url.startswith("/") or urlsplit(url).scheme else ROOT + url.removeprefix("./")
        for name, url in links.items()
        if name in names
    }


def replies_path(replies: str) -> str:
    """Where prebuilt replies go in the site."""
    return f"{FOLDER}/replies/{digest(replies)}.json"
