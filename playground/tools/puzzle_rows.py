"""The collection's file: one puzzle a row."""

import csv
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from klondike import Game, Rules
from tools.measuring import ROOT

COLLECTION: Final = ROOT / "docs" / "puzzles" / "all.csv"
_LETTERS: Final = "bcdfghjkmnpqrstvwxz"
"""No vowels, so an id spells no word, and no digits, so no spreadsheet takes it for a number."""


class PuzzleRow(NamedTuple):
    """A puzzle as it is published."""

    id: str
    deal: str
    draw: str
    passes: str
    moves: str
    goal: str
    solution: str
    rating: str
    themes: str
    par: str

    @property
    def rules(self) -> Rules:
        """Its draw and passes."""
        return Rules(int(self.draw), int(self.passes) if self.passes else None)

    def game(self) -> Game:
        """The game as far as the puzzle's start."""
        game = Game.from_number(int(self.deal), self.rules)
        game.play_all(self.moves)
        return game

    def own_id(self) -> str:
        """The id that follows from the deal, the rules, the moves and the goal."""
        text = ",".join([self.deal, self.draw, self.passes, self.moves, self.goal])
        number = int.from_bytes(hashlib.sha256(text.encode()).digest())
        return "".join(_LETTERS[number // len(_LETTERS) ** at % len(_LETTERS)] for at in range(7))


def read_rows(path: Path = COLLECTION) -> list[PuzzleRow]:
    """Every row, in the file's order."""
    with path.open(encoding="utf-8", newline="") as file:
        return [PuzzleRow(**fields) for fields in csv.DictReader(file)]


def write_rows(rows: Iterable[PuzzleRow], path: Path = COLLECTION) -> None:
    """Replace the file, all at once."""
    draft = path.with_suffix(".part")
    with draft.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([PuzzleRow._fields, *rows])
    draft.replace(path)
