"""Joins this site's stylesheets into one, named by its content.

Each would hold up the first paint, and some hosts hide `_mkdocstrings.css` for its underscore.
"""

from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

from klondike_playground.boards.markup import FOLDER
from klondike_playground.cache import hashed_name
from klondike_playground.files import write_folder


@event_priority(-100)
def on_env(env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
    """Replace every stylesheet but the boards' own."""
    sheets = []
    for name in [name for name in config.extra_css if not name.startswith(FOLDER)]:
        config.extra_css.remove(name)
        if file := files.get_file_from_path(name):
            sheets.append(file.content_bytes)
            files.remove(file)
        else:
            # mkdocstrings writes straight into the site.
            written = Path(config.site_dir, name)
            sheets.append(written.read_bytes())
            written.unlink()
    joined = b"\n".join(sheets)
    config.extra_css.append(path := f"{FOLDER}/{hashed_name('site.css', joined)}")
    write_folder(Path(config.site_dir), {path: joined})
