"""A game has one result, on every screen, and a day has one deal."""

import json
import random
import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike.scoring import vegas_score
from tests.support import saves
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.records import before_finish
from tests.support.sites import ROOT

TODAY = "2027-01-01"
# `skip` moves both clocks on. Timers and animations run as ever.
_CLOCKS = """{
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + skipped;
    Date.now = () => Date.UTC(2027, 0, 1, 9) + Math.round(performance.now());
    window.skip = (seconds) => void (skipped += seconds * 1000);
}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce", timezone_id="UTC")
    page.add_init_script(_CLOCKS)
    return Player(page, site).load()


@dataclass
class Deal:
    """A deal with the one line that the tests play, and how far along it its first record is."""

    record: dict
    won: Game
    at: int
    offered_at: int
    was_finished: bool = False
    time: str | None = None

    @staticmethod
    def near_finish(rules, **fields):
        record, game, move = before_finish(rules)
        at = len(game.moves)
        game.play(move)
        game.finish()
        return Deal(record | fields, game, at, at + 1)

    @property
    def title(self):
        return f"Deal {self.record['deal']}, {self.won.rules.label}"

    def lengths(self, records):
        """How far each of its records has got: an import may have added some."""
        ours = (each for each in records if each["start"] == self.record["start"])
        return [len(each["moves"].split()) for each in ours]

    def is_won(self, records):
        return self.was_finished or max(self.lengths(records)) >= self.offered_at


def two_deals():
    stamp = {"on": TODAY, "zone": 0, "at": 1}
    daily = Deal.near_finish(DRAW_1, key="daily", daily=TODAY, dailyBegun=stamp)
    vegas = Deal.near_finish(DRAW_3, key="vegas", scoring="vegas")
    vegas.record["vegas"] = vegas_score(vegas.won.positions[vegas.at])
    return daily, vegas


def go(player, address):
    visit(player.page, player.root + address)
    expect(player.element).to_have_attribute("data-drawn", "")


def check_every_screen(player, daily, vegas):
    records = player.records(until=lambda _: not saves.notes(player.page))
    wins = [deal.is_won(records) for deal in (daily, vegas)]
    figures = player.figures()
    assert figures["Won"] == [str(int(is_won)) for is_won in wins]
    assert figures["Best score"][0] == (str(daily.won.score) if wins[0] else "\N{EN DASH}")
    paid = max(vegas_score(vegas.won.positions[length]) for length in vegas.lengths(records))
    paid = 208 if wins[1] else paid
    assert figures["Best Vegas score"][1] == str(paid)
    player.press("Statistics")
    expect(player.dialog).to_contain_text(f"Vegas total: {paid} from 1 deal.")
    player.press("Close")
    player.press("New game")
    waiting = " ".join(player.dialog.locator(".kd-unfinished button").all_text_contents())
    player.press("Close")

    go(player, "games/")
    won = player.page.get_by_role("row", name=re.compile("^Won")).get_by_role("cell")
    expect(won).to_have_text(figures["Won"])
    for column, deal in enumerate([daily, vegas]):
        rows = player.page.locator(".kd-games > li", has_text=deal.title)
        won_rows = rows.filter(has=player.page.locator('[data-result="won"]')).all_inner_texts()
        assert bool(won_rows) == wins[column]
        assert waiting.count(deal.title) <= rows.count() - len(won_rows)
        time = figures["Best time"][column] if wins[column] else None
        if time:
            assert figures["Fewest moves"][column] == str(len(deal.won.moves))
            assert any(f"{len(deal.won.moves)} moves in {time}." in row for row in won_rows)
        if time and deal.time and len(deal.lengths(records)) == 1:
            assert time == deal.time
        deal.time = time

    go(player, "daily/")
    state = "Won on the day" if wins[0] else "Begun"
    expect(player.page.get_by_label(f"January 1, 2027: {state}")).to_be_visible()
    expect(player.page.locator(".kd-tallies dd").first).to_have_text(str(int(wins[0])))
    if wins[0]:
        player.button("Share result").click()
        text = f"Won in {len(daily.won.moves)} moves and {daily.time}."
        expect(player.dialog).to_contain_text(text)
        player.press("Close")


def take_step(player, deal, step, files):
    player.open(f"game={deal.record['key']}").expect_position(deal.won.positions[deal.at])
    player.page.evaluate("skip(100)")
    end = len(deal.won.moves)
    if step == "play" and deal.at < end:
        player.play(str(deal.won.moves[deal.at]))
        deal.at += 1
    elif step == "undo":
        player.press("Undo")
        deal.at -= 1
    elif step == "finish" and deal.offered_at <= deal.at < end:
        player.press("Finish game")
        deal.at = end
    elif step == "import":
        player.press("Statistics")
        files.append(player.export())
        player.bring(files[len(files) // 2], "Imported")
        player.press("Close")
    player.expect_moves(deal.at)
    deal.was_finished |= deal.at == end


def test_finish_game_on_offer_is_a_win_everywhere_until_undo_takes_it_back(player):
    deals = two_deals()
    player.open(stored={"rows": [deal.record for deal in deals]})
    for step in "play", "undo", "play", "finish", "undo":
        for deal in deals:
            take_step(player, deal, step, [])
        check_every_screen(player, *deals)
    assert all(deal.was_finished for deal in deals)

    # A reset of the statistics changes no game's result.
    for name in "Statistics", "Reset", "Erase them", "Close":
        (player.open() if name == "Statistics" else player).press(name)
    go(player, "games/")
    expect(player.page.locator(".kd-badge")).to_have_text(["Won", "Won"])
    go(player, "daily/")
    expect(player.element).to_contain_text(f"moves and {deals[0].time}.")


def test_every_screen_agrees_after_play_at_random(player):
    source = random.Random(19)
    deals = two_deals()
    player.open(stored={"rows": [deal.record for deal in deals]})
    files = []
    steps = ["play"] * 7 + ["undo", "import", "finish"] * 3 + ["leave"] * 2
    source.shuffle(steps)
    for step in steps:
        take_step(player, source.choice(deals), step, files)
        check_every_screen(player, *deals)
    assert any(deal.was_finished for deal in deals)


def test_the_solver_on_a_second_try_takes_no_win_away(player):
    deal = Deal.near_finish(DRAW_1, key="first")
    second = deal.record | {"key": "second", "openedAt": 1}
    player.open(stored={"rows": [deal.record, second]})
    take_step(player, deal, "play", [])
    player.open("game=second").press("Can I still win?")
    player.press("Step through the win")
    player.records(until=lambda games: all(game["solver"] for game in games))
    assert player.figures()["Won"][0] == "1"


def test_the_sample_of_a_win_that_was_undone_and_reset_is_still_won(player):
    sample = json.loads((ROOT / "tests/data/game-2-won.json").read_text())
    player.open(stored={"rows": [sample]})
    go(player, "games/")
    expect(player.page.locator(".kd-games > li")).to_contain_text(["175 moves in 4:05."])
    expect(player.page.locator(".kd-badge")).to_have_text(["Won"])


def test_todays_deal_is_resumed_and_a_friends_tomorrow_opens(player):
    player.open(f"daily={TODAY}", stored={})
    game = player.game()
    player.play_out(game, ["draw", "draw"])
    player.open("deal=5")
    for name in "New game", "Today’s deal":
        player.press(name)
    player.expect_position(game.position)
    assert len(player.records()) == 2

    player.open("daily=2027-01-02")
    player.records(until=lambda games: games[0].get("daily") == "2027-01-02")


def test_the_puzzle_of_the_day_changes_at_midnight_with_the_deal(player):
    go(player, "daily/")
    day = player.page.locator('[data-page="day"]')
    day.scroll_into_view_if_needed()
    expect(day).to_have_attribute("data-id", re.compile("."))
    before = day.get_attribute("data-id")
    player.page.evaluate("skip(86_400)")
    expect(player.element).to_contain_text("January 2")
    expect(day).not_to_have_attribute("data-id", before)
    player.page.evaluate("skip(-86_400)")
