"""The palette, and the few strokes of SVG that all the art is written with.

Attributes take single quotes, so that a drawing fits in a CSS `url("...")` almost unescaped.
"""

from typing import Final

WIDTH: Final = 100
HEIGHT: Final = 140
RADIUS: Final = 8
STRIP: Final = 51
"""A column shows less than this of a covered card, so only the index may be drawn above it."""

INK: Final = "#1a2030"
RED: Final = "#c4122b"
GOLD: Final = "#f4b93a"
BLUE: Final = "#2a559f"
GREEN: Final = "#1c7d68"
CREAM: Final = "#fff8e8"
STEEL: Final = "#d5dde8"
FELT: Final = "#14573c"


def svg(body: str, width: float = WIDTH, height: float = HEIGHT) -> str:
    """A whole SVG document."""
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width:g} {height:g}'>{body}</svg>"
    )


def shape(path: str, fill: str) -> str:
    """A filled path, with the outline of the group that it stands in."""
    return f"<path d='{path}' fill='{fill}'/>"


def patch(path: str, fill: str) -> str:
    """A filled path with no outline."""
    return f"<path d='{path}' fill='{fill}' stroke='none'/>"


def line(path: str, colour: str = INK, width: float = 1.2) -> str:
    """A stroked path. In a `rounded` group, a stroke of no length (`h0`) is a dot."""
    return f"<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:g}'/>"


def disc(x: float, y: float, radius: float, fill: str) -> str:
    """A circle, with the outline of the group that it stands in."""
    return f"<circle cx='{x:g}' cy='{y:g}' r='{radius:g}' fill='{fill}'/>"


def rounded(*parts: str) -> str:
    """The parts, with round ends and corners to their strokes."""
    return f"<g stroke-linecap='round' stroke-linejoin='round'>{''.join(parts)}</g>"


def outlined(*parts: str, colour: str = INK, width: float = 1.2) -> str:
    """The parts, with a line round each shape."""
    return rounded(f"<g stroke='{colour}' stroke-width='{width:g}'>{''.join(parts)}</g>")


def moved(transform: str, *parts: str) -> str:
    """The parts under an SVG transform."""
    return f"<g transform='{transform}'>{''.join(parts)}</g>"


def mirrored(*parts: str) -> str:
    """The parts, and their reflection in the line x = 0."""
    return "".join(parts) + moved("scale(-1 1)", *parts)
