"""Starts the translation of a page or, if it is there, checks it and marks it as up to date.

python3 playground/dev.py make page docs/fr/history/index.md [...]
"""

import json
import re
import sys
from pathlib import Path
from typing import Final

import yaml
from mkdocs.utils.meta import get_data

from klondike.messages import ENGLISH
from klondike_playground.boards.fence import Value
from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.language import find_catalogue, read_catalogue, speaking
from klondike_site.fences import HEADING, anchor_of, words_in
from klondike_site.likeness import OWN_FRONT_MATTER, differences, left_in_english
from klondike_site.translations import stamp

DOCS: Final = Path(__file__).parents[2] / "docs"


def skeleton(english: str) -> str:
    """All that a translator must put into their language, and what must stay around it."""
    markdown, meta = get_data(english)
    lines = markdown.split("\n")
    for fence in reversed(find_fences(markdown)):
        words = _words(fence.source)
        lines[fence.first + 1 : fence.last] = [fence.margin + line for line in words]
    for at, line in enumerate(lines):
        if heading := HEADING.fullmatch(line):
            lines[at] = line if heading[2] else f"{line} {{#{anchor_of(line)}}}"
    own = {key: meta[key] for key in OWN_FRONT_MATTER if key in meta} | {"english": "none"}
    front = yaml.safe_dump(own, allow_unicode=True, sort_keys=False, width=1000)
    return f"---\n{front}---\n\n" + "\n".join(lines)


def _words(fence: str) -> list[str]:
    lines = []
    for key, nodes in words_in(fence).items():
        texts = [json.dumps(Value(key, node).text(), ensure_ascii=False) for node in nodes]
        notes = [f"  - {text}" for text in texts]
        lines += ["notes:", *notes] if key == "notes" else [f"{key}: {texts[0]}"]
    return lines


def faults(path: Path) -> list[str]:
    """What is wrong with a translation."""
    language, english = _origin(path)
    original, own = (each.read_text(encoding="utf-8") for each in (english, path))
    catalogue = find_catalogue(language)
    with speaking(read_catalogue(catalogue) if catalogue else ENGLISH):
        return differences(original, own) + left_in_english(skeleton(original), own)


def _origin(path: Path) -> tuple[str, Path]:
    language, *name = path.relative_to(DOCS).parts if DOCS in path.parents else [""]
    if not DOCS.joinpath(*name).is_file():
        sys.exit(f"{path} is not docs/LANG/ and then an English page's path.")
    return language, DOCS.joinpath(*name)


def make(path: Path) -> bool:
    """Whether the translation is finished."""
    english, name = _origin(path)[1].read_text(encoding="utf-8"), path.relative_to(DOCS.parent)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(skeleton(english), encoding="utf-8", newline="\n")
        print(f"{name}: started. Translate it, and run this again.")
        return False
    found, text = faults(path), path.read_text(encoding="utf-8")
    stamped, count = re.subn(r"(?m)^english:.*$", f"english: {stamp(english)}", text, count=1)
    if not count:
        found.append("its front matter needs a line “english: none”, for this command to fill in.")
    for fault in found or ["matches the English, and is marked as up to date."]:
        print(f"{name}: {fault}")
    if not found:
        path.write_text(stamped, encoding="utf-8", newline="\n")
    return not found


if __name__ == "__main__":
    finished = [make(Path(name).resolve()) for name in sys.argv[1:]]
    sys.exit(not all(finished) if finished else __doc__)
