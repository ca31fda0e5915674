"""The collection, cut into files that the page can fetch one at a time.

    N.json        puzzles of about the same rating, easiest first
    ids-X.json    the piece of each id that starts with X
    days.json     the id of each day's puzzle, from 1 January 1970 on, and then round again
    fives.json    likewise, the ids of each day's five

`web/pages/puzzles/collection.js` reads them.
"""

import csv
import io
import json
import re
from functools import cache, lru_cache
from inspect import getsource
from pathlib import Path
from typing import Final, NamedTuple

from klondike import Game, KlondikeError, Move
from klondike.notation.stated_rules import parse_rules
from klondike.position import PILES
from klondike.puzzles import Theme
from klondike.puzzles.heuristics import heuristic_for
from klondike_playground.boards.markup import COLLECTION, FOLDER
from klondike_playground.boards.puzzles import fives
from klondike_playground.cache import cached, digest
from klondike_playground.service.board.view import seen_cards
from klondike_playground.service.board.words import stock_state
from klondike_playground.service.game.links import Start, whole_link
from klondike_playground.service.puzzles.protocol import ListedPuzzle, Piece, Sketch

PIECE_BYTES: Final = 45_000
_ID: Final = re.compile("[a-z0-9]+")

# A change to any of these three gives past days other puzzles.
_DAILY_ROWS: Final = 5000
"""New puzzles go at the end of the file, so they leave the days alone."""
_DAILY_PARS: Final = (3, 4, 5)
_DAYS: Final = 1461

_move = cache(Move.parse)


class Pieces(NamedTuple):
    """The files by their paths in the site, and what the page needs in order to choose one."""

    folder: str
    files: dict[str, str]
    contents: list[Piece]
    initials: str
    goals: list[str]
    daily_goals: list[str]

    def puzzles(self) -> list[ListedPuzzle]:
        """All of them, easiest first."""
        names = (f"{self.folder}/{number}.json" for number in range(len(self.contents)))
        return [puzzle for name in names for puzzle in json.loads(self.files[name])]


@lru_cache(maxsize=1)
def cut(collection: bytes) -> Pieces:
    """The pieces of a collection's file. Every game is replayed, so they are cached.

    Raises `KlondikeError` for a row that cannot be read.
    """
    helpers = (getsource(each) for each in (fives, seen_cards, stock_state, whole_link))
    name = digest(collection, Path(__file__).read_bytes(), *helpers, *Theme)
    made = cached(f"boards/{name}.json", lambda: json.dumps(_cut(collection)).encode())
    return Pieces(*json.loads(made))


def _cut(collection: bytes) -> Pieces:
    try:
        text = collection.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise KlondikeError(f"{COLLECTION} is not UTF-8 text.") from None
    rows = csv.DictReader(io.StringIO(text, newline=""), restval="")
    puzzles = []
    for row in rows:
        try:
            puzzles.append(_record(row))
        except (KlondikeError, KeyError, TypeError, ValueError) as error:
            fault = f"there is no column {error}" if isinstance(error, KeyError) else error
            raise KlondikeError(f"{COLLECTION}, line {rows.line_num}: {fault}") from None
    if not puzzles:
        raise KlondikeError(f"{COLLECTION} holds no puzzle.")
    pieces = _packed(sorted(puzzles, key=lambda puzzle: (puzzle["rating"], puzzle["id"])))
    places: dict[str, dict[str, int]] = {}
    for number, piece in enumerate(pieces):
        for puzzle in piece:
            places.setdefault(puzzle["id"][0], {})[puzzle["id"]] = number
    data: dict[str, object] = {str(number): piece for number, piece in enumerate(pieces)}
    data |= {f"ids-{initial}": ids for initial, ids in places.items()}
    daily = days(puzzles)
    data |= {"days": daily, "fives": fives.series(puzzles)}
    texts = {name: _compact(value) for name, value in data.items()}
    folder = f"{FOLDER}/puzzles.{digest(*texts.values())[:8]}"
    files = {f"{folder}/{name}.json": text for name, text in texts.items()}
    goals = {puzzle["id"]: puzzle["goal"] for puzzle in puzzles}
    return Pieces(
        folder,
        files,
        [_about(piece) for piece in pieces],
        "".join(sorted(places)),
        sorted(set(goals.values())),
        sorted({goals[each] for each in daily}),
    )


def days(puzzles: list[ListedPuzzle]) -> list[str]:
    """The ids that the days take in turn. An id is a hash, so their order is a shuffle."""
    first = puzzles[:_DAILY_ROWS]
    suited = [puzzle for puzzle in first if puzzle["par"] in _DAILY_PARS] or first
    return sorted(puzzle["id"] for puzzle in suited)[:_DAYS]


def _record(row: dict[str, str]) -> ListedPuzzle:
    if not _ID.fullmatch(row["id"]):
        raise ValueError("an id is made of small letters and digits.")
    rules = parse_rules(row["draw"], row["passes"] or "unlimited")
    start = Start.numbered(_number(row, "deal"), rules)
    moves = row["moves"].split()
    game = Game(start.position)
    game.play_all(map(_move, moves))
    return {
        "id": row["id"],
        "game": whole_link(start, moves),
        "goal": heuristic_for(row["goal"]).goal,
        "par": _number(row, "par"),
        "themes": [Theme(theme) for theme in row["themes"].split()],
        "rating": _number(row, "rating"),
        "sketch": _sketch(game),
    }


def _number(row: dict[str, str], column: str) -> int:
    if not row[column].strip().isdecimal():
        raise ValueError(f"the {column} must be a whole number.")
    return int(row[column])


def _sketch(game: Game) -> Sketch:
    position, seen = game.position, seen_cards(game)
    return {
        "cards": ["".join(card.code for card in position.face_up(pile)) for pile in PILES],
        "hidden": [len(position.stock), *(len(column.hidden) for column in position.columns)],
        "toCome": "".join(seen["stock"]),
        "tops": "".join(seen["tops"]),
        "stock": stock_state(position),
        "rules": (position.rules.draw, position.pass_number, position.rules.passes or 0),
    }


def _packed(puzzles: list[ListedPuzzle]) -> list[list[ListedPuzzle]]:
    pieces: list[list[ListedPuzzle]] = []
    room = 0
    for puzzle in puzzles:
        size = len(_compact(puzzle)) + 1
        if size > room:
            pieces.append([])
            room = PIECE_BYTES
        pieces[-1].append(puzzle)
        room -= size
    return pieces


def _about(piece: list[ListedPuzzle]) -> Piece:
    held = {(theme, fives.draw_of(puzzle)) for puzzle in piece for theme in puzzle["themes"]}
    marks = "".join(str(((theme, 1) in held) + 2 * ((theme, 3) in held)) for theme in Theme)
    return piece[0]["rating"], piece[-1]["rating"], marks


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
