"""The files that every site with boards gets, and the tags that load them."""

import hashlib
import html
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from klondike.messages import ENGLISH, Catalogue, say
from klondike_playground.assets import scripts
from klondike_playground.assets.runtime import Runtime
from klondike_playground.assets.runtime.pyodide import LOCK
from klondike_playground.boards.markup import FOLDER
from klondike_playground.cache import cached, digest_files, hashed_name
from klondike_playground.files import unpack

_PLAIN_WORDS: Final = {
    "tooOld": say("This browser is too old to move the cards, so please update it or try another."),
    "asFile": say(
        "These cards cannot move in a page opened as a file. Serve the folder instead: "
        "run “python3 -m http.server” in it."
    ),
    "notArrived": say("Part of this page did not arrive. Check your connection, and reload it."),
}
"""What `web/plain.js` says. It runs when no other file can be counted on."""


@dataclass(frozen=True)
class Assets:
    """Files by their paths in the site. Every path holds a hash of the content."""

    files: dict[str, bytes]
    stylesheet: str
    folder: str
    """Where the scripts are. They name each other, so it is the folder that takes the hash."""
    imports: dict[str, list[str]]
    words: str
    """The script that holds the language's catalogue. English has none."""
    plain_script: str
    """The text of a classic script, which runs where modules cannot."""
    settings: dict[str, object]
    """What `web/worker/site.js` reads."""
    marks: list[str]
    """The paths, named in every page, that tell this build's code from another's."""

    def script_tags(self, name: str, root: str, attributes: str = "") -> str:
        """Load a script after the language's words, and ask at once for all that it imports."""
        needed = [name]
        for each in needed:
            needed += [path for path in self.imports.get(each, []) if path not in needed]
        entry, *chunks = (f"{root}{self.folder}/{each}" for each in needed)
        words = f'<script type="module" src="{root}{self.words}"></script>' if self.words else ""
        preloads = "".join(f'<link rel="modulepreload" href="{url}">' for url in chunks)
        return f'{words}<script type="module" src="{entry}"{attributes}></script>{preloads}'

    def tags(self, kinds: Iterable[str], root: str) -> str:
        """What a page's boards need. It goes in the body, where instant navigation runs it."""
        settings = html.escape(_json(self.settings), quote=False)
        return f"<script>{self.plain_script}</script>" + "".join(
            self.script_tags(f"{kind}/main.js", root, f" data-klondike='{settings}'")
            for kind in kinds
        )

    def offline_tags(self, root: str, service_worker: str) -> str:
        """What every page of a site that works offline has in its head."""
        return (
            f'<script type="module" src="{root}{self.folder}/worker/install.js" '
            f'data-build="{" ".join(self.marks[1:])}" data-service-worker="{service_worker}">'
            "</script>"
        )


def bundled() -> dict[str, bytes]:
    """The scripts and styles: as the wheel has them, or as a checkout's sources now are."""
    if scripts.IN_WHEEL.is_file():
        return unpack(scripts.IN_WHEEL.read_bytes())
    name = f"scripts/{digest_files(scripts.sources(scripts.PROJECT))}.zip"
    return unpack(cached(name, lambda: scripts.bundle(scripts.PROJECT)))


def build_assets(
    runtime: Runtime,
    card_art: str,
    pictures: Mapping[str, str],
    catalogue: Catalogue = ENGLISH,
    *,
    offline: bool,
) -> Assets:
    """Gather the scripts, the styles, the `pictures` that they name and the runtime, hashed."""
    web, files = bundled(), {}

    def add(name: str, content: bytes, folder: str = FOLDER) -> str:
        files[path := f"{folder}/{hashed_name(name, content)}"] = content
        return path

    css = web.pop("boards.css") + card_art.encode()
    for name, drawing in pictures.items():
        hashed = posixpath.basename(add(posixpath.basename(name), drawing.encode()))
        css = re.sub(rb'(?<=[("])' + re.escape(name.encode()), hashed.encode(), css)
    stylesheet = add("boards.css", css)

    said = {key: catalogue.messages.get(text, [text])[0] for key, text in _PLAIN_WORDS.items()}
    plain = f"{{const WORDS={_json(said)};{web.pop('plain.js').decode().strip()}}}"
    imports = json.loads(web.pop("imports.json"))
    folder = f"{FOLDER}/scripts.{digest_files(web)[:8]}"
    files |= {f"{folder}/{name}": content for name, content in web.items()}
    words = ""
    if catalogue.messages:
        # The words of a chart or a picture are drawn by the build, and no script says them.
        live = {key: text for key, text in catalogue.messages.items() if "figure\x04" not in key}
        sent = catalogue._replace(messages=live)._asdict()
        words = add("words.js", f"self.klondikeWords={_json(sent)}".encode())

    downloads = {
        key: {
            "url": add(name, content, f"{FOLDER}/runtime"),
            "size": len(content),
            "sha256": hashlib.sha256(content).hexdigest()[:16],
        }
        for key, (name, content) in runtime.files().items()
    }
    # The words are among them so that a page in another language counts as another build's.
    settings = {"files": downloads, "lock": LOCK, "offline": offline, "words": words}
    marks = [folder, str(downloads["engine"]["url"]), *filter(None, [words])]
    return Assets(files, stylesheet, folder, imports, words, plain, settings, marks)


def _json(value: object) -> str:
    """Compact, and safe inside a script's tags."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
