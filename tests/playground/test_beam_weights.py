"""The command that fits the weights of the search for short wins."""

from klondike.solver.beam import Weights
from klondike.solver.beam_weights import FITTED
from tools.beam_weights import FIRST_GUESS, SOLVER, descend, source_of


def test_the_steps_reach_the_lowest_cost():
    lowest = FIRST_GUESS._replace(
        card_beneath=FIRST_GUESS.card_beneath + 48, card_home=FIRST_GUESS.card_home - 8
    )
    found = descend(lambda weights: sum((a - b) ** 2 for a, b in zip(weights, lowest, strict=True)))
    assert found == lowest


def test_the_shipped_file_is_as_the_command_writes_it():
    shipped = (SOLVER / "beam_weights.py").read_text(encoding="utf-8")
    assert source_of(Weights(**FITTED)) == shipped
