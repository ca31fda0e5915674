"""A page is right from its first paint, before the engine or even the theme's script has come."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.visiting import board, tap_stock


@pytest.fixture
def slow_site(site_folder, serve):
    """The site with no engine to come, as on a slow link."""
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    return site


def test_an_anchor_far_down_is_reached_on_arrival_and_from_the_contents(slow_site, page):
    page.goto(slow_site.url + "rules/#stuck")
    expect(page.locator("#stuck")).to_be_in_viewport()

    page.goto("about:blank")
    page.goto(slow_site.url + "rules/")
    page.locator(".md-sidebar--secondary a[href$='#stuck']").click()
    expect(page.locator("#stuck")).to_be_in_viewport()


def test_a_phones_menu_opens_before_the_page_has_loaded(slow_site, tabs):
    slow_site.faults |= {"/javascripts/bundle.": "stalled"}
    page = tabs.open(**PHONE)
    page.goto(slow_site.url + "rules/", wait_until="commit")
    page.locator(".md-header__button[for=__drawer]").tap()
    expect(page.get_by_role("link", name="On one page").first).to_be_in_viewport()


def test_a_dark_system_gets_a_dark_first_paint_unless_the_reader_chose_light(slow_site, tabs):
    slow_site.faults |= {"/javascripts/bundle.": "stalled"}
    page = tabs.open(color_scheme="dark")
    page.goto(slow_site.url, wait_until="commit")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")

    page.evaluate("__md_set('__palette', {index: 0, color: {scheme: 'default'}})")
    page.goto(slow_site.url + "rules/", wait_until="commit")
    expect(board(page)).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_the_first_game_is_answered_from_replies_that_came_with_the_page(slow_site, page):
    page.goto(slow_site.url + "play/")
    expect(board(page).get_by_role("button", name="Hint")).to_be_enabled()
    greeting = board(page).locator(".kd-welcome")
    expect(greeting).to_be_visible()
    tap_stock(page)
    expect(board(page).locator("[data-in=waste]")).to_be_visible()
    expect(greeting).to_have_count(0)
    assert len([name for name in slow_site.requests if "/replies/" in name]) == 1
