"""The Puzzles page's board. It is laid out as Play's is, and drawn with a newcomer's puzzle."""

from collections.abc import Mapping
from typing import Final

from klondike import KlondikeError
from klondike.messages import say, say_in
from klondike.puzzles import Theme
from klondike.puzzles.puzzle import task_for
from klondike_playground.boards.felt import felt_html
from klondike_playground.boards.fence import KEYS, Fence
from klondike_playground.boards.frame import board_element, fact, status_html
from klondike_playground.boards.html import tag
from klondike_playground.boards.layout import Layout
from klondike_playground.boards.markup import COLLECTION, ROOT, Markup, addresses, replies_path
from klondike_playground.boards.pages.controls import link, menu, tool, toolbar
from klondike_playground.boards.pages.frames import fill_style
from klondike_playground.boards.puzzles.day import day_board
from klondike_playground.boards.puzzles.pieces import Pieces, cut
from klondike_playground.boards.puzzles.starters import MOMENTS, puzzle_replies, starters
from klondike_playground.service.board.protocol import View
from klondike_playground.service.puzzles.protocol import (
    CollectionSettings,
    ListedPuzzle,
    PuzzleSettings,
)
from klondike_playground.service.puzzles.turns import puzzle_in_game, puzzle_view

PAGES: Final = ("puzzles", "puzzle of the day")
_SETS: Final = {
    "set today": (say("Today’s five"), "daily"),
    "set streak": (say("Streak"), "solve"),
    "themes": (say("Themes"), "games"),
    "set mistakes": (say("My mistakes"), "review"),
}
"""Each with its picture in the menu, which has them when the screen is too short for their row."""

# This runs before the cards are painted. They are not a returning player's, nor a link's.
_AWAIT_OTHER_PUZZLE: Final = """{
let other = /[?&](id|day|theme|set)=/i.test(location.search);
try { other ||= "klondike:puzzles" in localStorage || "klondike:puzzle" in localStorage } catch {}
document.querySelector('[data-page="puzzles"]:not([data-fan])')
  ?.toggleAttribute("data-awaiting", other);
}"""


def puzzle_board(fence: Fence, links: Mapping[str, str], collection: bytes) -> Markup:
    """The board of one of `PAGES`, with the pieces of the site's collection."""
    page = fence.text("page").lower()
    allowed = ("page", "fill") if page == "puzzles" else ("page",)
    fence.forbid(tuple(key for key in KEYS if key not in allowed), f"not for page: {page}.")
    if not collection:
        raise fence["page"].fault(f"the site has no {COLLECTION}.")
    if page != "puzzles" and "puzzles" not in links:
        raise fence["page"].fault("the site has no Puzzles page for it to lead to.")
    try:
        pieces = cut(collection)
        goals = pieces.goals if page == "puzzles" else pieces.daily_goals
        shared: CollectionSettings = {
            "folder": f"{ROOT}{pieces.folder}/",
            "initials": pieces.initials,
            "tasks": {goal: task_for(goal) for goal in goals},
        }
        if page == "puzzles":
            markup = _whole_page(pieces, shared, links)
            return markup._replace(html=fill_style() * fence.flag("fill") + markup.html)
    except KlondikeError as error:
        raise fence["page"].fault(str(error)) from None
    html = day_board(shared, addresses(links, "puzzles")["puzzles"])
    return Markup(html, pieces.files, "pages/puzzles/day")


def _whole_page(pieces: Pieces, shared: CollectionSettings, links: Mapping[str, str]) -> Markup:
    first = starters(pieces.puzzles())
    replies = [
        puzzle_replies(puzzle_in_game(each["game"], each["goal"]), 0 if at else MOMENTS)
        for at, each in enumerate(first)
    ]
    settings: PuzzleSettings = {
        **shared,
        "links": addresses(links, "rules", "strategy", "analyse", "play", "editor", "daily"),
        "pieces": pieces.contents,
        "starters": [
            (each, ROOT + replies_path(text)) for each, text in zip(first, replies, strict=True)
        ],
        "themes": [
            {
                "id": theme,
                "label": theme.label,
                "summary": theme.summary,
                "lesson": theme.page.removeprefix("strategy/"),
            }
            for theme in Theme
        ],
    }
    files = pieces.files | {replies_path(text): text for text in replies}
    return Markup(_board(first[0], settings), files, "pages/puzzles")


def _board(puzzle: ListedPuzzle, settings: PuzzleSettings) -> str:
    view = puzzle_view(puzzle_in_game(puzzle["game"], puzzle["goal"]), [])
    layout = Layout([view], spare=True)
    more = [
        tool("progress", say("Progress"), picture="statistics"),
        *(tool(name, label, picture=picture) for name, (label, picture) in _SETS.items()),
        tool("daily", say("Puzzle of the day")),
        tool("draws", say("Draw 1 or Draw 3"), picture="settings"),
        "<hr>",
        tool("share"),
    ]
    if analyse := settings["links"].get("analyse"):
        more.append(link("analyse", {"class": "kd-whole-game", "href": analyse}))
    if editor := settings["links"].get("editor"):
        more.append(link("edit", {"class": "kd-whole-game", "data-editor": True, "href": editor}))
    more.append(tool("about", say("Help"), picture="help"))
    onward = tool("onward", fact("onward", say_in("puzzle", "Skip")))
    board = board_element(
        "game",
        view,
        layout,
        settings,
        tag("script", {}, " ".join(_AWAIT_OTHER_PUZZLE.split())),
        _heading(puzzle, view, settings["tasks"][puzzle["goal"]]),
        felt_html(view, layout, playable=True).replace("<div ", "<div data-tray ", 1),
        tag("div", {"class": "kd-message"}, status_html()),
        toolbar(*map(tool, ("reset", "undo", "hint")), onward),
        menu(*more),
    )
    return board.replace("<klondike-board ", '<klondike-board data-page="puzzles" ', 1)


def _heading(puzzle: ListedPuzzle, view: View, task: str) -> str:
    facts = [
        fact("rules", say("Draw {draw}", draw=view["fan"])),
        fact("passes", view["passes"]),
        fact("par", say("Par {par}", par=puzzle["par"])),
        fact("set", ""),
    ]
    about = tag("p", {"class": "kd-task"}, fact("task", task)) + tag("p", {}, *facts)
    figures = tag("span", {}, fact("rating", ""), " ", fact("change", ""))
    rating = tag("p", {"class": "kd-figure"}, tag("span", {}, say("Your rating")), " ", figures)
    parts = _sets(), tag("div", {"class": "kd-about"}, about), rating
    return tag("div", {"class": "kd-scoreboard"}, *parts)


def _sets() -> str:
    buttons = (
        tag("button", {"type": "button", "data-do": name, "disabled": True}, label)
        for name, (label, _) in _SETS.items()
    )
    return tag("div", {"class": "kd-sets"}, *buttons)
