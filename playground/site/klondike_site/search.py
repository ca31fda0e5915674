"""A language's search index, made to find a thing by any name that people have for it."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.meta import get_data

from klondike_site import languages, untranslated
from klondike_site.terms import GLOSSARY

_RULES: Final = "rules/index.md"
_SECTION: Final = re.compile(r"^## .+ \{#([\w-]+)\}$((?:\n(?!## ).*)*)", re.MULTILINE)
_BOLD: Final = re.compile(r"\*\*([^*]+)\*\*")
_TAG_WEIGHT: Final = 700
"""A title has 1,000, and a thing's own name should come before another's second name."""
_WORD_WEIGHT: Final = 1500

Entry = dict[str, Any]


def own_index(written: bytes, config: MkDocsConfig) -> bytes:
    """The index as the language being built serves it. Only English has the manual."""
    folder = languages.folder_of(languages.language(config))
    index = json.loads(written)
    index["config"]["fields"]["tags"]["boost"] = _TAG_WEIGHT
    index["config"]["fields"]["word"] = {"boost": _WORD_WEIGHT}
    names = _other_names(Path(config.docs_dir, folder))
    for entry in index["docs"]:
        if entry["location"] in untranslated.addresses:
            entry["title"] += f" ({config.extra['words'].get('in_english', 'English')})"
        if entry["location"].partition("#")[0] in untranslated.addresses:
            entry["boost"] = entry.get("boost", 1) / 2
    moved = (
        entry | {"location": entry["location"].removeprefix(folder)} for entry in index["docs"]
    )
    index["docs"] = [
        _with_names(entry, names.get(entry["location"], []))
        for entry in moved
        if not (folder and entry["location"].startswith("reference/"))
    ]
    _lift_short_titles(index["docs"])
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _lift_short_titles(entries: list[Entry]) -> None:
    """Length counts for nothing in the search, so “Run” would come after “Splitting a run”.

    A rare word counts for more, so “Pioche” would come after the entry also called “Piocher 1”.
    """
    glossary = [entry for entry in entries if entry["location"].startswith("glossary/#")]
    names = [" ".join([entry["title"], *entry.get("tags", [])]).lower() for entry in glossary]
    for entry in glossary:
        title = entry["title"].lower()
        if sum(title in other for other in names) > 1:
            entry["word"] = " ".join(dict.fromkeys([title, _unaccented(title)]))


def _other_names(pages: Path) -> dict[str, list[str]]:
    """By address: the bold words of each glossary entry, and `also_called` of the rules."""
    glossary = (pages / GLOSSARY).read_text(encoding="utf-8")
    _, rules = get_data((pages / _RULES).read_text(encoding="utf-8"))
    return {"rules/": [rules["also_called"]]} | {
        f"glossary/#{anchor}": _BOLD.findall(" ".join(text.split()))
        for anchor, text in _SECTION.findall(glossary)
    }


def _unaccented(text: str) -> str:
    """People search for “defausse”, and the stemmers keep most accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def _with_names(entry: Entry, names: list[str]) -> Entry:
    """Other names become tags, since a word in the text weighs next to nothing."""
    named = " ".join([entry["title"], *names])
    plain = _unaccented(named)
    hidden = f"<p hidden>{plain}</p>" if plain != named else ""
    # An entry with other names ranks as the glossary's do, on whichever page it is.
    tagged = {"tags": names, "boost": 2} if names else {}
    return entry | {"text": entry["text"] + hidden} | tagged
