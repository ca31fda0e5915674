"""A reader who follows a link, goes back or reloads finds everything where it was."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.boards import Board
from tests.support.chromium import PHONE
from tests.support.pages import visit
from tests.support.sites import ROOT


@pytest.fixture
def slow_site(site_folder, serve):
    """The site with no engine to come, as on a slow link."""
    site = serve(site_folder)
    site.faults = {"/runtime/": "stalled"}
    return site


def long_task(page):
    """The page's first task that one move does not solve, and its solution."""
    for element in page.locator("klondike-board[data-kind=task]").all():
        board = Board(page, element)
        moves = [move for step, _ in board.settings.get("solution", []) for move in step]
        if len(moves) > 1:
            expect(board.button("Undo")).to_have_attribute("aria-disabled", "true")
            board.bring_into_view()
            return board, moves
    raise AssertionError("The page has no task of two moves.")


def play(board, move):
    before = board.face_up()
    board.play(move)
    while board.face_up() == before:
        board.page.wait_for_timeout(20)
    board.wait_until_still()


def expect_scroll(page, y):
    page.wait_for_function("y => Math.abs(scrollY - y) < 3", arg=y)


def hold_back(page, address):
    """Fetch a page slowly enough for Material's timers to fire first."""
    page.route(address, lambda route: (page.wait_for_timeout(500), route.continue_()))


def test_a_link_within_the_page_leaves_the_boards_alone(slow_site, page):
    page.goto(slow_site.url + "rules/")
    board, moves = long_task(page)
    play(board, moves[0])
    cards = board.face_up()
    page.locator(".md-sidebar--secondary a[href$='#stuck']").click()
    expect(page.locator("#stuck")).to_be_in_viewport()
    expect(board.element).to_have_attribute("data-moved", "")
    assert board.face_up() == cards


@pytest.mark.parametrize("address", ["practice/choices/", "glossary/", "strategy/"])
def test_half_a_task_outlives_back_and_a_reload(slow_site, tabs, address):
    page = tabs.open(**PHONE)
    page.goto(slow_site.url + address)
    board, moves = long_task(page)
    start = board.face_up()
    play(board, moves[0])
    cards, y = board.face_up(), page.evaluate("scrollY")

    # A page too short to scroll as far, so that the old place cannot survive by luck.
    visit(page, slow_site.url + "reference/")
    hold_back(page, slow_site.url + address)
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(board.element).to_have_attribute("data-moved", "")
        assert board.face_up() == cards
        expect_scroll(page, y)

    board.button("Undo").tap()
    expect(board.status).to_have_text("Move undone.")
    assert board.face_up() == start
    page.reload()
    expect(board.button("Undo")).to_have_attribute("aria-disabled", "true")
    board.table.press("Control+y")
    expect(board.element).to_have_attribute("data-moved", "")
    assert board.face_up() == cards


def test_an_annotated_game_stays_at_its_step(slow_site, page):
    page.goto(slow_site.url + "strategy/game-draw-1/")
    board = Board(page)
    for _ in range(3):
        board.button("Next").click()
    note = board.settings["lines"][0][2][1].split()[0]
    expect(board.element.locator("[data-fact=step]")).to_contain_text("3 of")
    expect(board.status).to_contain_text(note)
    page.reload()
    expect(board.element.locator("[data-fact=step]")).to_contain_text("3 of")
    board.button("Back").click()
    expect(board.element.locator("[data-fact=step]")).to_contain_text("2 of")


def test_the_home_pages_game_is_kept(slow_site, page):
    page.goto(slow_site.url)
    board = Board(page)
    expect(board.button("Undo")).to_have_attribute("aria-disabled", "true")
    board.bring_into_view()
    play(board, "draw")
    cards = board.face_up()
    visit(page, slow_site.url + "rules/")
    page.go_back()
    expect(page.locator("klondike-board[data-kind=play][data-moved]")).to_be_visible()
    assert board.face_up() == cards


def test_the_sample_of_version_1_opens(slow_site, page):
    sample = (ROOT / "tests/data/boards-1.json").read_text(encoding="utf-8")
    page.add_init_script(f"sessionStorage.setItem('klondike:boards', {json.dumps(sample)})")
    page.goto(slow_site.url + "practice/choices/")
    expect(page.locator("klondike-board[data-moved]")).to_have_count(1)


@pytest.mark.parametrize("text", ["{", "null", '{"version": 1, "boards": {"x": 3}}'])
def test_a_damaged_record_costs_only_the_old_places(slow_site, page, text):
    page.add_init_script(f"sessionStorage.setItem('klondike:boards', {json.dumps(text)})")
    page.goto(slow_site.url + "practice/choices/")
    board, moves = long_task(page)
    play(board, moves[0])
    expect(board.element).to_have_attribute("data-moved", "")


def test_a_puzzle_solved_by_hand_after_watching_is_recorded(slow_site, page):
    page.goto(slow_site.url + "practice/choices/")
    board, moves = long_task(page)
    board.button("Show solution").click()
    expect(board.element).to_have_attribute("data-solved", "")
    page.reload()
    expect(board.element).to_have_attribute("data-solved", "")
    expect(page.locator(".kd-onward[data-result]")).to_have_count(0)
    while board.button("Back").get_attribute("aria-disabled") != "true":
        board.button("Back").click()
        page.wait_for_timeout(50)
    for move in moves:
        play(board, move)
    expect(board.status).to_contain_text("Well done")
    expect(page.locator(".kd-onward[data-result=par]")).to_have_count(1)

    visit(page, slow_site.url + "practice/")
    page.locator(".kd-course a[data-result=par]").click()
    expect(board.button("Undo")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("klondike-board[data-solved]")).to_have_count(0)


def search(page, words):
    page.locator(".md-search__input").fill(words)
    expect(page.locator(".md-search-result__meta")).to_contain_text("matching")
    return page.locator(".md-search-result__link")


@pytest.mark.parametrize(("result", "is_slow"), [(0, False), (1, False), (1, True)])
def test_a_search_result_opens_at_its_word_and_back_returns(slow_site, tabs, result, is_slow):
    page = tabs.open(**PHONE)
    page.goto(slow_site.url + "history/")
    page.evaluate("scrollTo(0, 1500)")
    page.locator("header [for=__search]").first.tap()
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    if is_slow:
        hold_back(page, slow_site.url + "glossary/*")
    search(page, "talon").nth(result).tap()
    expect(page.locator(".md-content h1")).to_contain_text("Glossary")
    expect(page.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
    expect(page.locator("article strong", has_text="talon").first).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".md-content h1")).not_to_contain_text("Glossary")
    expect_scroll(page, 1500)


@pytest.fixture(scope="module")
def searching(site, shared_tabs):
    page = shared_tabs.open()
    page.goto(site.url + "faq/")
    return page


def results(page, words):
    page.locator(".md-search__input").fill("")
    expect(page.locator(".md-search-result__link")).to_have_count(0)
    links = search(page, words)
    expect(links.first).to_be_attached()
    # Material draws ten pages at first, and more as the list is scrolled.
    return links.evaluate_all("links => links.map(link => link.href.split('/klondike/')[1])")


@pytest.mark.parametrize(
    "words",
    ["talon", "talon?", '"talon"', "“talon”", "Talon.", "what is a talon?", "What’s the talon"],
)
def test_a_word_finds_its_glossary_entry_however_it_is_asked(searching, words):
    first, *others = results(searching, words)
    assert first.startswith("glossary/")
    assert "glossary/#stock" in [first, *others[:2]]


@pytest.mark.parametrize("words", ["hint", "solver", "undo", "How do I win?", "statistics", "deal"])
def test_pages_for_players_rank_above_the_manual(searching, words):
    in_manual = [address.startswith("reference/") for address in results(searching, words)]
    assert not in_manual[0]
    assert in_manual == sorted(in_manual)


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("Turn 3", ["glossary/", "glossary/#draw-3"]),
        ("turn three", ["glossary/", "glossary/#draw-3"]),
        ("turn one", ["glossary/", "glossary/#draw-1"]),
        ("draw pile", ["glossary/", "glossary/#stock"]),
        ("how to play", ["rules/"]),
        ("How do I play solitaire?", ["rules/"]),
    ],
)
def test_a_thing_comes_first_under_any_of_its_names(searching, words, best):
    assert results(searching, words)[: len(best)] == best


def test_the_manual_is_still_found(searching):
    assert results(searching, "fence")[0].startswith("reference/fence/")


ANNOTATED = """# A game

```klondike
deal: 1
line:
  - AH-F: An Ace.
  - AS-F draw draw draw: The last note.
```
"""


def test_a_line_that_is_left_during_its_last_step_ends_on_that_step(make_site, page):
    page.goto(make_site({"index.md": ANNOTATED}).url)
    board = Board(page)
    board.button("Next").click()
    expect(board.status).to_have_text("An Ace.")
    # With time stopped, the step gets no further than its first move.
    page.evaluate("() => { window.setTimeout = () => 0 }")
    board.button("Next").click()
    expect(board.card("AS")).to_have_attribute("data-in", "FS")
    page.reload()
    expect(board.status).to_have_text("The last note.")
    assert len(board.face_up()["waste"]) == 3


def test_a_step_that_fails_to_arrive_can_be_asked_for_again(make_site, tabs, page):
    tabs.expect_error("Failed to load resource")
    page.route("**/klondike/**/*.json", lambda route: route.abort())
    page.goto(make_site({"index.md": ANNOTATED}).url)
    board = Board(page)
    board.button("Next").click()
    expect(board.status).to_contain_text("could not be downloaded")
    page.unroute_all()
    board.button("Next").click()
    expect(board.status).to_have_text("An Ace.")
