"""Finding `klondike` fences in Markdown, and the file and line that each came from.

SuperFences could find them, but it is optional, knows no line numbers and swallows errors.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import dedent
from typing import Final

_OPENING: Final = re.compile(
    r"(?P<margin>[ \t>]*)(?P<bullets>(?:(?:[-*+:]|\d+[.)]|\[\^[^\]]+\]:)[ \t]+)*)"
    r"(?P<bar>`{3,}(?!.*`)|~{3,})\s*(?P<info>.*)"
)
_LANGUAGE: Final = re.compile(r"klondike(\s.*)?|\{\s*\.klondike(\s.*)?\}\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    """A fence's text without its margin, and the lines of its two bars, counted from 0."""

    source: str
    first: int
    last: int | None
    """`None` if the fence is never closed."""
    margin: str
    bullets: str
    """Any list or footnote marks that share the opening bar's line."""


def find_fences(markdown: str) -> list[Found]:
    """The `klondike` fences that are neither quoted in another fence nor commented out."""
    fences = []
    lines = [line.rstrip() for line in markdown.split("\n")]
    at = 0
    while at < len(lines):
        last = None
        if lines[at].lstrip().startswith("<!--"):
            last = _end_of_comment(lines, at)
        elif opening := _OPENING.fullmatch(lines[at]):
            is_ours = bool(_LANGUAGE.fullmatch(opening["info"]))
            last = _closing_line(lines, at, opening, strictly=not is_ours)
            if is_ours:
                margin, bullets = opening["margin"], opening["bullets"]
                body = "".join(_inside(line, margin) + "\n" for line in lines[at + 1 : last or 0])
                fences.append(Found(dedent(body) if bullets else body, at, last, margin, bullets))
        at = (last or at) + 1
    return fences


def _end_of_comment(lines: list[str], first: int) -> int | None:
    """An indented comment may be quoted code, which ends with its indentation."""
    margin = "    " if lines[first].expandtabs(4).startswith("    ") else ""
    for at in range(first, len(lines)):
        if lines[at] and not lines[at].expandtabs(4).startswith(margin):
            break
        if "-->" in lines[at]:
            return at
    return None


def _closing_line(
    lines: list[str], first: int, opening: re.Match[str], *, strictly: bool
) -> int | None:
    """Python-Markdown is strict: what it cannot close was no fence, and hides nothing after it."""
    margin = opening["margin"]
    indent = r"\s*" if opening["bullets"] else "" if strictly else " {0,3}"
    closing = re.compile(indent + opening["bar"] + ("" if strictly else "+"))
    for at in range(first + 1, len(lines)):
        text = _inside(lines[at], margin)
        if strictly and text and len(lines[at]) - len(text) < len(margin):
            break
        if not strictly and text.startswith(opening["bar"] + opening["info"]):
            break
        if closing.fullmatch(text):
            return at
    return None


def _inside(line: str, margin: str) -> str:
    width = len(line) - len(line.lstrip(" \t>" if ">" in margin else " \t"))
    return line[min(width, len(margin)) :]


def origin(fence: Found, page: Sequence[Found], texts: Mapping[str, str]) -> tuple[str, int]:
    """The name of the text in which one of a page's fences was written, and its line, from 1.

    By the time that Markdown sees a page its front matter is gone, snippets have been pasted in
    and a template may have rewritten it. The page's own text comes first in `texts`.
    """
    written = [(name, other) for name, text in texts.items() for other in find_fences(text)]
    same = [(name, other) for name, other in written if other.source == fence.source]
    if same:
        earlier = sum(other.source == fence.source for other in page[: page.index(fence)])
        name, found = same[min(earlier, len(same) - 1)]
    else:
        lines = set(fence.source.splitlines())
        name, found = max(
            written,
            key=lambda pair: len(lines.intersection(pair[1].source.splitlines())),
            default=(next(iter(texts)), fence),
        )
    return name, found.first + 1
