"""What this site adds to each step of a MkDocs build."""

from pathlib import Path
from typing import Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from klondike_playground.boards.markup import FOLDER
from klondike_playground.cache import hashed_name
from klondike_playground.files import write_folder
from klondike_site import course
from klondike_site.markup import name_cards_in_prose
from klondike_site.pictures import picture_files
from klondike_site.scripts import script_element, scripts
from klondike_site.terms import GLOSSARY, mark_terms, read_glossary

# The reference uses the glossary's words in other senses, and the tools have no prose to read.
_WITHOUT_TERMS: Final = ("reference/", "play/", "puzzles/", "analyse/", "rules/summary.md")


def on_nav(nav: Navigation, **_: object) -> None:
    """Read the whole course, since each of its pages links to others."""
    course.read((page.file.src_uri, page.url, page.file.content_string) for page in nav.pages)


def on_page_markdown(markdown: str, *, page: Page, **_: object) -> str:
    """Link up the puzzles of a stage."""
    return course.link_puzzles(markdown, page.url)


def on_page_content(html: str, *, page: Page, files: Files, **_: object) -> str:
    """Mark the glossary's terms, draw the cards' names, and add the scripts that the page needs."""
    glossary = files.get_file_from_path(GLOSSARY)
    if glossary and not page.file.src_uri.startswith(_WITHOUT_TERMS):
        address = "" if glossary is page.file else glossary.url_relative_to(page.file)
        html = mark_terms(html, read_glossary(glossary.content_string), address)
    for name, sign in ("terms", 'class="kd-term"'), ("resume", 'data-resume="'):
        if sign in html:
            html += script_element(name, page.url)
    return name_cards_in_prose(html)


# After mkdocstrings has written its stylesheet, straight into the site.
@event_priority(-100)
def on_env(_: object, /, *, config: MkDocsConfig, files: Files) -> None:
    """Join the stylesheets, the boards' own aside, into one that is named by its content.

    So no cache pairs a new page with old styles, and no host hides `_mkdocstrings.css`.
    """
    sheets = []
    for name in [name for name in config.extra_css if not name.startswith(FOLDER)]:
        config.extra_css.remove(name)
        if file := files.get_file_from_path(name):
            sheets.append(file.content_bytes)
            files.remove(file)
        else:
            written = Path(config.site_dir, name)
            sheets.append(written.read_bytes())
            written.unlink()
    joined = b"\n".join(sheets)
    config.extra_css.append(path := f"{FOLDER}/{hashed_name('site.css', joined)}")
    write_folder(Path(config.site_dir), {path: joined})


def on_post_build(config: MkDocsConfig) -> None:
    """Write the scripts and the pictures."""
    write_folder(Path(config.site_dir), scripts().files | picture_files())
