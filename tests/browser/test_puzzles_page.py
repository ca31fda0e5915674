"""The Puzzles page: solving, help, the rating, links, and what is stored."""

import json
import re

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, Game
from klondike.puzzles import Puzzle, Theme
from tests.support import saves
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import Player, query
from tests.support.pages import visit
from tests.support.sites import ROOT
from tests.support.solving import Solver, mistaken_game, short_row, wrong_move

SAMPLE = (ROOT / "tests/data/puzzles-1.json").read_text(encoding="utf-8")
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
AT_NOON = "Date.now = () => Date.UTC(2026, 0, 31, 12) + Math.round(performance.now())"


@pytest.fixture(scope="module")
def solver(shared_tabs, site):
    solver = Solver(shared_tabs.open(reduced_motion="reduce"), site).load()
    solver.wait_until_ready()
    return solver


def progress(*attempts):
    """What is stored after tries, each given as an id, a result and a rating."""
    listed = [
        {"id": id, "at": at, "result": result, "themes": [], "rating": rating}
        for at, (id, result, rating) in enumerate(attempts)
    ]
    return {"puzzles": json.dumps({"version": 1, "attempts": listed})}


def test_a_newcomer_solves_on_one_small_screen_without_the_engine(serve, site_folder, tabs):
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    solver = Solver(tabs.open(**SMALL, reduced_motion="reduce"), site).load()
    row = solver.row()
    assert abs(int(row.rating) - 800) <= 100
    position = row.game().position
    tray = solver.element.get_by_role("group", name="Seen cards")
    expect(tray.locator(".kd-name")).to_have_count(len(position.stock + position.waste))
    expect(solver.rating).to_have_text("900?")

    solver.solve(row, by="touch")
    expect(solver.status).to_contain_text(f"Solved at par! {Puzzle(row.game(), row.goal).idea}")
    assert int(solver.rating.inner_text().rstrip("?")) > 900
    for part in solver.fact("task"), solver.fact("change"), solver.table, tray, solver.status:
        expect(part).to_be_in_viewport(ratio=0.99)
    solver.button("Next").tap()
    following = solver.row(other_than=row.id)
    assert solver.load().row() == following
    assert solver.results() == [(row.id, "solved")]


def test_a_wrong_turn_is_explained_and_is_one_miss_however_the_try_goes_on(solver):
    row = short_row()
    move = wrong_move(row)
    solver.open(f"id={row.id}", stored={}).play(move)
    reason = Puzzle(row.game(), row.goal).judge([move]).reason
    expect(solver.status).to_contain_text(f"Wrong turn. {reason}")
    assert axe_violations(solver.page) == []
    rating = solver.rating.inner_text()
    assert int(rating.rstrip("?")) < 900
    expect(solver.element).to_have_attribute("data-last-wrong", "")
    solver.play("draw")
    expect(solver.status).to_contain_text("Undo your last 2 moves.")
    expect(solver.element).not_to_have_attribute("data-last-wrong", "")
    solver.button("Go back").click()
    solver.expect_position(row.game().position)
    solver.solve(row)
    expect(solver.status).to_contain_text("Solved, after a wrong turn.")

    solver.open(f"id={row.id}").solve(row)
    assert solver.results() == [(row.id, "wrong")]
    solver.open("set=missed").solve(row)
    assert solver.results() == [(row.id, "wrong"), (row.id, "solved")]
    expect(solver.rating).to_have_text(rating)


def test_help_comes_in_four_stages_by_keyboard(solver):
    row = short_row()
    puzzle = Puzzle(row.game(), row.goal)
    solver.open(f"id={row.id}", stored={}).table.focus()
    for words in puzzle.themes[0].summary, puzzle.aim, puzzle.judge().advice, puzzle.idea:
        solver.page.keyboard.press("h")
        expect(solver.status).to_contain_text(words)
    expect(solver.status).to_contain_text("That is the solution.")
    lesson = solver.status.get_by_role("link", name=puzzle.themes[0].label)
    assert lesson.evaluate("link => link.href") == solver.root + puzzle.themes[0].page
    for _ in row.solution.split():
        solver.page.keyboard.press("u")
    solver.expect_position(row.game().position)
    solver.solve(row, by="keyboard")
    expect(solver.status).to_contain_text("Solved, with help.")
    solver.page.keyboard.press("n")
    solver.row(other_than=row.id)
    assert solver.page.url == solver.address
    assert solver.results() == [(row.id, "helped")]


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("id=aaaaaaa", "No puzzle has the id “aaaaaaa”."),
        ("id=constructor", "No puzzle has the id “constructor”."),
        ("id=%3Cb%3Ex", "No puzzle has the id “<b>x”."),
        ("theme=luck", "There is no theme called “luck”."),
        ("day=2026-02-30", "“2026-02-30” is not a date"),
        ("set=mistakes", "Play a game first"),
    ],
)
def test_a_link_to_nothing_says_so_and_offers_a_puzzle(solver, link, words):
    solver.open(link, stored={}).row()
    expect(solver.status).to_contain_text(words)


def test_a_puzzle_has_a_link_and_leads_to_its_game(solver, site):
    row = short_row()
    assert solver.open(f"id=+{row.id.upper()}", stored={}).row() == row
    solver.press("Copy a link")
    expect(solver.dialog.get_by_role("textbox")).to_have_value(f"{solver.address}?id={row.id}")
    solver.press("Close")
    solver.element.get_by_role("link", name="Analyse this game").click()
    solver.page.wait_for_url("**/analyse/")
    analyst = Player(solver.page, site, "analyse/").wait_until_open()
    analyst.expect_position(row.game().position)
    expect(analyst.element).to_contain_text(f"Moves {len(row.moves.split())}")
    assert solver.results() == [(row.id, "helped")]


def test_puzzles_follow_the_rating_and_a_missed_one_comes_round(solver):
    even = [(f"a{at}", ("solved", "wrong")[at % 2], 1400) for at in range(20)]
    row = solver.open(stored=progress(*even)).row()
    assert abs(int(row.rating) - int(solver.rating.inner_text().rstrip("?"))) < 350
    assert int(row.rating) > 1000
    missed = short_row()
    assert solver.open(stored=progress((missed.id, "wrong", 900), *even[::2])).row() == missed


def test_the_sample_opens_and_travels_by_export_and_a_theme_can_be_trained(solver):
    solver.open(stored={"puzzles": SAMPLE}).press("Progress")
    expect(solver.dialog).to_contain_text("You solved 3 of 6 puzzles at the first try.")
    themes = solver.dialog.locator(".kd-themes button")
    expect(themes.first).to_contain_text(f"{Theme.LOAN.label} Weak 0 of 3 solved")
    expect(themes.filter(has_text="Strong")).to_contain_text(Theme.STEPPING_STONE.label)
    assert axe_violations(solver.page) == []
    exported = solver.export()
    themes.first.click()
    expect(solver.fact("set")).to_have_text(Theme.LOAN.label)
    first = solver.row()
    solver.button("Skip").click()
    assert all("loan" in row.themes.split() for row in (first, solver.row(other_than=first.id)))

    solver.open(stored=progress(("here", "solved", 700))).press("Progress")
    for answer in "8 tries at puzzles were added.", re.compile(r"new here\.\s*$"):
        solver.bring(exported, answer)
        expect(solver.dialog).to_contain_text("You solved 4 of 7")
    solver.press("Close")
    assert saves.attempts(solver.page)[1:] == json.loads(SAMPLE)["attempts"]


def test_damaged_progress_is_set_aside(solver):
    damaged = SAMPLE.replace('"helped"', '"lost"')
    solver.open(stored={"puzzles": damaged})
    expect(solver.status).to_contain_text("set aside")
    assert damaged in solver.page.evaluate("Object.values(localStorage)")


def test_the_day_has_one_puzzle_everywhere_and_two_tabs_keep_each_others_tries(solver, site):
    mine = solver.open(stored={}).row()
    page = solver.page.context.new_page()
    page.add_init_script(SAVE_DATA)
    page.add_init_script(AT_NOON)
    page.goto(site.url)
    day = page.locator('[data-page="day"]')
    ids = []
    for address in "", "daily/":
        visit(page, site.url + address)
        day.scroll_into_view_if_needed()
        expect(day).to_have_attribute("data-id", re.compile("."))
        ids.append(day.get_attribute("data-id"))
    day.click()
    other = Solver(page, site)
    assert ids == [other.row().id] * 2
    expect(other.fact("set")).to_have_text("Puzzle of the day")
    other.button("Hint").click()
    expect(other.rating).not_to_have_text("900?")
    expect(solver.rating).to_have_text(other.rating.inner_text())
    theirs = other.row()
    page.close()
    solver.solve(mine)
    assert solver.results() == [(theirs.id, "helped"), (mine.id, "solved")]


def test_a_mistake_in_the_players_own_game_becomes_a_puzzle(solver, site):
    number, game, note = mistaken_game()
    before = Game(game.start)
    before.play_all(game.moves[:-1])
    player = Player(solver.page, site).open(query(number, DRAW_1, before.moves), stored={})
    player.play(str(game.moves[-1]))
    player.records(until=lambda games: len(games[0]["moves"].split()) == len(game.moves))

    solver.open().press("My mistakes")
    expect(solver.status).to_contain_text("In your game, the mistake here was")
    solver.expect_position(before.position)
    solver.play_out(before, note.better)
    expect(solver.element).to_have_attribute("data-solved", "")
    expect(solver.rating).to_have_text("900?")
    solver.button("Next").click()
    expect(solver.status).to_contain_text("No other mistake is waiting.")
