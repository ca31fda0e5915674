"""The files that are generated from the source, and reading a language's PO file."""

import json
import re
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog
from markdown import markdown

from klondike import Card
from klondike.messages import say, say_count
from klondike_playground.assets.runtime import PLAYGROUND
from klondike_playground.boards.language import read_catalogue
from klondike_playground.errors import BuildError
from tests.support.pseudo import pseudo, write_pseudo
from tests.support.sites import ROOT, TASK
from tools import messages, protocol

HEADER = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
MOVES = 'msgid "{count} move"\nmsgid_plural "{count} moves"\n'
POLISH = MOVES + "".join(
    f'msgstr[{at}] "{{count:,}} {word}"\n' for at, word in enumerate(["ruch", "ruchy", "ruchów"])
)


def catalogue_of(folder, text):
    (folder / "pl.po").write_text(HEADER + text, encoding="utf-8")
    return read_catalogue(folder / "pl.po")


def test_the_template_is_current():
    written = messages.TEMPLATE.read_text(encoding="utf-8")
    assert written == messages.template(), "Run: python3 playground/dev.py make messages"


def test_the_javascript_types_are_current():
    written = protocol.TYPES.read_text(encoding="utf-8")
    assert written == protocol.declarations(), "Run: python3 playground/dev.py make protocol"


@pytest.mark.parametrize(
    ("name", "source", "add"),
    [
        ("a.js", "say(words);", messages.add_scripts),
        ("a.py", "say(words)", messages.add_module),
    ],
)
def test_a_message_that_would_be_missed_is_reported(tmp_path, name, source, add):
    (tmp_path / name).write_text(source)
    with pytest.raises(ValueError, match=f"{name} has a message"):
        add(Catalog(), tmp_path / name)


def test_a_script_may_have_its_words_deep_in_a_view(tmp_path):
    (tmp_path / "a.js").write_text('html`<p>${x && html`<b>${say("A {b}", { b: say("B") })}</b>`}`')
    messages.add_scripts(catalogue := Catalog(), tmp_path / "a.js")
    assert {message.id for message in catalogue} == {"", "A {b}", "B"}


def test_python_and_javascript_make_the_same_sentences(tmp_path):
    manual = (ROOT / "docs/reference/messages.md").read_text(encoding="utf-8")
    example = re.search(r"```po\n(.*?)```", manual, re.DOTALL)[1]
    separator = 'msgctxt "thousands separator"\nmsgid ","\nmsgstr " "\n'
    catalogue = catalogue_of(tmp_path, "\n".join([POLISH, example, separator]))
    counts = [1, 2, 12, 22, 1001]
    expected = ["1 ruch", "2 ruchy", "12 ruchów", "22 ruchy", "1 001 ruchów", "La D♥ est déjà là."]
    said = [say_count("{count} move", "{count} moves", count) for count in counts]
    said.append(say("The {card} is already there.", card=Card.parse("QH")))
    assert list(map(catalogue.translate, said)) == expected

    folder = (PLAYGROUND / "web/shared").as_uri()
    script = f"""
        const {{ catalogue }} = await import("{folder}/catalogue.js");
        Object.assign(catalogue, {json.dumps(catalogue._asdict())});
        const {{ say, sayCount }} = await import("{folder}/messages.js");
        const {{ label }} = await import("{folder}/../board/names.js");
        const said = {counts}.map((count) => sayCount("{{count}} move", "{{count}} moves", count));
        said.push(say("The {{card}} is already there.", {{ card: label("QH") }}));
        console.log(JSON.stringify(said));"""
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script])
    assert json.loads(printed) == expected


def test_the_manuals_commands_start_and_update_a_catalogue(tmp_path):
    for command in "init", "update":
        options = ["-i", messages.TEMPLATE, "-l", "fr", "-o", tmp_path / "fr.po"]
        subprocess.run(
            [sys.executable, "-m", "babel.messages.frontend", command, *options], check=True
        )
    catalogue = read_catalogue(tmp_path / "fr.po")
    assert (catalogue.messages, catalogue.language) == ({}, "fr")
    assert catalogue.plurals[0] == catalogue.plurals[1] != catalogue.plurals[2]


def test_unfinished_translations_stay_english(tmp_path):
    text = '#, fuzzy\nmsgid "Undo"\nmsgstr "Ponów"\n\n' + MOVES + 'msgstr[0] "ruch"\n'
    assert catalogue_of(tmp_path, text).messages == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Par {par}"\nmsgstr "Norma {norma}"', r"pl\.po:4: \{norma\} is not in “Par"),
        ('msgid "Par {par}"\nmsgstr "Norma {par"', r"pl\.po:4: a curly bracket"),
        ("Par: Norma", r"pl\.po cannot be read"),
    ],
)
def test_a_bad_catalogue_names_its_fault(tmp_path, text, cause):
    with pytest.raises(BuildError, match=cause):
        catalogue_of(tmp_path, text)


def test_the_extension_takes_a_catalogue_and_the_cache_keeps_languages_apart(tmp_path):
    def page(**options):
        config = {"klondike": {"site_dir": str(tmp_path), **options}}
        return markdown(TASK, extensions=["klondike"], extension_configs=config)

    assert ">Undo<" in page()
    translated = page(catalogue=str(write_pseudo(tmp_path / "eo.po")))
    assert f">{pseudo('Undo')}<" in translated
    assert pseudo("This browser is too old") in translated
    assert ">Undo<" in page()
