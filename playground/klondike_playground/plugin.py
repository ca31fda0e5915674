"""The MkDocs plugin: the only file of the library that knows MkDocs."""

import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markdown import Markdown
from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from klondike_playground.assets.offline import (
    MANIFEST,
    Language,
    manifest_files,
    service_worker,
    write_service_workers,
)
from klondike_playground.assets.reloading import Reloader, watched_folders
from klondike_playground.assets.runtime import NOTICES
from klondike_playground.boards.markup import COLLECTION
from klondike_playground.errors import BuildError, log
from klondike_playground.markdown import KlondikeExtension
from klondike_playground.publishing import EMBED, NOTICES_PATH, Publisher, root_from

_TOUCH_ICON = "assets/apple-touch-icon.png"


class LinksConfig(Config):  # type: ignore[no-untyped-call]
    """Where boards send the reader."""

    rules = option.Optional(option.Type(str))
    strategy = option.Optional(option.Type(str))
    planning = option.Optional(option.Type(str))
    play = option.Optional(option.Type(str))
    analyse = option.Optional(option.Type(str))
    games = option.Optional(option.Type(str))
    daily = option.Optional(option.Type(str))
    puzzles = option.Optional(option.Type(str))
    editor = option.Optional(option.Type(str))
    start = option.Optional(option.Type(str))
    practice = option.Optional(option.Type(str))


class KlondikeConfig(Config):  # type: ignore[no-untyped-call]
    """The plugin's options in `mkdocs.yml`."""

    links = option.SubConfig(LinksConfig)
    runtime = option.Optional(option.Type(str))
    catalogue = option.Optional(option.FilesystemObject(exists=True))
    offline = option.Type(bool, default=False)
    honest = option.Type(bool, default=True)


class KlondikePlugin(BasePlugin[KlondikeConfig]):  # type: ignore[no-untyped-call]
    """Adds the Markdown extension to a site, and is its host."""

    publisher: Publisher
    _reloader: Reloader | None = None
    _page: Page | None = None
    """The page being converted. A blog's excerpt comes later, and repeats what is known."""

    def __init__(self) -> None:
        # mkdocs-static-i18n builds the site once for each language, from one configuration.
        self._languages: dict[str, Language] = {}
        self._stylesheet = ""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if command == "serve":
            self._reloader = Reloader()
            # Bytecode written into a watched folder would set off another build.
            sys.dont_write_bytecode = True

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> LiveReloadServer:
        for folder in watched_folders():
            server.watch(str(folder))
        if self.config.catalogue:
            server.watch(self.config.catalogue)
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        if self._reloader:
            self._reloader.refresh()
        self._offline = self.config.offline and not self._reloader
        home, runtime = Path(config.config_file_path or "").parent, self.config.runtime
        local = home / Path(runtime).expanduser() if runtime else None
        catalogue = Path(self.config.catalogue) if self.config.catalogue else None
        self._language, self._folder = _language(config)
        try:
            self.publisher = Publisher(local, self._language, catalogue, offline=self._offline)
        except BuildError as error:
            raise PluginError(str(error)) from None
        if self._stylesheet in config.extra_css:
            config.extra_css.remove(self._stylesheet)
        else:
            self._languages.clear()
            config.markdown_extensions.append(KlondikeExtension(self))  # type: ignore[arg-type]
        self._stylesheet = self.publisher.assets.stylesheet
        # First, so that the site's own styles can override ours.
        config.extra_css.insert(0, self._stylesheet)

    def _add_notices(self, files: Files, /, *, config: MkDocsConfig) -> None:
        files.append(File.generated(config, NOTICES_PATH, abs_src_path=str(NOTICES)))

    # After the plugins that add pages or move them.
    @event_priority(-110)
    def _find_pages(self, files: Files, /, *, config: MkDocsConfig) -> None:
        links = {name: _link(name, target, files) for name, target in self.config.links.items()}
        if self.config.links.planning is None:
            # A site that has chosen where hints lead keeps its choice.
            chapter = files.get_file_from_path("strategy/planning.md")
            is_wanted = self.config.links.strategy is None
            links["planning"] = chapter.url if chapter and is_wanted else None
        if home := files.get_file_from_path("index.md"):
            links["home"] = home.url or "./"
        if all(file.dest_uri != self._folder + EMBED for file in files):
            links["embed"] = self._folder + ("embed/" if config.use_directory_urls else EMBED)
        self.publisher.links = {name: url for name, url in links.items() if url}
        if puzzles := files.get_file_from_path(COLLECTION):
            self.publisher.puzzles = puzzles.content_bytes
        self._install = {"manifest": MANIFEST} if self.config.offline else {}
        if self.config.offline and _TOUCH_ICON in files.src_uris:
            self._install["apple-touch-icon"] = _TOUCH_ICON
        if self.config.offline and MANIFEST not in files.src_uris:
            self._install["manifest"] = self._folder + MANIFEST
            about = config.site_description or ""
            self.publisher.files |= manifest_files(
                config.site_name, about, self._language, self._folder, files.src_uris
            )

    on_files = CombinedEvent(_add_notices, _find_pages)

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self._page = page

    @event_priority(100)
    def on_page_content(self, content: str, /, *, page: Page, **_: object) -> None:
        self._page = None
        if page.present_anchor_ids is not None:
            page.present_anchor_ids.update(self.publisher.anchors(content))

    def written(self, md: Markdown) -> tuple[str, str] | None:
        return (self._page.file.src_uri, self._page.file.content_string) if self._page else None

    def report(self, fault: str) -> None:
        if self._page:
            log.warning(fault)

    def notify(self, notice: str) -> None:
        if self._page:
            (log.warning if self.config.honest else log.info)(notice)

    def finish(self, html: str, md: Markdown) -> str:
        return html

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._finished(output, root_from(page.url))

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        # This page is served at any depth.
        is_page = template_name == "404.html"
        return self._finished(output, urlsplit(config.site_url or "/").path) if is_page else output

    def _finished(self, page: str, root: str) -> str:
        head = [f'<link rel="{rel}" href="{root}{path}">' for rel, path in self._install.items()]
        if self._offline:
            head.append(self.publisher.assets.offline_tags(root, service_worker(self._folder)))
        return self.publisher.fill(page.replace("</head>", "".join(head) + "</head>", 1), root)

    # Before mkdocs-static-i18n builds its next language, and after print-site has made its page.
    @event_priority(-90)
    def _write(self, *, config: MkDocsConfig) -> None:
        if printed := getattr(config.plugins.get("print-site"), "print_file", None):
            path = Path(printed.abs_dest_path)
            page = self._finished(path.read_text(encoding="utf-8"), root_from(printed.url))
            path.write_text(page, encoding="utf-8")
        embed = self._folder + EMBED if "embed" in self.publisher.links else ""
        self.publisher.write(Path(config.site_dir), embed=embed)
        marks = self.publisher.assets.marks
        self._languages[self._folder] = Language(self._folder, marks, set(self.publisher.files))

    @event_priority(-110)
    def _list_for_offline(self, *, config: MkDocsConfig) -> None:
        if self._offline and not getattr(config.plugins.get("i18n"), "building", False):
            write_service_workers(Path(config.site_dir), self._languages.values())

    on_post_build = CombinedEvent(_write, _list_for_offline)


def _language(config: MkDocsConfig) -> tuple[str, str]:
    """The language being built, and the folder of its pages."""
    i18n: Any = config.plugins.get("i18n")
    if hasattr(i18n, "current_language"):
        language = i18n.current_language or i18n.default_language
        return language, "" if language == i18n.default_language else f"{language}/"
    # Material has a language, and other themes a locale.
    return str(config.theme.get("language") or config.theme.locale), ""


def _link(name: str, target: str | None, files: Files) -> str | None:
    """A link as an absolute URL, or as one relative to the site's root."""
    if target is None:
        pages = map(files.get_file_from_path, (f"{name}/index.md", f"{name}.md"))
        return next((page.url for page in pages if page), None)
    if target.endswith(".md") and not (target.startswith("/") or urlsplit(target).scheme):
        if page := files.get_file_from_path(target):
            return page.url
        raise PluginError(f"The klondike plugin's links.{name} is {target}: no such page.")
    return target
