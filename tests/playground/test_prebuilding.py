"""The replies that the worker prebuilds for a game are those that it would give when asked."""

import json
import random

import pytest

from klondike import DRAW_1, Game
from klondike.messages import ENGLISH
from klondike.notation import format_position
from klondike.variants import VARIANTS
from klondike_playground.boards.language import read_catalogue
from klondike_playground.service.prebuilt import likely
from klondike_playground.service.prebuilt.format import drops, taps
from klondike_playground.service.requests import handle
from tests.support.games import winning_game
from tests.support.players import play_naively
from tests.support.prebuilt import look_up, requests_in
from tests.support.pseudo import write_pseudo
from tests.support.returning import moves_answered, prebuild


@pytest.fixture
def few_moments(monkeypatch):
    monkeypatch.setattr(likely, "_WIDTH", 2)
    monkeypatch.setattr(likely, "_NEAR_DEPTH", 0)


def asked(game, moves, action, catalogue=ENGLISH):
    lesson = {"start": format_position(game.start)}
    request = {"do": "turn", "lesson": lesson, "moves": " ".join(moves), "action": action}
    *_, last = handle(json.dumps(request), catalogue)
    return json.loads(last)["reply"]


def check_sample(replies, game, catalogue=ENGLISH):
    requests = list(requests_in(replies))
    sample = set(random.Random(0).sample(range(len(requests)), 150))
    for index, (moves, action) in enumerate(requests):
        if index in sample or action == "show":
            assert look_up(replies, moves, action) == asked(game, moves, action, catalogue)


def test_ten_moves_are_answered_even_if_two_were_made_since():
    game = play_naively(Game.from_number(1))
    replies = json.loads(prebuild(game, 20))
    assert moves_answered(replies, game, 22) >= 10
    for count in (20, 21, 22):
        moves = list(map(str, game.moves[:count]))
        view = look_up(replies, moves, "show")["view"]
        gestures = taps(view) + drops(view, legal_only=False)
        assert [each for each in gestures if not look_up(replies, moves, each)] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_replies_are_the_engines_own_with_every_score_and_option(few_moments, variant):
    game = play_naively(Game.from_number(3, VARIANTS[variant].rules))
    prebuild(game, 12)
    # This set reuses the moments of the last.
    replies = json.loads(prebuild(game, 14))
    check_sample(replies, game)
    keys = {key for value in replies["shared"] for key in value}
    assert ("vegas" in keys) == (game.rules.passes is not None)


def test_the_moves_that_options_make_are_answered(few_moments):
    game = Game.from_number(1)
    game.play_all("AH-F")
    replies = json.loads(prebuild(game, 1))
    safe = look_up(replies, ["AH-F"], "show")["view"]["safe"]
    assert look_up(replies, ["AH-F"], safe) == asked(game, ["AH-F"], safe)

    game = Game.from_position("v1_d1_p1_fJCJDJHJS_tQH.KS.KHQS.KDQC.KCQD.._s_w")
    replies = json.loads(prebuild(game, 0))
    move = look_up(replies, [], "show")["view"]["columnTaps"]["tap QH"]
    assert look_up(replies, [], move) == asked(game, [], "QH-2")


def test_undo_redo_and_finish_game_are_answered(few_moments):
    number, line = winning_game(DRAW_1)
    game = Game.from_number(number)
    game.play_all(line)
    replies = json.loads(prebuild(game, 30, undone=15))
    for count in (20, 40):
        assert look_up(replies, line[:count], "show") == asked(game, line[:count], "show")
    assert look_up(replies, line[:19], "show") is None

    while game.undo() and game.can_finish:
        pass
    game.redo()
    moves = list(map(str, game.moves))
    replies = json.loads(prebuild(game, len(moves)))
    finish = look_up(replies, moves, "show")["view"]["finish"]
    won = look_up(replies, moves + finish, "show")
    assert won == asked(game, moves + finish, "show")
    assert won["view"]["status"] == "won"


def test_replies_are_in_the_pages_language(few_moments, tmp_path):
    catalogue = read_catalogue(write_pseudo(tmp_path / "eo.po"))
    game = play_naively(Game.from_number(1))
    assert "Column" in prebuild(game, 12)
    text = prebuild(game, 12, catalogue=catalogue)
    assert "Column" not in text
    check_sample(json.loads(text), game, catalogue)


def test_two_sets_may_be_made_at_once(few_moments):
    game = play_naively(Game.from_number(1))
    alone = prebuild(game, 5)
    request = {"do": "prebuild", "start": format_position(game.start), "undone": ""}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("klondike.slices._SLICE", 0)
        job = handle(json.dumps(request | {"moves": " ".join(map(str, game.moves[:5]))}))
        for _ in range(60):
            assert "progress" in json.loads(next(job))
    prebuild(game, 40)
    *_, last = job
    assert json.loads(last)["reply"] == alone
