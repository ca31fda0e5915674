"""The game that a first visit opens on, with replies enough to play while the engine downloads."""

from functools import cache
from typing import Final, NamedTuple

from klondike import DRAW_1, Game
from klondike.deals.grades import Grade, graded_numbers
from klondike.slices import finished
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.game.dealing import about, record
from klondike_playground.service.game.links import Start
from klondike_playground.service.game.protocol import About, GameRecord
from klondike_playground.service.prebuilt.builder import Prebuilder
from klondike_playground.service.prebuilt.whole_game import add_likely

CANDIDATES: Final = 20
DEPTH: Final = 20
"""About as many moves as a newcomer makes while a slow link brings the engine."""


class FirstGame(NamedTuple):
    """An easy, winnable deal of Draw 1."""

    lesson: Lesson
    record: GameRecord
    about: About
    view: View
    prebuilt: Prebuilder


def first_number() -> int:
    """The same at every build, so that a reader's cached replies stay good."""
    return max(graded_numbers(DRAW_1, Grade.EASY)[:CANDIDATES], key=_movable_cards)


@cache
def first_game() -> FirstGame:
    """The deal of `first_number`, ready to play."""
    start = Start.numbered(first_number(), DRAW_1)
    lesson = Lesson(start.position)
    prebuilt = finished(add_likely(Prebuilder(lesson), [], [], DEPTH))
    return FirstGame(lesson, record(start), about(start), prebuilt.views[0], prebuilt)


def _movable_cards(number: int) -> int:
    """How many of the cards that show at the deal can move."""
    return len({move.card for move in Game.from_number(number).legal_moves()})
