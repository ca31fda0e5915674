"""One visit is enough, and a new deploy replaces the old without mixing with it."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from klondike_playground.assets import runtime
from tests.support.pages import visit
from tests.support.server import Link
from tests.support.sites import ROOT, files_of
from tests.support.solving import Solver, short_row
from tests.support.visiting import (
    KEPT,
    board,
    expect_live_game,
    expect_turned,
    tap_stock,
    wait_until_kept,
)

PLAY = (ROOT / "docs/play/index.md").read_text(encoding="utf-8")


def test_after_one_visit_everything_works_without_a_network(site_folder, serve, tabs):
    server = serve(site_folder)
    page = tabs.open(service_workers="allow")
    page.goto(server.url)
    wait_until_kept(page)
    downloads = Counter(name for name in server.requests if "/runtime/" in name)
    assert list(downloads.values()) == [1] * 5
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {problem["errorId"] for problem in problems["installabilityErrors"]} <= {"in-incognito"}

    server.unreachable = True
    page.context.set_offline(True)
    files = files_of(site_folder, "en")
    wanted = [name for name in files if re.search(r"(index\.html|json|css|svg|png)$", name)]
    assert len(wanted) > 30
    fetch_all = "(names) => Promise.all(names.map((name) => fetch(name).then((r) => r.ok || name)))"
    assert set(page.evaluate(fetch_all, wanted)) == {True}

    expect_live_game(page, server.url + "play")
    page.get_by_role("link", name="Analyse", exact=True).first.click()
    page.wait_for_url("**/analyse/")
    page.get_by_role("button", name="Can I still win?").click()
    expect(board(page).get_by_role("status")).to_contain_text("Yes.")
    visit(page, server.url + "editor/?deal=1&seen=all")
    expect(board(page).get_by_role("status")).to_contain_text("Press Play along")
    page.get_by_role("button", name="Play along").click()
    expect(board(page).get_by_role("status")).to_contain_text("Make each move")

    page.goto(server.url + "daily/")
    page.get_by_role("link", name="Play today’s deal").click()
    expect(board(page).get_by_role("status")).to_contain_text("Winnable")
    board(page).get_by_role("button", name="More", exact=True).click()
    board(page).get_by_role("button", name="My games").click()
    expect(board(page).get_by_role("link", name="Resume")).to_be_visible()
    row = short_row()
    visit(page, f"{server.url}puzzles/?id={row.id}")
    solver = Solver(page, server)
    solver.solve(solver.row())


def build_version(make_folder, version, *, offline=True):
    """Our play page, in a site whose prose and engine both give their version."""
    start = "klondike_playground/service/__init__.py"
    sources = runtime.engine_sources()
    sources[start] += f"\nprint('engine {version}')\n".encode()
    pages = {
        "index.md": f"# Version {version}\n\n[The game](play/index.md)",
        "play/index.md": f"{PLAY}\n\nVersion {version}\n\n[Front](../index.md)",
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "engine_sources", lambda: sources)
        return make_folder(pages, plugins=[{"klondike": {"offline": offline}}])


def test_a_new_deploy_reaches_a_returning_reader_whole_and_keeps_their_game(
    make_folder, serve, tabs
):
    server = serve(build_version(make_folder, 1), max_age=600)
    page = tabs.open(service_workers="allow")
    engines = []
    page.on(
        "console",
        lambda message: message.text.startswith("engine") and engines.append(message.text),
    )

    def expect_version(version, turned):
        expect(
            page.get_by_role("article").get_by_text(f"Version {version}", exact=True)
        ).to_be_visible()
        expect(board(page)).to_have_attribute("data-engine", "ready")
        assert engines[-1] == f"engine {version}"
        expect_turned(page, turned)

    expect_live_game(page, server.url + "play/")
    expect_version(1, turned=2)
    wait_until_kept(page)

    # The tab stays open across the deploy, so instant navigation brings it a newer page.
    server.folder = build_version(make_folder, 2)
    server.requests.clear()
    with page.expect_event("load"):
        page.get_by_role("link", name="Front").evaluate("(link) => link.click()")
    page.get_by_role("link", name="The game").click()
    expect_version(2, turned=2)
    tap_stock(page)
    expect_turned(page, 3)
    page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})")
    newest = """navigator.serviceWorker.ready.then(
        ({installing, waiting, active}) => (installing ?? waiting ?? active).state)"""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    while (state := page.evaluate(newest)) != "activated":
        page.wait_for_timeout(500)
        # Chromium may let the old worker run on for five minutes before it hands over.
        if state == page.evaluate(newest) == "installed":
            devtools.send("ServiceWorker.stopAllWorkers")
    assert not [name for name in server.requests if name.endswith(".wasm")]

    server.unreachable = True
    page.reload()
    expect_version(2, turned=3)

    # A build without the offline option, as under `mkdocs serve`, clears it all away.
    server.unreachable = False
    server.folder = build_version(make_folder, 2, offline=False)
    page.goto(server.url + "play/")
    is_installed = "navigator.serviceWorker.getRegistration().then(Boolean)"
    for _ in range(600):
        if not (left := page.evaluate(is_installed) or page.evaluate(KEPT)):
            break
        page.wait_for_timeout(50)
    assert not left


def test_a_damaged_or_foreign_file_is_never_kept(make_folder, serve, tabs):
    tabs.expect_error("was not kept|favicon")
    server = serve(build_version(make_folder, 1))
    install = """async () => {
        const {installing} = await navigator.serviceWorker.register("klondike-offline.js");
        while (!["activated", "redundant"].includes(installing.state)) {
            await new Promise((wake) => installing.onstatechange = wake);
        }
        return installing.state;
    }"""
    for pattern, fault in ((r"\.wasm", "corrupt"), (r"play/$", "truncated")):
        server.faults = {pattern: fault}
        page = tabs.open(service_workers="allow")
        page.goto(server.url + "sitemap.xml")
        assert page.evaluate(install) == "redundant"
        assert not [url for url in page.evaluate(KEPT) if re.search(pattern, url.partition("?")[0])]
    server.faults = {}
    assert page.evaluate(install) == "activated"


def wait_for(page, is_done):
    for _ in range(600):
        if is_done():
            return
        page.wait_for_timeout(100)
    raise AssertionError("The offline copy never came right.")


@pytest.fixture
def kept_page(make_site, tabs):
    """A page with no board, whose small site has been kept."""
    server = make_site({"index.md": "# Home"}, plugins=[{"klondike": {"offline": True}}])
    page = tabs.open(service_workers="allow")
    page.goto(server.url)
    wait_until_kept(page)
    return server, page


def test_the_copy_refills_after_a_neighbour_has_emptied_the_caches(kept_page):
    server, page = kept_page
    whole = set(page.evaluate(KEPT))
    page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((name) => caches.delete(name))))"
    )
    page.reload()
    wait_for(page, lambda: set(page.evaluate(KEPT)) == whole)
    server.unreachable = True
    page.reload()
    expect(page.get_by_role("heading", name="Home")).to_be_visible()


def test_the_network_answers_when_the_caches_fail(kept_page):
    _, page = kept_page
    (worker,) = page.context.service_workers
    worker.evaluate("() => { caches.open = () => Promise.reject(new Error('Broken')) }")
    page.reload()
    sheet = page.locator("link[rel=stylesheet]").first
    assert sheet.evaluate("(link) => fetch(link.href).then((response) => response.ok)")


def test_the_language_that_was_visited_last_is_the_one_kept(site_folder, serve, tabs):
    server = serve(site_folder)
    page = tabs.open(service_workers="allow")
    page.goto(server.url + "fr/history/")
    wait_until_kept(page)
    french = set(page.evaluate(KEPT))
    workers = """navigator.serviceWorker.getRegistration().then((it) =>
        [it.installing, it.waiting, it.active].map((one) => one?.scriptURL.split("/").pop()))"""
    # English is still being fetched when the reader is back on a French page.
    server.link = Link(20e6, 0.05)
    page.goto(server.url + "history/")
    wait_for(page, lambda: page.evaluate(workers)[0] == "klondike-offline.js")
    server.requests.clear()
    page.goto(server.url + "fr/history/")
    server.link = None
    wait_for(page, lambda: "klondike-offline.fr.js" in server.requests)
    wait_for(page, lambda: page.evaluate(workers) == [None, None, "klondike-offline.fr.js"])
    wait_for(page, lambda: set(page.evaluate(KEPT)) >= french)
