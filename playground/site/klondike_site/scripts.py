"""This site's own scripts, each sent only to the pages that use it."""

from functools import cache
from pathlib import Path
from typing import Final

from klondike_playground.assets.bundles import Scripts
from klondike_playground.assets.esbuild import bundle, find_esbuild
from klondike_playground.assets.runtime import PLAYGROUND
from klondike_playground.boards.html import tag
from klondike_playground.files import read_folder
from klondike_playground.publishing import root_from

_ENTRIES: Final = ("course", "terms", "resume")


@cache
def scripts() -> Scripts:
    """The modules of `web/`, with those of the library that they import."""
    folders = {"site": Path(__file__).parents[1], "klondike_playground": PLAYGROUND}
    modules = {
        f"{name}/web/{path}": content
        for name, folder in folders.items()
        for path, content in read_folder(folder / "web").items()
        if path.endswith(".js")
    }
    if esbuild := find_esbuild(download=False):
        modules = bundle(esbuild, modules, *([f"site/web/{name}.js"] for name in _ENTRIES))
    return Scripts(modules, "assets")


def script_element(name: str, page_url: str, **data: str) -> str:
    """The script `web/NAME.js`, and the custom element that starts it, with any `data` for it."""
    script = scripts().tags(f"site/web/{name}.js", root_from(page_url))
    return tag(f"klondike-{name}", {f"data-{key}": text for key, text in data.items()}) + script
