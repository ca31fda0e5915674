"""The history page's pictures. Each has its own background, so it suits a light or a dark page."""

from html import escape
from typing import Final

from mkdocs.utils import get_relative_url

from klondike_site.pictures import desktop, layouts, spread

_PATH: Final = "history/pictures/{}.svg"
_PICTURES: Final = {
    "spread": spread.spread,
    "la-belle-lucie": layouts.la_belle_lucie,
    "napoleon-at-st-helena": layouts.napoleon_at_st_helena,
    "klondike-1914": layouts.klondike_1914,
    "desktop-1990": desktop.desktop,
}


def picture_files() -> dict[str, bytes]:
    """Every picture in the language being written, by its path in that language's folder."""
    return {_PATH.format(name): draw().svg().encode() for name, draw in _PICTURES.items()}


def picture_html(name: str, description: str, page_url: str) -> str:
    """An image that states its size, so that the page does not shift as it arrives."""
    if name not in _PICTURES:
        raise ValueError(f"There is no picture “{name}”. Use {', '.join(_PICTURES)}.")
    picture, source = _PICTURES[name](), get_relative_url(_PATH.format(name), page_url)
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<img alt="{escape(description)}" src="{source}" {size} loading="lazy">'
