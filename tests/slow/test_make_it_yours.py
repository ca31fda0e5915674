"""A teacher follows the manual's page in a fresh clone, and a pupil plays on the result."""

import os
import sys

from playwright.sync_api import expect

from tests.slow.programs import program, run
from tests.support import club
from tests.support.boards import Board
from tests.support.chromium import axe_violations
from tests.support.sites import ROOT
from tests.support.visiting import expect_turned, tap_stock, wait_until_kept


def test_the_page_makes_a_clubs_own_site(tmp_path, serve, tabs):
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    run(program("git"), "clone", ROOT, clone)
    club.follow(clone)
    run(sys.executable, "-m", "venv", venv)
    [commands] = club.snippets("sh")
    run("sh", "-ec", commands, cwd=clone, PATH=f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}")

    built = clone / "site"
    assert [name for name in ("fr", "es", "de") if (built / name).is_dir()] == ["fr", "es"]
    assert list(built.rglob("reference")) == []
    server, page = serve(built), tabs.open(service_workers="allow", reduced_motion="reduce")
    page.goto(server.url + "fr/faq/")
    expect(page.locator("a[href*='reference/'], a[hreflang=de]")).to_have_count(0)
    page.goto(server.url)
    expect(page.locator(".md-header")).to_contain_text("Oak School Cards")
    expect(page.locator(".md-header")).to_have_css("background-color", "rgb(123, 30, 58)")
    expect(page.locator(".md-header img")).to_have_js_property("naturalWidth", 512)
    expect(page.locator(".md-tabs a").last).to_have_text("Analyse")
    wait_until_kept(page)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {problem["errorId"] for problem in problems["installabilityErrors"]} <= {"in-incognito"}

    page.locator(".md-tabs").get_by_role("link", name="Our class").click()
    expect(page.locator("h1")).to_contain_text("Our class")
    board = Board(page)
    board.wait_until_ready()
    board.play("9H-1")
    expect(board.status).to_contain_text("Well done")
    assert axe_violations(page) == []
    page.get_by_role("link", name="Monday").click()
    expect(page.locator(".kd-about")).to_contain_text("Deal 1")
    tap_stock(page)
    expect_turned(page, 1)
