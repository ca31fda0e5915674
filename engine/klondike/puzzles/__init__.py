"""Puzzles: a moment of a game and a goal, judged only by what the player has seen."""

from klondike.puzzles.better_play import BetterPlay
from klondike.puzzles.puzzle import Puzzle, Standing, Verdict
from klondike.puzzles.themes import Theme

__all__ = ["BetterPlay", "Puzzle", "Standing", "Theme", "Verdict"]
