"""Advice that uses only what the player has seen."""

from klondike.coach.advice import Hint, hint, hinting
from klondike.coach.reasons import Topic

__all__ = ["Hint", "Topic", "hint", "hinting"]
