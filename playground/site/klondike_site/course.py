"""Makes one course of the pages under `practice/`.

Each page but the first is a stage, in the order of the navigation, and sums itself up under
`stage` in its front matter. A puzzle is a heading with an anchor, and the one board below it.
Readers' progress is saved by anchor, so an anchor must never change.
"""

import re
from collections.abc import Iterable
from html import escape
from typing import Final, NamedTuple

from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.meta import get_data

from klondike.messages import say, say_in
from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.html import tag
from klondike_playground.boards.language import spoken
from klondike_site.languages import english_name
from klondike_site.path import next_step

_STAGE: Final = re.compile(r"practice/(?!index\.md).+")


class Puzzle(NamedTuple):
    """A puzzle's place in the course."""

    number: int
    title: str
    anchor: str
    url: str

    def address(self, page_url: str) -> str:
        """Its URL, from a page. From the top of a stage, a phone would show half the board."""
        path = "" if page_url == self.url else get_relative_url(self.url, page_url)
        return f"{path}#{self.anchor}"


class Stage(NamedTuple):
    """A page of puzzles."""

    title: str
    summary: str
    url: str
    puzzles: list[Puzzle]


_stages: Final[list[Stage]] = []


def read(pages: Iterable[Page]) -> None:
    """Find the stages among the site's pages."""
    _stages.clear()
    for page in pages:
        if _STAGE.fullmatch(english_name(file := page.file)):
            _stages.append(_read_stage(file.src_uri, page.url, file.content_string, _puzzles()))


def link_puzzles(markdown: str, page_url: str) -> str:
    """If the page is a stage, list its puzzles, link each to the next, and end on the path."""
    stage = next((stage for stage in _stages if stage.url == page_url), None)
    if stage is None:
        return markdown
    lines = markdown.split("\n")
    for puzzle, fence in zip(stage.puzzles, find_fences(markdown), strict=True):
        lines[fence.last or fence.first] += f"\n\n{_footer(puzzle)}\n"
    lines.append(f"\n{next_step(within='practice')}\n")
    script = tag("klondike-course", {})
    contents = _block("kd-strip", _tiles(stage, page_url), _notice(), script)
    return "\n".join(lines).replace("\n## ", f"\n{contents}\n\n## ", 1)


def _puzzles() -> list[Puzzle]:
    return [puzzle for stage in _stages for puzzle in stage.puzzles]


def _read_stage(file: str, url: str, text: str, earlier: list[Puzzle]) -> Stage:
    markdown, meta = get_data(text)
    title = re.search(r"^# (.+)", markdown, re.MULTILINE)
    headings = re.findall(r"^## (.+) \{#([\w-]+)\}$", markdown, re.MULTILINE)
    if not title or "stage" not in meta:
        raise PluginError(f"{file}: a stage needs a title, and “stage” in its front matter.")
    if not headings or len(headings) != len(find_fences(markdown)):
        raise PluginError(f"{file}: each puzzle needs a “## Title {{#anchor}}” and a board.")
    puzzles: list[Puzzle] = []
    for number, (name, anchor) in enumerate(headings, len(earlier) + 1):
        if any(anchor == other.anchor for other in earlier + puzzles):
            raise PluginError(f"{file}: another puzzle already has the anchor #{anchor}.")
        puzzles.append(Puzzle(number, name, anchor, url))
    return Stage(title[1], meta["stage"], url, puzzles)


def _block(name: str, *children: str, puzzle: str | None = None) -> str:
    attributes = {"class": name, "data-puzzle": puzzle, "data-search-exclude": True}
    return tag("div", attributes | spoken(), *children)


def _notice() -> str:
    return tag("div", {"class": "kd-course-notice", "role": "alert"})


def _tiles(stage: Stage, page_url: str) -> str:
    def tile(puzzle: Puzzle) -> str:
        attributes: dict[str, object] = {
            "href": puzzle.address(page_url),
            "data-puzzle": puzzle.anchor,
            "title": puzzle.title,
            "aria-label": f"{puzzle.number}. {puzzle.title}",
        }
        return tag("a", attributes, str(puzzle.number))

    return tag("div", {"class": "kd-tiles"}, *map(tile, stage.puzzles))


def _footer(puzzle: Puzzle) -> str:
    puzzles = _puzzles()
    if puzzle is puzzles[-1]:
        # Every stage lies one level below the front page.
        label, address = (
            say("See your progress"),
            "../" if puzzle.url.endswith("/") else "index.html",
        )
    else:
        label, address = (
            say_in("exercise", "Next puzzle"),
            puzzles[puzzle.number].address(puzzle.url),
        )
    place = tag("span", {}, say("{number} of {total}", number=puzzle.number, total=len(puzzles)))
    result = tag("span", {"class": "kd-result"})
    onward = tag("a", {"class": "md-button", "href": address}, label)
    return _block("kd-onward", place, result, onward, puzzle=puzzle.anchor)


def overview(page_url: str) -> str:
    """Every stage and puzzle, with room for the reader's progress."""

    def card(stage: Stage) -> str:
        link = tag("a", {"href": get_relative_url(stage.url, page_url)}, escape(stage.title))
        return tag("li", {}, link, tag("div", {}, escape(stage.summary)), _tiles(stage, page_url))

    puzzles = _puzzles()
    start: dict[str, object] = {
        "class": "md-button md-button--primary",
        "href": puzzles[0].address(page_url),
    }
    tally = tag(
        "div",
        {"class": "kd-tally"},
        tag(
            "label",
            {"for": "kd-solved"},
            say("{solved} of {total} solved", solved=0, total=len(puzzles)),
        ),
        tag("progress", {"id": "kd-solved", "max": len(puzzles), "value": 0}),
        tag("a", start, say("Start the course")),
    )
    stages = tag("ol", {"class": "kd-stages"}, *map(card, _stages))
    clear = tag("button", {"type": "button", "disabled": True}, say("Clear progress"))
    buttons = tag("div", {"class": "kd-buttons"}, clear)
    return _block("kd-course", tally, _notice(), stages, buttons, tag("klondike-course", {}))
