"""The built folder works wherever it is put."""

import re

from playwright.sync_api import expect

from tests.support.sites import DEFAULT_THEME
from tests.support.visiting import PAGES, python_http_server, visit


def test_python_http_server_will_do_with_no_site_url_and_no_directory_urls(make_folder, page):
    folder = make_folder(PAGES, use_directory_urls=False, site_url=None)
    with python_http_server(folder) as url:
        visit(page, url)


def test_the_default_theme_and_a_wrong_wasm_type(make_folder, serve, page):
    server = serve(
        make_folder(PAGES, theme=DEFAULT_THEME, plugins=["search", "klondike"]),
        path="/a/deep/place/",
    )
    server.faults = {r"\.(wasm|zip)$": "wrong type"}
    visit(page, server.url)


def test_opened_as_a_file_the_page_reads_and_the_boards_say_why_they_are_still(site_folder, tabs):
    tabs.expect_error("CORS|ERR_FAILED")
    page = tabs.open()
    for name in ("rules", "play"):
        page.goto((site_folder / name / "index.html").as_uri())
        board = page.locator("klondike-board").first
        expect(board).to_have_attribute("data-engine", "failed")
        expect(board).to_contain_text("opened as a file")
        card = board.locator("[data-card]").last
        expect(card).to_have_css("background-image", re.compile("svg"))
