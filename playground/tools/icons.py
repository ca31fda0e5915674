"""Draws the home-screen icons into docs/assets. Needs Chromium: set CHROMIUM if it is elsewhere."""

import os
import shutil
from typing import Final

from playwright.sync_api import sync_playwright

from klondike import Card
from klondike_site.pictures.canvas import Canvas
from tools.measuring import ROOT

SIZES: Final = {"apple-touch-icon": 180, "icon-192": 192, "icon-512": 512}


def icon() -> Canvas:
    """A back and a King, inside the circle that a phone's mask is sure to leave."""
    canvas = Canvas(274, 274, "#14573c")
    canvas.card(None, 77, 66, -13)
    canvas.card(Card.parse("KH"), 97, 66, 10)
    return canvas


def main() -> None:
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_content(f"<style>svg {{ position: fixed; inset: 0 }}</style>{icon().svg()}")
        for name, size in SIZES.items():
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ROOT / "docs" / "assets" / f"{name}.png")


if __name__ == "__main__":
    main()
