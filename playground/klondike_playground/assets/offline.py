"""What makes a finished site work without a network, and installable."""

import hashlib
import json
import re
from collections.abc import Collection, Container
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import quote

from klondike_playground.art.glyphs import pip
from klondike_playground.boards.markup import COLLECTION, FOLDER
from klondike_playground.files import read_folder

_HASHED: Final = re.compile(rf"{FOLDER}/|assets/.*\.[0-9a-f]{{8}}\.min\.(js|css)$")
# What no page asks for, or a host may decline to serve.
_UNWANTED: Final = re.compile(
    rf"\.(map|gz|inv)$|(^|/)404\.html$|^(CNAME|_.*|klondike-offline\..*js|{COLLECTION})$"
)
_SEARCH_INDEX: Final = "search/search_index.json"
_SEARCH_SCRIPT: Final = re.compile(r"assets/javascripts/lunr/(?:min/lunr\.)?(\w+)")
MANIFEST: Final = "manifest.webmanifest"
_FELT: Final = "#14573c"
ICON: Final = "assets/klondike-icon.svg"


class Language(NamedTuple):
    """What one language's build wrote."""

    folder: str
    """Where its pages are: `fr/`, or nothing for the site's first language."""
    marks: list[str]
    """Texts that tell this build's pages from another's."""
    files: Collection[str]


def manifest_files(
    name: str, about: str, language: str, folder: str, site: Container[str]
) -> dict[str, bytes]:
    """A manifest, so that a site can go on a home screen, and an icon if the `site` has none."""
    root = "../" if folder else ""
    sizes = {f"assets/icon-{size}.png": f"{size}x{size}" for size in (192, 512)}
    icons = [{"src": root + src, "sizes": size} for src, size in sizes.items() if src in site]
    files = {}
    if not icons:
        icons = [{"src": root + ICON, "sizes": "any"}]
        drawing = f"<path d='M0 0H100V100H0' fill='{_FELT}'/>{pip(3, 50, 50, 52, '#fff')}"
        svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{drawing}</svg>"
        files[ICON] = svg.encode()
    manifest = {
        **{"name": name, "short_name": name, "description": about, "lang": language},
        **{"start_url": "./", "scope": root or "./", "display": "standalone"},
        **{"background_color": _FELT, "theme_color": _FELT},
        "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
    }
    return files | {folder + MANIFEST: json.dumps(manifest, ensure_ascii=False, indent=2).encode()}


def service_worker(folder: str) -> str:
    """The script for a language's folder. It lies at the root, and serves only what is below it."""
    return f"klondike-offline.{folder.replace('/', '.')}js"


def write_service_workers(site: Path, languages: Collection[Language]) -> None:
    """Write each language's service worker, with the list of every file that it must keep."""
    files = {name: text for name, text in read_folder(site).items() if not _UNWANTED.search(name)}
    hashes = {name: hashlib.sha256(content).hexdigest()[:16] for name, content in files.items()}
    script = Path(__file__).with_name("service-worker.js").read_text(encoding="utf-8")
    for language in languages:
        fixed: dict[str, str] = {}
        changing: dict[str, str] = {}
        for name in _needed_by(language, languages, files):
            kind = fixed if _HASHED.match(name) else changing
            kind[quote(re.sub(r"(^|/)index\.html$", r"\1", name))] = hashes[name]
        build = {"fixed": fixed, "changing": changing, "marks": language.marks}
        places = {"folder": language.folder, "folders": [each.folder for each in languages]}
        text = f"self.BUILD = {json.dumps(build | places)};\n{script}"
        (site / service_worker(language.folder)).write_text(text, encoding="utf-8")


def _needed_by(
    own: Language, languages: Collection[Language], files: dict[str, bytes]
) -> list[str]:
    others = [each for each in languages if each is not own]
    folders = tuple(each.folder for each in others if each.folder)
    foreign = {name for each in others for name in each.files}.difference(own.files)
    foreign |= {name for name in files if own.folder and own.folder + name in files}
    index = files.get(own.folder + _SEARCH_INDEX) or files.get(_SEARCH_INDEX)
    searched = set(json.loads(index)["config"]["lang"]) - {"en"} if index else set()
    return [
        name
        for name in files
        if not (name in foreign or name.startswith(folders)) and _is_searched(name, searched)
    ]


def _is_searched(name: str, languages: set[str]) -> bool:
    """False for a script of Material's that only a search in some other language would load."""
    if not (script := _SEARCH_SCRIPT.match(name)):
        return True
    users = {"tinyseg": {"ja"}, "wordcut": {"hi", "th"}}.get(script[1], {script[1]})
    return bool(languages & users or (languages and script[1] in ("stemmer", "multi")))
