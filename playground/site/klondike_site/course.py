"""A MkDocs hook that makes one course of the pages under `practice/`.

Each page but the first is a stage, in the order of the navigation, and sums itself up under
`stage` in its front matter. A puzzle is a heading with an anchor, and the one board below it.
Readers' progress is saved by anchor, so an anchor must never change.
"""

import re
from html import escape
from typing import Final, NamedTuple

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.html import tag
from klondike_site.scripts import script_part

_FOLDER: Final = "practice/"
_FRONT_PAGE: Final = f"{_FOLDER}index.md"
_OVERVIEW: Final = "<!-- course -->"


class Puzzle(NamedTuple):
    """A puzzle's place in the course."""

    number: int
    title: str
    anchor: str
    file: File
    opens_stage: bool

    def address(self, page: Page) -> str:
        """Its URL, from a page. The way into a stage is by the top, which introduces it."""
        if page.file is self.file:
            return f"#{self.anchor}"
        path = self.file.url_relative_to(page.file)
        return path if self.opens_stage else f"{path}#{self.anchor}"


class Stage(NamedTuple):
    """A page of puzzles."""

    title: str
    summary: str
    file: File
    puzzles: list[Puzzle]


_stages: Final[list[Stage]] = []


def on_nav(nav: Navigation, **_: object) -> None:
    """Read the whole course, since each of its pages links to others."""
    _stages.clear()
    for page in nav.pages:
        if page.file.src_uri.startswith(_FOLDER) and page.file.src_uri != _FRONT_PAGE:
            _stages.append(_read_stage(page.file, _puzzles()))


def on_page_markdown(markdown: str, *, page: Page, **_: object) -> str:
    """Put the overview on the front page, and a way on under each puzzle."""
    if page.file.src_uri == _FRONT_PAGE and _stages:
        return markdown.replace(_OVERVIEW, _overview(page))
    stage = next((stage for stage in _stages if stage.file is page.file), None)
    if stage is None:
        return markdown
    lines = markdown.split("\n")
    for puzzle, fence in zip(stage.puzzles, find_fences(markdown), strict=True):
        lines[fence.last or fence.first] += f"\n\n{_footer(puzzle, page)}\n"
    strip = _block("kd-strip", _tiles(stage, page), _notice(), script_part("course", page))
    return "\n".join(lines).replace("\n## ", f"\n{strip}\n\n## ", 1)


def _puzzles() -> list[Puzzle]:
    return [puzzle for stage in _stages for puzzle in stage.puzzles]


def _read_stage(file: File, earlier: list[Puzzle]) -> Stage:
    markdown, meta = get_data(file.content_string)
    title = re.search(r"^# (.+)", markdown, re.MULTILINE)
    headings = re.findall(r"^## (.+) \{#([\w-]+)\}$", markdown, re.MULTILINE)
    if not title or "stage" not in meta:
        raise PluginError(
            f"{file.src_uri}: a stage needs a title, and “stage” in its front matter."
        )
    if not headings or len(headings) != len(find_fences(markdown)):
        raise PluginError(
            f"{file.src_uri}: each puzzle needs a “## Title {{#anchor}}” and a board."
        )
    puzzles: list[Puzzle] = []
    for number, (name, anchor) in enumerate(headings, len(earlier) + 1):
        if any(anchor == other.anchor for other in earlier + puzzles):
            raise PluginError(f"{file.src_uri}: another puzzle already has the anchor #{anchor}.")
        puzzles.append(Puzzle(number, name, anchor, file, opens_stage=not puzzles))
    return Stage(title[1], meta["stage"], file, puzzles)


def _block(name: str, *children: str, puzzle: str | None = None) -> str:
    return tag(
        "div", {"class": name, "data-puzzle": puzzle, "data-search-exclude": True}, *children
    )


def _notice() -> str:
    return tag("div", {"class": "kd-course-notice", "role": "alert"})


def _tiles(stage: Stage, page: Page) -> str:
    def tile(puzzle: Puzzle) -> str:
        attributes: dict[str, object] = {
            "href": puzzle.address(page),
            "data-puzzle": puzzle.anchor,
            "title": puzzle.title,
            "aria-label": f"{puzzle.number}. {puzzle.title}",
        }
        return tag("a", attributes, str(puzzle.number))

    return tag("div", {"class": "kd-tiles"}, *map(tile, stage.puzzles))


def _footer(puzzle: Puzzle, page: Page) -> str:
    puzzles = _puzzles()
    if puzzle is puzzles[-1]:
        # Every stage lies one level below the front page.
        label, address = "See your progress", "../" if page.url.endswith("/") else "index.html"
    else:
        label, address = "Next puzzle", puzzles[puzzle.number].address(page)
    place = tag("span", {}, f"{puzzle.number} of {len(puzzles)}")
    result = tag("span", {"class": "kd-result"})
    onward = tag("a", {"class": "md-button", "href": address}, label)
    return _block("kd-onward", place, result, onward, puzzle=puzzle.anchor)


def _overview(page: Page) -> str:
    def card(stage: Stage) -> str:
        link = tag("a", {"href": stage.file.url_relative_to(page.file)}, escape(stage.title))
        return tag("li", {}, link, tag("div", {}, escape(stage.summary)), _tiles(stage, page))

    puzzles = _puzzles()
    start: dict[str, object] = {
        "class": "md-button md-button--primary",
        "href": puzzles[0].address(page),
    }
    tally = tag(
        "div",
        {"class": "kd-tally"},
        tag("label", {"for": "kd-solved"}, f"0 of {len(puzzles)} solved"),
        tag("progress", {"id": "kd-solved", "max": len(puzzles), "value": 0}),
        tag("a", start, "Start the course"),
    )
    stages = tag("ol", {"class": "kd-stages"}, *map(card, _stages))
    clear = tag("button", {"type": "button", "disabled": True}, "Clear progress")
    buttons = tag("div", {"class": "kd-buttons"}, clear)
    return _block("kd-course", tally, _notice(), stages, buttons, script_part("course", page))
