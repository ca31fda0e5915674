"""The files that every site with boards gets, and the tags that load them."""

import hashlib
import html
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

from klondike.messages import ENGLISH, Catalogue
from klondike_playground.assets.esbuild import bundle
from klondike_playground.assets.modules import grouped, needed_by
from klondike_playground.assets.runtime import PLAYGROUND, Runtime
from klondike_playground.assets.runtime.pyodide import LOCK
from klondike_playground.assets.words import with_all_words, with_own_words
from klondike_playground.boards.markup import FOLDER
from klondike_playground.cache import digest_files, hashed_name
from klondike_playground.files import read_folder

_ENTRIES: Final = [
    f"{name}/main.js"
    for name in (
        "lesson",
        "pages/play",
        "pages/analyse",
        "pages/embed",
        "pages/puzzles",
        "pages/puzzles/day",
        "pages/my-games",
        "pages/daily",
        "pages/editor",
    )
]


@dataclass(frozen=True)
class Scripts:
    """Modules in one folder. They name each other, so the folder's name takes the hash."""

    modules: dict[str, bytes]
    parent: str = FOLDER

    @cached_property
    def folder(self) -> str:
        """Its path in the site."""
        return f"{self.parent}/scripts.{digest_files(self.modules)[:8]}"

    @property
    def files(self) -> dict[str, bytes]:
        """The modules, by their paths in the site."""
        return {f"{self.folder}/{name}": content for name, content in self.modules.items()}

    def tags(self, name: str, root: str, attributes: str = "") -> str:
        """Load a module, and ask at once for all that it imports."""
        entry, *needed = (f"{root}{self.folder}/{each}" for each in needed_by(self.modules, name))
        preloads = "".join(f'<link rel="modulepreload" href="{url}">' for url in needed)
        return f'<script type="module" src="{entry}"{attributes}></script>{preloads}'


@dataclass(frozen=True)
class Assets:
    """Files by their paths in the site. Every path holds a hash of the content."""

    files: dict[str, bytes]
    stylesheet: str
    scripts: Scripts
    plain_script: str
    """The text of a classic script, which runs where modules cannot."""
    settings: dict[str, object]
    """What `web/worker/site.js` reads."""
    marks: list[str]
    """The paths, named in every page, that tell this build's code from another's."""

    def tags(self, scripts: Iterable[str], root: str) -> str:
        """What a page's boards need. It goes in the body, where instant navigation runs it."""
        settings = html.escape(json.dumps(self.settings, separators=(",", ":")), quote=False)
        return f"<script>{self.plain_script}</script>" + "".join(
            self.scripts.tags(f"{name}/main.js", root, f" data-klondike='{settings}'")
            for name in scripts
        )

    def offline_tags(self, root: str, service_worker: str) -> str:
        """What every page of a site that works offline has in its head."""
        attributes = f' data-build="{self.marks[1]}" data-service-worker="{service_worker}"'
        return self.scripts.tags("worker/install.js", root, attributes)


def build_assets(
    runtime: Runtime,
    card_art: str,
    pictures: Mapping[str, str],
    esbuild: Path | None,
    catalogue: Catalogue = ENGLISH,
    *,
    offline: bool,
) -> Assets:
    """Gather the scripts, the styles, the `pictures` that they name and the runtime, hashed."""
    english = web_sources(card_art)
    web = with_own_words(english, catalogue)
    if esbuild:
        alone = ["worker/worker.js", "boards.css"], ["worker/install.js"]
        web = (
            bundle(esbuild, grouped(web, _ENTRIES), _ENTRIES)
            | bundle(esbuild, with_all_words(english, catalogue), *alone)
            | bundle(esbuild, web, ["plain.js"], classic=True)
        )
    else:
        web = with_all_words(web, catalogue)
    css = web.pop("boards.css")
    files = {}
    for name, drawing in pictures.items():
        hashed = hashed_name(posixpath.basename(name), drawing.encode())
        css = re.sub(rb'(?<=[("])' + re.escape(name.encode()), hashed.encode(), css)
        files[f"{FOLDER}/{hashed}"] = drawing.encode()
    plain_script = web.pop("plain.js").decode().strip()
    stylesheet = f"{FOLDER}/{hashed_name('boards.css', css)}"
    scripts = Scripts(web)
    files |= {stylesheet: css} | scripts.files
    downloads = {}
    for key, (name, content) in runtime.files().items():
        path = f"{FOLDER}/runtime/{hashed_name(name, content)}"
        files[path] = content
        sha256 = hashlib.sha256(content).hexdigest()[:16]
        downloads[key] = {"url": path, "size": len(content), "sha256": sha256}
    settings: dict[str, object] = {"files": downloads, "lock": LOCK, "offline": offline}
    marks = [scripts.folder, str(downloads["engine"]["url"])]
    return Assets(files, stylesheet, scripts, plain_script, settings, marks)


def web_sources(card_art: str) -> dict[str, bytes]:
    """The scripts as written, and all the styles as one file."""
    sources = read_folder(PLAYGROUND / "web")
    styles = [content for name, content in sources.items() if re.match(r"styles/.*\.css$", name)]
    scripts = {name: content for name, content in sources.items() if name.endswith(".js")}
    return scripts | {"boards.css": b"\n".join([*styles, card_art.encode()])}
