"""The history page's pictures. Each has its own background, so it suits a light or a dark page."""

from functools import cache
from html import escape
from typing import Final

from mkdocs.utils import get_relative_url

from klondike_site.pictures import desktop, layouts, spread
from klondike_site.pictures.canvas import Canvas

_PATH: Final = "history/pictures/{}.svg"


@cache
def _pictures() -> dict[str, Canvas]:
    return {
        "spread": spread.spread(),
        "la-belle-lucie": layouts.la_belle_lucie(),
        "napoleon-at-st-helena": layouts.napoleon_at_st_helena(),
        "klondike-1914": layouts.klondike_1914(),
        "desktop-1990": desktop.desktop(),
    }


def picture_files() -> dict[str, bytes]:
    """Every picture, by its path in the site."""
    return {_PATH.format(name): picture.svg().encode() for name, picture in _pictures().items()}


def picture_html(name: str, description: str, page_url: str) -> str:
    """An image that states its size, so that the page does not shift as it arrives."""
    if not (picture := _pictures().get(name)):
        raise ValueError(f"There is no picture “{name}”. Use {', '.join(_pictures())}.")
    source = get_relative_url(_PATH.format(name), page_url)
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<img alt="{escape(description)}" src="{source}" {size} loading="lazy">'
