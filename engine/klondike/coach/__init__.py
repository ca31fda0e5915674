"""Advice that uses only what the player has seen."""

from klondike.coach.advice import Hint, hint, hinting
from klondike.coach.annotation import annotate, annotating
from klondike.coach.causes import MistakeCause
from klondike.coach.chances import chance, estimating
from klondike.coach.finds import credit
from klondike.coach.habits import ReviewSummary, costliest_habit
from klondike.coach.notes import COACH_VERSION, Mark, Note, caution, cautioning
from klondike.coach.reasons import Topic
from klondike.coach.retry import judge_retry, judging_retry

__all__ = [
    "COACH_VERSION",
    "Hint",
    "Mark",
    "MistakeCause",
    "Note",
    "ReviewSummary",
    "Topic",
    "annotate",
    "annotating",
    "caution",
    "cautioning",
    "chance",
    "costliest_habit",
    "credit",
    "estimating",
    "hint",
    "hinting",
    "judge_retry",
    "judging_retry",
]
