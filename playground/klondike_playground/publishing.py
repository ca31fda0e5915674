"""One build's boards and files, whatever builds the site.

A board waits behind a placeholder until its page is finished, so that neither Markdown nor a
search index reads its markup, and so that it can show in another page, as a blog's excerpt does.
"""

import html
import re
from collections.abc import Callable
from pathlib import Path
from string import Template
from typing import Final

from klondike_playground.assets.bundles import build_assets
from klondike_playground.assets.runtime import NOTICES, PLAYGROUND, build_runtime
from klondike_playground.boards.finding import Found
from klondike_playground.boards.markup import ROOT, Markup
from klondike_playground.cache import cache_dir, digest, prune
from klondike_playground.files import write_folder

NOTICES_PATH: Final = "assets/klondike-notices.txt"
EMBED: Final = "embed/index.html"
_PLACEHOLDER: Final = re.compile(r"<!--klondike-board (\w+)-->")


def root_from(page_url: str) -> str:
    """The way from a page to the site's root, ending in a slash."""
    return "../" * page_url.removeprefix("./").count("/") or "./"


class Publisher:
    """Builds boards, puts them into pages and writes the files that they need."""

    def __init__(
        self,
        runtime: Path | None,
        language: str = "en",
        catalogue: Path | None = None,
        *,
        offline: bool = False,
    ) -> None:
        """`catalogue` is a PO file, or a folder in which to look for the language's own."""
        # Imported late, like the builder below, so that `mkdocs serve` follows edits to it.
        from klondike.messages import ENGLISH
        from klondike_playground.art import own_letters, packs, stylesheet
        from klondike_playground.boards.language import find_catalogue, read_catalogue

        if not catalogue or catalogue.is_dir():
            catalogue = find_catalogue(language, catalogue)
        self.catalogue = read_catalogue(catalogue) if catalogue else ENGLISH
        letters = own_letters(self.catalogue)
        prune(cache_dir() / "boards", "[0-9a-f]" * 16 + ".json")
        prune(cache_dir() / "scripts")
        self.assets = build_assets(
            build_runtime(runtime),
            stylesheet(letters),
            packs(letters),
            self.catalogue,
            offline=offline,
        )
        self.files = self.assets.files | {NOTICES_PATH: NOTICES.read_bytes()}
        self.links: dict[str, str] = {}
        """The site's pages by name, each absolute or relative to its root."""
        self.puzzles = b""
        """The site's collection of puzzles, as a file."""
        self._boards: dict[str, Markup] = {}

    def add(
        self, fence: Found, explain: Callable[[str, int], str], notify: Callable[[str, int], None]
    ) -> str:
        """A board's placeholder. `explain` gets a fault and its line, and says what to show.
        `notify` gets each notice and its line."""
        from klondike_playground.boards.fence import FenceError

        try:
            if fence.last is None:
                raise FenceError("The klondike fence is never closed.", -1)
            placeholder = self._add(fence.source)
            for notice, line in self._boards_in(placeholder)[0].notices:
                notify(notice, line + 1)
            return placeholder
        except FenceError as error:
            fault = html.escape(explain(str(error), error.line + 1))
            title = '<p class="admonition-title">This board has a fault</p>'
            return self._keep(
                Markup(f'<div class="admonition failure">{title}<p>{fault}</p></div>', {})
            )

    def anchors(self, page: str) -> list[str]:
        """The ids that a page's boards will have."""
        return [
            id for each in self._boards_in(page) for id in re.findall(r' id="([^"]+)"', each.html)
        ]

    def fill(self, page: str, root: str, *, with_styles: bool = False, links_root: str = "") -> str:
        """The page with its boards, the first of which brings the scripts that they all need."""
        scripts = dict.fromkeys(board.script for board in self._boards_in(page))
        links_root = links_root or root
        styles = (
            f'<link rel="stylesheet" href="{links_root}{self.assets.stylesheet}">' * with_styles
        )
        pending = [styles + self.assets.tags(scripts, links_root)]

        def board(placeholder: re.Match[str]) -> str:
            if placeholder[1] not in self._boards:
                return placeholder[0]
            markup = self._boards[placeholder[1]].html
            markup = markup.replace(f'href="{ROOT}', f'href="{links_root.removeprefix("./")}')
            markup = markup.replace(ROOT, root.removeprefix("./"))
            if pending and "<klondike-board" in markup:
                return markup.replace("<klondike-board", pending.pop() + "<klondike-board", 1)
            return markup

        return _PLACEHOLDER.sub(board, page)

    def write(self, site: Path, *, embed: str = "") -> None:
        """Write every file and, at `embed`, the bare board if there is a Play or Analyse page."""
        has_game = any(board.script.startswith("pages/") for board in self._boards.values())
        if has_game and embed:
            page = Template((PLAYGROUND / "boards/pages/embed.html").read_text(encoding="utf-8"))
            bare = page.substitute(
                board=self._add("page: embed"), language=html.escape(self.catalogue.language)
            )
            self.files[embed] = self.fill(bare, root_from(embed), with_styles=True).encode()
        write_folder(site, self.files)

    def _add(self, source: str) -> str:
        from klondike_playground.boards.builder import build_board

        return self._keep(build_board(source, self.links, self.catalogue, self.puzzles))

    def _keep(self, board: Markup) -> str:
        self._boards[name := digest(board.html)] = board
        self.files |= {path: text.encode() for path, text in board.files.items()}
        return f"<!--klondike-board {name}-->"

    def _boards_in(self, page: str) -> list[Markup]:
        return [self._boards[name] for name in _PLACEHOLDER.findall(page) if name in self._boards]
