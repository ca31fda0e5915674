"""Boards beside other plugins, and the Play and Analyse pages in someone else's site."""

import json

import pytest
from playwright.sync_api import expect

from klondike_playground.cache import cache_dir
from tests.support.boards import Board
from tests.support.games import Player
from tests.support.sites import DEFAULT_THEME, MATERIAL, TASK
from tests.support.visiting import ALIVE, expect_live_game

PLAY = "# Play\n\n```klondike\npage: play\n```\n"
ANALYSE = "# Analyse\n\n```klondike\npage: analyse\n```\n"


def expect_working_task(page, site, address):
    """With no engine, so that the prebuilt replies must be found too."""
    site.faults = {"/runtime/": "stalled"}
    page.goto(site.url + address)
    page.wait_for_function(ALIVE)
    board = Board(page)
    board.bring_into_view()
    board.play("9C-1")
    rule = board.status.get_by_role("link").evaluate("(link) => link.href")
    assert "The rules" in page.request.get(rule).text()
    board.play("9H-1")
    expect(board.element).to_have_attribute("data-solved", "")


def test_a_board_works_in_a_blogs_excerpt_and_in_its_post(make_site, page):
    post = f"---\ndate: 2026-01-02\n---\n# Nines\n\n{TASK}\n<!-- more -->\n\nThe rest."
    pages = {"blog/index.md": "# Blog", "blog/posts/nines.md": post, "rules.md": "# The rules"}
    site = make_site(pages | {"index.md": "# Home"}, plugins=["klondike", "blog"])
    for address in ("blog/", "blog/archive/2026/", "blog/2026/01/02/nines/"):
        expect_working_task(page, site, address)


def test_a_board_works_on_the_page_that_print_site_makes(make_site, page):
    pages = {"index.md": "# Home", "a/b/deep.md": f"# Deep\n\n{TASK}", "rules.md": "# The rules"}
    expect_working_task(page, make_site(pages, plugins=["klondike", "print-site"]), "print_page/")


@pytest.mark.parametrize("order", [1, -1])
def test_boards_work_in_each_language_of_a_site(make_site, tabs, order):
    # Material looks for a sitemap in each language, and the i18n plugin writes only one.
    tabs.expect_error("fr/sitemap.xml")
    languages = [
        {"locale": "en", "name": "English", "default": True},
        {"locale": "fr", "name": "F"},
    ]
    pages = {
        "index.md": f"# Home\n\n{TASK}",
        "index.fr.md": f"# Accueil\n\n{TASK.replace('Red on black', 'Rouge sur noir')}",
        "rules.md": "# The rules",
        "play.md": PLAY,
    }
    plugins = [{"klondike": {"offline": True}}, {"i18n": {"languages": languages}}][::order]
    site = make_site(pages, plugins=plugins, theme=MATERIAL | {"features": []})
    for address in ("", "fr/"):
        page = tabs.open()
        expect_working_task(page, site, address)
        assert page.locator("link[href*='/boards.']").count() == 1
    assert Board(page).settings["links"]["rules"] == "../fr/rules/"
    expect(Board(page).button("Annuler")).to_be_visible()
    page.goto(site.url)
    expect(Board(page).card("9H")).to_have_attribute("data-in", "1")
    page.goto(site.url + "embed/")
    assert Board(page).settings["links"]["play"] == "../play/"


@pytest.mark.parametrize("theme", [MATERIAL, DEFAULT_THEME], ids=lambda theme: theme["name"])
def test_another_site_has_the_play_and_analyse_pages(make_site, page, theme):
    pages = {"index.md": "# Home", "play.md": PLAY, "analyse.md": ANALYSE}
    site = make_site(pages, theme=theme, plugins=["search", "klondike"])
    expect_live_game(page, site.url + "play/")
    # With no My games page, the statistics and Export are in a sheet.
    player = Player(page, site)
    player.button("More").click()
    player.button("Statistics").click()
    assert json.loads(player.export())["games"]
    player.press("Close")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Analyse this game").click()
    page.wait_for_url("**/analyse/*")
    expect(page.locator("[data-fact=count]")).to_have_text("Moves 2")


def test_the_manifest_follows_the_sites_name(make_folder):
    folder = make_folder(TASK, site_name="Zoë's cards", plugins=[{"klondike": {"offline": True}}])
    manifest = json.loads((folder / "manifest.webmanifest").read_bytes())
    assert manifest["name"] == manifest["short_name"] == "Zoë's cards"
    assert all((folder / icon["src"]).is_file() for icon in manifest["icons"])


def test_a_cache_that_cannot_be_written_costs_only_time(make_folder, monkeypatch):
    make_folder(TASK)

    def refuse(*_, **__):
        raise PermissionError

    # Root may write anywhere, so the refusal is played.
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    before = set(cache_dir().glob("boards/*"))
    title = f"Never cached {len(before)}"
    page = make_folder(TASK.replace("Red on black", title)) / "index.html"
    assert title in page.read_text(encoding="utf-8")
    new = set(cache_dir().glob("boards/*.json")) - before
    assert not [path for path in new if title in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize(
    ("address", "scripts"),
    [
        ("reference/solver/", []),
        ("rules/", ["lesson"]),
        ("play/", ["pages/play"]),
        ("analyse/", ["pages/analyse"]),
        ("puzzles/", ["pages/puzzles"]),
    ],
)
def test_a_page_gets_only_its_own_script(serve, site_folder, page, address, scripts):
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    page.goto(site.url + address)
    ours = [name.split("/", 3)[3] for name in site.requests if "klondike/scripts." in name]
    assert [name.removesuffix("/main.js") for name in ours if "main" in name] == scripts
    assert scripts or ours == ["worker/install.js"]
