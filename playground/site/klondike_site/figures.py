"""Measured figures in pages, taken from the files that the measurements write.

A page with `figures: true` in its front matter is a Jinja template. Each `docs/data/NAME.json`
is the variable `NAME`, and a name that does not exist fails the build.
"""

import json
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page


def read_figures(docs_dir: str | Path) -> dict[str, Any]:
    """Each measurement, by the name of its file."""
    files = Path(docs_dir, "data").glob("*.json")
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in files}


def percent(share: float, digits: int = 1) -> str:
    """0.905 as `90.5%`."""
    return f"{share:.{digits}%}"


def thousands(count: float) -> str:
    """5000 as `5,000`."""
    return f"{count:,.0f}"


@event_priority(100)
def on_page_markdown(markdown: str, *, page: Page, config: MkDocsConfig, **_: object) -> str:
    """Fill in the figures before anything else reads the page."""
    if not page.meta.get("figures"):
        return markdown
    # Jinja's own comment mark would swallow heading anchors such as {#odds}.
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, comment_start_string="{##")
    environment.filters.update(percent=percent, thousands=thousands)
    try:
        return environment.from_string(markdown).render(read_figures(config.docs_dir))
    except jinja2.TemplateError as error:
        raise PluginError(f"{page.file.src_uri}: {error}") from error
