"""A translated page, which takes its boards and its settings from the English one.

Its front matter gives, under `english`, the digest of the text that was translated.
"""

from contextlib import suppress
from pathlib import Path

from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from klondike_playground.boards.fence import FenceError
from klondike_playground.cache import digest
from klondike_site.fences import boards_by_place, with_words
from klondike_site.languages import english_name
from klondike_site.likeness import differences

log = get_plugin_logger("translations")


def stamp(english: str) -> str:
    """What a translation of this page has under `english`."""
    return "v" + digest(english)[:8]


def translate_page(markdown: str, page: Page, docs_dir: str) -> str:
    """The page with its boards whole. Its front matter gains the English page's, and `outdated`."""
    name, source = page.file.src_uri, Path(docs_dir, english_name(page.file))
    if not source.is_file():
        return markdown
    text = source.read_text(encoding="utf-8")
    english, meta = get_data(text)
    outdated = page.meta.get("english") != stamp(text)
    page.meta = meta | dict(page.meta) | {"outdated": outdated}
    if outdated:
        log.info(
            f"{name} is out of date: the English has changed. When it is right again, "
            f"run “python3 playground/dev.py make page docs/{name}”."
        )
    # Whoever changes an English page need not know the other languages.
    for difference in differences(text, page.file.content_string):
        (log.info if outdated else log.warning)(f"{name}: {difference}")
    boards, lines = boards_by_place(english), markdown.split("\n")
    for place, fence in reversed(boards_by_place(markdown).items()):
        # A board that the English has lost is left out, and one that has changed stays English.
        whole = boards[place].source if place in boards else ""
        with suppress(FenceError):
            whole = with_words(whole, fence.source)
        if whole:
            lines[fence.first + 1 : fence.last] = [
                fence.margin + line for line in whole.splitlines()
            ]
        else:
            del lines[fence.first : (fence.last or fence.first) + 1]
    return "\n".join(lines)
