"""The pack's drawings, and the stylesheet that carries them."""

import gzip
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from klondike.cards import PACK, Card
from klondike_playground.art import back_svg, face_svg, packs, stylesheet
from klondike_playground.art.back import BACKS
from klondike_playground.art.glyphs import SUIT_PATHS
from klondike_playground.art.pen import INK, RED
from tests.support.looks import contrast


def parts(drawing, tag):
    return ElementTree.fromstring(drawing).findall(f".//{{*}}{tag}")


def test_every_drawing_is_different_and_needs_no_font_or_filter():
    drawings = [back_svg(), *map(face_svg, PACK)]
    assert len(set(drawings)) == 53
    for drawing in drawings:
        assert ElementTree.fromstring(drawing).get("viewBox") == "0 0 100 140"
        assert not [tag for tag in ("text", "filter", "image") if parts(drawing, tag)]


@pytest.mark.parametrize("card", PACK, ids=str)
def test_a_face_shows_its_own_suit_and_colour(card):
    rank, corner, *rest = parts(face_svg(card), "path")
    assert rank.get("stroke") == corner.get("fill") == (RED if card.red else INK)
    assert {path.get("d") for path in (corner, *rest)} & set(SUIT_PATHS) == {SUIT_PATHS[card.suit]}


@pytest.mark.parametrize("card", [card for card in PACK if 2 <= card.rank <= 10], ids=str)
def test_a_number_card_has_that_many_pips(card):
    assert len({use.get("transform") for use in parts(face_svg(card), "use")}) == card.rank


@pytest.mark.parametrize("name", packs())
def test_a_large_pack_has_each_card_where_the_stylesheet_looks_for_it(name):
    faces = {face.get("transform"): face for face in ElementTree.fromstring(packs()[name])}
    places = re.findall(r'peek="(..)".*position:([\d.]+)% ([\d.]+)%', stylesheet())
    assert len(places) == len(faces) == 52
    for code, across, down in places:
        face = faces[f"translate({round(float(across) * 12)} {round(float(down) * 4.2)})"]
        large, usual = face.findall(".//{*}path"), parts(face_svg(Card.parse(code)), "path")
        assert [path.get("d") for path in large[:2]] == [path.get("d") for path in usual[:2]]


def test_red_is_legible_on_white():
    assert contrast((255, 255, 255), bytes.fromhex(RED[1:])) >= 4.5


def test_the_stylesheet_carries_the_whole_pack_and_is_small():
    css = stylesheet()
    # A bare # would end the address early.
    address = r'url\("data:image/svg\+xml,([^"#<>\n]+)"\)'
    selector = r'\.kd-card:is\(\[data-card="(..)"\],\[data-peek="\1"\]\)'
    faces = re.findall(rf"{selector}\{{background-image:{address};", css)
    assert {code: unquote(art) for code, art in faces} == {c.code: face_svg(c) for c in PACK}
    shared = {name: unquote(art) for name, art in re.findall(rf"--kd-([\w-]+):{address}", css)}
    backs = re.findall(rf'\[data-kd-back="(\w+)"\]\{{--kd-back:{address}', css)
    assert {name: unquote(art) for name, art in backs} == {name: back_svg(name) for name in BACKS}
    assert [parts(shared[f"suit-{suit}"], "path")[0].get("d") for suit in "CDHS"] == [*SUIT_PATHS]
    assert len(gzip.compress(css.encode())) <= 14_000
