"""Under `mkdocs serve`, building a translation again only when its own files have changed.

All four languages would make every edit four times as slow.
"""

import shutil
from pathlib import Path
from typing import Any, Final

from mkdocs.config.defaults import MkDocsConfig

from klondike_site.languages import ENGLISH

# MkDocs empties the site's folder before each build, but for hidden files.
_ASIDE: Final = ".aside"
_LOCALES: Final = Path(__file__).parents[2] / "klondike_playground/locales"


def set_aside(config: MkDocsConfig) -> None:
    """Keep the unchanged languages from the last build, and leave them out of this one."""
    i18n: Any = config.plugins.get("i18n")
    site, aside = Path(config.site_dir), Path(config.site_dir, _ASIDE)
    shutil.rmtree(aside, ignore_errors=True)
    for language in i18n.config.languages if i18n else ():
        name = language.locale
        if name != ENGLISH and _is_current(site / name / "sitemap.xml", name, config.docs_dir):
            language.build = False
            aside.mkdir(exist_ok=True)
            (site / name).rename(aside / name)
    if aside.is_dir():
        (site / "assets").rename(aside / "assets")


def put_back(config: MkDocsConfig) -> None:
    """Call this once the site's folder has been emptied."""
    for folder in Path(config.site_dir).glob(f"{_ASIDE}/*"):
        folder.rename(Path(config.site_dir, folder.name))


def _is_current(built: Path, language: str, docs_dir: str) -> bool:
    folder = Path(docs_dir, language)
    sources = [folder, *folder.rglob("*"), *_LOCALES.glob(f"{language}.po")]
    return built.is_file() and all(each.stat().st_mtime < built.stat().st_mtime for each in sources)
