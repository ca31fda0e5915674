"""A browser that is too old gets readable pages, drawn boards and one message."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import Board
from tests.support.pages import visit

PHONE = {"width": 360, "height": 640}
LACKS = {
    "Safari 16.3": """const ask = matchMedia;
        window.matchMedia = (query) => ask(/[<>]/.test(query) ? "not all" : query)""",
    "Chrome 110": """const ask = CSS.supports;
        CSS.supports = (...test) => !`${test}`.includes("color-mix") && ask(...test)""",
    "Firefox 113": """const Real = Worker;
        window.Worker = function (address) { return new Real(address); }""",
}


@pytest.mark.parametrize("lack", LACKS)
def test_each_board_says_so_and_the_engine_is_left_alone(serve, site_folder, tabs, lack):
    site = serve(site_folder)
    page = tabs.open(viewport=PHONE)
    page.add_init_script("{" + LACKS[lack] + "}")
    page.clock.install()
    page.goto(site.url + "rules/")
    board = Board(page, "#red-on-black")
    expect(board.status).to_contain_text("too old")
    expect(board.button("Undo")).to_be_hidden()
    page.clock.run_for(5000)
    visit(page, site.url + "play/")
    expect(Board(page).status).to_contain_text("too old")
    expect(page.locator(".kd-engine:visible")).to_have_count(0)
    assert not [name for name in site.requests if re.search("worker/worker|runtime/", name)]


@pytest.mark.parametrize("name", ["rules/", "play/", "analyse/"])
def test_the_cards_are_drawn_without_container_units(site, tabs, name):
    def without_units(route):
        route.fulfill(
            body=re.sub(r"(?<=\d)(cq[wh]|dvh)", "unknown", route.fetch().text()),
            content_type="text/css",
        )

    page = tabs.open(viewport=PHONE, java_script_enabled=False)
    page.route("**/assets/klondike/*.css", without_units)
    page.goto(site.url + name)
    boxes = page.locator(".kd-pile").evaluate_all(
        "piles => piles.map(pile => pile.getBoundingClientRect().toJSON())"
    )
    assert boxes
    for box in boxes:
        assert 35 <= box["width"] < box["height"]
        assert 0 <= box["left"] < box["right"] <= PHONE["width"]
