"""The review, the second try, the tutor and what to work on, as the pages ask for them."""

import json

import pytest

from klondike import DRAW_3, Game, Rules
from klondike.coach import COACH_VERSION, annotate
from klondike.notation import format_position
from klondike_playground.service.requests import handle
from tests.support.players import play_by_hints, play_naively

START = format_position(Game.from_number(1279, DRAW_3).start)
MOVES = "2C-4 TS-5 draw AC-F 2C-F draw draw"


def answers(do, **request):
    return [json.loads(each) for each in handle(json.dumps({"do": do, **request}))]


def ask(do, **request):
    last = answers(do, **request)[-1]
    return last.get("reply", last.get("error"))


def test_a_review_is_one_reply_and_a_saved_game_keeps_its_marks():
    reply = ask("review", start=START, moves=MOVES)
    assert reply == ask("review", start=START, moves=MOVES)
    assert reply["hindsight"]["finding"] == "never-winnable"
    assert reply["tooLate"] == [note["index"] for note in reply["notes"]] != []
    assert (reply["verdict"]["kind"], reply["verdict"]["index"]) == ("mistake", 6)
    assert reply["puzzles"] == [6]
    assert [fault["cause"] for fault in reply["kept"]["faults"]] == ["tapped-past"]
    notes = [note | {"stakes": ""} for note in reply["notes"]]
    assert ask("annotate", start=START, moves=MOVES) == {"notes": notes, "kept": reply["kept"]}


def test_the_tutor_gives_the_reviews_note_or_nothing():
    [note] = ask("annotate", start=START, moves=MOVES)["notes"]
    assert ask("tutor", start=START, moves=MOVES) == {"caution": note}
    assert (note["harmed"], note["intro"]) == ("9S", "")
    assert note["outlook"] == "That lowers your chances"
    assert note["steps"] == [{"moves": ["9S-1"], "text": "Move the 9♠ onto the 10♦."}]
    assert ask("tutor", start=START, moves="2C-4") == ask("tutor", start=START, moves="") == {}


@pytest.mark.parametrize(
    ("tried", "standing", "take_back"),
    [("", "open", False), ("draw", "wrong", True), ("9S-1", "mended", False)],
)
def test_a_second_try(tried, standing, take_back):
    reply = ask("retry", start=START, moves=MOVES, index=6, tried=tried)
    assert (reply["standing"], reply["takeBack"]) == (standing, take_back)
    assert (reply["keep"], reply["better"]) == (0, ["9S-1"])
    assert reply["text"].startswith("That is the same move again. Better") == (tried == "draw")


@pytest.mark.parametrize(("number", "index", "is_lost"), [(44057, 43, True), (44021, 3, False)])
def test_a_mended_try_says_if_it_loses_as_the_hidden_cards_lie(number, index, is_lost):
    game = play_naively(Game.from_number(number, Rules(3, 3) if is_lost else Rules(1, None)))
    note = next(each for each in annotate(game) if each.index == index)
    moves, tried = (" ".join(map(str, line)) for line in (game.moves, note.better))
    reply = ask("retry", start=format_position(game.start), moves=moves, index=index, tried=tried)
    assert (reply["standing"], reply["isLost"]) == ("mended", is_lost)
    assert reply["text"].endswith("no win is left.") == is_lost


def test_a_good_find_is_reviewed_with_no_line_to_show():
    game = play_by_hints(Game.from_number(2))
    reply = ask("review", start=format_position(game.start), moves=" ".join(map(str, game.moves)))
    [note] = reply["notes"]
    assert (note["mark"], note["intro"], note["steps"]) == ("good", "", [])


def test_a_try_that_goes_on_after_a_wrong_move_is_told_to_take_it_back():
    reply = ask("retry", start=START, moves=MOVES, index=6, tried="draw draw")
    assert (reply["text"].endswith("Take it back first."), reply["keep"]) == (True, 0)


@pytest.mark.parametrize("index", [-1, 0, 7])
def test_a_second_try_needs_a_marked_move(index):
    assert "no longer marks" in ask("retry", start=START, moves=MOVES, index=index, tried="")


def test_what_to_work_on_is_told_from_kept_reviews():
    kept = ask("annotate", start=START, moves=MOVES)["kept"]
    assert "habit" not in ask("work-on", reviews=[kept])
    reply = ask("work-on", reviews=[kept] * 4)
    assert (reply["coach"], reply["habit"]["theme"]) == (COACH_VERSION, "last-pass")
    assert reply["habit"]["label"] == "Tapping past a card that you need"


def test_a_hint_says_why_and_tells_its_plan_a_card_at_a_time():
    game = Game.from_number(107, Rules(3, None))
    longest = 0
    for _ in range(30):
        moves = " ".join(map(str, game.moves))
        advice = ask("hint", start=format_position(game.start), moves=moves)["advice"]
        steps = advice["planSteps"]
        assert [move for step in steps for move in step["moves"]] == advice["plan"]
        assert all(step["text"] and set(step["moves"][:-1]) <= {"draw"} for step in steps)
        for step in steps:
            texts = [step["text"], *step.get("afterTaps", [])]
            assert len(texts) == len(step["moves"])
            for made, text in enumerate(texts):
                left = step["moves"][made:].count("draw")
                assert {0: "", 1: "once"}.get(left, f"{left} times") in text
                assert ("stock" in text) == bool(left)
        assert advice["why"].count(".") == 1
        longest = max(longest, len(steps))
        game.play(advice["plan"][0])
    assert longest > 2


def test_a_remark_owns_up_to_the_place_that_its_move_turned_up():
    start = format_position(Game.from_number(100).start)
    moves = """5H-4 draw 5C-7 6H-3 AS-F AC-F 8H-7 9C-5 draw 7C-5 2S-F draw draw draw draw KS-3 draw
        draw 3S-F draw draw draw 5D-2 4C-4 3D-4 draw draw 2C-4 2C-F draw draw KH-1 draw QS-1 4H-5
        draw draw draw QD-3 draw draw draw draw 9S-6 draw draw draw draw draw draw 3C-5 3C-F draw
        JC-3 TD-3"""
    caution = ask("tutor", start=start, moves=moves)["caution"]
    assert caution["warning"] == "The 10♦ took the 10♥’s place, and only by luck is the J♠ another."
    remark = caution["remark"]
    assert "the 10♥, which hides more cards. The 10♥ is lying on 3 face-down cards." in remark
    note = ask("review", start=start, moves=moves)["notes"][-1]
    assert note["stakes"].startswith("By luck, the J♠ that turned up is another place for the 10♥.")
    assert note["remark"] == remark
