"""Advice that uses only what the player has seen."""

from klondike.coach.advice import Hint, hint, hinting
from klondike.coach.annotation import Mark, Note, annotate, annotating
from klondike.coach.chances import chance, estimating
from klondike.coach.reasons import Topic

__all__ = [
    "Hint",
    "Mark",
    "Note",
    "Topic",
    "annotate",
    "annotating",
    "chance",
    "estimating",
    "hint",
    "hinting",
]
