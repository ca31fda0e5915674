"""What makes a finished site work without a network, and installable."""

import hashlib
import json
import re
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Final
from urllib.parse import quote

from klondike_playground.art.glyphs import pip
from klondike_playground.boards.markup import COLLECTION, FOLDER
from klondike_playground.files import read_folder

# Also named in web/worker/offline.js. It lies at the root because it serves only what is below it.
SERVICE_WORKER: Final = "klondike-offline.js"
_HASHED: Final = re.compile(
    rf"{FOLDER}/|assets/scripts\.[0-9a-f]{{8}}/|assets/.*\.[0-9a-f]{{8}}\.min\.(js|css)$"
)
# What no page asks for, or a host may decline to serve.
_UNWANTED: Final = re.compile(
    rf"\.(map|gz|inv)$|^(404\.html|CNAME|_.*|{SERVICE_WORKER}|{COLLECTION})$"
)
_OTHER_LANGUAGES: Final = "assets/javascripts/lunr/"
MANIFEST: Final = "manifest.webmanifest"
_FELT: Final = "#14573c"
_ICON: Final = "assets/klondike-icon.svg"


def manifest_files(name: str, about: str, language: str, site: Container[str]) -> dict[str, bytes]:
    """A manifest, so that a site can go on a home screen, and an icon if the `site` has none."""
    sizes = {f"assets/icon-{size}.png": f"{size}x{size}" for size in (192, 512)}
    icons = [{"src": src, "sizes": size} for src, size in sizes.items() if src in site]
    files = {}
    if not icons:
        icons = [{"src": _ICON, "sizes": "any"}]
        drawing = f"<path d='M0 0H100V100H0' fill='{_FELT}'/>{pip(3, 50, 50, 52, '#fff')}"
        svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{drawing}</svg>"
        files[_ICON] = svg.encode()
    manifest = {
        **{"name": name, "short_name": name, "description": about, "lang": language},
        **{"start_url": "./", "scope": "./", "display": "standalone"},
        **{"background_color": _FELT, "theme_color": _FELT},
        "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
    }
    return files | {MANIFEST: json.dumps(manifest, ensure_ascii=False, indent=2).encode()}


def write_service_worker(site: Path, marks: Iterable[str], *, english: bool) -> None:
    """Write the service worker, with the list of every file that it must keep.

    `marks` are texts by which it can tell this build's pages from another's.
    """
    fixed: dict[str, str] = {}
    changing: dict[str, str] = {}
    for name, content in read_folder(site).items():
        if _UNWANTED.search(name) or (english and name.startswith(_OTHER_LANGUAGES)):
            continue
        path = quote(re.sub(r"(^|/)index\.html$", r"\1", name))
        kind = fixed if _HASHED.match(name) else changing
        kind[path] = hashlib.sha256(content).hexdigest()[:16]
    build = json.dumps({"fixed": fixed, "changing": changing, "marks": list(marks)})
    script = Path(__file__).with_name("service-worker.js").read_text(encoding="utf-8")
    (site / SERVICE_WORKER).write_text(f"self.BUILD = {build};\n{script}", encoding="utf-8")
