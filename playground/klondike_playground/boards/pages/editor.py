"""The editor's board: a deal with no card named, a palette, and the tools of its two uses."""

from collections.abc import Mapping
from typing import Final

from klondike import DRAW_1, UNKNOWN, Card, Column, Position
from klondike.cards import SUITS
from klondike.messages import say, say_count
from klondike_playground.boards.felt import felt_html
from klondike_playground.boards.fence import KEYS, Fence
from klondike_playground.boards.frame import board_element, button, fact, status_html
from klondike_playground.boards.html import card_name, tag
from klondike_playground.boards.layout import Layout
from klondike_playground.boards.markup import Markup, addresses
from klondike_playground.boards.pages.controls import ICONS, icon, menu, tool, toolbar
from klondike_playground.boards.pages.frames import fill_style, page_style, variant_records
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import position_view
from klondike_playground.service.game.protocol import SiteSettings

_ICONS: Final = {
    "new": "M12 5v14M5 12h14",
    "rules": ICONS["settings"],
    "along": "M7 4v16l13-8z",
    "correct": ICONS["edit"],
}
_ROWS: Final = "SHCD"
"""The palette's suits, whose colours alternate."""


def editor_board(fence: Fence, links: Mapping[str, str]) -> Markup:
    """The board of `page: editor`."""
    fence.forbid(tuple(key for key in KEYS if key not in ("page", "fill")), "not for page: editor.")
    settings: SiteSettings = {"links": addresses(links, *links), "variants": variant_records()}
    blank = Position(tuple(Column((UNKNOWN,) * at) for at in range(7)), stock=(UNKNOWN,) * 24)
    view = position_view(Lesson(blank), blank)
    layout = Layout([view], spare=True)
    trouble = tag("p", {"class": "kd-trouble", "role": "alert", "hidden": True})
    offers = tag("div", {"class": "kd-buttons kd-offers"})
    board = board_element(
        "editor",
        view,
        layout,
        settings,
        _scoreboard(),
        felt_html(view, layout, playable=True),
        tag("div", {"class": "kd-message"}, trouble, status_html(), offers),
        _pile_controls(),
        _palette(),
        _tools(),
        _menu(links),
    )
    styles = fill_style() * fence.flag("fill") + page_style("editor.css")
    return Markup(styles + board, {}, "pages/editor")


def _only(use: str, markup: str) -> str:
    """A button that shows only in `setup`, or only in `along`."""
    return markup.replace("<button ", f'<button data-for="{use}" ', 1)


def _scoreboard() -> str:
    rules = tag("p", {"class": "kd-mode"}, fact("rules", ""))
    about = rules + tag("p", {}, fact("count", ""), fact("passes", ""))
    return tag(
        "div",
        {"class": "kd-scoreboard", "data-for": "along"},
        tag("div", {"class": "kd-about"}, about),
        tag("div", {"class": "kd-buttons"}, button("solve", say("Can I still win?"))),
    )


def _pile_controls() -> str:
    size = say_count("{count} face down", "{count} face down", 0)
    title = tag("p", {}, fact("pile", say("Column {column}", column=1)), " ", fact("size", size))
    controls = [
        button("fewer", "−", name=say("One card fewer")),
        title,
        button("extra", "+", name=say("One card more")),
        button("unknown", say("Unknown")),
        button("remove", say("Remove")),
    ]
    return tag(
        "div",
        {"class": "kd-pile-controls", "data-for": "setup"},
        tag("div", {"class": "kd-pile-row", "role": "group"}),
        tag("div", {"class": "kd-buttons"}, *controls),
    )


def _palette() -> str:
    cards = [Card(rank, SUITS.index(suit)) for suit in _ROWS for rank in range(1, 14)]
    keys = (
        tag(
            "button",
            {"type": "button", "data-pick": card.code, "tabindex": -bool(at), "disabled": True},
            card_name(card),
        )
        for at, card in enumerate(cards)
    )
    in_use = tag("span", {"id": "kd-in-use", "hidden": True}, say("In use"))
    attributes: dict[str, object] = {"role": "group", "aria-label": say("Palette")}
    return tag("div", {"class": "kd-palette", **attributes}, *keys, in_use)


def _tools() -> str:
    def own(name: str, *label: str) -> str:
        attributes: dict[str, object] = {"type": "button", "data-do": name, "disabled": True}
        return tag("button", attributes, icon(_ICONS[name]), *label)

    purpose = tag("span", {"class": "kd-unseen"}, say("Rules"))
    tools = [
        _only("setup", own("new", say("New"))),
        tool("undo"),
        tool("redo"),
        _only("setup", own("rules", purpose, " ", fact("draw", DRAW_1.label))),
        _only("setup", own("along", say("Play along"))),
        _only("along", tool("hint")),
        _only("along", own("correct", say("Correct"))),
    ]
    return toolbar(*tools)


def _menu(links: Mapping[str, str]) -> str:
    pages = {"analyse": say("Analyse"), "play": say("Play")}
    items = [
        _only("along", button("new", say("New position"))),
        _only("along", button("edit", say("Edit this position"))),
        _only("along", button("start", say("Correct the start"))),
        _only("along", button("rules", say("Rules"))),
        _only("setup", button("solve", say("Can I still win?"))),
        *(button(name, label) for name, label in pages.items() if name in links),
        button("export", say("Link, block or file")),
        button("help", say("Help")),
    ]
    return menu(*items)
