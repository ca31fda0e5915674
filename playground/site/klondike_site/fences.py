"""A board is written once, in the English page. A translated fence gives only its words."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

import yaml
from markdown.extensions.toc import slugify

from klondike_playground.boards.fence import FenceError, compose
from klondike_playground.boards.finding import Found, find_fences

WORDS: Final = ("title", "caption", "task", "hint", "success")
_ANNOTATED: Final = ("solution", "line", "lines", "wins", "loses", "pitfalls")
HEADING: Final = re.compile(r"##+ (.+?)(?: \{#([\w-]+)\})?")


def anchor_of(line: str) -> str:
    """The anchor of a heading below the page's title. Any other line has none."""
    heading = HEADING.fullmatch(line)
    return (heading[2] or slugify(heading[1], "-")) if heading else ""


def boards_by_place(markdown: str) -> dict[tuple[str, int], Found]:
    """A page's boards, each by the anchor above it and its number there, from 1."""
    lines, boards = markdown.split("\n"), {}
    counts = Counter[str]()
    for fence in find_fences(markdown):
        anchor = next(filter(None, map(anchor_of, lines[fence.first :: -1])), "")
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
