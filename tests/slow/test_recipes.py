"""The manual's recipes, followed outside the checkout; and the oldest dependencies."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.slow.programs import run
from tests.support.boards import Board
from tests.support.sites import ROOT, SITE_URL
from tests.support.visiting import ALIVE, PAGES, expect_live_game, python_http_server, visit

MANUAL = (ROOT / "docs/reference/anywhere.md").read_text(encoding="utf-8")


def block(title):
    return re.search(rf'(?ms)^(`+)\w+ title="{title}"\n(.*?)^\1$', MANUAL)[2]


def install(folder, *arguments):
    """A new environment with the package in it. Returns its folder of programs."""
    uv = [sys.executable, "-m", "uv"]
    run(*uv, "venv", "--python", sys.executable, folder)
    run(*uv, "pip", "install", "--python", folder, "--refresh-package", "klondike", *arguments)
    return folder / "bin"


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    return install(tmp_path_factory.mktemp("venv"), ROOT, "zensical==0.1.6")


def follow(title, tools, folder):
    program, *arguments = block(title).split()
    run(tools / program, *arguments, cwd=folder)


def test_a_plain_html_page(tools, tmp_path, page):
    (tmp_path / "page.md").write_text(block("page.md"), encoding="utf-8")
    follow("Build the page", tools, tmp_path)
    with python_http_server(tmp_path) as url:
        page.goto(url)
        page.wait_for_function(ALIVE)
        board = Board(page)
        board.play("9H-1")
        expect(board.status).to_contain_text("Well done")
        board.wait_until_ready()


def test_a_zensical_site_built_twice(tools, tmp_path, page):
    links = '\nlinks = { rules = "rules/" }\n'
    (tmp_path / "zensical.toml").write_text(block("zensical.toml") + links, encoding="utf-8")
    for name, text in PAGES.items():
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "docs" / name).write_text(text, encoding="utf-8")
    for _ in range(2):
        follow("Build the site", tools, tmp_path)
        with python_http_server(tmp_path / "site") as url:
            visit(page, url)


def test_this_site_builds_and_plays_with_the_lowest_versions_allowed(tmp_path, serve, page):
    tools = install(tmp_path / "venv", ROOT, "--resolution", "lowest-direct")
    assert "version 1.6.1" in run(tools / "mkdocs", "--version")
    assert run(tools / "klondike", "solve", "--deal", "1")
    run(tools / "mkdocs", "build", "--strict", "-d", tmp_path / "site", cwd=ROOT, SITE_URL=SITE_URL)
    expect_live_game(page, serve(tmp_path / "site").url + "play/")
