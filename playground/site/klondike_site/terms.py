"""Links the first use of a glossary term in each section to its definition.

An entry of the glossary is a heading with an anchor, and its first paragraph is the definition.
The glossary's front matter lists, under `marked`, the words that stand for each anchor. A word
written as `the run` is marked only where it is plainly a noun: after `the`, `a`, `each` and so on.
"""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from mkdocs.exceptions import PluginError
from mkdocs.utils.meta import get_data

from klondike_playground.boards.html import tag
from klondike_site.markup import pieces

GLOSSARY: Final = "glossary/index.md"
_PROSE: Final = frozenset({"p", "li", "dd"})
_NOT_PROSE: Final = frozenset(
    {"a", "button", "code", "dialog", "em", "kbd", "klondike-board", "label", "summary", "svg"}
)
_ENTRY: Final = re.compile(r"^## (.+) \{#([\w-]+)\}\n\n((?:.+\n)+)", re.MULTILINE)
_BEFORE_NOUN: Final = (
    "a|the|its|his|her|your|one|two|three|each|every|this|next|first|second|third|last|whole"
    "|another|unlimited"
)
_FOOTNOTES: Final = '<div class="footnote">'


class Term(NamedTuple):
    """An entry of the glossary."""

    title: str
    definition: str


class Glossary(NamedTuple):
    """The terms by anchor, and a pattern with a group for the uses of each of `anchors`."""

    terms: dict[str, Term]
    uses: re.Pattern[str]
    anchors: list[str]

    def anchor_of(self, use: re.Match[str]) -> str:
        """Which term a match of `uses` is."""
        return self.anchors[(use.lastindex or 0) - 1]


@lru_cache(maxsize=2)
def read_glossary(source: str) -> Glossary:
    """Read the glossary's Markdown file."""
    markdown, meta = get_data(source)
    terms = {
        anchor: Term(title, " ".join(definition.split()))
        for title, anchor, definition in _ENTRY.findall(markdown)
    }
    anchors, patterns = [], []
    for anchor, words in meta.get("marked", {}).items():
        if anchor not in terms:
            raise PluginError(f"{GLOSSARY}: “{anchor}” is marked, but no entry has that anchor.")
        for word in words.split(", "):
            noun = word.removeprefix("the ")
            before = "" if noun == word else rf"(?:{_BEFORE_NOUN})\s+"
            anchors.append(anchor)
            patterns.append(before + "(" + r"\s+".join(map(re.escape, noun.split())) + "(?:e?s)?)")
    uses = re.compile(rf"(?<![\w-])(?:{'|'.join(patterns) or '(?!)'})(?![\w-])", re.IGNORECASE)
    return Glossary(terms, uses, anchors)


def mark_terms(html: str, glossary: Glossary, address: str) -> str:
    """Link terms to the glossary at `address`. One in bold is being explained already."""
    seen: set[str] = set()

    def link(use: re.Match[str]) -> str:
        anchor, word = glossary.anchor_of(use), use[use.lastindex or 0]
        if anchor in seen:
            return use[0]
        seen.add(anchor)
        title, definition = glossary.terms[anchor]
        attributes: dict[str, object] = {
            "class": "kd-term",
            "href": f"{address}#{anchor}",
            "data-term": title,
            "data-definition": definition,
        }
        return use[0].removesuffix(word) + tag("a", attributes, word)

    body, footnotes_start, footnotes = html.partition(_FOOTNOTES)
    written = []
    for text, is_text, inside in pieces(body):
        if not is_text:
            if text.startswith("<h2"):
                seen.clear()
                # An entry of the glossary does not link to itself.
                seen.update(re.findall(r' id="([^"]+)"', text) if not address else ())
        elif not {"strong", "dt"}.isdisjoint(inside):
            seen.update(map(glossary.anchor_of, glossary.uses.finditer(f"the {text}")))
        elif _NOT_PROSE.isdisjoint(inside) and not _PROSE.isdisjoint(inside):
            written.append(glossary.uses.sub(link, text))
            continue
        written.append(text)
    return "".join(written) + footnotes_start + footnotes
