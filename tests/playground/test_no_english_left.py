"""Around a translated page, nothing is English unless it says so: menus, footers, tooltips."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

import pytest
import yaml

from tests.support.pages import page_addresses
from tests.support.sites import LANGUAGES, ROOT

DOCS = ROOT / "docs"
SPOKEN = ("title", "aria-label", "alt", "placeholder", "data-more")
NAMES = {"Klondike", "logo", "Vegas", "Par", "Plan", "Patience", "Tableau"}
ALIKE = {
    "fr": {"Navigation", "Questions", "Exceptions", "Sources", "Position", "Score", "Abdication"},
    "es": {"Editor"},
    "de": {"Navigation", "Editor", "Analyse"},
}
"""Words that a language shares with English."""


class Frame(HTMLParser):
    """A page's links, and its words but for its prose and its boards."""

    def __init__(self, path):
        super().__init__()
        self.words, self.links, self._open = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and "href" in given:
            self.links.append((given["href"], given.get("hreflang")))
        is_marked = "hreflang" in given and tag == "a"
        self._open.append((tag, is_marked or tag in ("klondike-board", "script", "style")))
        self._add(*(given.get(name) or "" for name in SPOKEN))

    def handle_endtag(self, tag):
        while tag in dict(self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, text):
        if "article" not in dict(self._open):
            self._add(text)

    def _add(self, *texts):
        if not any(is_left_out for _, is_left_out in self._open):
            self.words |= {" ".join(text.split()) for text in texts if re.search("[a-z]{3}", text)}


def translated(language):
    """The address of each translated page, within its language's folder."""
    names = (path.relative_to(DOCS / language) for path in (DOCS / language).rglob("*.md"))
    return {f"{name.with_suffix('').as_posix()}/".removesuffix("index/") for name in names}


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def frames(site_folder, language):
    names = [*(f"{address}index.html" for address in translated(language)), "404.html"]
    return {name: Frame(site_folder / language / name) for name in names}


def test_every_page_but_the_reference_is_translated(language):
    book = {address for address in page_addresses() if not address.startswith("reference/")}
    assert translated(language) == book


def test_no_menu_footer_or_tooltip_is_as_the_english_page_has_it(site_folder, language, frames):
    same = {
        words
        for name, own in frames.items()
        for words in own.words & Frame(site_folder / name).words
    }
    names = NAMES | ALIKE[language]
    assert {words for words in same if set(re.findall(r"[^\W\d]+", words)) - names} == set()


def test_exactly_the_links_that_lead_to_english_are_marked(language, frames):
    own, folder, seen = translated(language), f"/{language}/", set()
    for name, frame in frames.items():
        for address, marked in frame.links:
            target = urldefrag(urljoin(folder + name, address)).url.partition("?")[0]
            if target.startswith(folder):
                is_english = target.removeprefix(folder).removesuffix("index.html") not in own
                assert (marked == "en") == is_english, (name, address)
                seen.add(is_english)
    assert seen == {True, False}


def test_exactly_the_search_results_that_lead_to_english_are_marked(site_folder, language):
    mark = yaml.safe_load((DOCS / language / "words.yml").read_bytes())["in_english"]
    index = json.loads((site_folder / language / "search/search_index.json").read_bytes())
    pages = [entry for entry in index["docs"] if "#" not in entry["location"]]
    assert {each["location"] for each in pages if mark not in each["title"]} == translated(language)


def test_each_language_has_all_the_sites_words(language):
    english, french, own = (
        yaml.safe_load((DOCS / folder / "words.yml").read_bytes())
        for folder in ("", "fr", language)
    )
    assert own.keys() == english.keys() | french.keys()
    nav = re.search(r"(?ms)^nav:.*?\n\n", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))[0]
    assert set(re.findall(r"- ([^:\n]+):", nav)) <= own["menu"].keys()
