"""A double tap is one action, and quick taps on what stays put all count."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import Board
from tests.support.chromium import PHONE

STATISTICS = '{"version":1,"games":{"draw1:7":{"at":1790000000000}}}'


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, locator, times=2):
    """The touches carry their own times, so that a busy machine cannot pull them apart."""
    x, y = centre(locator)
    session = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for tap in range(times):
        for kind, points, lag in (("Start", [{"x": x, "y": y}], 0), ("End", [], 0.03)):
            event = {"touchPoints": points, "timestamp": start + tap * 0.2 + lag}
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", **event})
        page.wait_for_timeout(120)


def click(page, locator):
    page.mouse.dblclick(*centre(locator), delay=60)


@pytest.fixture(params=[touch, click])
def twice(request):
    return request.param


@pytest.fixture
def page(tabs, twice):
    return tabs.open(**(PHONE if twice is touch else {}))


@pytest.fixture
def url(site_folder, serve):
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    return site.url


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_reset_only_asks(url, page, twice):
    page.add_init_script(f"localStorage.setItem('klondike:statistics', '{STATISTICS}')")
    page.goto(url + "games/")
    button(page, "Reset").scroll_into_view_if_needed()
    twice(page, button(page, "Reset"))
    expect(button(page, "Erase them")).to_be_visible()
    assert page.evaluate("localStorage.getItem('klondike:statistics')") == STATISTICS


def test_a_sheet_opens_and_stays_open(url, page, twice):
    page.goto(url + "play/")
    expect(button(page, "Hint")).to_be_enabled()
    twice(page, button(page, "New game"))
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()
    expect(Board(page).element.locator(".kd-welcome")).to_be_attached()


def test_solution_plays_to_its_end(url, page, twice):
    page.goto(url + "practice/on-your-own/")
    board = Board(page)
    expect(board.button("Show solution")).to_be_enabled()
    twice(page, board.button("Show solution"))
    expect(board.element).to_have_attribute("data-solved", "")


def test_play_all_is_not_paused(url, page, twice):
    page.goto(url + "strategy/game-draw-1/")
    board = Board(page)
    expect(board.button("Play all")).to_be_enabled()
    twice(page, board.button("Play all"))
    expect(board.button("Pause")).to_be_visible()


def test_taps_on_the_stock_and_on_undo_all_count(url, page, twice):
    page.goto(url + "play/")
    board = Board(page)
    expect(board.button("Hint")).to_be_enabled()
    twice(page, board.pile("stock"))
    expect(board.element.locator("[data-fact=moves]")).to_have_text("2")
    twice(page, board.button("Undo"))
    expect(board.element.locator("[data-fact=moves]")).to_have_text("0")
