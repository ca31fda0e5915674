"""What a view carries for the player's options."""

import json

from klondike import Game
from klondike.goals import Goal
from klondike.notation import parse_position
from klondike_playground.boards.pages.first_game import first_game
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import game_view
from tests.support.prebuilt import look_up

# Every card is safe or nearly so, and the J♥ can come down to the Q♠.
LATE = parse_position("v1_d1_p1_fKCKDJHJS_tKHQS.KS....._sQH_w")


def view_after(moves, **lesson):
    game = Game(LATE)
    game.play_all(moves)
    return game_view(Lesson(LATE, **lesson), game)


def test_nothing_goes_up_until_a_card_brought_down_has_had_its_use():
    assert view_after("draw")["safe"] == "QS-F"
    assert "safe" not in view_after("JH-1")
    assert "safe" not in view_after("JH-1 draw")
    assert view_after("JH-1 draw QH-2")["safe"] == "JH-F"


def test_a_task_has_no_options():
    assert view_after("draw")["columnTaps"] == {"tap QH": "QH-2"}
    assert not {"safe", "columnTaps"} & set(view_after("draw", goal=Goal.parse("won", LATE)))


def test_the_first_moves_are_prebuilt_with_both_options_on():
    first = first_game()
    prebuilt = json.loads(first.prebuilt.to_json())
    followed = 0
    for move in Game(first.lesson.start).legal_moves():
        moves, action = [], str(move)
        while action:
            view = look_up(prebuilt, moves, action)["view"]
            moves, action = [*moves, action], view.get("safe")
        followed += len(moves) > 1
        for tap in view.get("columnTaps", {}).values():
            assert look_up(prebuilt, moves, tap)["move"] == tap
    assert followed
