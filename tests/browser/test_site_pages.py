"""Practice progress, glossary definitions, search, and the printed summary."""

import json
import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.support.boards import Board
from tests.support.chromium import PHONE, axe_violations

KEY = "klondike:practice"
# A sample of each stored format, which must be readable for ever.
VERSION_1 = '{"version":1,"results":{"red-on-black":"par","two-sixes":"solved"},"last":"two-sixes"}'
SMALL = PHONE | {"viewport": {"width": 360, "height": 500}, "device_scale_factor": 1}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
SEARCH_INDEX = "**/search_index.json"
EMPTY_INDEX = {
    "config": {"lang": ["en"], "separator": " ", "pipeline": [], "fields": {}},
    "docs": [],
}
RECORD_SHIFTS = """
window.shifts = [];
new PerformanceObserver(list => shifts.push(...list.getEntries().map(entry => entry.value)))
    .observe({type: 'layout-shift', buffered: true});
"""


@pytest.fixture
def open_page(tabs):
    """A cheap page: the engine waits until a move needs it, and search has nothing to index."""

    def open_page(**options):
        page = tabs.open(reduced_motion="reduce", **options)
        page.context.add_init_script(SAVE_DATA)
        page.context.route(SEARCH_INDEX, lambda route: route.fulfill(json=EMPTY_INDEX))
        return page

    return open_page


@pytest.fixture
def page(open_page):
    return open_page()


def save(page, text):
    page.add_init_script(f"localStorage['{KEY}'] ??= {json.dumps(text)}")


def saved(page):
    return json.loads(page.evaluate(f"localStorage['{KEY}']"))


def footer(page, puzzle):
    return page.locator(f'.kd-onward[data-puzzle="{puzzle}"]')


def board_of(page, puzzle):
    board = Board(page, f'.kd-block:has(+ [data-puzzle="{puzzle}"]) klondike-board')
    board.bring_into_view()
    return board


def test_progress_is_kept_and_the_course_carries_on_across_instant_navigation(tabs, site):
    # A smooth scroll to the result could carry the next link away between a press and its release.
    page = tabs.open(reduced_motion="reduce")
    page.goto(site.url + "practice/")
    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="Start the course").click()
    board_of(page, "red-on-black").play("7H-2")
    expect(footer(page, "red-on-black")).to_contain_text("Perfect")
    footer(page, "red-on-black").get_by_role("link", name="Next puzzle").click()
    expect(page.locator("#aces-first")).to_be_in_viewport()

    page.locator(".md-sidebar--primary").get_by_role("link", name="Practice").click()
    expect(page.locator(".kd-tally")).to_contain_text("1 of 36 solved, 1 with a star")
    page.get_by_role("link", name="Continue with puzzle 2").click()
    expect(page.locator("#aces-first")).to_be_in_viewport()
    assert page.evaluate("window.sameDocument")
    assert saved(page) == {"version": 1, "results": {"red-on-black": "par"}, "last": "red-on-black"}


def test_only_the_readers_best_result_counts_and_a_dead_end_is_announced(page, site):
    page.goto(site.url + "practice/choices/")
    board, result = board_of(page, "two-sixes"), footer(page, "two-sixes").locator(".kd-result")

    def play(moves, status):
        if board.button("Reset").is_enabled():
            board.button("Reset").click()
            expect(board.element).to_contain_text("Yours: 0")
        for count, move in enumerate(moves.split(), 1):
            board.play(move)
            expect(board.element).to_contain_text(f"Yours: {count}")
        expect(board.status).to_contain_text(status)

    play("6C-1", "taken the only red 7")
    play("6C-1 5D-1", "No moves are left")
    board.element.get_by_role("button", name="solution").click()
    expect(board.element).to_have_attribute("data-solved", "")
    expect(result).to_be_empty()
    for moves, status, best in [
        ("draw 5D-2 6S-1", "It can be done in 2", "Solved"),
        ("6S-1 5D-1", "Well done", "Perfect"),
        ("draw 5D-2 6S-1", "It can be done in 2", "Perfect"),
    ]:
        play(moves, status)
        expect(result).to_have_text(best)


def test_on_a_short_phone_the_verdict_and_the_way_on_come_into_view(open_page, site):
    page = open_page(**SMALL)
    page.goto(site.url + "practice/choices/#call-in-the-twin")
    board = Board(page, "#call-in-the-twin ~ .kd-block klondike-board")
    expect(board.button("Hint")).to_be_enabled()
    expect(board.status).not_to_be_in_viewport(ratio=1)
    board.play("8H-2")
    expect(board.status).to_contain_text("nowhere to land")
    expect(board.status).to_be_in_viewport(ratio=0.99)
    board.button("Reset").click()
    page.locator("#call-in-the-twin").evaluate("heading => heading.scrollIntoView()")
    for count, move in enumerate(["8D-2", "7S-2", "8H-F"]):
        expect(board.element).to_contain_text(f"Yours: {count}")
        board.play(move)
    expect(footer(page, "call-in-the-twin")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("path", "script"), [("practice/", "**/course.js"), ("practice/choices/", "**/main.js")]
)
def test_saved_progress_is_shown_without_moving_the_page(open_page, site, path, script):
    page = open_page(**SMALL, color_scheme="dark")
    save(page, VERSION_1)
    page.add_init_script(RECORD_SHIFTS)
    # Held back until the page has been drawn, when a change of size would count as a shift.
    held = []
    page.route(script, lambda route: held.append(route))
    with page.expect_request(script):
        # With an anchor, no part of the page's layout is put off, so its height is true at once.
        page.goto(f"{site.url}{path}#top", wait_until="commit")
    page.wait_for_function("document.readyState !== 'loading'")
    frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    page.evaluate(frames)
    page.evaluate("shifts.length = 0")
    height = page.evaluate("document.body.scrollHeight")
    held[0].continue_()
    expect(page.get_by_role("link", name="7. Two sixes, one seven: Solved")).to_be_visible()
    page.evaluate(frames)
    assert page.evaluate("[shifts, document.body.scrollHeight]") == [[], height]


def test_the_front_page_follows_other_tabs_and_clears_progress_only_when_confirmed(page, site):
    save(page, VERSION_1)
    page.goto(site.url + "practice/")
    onward = page.locator(".kd-tally a")
    expect(onward).to_have_text("Continue with puzzle 8")
    other = page.context.new_page()
    other.goto(site.url + "rules/summary/")
    course = page.locator("[data-puzzle]").evaluate_all("all => all.map(a => a.dataset.puzzle)")
    stars = dict.fromkeys(course, "par")
    for results, text in [
        (dict.fromkeys(course[1:], "par"), "Continue with puzzle 1"),
        (stars | {course[2]: "solved"}, "Try for a star in puzzle 3"),
        (stars, "Every star"),
    ]:
        data = json.dumps({"version": 1, "results": results, "last": course[9]})
        other.evaluate(f"data => localStorage['{KEY}'] = data", data)
        expect(onward).to_contain_text(text)

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Clear progress").click()
    assert saved(page)["results"] == stars
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear progress").click()
    expect(onward).to_have_text("Start the course")


def test_damaged_progress_is_set_aside_and_reported(page, site):
    damaged = '{"version":1,"results":{"ladder":"<b>"},"last":""}'
    save(page, damaged)
    page.goto(site.url + "practice/")
    expect(page.locator(".kd-course-notice")).to_contain_text("set aside")
    assert damaged in page.evaluate("Object.values(localStorage)")


def test_with_storage_blocked_a_puzzle_still_counts_and_says_that_it_is_not_saved(page, site):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    page.goto(site.url + "practice/first-moves/")
    board_of(page, "red-on-black").play("7H-2")
    expect(footer(page, "red-on-black")).to_contain_text("Perfect")
    expect(page.locator(".kd-onward + .kd-course-notice")).to_contain_text("not let the site save")


def open_terms(page, url):
    page.goto(url)
    tip = page.locator("#kd-definition")
    expect(tip).to_be_attached()
    return page.locator("a.kd-term"), tip


def test_a_definition_shows_on_hover_and_focus_and_can_be_dismissed(page, site):
    terms, tip = open_terms(page, site.url + "practice/")
    terms = terms.filter(has_text="stock")
    terms.first.hover()
    expect(tip).to_contain_text("The face-down pile in the top corner")
    tip.hover()
    page.wait_for_timeout(400)
    expect(tip).to_be_visible()
    page.mouse.move(5, 500)
    expect(tip).to_be_hidden()

    page.keyboard.press("Shift")
    terms.first.focus()
    expect(terms.first).to_have_accessible_description(re.compile("face-down pile"))
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()

    page.keyboard.press("Enter")
    expect(page).to_have_url(site.url + "glossary/#stock")
    expect(page.locator("#stock + p")).to_contain_text("The face-down pile in the top corner")
    page.locator("#stock + p .kd-term").hover()
    expect(tip).to_contain_text("The face-up pile")


def test_a_tapped_definition_stays_inside_a_phone_screen(open_page, site):
    page = open_page(**SMALL)
    terms, tip = open_terms(page, site.url + "practice/")
    rightmost = max(terms.all(), key=lambda term: term.bounding_box()["x"])
    for edge in ("center", "end"):
        rightmost.evaluate("(term, block) => term.scrollIntoView({block})", edge)
        rightmost.tap()
        expect(tip).to_contain_text(rightmost.get_attribute("data-definition"))
        expect(tip).to_be_in_viewport(ratio=1)
        rightmost.tap()
        expect(tip).to_be_hidden()
    terms.first.tap()
    # On its first letter: with a wide font, the heading's middle is its hidden permalink.
    page.locator("h1").tap(position={"x": 5, "y": 15})
    expect(tip).to_be_hidden()
    assert page.url == site.url + "practice/"
    terms.first.tap()
    tip.get_by_role("link").tap()
    expect(page).to_have_url(re.compile("glossary/#"))


def test_search_finds_synonyms_but_no_board_and_no_copy_of_a_definition(page, site):
    page.context.unroute(SEARCH_INDEX)
    page.goto(site.url + "rules/summary/")
    box = page.get_by_role("textbox", name="Search")

    def search(words):
        box.fill(words)
        box.press("End")  # The theme searches when a key comes up.

    for words, anchor in [
        ("patience", "patience"),
        ("Turn 3", "draw-3"),
        ("talon", "stock"),
        ("redeal", "recycle"),
        ("auto-complete", "finish-game"),
        ("sequence", "run"),
    ]:
        search(words)
        entry = page.locator(f'.md-search-result a[href*="glossary/#{anchor}"]')
        expect(entry).to_be_visible()
        best = page.locator(".md-search-result__link").first
        expect(best).not_to_have_attribute("href", re.compile("/reference/"))
    # Only a puzzle's board says this.
    assert "throne" in page.request.get(site.url + "practice/kings/").text()
    search("throne")
    expect(page.locator(".md-search-result")).to_contain_text("No matching documents")


def test_the_search_index_holds_each_definition_once_and_no_markup_of_ours(site_folder):
    index = json.loads((site_folder / "search/search_index.json").read_text(encoding="utf-8"))
    pages = [entry for entry in index["docs"] if not entry["location"].startswith("reference/")]
    text = " ".join(entry["text"] for entry in pages)
    assert text.count("One trip through the stock") == 1
    assert not re.findall("kd-|data-|Next puzzle|Drag a card, or tap it|Show solution", text)


@pytest.mark.parametrize("folder", ["", "fr/", "es/", "de/"])
def test_the_summary_prints_on_one_white_sheet_even_in_dark_mode(page, site, folder):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{site.url}{folder}rules/summary/")
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, print_background=True)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
        streams = re.findall(rb"(?s)FlateDecode\n/Length \d+>> stream\n(.*?)\nendstream", pdf)
        drawing = max((each for each in map(zlib.decompress, streams) if b"BT" in each), key=len)
        assert re.search(rb"(\S+ \S+ \S+) rg", drawing)[1] == b"1 1 1", "the sheet's colour"
