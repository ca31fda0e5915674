"""The moves that may be played for the player, and taps that prefer a column."""

import random

import pytest

from klondike import DRAW_1, DRAW_3, Game, Move, Rules
from klondike.cards import PACK
from klondike.coach import MistakeCause, annotate, notes
from klondike.coach.harms import Harm
from klondike.notation import parse_position
from klondike.rules import apply
from klondike.safe import safe_moves
from klondike.solver import solve
from klondike.taps import column_taps
from tests.engine.layouts import MODES, late_position, layout
from tests.engine.searching import plain_search


def texts(moves):
    return [str(move) for move in moves]


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_safe_moves_never_lose_a_game(rules):
    source, played = random.Random(1), 0
    while played < 300:
        position = late_position(source, rules, lowest=3)
        if solve(position, states=200, shorten=False).verdict != "win":
            continue
        while moves := safe_moves(position):
            position, played = apply(position, moves[0]), played + 1
        assert solve(position, states=20_000, shorten=False).verdict == "win", position


# About one move up in a thousand loses a random game, so these were searched for.
CLOSE_CALLS = {
    "9S-F": "v1_d1_p2_f6CTD6H8S_t9H8C.JSJH9CQHJC8H-KCQD.QC.KD.9S.KS.TH7HJDTSTC-KHQS_s_w7C",
    "TS-F": "v1_d1_p3_fTC9D7H9S_tTD.KHQS.KCTHJS8H-9H.JHJCJDQC-QD.TS.KD.KSQH_s_w",
    "JC-F": "v1_d1_p1of1_fTCTD7H8S_tTH9S.QS8HTSQD9H-KH.KCQHJS.JC.JH.KS.KDQCJD_s_w",
    # These two would be safe in a column.
    "4H-F": "v1_d3_p1_f7C3D3H7S_t6DJC4D-KSQD.8H8STHTS-7D.KDQSJH.QC.8C9DQH8D-JDTC.9H"
    ".5HKCKHJS9C-TD9S_s6H5D7H_w4H",
    "3S-F": "v1_d3_p1of3_f3C6D2H2S_tKDQSJDTS9H8C7H6S5H4C.KH.9D8S7D6C.QC7CQD9S4S5C-KS.8D7S6H5S.JH"
    ".KCQHJCTD_s9CTCJS8H3HTH4H_w3S",
}


@pytest.mark.parametrize("move", CLOSE_CALLS)
def test_where_one_move_up_loses_the_safe_ones_do_not(move):
    position = parse_position(CLOSE_CALLS[move])
    assert plain_search(apply(position, Move.parse(move)), 3_000) == "loss"
    assert move not in texts(safe_moves(position))
    while moves := safe_moves(position):
        position = apply(position, moves[0])
    assert solve(position, states=20_000, shorten=False).verdict == "win"


@pytest.mark.parametrize(
    ("home", "is_safe"),
    [("4H 3C 3S 2D", True), ("4H 3C 2S 2D", False), ("4H 4C 4S AD", False)],
)
def test_a_card_waits_for_both_colours(home, is_safe):
    assert texts(safe_moves(layout("5H", home=home))) == ["5H-F"] * is_safe


@pytest.mark.parametrize(
    ("rules", "goes"),
    [(DRAW_1, True), (Rules(1, 1), True), (DRAW_3, False), (Rules(3, None), False)],
)
def test_a_waste_card_goes_only_where_that_regroups_nothing(rules, goes):
    position = layout(waste="9C 8C AH", stock="7C 6C 5C", rules=rules)
    assert texts(safe_moves(position)) == ["AH-F"] * goes


def test_the_review_never_blames_a_safe_move(monkeypatch):
    def ruinous(*_):
        yield
        return -1

    monkeypatch.setattr(notes, "expected", ruinous)
    monkeypatch.setattr(notes, "harm_of", lambda *_: Harm(MistakeCause.TAPPED_PAST, PACK[0], ""))
    monkeypatch.setattr(notes, "is_like", lambda *_: False)
    game = Game.from_number(51)
    game.play_all("AC-F draw")
    assert [note.index for note in annotate(game)] == [1]


@pytest.mark.parametrize(
    ("position", "taps"),
    [
        (layout("8C", "KD / 7H", "8S", home="6H"), ["7H-3"]),
        (layout("8C", "8S", waste="7H", home="6H"), ["7H-1"]),
        (layout("8C 7H", "8S", home="6H"), []),
        (layout("7H", "8S", home="5H"), []),
        (layout("AH", "2S"), []),
        (layout("KH", home="QH"), []),
        (layout("2C / KH", home="QH"), ["KH-2"]),
    ],
    ids=["column", "waste", "on a run", "no choice", "Ace", "King at the head", "King"],
)
def test_taps_that_prefer_a_column(position, taps):
    assert texts(column_taps(position)) == taps
