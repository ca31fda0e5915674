"""Writes the template from which a language's catalogue is started, or brought up to date."""

import io
import re
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

ROOT: Final = Path(__file__).parents[2]
TEMPLATE: Final = ROOT / "playground/klondike_playground/messages.pot"

_SOURCES: Final = ("engine/klondike", "playground/klondike_playground")
_METHODS: Final = {".py": "python", ".js": "javascript"}
_PLURAL: Final = (1, 2)
_CONTEXT: Final = ((1, "c"), 2)
_KEYWORDS: Final = {
    "say": (1,),
    "say_count": _PLURAL,
    "sayCount": _PLURAL,
    "say_in": _CONTEXT,
    "sayIn": _CONTEXT,
    "term": _CONTEXT,
}
_CALL: Final = re.compile(rf"(?<![\w.`])(?<!def )(?:{'|'.join(_KEYWORDS)})\(")
_HEADER: Final = """\
# Every word that the boards say. `python3 playground/dev.py make messages` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def add_messages(catalog: Catalog, path: Path) -> None:
    """Add a file's messages. Raises `ValueError` if Babel passes over any."""
    options = {"jsx": False, "parse_template_string": True}
    found = extract_from_file(
        _METHODS[path.suffix],
        path,
        _KEYWORDS,
        ["Translators:"],
        options,
        strip_comment_tags=True,
    )
    if len(found) != len(_CALL.findall(path.read_text(encoding="utf-8"))):
        raise ValueError(f"{path} has a message whose id is no literal, or that is inside another.")
    for _, text, comments, context in found:
        catalog.add(text, auto_comments=comments, context=context)


def template() -> str:
    """Sorted, and without dates or line numbers, so that it changes only when the words do."""
    catalog = Catalog()
    for folder in _SOURCES:
        for path in sorted((ROOT / folder).rglob("*.*")):
            if path.suffix in _METHODS:
                add_messages(catalog, path)
    written = io.BytesIO()
    write_po(written, catalog, width=0, omit_header=True, sort_output=True)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
