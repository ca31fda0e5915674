"""The shipped catalogues, a page's language in anyone's site, and this site's translated pages."""

import json
import re
from types import SimpleNamespace

import pytest
import yaml
from markdown import markdown
from mkdocs.utils.meta import get_data

from klondike_playground.boards.fence import FenceError
from klondike_playground.boards.language import LOCALES, find_catalogue, read_catalogue
from klondike_site.fences import with_words
from klondike_site.translations import stamp, translate_page
from tests.support.pseudo import pseudo, write_pseudo
from tests.support.sites import DEFAULT_THEME, LANGUAGES, MATERIAL, ROOT, SITE_URL, TASK
from tools.translations import unfinished, updated

DOCS = ROOT / "docs"
TRANSLATED = [
    *("index.md", "rules/index.md", "rules/summary.md", "glossary/index.md", "learn/index.md"),
    "start/index.md",
    *(f"{name}/index.md" for name in ("play", "daily", "games", "puzzles", "analyse", "editor")),
]
UNDO = {"fr": ">Annuler<", "es": ">Deshacer<", "de": ">Zurück<", "en": ">Undo<"}


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shipped_catalogue_has_every_message(language):
    lacking = [message.id for message in unfinished(updated(LOCALES / f"{language}.po"))]
    assert lacking == [], "Run `python3 playground/dev.py make translations`, and translate these."


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_form_that_a_message_asks_for_is_given_by_some_word(language):
    texts = "\n".join(
        text for each in read_catalogue(find_catalogue(language)).messages.values() for text in each
    )
    asked = {form[0].lower() + form[1:] for form in re.findall(r"\{\w+:(\w+)\}", texts)}
    assert asked
    assert asked <= set(re.findall(r"\|(\w+)=", texts))


@pytest.mark.parametrize(
    ("theme", "language"),
    [
        (MATERIAL | {"language": "fr"}, "fr"),
        (DEFAULT_THEME | {"locale": "es_MX"}, "es"),
        (MATERIAL | {"language": "pl"}, "en"),
    ],
)
def test_boards_speak_the_language_of_anyones_theme(make_folder, theme, language):
    assert UNDO[language] in read(make_folder(TASK, theme=theme) / "index.html")


def test_a_folder_of_catalogues_comes_before_our_own(tmp_path):
    write_pseudo(tmp_path / "fr.po")

    def page(language):
        options = {"site_dir": str(tmp_path), "catalogue": str(tmp_path), "language": language}
        return markdown(TASK, extensions=["klondike"], extension_configs={"klondike": options})

    assert f">{pseudo('Undo')}<" in page("fr-CA")
    assert UNDO["de"] in page("de")


def test_a_translation_gives_a_board_its_words_and_nothing_else():
    english = "title: A\ndeal: 1\nline:\n  - AH-F: One.\n  - draw\n  - AS-F: Two.\ncaption: B\n"
    assert yaml.safe_load(with_words(english, "title: 'É : 1'\nnotes: [Un., Deux.]")) == {
        "title": "É : 1",
        "deal": 1,
        "line": [{"AH-F": "Un."}, "draw", {"AS-F": "Deux."}],
        "caption": "B",
    }
    for translation, cause in [
        ("deal: 2", "deal: a translation gives only a board's words"),
        ("notes: [Un.]", "the English has 2, not 1"),
        ("title: {a: b}", "expected text"),
    ]:
        with pytest.raises(FenceError, match=cause):
            with_words(english, translation)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", TRANSLATED)
def test_a_translated_page_has_the_english_pages_boards_and_anchors(site_folder, language, name):
    english, own = (boards_by_place(read(folder / name)) for folder in (DOCS, DOCS / language))
    assert own.keys() == english.keys()
    for place, fence in own.items():
        assert set(yaml.safe_load(fence.source) or ()) == set(words_in(english[place].source))
    path = name.removesuffix("index.md").replace(".md", "/") + "index.html"
    english, own = (
        set(re.findall(r'<(?:h[23]|section class="kd-screen") id="([^"]+)"', read(folder / path)))
        for folder in (site_folder, site_folder / language)
    )
    assert own == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_says_how_it_was_translated_and_when_its_english_has_changed(site_folder, language):
    words = yaml.safe_load(read(DOCS / language / "words.yml"))
    page = read(site_folder / language / "rules/index.html")
    is_outdated = get_data(read(DOCS / language / "rules/index.md"))[1]["english"] != stamp(
        read(DOCS / "rules/index.md")
    )
    assert words["translated"] in page
    assert 'reference/messages/#correct"' in page
    assert 'id="correct"' in read(site_folder / language / "reference/messages/index.html")
    assert (words["outdated"] in page) == is_outdated
    assert words["untranslated"] not in page
    fallback = read(site_folder / language / "history/index.html")
    assert words["untranslated"] in fallback
    assert words["translated"] not in fallback


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_a_page_names_its_language_and_its_translations(site_folder, language):
    folder = "" if language == "en" else f"{language}/"
    page = read(site_folder / folder / "rules/index.html")
    assert f'<html lang="{language}"' in page
    links = dict(re.findall(r'<link rel="alternate" href="([^"]+)" hreflang="(\w+)"', page))
    assert links == {f"{SITE_URL}rules/": "en"} | {f"{SITE_URL}{at}/rules/": at for at in LANGUAGES}
    assert json.loads(read(site_folder / folder / "manifest.webmanifest"))["lang"] == language
    assert [at for at, undo in UNDO.items() if undo in page] == [language]


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_a_page_loads_only_its_own_catalogue_and_the_one_runtime(site_folder, language):
    page = read(site_folder / ("" if language == "en" else language) / "play/index.html")
    scripts = set(re.findall(r"assets/klondike/[\w./-]+\.js\b", page))
    code = "".join(read(site_folder / name) for name in scripts)
    for other in LANGUAGES:
        [words] = read_catalogue(find_catalogue(other)).messages["Striped red cards"]
        assert (words in code) == (other == language)
    assert len(list(site_folder.glob("assets/klondike/runtime/engine.*"))) == 1


def test_the_build_reports_a_translation_whose_english_has_changed(tmp_path, caplog):
    def translate():
        file = SimpleNamespace(src_uri="fr/a.md", norm_src_uri="a.md", content_string="Un.")
        page = SimpleNamespace(file=file, meta={"english": stamp("One.")})
        with caplog.at_level("INFO", "mkdocs"):
            translate_page("Un.", page, str(tmp_path))
        return page.meta["outdated"]

    (tmp_path / "a.md").write_text("One.")
    assert not translate()
    assert caplog.text == ""
    (tmp_path / "a.md").write_text("Two.")
    assert translate()
    assert "fr/a.md is out of date" in caplog.text
    assert stamp("Two.") in caplog.text
