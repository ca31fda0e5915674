"""Makes each language that mkdocs-static-i18n builds a site of its own, in its folder.

It has its own search and its own sitemap. So instant navigation stays within it, and a change of
language loads a page afresh, with that language's scripts and cards.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from klondike.messages import Catalogue
from klondike_playground.files import write_folder

ENGLISH: Final = "en"
_SEARCH_INDEX: Final = "search/search_index.json"
_WRITTEN_AT_THE_ROOT: Final = (_SEARCH_INDEX, "sitemap.xml", "sitemap.xml.gz", "404.html")
_LETTER: Final = "[A-Za-zÀ-ÿ]"
_words: Final[dict[str, dict[str, Any]]] = {}
_english_files: Final[dict[str, bytes]] = {}


def language(config: MkDocsConfig) -> str:
    """The language being built."""
    return getattr(config.plugins.get("i18n"), "current_language", None) or ENGLISH


def catalogue(config: MkDocsConfig) -> Catalogue:
    """The messages of the language being built."""
    boards: Any = config.plugins["klondike"]
    found: Catalogue = boards.publisher.catalogue
    return found


def written_in(page: Page) -> str:
    """A page's own language: that of its folder, unless its front matter has `lang`."""
    return str(page.meta.get("lang") or getattr(page.file, "locale", ENGLISH))


def folder_of(locale: str) -> str:
    """Where a language's pages are, in `docs/` and in the site."""
    return "" if locale == ENGLISH else f"{locale}/"


def english_name(file: File) -> str:
    """A page's path in `docs/`, less its language's folder."""
    return str(getattr(file, "norm_src_uri", file.src_uri))


def _read_words(config: MkDocsConfig, locale: str) -> dict[str, Any]:
    path = Path(config.docs_dir, folder_of(locale), "words.yml")
    return yaml.safe_load(path.read_bytes()) if path.is_file() or locale != ENGLISH else {}


def configure(config: MkDocsConfig) -> None:
    """Give the theme, the menu and the search the words in the language's `words.yml`."""
    i18n: Any = config.plugins.get("i18n")
    if (locale := language(config)) == ENGLISH:
        _words.clear()
        for name in i18n.all_languages if i18n else [ENGLISH]:
            _words[name] = _read_words(config, name)
    words = config.extra["words"] = _words[ENGLISH] | _words[locale]
    if locale == ENGLISH:
        return
    i18n.current_language_config.update(
        site_description=words["description"],
        copyright=words["copyright"],
        nav_translations=words["menu"],
        theme={"language": locale, "palette": _palette(words)},
    )
    if "permalink" in words:
        config.mdx_configs["toc"]["permalink_title"] = words["permalink"]
    if "backlink" in words:
        config.mdx_configs["footnotes"] = {"BACKLINK_TITLE": words["backlink"]}
    # As in mkdocs.yml: punctuation, and the words that wrap a question.
    skipped = "|".join(
        f"[{word[0].upper()}{word[0]}]{word[1:]}" for word in words["unsearched"].split()
    )
    separator = rf"""[\s\-,:;!?¿¡.=/()\[\]"“”„«»‘’'…]+|(?<!{_LETTER})(?:{skipped})(?!{_LETTER})"""
    config.plugins["material/search"].config.update(lang=[locale], separator=separator)


def _palette(words: dict[str, Any]) -> list[dict[str, object]]:
    return [{"toggle": {"name": words[name]}} for name in ("to_dark", "to_light")]


def alternates(url: str, config: MkDocsConfig) -> list[dict[str, str]]:
    """A page in each language, if there are several: its addresses, and the words that offer it."""
    i18n: Any = config.plugins.get("i18n")
    path = url.removeprefix(folder_of(language(config)))
    found = [
        {
            "lang": each.locale,
            "name": each.name,
            "folder": folder_of(each.locale),
            "path": folder_of(each.locale) + path,
            "link": f"{config.site_url or '/'}{folder_of(each.locale)}{path}",
            **{key: _words[each.locale].get(key, "") for key in ("offer", "decline")},
        }
        for each in (i18n.config.languages if i18n else ())
        # `mkdocs serve` keeps a language that it need not build again.
        if each.build or Path(config.site_dir, each.locale).is_dir()
    ]
    return found if len(found) > 1 else []


def mend_theme(config: MkDocsConfig, files: Files) -> None:
    """Material would ask for a sitemap beside each page's translations. main.html loads this."""
    for file in list(files):
        if re.fullmatch(r"assets/javascripts/bundle\.\w+\.min\.js", file.src_uri):
            script = file.content_string.replace(
                "link[rel=alternate]", "link[rel=alternate]:not([hreflang])"
            )
            files.remove(file)
            files.append(
                File.generated(
                    config, file.src_uri.replace("bundle.", "bundle.mended."), content=script
                )
            )


def move_into_folder(config: MkDocsConfig, own_index: Callable[[bytes], bytes]) -> None:
    """Every language writes its search index, sitemap and 404 page at the root, over the last."""
    site, folder = Path(config.site_dir), folder_of(language(config))
    written = {
        name: (site / name).read_bytes() for name in _WRITTEN_AT_THE_ROOT if (site / name).is_file()
    }
    if index := written.get(_SEARCH_INDEX):
        written[_SEARCH_INDEX] = own_index(index)
    if not folder:
        _english_files.clear()
        _english_files.update(written)
    own = {name: text for name, text in written.items() if not name.endswith(".gz")}
    write_folder(site / folder, own)


def restore_english(config: MkDocsConfig) -> None:
    """Put back what the other languages wrote over."""
    write_folder(Path(config.site_dir), _english_files)
