"""The least that a visitor can do to show that a site's boards are alive."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from klondike import Game
from tests.support.sites import TASK

ALIVE = "document.querySelector('klondike-board:defined') !== null"
KEPT = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const keys = await Promise.all(stores.map((store) => store.keys()));
    return keys.flat().map((request) => request.url);
}"""
GAME = "```klondike\ndeal: 1\nplay: true\n```\n"
PAGES = {
    "index.md": f"# Home\n\n[Deeper](guide/game.md)\n\n{TASK}",
    "guide/game.md": f"# A game\n\nSome prose.\n\n{GAME}",
    "rules.md": "# The rules\n",
}


def board(page):
    return page.locator("klondike-board").first


def tap_stock(page, times=1):
    # Drawing each card's flight would cost far more than the rest of a test.
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_function(ALIVE)
    stock = board(page).locator("[data-pile=stock]")
    stock.scroll_into_view_if_needed()
    box = stock.bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def expect_turned(page, count, deal=1):
    """Wait until the waste shows that many cards of a deal's stock turned, one at a time."""
    card = Game.from_number(deal).position.stock[count - 1]
    expect(board(page).locator("[data-in=waste]").last).to_have_attribute("data-card", str(card))


def play_past_the_prebuilt_replies(page):
    """Turn the whole stock of `GAME`, which only the live engine can answer."""
    tap_stock(page, 24)
    expect_turned(page, 24)
    expect(board(page)).to_have_attribute("data-engine", "ready")


def expect_live_game(page, play_url):
    """Open a numbered deal on the play page, which only the live engine can do, and make moves."""
    page.goto(f"{play_url}?deal=1&draw=1")
    expect(board(page)).to_have_attribute("data-engine", "ready")
    for number, column in enumerate(Game.from_number(1).position.columns, 1):
        expect(
            board(page).locator(f"[data-card='{column.run[0]}'][data-in='{number}']")
        ).to_be_visible()
    tap_stock(page, 2)
    expect_turned(page, 2)


def wait_until_kept(page):
    page.wait_for_function(
        "navigator.serviceWorker.controller?.state === 'activated'", timeout=120_000
    )


def visit(page, url):
    """Go through a site made of `PAGES`: break a rule, follow a link, and play."""
    page.goto(url)
    page.wait_for_function(ALIVE)
    page.locator("[data-card='9C']").drag_to(page.locator("[data-card=TS]"), force=True)
    rule = board(page).get_by_role("link").evaluate("(link) => link.href")
    assert "The rules" in page.request.get(rule).text()
    page.get_by_role("link", name="Deeper").click()
    expect(page.get_by_text("Some prose.")).to_be_visible()
    play_past_the_prebuilt_replies(page)


@contextmanager
def python_http_server(folder):
    """`python -m http.server` on a folder. Gives its address."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield re.search(r"http://[\d.:]+/", process.stdout.readline())[0]
        finally:
            process.terminate()
