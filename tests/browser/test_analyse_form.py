"""The Analyse page's form: what may be typed, and a Rules menu that tells the truth."""

import re

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.notation.block import format_block
from klondike.solver import solve
from tests.support.games import Player


@pytest.fixture(scope="module")
def analyst(shared_tabs, site):
    return Player(shared_tabs.open(), site, "analyse/").load()


def menu(analyst):
    return analyst.page.locator(".kd-paste").get_by_label("Rules")


def expect_rules(analyst, name):
    expect(analyst.fact("rules")).to_have_text(name)
    expect(menu(analyst).locator("option:checked")).to_have_text(name)


def enter(analyst, text, key="Enter"):
    box = analyst.page.get_by_label("A deal, a position")
    box.fill(text)
    box.press(key)
    return box


def test_the_solver_answers_for_the_rules_in_the_menu(analyst):
    analyst.open("deal=10&draw=1")
    menu(analyst).select_option(label="Draw 3")
    analyst.press("Can I still win?")
    expect(analyst.element.get_by_role("status")).to_contain_text("No.")
    expect_rules(analyst, "Draw 3")
    expect(analyst.fact("title")).to_have_text("Deal 10")


def test_the_menu_follows_a_link_a_reload_and_a_position(analyst):
    expect_rules(analyst.open("deal=77&draw=3"), "Draw 3")
    expect_rules(analyst.open(), "Draw 3")
    enter(analyst, "v1_d3_p1of2_fKCKDKHJS_tKS......_sQS_w")
    expect_rules(analyst, "Draw 3, 2 passes")
    enter(analyst, "78")
    analyst.expect_position(Game.from_number(78, Rules(3, 2)).start)
    expect_rules(analyst, "Draw 3, 2 passes")


def test_changing_the_rules_and_back_loses_no_moves(analyst):
    game = Game.from_number(77, DRAW_1)
    analyst.open("deal=77").play_out(game, ["draw", "draw"])
    menu(analyst).select_option(label="Draw 3")
    analyst.expect_position(Game.from_number(77, DRAW_3).start)
    expect(analyst.element.get_by_role("status")).to_contain_text("Choose Draw 1 again")
    menu(analyst).select_option(label="Draw 1")
    analyst.expect_position(game.position)


def test_rules_chosen_while_a_link_is_loading_are_kept(page, site):
    held = []
    page.context.route("**/*.wasm*", lambda route: held.append(route))
    analyst = Player(page, site, "analyse/")
    with page.context.expect_event("request", lambda request: ".wasm" in request.url):
        page.goto(f"{analyst.address}?deal=77&draw=1")
    menu(analyst).select_option(label="Draw 3")
    page.context.unroute("**/*.wasm*")
    expect(analyst.fact("title")).to_have_text("Deal 77")
    expect_rules(analyst, "Draw 3")


@pytest.mark.parametrize(
    "text",
    [
        "Deal 1234",
        "deal #1234",
        "example.org/klondike/play/?deal=1234&draw=1",
        "<https://example.org/play/?deal=1234>.",
        "play/?deal=1234#top",
        "deal=1234&draw=1",
    ],
)
def test_enter_opens_one_line(analyst, text):
    box = enter(analyst.open("deal=5"), text)
    expect(analyst.fact("title")).to_have_text("Deal 1234")
    expect(box).to_have_value(text)


def test_enter_starts_a_new_line_with_shift_or_among_several(analyst):
    expect(enter(analyst.open("deal=5"), "6", "Shift+Enter")).to_have_value("6\n")
    expect(enter(analyst, "Mine\n6")).to_have_value("Mine\n6\n")
    expect(analyst.fact("title")).to_have_text("Deal 5")


def test_another_sites_seed_is_refused(analyst):
    enter(analyst.open("deal=5"), "example.org/klondike?game=77&draw=3")
    expect(analyst.page.locator(".kd-fault")).to_contain_text("seed of another program")


def test_pasted_unknown_cards_are_answered_in_the_editor_unless_they_are_faulty(analyst, site):
    enter(analyst.open("deal=5"), "v1_d1_p1_fKCKDJHJS_t??-KH.??-KH....._s_w")
    expect(analyst.page.locator(".kd-fault")).to_contain_text("KH is doubled")
    enter(analyst, "v1_d1_p1_fKCKDJHJS_t??-KH.??-KS....._s_w")
    expect(analyst.status).to_contain_text("Certainly.")
    expect(analyst.page).to_have_url(site.url + "editor/")
    analyst.page.go_back()
    expect(analyst.fact("title")).to_have_text("Deal 5")


def test_a_pasted_block_brings_its_rules_and_part_of_a_pack_goes_to_the_editor(analyst, site):
    def paste(block):
        analyst.page.get_by_label("A deal, a position").fill(block)
        analyst.page.locator(".kd-paste").get_by_role("button", name="Open").click()

    start = Game.from_number(7, DRAW_3).start
    analyst.open("deal=5")
    paste(format_block(start))
    analyst.expect_position(start)
    expect_rules(analyst, "Draw 3")
    paste('```klondike\ncolumns: ["TS", "(4C) 9H"]\nplay: true\n```')
    expect(analyst.page).to_have_url(site.url + "editor/")
    expect(analyst.card("9H")).to_have_attribute("data-in", "2")


def test_the_search_for_a_shorter_win_stops_unless_the_reader_asks_for_more(analyst):
    first = len(solve(Game.from_number(10).position).moves)
    analyst.open("deal=10").hold("shorten")
    analyst.press("Can I still win?")
    expect(analyst.status).to_contain_text(re.compile(f"in {first} moves.*may exist"))
    analyst.release()
    analyst.press("Look further")
    expect(analyst.status).to_contain_text("Looking for a shorter win")
    expect(analyst.status).not_to_contain_text(f"in {first} moves")
    analyst.leave()


def test_the_first_win_shortens_until_the_reader_steps_through_it(analyst):
    first = len(solve(Game.from_number(10).position).moves)
    analyst.open("deal=10").hold("shorten")
    analyst.press("Can I still win?")
    expect(analyst.status).to_contain_text(re.compile(f"in {first} moves.*for a shorter win"))
    analyst.release()
    expect(analyst.status).not_to_contain_text(f"in {first} moves")
    analyst.press("Step through the win")
    expect(analyst.status).to_contain_text("Step 1 of")
    steps = int(re.search(r"of (\d+)", analyst.status.text_content())[1])
    assert steps < first
    analyst.press("Next")
    expect(analyst.status).to_contain_text(f"Step 2 of {steps}")

    analyst.press("Take over")
    analyst.hold("shorten")
    analyst.press("Can I still win?")
    expect(analyst.status).to_contain_text(f"in {steps - 2} moves")
    analyst.release()
    analyst.leave()
