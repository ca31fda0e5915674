"""The requests, replies and settings of this feature."""

from typing import Literal, TypedDict

from klondike_playground.service.board.protocol import (
    StockState,
)
from klondike_playground.service.game.protocol import (
    GameRecord,
)


class PuzzleRequest(TypedDict):
    """A turn in the puzzle that starts where `game`, a link's query, ends."""

    do: Literal["puzzle"]
    game: str
    goal: str
    moves: str
    action: str


class MistakeRequest(TypedDict):
    """For a puzzle from move `index` of a saved game, which its review has marked."""

    do: Literal["mistake"]
    game: GameRecord
    index: int


class OwnPuzzle(TypedDict):
    """A puzzle from the player's own game, with what they `played` there. `par` is 0 for none."""

    game: str
    goal: str
    par: int
    themes: list[str]
    task: str
    played: str


class Sketch(TypedDict):
    """What is in sight as a puzzle starts, so that it can be studied while the engine loads.

    Cards are run together. `cards` go by pile: stock, waste, foundations, columns. `hidden` is for
    the stock and then the columns. `rules`: the draw, this pass, and the passes or 0.
    """

    cards: list[str]
    hidden: list[int]
    toCome: str
    tops: str
    stock: StockState
    rules: tuple[int, int, int]


class PuzzleRecord(TypedDict):
    """A puzzle. `game` is a link's query."""

    id: str
    game: str
    goal: str
    par: int
    themes: list[str]


class ListedPuzzle(PuzzleRecord):
    """A puzzle of the collection."""

    rating: int
    sketch: Sketch


class ThemeRecord(TypedDict):
    """A `Theme`. Its `lesson` is an address under the strategy page's."""

    id: str
    label: str
    summary: str
    lesson: str


Piece = tuple[int, int, str]


class CollectionSettings(TypedDict):
    """The puzzle of the day's `data-settings`. `initials` start the ids, and `tasks` go by goal."""

    folder: str
    initials: str
    tasks: dict[str, str]


class PuzzleSettings(CollectionSettings):
    """The Puzzles page's `data-settings`.

    `pieces`: each one's lowest and highest rating, and a digit for each of `themes`: 1 if it has
    that in Draw 1, plus 2 if in Draw 3.
    `starters`: with the address of their replies.
    """

    links: dict[str, str]
    pieces: list[Piece]
    starters: list[tuple[ListedPuzzle, str]]
    themes: list[ThemeRecord]
