"""The Puzzles page: solving, help, the rating, links, and what is stored."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, Game
from klondike.puzzles import Puzzle, Theme
from tests.support import saves
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import Player, query
from tests.support.looks import COVERED_RANKS
from tests.support.pages import visit
from tests.support.sites import ROOT
from tests.support.solving import Solver, mistaken_game, rows, short_row, wrong_move

SAMPLE = (ROOT / "tests/data/puzzles-1.json").read_text(encoding="utf-8")
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
BOTH_DRAWS = {"settings": json.dumps({"version": 1, "puzzles": "both"})}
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
    expect(solver.rating).to_have_text("900")

    solver.solve(row, by="touch")
    expect(solver.status).to_contain_text(f"Solved at par! {Puzzle(row.game(), row.goal).idea}")
    assert int(solver.rating.inner_text()) > 900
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
    expect(solver.status).to_contain_text(f"Not that way. {reason}")
    assert axe_violations(solver.page) == []
    rating = solver.rating.inner_text()
    assert int(rating) < 900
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
    stages = puzzle.themes[0].summary, puzzle.aim, puzzle.judge().advice, puzzle.idea
    expect(solver.status).to_contain_text(f"Par {row.par}: it takes {row.par} moves.")
    expect(solver.status).to_contain_text("Hints cost rating points.")
    for words in stages:
        solver.page.keyboard.press("h")
        expect(solver.status).to_contain_text(words)
        solver.outlast_double_tap()
    expect(solver.status).to_contain_text("That is the solution.")
    lesson = solver.status.get_by_role("link", name=puzzle.themes[0].label)
    assert lesson.evaluate("link => link.href") == solver.root + puzzle.themes[0].page
    for _ in row.solution.split():
        solver.page.keyboard.press("u")
    solver.expect_position(row.game().position)
    solver.solve(row, by="keyboard")
    lost = 900 - int(solver.rating.inner_text())
    expect(solver.status).to_contain_text(f"Solved; help cost {lost} points.")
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
    link = solver.element.locator(".kd-whole-game").first
    link.dispatch_event("auxclick", {"button": 2})
    solver.follow(link)
    expect(solver.dialog).to_contain_text("would count as missed")
    assert solver.results() == []
    solver.press("Open it anyway")
    solver.page.wait_for_url("**/analyse/")
    analyst = Player(solver.page, site, "analyse/").wait_until_open()
    analyst.expect_position(row.game().position)
    expect(analyst.element).to_contain_text(f"Moves {len(row.moves.split())}")
    assert solver.results() == [(row.id, "helped")]


def test_puzzles_follow_the_rating_and_a_missed_one_comes_round(solver):
    even = [(f"a{at}", ("solved", "wrong")[at % 2], 1400) for at in range(20)]
    row = solver.open(stored=progress(*even)).row()
    assert abs(int(row.rating) - int(solver.rating.inner_text())) < 350
    assert int(row.rating) > 1000
    missed = short_row()
    stored = progress((missed.id, "wrong", 900), *even[::2]) | BOTH_DRAWS
    assert solver.open(stored=stored).row() == missed


def test_the_sample_opens_and_travels_by_export_and_a_theme_can_be_trained(solver):
    solver.open(stored={"puzzles": SAMPLE}).press("Progress")
    expect(solver.dialog).to_contain_text("You solved 3 of 6 puzzles unaided, at the first try.")
    assert axe_violations(solver.page) == []
    exported = solver.export()
    solver.press("Close")
    solver.press("Themes")
    loan = solver.dialog.locator(".kd-themes button").filter(has_text=Theme.LOAN.label)
    expect(loan).to_contain_text("0 of 3 solved")
    expect(solver.dialog).not_to_contain_text("Weak")
    assert axe_violations(solver.page) == []
    loan.click()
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
    other.give_up()
    expect(other.rating).not_to_have_text("900")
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
    expect(solver.status).to_contain_text("Well found.")
    link = solver.element.locator(".kd-whole-game").first
    expect(link).to_have_attribute("href", re.compile(r"analyse/\?game=\w+$"))
    review = link.evaluate("link => link.href") + "#review-end"
    expect(solver.rating).to_have_text("900")
    solver.button("Next").click()
    expect(solver.status).to_contain_text("No other mistake is waiting.")

    # Its game's review asks for it even though it has been put right.
    visit(solver.page, review)
    solver.page.get_by_role("button", name="Practise my mistakes").click()
    expect(solver.status).to_contain_text("In your game, the mistake here was")
    assert re.search(r"puzzles/\?set=mistakes&game=\w+$", solver.page.url)
    before = Game(game.start)
    before.play_all(game.moves[:-1])
    solver.expect_position(before.position)
    solver.play_out(before, note.better)
    solver.button("Next").click()
    expect(solver.status).to_contain_text("No other mistake is waiting.")


def test_a_long_run_stays_clear_of_the_strip_and_readable_on_a_short_phone(tabs, site):
    page = tabs.open(**PHONE | {"viewport": {"width": 375, "height": 667}}, reduced_motion="reduce")
    page.add_init_script(SAVE_DATA)
    solver = Solver(page, site).load()
    by_run = {}
    for row in list(rows().values())[:300]:
        by_run.setdefault(max(len(run) for _, run in row.game().position.columns), row)
    feet = "cards => Math.max(...cards.map((card) => card.getBoundingClientRect().bottom))"
    for length in range(9, 13):
        solver.open(f"id={by_run[length].id}").row()
        foot = solver.element.locator(".kd-column > [data-card]").evaluate_all(feet)
        assert foot <= solver.element.locator(".kd-tray").bounding_box()["y"], length
    page.set_viewport_size(SMALL["viewport"])
    for length in range(10, 13):
        solver.open(f"id={by_run[length].id}").row()
        assert solver.pile("stock").bounding_box()["width"] >= 40, length
        assert solver.element.evaluate(COVERED_RANKS) == [], length


def test_todays_five_end_in_a_result_and_back_returns_to_the_last_one(solver):
    solver.open(stored={}).press("Today’s five")
    played = []
    for number in range(1, 6):
        expect(solver.fact("set")).to_have_text(f"{number} of 5")
        played.append(solver.row())
        if number == 1:
            solver.solve(played[0])
            solver.button("Next").click()
            solver.row(other_than=played[0].id)
            solver.page.go_back()
            expect(solver.element).to_have_attribute("data-id", played[0].id)
            solver.button("Skip").click()
        else:
            solver.give_up()
            solver.button("Result" if number == 5 else "Next").click()
    assert [int(row.rating) for row in played] == sorted(int(row.rating) for row in played)
    result = "✅ 💡 💡 💡 💡 1 solved unaided. 4 with help."
    expect(solver.dialog).to_contain_text(result)
    assert axe_violations(solver.page) == []
    solver.press("Close")
    visit(solver.page, solver.root)
    tile = solver.page.locator("klondike-today li").filter(has_text="Today’s five")
    expect(tile).to_contain_text("1 solved unaided. 4 with help.")
    tile.get_by_role("link").click()
    expect(solver.dialog).to_contain_text(result)
    solver.press("Retry missed puzzles")
    expect(solver.fact("set")).to_have_text("Missed puzzles")
    assert solver.row() in played[1:]


def test_each_date_has_its_own_five(tabs, site):
    page = tabs.open()
    page.add_init_script(SAVE_DATA)
    for day, first in (3, "gmcmdkk"), (4, "pzjjpqm"):
        page.clock.set_fixed_time(datetime(2027, 1, day, 12, tzinfo=UTC))
        assert Solver(page, site).load("set=today").row().id == first


def test_a_streak_survives_leaving_and_ends_at_the_first_miss(solver):
    first = solver.open("set=streak", stored={}).row()
    expect(solver.button("Skip")).to_have_attribute("aria-disabled", "true")
    solver.solve(first)
    solver.button("Next").click()
    second = solver.row(other_than=first.id)
    assert solver.open("set=streak").row() == second
    expect(solver.fact("set")).to_have_text("Streak 1, best 1")
    solver.button("Hint").dblclick()
    expect(solver.status).to_contain_text("Any hint ends your streak, and counts as a miss.")
    solver.outlast_double_tap()
    solver.button("Show theme").click()
    solver.button("Result").click()
    expect(solver.dialog).to_contain_text("1 in a row. Best so far: 1.")
    solver.press("Start a streak")
    expect(solver.fact("set")).to_have_text("Streak 0, best 1")


def test_the_draw_can_be_chosen_and_a_trained_theme_is_the_one_that_is_named(solver):
    first = solver.open(stored={}).row()
    assert first.draw == "1"
    solver.press("Themes")
    solver.dialog.get_by_text("Draw 3", exact=True).click()
    solver.press("Close")
    assert solver.row(other_than=first.id).draw == "3"

    row = next(each for each in rows().values() if each.themes == "loan stepping-stone")
    solver.open(f"id={row.id}&theme=stepping-stone").button("Hint").click()
    expect(solver.status).to_contain_text(Theme.STEPPING_STONE.summary)
    solver.solve(row)
    idea = Puzzle(row.game(), row.goal).ideas[Theme.STEPPING_STONE]
    expect(solver.status).to_contain_text(f"Solved at par! {idea}")


def test_the_strip_taps_the_stock_and_a_hint_is_paid_for_after_leaving(solver):
    row = next(
        each for each in rows().values() if "on" in each.goal and "draw draw" in each.solution[:9]
    )
    game, solution = row.game(), row.solution.split()
    solver.open(f"id={row.id}", stored={}).button("Hint").click()
    expect(solver.button("Show aim (costs points)")).to_be_visible()
    solver.open(f"id={row.id}").row()
    expect(solver.element.locator("[data-goal]")).to_have_attribute("data-card", row.goal[:2])
    taps = next(at for at, move in enumerate(solution) if move != "draw")
    solver.element.locator(f'[data-seen="{solution[taps][:2]}"]').click()
    game.play_all(solution[:taps])
    solver.expect_position(game.position)
    solver.play_out(game, solution[taps:])
    expect(solver.status).to_contain_text("Solved, with help.")
    assert [attempt.get("help") for attempt in saves.attempts(solver.page)] == [1]


def test_the_puzzle_just_missed_can_be_taken_off_the_list(solver):
    row = short_row()
    solver.open(f"id={row.id}", stored={}).play(wrong_move(row))
    solver.press("Progress")
    solver.press("Missed (1)")
    assert solver.row() == row
    solver.solve(row)
    solver.press("Progress")
    expect(solver.dialog.get_by_role("button", name="Missed (0)")).to_be_disabled()
    solver.press("Close")
