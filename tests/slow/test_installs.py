"""The package, installed away from the checkout, gives the command and boards in a new site."""

import sys

import pytest

from klondike.deals import numbered_deck
from klondike.notation import format_deck
from tests.slow.programs import program, run
from tests.support.sites import DEFAULT_THEME, MATERIAL, ROOT, write_site
from tests.support.visiting import PAGES, visit


def from_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
    return next(folder.glob("*.whl"))


def from_git(_):
    program("git")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(
    ("python", "source", "themes"),
    [
        (None, from_wheel, [MATERIAL, DEFAULT_THEME]),
        (None, from_git, [MATERIAL, DEFAULT_THEME]),
        ("python3.14", from_wheel, [MATERIAL]),
    ],
    ids=["wheel", "git", "Python 3.14"],
)
def test_an_installed_package_works(tmp_path, serve, tabs, python, source, themes):
    run(program(python) if python else sys.executable, "-m", "venv", tmp_path / "venv")
    tools = tmp_path / "venv/bin"
    run(tools / "pip", "install", "--no-compile", source(tmp_path), cwd=tmp_path)
    deck = run(tools / "klondike", "deal", "1", "--format", "deck", cwd=tmp_path)
    assert deck.strip() == format_deck(numbered_deck(1))

    # An empty cache, so that the runtime is really downloaded and compiled.
    cache = tmp_path / "cache"
    for theme in themes:
        folder = tmp_path / theme["name"]
        write_site(
            folder, PAGES, theme=theme, plugins=["search", "klondike"], markdown_extensions=[]
        )
        run(tools / "mkdocs", "build", "--strict", cwd=folder, KLONDIKE_CACHE_DIR=str(cache))
        visit(tabs.open(), serve(folder / "site").url)
    compiler = "pyodide-build" if python or sys.version_info[:2] == (3, 14) else "node"
    [compiled] = cache.glob("bytecode-*")
    assert compiler in compiled.name
