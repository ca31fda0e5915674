"""Running `build.mjs`, which bundles the scripts and styles.

A wheel holds what it made, and a checkout runs it after each edit. The wheel's build calls this
before any package is installed, so it imports only the standard library.
"""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Final

from klondike_playground.assets.node import find_program
from klondike_playground.errors import BuildError
from klondike_playground.files import pack, read_folder

IN_WHEEL: Final = Path(__file__).with_name("scripts.zip")
PROJECT: Final = Path(__file__).parents[2]
"""In a checkout, the folder of `package.json`."""


def sources(project: Path) -> dict[str, bytes]:
    """All that the bundles are made from."""
    names = ("build.mjs", ".browserslistrc", "package.json", "package-lock.json")
    return {name: (project / name).read_bytes() for name in names} | {
        f"{folder}/{name}": content
        for folder in ("klondike_playground/web", "site/web")
        for name, content in read_folder(project / folder).items()
    }


def _has_packages(project: Path) -> bool:
    def version(name: str) -> object:
        path = project / "node_modules" / name / "package.json"
        return path.is_file() and json.loads(path.read_bytes())["version"]

    pinned = json.loads((project / "package.json").read_bytes())["dependencies"]
    return all(version(name) == wanted for name, wanted in pinned.items())


def bundle(project: Path) -> bytes:
    """A zip of the bundles. npm first installs the packages, unless they are all there."""

    def run(program: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [find_program(program), *arguments]
        return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")

    if not _has_packages(project):
        installed = run("npm", "ci", "--omit=dev", "--no-audit", "--no-fund", "--loglevel=error")
        if installed.returncode:
            raise BuildError(f"npm could not install the scripts' packages:\n{installed.stderr}")
    with tempfile.TemporaryDirectory() as scratch:
        if (built := run("node", "build.mjs", scratch)).returncode:
            raise BuildError(f"The boards' scripts do not compile:\n{built.stderr}")
        return pack(read_folder(Path(scratch)))
