"""The language in which boards are being drawn, and reading one from its PO file."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Final

from babel.core import UnknownLocaleError
from babel.messages.pofile import PoFileError, read_po

from klondike.messages import ENGLISH, PLACEHOLDER, Catalogue
from klondike_playground.errors import BuildError
from klondike_playground.service.jobs import to_json

LOCALES: Final = Path(__file__).parents[1] / "locales"
_current: Final = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def speaking(catalogue: Catalogue) -> Iterator[None]:
    """Within this, all markup and replies are written in the catalogue's language."""
    token = _current.set(catalogue)
    try:
        yield
    finally:
        _current.reset(token)


def spoken() -> dict[str, object]:
    """The attribute that marks our own words, since a page may be English on a site that is not."""
    return {"lang": None if (catalogue := _current.get()) is ENGLISH else catalogue.language}


def translated(text: str) -> str:
    """A message in the current language. An author's text stays as it is."""
    return _current.get().translate(text)


def current_catalogue() -> Catalogue:
    """The language that is being written."""
    return _current.get()


def translated_json(value: object) -> str:
    """Compact JSON, with its messages in the current language."""
    return to_json(value, _current.get())


def find_catalogue(language: str, folder: Path | None = None) -> Path | None:
    """The PO file for a language such as `pt-BR`, or else `pt`: in `folder`, or else our own."""
    regional = language.replace("-", "_")
    names = [f"{name}.po" for name in (regional, regional.partition("_")[0])]
    paths = (each / name for each in (folder, LOCALES) if each for name in names)
    return next(filter(Path.is_file, paths), None)


def read_catalogue(path: Path) -> Catalogue:
    """A PO file's finished translations. Raises `BuildError` for any that could not be shown."""
    try:
        with path.open("rb") as file:
            po = read_po(file, abort_invalid=True)
        plurals = list(map(gettext.c2py(po.plural_expr), range(200)))
    except (OSError, ValueError, LookupError, PoFileError, UnknownLocaleError) as error:
        raise BuildError(f"The catalogue {path} cannot be read: {error}") from None
    messages = {}
    for entry in po:
        ids, texts = _forms(entry.id), _forms(entry.string or "")
        if not ids[0] or entry.fuzzy or not all(texts):
            continue
        known = _arguments(ids) | ({"count"} if entry.pluralizable else set())
        if unknown := _arguments(texts) - known:
            fault = f"{{{min(unknown)}}} is not in “{ids[0]}”"
        elif re.search("[{}]", PLACEHOLDER.sub("", "".join(texts))):
            fault = "a curly bracket belongs to no {argument}"
        elif entry.pluralizable and len(texts) <= max(plurals):
            fault = f"this language has {max(plurals) + 1} plural forms"
        else:
            messages[f"{entry.context}\x04{ids[0]}" if entry.context else ids[0]] = texts
            continue
        raise BuildError(f"{path}:{entry.lineno}: {fault}.")
    return Catalogue(messages, plurals, (po.locale_identifier or "und").replace("_", "-"))


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _arguments(texts: list[str]) -> set[str]:
    return {found[1] for text in texts for found in PLACEHOLDER.finditer(text)}
