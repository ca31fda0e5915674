"""A map of where patience is first found, country by country."""

from importlib.resources import files
from math import asinh, degrees, radians, tan
from typing import Final, NamedTuple

from klondike.messages import say_in
from klondike_playground.art.pen import CREAM, GOLD, INK, RED, disc, line, outlined, patch, rounded
from klondike_playground.boards.language import translated
from klondike_site.pictures.canvas import Canvas

# coast.txt is Natural Earth's land (public domain), simplified, in this Mercator frame.
_WEST: Final = -86
_NORTH: Final = 72
_UNITS_A_DEGREE: Final = 9


class _Place(NamedTuple):
    name: str
    date: str
    latitude: float
    longitude: float
    label: tuple[int, int]


_PLACES: Final = (
    _Place(say_in("figure", "Germany"), "1788", 52.5, 11.5, (745, 130)),
    _Place(say_in("figure", "France"), say_in("figure", "early 1800s"), 47.5, 2.5, (800, 660)),
    _Place(say_in("figure", "Moscow"), "1826", 55.8, 37.6, (1075, 525)),
    _Place(say_in("figure", "Boston"), "1869", 42.4, -71.1, (230, 660)),
    _Place(say_in("figure", "London"), "1874", 51.5, -0.1, (570, 345)),
)
# From, to, and how far the line bows.
_ROUTES: Final = ((0, 1, 30), (0, 2, -50), (1, 3, 70), (1, 4, 10))


def spread() -> Canvas:
    """The North Atlantic, with five dated places."""
    canvas = Canvas(1200, 750, "#1b2f66")
    canvas.draw(patch(files(__package__).joinpath("coast.txt").read_text("ascii"), "#4a6bb8"))
    points = [_project(place.latitude, place.longitude) for place in _PLACES]
    for start, end, bow in _ROUTES:
        (x0, y0), (x1, y1) = points[start], points[end]
        route = f"M{x0} {y0}Q{(x0 + x1) // 2} {(y0 + y1) // 2 + bow} {x1} {y1}"
        canvas.draw(f"<g stroke-dasharray='1 15'>{rounded(line(route, GOLD, 8))}</g>")
    for place, (x, y) in zip(_PLACES, points, strict=True):
        first = place is _PLACES[0]
        across, down = place.label
        width = 64 + 23 * max(len(translated(line)) for line in (place.name, place.date))
        canvas.draw(
            line(f"M{x} {y}L{across} {down}", CREAM, 3),
            outlined(disc(x, y, 18 if first else 13, GOLD), colour=INK, width=4),
            f"<rect x='{across - width // 2}' y='{down - 58}' width='{width}' height='116' "
            f"rx='14' fill='{GOLD if first else CREAM}'/>",
        )
        canvas.text(place.name, across, down - 10, 41, INK)
        canvas.text(place.date, across, down + 39, 41, INK if first else RED)
    return canvas


def _project(latitude: float, longitude: float) -> tuple[int, int]:
    top, height = (degrees(asinh(tan(radians(angle)))) for angle in (_NORTH, latitude))
    return round((longitude - _WEST) * _UNITS_A_DEGREE), round((top - height) * _UNITS_A_DEGREE)
