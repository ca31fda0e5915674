"""The menus and keys of a page that a game fills."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import Player


@pytest.fixture
def player(site, tabs):
    page = tabs.open(viewport={"width": 360, "height": 640}, has_touch=True)
    return Player(page, site).load()


def test_a_tap_opens_the_menu_and_a_tap_on_the_cards_only_closes_it(player):
    menus = player.element.locator(".kd-menu:visible")
    player.button("More").tap()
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
    expect(player.button("Pause")).to_be_focused()
    keys.press("Escape")
    expect(more).to_have_attribute("aria-expanded", "false")
    expect(more).to_be_focused()
    keys.press("Enter")
    keys.press("Enter")
    expect(player.dialog).to_be_visible()
    keys.press("Escape")
    expect(more).to_be_focused()


def test_a_bad_deal_number_is_refused_within_the_screen(player):
    player.press("New game")
    player.dialog.get_by_text("Passes and scoring").click()
    player.dialog.get_by_label("Deal number").fill("12x")
    player.page.keyboard.press("Enter")
    fault = player.dialog.get_by_role("alert")
    expect(fault).to_contain_text("12x")
    expect(fault).to_be_in_viewport(ratio=1)


def test_a_choice_that_cannot_be_made_says_why(player):
    player.button("More").tap()
    player.button("Review").tap(force=True)
    expect(player.status).to_have_text("There are no moves to review yet.")
    player.press("New game")
    dialog = player.dialog
    dialog.get_by_text("Passes and scoring").click()
    for choice, reasons in {
        "One": ["Running total (only with Vegas"],
        "Random deal": ["Running total (only with Vegas"],
        "Vegas": ["Passes (set by Vegas scoring)"],
    }.items():
        dialog.get_by_role("radio", name=choice, exact=True).check()
        expect(dialog.locator("fieldset:disabled legend")).to_contain_text(reasons)
        expect(dialog.locator("fieldset:disabled")).to_have_count(len(reasons))
        expect(dialog.get_by_text("There is no daily deal for Draw 1, one pass")).to_be_visible()


@pytest.mark.parametrize("address", ["play/", "analyse/", "embed/"])
def test_letter_keys_work_on_arrival(site, page, address):
    player = Player(page, site, address).load()
    page.keyboard.press("d")
    expect(player.pile("waste").locator("[data-card]")).to_have_count(1)
    player.button("Undo").focus()
    page.keyboard.press("u")
    expect(player.status).to_have_text("Move undone.")
    player.button("Undo").focus()
    page.keyboard.press("?")
    expect(player.dialog).to_contain_text("Turn the stock")


@pytest.mark.parametrize("address", ["play/?deal=7", "analyse/?deal=7", "embed/?deal=7"])
def test_a_screen_reader_is_given_no_cards_while_a_link_loads(site, page, address):
    page.context.route("**/*.wasm", lambda route: None)
    page.goto(site.url + address)
    expect(page.locator("klondike-board")).to_have_attribute("data-awaiting", "")
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    names = [node["name"]["value"] for node in nodes if "name" in node]
    assert any(name.startswith("Card table") for name in names)
    assert not [name for name in names if re.search("of (clubs|diamonds|hearts|spades)", name)]
