"""The two further variants, Vegas with its running total, and play without a score."""

import json

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3, Game, Rules
from klondike.deals.catalogue import is_known_winnable
from klondike.deals.grades import grade_of
from tests.support.games import Player, blundered_game, query
from tests.support.sites import ROOT

SAMPLE = (ROOT / "tests" / "data" / "game-2-vegas.json").read_text()
TOTAL_ON = {"settings": json.dumps({"version": 1, "total": "on"})}
VEGAS_1 = "deal=1&draw=3&scoring=vegas"
ENDING = "v1_d3_p1of3_fKCKDJHJS_tKHQS.KSQH....._s_w"


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce"), site).load()


def choose(player, **choices):
    """Open New game with all its choices on show, and make these, by their groups' names."""
    player.press("New game")
    player.dialog.get_by_text("Passes and scoring").click()
    for group, label in choices.items():
        options = player.dialog.get_by_role("group", name=group)
        options.get_by_role("radio", name=label, exact=True).check()


def dealt(player, button):
    before = {game["key"] for game in player.records()}
    if button == "New game":
        player.offer(button).click()
    else:
        player.press(button)
    record = player.records(until=lambda games: games[0]["key"] not in before)[0]
    player.expect_position(player.game().position)
    return record


def expect_scores(player, score, total):
    expect(player.fact("score")).to_have_text(str(score))
    expect(player.fact("total")).to_have_text(f"Total {total}")


def test_each_variant_is_dealt_winnable_and_counted_apart(player):
    player.open(stored={})
    for choices, rules, name in [
        ({"Mode": "Draw 3 unlimited"}, Rules(3, None), "draw3_unlimited"),
        ({"Mode": "Draw 1", "Passes": "One"}, Rules(1, 1), "draw1_1pass"),
    ]:
        choose(player, **choices)
        player.dialog.get_by_label("Easy").check()
        daily = player.dialog.get_by_role("button", name="Today’s deal")
        expect(daily).to_be_enabled(enabled=rules.passes is None)
        record = dealt(player, "Deal")
        assert record["countsAs"] == f"{name}:{record['deal']}"
        assert grade_of(int(record["deal"]), rules) == "easy"
        expect(player.fact("rules")).to_have_text(rules.label)
        player.play_out(player.game(), ["draw"])
    player.press("Statistics")
    heads = ["Draw 1", "Draw 3", "Draw 3, unlimited passes", "Draw 1, one pass"]
    expect(player.dialog.locator("thead th")).to_have_text(heads)
    expect(player.dialog.locator("tbody tr:first-child td")).to_have_text(["0", "0", "1", "1"])
    player.press("Close")


def test_vegas_limits_the_passes_and_is_a_true_shuffle_unless_asked(player):
    player.open(stored={})
    choose(player, Scoring="Vegas", Running="On")
    expect(player.dialog.get_by_label("One", exact=True)).to_be_checked()
    record = dealt(player, "Deal")
    assert (record["origin"], record["scoring"]) == ("random", "vegas")
    assert player.game().rules == Rules(1, 1)
    expect_scores(player, -52, -52)
    choose(player, Difficulty="Easy")
    assert is_known_winnable(int(dealt(player, "Deal")["deal"]), Rules(1, 1))
    expect_scores(player, -52, -104)

    choose(player, Scoring="None")
    assert dealt(player, "Deal")["countsAs"].startswith("draw1:")
    expect(player.fact("score")).to_be_hidden()
    expect(player.fact("total")).to_be_empty()
    expect(player.open("deal=5").fact("score")).to_be_hidden()


def test_a_deal_is_paid_for_once_however_it_comes_back(player):
    player.open(VEGAS_1, stored=TOTAL_ON).play_out(player.game(), ["AH-F", "AS-F"])
    expect_scores(player, -42, -42)
    player.press("Undo")
    expect_scores(player, -47, -47)
    expect_scores(player.open(), -47, -47)
    player.press("New game")
    dealt(player, "Restart this deal")
    expect_scores(player, -52, -47)
    player.open(VEGAS_1).play_out(Game.from_number(1, DRAW_3), ["AH-F", "AS-F"])
    expect_scores(player, -42, -42)
    expect_scores(player.open("deal=2&draw=3&scoring=vegas"), -52, -94)

    player.press("Statistics")
    exported = player.export()
    player.bring(exported, "0 games were new")
    expect(player.dialog).to_contain_text("Vegas total: -94 from 2 deals.")
    player.press("Start a new total")
    player.press("Start from zero")
    expect(player.dialog).to_contain_text("starts again")
    player.bring(exported, "0 games were new")
    player.press("Close")
    expect_scores(player, -52, 0)
    player.open(VEGAS_1).play_out(Game.from_number(1, DRAW_3), ["AH-F"])
    expect_scores(player, -47, 0)
    expect_scores(player.open("deal=3&draw=3&scoring=vegas"), -52, -52)


def test_cards_known_from_another_game_earn_nothing(player):
    player.open("deal=1&draw=3", stored=TOTAL_ON).play_out(player.game(), ["AH-F"])
    player.open(VEGAS_1)
    expect(player.status).to_contain_text("It will not change your total.")
    expect_scores(player, -52, 0)
    player.open(f"position={ENDING}&scoring=vegas").press("Finish game")
    expect(player.element.locator(".kd-triumph")).to_contain_text("Score 208")
    expect_scores(player, 208, 0)


def test_the_solver_neither_earns_nor_refunds(player):
    player.open(VEGAS_1, stored=TOTAL_ON).play_out(player.game(), ["AH-F"])
    player.press("Can I still win?")
    player.press("Step through the win")
    player.press("Play all")
    expect(player.fact("score")).not_to_have_text("-47")
    expect(player.fact("total")).to_have_text("Total -47")
    expect_scores(player.open(VEGAS_1), -52, -47)
    assert "vegas" not in player.records()[0]


def test_a_stored_vegas_win_holds_no_standard_score_and_reset_clears_the_total(player):
    player.open(stored={"rows": [json.loads(SAMPLE)], **TOTAL_ON})
    expect_scores(player, 208, 208)
    figures = {name: cells[1] for name, cells in player.figures().items()}
    assert [figures[name] for name in ("Won", "Best score", "Best Vegas score")] == [
        "1",
        "\N{EN DASH}",
        "208",
    ]
    for button in "Statistics", "Reset", "Erase them", "Close":
        player.press(button)
    expect_scores(player, 208, 0)


def test_new_deal_keeps_the_rules_and_scoring_of_the_table(player):
    number, game, _ = blundered_game()
    player.open(query(number, DRAW_3, game.moves) + "&scoring=vegas", stored={})
    record = dealt(player, "New game")
    assert (player.game().rules, record["scoring"], record["deal"]) == (DRAW_3, "vegas", "")
    # These rules have no list of winnable deals.
    player.open(f"position={ENDING}&draw=2").press("Finish game")
    assert dealt(player, "New game")["origin"] == "random"
    assert player.game().rules == Rules(2, 3)
