"""Whatever goes wrong ends in recovery or a plain message, on a page that can still be read."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import visit
from tests.support.visiting import (
    GAME,
    board,
    expect_turned,
    tap_stock,
)

FAULTS = [
    (r"worker\.js", "missing", "could not be loaded"),
    (r"pyodide\.\w+\.js", "missing", "missing from the server"),
    (r"asm\.\w+\.js", "truncated", "damaged or cut short"),
    (r"engine\.\w+\.zip", "cut", "damaged or cut short"),
    (r"stdlib", "corrupt", "damaged or cut short"),
    (r"\.wasm", "missing", "missing from the server"),
    (r"\.wasm", "stalled", "stopped loading"),
    (r"\.wasm", "truncated", "damaged or cut short"),
]


@pytest.fixture(scope="module")
def folder(make_folder):
    return make_folder(f"# A game\n\nSome prose.\n\n{GAME}")


def test_each_bad_download_is_explained_and_a_retry_makes_the_waiting_moves(folder, serve, tabs):
    tabs.expect_error("Failed to load resource")
    # A long life in the browser's cache, so that a bad copy would be served again.
    server = serve(folder, max_age=3600)
    server.faults = {"replies/|worker": "missing"}
    page = tabs.open()
    page.clock.install()
    page.goto(server.url)
    tap_stock(page, 2)
    retry = board(page).get_by_role("button", name="Try again")
    for pattern, fault, message in FAULTS:
        expect(retry).to_be_visible()
        server.faults = {pattern: fault}
        server.sent.clear()
        server.requests.clear()
        retry.click()
        if fault == "stalled":
            while not any(re.search(pattern, name) for name in server.requests):
                page.wait_for_timeout(50)
            while board(page).get_attribute("data-engine") == "loading":
                page.clock.run_for(5000)
        expect(board(page)).to_have_attribute("data-engine", "failed")
        expect(board(page)).to_contain_text(message)
        assert any(re.search(pattern, name) for name in server.requests)
        expect(page.get_by_text("Some prose.")).to_be_visible()
    server.faults = {}
    retry.click()
    expect_turned(page, 2)
    expect(retry).to_be_hidden()


def test_moves_survive_missing_replies_and_the_death_of_the_worker(folder, serve, tabs):
    tabs.expect_error("Failed to load resource")
    server = serve(folder)
    server.faults = {"replies/": "missing"}
    page = tabs.open()
    page.goto(server.url)
    tap_stock(page)
    expect_turned(page, 1)
    [worker] = page.workers
    worker.evaluate("() => { self.onmessage = () => close(); }")
    tap_stock(page, 2)
    expect_turned(page, 3)
    assert len(page.workers) == 1
    assert page.workers != [worker]


@pytest.mark.parametrize("name", ["rules/", "play/"])
def test_without_webassembly_the_board_says_so(site, page, name):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.url + name)
    expect(board(page)).to_have_attribute("data-engine", "failed")
    expect(board(page)).to_contain_text("need WebAssembly")
    expect(board(page).locator("[data-card]").last).to_be_visible()


@pytest.mark.parametrize("name", ["rules/", "play/"])
def test_without_javascript_the_cards_are_drawn_and_the_board_says_so(site, tabs, name):
    page = tabs.open(java_script_enabled=False)
    page.goto(site.url + name)
    expect(board(page).locator("[data-card]").last).to_be_visible()
    assert "need JavaScript" in board(page).inner_text()


def test_the_engine_starts_although_the_reader_has_left_for_a_page_with_no_board(site, page):
    page.add_init_script(
        """const later = setTimeout;
        window.held = [];
        window.setTimeout = (act, ms, ...rest) =>
            ms === 1000 ? held.push(act) : later(act, ms, ...rest);"""
    )
    page.goto(site.url + "rules/")
    expect(board(page)).to_have_attribute("data-engine", "idle")
    visit(page, site.url + "reference/licences/")
    with page.context.expect_event("request", lambda request: ".wasm" in request.url):
        page.evaluate("held.forEach(act => act())")


def test_fifty_quick_page_changes_leave_one_worker_and_no_old_boards(site, page):
    workers = []
    page.on("worker", lambda worker: "klondike/scripts" in worker.url and workers.append(worker))
    page.goto(site.url + "play/")
    expect(board(page)).to_have_attribute("data-engine", "ready")
    page.evaluate(
        """async (root) => {
            window.seen = [];
            const link = document.body.appendChild(document.createElement("a"));
            for (let change = 0; change < 50; change++) {
                const boards = document.querySelectorAll("klondike-board");
                seen.push(...Array.from(boards, (board) => new WeakRef(board)));
                link.href = root + (change % 16 === 2 ? "rules/" : change % 2 ? "play/" : "");
                link.click();
                while (boards[0].isConnected) await new Promise((wake) => setTimeout(wake, 10));
            }
        }""",
        site.url,
    )
    expect(board(page)).to_have_attribute("data-engine", "ready")
    expect(board(page).get_by_role("button", name="Hint")).to_be_enabled()
    tap_stock(page)
    expect(board(page).locator("[data-in=waste]").last).to_be_visible()
    assert len(workers) == 1
    page.request_gc()
    seen, alive = page.evaluate("[seen.length, seen.filter((board) => board.deref()).length]")
    assert seen > 100
    assert alive == 0
