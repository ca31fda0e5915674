"""The puzzle of the day, as a picture that leads to the Puzzles page."""

from klondike import Game
from klondike.messages import say
from klondike_playground.boards.felt import felt_html
from klondike_playground.boards.frame import board_element, fact
from klondike_playground.boards.html import tag
from klondike_playground.boards.layout import Layout
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import game_view
from klondike_playground.service.puzzles.protocol import CollectionSettings


def day_board(settings: CollectionSettings, puzzles_page: str) -> str:
    """The build cannot know the reader's date, so it draws an empty table for a script to fill."""
    game = Game.from_number(1)
    view = game_view(Lesson(game.start), game)
    view["piles"] = {
        name: {**pile, "hidden": 0, "cards": []} for name, pile in view["piles"].items()
    }
    layout = Layout([view], spare=True)
    link: dict[str, object] = {"class": "kd-day-link", "href": f"{puzzles_page}?day=today"}
    words = [
        tag("p", {"class": "kd-task"}, fact("task", say("The same puzzle for everyone, all day."))),
        tag("p", {"class": "kd-about", "role": "status"}),
        tag("a", link, say("Open today’s puzzle")),
    ]
    felt = felt_html(view, layout, playable=False).replace("<div ", '<div aria-hidden="true" ', 1)
    board = board_element("diagram", view, layout, settings, felt, tag("div", {}, *words))
    return board.replace("<klondike-board ", '<klondike-board data-page="day" ', 1)
