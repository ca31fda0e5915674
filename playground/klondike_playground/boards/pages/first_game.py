"""The game that a first visit opens on, with replies enough to play while the engine downloads."""

from functools import cache
from typing import Final, NamedTuple

from klondike import DRAW_1, Game
from klondike.deals.grades import Grade, graded_numbers
from klondike_playground.boards.pages.opening import opening_replies
from klondike_playground.boards.prebuilt import Prebuilt
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.board.view import game_view
from klondike_playground.service.game.dealing import about, record
from klondike_playground.service.game.links import Start
from klondike_playground.service.game.protocol import About, GameRecord

CANDIDATES: Final = 20


class FirstGame(NamedTuple):
    """An easy, winnable deal of Draw 1."""

    lesson: Lesson
    record: GameRecord
    about: About
    view: View
    prebuilt: Prebuilt


@cache
def first_game() -> FirstGame:
    """The same at every build, so that a reader's cached replies stay good."""
    number = max(graded_numbers(DRAW_1, Grade.EASY)[:CANDIDATES], key=_welcome)
    start = Start.numbered(number, DRAW_1)
    lesson = Lesson(start.position)
    view = game_view(lesson, Game(start.position))
    return FirstGame(lesson, record(start), about(start), view, opening_replies(start.position))


def _welcome(number: int) -> int:
    """How many of the cards that show at the deal can move."""
    return len({move.card for move in Game.from_number(number).legal_moves()})
