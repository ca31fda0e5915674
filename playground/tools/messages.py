"""Writes the template from which a language's catalogue is started, or brought up to date."""

import io
import json
import re
import subprocess
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from klondike_playground.assets.node import find_program

ROOT: Final = Path(__file__).parents[2]
TEMPLATE: Final = ROOT / "playground/klondike_playground/messages.pot"

_SOURCES: Final = ("engine/klondike", "playground/klondike_playground", "playground/site")
_SCRIPTS: Final = ("playground/klondike_playground/web", "playground/site/web")
_KEYWORDS: Final = {"say": (1,), "say_count": (1, 2), "say_in": ((1, "c"), 2)}
_CALL: Final = re.compile(rf"(?<![\w.`])(?<!def )(?:{'|'.join(_KEYWORDS)})\(")
_HEADER: Final = """\
# Every word that the boards say. `python3 playground/dev.py make messages` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def add_scripts(catalog: Catalog, *paths: Path) -> None:
    """Add some scripts' messages. Raises `ValueError` if one's id is no literal."""
    command: list[str | Path] = [find_program("node"), Path(__file__).with_suffix(".mjs"), *paths]
    for found in json.loads(subprocess.check_output(command)):
        if None in found.values():
            raise ValueError(f"{found['path']} has a message whose id is no literal.")
        text = (found["one"], found["many"]) if "many" in found else found["one"]
        catalog.add(text, auto_comments=found["comments"], context=found.get("context"))


def add_module(catalog: Catalog, path: Path) -> None:
    """Add a Python file's messages. Raises `ValueError` if Babel passes over any."""
    found = extract_from_file("python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
    if len(found) != len(_CALL.findall(path.read_text(encoding="utf-8"))):
        raise ValueError(f"{path} has a message whose id is no literal, or that is inside another.")
    for _, text, comments, context in found:
        catalog.add(text, auto_comments=comments, context=context)


def template() -> str:
    """Sorted, and without dates or line numbers, so that it changes only when the words do."""
    catalog = Catalog()
    for folder in _SOURCES:
        for path in sorted((ROOT / folder).rglob("*.py")):
            add_module(catalog, path)
    add_scripts(
        catalog, *sorted(path for folder in _SCRIPTS for path in (ROOT / folder).rglob("*.js"))
    )
    written = io.BytesIO()
    write_po(written, catalog, width=0, omit_header=True, sort_output=True)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
