"""A translated page, which takes its boards from the English one and supplies only their words.

Its front matter gives, under `english`, the digest of the text that was translated.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import yaml
from markdown.extensions.toc import slugify
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from klondike_playground.boards.fence import FenceError, compose
from klondike_playground.boards.finding import Found, find_fences
from klondike_playground.cache import digest
from klondike_site.languages import english_name

WORDS: Final = ("title", "caption", "task", "hint", "success")
_ANNOTATED: Final = ("solution", "line", "lines", "wins", "loses", "pitfalls")
_HEADING: Final = re.compile(r"##+ (.+?)(?: \{#([\w-]+)\})?")
log = get_plugin_logger("translations")


def stamp(english: str) -> str:
    """What a translation of this page has under `english`."""
    return "v" + digest(english)[:8]


def translate_page(markdown: str, page: Page, docs_dir: str) -> str:
    """The page with its boards whole. Its front matter gains the English page's, and `outdated`."""
    name, source = page.file.src_uri, english_name(page.file)
    text = Path(docs_dir, source).read_text(encoding="utf-8")
    english, meta = get_data(text)
    outdated = page.meta.get("english") != stamp(text)
    page.meta = meta | dict(page.meta) | {"outdated": outdated}
    if outdated:
        log.info(
            f"{name} is out of date: {source} has changed. "
            f"When it is right again, write “english: {stamp(text)}” in its front matter."
        )
    boards, lines = boards_by_place(english), markdown.split("\n")
    skipped = page.file.content_string.count("\n") - markdown.count("\n")
    for place, fence in reversed(boards_by_place(markdown).items()):
        try:
            if place not in boards:
                raise FenceError(f"{source} has no board {place[1]} under #{place[0]}.", -1)
            whole = with_words(boards[place].source, fence.source).splitlines()
        except FenceError as error:
            log.warning(f"{name}:{skipped + fence.first + error.line + 2}: {error}")
        else:
            lines[fence.first + 1 : fence.last] = [fence.margin + line for line in whole]
    return "\n".join(lines)


def boards_by_place(markdown: str) -> dict[tuple[str, int], Found]:
    """A page's boards, each by the anchor above it and its number there, from 1."""
    lines, boards = markdown.split("\n"), {}
    counts = Counter[str]()
    for fence in find_fences(markdown):
        heading = next(filter(None, map(_HEADING.fullmatch, lines[fence.first :: -1])), None)
        anchor = (heading[2] or slugify(heading[1], "-")) if heading else ""
        counts[anchor] += 1
        boards[anchor, counts[anchor]] = fence
    return boards


def with_words(english: str, translation: str) -> str:
    """An English fence, with the words of a translated one. Words that it lacks stay English."""
    places = words_in(english)
    swaps: list[tuple[yaml.Node, yaml.Node]] = []
    for key, value in compose(translation).value if translation.strip() else []:
        texts = value.value if isinstance(value, yaml.SequenceNode) else [value]
        if key.value not in places:
            has = ", ".join(places) or "none"
            cause = f"a translation gives only a board's words, and this board's are: {has}."
        elif len(texts) != len(places[key.value]):
            cause = f"the English has {len(places[key.value])}, not {len(texts)}."
        elif not all(isinstance(text, yaml.ScalarNode) for text in texts):
            cause = "expected text. Put it in quotes if it holds a colon or brackets."
        else:
            swaps += zip(places[key.value], texts, strict=True)
            continue
        raise FenceError(f"{key.value}: {cause}", key.start_mark.line)
    for old, new in sorted(swaps, key=lambda swap: -swap[0].start_mark.index):
        start, end = old.start_mark.index, len(english[: old.end_mark.index].rstrip())
        english = english[:start] + json.dumps(new.value, ensure_ascii=False) + english[end:]
    return english


def words_in(english: str) -> dict[str, list[yaml.Node]]:
    """Where a fence has words. `notes` are its lines' titles and its moves' notes, in order."""
    places: dict[str, list[yaml.Node]] = {}
    for key, value in compose(english).value:
        if key.value in WORDS:
            places[key.value] = [value]
        elif key.value in _ANNOTATED and (
            notes := list(_notes(value, titled=key.value == "lines"))
        ):
            places.setdefault("notes", []).extend(notes)
    return places


def _notes(node: yaml.Node, *, titled: bool = False) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _notes(item, titled=titled)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from [key, *_notes(value)] if titled else [value]
