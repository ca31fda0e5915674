"""The card art, as SVG: 52 faces and their backs, each 100 by 140 units."""

from klondike_playground.art.back import back_svg
from klondike_playground.art.faces import face_svg
from klondike_playground.art.glyphs import own_letters
from klondike_playground.art.large_print import packs
from klondike_playground.art.sheet import stylesheet

__all__ = ["back_svg", "face_svg", "own_letters", "packs", "stylesheet"]
