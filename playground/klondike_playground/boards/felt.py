"""The table as HTML. `web/board/cards.js` keeps the same markup up to date, as a test checks."""

import math
from collections.abc import Container, Sequence
from typing import Final

from klondike import Card, Move
from klondike.messages import say, say_in
from klondike.position import COLUMNS, FOUNDATIONS
from klondike_playground.boards.html import card_name, style, tag
from klondike_playground.boards.language import spoken
from klondike_playground.boards.layout import Layout, Point, fan_place
from klondike_playground.service.board.protocol import View

STOCK_BACKS: Final = 3
"""The most cards drawn for the stock, whose name and badge give the true count."""


def felt_html(
    view: View,
    layout: Layout,
    *,
    playable: bool,
    highlight: Container[str] = (),
    arrows: Sequence[Move] = (),
) -> str:
    """The felt with its piles, cards, labels and arrows."""
    table = tag(
        "div",
        {
            "class": "kd-table",
            "role": "application" if playable else "group",
            "aria-label": say("Card table. Press question mark for the keys")
            if playable
            else say("Cards"),
            "data-keys-tip": say("Press ? for the keys") if playable else None,
            "tabindex": 0 if playable else None,
            "data-stock": view["stock"],
        },
        *(_pile(view, pile, layout, playable, highlight) for pile in view["piles"]),
        *_labels(layout),
        _arrows(view, arrows, layout),
    )
    sizes = style(top=layout.top, tableau=layout.tableau, height=layout.height)
    return tag("div", {"class": "kd-felt", "style": sizes} | spoken(), table)


def talon_html(view: View) -> str:
    """The stock's order, on a board that reveals it."""
    if "talon" not in view:
        return ""
    rows = [
        tag(
            "p",
            {},
            tag("b", {"data-none": say_in("after This pass or Next pass", ": none")}, title),
            *(tag("span", {"class": "kd-turn"}, *map(_named, turn)) for turn in turns),
        )
        for title, turns in zip((say("This pass"), say("Next pass")), view["talon"], strict=True)
    ]
    return tag("div", {"class": "kd-talon", "data-fan": view["fan"]}, *rows)


def _named(code: str) -> str:
    return card_name(Card.parse(code))


def _pile(view: View, pile: str, layout: Layout, playable: bool, highlight: Container[str]) -> str:
    shown = view["piles"][pile]
    backs = min(shown["hidden"], STOCK_BACKS) if pile == "stock" else shown["hidden"]
    peek = shown.get("peek", [])
    cards = [_back(index, peek[index] if peek else None) for index in range(backs)]
    cards += [_face(view, pile, index, playable, highlight) for index in range(len(shown["cards"]))]
    role = "button" if playable and pile == "stock" else "group" if shown["cards"] else "img"
    return tag(
        "div",
        {
            "class": "kd-pile kd-column" if pile in COLUMNS else "kd-pile",
            "data-pile": pile,
            "role": role,
            "aria-label": shown["name"],
            "data-count": shown["hidden"] if pile == "stock" else None,
            "data-revealed": bool(peek),
            "data-highlight": pile in highlight,
            "style": style(x=layout.x[pile], backs=backs, faces=len(shown["cards"])),
        },
        *cards,
    )


def _back(index: int, peek: str | None) -> str:
    attributes: dict[str, object] = {"class": "kd-card kd-back", "style": style(i=index)}
    if peek:
        name = say("{card}, face down", card=Card.parse(peek).name)
        attributes |= {"data-peek": peek, "role": "img", "aria-label": name}
    return tag("div", attributes)


def _face(view: View, pile: str, index: int, playable: bool, highlight: Container[str]) -> str:
    cards = view["piles"][pile]["cards"]
    code = cards[index]
    in_sight = len(cards) if pile in COLUMNS else view["fan"] if pile == "waste" else 1
    movable = playable and code in view["targets"]
    return tag(
        "div",
        {
            "class": "kd-card",
            "data-card": code,
            "data-in": pile,
            "role": "button" if movable else "img",
            "aria-label": Card.parse(code).name,
            "aria-hidden": "true" if index < len(cards) - in_sight else None,
            "data-targets": " ".join(view["targets"][code]) if movable else None,
            "data-highlight": code in highlight,
            "style": style(i=fan_place(view, index) if pile == "waste" else index),
        },
    )


def _labels(layout: Layout) -> list[str]:
    areas = {
        ("stock",): say("Stock"),
        ("waste",): say("Waste"),
        FOUNDATIONS: say("Foundations"),
        COLUMNS: say("Tableau"),
    }
    labels = []
    for piles, name in areas.items() if layout.labels else ():
        if slots := [layout.x[pile] for pile in piles if pile in layout.x]:
            y = layout.tableau if piles == COLUMNS else layout.top
            place = style(x=slots[0], y=y, span=len(slots))
            text = say("Foundation") if piles == FOUNDATIONS and len(slots) == 1 else name
            attributes: dict[str, object] = {"class": "kd-label", "data-of": piles[0]}
            labels.append(tag("div", attributes | {"style": place}, tag("span", {}, text)))
    return labels


def _arrows(view: View, arrows: Sequence[Move], layout: Layout) -> str:
    if not arrows:
        return ""
    path = "".join(_arrow_path(*layout.arrow(view, move)) for move in arrows)
    box = f"0 0 {layout.width * 100:.0f} {layout.height * 100:.0f}"
    moves = " ".join(map(str, arrows))
    # The same path twice: a dark edge keeps the arrow clear on cards and felt alike.
    return tag(
        "svg",
        {"class": "kd-arrows", "viewBox": box, "data-moves": moves, "aria-hidden": "true"},
        tag("path", {"d": path}) * 2,
    )


def _arrow_path(start: Point, end: Point) -> str:
    tail, tip = complex(*start) * 100, complex(*end) * 100
    along = (tip - tail) / (abs(tip - tail) or 1)
    tail, tip = tail + along * 14, tip - along * 18
    # It bows downwards, clear of the cards' indices.
    bow = along * 1j * math.copysign(min(46, abs(tip - tail) * 0.28), along.real)
    middle = (tail + tip) / 2 + bow
    back = (middle - tip) / (abs(middle - tip) or 1) * 20
    barb = complex(math.cos(0.55), math.sin(0.55))
    points = (tail, middle, tip, tip + back * barb, tip, tip + back / barb)
    return "M{} Q{} {} M{} L{} {}".format(*(f"{z.real:.0f},{z.imag:.0f}" for z in points))
