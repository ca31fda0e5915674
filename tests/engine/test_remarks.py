"""What a review says of a poor move, beside better lines that do not rest on the weights."""

import pytest

from klondike import Game, Move
from klondike.coach import remarks
from klondike.coach.lines import playable_part
from klondike.moves import split_moves
from tests.support.players import play_naively


def said(number, index, better, later=""):
    """The words for a move of a beginner's game of Draw 1."""
    game = play_naively(Game.from_number(number))
    position, move = game.positions[index], game.moves[index]
    line, foreseen = (
        playable_part(position, map(Move.parse, split_moves(text)))
        for text in (better, f"{better} {later}")
    )
    fault, _ = remarks.fault(position, move, line, foreseen, unseen=0)
    return f"{fault} {remarks.instead(position, move, line)}"


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ((50_002, 84, "QC-1"), "the place that the Q♣ needs, and the Q♣ hides more cards."),
        (
            (50_010, 38, "3D-1 2S-1", "7C-2"),
            "This spoils a later plan. The 7♠ takes the place that the 7♣ needs.",
        ),
        ((50_018, 69, "KC-2 QD-2"), "turns a card, but takes a place that the 6♠ may need."),
        ((50_023, 40, "JD-2 TS-2"), "uses up an empty column that another King may need."),
        ((50_030, 86, "7S-4"), "It was better to move the 7♠ to a column."),
    ],
)
def test_a_remark_names_the_real_fault(case, words):
    assert words in said(*case)


def test_points_beyond_the_first_chance_are_explained():
    assert "ups and downs" in remarks.luck_and_choice(19, 68, 99)
    assert "ups and downs" not in remarks.luck_and_choice(78, 25, 0)
