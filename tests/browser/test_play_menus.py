"""The Coach and More menus, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.games import Player


@pytest.fixture
def player(site, tabs):
    page = tabs.open(viewport={"width": 360, "height": 640}, has_touch=True)
    return Player(page, site).load()


def test_a_tap_opens_one_menu_and_a_tap_on_the_cards_only_closes_it(player):
    menus = player.element.locator(".kd-menu:visible")
    for name in ("Coach", "More"):
        player.button(name).tap()
        expect(menus).to_have_attribute("aria-label", name)
        expect(menus).to_be_in_viewport(ratio=1)
    player.button("More").tap()
    expect(menus).to_have_count(0)
    player.button("More").tap()
    stock = player.grip(player.pile("stock"))
    player.page.touchscreen.tap(*stock)
    expect(menus).to_have_count(0)
    player.page.touchscreen.tap(*stock)
    player.expect_moves(1)
    player.button("Undo").tap()
    player.expect_moves(0)


def test_the_keyboard_goes_into_a_menu_and_comes_back_to_its_button(player):
    more, keys = player.button("More"), player.page.keyboard
    more.press("Enter")
    expect(more).to_have_attribute("aria-expanded", "true")
    expect(player.button("Statistics")).to_be_focused()
    keys.press("Escape")
    expect(more).to_have_attribute("aria-expanded", "false")
    expect(more).to_be_focused()
    keys.press("Enter")
    keys.press("Enter")
    expect(player.dialog).to_be_visible()
    keys.press("Escape")
    expect(more).to_be_focused()
