"""The glossary, what the site does to prose, and the figures that the short pages repeat."""

import re

import pytest
from mkdocs.exceptions import PluginError

from klondike import DRAW, DRAW_3, Game
from klondike_site.markup import name_cards_in_prose, pieces
from klondike_site.terms import GLOSSARY, mark_terms, read_glossary
from tests.support.sites import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def marked(html):
    """The words that are marked, each with its anchor."""
    written = mark_terms(html, read_glossary(page(GLOSSARY)), "glossary/")
    assert re.sub(r'<a class="kd-term"[^>]*>(.*?)</a>', r"\1", written, flags=re.DOTALL) == html
    return re.findall(r'href="glossary/#([\w-]+)"[^>]*>([^<]*)', written)


def test_every_entry_has_an_anchor_a_short_plain_definition_and_a_link():
    entries = page(GLOSSARY).split("\n## ")[1:]
    terms = read_glossary(page(GLOSSARY)).terms.values()
    for entry, term in zip(entries, terms, strict=True):
        assert re.fullmatch(r"([^.*`\[<♣♦♥♠]+\. ?){1,2}", term.definition), term.title
        assert re.search(r"\]\(\.\./\S+#", entry), term.title
    titles = [term.title.lower() for term in terms]
    assert titles == sorted(titles)


def test_a_term_is_marked_once_in_each_section():
    html = "<p>The tableau. The tableau.</p><h3>More</h3><p>A tableau</p><h2>B</h2><p>Tableau</p>"
    assert marked(html) == [("tableau", "tableau"), ("tableau", "Tableau")]


def test_plurals_synonyms_and_wrapped_phrases_are_marked():
    assert marked("<p>Three passes, the talon, and worrying\nback.</p>") == [
        ("pass", "passes"),
        ("stock", "talon"),
        ("worrying-back", "worrying\nback"),
    ]


@pytest.mark.parametrize(
    "html",
    [
        "<p>Run it, and pass it on. In the long run you waste time, so take stock.</p>",
        "<p>A part, a passage, the run-up and the runner.</p>",
        "<h2>The tableau</h2>",
        '<p><a href="x">the <span>tableau</span></a> <code>tableau</code></p>',
        '<p><img alt="a > the tableau"><!-- the tableau --></p>',
        "<klondike-board><p>The tableau</p></klondike-board>",
        "<p>This is the <strong>stock</strong>. Tap the stock.</p>",
        '<div class="footnote"><p>On the tableau</p></div>',
    ],
)
def test_other_senses_and_other_places_are_left_alone(html):
    assert marked(html) == []


def test_a_definition_stays_text():
    glossary = read_glossary('---\nmarked:\n  x: twin\n---\n## X {#x}\n\nA "<b>" & more.\n')
    assert '"A &quot;&lt;b&gt;&quot; &amp; more."' in mark_terms("<p>twin</p>", glossary, "g/")


def test_marking_a_word_that_has_no_entry_fails_the_build():
    with pytest.raises(PluginError, match="“y” is marked"):
        read_glossary("---\nmarked:\n  y: twin\n---\n## X {#x}\n\nA card.\n")


def test_pieces_lose_nothing():
    html = "a<p title='>'>b<br>c</span><script>1 < 2 && '<p>'</script></p>d < e"
    assert "".join(piece.html for piece in pieces(html)) == html
    texts = [(piece.html, piece.inside) for piece in pieces(html) if piece.is_text and piece.html]
    assert texts == [("a", ()), ("b", ("p",)), ("c", ("p",)), ("d < e", ())]


def test_cards_are_drawn_in_prose_but_not_in_code_or_attributes():
    html = name_cards_in_prose('<p>10♠ <code>9♥</code> <img alt="9♥"> Q♦</p>')
    assert re.findall('aria-label="(.*?)"', html) == ["10 of spades", "Queen of diamonds"]
    assert '<code>9♥</code> <img alt="9♥">' in html
    assert name_cards_in_prose(html) == html


def test_the_summary_and_the_questions_give_the_same_points_as_the_rules():
    rules, summary = (
        re.findall(r"\| ([+−]\d+) \|", page(name))
        for name in ("rules/index.md", "rules/summary.md")
    )
    assert summary == rules
    *_, back, draw_1, draw_3 = (points[1:] for points in rules)
    questions = " ".join(page("faq/index.md").split())
    assert f"earns {draw_3} points rather than {draw_1}" in questions
    assert f"costs {back} points" in questions


def test_no_card_can_ever_move_in_the_deal_that_the_questions_show():
    number = re.search(r"id: no-moves.*?deal: (\d+)", page("faq/index.md"), re.DOTALL)[1]
    game = Game.from_number(int(number), DRAW_3)
    while moves := game.legal_moves():
        assert list(moves) == [DRAW]
        game.play(DRAW)
