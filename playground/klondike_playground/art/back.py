"""The backs of the cards: a northern sky over the mountains, in a lattice frame."""

from typing import Final, NamedTuple

from klondike_playground.art.pen import (
    CREAM,
    GOLD,
    HEIGHT,
    WIDTH,
    disc,
    line,
    moved,
    outlined,
    patch,
    rounded,
    svg,
)


class _Look(NamedTuple):
    """Three shades, darkest first, and what is in the sky."""

    night: str
    dusk: str
    frost: str
    sky: str


_STAR: Final = patch("M-4-25Q-3-17 4-16Q-3-15-4-7Q-5-15-12-16Q-5-17-4-25", GOLD)
_SUN: Final = patch("M-4-22a7 7 0 1 0 .01 0", GOLD)
_MOON: Final = patch("M-4-24A8 8 0 1 0 4-14A6.6 6.6 0 0 1-4-24", GOLD)
_AURORA: Final = rounded(line("M-16-15Q-9-25-2-18T8-23M-12-10Q-7-17-1-12T12-14", "#6fe3b4", 2.2))

BACKS: Final = {
    "blue": _Look("#1b2f66", "#2c4c9c", "#7796dc", _STAR),
    "red": _Look("#66141e", "#a8242f", "#e58585", _SUN),
    "purple": _Look("#351a5e", "#613a9e", "#ac8fde", _MOON),
    "black": _Look("#0e1116", "#292f38", "#7d8896", _AURORA),
}


def back_svg(name: str = "blue") -> str:
    """A back as an SVG document. It fills its box: the board rounds the corners."""
    return svg(back(name=name))


def back(radius: float = 0, name: str = "blue") -> str:
    """A back, to set inside a larger drawing."""
    look = BACKS[name]
    # The pale margin is what parts one face-down card from the next in a column.
    paper = f"<rect width='{WIDTH}' height='{HEIGHT}' rx='{radius:g}' fill='{CREAM}'/>"
    panel = f"<rect x='2.6' y='2.6' width='94.8' height='134.8' rx='5.6' fill='{look.dusk}'/>"
    lattice = "".join(
        f"M10 {y}{'l5 5 5-5' * 8}M10 {y + 10}{'l5-5 5 5' * 8}" for y in range(10, 130, 10)
    )
    frame = line("M10.5 10.5h79v119h-79Z", GOLD, 1.4)
    medal = moved("translate(50 70)", _medal(*look))
    return paper + panel + line(lattice, look.frost, 0.7) + frame + medal


def _medal(night: str, dusk: str, frost: str, sky: str) -> str:
    return (
        outlined(disc(0, 0, 31, night), colour=dusk, width=3)
        + patch("M-26 12L-14-1L-7 6L4-5L15 7L19 4L26 12A28.5 28.5 0 0 1-26 12", frost)
        + patch("M-14-1L-9 4L-13 3L-15 7L-17 4L-21 6.5ZM4-5L12 3.7L7 2L4 8L1 2L-5 4Z", CREAM)
        + patch("M-22 18Q-10 11 2 17T23 17A28.5 28.5 0 0 1-22 18", dusk)
        + sky
        + rounded(line("M-19-9h0M11-18h0M18-8h0", CREAM, 1.8))
        + outlined(disc(0, 0, 29, "none"), colour=GOLD, width=2)
    )
