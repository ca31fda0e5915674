"""The history page's pictures show what its words say."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import yaml

from klondike import Game, Rules
from klondike.cards import PACK
from klondike.moves import Move
from klondike_site.pictures import layouts
from tests.support.sites import like_our_site

PAGE = (Path(__file__).parents[2] / "docs/history/index.md").read_text(encoding="utf-8")


def laid(canvas):
    """How many of each card a picture lays out."""
    uses = ElementTree.fromstring(canvas.svg()).findall("{*}use")
    return Counter(use.get("href").partition("-")[2] for use in uses)


def test_la_belle_lucie_shows_one_whole_pack():
    assert laid(layouts.la_belle_lucie()) == Counter(map(str, PACK))


def test_napoleon_shows_forty_cards_from_two_packs():
    cards = laid(layouts.napoleon_at_st_helena())
    del cards["back"]
    assert cards.total() == 40
    assert max(cards.values()) == 2


def test_klondike_shows_seven_faces_and_the_stakes():
    picture = layouts.klondike_1914()
    assert len(laid(picture).keys() - {"back"}) == 7
    assert picture.svg().count("<ellipse") == 52 + 5


def test_each_picture_on_the_page_is_built_described_and_sized(make_folder):
    images = re.findall(r'^{{ picture\("[\w-]+", ".{60,}"\) }}$', PAGE, re.MULTILINE)
    assert len(images) == PAGE.count("picture(") + PAGE.count("![") >= 5
    page = "\n\n".join(["---\nrender_macros: true\n---", *images])

    folder = make_folder({"history/index.md": page}, **like_our_site()) / "history"
    html = (folder / "index.html").read_text(encoding="utf-8")
    sized = re.findall(r'src="(pictures/[^"]+)" width="(\d+)" height="(\d+)"', html)
    assert len(sized) == len(images)
    for source, width, height in sized:
        drawing = ElementTree.parse(folder / source).getroot()
        assert drawing.get("viewBox") == f"0 0 {width} {height}"
        used = {use.get("href")[1:] for use in drawing.findall(".//{*}use")}
        assert used <= {part.get("id") for part in drawing.iter()}


def test_the_old_rule_solution_never_splits_a_run():
    fence = yaml.safe_load(PAGE.split("```klondike")[1].split("```")[0])
    assert (fence["draw"], fence["passes"]) == (1, 1)
    game = Game.from_number(fence["deal"], Rules(draw=1, passes=1))
    for move in map(Move.parse, fence["solution"].split()[:-1]):
        inside_runs = {card for column in game.position.columns for card in column.run[1:]}
        assert move.to == "F" or move.card not in inside_runs
        game.play(move)
    assert game.can_finish
