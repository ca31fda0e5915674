"""Requests and replies, as the worker sees them."""

import json
import random

from klondike import DRAW_3, Game
from klondike.notation import format_position
from klondike_playground.boards.reader import read_board
from klondike_playground.service.board import turns
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.requests import handle


def ask(lesson, moves, action):
    request = {"do": "turn", "lesson": lesson, "moves": moves, "action": action}
    return json.loads(list(handle(json.dumps(request)))[-1])


def lesson_of(source):
    return read_board(source).lesson.to_json()


def test_a_reply_depends_only_on_its_request(monkeypatch):
    source = random.Random(5)
    game = Game.from_number(3, DRAW_3)
    lesson = {"start": format_position(game.start)}
    requests = []
    for _ in range(150):
        if source.random() < 0.3 or not game.legal_moves():
            game.undo()
        else:
            game.play(source.choice(game.legal_moves()))
        requests.append((" ".join(map(str, game.moves)), source.choice(["show", "draw"])))
    source.shuffle(requests)
    warm = [ask(lesson, *request) for request in requests]
    for request, reply in zip(requests, warm, strict=True):
        monkeypatch.setattr(turns, "replayer", Replayer())
        assert ask(lesson, *request) == reply


def test_a_bad_record_is_an_error_and_spoils_nothing():
    lesson = lesson_of("deal: 1")
    assert "takes a red 9" in ask(lesson, "AH-F QH-2", "show")["error"]
    assert ask(lesson, "AH-F", "AS-F")["reply"]["view"]["score"] == 30


def test_a_view_keeps_face_down_cards_secret_unless_the_lesson_reveals_them():
    view = json.dumps(ask(lesson_of("deal: 1"), "", "show"))
    start = Game.from_number(1).start
    unseen = [*start.stock, *(card for column in start.columns for card in column.hidden)]
    assert [card for card in unseen if f'"{card}"' in view or card.name in view] == []
    revealed = ask(lesson_of("deal: 1\ndraw: 3\nreveal: true"), "draw", "show")["reply"]["view"]
    assert revealed["piles"]["3"]["peek"] == ["5D", "9S"]
    assert [turns[0] for turns in revealed["talon"]] == [["7S", "3S", "TD"], ["4H", "AC", "4D"]]


def test_cards_move_only_between_the_piles_on_show():
    lesson = lesson_of('columns: ["?? KS", "AH"]')
    assert ask(lesson, "", "show")["reply"]["view"]["targets"] == {"KS": [], "AH": []}
    for card, cause in [("KS", "king-needs-space"), ("AH", "not-on-show")]:
        assert ask(lesson, "", f"tap {card}")["reply"]["refusal"]["cause"] == cause


def test_a_goal_out_of_reach_names_its_obstacle():
    lesson = lesson_of("columns: [TS]\nstock: 9H 2C\npasses: 1\ngoal: 9H on TS")
    assert ask(lesson, "draw", "reach")["reply"] == {"obstacle": ""}
    obstacle = ask(lesson, "draw draw", "reach")["reply"]["obstacle"]
    assert obstacle == "The 9♥ can no longer come to the top of the waste."


def test_a_warning_stands_until_the_move_is_undone():
    lesson = lesson_of("deal: 707\nplay: true\nloses: {draw draw: Lost.}")
    views = [ask(lesson, "draw " * taps, "show")["reply"]["view"] for taps in (2, 3, 1)]
    assert [view.get("comment") for view in views] == [
        ["warn", "Lost."],
        ["warn", f"{views[1]['told']} This is still a dead end."],
        None,
    ]
