"""An office computer of 1990, as we imagine it, at the moment of a win."""

from typing import Final

from klondike.cards import KING, Card
from klondike.messages import say_in
from klondike_playground.art.pen import CREAM, GOLD, INK, RED, disc, line, outlined, patch, shape
from klondike_site.pictures.canvas import Canvas

_CASE: Final = "#e6dcc3"
_SHADE: Final = "#c4b899"
_GREY: Final = "#c3c7cc"


def desktop() -> Canvas:
    """A beige computer and its mouse, with cards bouncing across the screen."""
    canvas = Canvas(1200, 960, "#39456b")
    canvas.draw(patch("M0 770H1200V960H0Z", "#9a6844"), _computer(), _mouse(), _mug())
    canvas.draw(
        outlined(
            _box(250, 125, 700, 465, _GREY),
            _box(258, 133, 684, 50, "#1b2f66"),
            _box(266, 142, 32, 32, _GREY),
            _box(902, 142, 32, 32, _GREY),
            _box(258, 183, 684, 399, "#17803f"),
            line("M274 158h16M911 163l7-10 7 10", INK, 4),
            width=3,
        )
    )
    # Translators: the name of the program in Windows.
    canvas.text(say_in("figure", "Solitaire"), 600, 171, 38)
    canvas.draw("<svg x='260' y='185' width='680' height='395' viewBox='0 0 850 494'>")
    _cascade(canvas)
    canvas.draw(
        "</svg>", outlined(shape("M340 400v74l18-16 13 30 14-6-13-29h24Z", "#fff"), width=4)
    )
    return canvas


def _cascade(canvas: Canvas) -> None:
    """The King of spades leaves his foundation and bounces, leaving a trail."""
    for suit in range(4):
        canvas.card(Card(KING, suit), 25 + 115 * suit, 18)
    x, y, fall = 370.0, 18.0, 0.0
    for _ in range(30):
        x, y, fall = x + 12, y + fall, fall + 4
        if y > 345:
            y, fall = 345, -0.8 * fall
        canvas.card(Card.parse("KS"), x, y)


def _computer() -> str:
    keys = "".join(
        _box(250 - 9 * row + (40 + 1.3 * row) * key, 838 + 23 * row, 34, 18, CREAM, 3)
        for row in range(3)
        for key in range(14)
    )
    return outlined(
        _box(440, 660, 320, 50, _SHADE),
        _box(170, 40, 860, 635, _CASE, 36),
        _box(208, 78, 784, 552, _SHADE, 30),
        _box(222, 92, 756, 524, "#5aa5a8", 30),
        disc(960, 652, 8, "#58d06a"),
        _box(140, 700, 920, 105, _CASE, 10),
        _box(760, 725, 250, 50, _SHADE, 4),
        line("M785 750h200", INK, 9),
        line("".join(f"M{x} 728v48" for x in range(185, 400, 22)), _SHADE, 7),
        shape("M235 823H825L862 925H198Z", _CASE),
        width=5,
    ) + outlined(keys, width=2)


def _mouse() -> str:
    return outlined(
        line("M985 840C975 805 1110 850 1100 790Q1095 765 1062 765", INK, 5),
        shape(
            "M950 842H1015Q1030 842 1036 862L1046 898Q1050 922 1022 922H968Q944 922 942 898L938 860"
            "Q938 842 950 842Z",
            _CASE,
        ),
        line("M940 874H1039M984 843l4 31", INK, 3),
        width=5,
    )


def _mug() -> str:
    return outlined(
        line("M66 835c-48-4-48 58 0 54", INK, 20),
        line("M66 835c-48-4-48 58 0 54", RED, 10),
        _box(62, 815, 88, 100, RED, 12),
        patch("M106 840q3 22 22 25q-19 3-22 25q-3-22-22-25q19-3 22-25", GOLD),
        width=5,
    )


def _box(x: float, y: float, width: int, height: int, fill: str, radius: int = 0) -> str:
    size = f"width='{width}' height='{height}' rx='{radius}'"
    return f"<rect x='{x:g}' y='{y:g}' {size} fill='{fill}'/>"
