"""What a page may use, if it has `render_macros: true` in its front matter."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs_macros.plugin import MacrosPlugin

from klondike.messages import ENGLISH
from klondike_playground.boards.language import speaking
from klondike_playground.boards.pages.first_game import first_number
from klondike_site import course, languages, numbers
from klondike_site.charts import named_chart
from klondike_site.pictures import picture_html


def read_figures(docs_dir: str | Path) -> dict[str, Any]:
    """Each measurement in `data/`, by the name of its file."""
    files = Path(docs_dir, "data").glob("*.json")
    return {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in files}


def define_env(env: MacrosPlugin) -> None:
    """Each `docs/data/NAME.json` is the variable `NAME`."""

    def in_pages_language(write: Callable[..., str]) -> Callable[..., str]:
        def written(*arguments: object, **named: object) -> str:
            is_english = languages.written_in(env.page) == languages.ENGLISH
            with speaking(ENGLISH if is_english else languages.catalogue(env.conf)):
                return write(*arguments, **named)

        return written

    def picture(name: str, description: str) -> str:
        folder = languages.folder_of(languages.language(env.conf))
        return picture_html(name, description, env.page.url.removeprefix(folder))

    figures = read_figures(env.conf["docs_dir"])
    env.variables.update(figures)
    env.filters.update(
        percent=in_pages_language(numbers.percent),
        thousands=in_pages_language(numbers.number),
        interval=in_pages_language(numbers.interval),
    )
    env.macros["chart"] = in_pages_language(lambda name: named_chart(name, figures))
    env.macros["picture"] = picture
    env.macros["first_deal"] = first_number
    env.macros["course"] = in_pages_language(lambda: course.overview(env.page.url))
