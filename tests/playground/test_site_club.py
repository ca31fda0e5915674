"""A club's own logo and colour. The whole of "Make it yours" is followed by a slow test."""

import base64
import json
import re
from types import SimpleNamespace

import pytest

from klondike_site.club import stylesheet
from tests.support import club
from tests.support.sites import MATERIAL, ROOT, BuildFailed, like_our_site

PAGES = {
    "index.md": "# Home\n\nSee [the *manual*](reference/index.md#top).",
    "reference/index.md": "# Reference {#top}",
    "assets/club.png": "The club's",
    "assets/icon-192.png": "Ours",
    "assets/apple-touch-icon.png": "Ours",
}


def build(make_folder, logo="assets/club.png", **extra):
    ours = like_our_site()
    ours["plugins"][0] = {"klondike": {"offline": True}}
    nav = ["index.md", {"Reference": ["reference/index.md"]}]
    return make_folder(PAGES, theme=MATERIAL | {"logo": logo}, nav=nav, extra=extra, **ours)


def test_the_manuals_lines_each_have_their_place_in_the_configuration():
    config = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    assert len(set(club.edited(config).splitlines()) - set(config.splitlines())) == 5


def test_the_name_logo_and_colour_reach_the_home_screen_and_the_reference_goes(make_folder):
    site = build(make_folder, colour="#7b1e3a", reference=False)
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], manifest["theme_color"]) == ("Trial", "#7b1e3a")
    [icon] = {each["src"] for each in manifest["icons"]}
    assert base64.b64encode(b"The club's") in (site / icon).read_bytes()
    assert (site / "assets/apple-touch-icon.png").read_bytes() == b"The club's"
    home = (site / "index.html").read_text(encoding="utf-8")
    assert '<link rel="icon" href="assets/club.png">' in home
    assert "See the <em>manual</em>." in home
    assert not (site / "reference").exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"colour": None}, "write the colour in quotes"),
        ({"reference": "none"}, "reference is true or false"),
        ({"logo": "club.png"}, "there is no docs/club.png"),
    ],
)
def test_a_mistake_is_named(make_folder, settings, cause):
    with pytest.raises(BuildFailed, match=cause):
        build(make_folder, **settings)


def contrast(*colours):
    def luminance(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colour", ["#ffff00", "#ffffff", "#000000", "#0000ff", "#ff8800"])
def test_any_colour_leaves_the_header_and_the_links_readable(colour):
    css = stylesheet(SimpleNamespace(extra={"colour": colour})).decode()
    headers = re.findall(r"--md-primary-fg-color: (#\w{6});", css)
    by_day, by_night = re.findall(r"--md-typeset-a-color: (#\w{6});", css)
    pairs = [(each, "#ffffff") for each in (*headers, by_day)] + [(by_night, "#161d1a")]
    assert len(pairs) == 4
    assert min(contrast(*pair) for pair in pairs) >= 6
