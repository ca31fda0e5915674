"""What a page may use, if it has `render_macros: true` in its front matter."""

import json
from pathlib import Path
from typing import Any

from mkdocs_macros.plugin import MacrosPlugin

from klondike_playground.boards.pages.first_game import first_number
from klondike_site import course
from klondike_site.charts import named_chart
from klondike_site.pictures import picture_html


def read_figures(docs_dir: str | Path) -> dict[str, Any]:
    """Each measurement in `data/`, by the name of its file."""
    files = Path(docs_dir, "data").glob("*.json")
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in files}


def define_env(env: MacrosPlugin) -> None:
    """Each `docs/data/NAME.json` is the variable `NAME`."""
    figures = read_figures(env.conf["docs_dir"])
    env.variables.update(figures)
    env.filters.update(
        percent=lambda share, digits=1: f"{share:.{digits}%}",
        thousands=lambda count: f"{count:,.0f}",
    )
    env.macros["chart"] = lambda name: named_chart(name, figures)
    env.macros["picture"] = lambda name, description: picture_html(name, description, env.page.url)
    env.macros["first_deal"] = first_number
    env.macros["course"] = lambda: course.overview(env.page.url)
