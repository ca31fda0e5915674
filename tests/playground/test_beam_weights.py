"""The command that fits the weights of the search for short wins."""

import runpy

from klondike import DRAW_1
from klondike.deals.catalogue import winnable_numbers
from klondike.solver.beam import Weights
from klondike.solver.beam_weights import FITTED
from tools.beam_weights import FIRST_GUESS, descend, long_win, short_length, source_of


def test_the_steps_reach_the_lowest_cost():
    lowest = FIRST_GUESS._replace(
        card_beneath=FIRST_GUESS.card_beneath + 48, card_home=FIRST_GUESS.card_home - 8
    )
    found = descend(lambda weights: sum((a - b) ** 2 for a, b in zip(weights, lowest, strict=True)))
    assert found == lowest


def test_the_written_file_gives_the_weights_back(tmp_path):
    (written := tmp_path / "weights.py").write_text(source_of(FIRST_GUESS), encoding="utf-8")
    assert Weights(**runpy.run_path(str(written))["FITTED"]) == FIRST_GUESS


def test_the_shipped_weights_make_shorter_wins_than_the_first_guess():
    deals = [(number, 1) for number in winnable_numbers(DRAW_1)[:8]]
    wins = [(deal, long_win(deal)) for deal in deals]
    fitted, guessed = (
        sum(short_length(weights, won) for won in wins)
        for weights in (Weights(**FITTED), FIRST_GUESS)
    )
    assert fitted < guessed
