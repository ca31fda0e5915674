"""Brings each language's catalogue up to date with the template, and lists what it lacks."""

from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from klondike_playground.boards.language import LOCALES
from tools.messages import TEMPLATE


def updated(path: Path) -> Catalog:
    """A catalogue with the template's messages. One whose English changed a little is fuzzy."""
    with path.open("rb") as file, TEMPLATE.open("rb") as template:
        catalogue = read_po(file)
        catalogue.update(read_po(template), update_creation_date=False)
    return catalogue


def unfinished(catalogue: Catalog) -> list[Message]:
    """The messages that would stay English."""
    return [
        message
        for message in catalogue
        if message.id and (message.fuzzy or not message.string or not all(message.string))
    ]


def main() -> None:
    """Rewrite each file."""
    for path in sorted(LOCALES.glob("*.po")):
        catalogue = updated(path)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, sort_output=True, ignore_obsolete=True)
        print(f"{path.name}: {len(unfinished(catalogue))} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main()
