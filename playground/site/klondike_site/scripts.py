"""This site's own scripts, each sent only to the pages that use it."""

from functools import cache
from pathlib import Path
from typing import Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from klondike_playground.assets.bundles import Scripts
from klondike_playground.assets.esbuild import bundle, find_esbuild
from klondike_playground.assets.runtime import PLAYGROUND
from klondike_playground.files import read_folder, write_folder
from klondike_playground.publishing import root_from

_PARTS: Final = ("course", "terms", "resume")


@cache
def _scripts() -> Scripts:
    folders = {"site": Path(__file__).parents[1], "klondike_playground": PLAYGROUND}
    modules = {
        f"{name}/web/{path}": content
        for name, folder in folders.items()
        for path, content in read_folder(folder / "web").items()
        if path.endswith(".js")
    }
    if esbuild := find_esbuild(download=False):
        modules = bundle(esbuild, modules, *([f"site/web/{part}.js"] for part in _PARTS))
    return Scripts(modules, "assets")


def script_part(name: str, page: Page) -> str:
    """The element that one of `web/`'s parts brings alive, and that part's script."""
    script = _scripts().tags(f"site/web/{name}.js", root_from(page.url))
    return f"<klondike-{name}></klondike-{name}>{script}"


def on_pre_build(**_: object) -> None:
    """Follow edits under `mkdocs serve`."""
    _scripts.cache_clear()


def on_page_content(html: str, *, page: Page, **_: object) -> str:
    """Offer a returning player their game."""
    return html + script_part("resume", page) if "data-resume" in html else html


def on_post_build(config: MkDocsConfig) -> None:
    """Write the scripts."""
    write_folder(Path(config.site_dir), _scripts().files)
