"""A page is right from its first paint, before the engine or even the theme's script has come."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from tests.support.server import Link
from tests.support.visiting import ALIVE, board, tap_stock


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


@pytest.mark.parametrize("address", ["", "start/", "rules/", "play/"])
@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_nothing_shifts_as_a_page_trickles_in(slow_site, tabs, address, screen):
    slow_site.link = Link(bits_per_second=1_600_000, round_trip=0.05)
    page = tabs.open(**screen)
    page.add_init_script(
        """window.shifted = [];
        new PerformanceObserver((list) => {
            for (const { sources } of list.getEntries())
                shifted.push(sources.map(({ node }) => node?.className));
        }).observe({ type: "layout-shift" });"""
    )
    page.goto(slow_site.url + address)
    page.wait_for_function(ALIVE)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))")
    assert page.evaluate("shifted") == []


def test_a_section_of_a_phones_menu_closes_and_opens(slow_site, tabs):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    page.goto(slow_site.url + "rules/")
    page.locator(".md-header__button[for=__drawer]").tap()
    summary = page.get_by_role("link", name="On one page").first
    page.locator(".md-nav__title[for=__nav_2_3]").tap()
    expect(summary).not_to_be_in_viewport()
    page.locator("#__nav_2_3_label").tap()
    expect(summary).to_be_in_viewport()
    expect(page.get_by_role("navigation", name="Navigation")).to_have_count(1)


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
