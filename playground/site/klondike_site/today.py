"""Room on the home page for Today, which `web/today.js` fills for a player who has been here."""

from collections.abc import Mapping
from typing import Final

from mkdocs.utils import get_relative_url

from klondike_playground.boards.html import tag
from klondike_playground.boards.language import translated_json
from klondike_playground.boards.pages.frames import variant_records
from klondike_playground.boards.pages.record_frames import record_settings

# Games and tries at puzzles are in a database, which answers only after the first paint. Each of
# these keys is a sign of play that can be read before it, so that nothing shifts.
_MAKE_ROOM: Final = (
    'try{document.querySelector("klondike-today").hidden=!["view","game","statistics","practice",'
    '"puzzle","puzzles","puzzle-help","notices"]'
    '.some(name=>"klondike:"+name in localStorage)}catch{}'
)


def today_html(links: Mapping[str, str], page_url: str) -> str:
    """It stays hidden from a newcomer."""
    relative = {name: get_relative_url(url, page_url) for name, url in links.items()}
    settings = translated_json(record_settings(relative, variant_records()))
    attributes = {"hidden": True, "data-settings": settings, "data-search-exclude": True}
    return tag("klondike-today", attributes) + tag("script", {}, _MAKE_ROOM)
