"""Klondike solitaire: the rules, in pure Python."""

from klondike.cards import UNKNOWN, Card
from klondike.errors import Cause, IllegalMove, ImpossiblePosition, KlondikeError, NotationError
from klondike.game import Game
from klondike.moves import DRAW, Move
from klondike.outcome import Status
from klondike.partial import PartialPosition, Place
from klondike.position import DRAW_1, DRAW_3, Column, Position, Rules
from klondike.scoring import Scoring

__all__ = [
    "DRAW",
    "DRAW_1",
    "DRAW_3",
    "UNKNOWN",
    "Card",
    "Cause",
    "Column",
    "Game",
    "IllegalMove",
    "ImpossiblePosition",
    "KlondikeError",
    "Move",
    "NotationError",
    "PartialPosition",
    "Place",
    "Position",
    "Rules",
    "Scoring",
    "Status",
]
