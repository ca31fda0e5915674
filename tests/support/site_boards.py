"""Every board on the site, read from its fence."""

from functools import cache

from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.reader import read_board
from tests.support.sites import ENGLISH_PAGES, ROOT

DOCS = ROOT / "docs"


def fences_on(page):
    fences = find_fences((DOCS / page).read_text(encoding="utf-8"))
    return [fence for fence in fences if not fence.source.startswith("page:")]


PAGES = [
    page
    for page in sorted(path.relative_to(DOCS).as_posix() for path in ENGLISH_PAGES)
    if fences_on(page)
]


@cache
def boards_on(page):
    """A page's boards, each by its id or else by the anchor of the heading above it."""
    lines = (DOCS / page).read_text(encoding="utf-8").split("\n")
    boards = {}
    for fence in fences_on(page):
        board = read_board(fence.source)
        anchors = [line.split("{#")[1][:-1] for line in lines[: fence.first] if "{#" in line]
        name = board.id or (anchors[-1] if anchors else "")
        boards[name if name not in boards else f"{name}-{fence.first}"] = board
    return boards
