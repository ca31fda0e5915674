"""What a translation must share with its English page: anchors, boards, links and figures."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from mkdocs.utils.meta import get_data

from klondike.cards import RANK_INDEXES
from klondike_playground.boards.fence import FenceError, compose
from klondike_playground.boards.language import translated
from klondike_site.fences import anchor_of, boards_by_place, with_words, words_in

OWN_FRONT_MATTER: Final = ("title", "description", "stage", "also_called", "marked")
"""The keys that hold words. A translation inherits the others."""

_SHARED: Final = {
    "the link": re.compile(r"\]\(((?:[^()\s]|\([^()\s]*\))+)\)"),
    "the footnote": re.compile(r"\[\^[^\]]+\]:?"),
    "the figure": re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL),
    "the markup": re.compile(r"(?<=\))\{[^{}]*\}|<(?:div|figure|span)\b[^>]*>"),
}
_DESCRIPTION: Final = re.compile(r'(?<=picture\()("[\w-]+"),\s*("(?:[^"\\]|\\.)*")')
_NOT_PROSE: Final = re.compile(r"\{.*?\}+|<.*?>|\[.*?\](?:\(\S*\))?|`[^`\n]+`|\n")
_PHRASE: Final = 5
_CARD: Final = re.compile(r"\b(\w{1,2})([♣♦♥♠])")


def differences(english: str, translation: str) -> list[str]:
    """How a translation's file departs from the English one. Call it `speaking` the language."""
    (original, their_meta), (own, meta) = get_data(english), get_data(translation)
    found = [
        f"its front matter lacks “{key}”."
        for key in OWN_FRONT_MATTER
        if key in their_meta and key not in meta
    ]
    theirs, ours = sections(original), sections(own)
    found += [f"it lacks the heading {{#{anchor}}}." for anchor in theirs if anchor not in ours]
    found += [f"the English has no heading {{#{each}}}." for each in ours if each not in theirs]
    for anchor in filter(theirs.__contains__, ours):
        place = f"under #{anchor}" if anchor else "at the top"
        for fault in (
            *_board_faults(theirs[anchor], ours[anchor]),
            *_text_faults(theirs[anchor], ours[anchor]),
        ):
            found.append(f"{place}, {fault}")
    return found


def left_in_english(english: str, translation: str) -> list[str]:
    """Whatever runs on, word for word, as the English does. Links' texts and names may."""

    def phrases(text: str) -> Iterator[str]:
        for stretch in _NOT_PROSE.split(_DESCRIPTION.sub(r")}}\2{{(", text)):
            words = stretch.split()
            runs = (words[at : at + _PHRASE] for at in range(len(words) - _PHRASE + 1))
            yield from (" ".join(run) for run in runs if sum(map(str.islower, run)) > _PHRASE / 2)

    known = set(phrases(english))
    lines = (
        next(filter(known.__contains__, phrases(line)), "") for line in translation.split("\n")
    )
    return [f"“{phrase}” is still English." for phrase in lines if phrase]


def sections(markdown: str) -> dict[str, str]:
    """The text under each heading, by its anchor. What comes before the first has none."""
    opening, *parts = re.split(r"^(##+ .+)$", markdown, flags=re.MULTILINE)
    return {"": opening} | dict(zip(map(anchor_of, parts[::2]), parts[1::2], strict=True))


def _board_faults(english: str, translation: str) -> Iterator[str]:
    theirs, ours = (boards_by_place(text).values() for text in (english, translation))
    if len(theirs) != len(ours):
        yield f"the English has {len(theirs)} boards, not {len(ours)}."
        return
    for number, (original, own) in enumerate(zip(theirs, ours, strict=True), 1):
        try:
            with_words(original.source, own.source)
            given = [key.value for key, _ in compose(own.source).value] if own.source else []
            if lacking := [key for key in words_in(original.source) if key not in given]:
                yield f"board {number} lacks {', '.join(lacking)}."
        except FenceError as error:
            yield f"board {number}: {error}"


def _text_faults(english: str, translation: str) -> Iterator[str]:
    theirs, ours = _shared(english), _shared(translation)
    yield from (f"it lacks {thing}." for thing in theirs - ours)
    added = (thing for thing in ours - theirs if not thing.startswith("the link #"))
    yield from (f"it has {thing} more often than the English." for thing in added)
    # A sentence may say “it” where the English repeats a card, but may not name another card.
    named = _cards(english)
    for card in sorted(_cards(translation) - named):
        yield f"it names the {card}, which the English does not."


def _shared(text: str) -> Counter[str]:
    text = _DESCRIPTION.sub(r"\1", text)
    return Counter(
        f"{kind} {' '.join(thing.split())}"
        for kind, pattern in _SHARED.items()
        for thing in pattern.findall(text)
    )


def _cards(text: str) -> set[str]:
    """By their English indexes, which a page in any language may use."""
    indexes = {translated(index): str(index) for index in RANK_INDEXES}
    return {indexes.get(index, index) + suit for index, suit in _CARD.findall(text)}
