"""My games and the daily deals, on one page with one engine and a clock that the tests set."""

import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from klondike import Game, Rules
from klondike.coach.causes import MistakeCause
from klondike.coach.notes import COACH_VERSION
from klondike.deals.catalogue import daily_deal
from klondike.position import COLUMNS
from tests.support import saves
from tests.support.chromium import axe_violations
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.records import LOST, SAMPLE, WON, before_finish, many_games

NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC)
WIN = {"seconds": 245, "moves": 131, "score": 905}
FRIEND = json.loads(SAMPLE.with_name("game-2-friend.json").read_text(encoding="utf-8"))
HELPED = json.loads(SAMPLE.with_name("game-2-help.json").read_text(encoding="utf-8"))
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


def expect_statistics(page, **figures):
    """Each row's figures for Draw 1 and Draw 3."""
    for name, cells in figures.items():
        row = page.locator(".kd-statistics tr", has=page.get_by_text(name, exact=True))
        expect(row.locator("td")).to_have_text(list(map(str, cells)))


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


def test_play_leads_here_for_its_statistics_and_the_counts_square(player, page):
    *games, last = many_games(5, NEW_YEAR)
    slip = {"index": 3, "cause": "wrong-king", "cost": 0.04}
    review = last["review"] | {"mistakes": [], "kept": last["review"]["kept"] | {"faults": [slip]}}
    player.open(
        stored={"rows": [*games, last | {"countsAs": "", "counted": None, "review": review}]}
    )
    expect(page.locator("[data-do=statistics]")).to_have_count(0)
    player.press("My games")
    expect(page.locator(".kd-statistics")).to_contain_text("4 of your 5 games count here.")
    expect(player.element).to_contain_text("The chart has 4 of your 5 games.")
    left_out = rows(page).filter(has_text="Not counted in the statistics.")
    expect(left_out).to_contain_text(["No big mistake. 1 small slip."])


def test_trends_and_filters(player, page):
    go(player, "games/", {"rows": many_games(30, NEW_YEAR)})
    expect_statistics(page, Played=(20, 10), Won=(20, 0))
    expect(player.element).to_contain_text("you won 20, and following every hint wins 15.")
    expect(player.element).to_contain_text("10% in your last 15 games, and 30% in the 15 before.")
    expect(player.element).to_contain_text("No costly habit shows in your last 20 reviewed games.")
    heights = page.locator(".kd-bars i").evaluate_all("bars => bars.map(bar => bar.offsetHeight)")
    assert heights == [90] * 15 + [30] * 15
    expect(rows(page).first).to_contain_text(re.compile("Deal 100030.*3 mistakes", re.S))
    for shown in 10, 20:
        player.button("Show older games").press("Enter")
        expect(rows(page).nth(shown)).to_be_focused()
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


def test_a_habit_is_told_only_on_this_coachs_evidence_and_then_shows_at_home(player, page):
    def with_habit(coach):
        """Three games with the sample's faults, and a win after them."""
        kept = FRIEND["review"]["kept"] | {"coach": coach}
        *games, last = many_games(4, NEW_YEAR)
        line = {name: FRIEND[name] for name in ("start", "moves", "deal")}
        return [
            *(game | line | {"review": game["review"] | {"kept": kept}} for game in games),
            last,
        ]

    [fault] = FRIEND["review"]["kept"]["faults"]
    cause = MistakeCause(fault["cause"])
    work = page.get_by_role("region", name="What to work on")
    player.hold("annotate")
    go(player, "games/", {"rows": with_habit(COACH_VERSION + 1)})
    expect(work).to_contain_text("3 deals to go")
    expect(page.locator(".kd-bars i")).to_have_count(1)
    expect(work).not_to_contain_text("Your most costly habit")
    player.leave()
    player.release()

    go(player, "games/", {"rows": with_habit(COACH_VERSION), "notices": '{"version":1,"given":[]}'})
    expect(work).to_contain_text(cause.label)
    expect(work).to_contain_text("in 3 of your last 4 reviewed games")
    lesson = f"{player.root}strategy/{cause.lesson}"
    expect(link(work, "Read the lesson")).to_have_attribute("href", lesson)
    theme = f"{player.root}puzzles/?theme={cause.theme}"
    expect(link(work, "Train it")).to_have_attribute("href", theme)
    before = Game.from_position(FRIEND["start"])
    before.play_all(FRIEND["moves"].split()[: fault["index"]])
    example = page.locator(".kd-examples li").first
    for column in COLUMNS:
        cards = example.locator(f'[data-in="{column}"]')
        shown = cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
        assert shown == [card.code for card in before.position.face_up(column)]
    number = fault["index"] + 1
    address = f"{player.root}analyse/?game=game0#review-{number}"
    expect(link(example, f"See move {number}")).to_have_attribute("href", address)
    expect_accessible(page)

    visit(page, player.root)
    expect(page.locator("klondike-today li").last).to_contain_text(cause.label)


def test_a_win_is_sent_to_a_friend_who_beats_it_and_sends_it_back(player, page):
    record, game, move = before_finish()
    player.open(stored={"rows": [record | {"hints": 1}]}).play_out(game, [move])
    game.undo()
    player.press("Undo")
    player.expect_position(game.position)
    player.press("Analyse this game")
    page.wait_for_url(re.compile("/analyse/"))
    player.records(until=lambda games: games[0].get("analysed"))
    player.open().play_out(game, [move])
    for name in "Finish game", "Challenge a friend":
        player.press(name)
    moves = player.records()[0]["won"]["win"]["moves"]
    text = player.dialog.locator(".kd-shared-text")
    sent = f"deal={record['deal']}&draw=1&beat={moves}&hints=2&undo=1"
    help = "Helped 2 times. Used Undo."
    expect(text).to_contain_text(f"Won in {moves} moves. {help}\n{player.address}?{sent}")
    player.press("Close")

    player.open(sent.replace(f"beat={moves}", f"beat={moves + 3}"), stored={})
    expect(player.status).to_contain_text(f"won this deal in {moves + 3} moves. {help}")
    assert page.url == player.address
    player.play_out(Game(game.start), ["draw"])
    [first] = player.records(until=lambda games: games[0]["moves"] and not saves.notes(page))
    assert (first["countsAs"], bool(first["counted"])) == (record["countsAs"], True)

    # A second try still has the mark, and owns up to the first.
    game.undo()
    player.open(f"game={record['key']}", stored={"rows": [first, record | {"undo": False}]})
    expect(player.element.get_by_text(f"To beat: {moves + 3}")).to_be_visible()
    player.play_out(game, [move])
    player.press("Finish game")
    expect(player.element).to_contain_text("You beat your friend by 3 moves")
    player.press("Send yours back")
    expect(text).to_contain_text(
        f"Won in {moves} moves. No hints. No Undo. Attempt 2 at this deal."
    )
    expect(text).to_contain_text(f"&beat={moves}&hints=0&undo=0&tries=2")
    player.press("Close")


def test_a_bad_mark_is_named_and_changes_nothing(player, page):
    for sample in HELPED, FRIEND:
        player.open(stored={"rows": [sample]})
        expect(player.element.get_by_text("To beat: 113")).to_be_visible()
    for query, fault in [
        ("deal=5&beat=soon", "“beat” must be one whole number, from 1 to 99,999."),
        ("deal=5&beat=0", "“beat” must be"),
        ("deal=5&beat=90&beat=91", "“beat” must be"),
        ("deal=5&beat=90&hints=-1", "“hints” must be"),
        ("deal=5&beat=90&undo=2", "“undo” must be one whole number, from 0 to 1."),
        ("draw=3&beat=90", "names no deal."),
    ]:
        expect(player.open(query).status).to_contain_text(fault)
    assert [game["key"] for game in player.records()] == [FRIEND["key"]]


def test_old_statistics_count_and_the_engine_fills_in_the_trends(player, page):
    at = WON["movedAt"]
    old = {"draw1:1402": {"at": at, "win": WIN}, "draw1:xabc": {"at": at - 1}}
    stored = {
        "rows": [SHORT],
        "statistics": json.dumps({"version": 1, "games": old}),
    }
    go(player, "games/", stored)
    expect_statistics(page, Played=(2, 1), Won=(1, 0))
    won, unnumbered, lost = (rows(page).nth(place) for place in range(3))
    expect(won).to_contain_text(
        "131 moves in 4:05. Its moves were not kept. Even the hints lose this deal."
    )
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
    # Until February, a day's deal was not chosen by its grade.
    expect(player.element).not_to_contain_text("Difficulty")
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
    assert re.fullmatch(r"Won in 175 moves and 0:\d\d\. Helped once\.", result)
    assert address == player.address + "?daily=2027-01-01&draw=1&beat=175&hints=1"
    link(player.dialog, "Daily deals").click()
    expect_tallies(page, 1, 1)
    player.button("January 1, 2027: Won on the day").press("Enter")
    expect(player.dialog).to_contain_text(result)
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect(player.button("January 1, 2027: Won on the day")).to_be_focused()
    expect_accessible(page)


def test_todays_deal_leads_on_to_todays_puzzles(player, page):
    record, game, move = before_finish()
    player.open(stored={"rows": [record | {"daily": "2027-01-01"}]}).play_out(game, [move])
    player.press("Finish game")
    player.offer("Today’s five puzzles").click()
    expect(page.locator('[data-fact="set"]')).to_have_text("1 of 5")


def test_a_past_day_of_either_mode_is_played_and_a_future_one_is_not(player, page):
    set_clock(page, "2027-02-10T12:00")
    go(player, "daily/", {"rows": [WON]})
    expect_tallies(page, 0, 1)
    expect(player.element).to_contain_text("Difficulty: Medium.")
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
        ("daily=2027-01-01&passes=1", "with their usual passes or no limit"),
        ("game=gone", "not saved in this browser."),
    ]:
        expect(player.open(query).status).to_contain_text(fault)
        expect(player.fact("title")).to_have_text("Deal 2730")


def test_unlimited_draw_3_has_a_calendar_of_its_own(player, page):
    set_clock(page, "2027-02-06T12:00")
    go(player, "daily/", {})
    page.get_by_label("Draw 3, unlimited passes").check()
    expect(player.element).to_contain_text("Difficulty: Hard.")
    link(page, "Play today’s deal").click()
    number = daily_deal(date(2027, 2, 6), Rules(3, None))
    expect(player.fact("title")).to_have_text(f"Deal {number}")
    expect(player.fact("winnable")).to_have_text("Winnable, hard")
    expect(player.status).to_contain_text("Today’s deal. Winnable, hard. Draw 3")
    player.open("daily=2027-02-06&draw=3")
    expect(player.fact("passes")).to_have_text("Pass 1 of 3")


def test_an_export_carries_the_streak_and_the_reviews(player, page):
    go(player, "games/", {})
    # The sample's reviews have no costs, so they would be made again.
    player.hold("annotate")
    expect(player.element).to_contain_text("No games yet")
    picker = player.element.locator("[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"[]"})
    expect(player.status).to_contain_text("Nothing was changed.")
    picker.set_input_files(SAMPLE)
    expect(player.status).to_contain_text("2 games were new here")
    expect(rows(page)).to_contain_text(["3 mistakes.", "2 mistakes."])
    assert json.loads(player.export())["games"] == [WON, LOST]
    player.release()
    go(player, "daily/")
    expect_tallies(page, 1, 1)
    expect(player.element).to_contain_text("Won in 175 moves and 4:05. Helped 2 times.")
