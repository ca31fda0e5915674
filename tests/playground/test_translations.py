"""The shipped catalogues, a page's language in anyone's site, and this site's translated pages."""

import json
import re
from types import SimpleNamespace

import pytest
import yaml
from markdown import markdown
from mkdocs.utils.meta import get_data

from klondike_playground.boards import builder, claims
from klondike_playground.boards.builder import build_board
from klondike_playground.boards.fence import FenceError
from klondike_playground.boards.language import LOCALES, find_catalogue, read_catalogue, speaking
from klondike_site.charts import CHARTS, named_chart
from klondike_site.fences import with_words
from klondike_site.likeness import differences
from klondike_site.macros import read_figures
from klondike_site.numbers import interval, number, percent
from klondike_site.pictures import picture_files
from klondike_site.translations import stamp, translate_page
from tests.support.pseudo import pseudo, write_pseudo
from tests.support.sites import DEFAULT_THEME, LANGUAGES, MATERIAL, ROOT, SITE_URL, TASK
from tools import page as page_tool
from tools.translations import unfinished, updated

DOCS = ROOT / "docs"
TRANSLATED = sorted(path for language in LANGUAGES for path in (DOCS / language).rglob("*.md"))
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


@pytest.mark.parametrize("path", TRANSLATED, ids=lambda path: path.relative_to(DOCS).as_posix())
def test_a_translation_matches_its_english_page_and_has_no_english_left(path):
    assert page_tool.faults(path) == []


PAGE = """---
description: A page.
render_macros: true
---

# Title

## Odds {#odds}

The Q♥ wins {{ odds.share | percent }} of all the games[^a]
by [the rules](../rules.md#x){ .md-button }.

{{ picture("spread", "A map of where the game went") }}

```klondike
deal: 1
title: One
line:
  - AH-F: Up.
```
"""
FRENCH = """---
description: Une page.
english: none
---

# Titre

## Chances {#odds}

Selon [les règles](../rules.md#x){ .md-button },
la D♥ gagne {{ odds.share | percent }} des parties[^a].

{{ picture("spread", "Une carte") }}

```klondike
title: Un
notes: [Montez.]
```
"""


@pytest.fixture
def french(tmp_path, monkeypatch):
    monkeypatch.setattr(page_tool, "DOCS", tmp_path)
    (tmp_path / "a.md").write_text(PAGE, encoding="utf-8")
    (tmp_path / "fr").mkdir()
    return tmp_path / "fr/a.md"


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("description: Une page.\n", "", "front matter lacks “description”"),
        (" {#odds}", "", "lacks the heading {#odds}"),
        ("rules.md#x", "rules.md", "under #odds, it lacks the link ../rules.md#x"),
        ("{ .md-button }", "", "lacks the markup { .md-button }"),
        ("{{ odds.share | percent }}", "90 %", "lacks the figure {{ odds.share | percent }}"),
        ('"spread"', '"desktop-1990"', 'lacks the figure {{ picture("spread") }}'),
        ("[^a]", "", "lacks the footnote [^a]"),
        ("D♥", "R♥", "names the K♥"),
        ("title: Un\n", "", "board 1 lacks title"),
        ("[Montez.]", "[Montez., Encore.]", "board 1: notes: the English has 1, not 2"),
        ("```klondike", "```yaml", "the English has 1 boards, not 0"),
        ("Une carte", "A map of where the game went", "is still English"),
    ],
)
def test_each_way_of_departing_from_the_english_is_named(french, capsys, right, wrong, fault):
    french.write_text(text := FRENCH.replace(right, wrong), encoding="utf-8")
    assert not page_tool.make(french)
    assert fault in capsys.readouterr().out
    assert read(french) == text


def test_the_command_starts_a_translation_and_stamps_it_when_it_is_done(french):
    assert not page_tool.make(french)
    assert 'title: "One"\nnotes:\n  - "Up."\n```' in read(french)
    assert differences(PAGE, read(french)) == []
    assert not page_tool.make(french)
    french.write_text(FRENCH, encoding="utf-8")
    assert page_tool.make(french)
    assert read(french) == FRENCH.replace("none", stamp(PAGE))


def test_a_board_is_proved_and_played_once_for_all_its_languages(tmp_path, monkeypatch):
    def built(comment):
        board = build_board(f"{source}pitfalls:\n  8S-1: {comment}", {})
        return board.html + "".join(board.files.values())

    source = 'columns: ["9H", "8S", "(2D) 8C"]\ntask: Turn it.\ngoal: all turned\nreveal: true\n'
    source += "show: 1 2 3\npar: true\n"
    monkeypatch.setenv("KLONDIKE_CACHE_DIR", str(tmp_path))
    english = built("Blocked.")
    monkeypatch.setattr(claims, "search_goal", None)
    monkeypatch.setattr(builder, "_add_first_moves", None)
    french = built("Fichu.")
    assert (english.count("Blocked."), "Blocked." in french) == (french.count("Fichu."), False)
    assert french.count("Fichu.") > 1


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("fr", "90,5 % 5 000 (90,0 à 91,0)"),
        ("es", "90,5 % 5.000 (90,0 a 91,0)"),
        ("de", "90,5 % 5.000 (90,0 bis 91,0)"),
    ],
)
def test_figures_are_written_as_the_language_writes_them(language, written):
    with speaking(read_catalogue(find_catalogue(language))):
        figures = percent(0.905), number(5000), interval({"low": 0.9, "high": 0.91})
    assert " ".join(" ".join(figures).split()) == written
    assert " " not in "".join(figures)


def test_no_chart_or_picture_has_words_that_a_catalogue_cannot_reach(tmp_path):
    with speaking(read_catalogue(write_pseudo(tmp_path / "eo.po"))):
        drawn = [named_chart(name, read_figures(DOCS)) for name in CHARTS]
        drawn += [picture.decode() for picture in picture_files().values()]
    assert re.findall("[A-Za-z]+", re.sub("<[^>]*>", "", "".join(drawn))) == []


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
    fallback = read(site_folder / language / "reference/fence/index.html")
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
    assert "Wins in 100 games" not in code
    assert len(list(site_folder.glob("assets/klondike/runtime/engine.*"))) == 1


def test_the_build_warns_of_a_faulty_translation_unless_its_english_has_changed(tmp_path, caplog):
    def translate(english, text):
        (tmp_path / "a.md").write_text(english)
        file = SimpleNamespace(src_uri="fr/a.md", norm_src_uri="a.md", content_string=text)
        page = SimpleNamespace(file=file, meta={"english": stamp("One.")})
        caplog.clear()
        with caplog.at_level("INFO", "mkdocs"):
            markdown = translate_page(text, page, str(tmp_path))
        return markdown, page.meta["outdated"], {record.levelname for record in caplog.records}

    assert translate("One.", "Un.") == ("Un.", False, set())
    assert translate("One.", "[Un](b.md).") == ("[Un](b.md).", False, {"WARNING"})
    assert translate("Two.", "Un.\n```klondike\ntitle: Un\n```") == ("Un.", True, {"INFO"})
    assert "fr/a.md is out of date" in caplog.text
