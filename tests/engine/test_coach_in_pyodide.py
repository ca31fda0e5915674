"""The coach says the same in the browser's Python as in this one."""

from tests.support.pyodide import run_in_pyodide

ASKING = """
from klondike import Game
from klondike.coach import chance, hint
from klondike.variants import VARIANTS

for variant in VARIANTS.values():
    game = Game.from_number(1279, variant.rules)
    while len(game.moves) < 30 and (advice := hint(game)):
        print(chance(game), *advice.plan)
        game.play_all(advice.plan)
"""


def test_hints_and_chances_are_the_same_in_pyodide(capsys):
    exec(ASKING, {})
    here = capsys.readouterr().out.splitlines()
    assert len(here) > 40
    assert run_in_pyodide(ASKING).splitlines() == here
