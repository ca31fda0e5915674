"""The plugin's options, its assets, and `mkdocs serve`."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import time
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from klondike_playground.assets import scripts
from klondike_playground.files import unpack, write_folder
from tests.support.server import free_port
from tests.support.sites import ROOT, TASK, BuildFailed, write_site


def links_of(path):
    settings = re.search(r'data-settings="([^"]*)"', path.read_text(encoding="utf-8"))[1]
    return json.loads(html.unescape(settings))["links"]


@pytest.mark.parametrize(
    ("directory_urls", "page", "rules", "play"),
    [
        (True, "a/b/index.html", "../../rules/", "../../play/"),
        (False, "a/b.html", "../rules/index.html", "../play.html"),
    ],
)
def test_links_lead_to_the_pages_that_the_site_has(make_folder, directory_urls, page, rules, play):
    pages = {"a/b.md": TASK, "rules/index.md": "# Rules", "play.md": "# Play"}
    folder = make_folder(pages, use_directory_urls=directory_urls)
    assert links_of(folder / page) == {"rules": rules, "play": play}


@pytest.mark.parametrize(
    ("chosen", "planning"),
    [({}, "strategy/planning/"), ({"strategy": "/tips/"}, None), ({"planning": ""}, None)],
)
def test_hints_lead_to_the_planning_page_unless_told_otherwise(make_folder, chosen, planning):
    pages = {"index.md": TASK, "strategy/planning.md": "# Planning"}
    folder = make_folder(pages, plugins=[{"klondike": {"links": chosen}}])
    assert links_of(folder / "index.html").get("planning") == planning


def test_links_can_be_chosen_or_turned_off(make_folder):
    links = {"rules": "https://example.org/rules/", "strategy": "tips.md", "play": ""}
    pages = {"index.md": TASK, "tips.md": "# Tips", "play.md": "# Play"}
    plugins = [{"klondike": {"links": links}}]
    folder = make_folder(pages, plugins=plugins)
    assert links_of(folder / "index.html") == {"rules": links["rules"], "strategy": "tips/"}
    with pytest.raises(BuildFailed, match=r"links\.strategy is tips\.md: no such page"):
        make_folder(TASK, plugins=plugins)


def test_a_link_to_a_board_passes_the_check_of_anchors(make_folder):
    board = TASK.replace("title:", "id: nines\ntitle:")
    strict = {"links": {"anchors": "warn"}}
    make_folder({"index.md": "[See](a.md#nines)", "a.md": board}, validation=strict)
    with pytest.raises(BuildFailed, match="tens"):
        make_folder({"index.md": "[See](a.md#tens)", "a.md": board}, validation=strict)


def test_other_sites_are_not_made_to_work_offline_unasked(make_folder):
    folder = make_folder(TASK)
    assert not (folder / "klondike-offline.js").exists()
    assert "Mozilla Public License" in (folder / "assets/klondike-notices.txt").read_text("utf-8")


def test_scripts_and_styles_have_hashed_names_that_every_host_serves(site_folder):
    names = [
        path.relative_to(site_folder).as_posix()
        for path in site_folder.rglob("*")
        if path.is_file()
    ]
    ours = [name for name in names if name.startswith("assets/klondike/")]
    assert len(ours) > 20
    assert [name for name in ours if not re.search(r"[./][0-9a-f]{8,}[./]", name)] == []
    assert [name for name in names if re.search(r"(^|/)_|\.mjs$", name)] == []


def test_serve_follows_edits_to_pages_and_to_the_engine_and_keeps_nothing_offline(tmp_path):
    skip = shutil.ignore_patterns("__pycache__")
    for package in (ROOT / "engine/klondike", ROOT / "playground/klondike_playground"):
        shutil.copytree(package, tmp_path / "copy" / package.name, ignore=skip)
    write_folder(tmp_path / "copy", scripts.sources(scripts.PROJECT))
    (tmp_path / "copy/node_modules").symlink_to(scripts.PROJECT / "node_modules")
    config = write_site(tmp_path, TASK, site_url=None, plugins=[{"klondike": {"offline": True}}])
    address = f"127.0.0.1:{free_port()}"

    def get(path=""):
        with urlopen(f"http://{address}/{path}", timeout=120) as response:
            return response.read()

    def wait_for(holds):
        for _ in range(600):
            try:
                if holds(page := get().decode()):
                    return page
            except URLError:
                assert server.poll() is None
            time.sleep(0.2)
        pytest.fail("The page did not change.")

    def named(pattern, page):
        return re.search(rf"assets/klondike/{pattern}", page)[0]

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-f", config, "-a", address]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "copy")}
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            first = wait_for(lambda page: "<klondike-board" in page)
            assert '"offline":false' in first
            with pytest.raises(URLError, match="404"):
                get("klondike-offline.js")

            (tmp_path / "docs/index.md").write_text(f"New words.\n\n{TASK}")
            wait_for(lambda page: "New words." in page)

            source = tmp_path / "copy/klondike/refusals.py"
            source.write_text(
                source.read_text("utf-8").replace("must alternate", "take turns"), "utf-8"
            )
            engine = r"runtime/engine\.\w+\.zip"
            page = wait_for(lambda page: named(engine, page) != named(engine, first))
            modules = unpack(unpack(get(named(engine, page)))["modules.zip"])
            assert b"take turns" in modules["klondike/refusals.pyc"]
            assert b"take turns" in get(named(r"replies/\w+\.json", page))

            source = tmp_path / "copy/klondike_playground/web/lesson/main.js"
            source.write_text(source.read_text("utf-8") + 'document.title = "Edited";', "utf-8")
            main = r"scripts\.\w+/lesson/main\.js"
            page = wait_for(lambda page: named(main, page) != named(main, first))
            assert b"Edited" in get(named(main, page))
        finally:
            server.terminate()


@pytest.mark.parametrize("address", ["rules", "play", "puzzles", "de/play"])
def test_a_page_asks_for_few_scripts(site_folder, address):
    # Over HTTP/1.1, each six cost a slow link one more round trip before a first move.
    page = (site_folder / address / "index.html").read_text(encoding="utf-8")
    assert 2 < len(set(re.findall(r"assets/klondike/scripts\.[\w./-]+", page))) <= 12
