"""The site's pages, and going between them as a reader does."""

from playwright.sync_api import expect

from klondike_playground.boards.finding import find_fences
from tests.support.sites import ENGLISH_PAGES, ROOT


def page_addresses(*, with_boards=False):
    """The address of every English page, or of those that have a `klondike` fence."""
    docs = ROOT / "docs"
    return sorted(
        f"{path.relative_to(docs).with_suffix('').as_posix()}/".removesuffix("index/")
        for path in ENGLISH_PAGES
        if not with_boards or find_fences(path.read_text(encoding="utf-8"))
    )


def visit(page, address):
    """Follow a link, by instant navigation, which keeps the engine running."""
    if page.url == address:
        return
    page.evaluate(
        """address => {
            const article = document.querySelector('article');
            article.dataset.left = '';
            const link = article.appendChild(document.createElement('a'));
            link.href = address;
            link.click();
        }""",
        address,
    )
    expect(page.locator("article:not([data-left])")).to_be_attached()
