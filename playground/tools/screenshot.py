"""Takes the README's picture from a fresh build of the site."""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Final

from playwright.sync_api import Browser, Page, expect, sync_playwright

from klondike import Game
from klondike.coach import hint
from tools.measuring import ROOT

DEAL: Final = 24
HEIGHT: Final = 720
PHONE_WIDTH: Final = 360
DESKTOP_WIDTH: Final = 1040


def before_a_plan() -> str:
    """The query of a game, played by hints until one has a plan of three cards or more."""
    game = Game.from_number(DEAL)
    while (advice := hint(game)) and sum(bool(move.card) for move in advice.plan) < 3:
        game.play(advice.move)
    return f"deal={DEAL}&draw=1&moves={','.join(map(str, game.moves))}"


def opened(browser: Browser, address: str, width: int) -> Page:
    """A page whose engine has started."""
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce")
    page.goto(address)
    expect(page.locator("klondike-board").first).to_have_attribute("data-engine", "ready")
    return page


def views(browser: Browser, site: str) -> list[bytes]:
    """A hint's plan on a desktop, and a rule and a puzzle on a phone."""
    game = opened(browser, f"{site}play/?{before_a_plan()}", DESKTOP_WIDTH)
    expect(game.locator('[data-fact="moves"]')).not_to_have_text("0")
    for name in "Hint", "Show plan":
        game.get_by_role("button", name=name, exact=True).click()
    expect(game.locator(".kd-tag").first).to_be_visible()
    rule = opened(browser, f"{site}rules/#building", PHONE_WIDTH)
    puzzle = opened(browser, f"{site}puzzles/", PHONE_WIDTH)
    return [page.screenshot() for page in (game, rule, puzzle)]


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    """One WebP picture, which Playwright's own screenshots cannot be."""
    width = DESKTOP_WIDTH + 2 * PHONE_WIDTH + 16 * (len(pictures) + 1)
    page = browser.new_page(viewport={"width": width, "height": HEIGHT + 32})
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
        for picture in pictures
    )
    style = "body { display: flex; gap: 16px; margin: 16px; background: #dfe7e2 }"
    page.set_content(f"<style>{style} img {{ border-radius: 10px }}</style>{images}")
    session = page.context.new_cdp_session(page)
    taken = session.send("Page.captureScreenshot", {"format": "webp", "quality": 85})
    return base64.b64decode(taken["data"])


def main() -> None:
    """Needs Chromium: set CHROMIUM if it is not on the PATH."""
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        handler = partial(SimpleHTTPRequestHandler, directory=folder)
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/"
        build = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-d", folder]
        subprocess.run(build, cwd=ROOT, env=os.environ | {"SITE_URL": site}, check=True)
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        picture = side_by_side(browser, views(browser, site))
    (ROOT / ".github/screenshot.webp").write_bytes(picture)


if __name__ == "__main__":
    main()
