"""Building the project's site, and small throw-away ones."""

import logging
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

ROOT = Path(__file__).parents[2]
LANGUAGES = ("fr", "es", "de")
ENGLISH_PAGES = sorted(
    path
    for path in (ROOT / "docs").rglob("*.md")
    if path.relative_to(ROOT / "docs").parts[0] not in LANGUAGES
)
SITE_URL = "http://127.0.0.1/klondike/"
MATERIAL = {"name": "material", "font": False, "features": ["navigation.instant"]}
DEFAULT_THEME = {"name": "mkdocs", "highlightjs": False}
TASK = """\
```klondike
title: Red on black
columns: ["TS", "?? 9H", "9C"]
task: Put a nine on the black ten.
goal: 9H on TS
solution: 9H-1
refused: 9C-1
```
"""


class BuildFailed(Exception):
    """A strict build failed. The message is its warnings and errors, one a line."""


def like_our_site(folder=ROOT / "playground/site"):
    """The settings that give a throw-away site the macros and the hook of the project's own."""
    ours = yaml.load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"), yaml.BaseLoader)
    [options] = [each["macros"] for each in ours["plugins"] if "macros" in each]
    macros = {key: {"true": True, "false": False}.get(text, text) for key, text in options.items()}
    macros["module_name"] = str(folder / "klondike_site/macros")
    return {"plugins": ["klondike", {"macros": macros}], "hooks": [str(folder / "hooks.py")]}


def build_project(folder, *options, site_url=SITE_URL):
    """Build the project's own site into `folder`, as a user would."""
    result = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", folder, *options],
        cwd=ROOT,
        env=os.environ | {"SITE_URL": site_url, "NO_MKDOCS_2_WARNING": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise BuildFailed(result.stderr)
    return Path(folder)


def write_site(folder, pages, **config):
    """Write a site's sources, and return its mkdocs.yml.

    `pages` is the home page's Markdown, or a mapping of file names to Markdown.
    """
    for name, text in ({"index.md": pages} if isinstance(pages, str) else pages).items():
        path = folder / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
    defaults = {
        "site_name": "Trial",
        "site_url": SITE_URL,
        "theme": MATERIAL,
        "plugins": ["klondike"],
        "markdown_extensions": ["admonition", "attr_list", "pymdownx.superfences"],
    }
    path = folder / "mkdocs.yml"
    path.write_text(yaml.safe_dump(defaults | config), encoding="utf-8")
    return path


def build_site(folder, pages, **config):
    """Write a site under `folder`, build it strictly, and return the built folder."""
    messages = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: messages.append(record.getMessage())
    logger = logging.getLogger("mkdocs")
    before = logger.handlers[:]
    logger.addHandler(handler)
    try:
        build(load_config(str(write_site(folder, pages, **config)), strict=True))
    except SystemExit as error:
        raise BuildFailed("\n".join(messages) or str(error)) from None
    finally:
        logger.handlers[:] = before
    return folder / "site"


def path_of(folder):
    """The path under which a built site expects to be served."""
    home = (Path(folder) / "index.html").read_text(encoding="utf-8")
    canonical = re.search(r'rel="canonical" href="([^"]+)"', home)
    return urlsplit(canonical[1]).path.removesuffix("index.html") if canonical else "/"


def files_of(folder, language):
    """A built site's files, less the other languages' pages and what only those pages name."""
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*.*") if path.is_file()]
    others = tuple(f"{each}/" for each in LANGUAGES if each != language)
    names = [name for name in names if not name.startswith(others) and "404.html" not in name]
    if language != "en":
        names = [name for name in names if f"{language}/{name}" not in names]
    named = "".join((folder / name).read_text("utf-8") for name in names if name.endswith(".html"))
    [styles] = set(re.findall(r"assets/klondike/boards\.\w+\.css", named))
    named += (folder / styles).read_text("utf-8")
    hashes = set(re.findall(r"\b[0-9a-f]{8,16}\b", named))
    own = re.compile(r"assets/klondike/(?:boards\.|large-\w+\.|replies/|words\.)(\w+)")
    return [name for name in names if not (found := own.match(name)) or found[1] in hashes]
