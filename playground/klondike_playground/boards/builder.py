"""Building one board, or taking it from the cache: proofs are too slow to repeat at each edit."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

import klondike
from klondike.messages import ENGLISH, Catalogue
from klondike_playground import service
from klondike_playground.boards.board import Board, Line, Step
from klondike_playground.boards.dealing import dealing
from klondike_playground.boards.fence import Fence
from klondike_playground.boards.frame import board_html
from klondike_playground.boards.honesty import check_unseen_cards
from klondike_playground.boards.language import current_catalogue, speaking
from klondike_playground.boards.layout import Layout
from klondike_playground.boards.markup import ROOT, Markup, addresses, replies_path
from klondike_playground.boards.pages.editor import editor_board
from klondike_playground.boards.pages.frames import page_board
from klondike_playground.boards.puzzles.frame import PAGES, puzzle_board
from klondike_playground.boards.reader import read_board
from klondike_playground.cache import digest, digest_files, entry, store
from klondike_playground.files import read_folder
from klondike_playground.service.board.protocol import BoardSettings
from klondike_playground.service.board.view import position_view
from klondike_playground.service.prebuilt.builder import Prebuilder
from klondike_playground.service.prebuilt.likely import likeliest_lines

LIKELY_MOMENTS: Final = 13
"""How many of a board's moments, the start among them, have every tap answered."""


def build_board(
    source: str, links: Mapping[str, str], catalogue: Catalogue = ENGLISH, puzzles: bytes = b""
) -> Markup:
    """Check and draw the board that a fence describes. Raises `FenceError`.

    `links` are the site's pages by name, each absolute or relative to the site's root.
    `puzzles` is the site's collection, if it has one.
    """
    site = json.dumps([links, catalogue], sort_keys=True), puzzles * ("puzzle" in source.lower())
    path = entry(f"boards/{digest(_code(), source, *site)}.json")
    with suppress(OSError, ValueError):
        return Markup(*json.loads(path.read_bytes()))
    fence = Fence(source)
    with speaking(catalogue):
        if "page" not in fence:
            markup = _draw(_proved(source), links)
        elif fence.text("page").lower() in PAGES:
            markup = puzzle_board(fence, links, puzzles)
        elif fence.text("page").lower() == "editor":
            markup = editor_board(fence, links)
        else:
            markup = page_board(fence, links)
    with suppress(OSError):
        store(path, json.dumps(markup).encode())
    return markup


class _Proved(NamedTuple):
    """A board whose claims hold, with all that drawing it needs."""

    board: Board
    notices: list[tuple[str, int]]
    prebuilt: Prebuilder
    layout: Layout


_played: Final[dict[str, tuple[Prebuilder, Layout]]] = {}
"""By `_without_words`, so that a board's translations need not work out its replies again."""


def _proved(source: str) -> _Proved:
    board = read_board(source)
    notices = check_unseen_cards(board)
    # A deal gets its steps along with its replies.
    if (key := _without_words(board)) not in _played or board.kind == "dealing":
        prebuilt = _author_replies(board)
        # Room is left for the lines that the author means. Other play closes the columns up.
        layout = Layout(prebuilt.views, labels=board.labels, spare=board.kind == "play")
        if board.is_playable:
            _add_first_moves(prebuilt, board)
        _played[key] = prebuilt, layout
    prebuilt, layout = _played[key]
    prebuilt.reword(board.lesson)
    return _Proved(board, notices, prebuilt, layout)


def _without_words(board: Board) -> str:
    """All that the replies and the layout depend on."""
    tones = {position: tone for position, (tone, _) in board.lesson.comments.items()}
    lines = [line.moves for line in board.shown_lines]
    settings = board.kind, board.labels, board.watches_goal
    return json.dumps(
        [board.lesson.to_json() | {"comments": {}}, tones, lines, board.trials, settings]
    )


def _author_replies(board: Board) -> Prebuilder:
    """Each line that the fence names. A deal's steps are no moves, so they go by number."""
    if board.kind == "dealing":
        positions, notes = zip(*dealing(board.lesson.start), strict=True)
        board.lines = [Line("", [Step([str(at)], note) for at, note in enumerate(notes) if at])]
        steps = Prebuilder(
            board.lesson, lambda line: position_view(board.lesson, positions[len(line)])
        )
        for count in range(len(positions)):
            steps.add(board.lines[0].moves[:count])
        return steps
    prebuilt = Prebuilder(board.lesson)
    trials = board.trials if board.is_playable else []
    for line in [[], *(line.moves for line in board.shown_lines), *trials]:
        prebuilt.add_line(line, by_tap=board.is_playable)
    return prebuilt


def _add_first_moves(prebuilt: Prebuilder, board: Board) -> None:
    lines = likeliest_lines(board.lesson, lambda line: not prebuilt.add(line)["solved"])
    for line in islice(lines, LIKELY_MOMENTS):
        for longer in prebuilt.add_gestures(line):
            prebuilt.ask(longer, ["reach"] * board.watches_goal)


def _draw(proved: _Proved, links: Mapping[str, str]) -> Markup:
    board, notices, prebuilt, layout = proved
    view, editor = prebuilt.views[0], addresses(links, "editor").get("editor")
    if board.kind == "diagram":
        return Markup(board_html(board, view, layout, None, editor), {}, notices=notices)
    path = replies_path(replies := prebuilt.to_json(current_catalogue()))
    settings: BoardSettings = {
        "lesson": board.lesson.to_json(),
        "links": addresses(links, "rules", "strategy", "planning", "play"),
        "replies": ROOT + path,
    }
    if board.solution:
        settings["solution"] = board.solution.steps
    if board.lines:
        settings["lines"] = [line.steps for line in board.lines]
    if board.hint:
        settings["hint"] = board.hint
    if board.success:
        settings["success"] = board.success
    if board.par:
        settings["par"] = board.par
    if board.watches_goal:
        settings["watch"] = True
    html = board_html(board, view, layout, settings, editor)
    return Markup(html, {path: replies}, notices=notices)


@cache
def _code() -> str:
    """Changes whenever the code that makes boards does."""
    folders = (Path(file).parent for file in (klondike.__file__, service.__file__, __file__))
    return digest(*(digest_files(read_folder(folder)) for folder in folders))
