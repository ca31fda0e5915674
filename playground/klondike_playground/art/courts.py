"""The Jacks, Queens and Kings: three figures, each dressed and armed by its suit.

A figure is drawn about the line x = 0, and rises from the foot of the card.
"""

from typing import Final, NamedTuple

from klondike.cards import Card
from klondike_playground.art.glyphs import pip
from klondike_playground.art.pen import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    RED,
    STEEL,
    disc,
    line,
    mirrored,
    moved,
    outlined,
    patch,
    shape,
)


class _Look(NamedTuple):
    suit: int
    robe: str
    trim: str
    skin: str
    hair: str
    beard: str


# Red suits wear red and black suits never do, so that a figure tells its colour at a glance.
_LOOKS: Final = (
    _Look(0, GREEN, INK, "#dfa577", "#4a3026", "#5d4034"),
    _Look(1, RED, "#ee7f2d", "#c98c5e", "#33262b", "#eee9e2"),
    _Look(2, RED, "#7d1128", "#fbd9bb", "#c9682a", "#c9682a"),
    _Look(3, BLUE, INK, "#f6cfac", "#2e3346", "#dfe3ea"),
)
_BLUSH: Final = "#e8574a55"


def court(card: Card) -> str:
    """The figure on a Jack, Queen or King."""
    figure = (_jack, _queen, _king)[card.rank - 11]
    # Small enough that no feather or crown shows in the strip of a covered card.
    return moved("translate(50 21.5)scale(.845)", outlined(figure(_LOOKS[card.suit])))


def _jack(look: _Look) -> str:
    halberd = (
        line("M36 139V68", INK, 3.4)
        + line("M36 139V68", GOLD, 1.3)
        + shape("M36 66L40 67L43 62Q49 72 43 82L40 76L36 77L30 71.5Z", STEEL)
        + shape("M36 46L39.5 59L36 66L32.5 59Z", STEEL)
    )
    body = (
        shape("M-37 141C-40 117-28 109-10 105H10C28 109 40 117 37 141Z", look.robe)
        + mirrored(line("M23 112Q29 124 27 140M30 117Q35 127 33 140", GOLD, 2.2))
        + shape("M-17 107H17L20 141H-20Z", look.trim)
        + pip(look.suit, 0, 128, 15, GOLD)
        + shape("M-6 94H6V105L0 112L-6 105Z", look.skin)
        + mirrored(shape("M0 110L8 101L20 107L11 118Z", CREAM))
    )
    head = (
        shape(
            "M-17 64C-24 74-19 83-24 90C-24 99-12 99-8 95H8C12 99 24 99 24 90C19 83 24 74 17 64Z",
            look.hair,
        )
        + shape("M-15 68V83C-15 94-7 100 0 100S15 94 15 83V68Z", look.skin)
        + shape("M-16 66V78Q-10 76-7 71Q4 76 16 73V64Z", look.hair)
        + mirrored(line("M9.5 88h0", _BLUSH, 6))
        + line("M-5.5 82v1M7.5 82v1", INK, 3)
        + line("M-9 78Q-6 76.5-3 78M4 77.5Q7 75.5 10 77M1 84L3 88.5H0M-5 92Q1 96.5 6.5 91")
    )
    cap = (
        shape("M-8 60C-10 43 6 34 27 39Q22 41 21 44L24 45Q18 47 15 50L17 52Q4 53-8 60Z", GOLD)
        + line("M-6 57Q2 43 17 41")
        + shape("M-18 68C-34 64-26 52-6 51C14 49 33 55 27 62Q24 66 18 66Z", look.robe)
        + shape("M-19 65Q0 58 19 63V68Q0 64-18 71Z", look.trim)
        + disc(-10, 64, 3.4, GOLD)
    )
    return body + moved("rotate(-5 0 100)", head, cap) + halberd + _hand(look, 36, 122)


def _queen(look: _Look) -> str:
    hair = shape(
        "M0 56C-18 56-23 68-23 80C-23 90-31 94-30 104C-29 112-24 117-14 117H14"
        "C24 117 29 112 30 104C31 94 23 90 23 80C23 68 18 56 0 56Z",
        look.hair,
    )
    body = (
        shape("M-35 141C-37 121-29 112-17 109H17C29 112 37 121 35 141Z", look.robe)
        + shape("M-13 122H13L8 141H-8Z", look.trim)
        + shape("M-5 94V103Q-7 108-19 110Q-14 124 0 124T19 110Q7 108 5 103V94Z", look.skin)
        + shape("M-19 109.5Q-14 121 0 121T19 109.5L24 111.5Q17 126 0 126T-24 111.5Z", GOLD)
        + mirrored(disc(7.5, 108, 1.9, CREAM), disc(4.3, 111, 1.9, CREAM))
        + disc(0, 113, 2.6, look.robe)
        + pip(look.suit, 0, 133, 10, GOLD)
    )
    head = (
        shape("M0 65Q-6 73-15 76C-16 92-8 100 0 100S16 92 15 76Q6 73 0 65Z", look.skin)
        + mirrored(
            line("M9 88h0", _BLUSH, 6),
            line("M6.3 82.3v.6", INK, 2.8),
            line("M4 82Q6.5 79.5 9 82L10.8 81", INK, 1),
            line("M3.5 77.8Q6 76.3 8.5 77.4", INK, 0.8),
            disc(15.5, 91, 2.2, GOLD),
        )
        + line("M-1.3 88Q0 89.2 1.3 88")
        + patch("M-5 91.5Q-2 91.3 0 92.2Q2 91.3 5 91.5C3 96.5-3 96.5-5 91.5", RED)
    )
    tiara = (
        shape(
            "M-16 66L-21 52Q-13 60-10 48Q-4 57 0 44Q4 57 10 48Q13 60 21 52L16 66Q0 58-16 66Z", GOLD
        )
        + mirrored(disc(21, 51, 2.3, CREAM), disc(10, 46.5, 2.3, CREAM))
        + disc(0, 42, 2.8, CREAM)
        + shape("M0 52L2.8 56L0 60L-2.8 56Z", look.robe)
    )
    petals = "".join(
        moved(f"rotate({turn})", disc(0, -5.2, 4.3, CREAM)) for turn in range(0, 360, 72)
    )
    flower = (
        line("M31 136Q32 114 36 98", INK, 1.8)
        + shape("M33 116Q35 107 45 108Q42 117 33 116Z", GREEN)
        + moved("translate(36 94)", petals, disc(0, 0, 3.4, GOLD))
    )
    return hair + body + head + tiara + flower + _hand(look, 32, 126)


def _king(look: _Look) -> str:
    body = (
        shape("M-42 141C-43 115-34 102-14 98H14C34 102 43 115 42 141Z", look.robe)
        + shape("M-14 110H14V141H-14Z", look.trim)
        + mirrored(
            shape("M12 96Q28 98 35 108Q22 118 21 141H11Z", CREAM),
            line("M26 105v2.5M19 115v2.5M16 130v2.5", INK, 2),
        )
        + pip(look.suit, 0, 131, 12, GOLD)
    )
    head = (
        shape(
            "M-18 64C-25 72-21 80-26 88C-28 98-16 101-12 96"
            "H12C16 101 28 98 26 88C21 80 25 72 18 64Z",
            look.beard,
        )
        + shape("M-16 64H16V92H-16Z", look.skin)
        + mirrored(line("M10 83h0", _BLUSH, 6))
        + shape(
            "M-17 81Q-13 89 0 88Q13 89 17 81C23 98 15 113 0 121C-15 113-23 98-17 81Z", look.beard
        )
        + shape("M-4.5 92Q0 100 4.5 92Z", look.skin)
        + mirrored(
            shape("M0 87C6 83 9 91 17 88C14 97 4 95 0 91Z", look.beard),
            line("M6.5 77.5v1", INK, 3),
            line("M3.5 73Q7 70.8 11 73.8", INK, 1.8),
            line("M9 100Q9 106 5 110"),
        )
        + shape("M-2.2 79L-3.8 85Q0 88.5 3.8 85L2.2 79", look.skin)
        + line("M0 103v10")
    )
    crown = (
        shape("M-18 60C-20 41 20 41 18 60Z", look.robe)
        + shape("M-19 63L-21 45L-10 55L0 41L10 55L21 45L19 63Z", GOLD)
        + shape("M-20 61Q0 58 20 61V68Q0 65-20 68Z", GOLD)
        + mirrored(disc(21, 44, 2.4, GOLD), line("M12 63.7h0", look.robe, 3.4))
        + disc(0, 40, 3, GOLD)
        + line("M0 63h0", look.robe, 3.4)
        + pip(look.suit, 0, 53, 8)
    )
    sword = (
        shape("M33.5 112V60L37.5 51L41.5 60V112Z", STEEL)
        + line("M37.5 62V110", INK, 0.7)
        + disc(37.5, 129.5, 3, GOLD)
        + shape("M29 111H46V115.5H29Z", GOLD)
    )
    return body + head + crown + sword + _hand(look, 37.5, 121.5)


def _hand(look: _Look, x: float, y: float) -> str:
    return moved(
        f"translate({x:g} {y:g})",
        shape("M-3-5.5H3Q6-5 6 0T3 5.5H-3Q-6 5-6 0T-3-5.5Z", look.skin),
        line("M0-2H5.5M0 2H5.5", INK, 0.8),
    )
