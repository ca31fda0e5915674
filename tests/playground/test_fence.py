"""What a fence means, and the line and cause of each fault in one."""

import json
import re

import pytest

from klondike import Game
from klondike.notation import format_position
from klondike_playground.boards import builder
from klondike_playground.boards.builder import build_board
from klondike_playground.boards.fence import FenceError
from klondike_playground.boards.reader import read_board
from tests.support.prebuilt import look_up

TASK = 'columns: ["TS", "?? 9H", "9C"]\ntask: Go.\ngoal: 9H on TS\n'
DEAD = (
    "draw: 3\nfoundations: 5C 7D 7H 5S\nstock: 8H 6S 7S 8D 6C 7C\ncolumns:\n"
    "  [KS QH JS TH 9S, KC QD JC TD 9C, KH QS JH TS 9H 8S, KD QC JD TC 9D 8C]\n"
)


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("title: x\ncolums: [AS]", 1, "Did you mean “columns”?"),
        ("deal: 1\ndeal: 2", 1, "given twice"),
        ("title: x", 0, "needs cards"),
        ("just words", 0, "keys and values"),
        ("deal: 1\ntitle: a: b", 1, "not valid YAML"),
        ("deal: 1\ntitle: " + "x" * 60_000, 0, "at most 50,000"),
        ("deal: 0", 0, "not a deal number"),
        ("deal: 1\ncolumns: [AS]", 1, "together with deal"),
        ("columns:\n  - TS\n  - 9H\n  - 10s", 3, "TS is doubled"),
        ("foundations: 3H\ncolumns: [2H]", 1, "2H is doubled"),
        ("columns:\n  - AS\n  - TS 9C", 2, "form no run"),
        ('columns: ["??"]', 0, "ends in a face-down card"),
        ('columns: ["9H ?? 8S"]', 0, "cannot lie on the face-up 9H"),
        ("columns: [ZZ]", 0, "“ZZ” is not a card"),
        ("columns: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S]", 0, "only 7 columns"),
        ('stock: "??*53"', 0, "not enough unnamed cards"),
        ("stock: AS\ndraw: 3\npass: 4", 2, "no pass 4"),
        ("deal: 1\ndraw: three", 1, "whole number"),
        ("deal: 1\nlabels: maybe", 1, "true or false"),
        ("deal: 1\nshow: table", 1, "not an area"),
        ("deal: 1\nafter: QH-2", 1, "Move 1"),
        ("deal: 1\nhighlight: KS", 1, "KS is not on show"),
        ("deal: 1\nsolution: draw", 1, "needs a task"),
        ("deal: 1\ntask: Go.", 1, "needs a goal"),
        (TASK + "solution: 9C-1", 3, "colours must alternate"),
        (TASK + "solution: 9H-1 9H-3", 3, "move 2 (9H-3) is refused"),
        (TASK + "stock: 2C\nsolution: draw", 4, "misses the goal"),
        (TASK + "refused: 9H-1", 3, "9H-1 is legal"),
        (TASK + "refused: 9D-1", 3, "9D is not in play"),
        (TASK + "refused:\n  9C-1: wrong-rank", 4, "refused as same-colour"),
        (TASK + "stock: 2C\npitfalls: draw", 4, "still met by 9H-1"),
        (TASK + "stock: 2C\npar: true\nsolution: draw 9H-1", 5, "par is 1"),
        (TASK + "show: 1 3\nsolution: 9H-1", 4, "does not show"),
        (TASK + "wins: 9H-1", 3, "needs all 52"),
        (TASK.replace("9H on TS", "9C on TS"), 2, "cannot be reached"),
        (TASK.replace("9H on TS", "9H near TS"), 2, "is not a goal"),
        (TASK.replace("9H on TS", "9D on TS"), 2, "9D is not in play"),
        (TASK.replace("9H on TS", "9H in tableau"), 2, "met before any move"),
        (TASK.replace("9H on TS", "won"), 2, "needs all 52"),
        ("deal: 1\nloses: AH-F", 1, "can still be won"),
        (DEAD + "wins: draw", 5, "cannot be won"),
        ("deal: 1\ngoal: AS on foundation\nline: AH-F", 2, "misses the goal"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_names_its_line_and_cause(source, line, cause):
    with pytest.raises(FenceError, match=re.escape(cause)) as fault:
        read_board(source)
    assert fault.value.line == line


def test_unnamed_cards_are_picked_the_same_way_for_ever():
    start = read_board('columns: ["??*2 (4S) 9H"]\nstock: "?? AS"').lesson.start
    assert format_position(start) == "v1_d1_p1_f_tJDJC4S-9H......_s4DAS_w"


def test_the_rest_of_the_pack_can_go_in_the_stock():
    lesson = read_board('columns: ["?? 9H"]\nstock: AS ... 2S').lesson
    assert lesson.whole_pack
    assert [str(lesson.start.stock[at]) for at in (0, -1)] == ["AS", "2S"]


def test_ordinary_variations_are_the_same_board():
    typed = 'Columns: ["10♠", "??, 9h", 9c]\r\ntask: Go.\r\ngoal: 9♥ ON 10s\r\nsolution: 9h-1\r\n'
    board, clean = read_board(typed), read_board(TASK)
    assert (board.lesson.start, board.solution) == (clean.lesson.start, clean.solution)


@pytest.mark.parametrize(
    ("source", "piles"),
    [
        (TASK, "1 2 3"),
        (TASK + "waste: 2C", "stock waste 1 2 3"),
        ("columns: [AS]\nline: AS-F", "FC FD FH FS 1"),
        ("columns: [AS]\ntitle: Not for F-F fans", "1"),
        ("deal: 1\nshow: stock FH 7", "stock waste FH 7"),
    ],
)
def test_a_board_shows_the_piles_that_its_fence_uses(source, piles):
    assert read_board(source).lesson.piles == tuple(piles.split())


@pytest.mark.parametrize(
    ("goal", "par"),
    [
        ("AH on foundation", 1),
        ("1 turned", 1),
        ("all turned", 2),
        ("2 on foundations", 4),
        ("2H on waste", 2),
        ("stock empty", 2),
        ("pass 2", 3),
        ("KS in tableau", 3),
        ("KS in column 3", 3),
        ("a column empty", 1),
        ("column 3 empty", 1),
        ("stock empty and waste empty", 6),
    ],
)
def test_par_is_the_fewest_moves(goal, par):
    source = f'columns: ["(9C) AH", "(TD) 8D", "7S", "2C"]\nstock: KS 2H\ngoal: {goal}\npar: true\n'
    assert read_board(source + "show: stock foundations tableau").par == par


def prebuilt(source):
    [content] = build_board(source, {}).files.values()
    return json.loads(content)


def test_every_first_gesture_and_the_whole_solution_is_prebuilt():
    replies = prebuilt("columns: [TS, 9C]\nstock: 2C 3C 4C 5C 6C 9H\ngoal: 9H on TS")
    gestures = [f"{card}-{pile}" for card in ("TS", "9C") for pile in ("stock", "waste", "1", "2")]
    assert all("refusal" in look_up(replies, [], each) for each in [*gestures, "tap TS", "tap 9C"])
    draws = ["draw"] * 6
    assert look_up(replies, draws, "9H-1") == look_up(replies, draws, "tap 9H")
    assert look_up(replies, draws, "9H-1")["move"] == "9H-1"


def test_a_long_line_costs_bytes_and_views_in_proportion(monkeypatch, tmp_path):
    monkeypatch.setenv("KLONDIKE_CACHE_DIR", str(tmp_path))
    plays = []
    play = Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: (plays.append(move), play(game, move)))

    def cost(taps):
        plays.clear()
        return len(json.dumps(prebuilt("deal: 1\nline: " + "draw " * taps))), len(plays)

    for short, long in zip(cost(300), cost(1200), strict=True):
        assert long < 4.2 * short


def test_a_boards_words_keep_their_no_break_spaces():
    assert read_board("deal: 1\ncaption: Et\n  alors\xa0?").prompt == "Et alors\xa0?"


def test_an_unchanged_board_is_not_proved_again(tmp_path, monkeypatch):
    monkeypatch.setenv("KLONDIKE_CACHE_DIR", str(tmp_path))
    first = build_board(TASK, {})
    with monkeypatch.context() as patch:
        patch.setattr(builder, "read_board", None)
        assert build_board(TASK, {}) == first
    [entry] = tmp_path.rglob("*.json")
    entry.write_text("[trunc")
    assert build_board(TASK, {}) == first


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("deal: 1\ntitle: Rule #1", 1),
        ("deal: 1\ncaption: #1 of all", 1),
        ("deal: 1\ncaption: This is rule\n  #1 of all", 1),
        ("deal: 1\nline:\n  - draw\n  - draw: Card # 2", 3),
        ("deal: 1\nlines:\n  - Try #1: draw", 2),
        (TASK + "success: That is #1.", 3),
    ],
)
def test_text_that_a_hash_would_cut_short_is_a_fault(source, line):
    with pytest.raises(FenceError, match="starts a comment") as fault:
        read_board(source)
    assert fault.value.line == line


def test_a_hash_is_kept_in_quotes_and_is_a_comment_elsewhere():
    board = read_board('# Easy\ndeal: 1  # any\ntitle: "Rule #1"\ncaption: C# minor\n# The end\n')
    assert (board.title, board.prompt) == ("Rule #1", "C# minor")
