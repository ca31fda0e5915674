"""Other programs read the files that we write for them, and we read theirs.

pyksolve wraps Klondike-Solver, and pysol_cards is PySolFC's dealer. The other programs whose
formats we write do not install with pip.
"""

import subprocess
import sys

import pytest
from pyksolve.solver import Solitaire

from klondike import Game, Rules
from klondike.notation.formats import read_position
from tests.engine.test_pysol_numbers import pysol_board

NUMBERS = [1, 77, 32_001, 10**20]


def written(number, format):
    """The file that the command writes, with its own line ends."""
    command = [sys.executable, "-m", "klondike.cli", "deal", str(number), "--format", format]
    return subprocess.check_output(command).decode()


def loaded(number, format, draw=1):
    solver = Solitaire()
    load = {"shootme": solver.load_solitaire, "pysol": solver.load_pysol}[format]
    assert load(written(number, format))
    solver.reset_game(draw)
    return solver


@pytest.mark.parametrize("format", ["shootme", "pysol"])
@pytest.mark.parametrize("number", NUMBERS)
def test_klondike_solver_lays_out_our_deal_and_we_read_each_way_that_it_prints_it(number, format):
    solver, deal = loaded(number, format), Game.from_number(number).start
    for name in "get_solitaire", "get_pysol", "game_diagram", "game_diagram_pysol":
        assert read_position(getattr(solver, name)()) == deal, name


@pytest.mark.parametrize("draw", [1, 3])
def test_its_win_is_a_win_of_our_deal(draw):
    """This does not go through our readers, so a fault shared with our writer would show."""
    solver, game = loaded(1, "shootme", draw), Game.from_number(1, Rules(draw, None))
    assert solver.solve_fast(1, 4, 200_000).name.startswith("Solved")
    for word in solver.moves_made().split():
        source, target, count = word[0], word[1], word[3:]
        if word == "NEW" or word.startswith("DR"):
            game.play_all(["draw"] * (1 if word == "NEW" else int(word[2:])))
        elif source != "F":
            pile = "waste" if source == "W" else source if source.isdigit() else f"F{source}"
            card = game.position.face_up(pile)[-int(count or 1)]
            game.play(f"{card}-{target if target.isdigit() else 'F'}")
    assert game.status == "won"


@pytest.mark.parametrize("number", NUMBERS)
def test_our_pysol_file_has_the_lines_that_pysol_cards_writes(number):
    assert written(number, "pysol").splitlines() == pysol_board(number).splitlines()
