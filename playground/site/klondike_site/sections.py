"""Lays out a page's sections as its front matter asks: `screens`, `folded` and `contents`."""

import re
from collections.abc import Iterable
from typing import Final

from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from klondike.messages import say
from klondike_playground.boards.html import tag

_PERMALINK: Final = re.compile(r'<a class="headerlink".*?</a>')


def lay_out(html: str, page: Page) -> str:
    """A translation inherits the English page's front matter, and so its layout."""
    if page.meta.get("screens"):
        html = screens(html)
    if page.meta.get("contents"):
        html = _with_contents(html, page)
    return folded(html, page.meta.get("folded", ()), page.file.src_uri)


def screens(html: str) -> str:
    """Give each section a screen, which links to the next. The first has the page's opening."""
    opening, *sections = re.split(r'(?=<h2 id=")', _PERMALINK.sub("", html))
    anchors = [section.split('"')[1] for section in sections]
    last = len(sections) - 1

    def screen(place: int) -> str:
        # The heading's link must bring the whole screen into view.
        body = sections[place].replace(f'<h2 id="{anchors[place]}"', "<h2", 1)
        marks = (tag("i", {"data-done": at <= place}) for at in range(last))
        parts = [tag("div", {"class": "kd-marks"}, *marks), body]
        if place == 0:
            parts.insert(0, tag("div", {"class": "kd-opening"}, opening))
        if place < last:
            link = {"class": "md-button md-button--primary", "href": f"#{anchors[place + 1]}"}
            parts.append(tag("p", {"class": "kd-next-screen"}, tag("a", dict(link), say("Next"))))
        return tag("section", {"class": "kd-screen", "id": anchors[place]}, *parts)

    return "".join(map(screen, range(len(sections))))


def folded(html: str, anchors: Iterable[str], file: str) -> str:
    """Fold these sections away under their headings. Material opens a fold that a link names."""
    for anchor in anchors:
        heading = re.search(rf'<h(\d) id="{re.escape(anchor)}".*?</h\1>', html)
        if not heading:
            raise PluginError(f"{file}: “{anchor}” is folded, but no heading has that anchor.")
        following = re.compile(f"(<details[^>]*><summary>)?<h[1-{heading[1]}] ")
        end = found.start() if (found := following.search(html, heading.end())) else len(html)
        summary = tag("summary", {}, _PERMALINK.sub("", heading[0]))
        fold = tag("details", {"class": "kd-fold"}, summary, html[heading.end() : end])
        html = html[: heading.start()] + fold + html[end:]
    return html


def _with_contents(html: str, page: Page) -> str:
    """On a phone, Material keeps its own list deep in the menu."""
    [title] = page.toc
    links = (tag("li", {}, tag("a", {"href": each.url}, each.title)) for each in title.children)
    contents = tag("ul", {"class": "kd-contents", "data-search-exclude": True}, *links)
    return html.replace("<h2 ", f"{contents}<h2 ", 1)
