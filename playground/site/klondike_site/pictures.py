"""A MkDocs hook that draws the history page's pictures, as `history/pictures/NAME.svg`."""

import re
from collections.abc import Callable
from functools import cache
from typing import Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from klondike_site.scenes.canvas import Canvas
from klondike_site.scenes.desktop import desktop
from klondike_site.scenes.layouts import (
    klondike_1914,
    la_belle_lucie,
    napoleon_at_st_helena,
)
from klondike_site.scenes.spread import spread

_SCENES: Final[dict[str, Callable[[], Canvas]]] = {
    "spread": spread,
    "la-belle-lucie": la_belle_lucie,
    "napoleon-at-st-helena": napoleon_at_st_helena,
    "klondike-1914": klondike_1914,
    "desktop-1990": desktop,
}
_SOURCE: Final = re.compile(rf'src="(?:[^"]*/)?pictures/({"|".join(_SCENES)})\.svg"')


@cache
def _picture(name: str) -> Canvas:
    return _SCENES[name]()


def on_files(files: Files, *, config: MkDocsConfig) -> Files:
    """Add the pictures to the site, where links to them are checked like any other."""
    for name in _SCENES:
        address = f"history/pictures/{name}.svg"
        files.append(File.generated(config, address, content=_picture(name).svg()))
    return files


def on_page_content(html: str, **_: object) -> str:
    """Give each picture its size, so that the page does not shift as they arrive."""

    def sized(source: re.Match[str]) -> str:
        picture = _picture(source[1])
        return f'{source[0]} width="{picture.width}" height="{picture.height}" loading="lazy"'

    return _SOURCE.sub(sized, html)
