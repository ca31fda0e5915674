"""On a site in another language, marking each link that leads to English."""

import re
from typing import Final
from urllib.parse import urljoin, urlsplit

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from klondike_site.languages import ENGLISH, written_in

_LINK: Final = re.compile(r'<a(?![^>]* hreflang=)(?= [^>]*?\bhref="([^"#][^"]*)")')

addresses: Final[set[str]] = set()
"""The English pages of the language being built, from the site's root."""


def find(files: Files, language: str) -> None:
    """Call this once every page has been read."""
    addresses.clear()
    if language != ENGLISH:
        pages = (file.page for file in files.documentation_pages() if file.page)
        addresses.update(page.url for page in pages if written_in(page) == ENGLISH)


def mark_links(html: str, page: Page) -> str:
    """Give them `hreflang`, which site.css shows. A translation's sources are English too."""

    def marked(link: re.Match[str]) -> str:
        target = urlsplit(urljoin(f"/{page.url}", link[1]))
        if target.scheme:
            is_english = "english" in page.meta and link[1] in (page.content or "")
        else:
            is_english = target.path[1:] in addresses and target.path[1:] != page.url
        return '<a hreflang="en"' if is_english else link[0]

    return _LINK.sub(marked, html)
