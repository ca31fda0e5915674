"""What this site adds to each step of a MkDocs build."""

import re
from pathlib import Path
from typing import Any, Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from klondike_playground.boards.html import tag
from klondike_playground.boards.language import speaking
from klondike_playground.boards.markup import FOLDER
from klondike_playground.cache import hashed_name
from klondike_playground.files import write_folder
from klondike_playground.publishing import root_from
from klondike_site import club, course, languages, path, search, sections, serving, untranslated
from klondike_site.markup import name_cards_in_prose
from klondike_site.pictures import picture_files
from klondike_site.terms import GLOSSARY, mark_terms, read_glossary
from klondike_site.today import today_html
from klondike_site.translations import translate_page

# The reference uses the glossary's words in other senses, the tools have no prose to read, and the
# first lessons have one thing to press.
_WITHOUT_TERMS: Final = (
    "reference/",
    "play/",
    "puzzles/",
    "analyse/",
    "start/",
    "rules/summary.md",
)


_joined: Final[dict[str, list[str]]] = {}
"""The stylesheets in `docs/` that the joined one stands for."""


# After mkdocs-static-i18n, which takes no file that is not on disk.
@event_priority(-105)
def on_files(files: Files, /, *, config: MkDocsConfig) -> None:
    """Mend the theme, choose the files, and put back the languages that are not built again."""
    serving.put_back(config)
    languages.mend_theme(config, files)
    club.choose_files(files, config)


def on_nav(nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
    """Read the whole course, since each of its pages links to others, and restyle the manifest."""
    course.read(nav.pages)
    boards: Any = config.plugins["klondike"]
    club.restyle_manifest(boards.publisher.files, files, config)


# Before the macros, which the English page's front matter may ask for.
@event_priority(10)
def _translate(markdown: str, /, *, page: Page, config: MkDocsConfig, **_: object) -> str:
    """Give a translation its boards."""
    with speaking(languages.catalogue(config)):
        return (
            translate_page(markdown, page, config.docs_dir) if _is_translation(page) else markdown
        )


def _link_up(markdown: str, /, *, page: Page, config: MkDocsConfig, **_: object) -> str:
    with speaking(languages.catalogue(config)):
        return course.link_puzzles(club.unlink_reference(markdown, config), page.url)


on_page_markdown = CombinedEvent(_translate, _link_up)


def on_page_content(html: str, *, page: Page, files: Files, config: MkDocsConfig) -> str:
    """Lay out the sections, mark terms and cards' names, and add the page's scripts."""
    boards: Any = config.plugins["klondike"]
    if not _is_translation(page):
        # The footer and the menu name an English page by its heading.
        page.title = config.extra["words"].get("menu", {}).get(page.title, page.title)
    with speaking(boards.publisher.catalogue):
        html = sections.lay_out(html, page)
    glossary = files.get_file_from_path(GLOSSARY)
    if glossary and not languages.english_name(page.file).startswith(_WITHOUT_TERMS):
        address = "" if glossary is page.file else glossary.url_relative_to(page.file)
        own = Path(config.docs_dir, glossary.src_uri if _is_translation(page) else GLOSSARY)
        html = mark_terms(html, read_glossary(own.read_text(encoding="utf-8")), address)
    if 'class="kd-term"' in html:
        html += tag("klondike-terms", {"data-more": config.extra["words"]["more"]})
    if page.meta.get("today"):
        with speaking(boards.publisher.catalogue):
            html = today_html(boards.publisher.links, page.url) + html
    html = path.with_path(html, page.meta.get("lesson"), boards.publisher.links, page.url)
    # Each of this site's elements is brought alive by the script of its name, in `web/`.
    for name in dict.fromkeys(re.findall(r"<klondike-(course|path|terms|today)\b", html)):
        html += boards.publisher.assets.script_tags(f"site/{name}.js", root_from(page.url))
    with speaking(boards.publisher.catalogue):
        return name_cards_in_prose(html)


def on_page_context(_context: object, /, *, page: Page, config: MkDocsConfig, **_: object) -> None:
    """List the page's languages, for its head and for the menu."""
    config.extra["alternate"] = languages.alternates(page.url, config)


def on_template_context(_context: object, /, *, config: MkDocsConfig, **_: object) -> None:
    """The same, for the 404 page."""
    config.extra["alternate"] = languages.alternates("", config)


def on_post_page(html: str, /, *, page: Page, config: MkDocsConfig) -> str:
    """Mark the links that leave the reader's language."""
    is_english = languages.language(config) == languages.ENGLISH
    return html if is_english else untranslated.mark_links(html, page)


def _is_translation(page: Page) -> bool:
    return page.file.src_uri != languages.english_name(page.file)


def _find_untranslated(_: object, /, *, config: MkDocsConfig, files: Files) -> None:
    untranslated.find(files, languages.language(config))


# After mkdocstrings has written its stylesheet, straight into the site.
@event_priority(-100)
def _join_styles(_: object, /, *, config: MkDocsConfig, files: Files) -> None:
    """Join the stylesheets, the boards' own aside, into one that is named by its content.

    So no cache pairs a new page with old styles, and no host hides `_mkdocstrings.css`.
    """
    sheets, sources = [], []
    for name in [name for name in config.extra_css if not name.startswith(FOLDER)]:
        config.extra_css.remove(name)
        if file := files.get_file_from_path(name):
            sheets.append(file.content_bytes)
            files.remove(file)
            sources.append(name)
        else:
            written = Path(config.site_dir, name)
            sheets.append(written.read_bytes())
            written.unlink()
    joined = b"\n".join([*sheets, club.stylesheet(config)])
    config.extra_css.append(sheet := f"{FOLDER}/{hashed_name('site.css', joined)}")
    write_folder(Path(config.site_dir), {sheet: joined})
    _joined[sheet] = sources


on_env = CombinedEvent(_find_untranslated, _join_styles)


# After the search index is written, and before the next language is built.
@event_priority(-50)
def _finish_language(config: MkDocsConfig) -> None:
    """Write the pictures, and leave the configuration as it was found."""
    with speaking(languages.catalogue(config)):
        pictures = picture_files()
    write_folder(Path(config.site_dir, languages.folder_of(languages.language(config))), pictures)
    languages.move_into_folder(config, lambda index: search.own_index(index, config))
    joined, sources = _joined.popitem()
    config.extra_css.remove(joined)
    config.extra_css.extend(sources)


# After every language, and before the offline copy is listed.
@event_priority(-105)
def _finish_site(config: MkDocsConfig) -> None:
    languages.restore_english(config)


on_post_build = CombinedEvent(_finish_language, _finish_site)
