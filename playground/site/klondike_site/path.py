"""Where a page shows the learner's path. `web/path.js` fills in each reader's own place on it."""

import json
import re
from collections.abc import Mapping

from mkdocs.utils import get_relative_url

from klondike_playground.boards.html import tag


def next_step(*, finishes: str | None = None, within: str | None = None) -> str:
    """Room for the next step, at the end of the lesson that it `finishes`, or `within` a step."""
    attributes = {"class": "kd-next-step", "data-ends": finishes, "data-within": within}
    return tag("div", {**attributes, "data-search-exclude": True})


def with_path(html: str, lesson: str | None, links: Mapping[str, str], page_url: str) -> str:
    """End a `lesson` with the next step, and give any page that shows the path its element."""
    if lesson:
        html += next_step(finishes=lesson)
    if not re.search(r'class="kd-next-step"|data-(step|finishes)="', html):
        return html
    relative = {name: get_relative_url(url, page_url) for name, url in links.items()}
    return html + tag("klondike-path", {"data-links": json.dumps(relative)})
