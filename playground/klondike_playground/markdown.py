"""The `klondike` fence as a Python-Markdown extension."""

import re
import secrets
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Final, Protocol
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import code_escape

from klondike_playground.boards.finding import Found, find_fences, origin
from klondike_playground.errors import BuildError, log
from klondike_playground.publishing import Publisher, root_from

# No page can hold this by chance, or on purpose.
_TOKEN: Final = f"klondike{secrets.token_hex(8)}n"
_TOKENS: Final = re.compile(rf"(<div>\s*)?{_TOKEN}(\d+)(?(1)\s*</div>)")


class Host(Protocol):
    """Whatever builds the page that is being converted."""

    @property
    def publisher(self) -> Publisher:
        """Builds the boards, and keeps them until the page is finished."""

    def written(self, md: Markdown) -> tuple[str, str] | None:
        """The name and text of the page's file, if it has one."""

    def report(self, fault: str) -> None:
        """Make a board's fault known."""

    def notify(self, notice: str) -> None:
        """Make it known that a claim depends on cards which the reader cannot see."""

    def finish(self, html: str, md: Markdown) -> str:
        """The converted page, given with a placeholder for each board."""


class KlondikeExtension(Extension):
    """Turns `klondike` fences into live boards. With no `host`, it writes their files itself."""

    def __init__(self, host: Host | None = None, **options: Any) -> None:
        self.config = {
            "site_dir": [".", "The folder under which the boards' files are written."],
            "root": [".", "The address of that folder, as the page must write it."],
            "links": [{}, "The addresses of the rules, strategy, planning and play pages."],
            "runtime": ["", "A local copy of Pyodide."],
            "language": ["en", "The language of the boards' words, such as fr."],
            "catalogue": ["", "A PO file with the boards' words in another language."],
            "honest": [True, "Whether a claim that depends on unseen cards is a fault."],
        }
        super().__init__(**options)
        self._host = host or _Standalone(**self.getConfigs())

    def extendMarkdown(self, md: Markdown) -> None:
        fences: list[Found] = []
        # After snippets are pasted in, and before SuperFences takes its first look.
        md.preprocessors.register(_SetAside(md, fences), "klondike", 31.5)
        md.parser.blockprocessors.register(_Block(md.parser), "klondike", 11)
        # After footnotes are parsed, and before code is highlighted.
        md.treeprocessors.register(_RestoreQuoted(md, fences), "klondike", 40)
        # After raw HTML is put back, since a fence may stand in it.
        md.postprocessors.register(_Build(md, fences, self._host), "klondike", 5)


def makeExtension(**options: Any) -> KlondikeExtension:
    """What Python-Markdown calls when the extension is named by its module."""
    return KlondikeExtension(**options)


class _SetAside(Preprocessor):
    """Leaves a token in the place of each fence."""

    def __init__(self, md: Markdown, fences: list[Found]) -> None:
        super().__init__(md)
        self._fences = fences

    def run(self, lines: list[str]) -> list[str]:
        lines = "\n".join(lines).split("\n")
        self._fences[:] = find_fences("\n".join(lines))
        for number, fence in reversed(list(enumerate(self._fences))):
            first, end = fence.first, (fence.last or fence.first) + 1
            # A block of its own, but with no second blank line, which would end a footnote.
            before, after = (
                [fence.margin.rstrip()] if "".join(beside).strip(" \t>") else []
                for beside in (lines[first - 1 : first], lines[end : end + 1])
            )
            lines[first:end] = [*before, f"{fence.margin}{fence.bullets}{_TOKEN}{number}", *after]
        return lines


class _Block(BlockProcessor):
    """A board is no paragraph, to which a footnote would add its link back."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_TOKENS.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        SubElement(parent, "div").text = blocks.pop(0).strip()


class _RestoreQuoted(Treeprocessor):
    """Puts back the text of any fence that turned out to be in an indented code block."""

    def __init__(self, md: Markdown, fences: list[Found]) -> None:
        super().__init__(md)
        self._fences = fences

    def run(self, root: Element) -> None:
        for code in root.iter("code"):
            if code.text and _TOKEN in code.text:
                code.text = type(code.text)(_TOKENS.sub(self._quoted, code.text))

    def _quoted(self, token: re.Match[str]) -> str:
        fence = self._fences[int(token[2])]
        return code_escape("```klondike" + f"\n{fence.source}```" * bool(fence.last))


class _Build(Postprocessor):
    """Checks and draws the board for each token that is left."""

    def __init__(self, md: Markdown, fences: list[Found], host: Host) -> None:
        super().__init__(md)
        self._fences, self._host = fences, host

    def run(self, text: str) -> str:
        built, count = _TOKENS.subn(lambda token: self._board(self._fences[int(token[2])]), text)
        return self._host.finish(built, self.md) if count else text

    def _board(self, fence: Found) -> str:
        def placed(cause: str, line: int) -> str:
            name, first = origin(fence, self._fences, self._texts())
            return f"{name}:{first + line}: {cause}"

        def explain(cause: str, line: int) -> str:
            self._host.report(fault := placed(cause, line))
            return fault

        def notify(notice: str, line: int) -> None:
            self._host.notify(placed(notice, line))

        return self._host.publisher.add(fence, explain, notify)

    def _texts(self) -> dict[str, str]:
        """The page's file, and every file that `pymdownx.snippets` may have pasted into it."""
        name, text = self._host.written(self.md) or ("Markdown", "")
        texts = {name: text}
        if "snippet" in self.md.preprocessors:
            find: Callable[[str], str | None] = self.md.preprocessors["snippet"].get_snippet_path  # type: ignore[attr-defined]
            pending = [text]
            for including in pending:
                names = re.findall(r"[^\s\"':;]+\.\w+", including) if "8<" in including else []
                for path in filter(None, map(find, names)):
                    if path not in texts:
                        texts[path] = Path(path).read_text(encoding="utf-8", errors="replace")
                        pending.append(texts[path])
        return texts


@cache
def _publisher(
    runtime: str, language: str, catalogue: str, links: tuple[tuple[str, str], ...]
) -> Publisher:
    """Zensical makes a new extension for every page."""
    local = Path(runtime).expanduser() if runtime else None
    publisher = Publisher(local, language, Path(catalogue) if catalogue else None)
    publisher.links = dict(links)
    return publisher


class _Standalone:
    """The host where there is no plugin: Python-Markdown by itself, or Zensical."""

    def __init__(
        self,
        site_dir: str,
        root: str,
        links: dict[str, str],
        runtime: str,
        language: str,
        catalogue: str,
        honest: bool,
    ) -> None:
        self._honest = honest
        self._site_dir, self._root = site_dir, root.removesuffix("/") + "/"
        self._key = runtime, language, catalogue, tuple(links.items())

    @property
    def publisher(self) -> Publisher:
        return _publisher(*self._key)

    def written(self, md: Markdown) -> tuple[str, str] | None:
        if not (zensical := _zensical(md)):
            return None
        path = Path(zensical.config["root_dir"], zensical.config["docs_dir"], zensical.page.path)
        return zensical.page.path, path.read_text(encoding="utf-8-sig")

    def report(self, fault: str) -> None:
        raise BuildError(fault)

    def notify(self, notice: str) -> None:
        (self.report if self._honest else log.info)(notice)

    def finish(self, html: str, md: Markdown) -> str:
        if not (zensical := _zensical(md)):
            self.publisher.write(Path(self._site_dir))
            return self.publisher.fill(html, self._root, with_styles=True)
        # The files stay in docs too, since Zensical will take the page from its cache next time.
        for folder in ("site_dir", "docs_dir"):
            self.publisher.write(Path(zensical.config["root_dir"], zensical.config[folder]))
        # It takes each `href` and `src` to start from the page's file, not from its address.
        root, links_root = root_from(zensical.page.url), root_from(zensical.page.path)
        return self.publisher.fill(html, root, with_styles=True, links_root=links_root)


def _zensical(md: Markdown) -> Any:
    """What Zensical says of the site and the page, if it is the builder."""
    name = "rendering_context"
    return name in md.preprocessors and md.preprocessors[name]
