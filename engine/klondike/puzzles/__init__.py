"""Puzzles: a moment of a game and a goal, judged only by what the player has seen."""

from klondike.puzzles.mistakes import from_mistake
from klondike.puzzles.puzzle import Puzzle, Standing, Verdict
from klondike.puzzles.themes import Theme

__all__ = ["Puzzle", "Standing", "Theme", "Verdict", "from_mistake"]
