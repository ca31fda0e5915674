"""“Can I still win?” in the worker: with unknown cards, and a win that shortens."""

import json

import pytest

from klondike import DRAW_3, Game, PartialPosition
from klondike.notation import format_position
from klondike_playground.service.editor import prospects as prospecting
from klondike_playground.service.requests import handle
from klondike_playground.service.solver import shortening

SURE = "v1_d1_p1_fKCKDJHJS_t??-KH.??-KS....._s_w"
NEARLY_WON = "v1_d1_p1_fKCKDJHJS_tKHQS.KSQH....._s_w"


def answers(do, start, moves="", **fields):
    request = {"do": do, "start": start, "moves": moves, **fields}
    return [json.loads(text) for text in handle(json.dumps(request))]


def test_a_certain_win_is_given_as_far_as_the_first_unknown_card():
    reply = answers("prospects", SURE)[-1]["reply"]
    assert (reply["verdict"], len(reply["line"])) == ("win", 1)
    assert reply["told"].startswith("Certainly.")


def test_a_new_deal_gets_a_sample_and_a_chance_with_progress(monkeypatch):
    monkeypatch.setattr(prospecting, "STATES", 5_000)
    start = format_position(PartialPosition.seen([Game.from_number(1, DRAW_3).start]))
    *slices, last = answers("prospects", start)
    progress = [each["progress"] for each in slices]
    shares = [each for each in progress if not isinstance(each, dict)]
    early = [each for each in progress if isinstance(each, dict)]
    assert {each["verdict"] for each in early} == {"unknown"}
    assert "your chance is" in early[0]["told"]
    assert shares == sorted(shares)
    assert 0 < shares[-1] <= 1
    assert last["reply"]["verdict"] == "unknown"
    assert "in a sample of" in last["reply"]["told"]
    assert "your chance is" in last["reply"]["told"]


def test_with_every_card_known_the_prospects_are_the_solvers_answer():
    assert answers("prospects", NEARLY_WON, "QS-F")[-1] == answers("solve", NEARLY_WON, "QS-F")[-1]


def test_each_early_reply_is_a_shorter_win_and_a_spent_budget_proves_nothing(monkeypatch):
    monkeypatch.setattr(shortening, "STATES", 4_000)
    start = format_position(Game.from_number(10).start)
    needless_pass = ["draw"] * 25
    first = needless_pass + answers("solve", start, "draw")[-1]["reply"]["line"]
    *slices, last = answers("shorten", start, "draw", line=first)
    early = [each["progress"] for each in slices if isinstance(each["progress"], dict)]
    assert early[-1] == last["reply"]
    for reply in early:
        game = Game.from_number(10)
        game.play_all(["draw", *reply["line"]])
        assert game.position.is_won
        assert not reply["isShortest"]
        assert len(reply["line"]) < len(first)
        first = reply["line"]


@pytest.mark.parametrize("detour", [[], ["QS-F", "QS-1"]])
def test_a_win_is_proved_shortest(detour):
    line = [*detour, "QS-F", "QH-F", "KS-F", "KH-F"]
    reply = answers("shorten", NEARLY_WON, line=line)[-1]["reply"]
    assert (len(reply["line"]), reply["isShortest"]) == (4, True)
