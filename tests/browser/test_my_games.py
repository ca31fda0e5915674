"""My games and the daily deals, on one page with one engine and a clock that the tests set."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klondike import Game
from tests.support import saves
from tests.support.chromium import axe_violations
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.records import LOST, SAMPLE, WON, many_games

NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC)
WIN = {"seconds": 245, "moves": 131, "score": 905}
# Cut short after its first mistake, so that it is soon reviewed.
SHORT = {name: value for name, value in LOST.items() if name != "review"} | {
    "moves": " ".join(LOST["moves"].split()[:7])
}
# Only the date is set, so that timers and animations run as ever.
_CLOCK = """{
    const now = Date.now;
    Date.now = () => Number(window.name) || now();
}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    page = shared_tabs.open(
        reduced_motion="reduce",
        timezone_id="UTC",
        viewport={"width": 320, "height": 568},
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.add_init_script(_CLOCK)
    return Player(page, site).load()


@pytest.fixture
def page(player):
    set_clock(player.page, "2027-01-01T12:00")
    return player.page


def set_clock(page, time):
    page.evaluate("time => window.name = Date.parse(time + 'Z')", time)


def go(player, address, stored=None):
    player.leave()
    if stored is not None:
        saves.replace_all(player.page, stored)
    visit(player.page, player.root + address)
    expect(player.element).to_have_attribute("data-drawn", "")


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def rows(page):
    return page.locator(".kd-games > li")


def expect_tallies(page, *figures):
    expect(page.locator(".kd-tallies dd")).to_have_text([str(figure) for figure in figures])


def expect_accessible(page):
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_game_is_resumed_replayed_and_reviewed(player, page):
    lost = Game.from_position(LOST["start"])
    lost.play_all(SHORT["moves"])
    # As the game begun last, it is not reviewed unasked.
    go(player, "games/", {"rows": [SHORT]})
    expect(rows(page)).to_contain_text(["Deal 1, Draw 3Not won"])
    link(page, "Resume").press("Enter")
    player.wait_until_open().expect_position(lost.position)
    assert page.url == player.address

    page.go_back()
    link(page, "Review").click()
    [kept] = player.records(until=lambda games: "review" in games[0])
    assert kept["review"]["mistakes"] == LOST["review"]["mistakes"][:1]

    go(player, "games/")
    expect(rows(page)).to_contain_text(["1 mistake."])
    link(page, "Replay").click()
    player.wait_until_open().expect_position(lost.start)
    found = player.records(until=lambda games: len(games) == 2)
    assert {game["moves"] for game in found} == {"", SHORT["moves"]}


def test_trends_and_filters(player, page):
    go(player, "games/", {"rows": many_games(30, NEW_YEAR)})
    expect_tallies(page, 30, 20, "67%")
    expect(player.element).to_contain_text("the same 30 deals, you won 20 and the hints win 15.")
    expect(player.element).to_contain_text("2.7 in the earlier half of these games, and 2.7 in")
    player.button("The figures as a table").press("Enter")
    cells = page.locator(".kd-table-of-figures tbody tr").first.locator("td")
    expect(cells).to_have_text(["5", "60%", "60%", "2.6"])
    expect(rows(page).first).to_contain_text("Deal 100030")
    player.button("Show older games").press("Enter")
    expect(rows(page).nth(20)).to_be_focused()
    expect(rows(page)).to_have_count(30)

    listing = page.get_by_role("region", name="Your games")
    for label, choice, count in [
        ("Result", "Not won", 10),
        ("Rules", "Draw 3", 10),
        ("Kind", "Daily deals", 0),
    ]:
        listing.get_by_label(label).select_option(label=choice)
        expect(rows(page)).to_have_count(count)
    expect(listing).to_contain_text("None of your games fits")
    for label in "Result", "Kind":
        listing.get_by_label(label).select_option(label="All")
    expect_accessible(page)
    listing.get_by_label("Rules").select_option(label="All")


def test_old_statistics_count_and_the_engine_fills_in_the_trends(player, page):
    at = WON["movedAt"]
    old = {"draw1:1402": {"at": at, "win": WIN}, "draw1:xabc": {"at": at - 1}}
    stored = {
        "rows": [SHORT],
        "statistics": json.dumps({"version": 1, "games": old}),
    }
    go(player, "games/", stored)
    expect_tallies(page, 3, 1, "33%")
    won, unnumbered, lost = (rows(page).nth(place) for place in range(3))
    expect(won).to_contain_text("131 moves in 4:05. Its moves were not kept. The hints lose it.")
    expect(won.get_by_role("link")).to_have_text(["Replay"])
    expect(unnumbered.get_by_role("link")).to_have_count(0)
    expect(lost).to_contain_text("1 mistake.")
    expect(page.locator(".kd-judge")).to_be_hidden()

    go(player, "daily/")
    expect(player.button("January 1, 2027: Won on the day")).to_be_visible()


def test_a_daily_deal_is_begun_before_midnight_won_after_it_and_shared(player, page):
    set_clock(page, "2027-01-01T23:58")
    go(player, "daily/", {})
    expect_tallies(page, 0, 0)
    link(page, "Play today’s deal").click()
    expect(player.fact("title")).to_have_text("Deal 1402")
    [dealt] = player.records(until=lambda _: not saves.notes(page))
    dealt |= {"moves": WON["moves"].rsplit(" ", 2)[0], "state": "begun", "revision": 9, "hints": 1}
    go(player, "daily/", {"rows": [dealt]})
    expect(link(page, "Resume today’s deal")).to_be_visible()

    set_clock(page, "2027-01-02T00:03")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    link(page, "Resume yesterday’s").click()
    player.wait_until_open().press("Finish game")
    player.press("Share result")
    player.press("Copy")
    expect(player.dialog).to_contain_text("Copied")
    title, result, address = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert title == "Klondike daily deal, January 1, 2027, Draw 1"
    assert re.fullmatch(r"Won in 175 moves and 0:\d\d\. 1 hint\.", result)
    assert address == player.address + "?daily=2027-01-01&draw=1"
    link(player.dialog, "Daily deals").click()
    expect_tallies(page, 1, 1)
    player.button("January 1, 2027: Won on the day").press("Enter")
    expect(player.dialog).to_contain_text(result)
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect(player.button("January 1, 2027: Won on the day")).to_be_focused()
    expect_accessible(page)


def test_a_past_day_of_either_mode_is_played_and_a_future_one_is_not(player, page):
    set_clock(page, "2027-02-10T12:00")
    go(player, "daily/", {"rows": [WON]})
    expect_tallies(page, 0, 1)
    expect(player.element.get_by_role("link", name="February")).to_have_count(10)
    page.get_by_label("Draw 1").press("ArrowRight")
    expect_tallies(page, 0, 0)
    player.button("Previous month").press("Enter")
    link(page, "January 1, 2027: Not played").press("Enter")
    expect(player.fact("title")).to_have_text("Deal 2730")
    expect(player.fact("passes")).to_have_text("Pass 1 of 3")
    for query, fault in [
        ("daily=2027-02-12", "That day has not come yet."),
        ("daily=2027-02-30", "must be written like 2026-01-31."),
        ("daily=2027-01-01&draw=2", "Only Draw 1 and Draw 3"),
        ("game=gone", "not saved in this browser."),
    ]:
        expect(player.open(query).status).to_contain_text(fault)
        expect(player.fact("title")).to_have_text("Deal 2730")


def test_an_export_carries_the_streak_and_the_reviews(player, page):
    go(player, "games/", {})
    expect(player.element).to_contain_text("No games yet")
    picker = player.element.locator("[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"[]"})
    expect(player.status).to_contain_text("Nothing was changed.")
    picker.set_input_files(SAMPLE)
    expect(player.status).to_contain_text("2 games were new here")
    expect(rows(page)).to_contain_text(["3 mistakes.", "2 mistakes."])
    assert json.loads(player.export())["games"] == [WON, LOST]
    go(player, "daily/")
    expect_tallies(page, 1, 1)
    expect(player.element).to_contain_text("Won in 175 moves and 4:05. 2 hints.")
