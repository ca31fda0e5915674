"""The row of tools under a whole game, and its menu."""

from typing import Final

from klondike.messages import say
from klondike_playground.boards.html import tag

LABELS: Final = {
    "new": say("New game"),
    "undo": say("Undo"),
    "redo": say("Redo"),
    "hint": say("Hint"),
    "reset": say("Reset"),
    "play": say("Full screen"),
    "edit": say("Open in the editor"),
    "pause": say("Pause"),
    "solve": say("Can I still win?"),
    "review": say("Review"),
    "analyse": say("Analyse this game"),
    "reveal": say("Show hidden cards"),
    "tray": say("Show seen cards"),
    "statistics": say("Statistics"),
    "daily": say("Daily deals"),
    "games": say("My games"),
    "settings": say("Settings"),
    "share": say("Copy a link"),
    "help": say("Help"),
}
ICONS: Final = {
    "new": "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M12 9v6M9 12h6",
    "undo": "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "redo": "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    "hint": "M9 17v-2c-2-1.5-3-3-3-6a6 6 0 0 1 12 0c0 3-1 4.5-3 6v2zM10 21h4",
    "reset": "M4 4v5h5M4.5 9a8 8 0 1 1-.5 4",
    "onward": "M4 12h15M13 6l6 6-6 6",
    "play": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "edit": "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
    "more": "M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1",
    "pause": "M6 5h4v14H6zM14 5h4v14h-4z",
    "solve": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8",
    "review": "M4 4h16v13h-8l-5 4v-4H4zM8.5 10.5 11 13l4.5-5",
    "analyse": "M4 10.5a6.5 6.5 0 1 0 0-.1M15.5 15.5 20 20",
    "reveal": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 0-.1",
    "tray": "M3 7h18v10H3zM9 7v10M15 7v10",
    "statistics": "M5 20v-7M12 20V4M19 20V9",
    "daily": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "games": "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    "settings": "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
    "share": "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "help": "M3 12a9 9 0 1 0 0-.1M9.5 9.5A2.5 2.5 0 1 1 12 12v1.5M12 17v.01",
}


def icon(path: str) -> str:
    """A control's picture."""
    return tag("svg", {"viewBox": "0 0 24 24", "aria-hidden": "true"}, tag("path", {"d": path}))


def tool(name: str, label: str = "", *, picture: str = "") -> str:
    """A button with a picture. Its label and picture are those of its name, unless given."""
    attributes: dict[str, object] = {"type": "button", "data-do": name, "disabled": True}
    return tag("button", attributes, icon(ICONS[picture or name]), label or LABELS[name])


def link(name: str, attributes: dict[str, object]) -> str:
    """A link that looks like the `tool` of that name."""
    return tag("a", attributes, icon(ICONS[name]), LABELS[name])


def toolbar(*tools: str, more: bool = True) -> str:
    """The row of tools. `more` ends it with the button that opens the `menu`."""
    attributes: dict[str, object] = {
        "type": "button",
        "aria-controls": "kd-more",
        "aria-expanded": "false",
        "disabled": True,
    }
    opener = tag("button", attributes, icon(ICONS["more"]), say("More"))
    return tag("div", {"class": "kd-tools"}, *tools, opener * more)


def menu(*items: str) -> str:
    """What is a tap away."""
    attributes: dict[str, object] = {"id": "kd-more", "class": "kd-menu kd-buttons"}
    return tag("div", attributes | {"role": "group", "aria-label": say("More")}, *items)
