"""The moves that may be played for the player, and taps that prefer a column."""

import random

import pytest

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import annotate, annotation
from klondike.rules import apply
from klondike.safe import safe_moves
from klondike.taps import column_taps
from tests.engine.layouts import MODES, late_position, layout
from tests.engine.searching import plain_search


def texts(moves):
    return [str(move) for move in moves]


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_safe_move_never_loses_a_game(rules):
    source, kept = random.Random(1), 0
    while kept < 40:
        position = late_position(source, rules, lowest=6)
        if (moves := safe_moves(position)) and plain_search(position, 300) == "win":
            verdicts = [plain_search(apply(position, move), 3_000) for move in moves]
            assert "loss" not in verdicts, position
            kept += verdicts.count("win")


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

    monkeypatch.setattr(annotation, "expected", ruinous)
    monkeypatch.setattr(annotation, "is_like", lambda *_: False)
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
