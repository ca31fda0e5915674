"""The coach on the Play page, and the Analyse page."""

import re

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike.coach import hint
from klondike.notation.formats import write_position
from klondike.solver import solve
from klondike_playground.service.solver.solving import STATES
from tests.support import saves
from tests.support.chromium import axe_violations
from tests.support.games import Player, query, winning_game


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce", permissions=["clipboard-write"])
    return Player(page, site).load()


@pytest.fixture
def analyst(player, site):
    return Player(player.page, site, "analyse/").open(stored={})


def test_a_hint_shows_its_move_and_links_its_reason(player):
    number, _ = winning_game(DRAW_1)
    game = Game.from_number(number)
    player.open(query(number, DRAW_1), stored={"settings": '{"version": 1, "hints": "move"}'})
    for _ in range(4):
        advice = hint(game)
        player.press("Hint")
        offer = " Show plan" * (len(advice.plan) > 1)
        expect(player.status).to_have_text(f"{advice.reason} {advice.aside} Why?{offer}")
        link = re.compile(re.escape(f"{player.root}strategy/planning/#"))
        player.press("Why?")
        expect(player.status).to_have_text(f"{advice.why} Read more{offer}")
        expect(player.status.get_by_role("link")).to_have_attribute("href", link)
        if advice.move.card:
            expect(player.card(advice.move.card.code)).to_have_attribute("data-hint", "")
        player.play_out(game, [advice.move])
        expect(player.element.locator("[data-hint]")).to_have_count(0)


@pytest.mark.parametrize("question", ["Hint", "Can I still win?"])
def test_a_move_does_not_wait_for_the_coach_and_drops_its_answer(player, question):
    number, _ = winning_game(DRAW_1)
    player.open(query(number, DRAW_1), stored={})
    player.hold("hint", "solve", "review")
    player.press(question)
    expect(player.status).to_have_attribute("data-tone", "wait")
    player.play_out(Game.from_number(number), ["draw"])
    player.release()
    player.page.wait_for_timeout(500)
    expect(player.status).to_have_text(re.compile(r"^Turned the \S+$"))
    expect(player.element.locator("[data-hint], [data-offer]")).to_have_count(0)


def test_a_search_shows_progress_and_can_be_cancelled(player):
    player.open(stored={})
    player.hold("hint", "solve", "review")
    player.press("Can I still win?")
    expect(player.status.locator("progress")).to_be_visible()
    player.press("Cancel")
    player.release()
    player.page.wait_for_timeout(500)
    expect(player.status).to_be_empty()


def test_the_solver_plays_its_line_and_the_game_counts_for_nothing(player):
    number, line = winning_game(DRAW_1)
    game = Game.from_number(number)
    player.open(query(number, DRAW_1), stored={}).play_out(game, line[:1])
    player.press("Can I still win?")
    expect(player.status).to_contain_text("Yes. The solver looked at the hidden cards")
    player.press("Show next move")
    expect(player.element.locator("[data-hint]").first).to_be_visible()
    assert list(player.counted()) == [f"draw1:{number}"]
    for button, moves in ("Step through the win", 2), ("Next", 3), ("Back", 2), ("Back", 1):
        player.press(button)
        player.expect_moves(moves)
    player.press("Back")
    player.press("Take over")
    player.expect_position(game.position)
    assert player.counted() == {}
    assert player.records()[0]["solver"]

    player.open(query(number, DRAW_1, line[:-3])).press("Can I still win?")
    player.press("Step through the win")
    player.press("Play all")
    expect(player.element).to_have_attribute("data-status", "won")


def test_a_search_that_runs_out_says_that_it_could_not_tell(player):
    number = 19
    assert solve(Game.from_number(number, DRAW_3).position, states=STATES).verdict == "unknown"
    player.open(query(number, DRAW_3), stored={})
    player.press("Can I still win?")
    expect(player.status).to_contain_text("Could not tell. The solver looked at the hidden cards")


def test_a_deal_that_never_could_be_won_is_called_so(player):
    deals = (Game.from_number(number, DRAW_3).start for number in range(1, 200))
    number = next(n for n, deal in enumerate(deals, 1) if solve(deal, states=500).verdict == "loss")
    player.open(query(number, DRAW_3, ["draw"]), stored={}).press("Review")
    expect(player.status).to_contain_text("could never be won")


def paste(analyst, text, rules="Draw 1"):
    form = analyst.page.locator(".kd-paste")
    form.get_by_label("A deal, a position").fill(text)
    form.get_by_label("Rules").select_option(label=rules)
    form.get_by_role("button", name="Open").click()
    return form.get_by_role("alert")


def test_pasted_text_opens_or_is_refused_with_its_cause(analyst):
    game = Game.from_number(77, DRAW_3)
    paste(analyst, write_position(game.start, "pysol"), "Draw 3")
    analyst.expect_position(game.start)
    expect(analyst.fact("passes")).to_have_text("Pass 1 of 3")
    expect(paste(analyst, "AH <b>1X</b>")).to_contain_text("Line 1: “<b>1X</b>” is not a card")
    analyst.expect_position(game.start)
    expect(paste(analyst, f"{analyst.root}play/?deal=78&moves=draw\n")).to_be_empty()
    expect(analyst.fact("title")).to_have_text("Deal 78")
    expect(analyst.fact("count")).to_have_text("Moves 1")
    assert saves.records(analyst.page) == []


def test_hidden_cards_are_shown_only_when_asked_for(analyst):
    game = Game.from_number(77)
    analyst.open("deal=77").play_out(game, ["draw"])
    peeks = analyst.element.locator("[data-peek]")
    expect(peeks).to_have_count(0)
    analyst.press("Show hidden cards")
    expect(peeks).to_have_count(21)
    hidden = [str(card) for column in game.position.columns for card in column.hidden]
    assert peeks.evaluate_all("cards => cards.map(card => card.dataset.peek)") == hidden
    expect(analyst.element.locator(".kd-talon")).to_contain_text(game.position.stock[0].label)
    assert axe_violations(analyst.page) == []
    analyst.open().expect_position(game.position)
    analyst.press("Show hidden cards")
    expect(peeks).to_have_count(0)
    expect(analyst.element.locator(".kd-talon")).to_be_hidden()


def test_a_game_goes_to_analysis_and_its_link_and_block_work(player, analyst, make_folder):
    game = Game.from_number(77, DRAW_3)
    player.open(query(77, DRAW_3), stored={}).play_out(game, ["draw"])
    player.press("Analyse this game")
    expect(analyst.fact("count")).to_have_text("Moves 1")
    analyst.play_out(game, ["draw"])
    assert len(player.game().moves) == 1
    analyst.press("Copy a link or a block")
    link = analyst.dialog.get_by_label("This very position").input_value()
    block = analyst.dialog.get_by_label("A board for a MkDocs page").input_value()
    address, _, parameters = link.partition("?")
    assert address == analyst.address
    analyst.open(parameters, stored={}).expect_position(game.position)
    built = (make_folder(f"# Mine\n\n{block}\n") / "index.html").read_text(encoding="utf-8")
    assert f'data-card="{game.position.waste[-1]}" data-in="waste"' in built
    analyst.press("Play from here")
    player.expect_moves(2)
    player.expect_position(game.position)


def test_a_hint_agrees_that_a_game_is_stuck_before_its_stock_is_seen(player):
    player.open("deal=10&draw=3", stored={})
    expect(player.element).to_have_attribute("data-status", "stuck")
    player.press("Hint")
    expect(player.status).to_have_text(
        "The game is stuck: no move can make progress, and turning the stock will not help."
    )
    expect(player.element.locator("[data-hint]")).to_have_count(0)
    expect(player.offer("New game")).to_be_visible()
