import json

from tests.support.pyodide import run_in_pyodide

SOLVE = """
from datetime import date
from klondike import DRAW_1, DRAW_3, Game, PartialPosition, Rules
from klondike.deals.catalogue import daily_deal
from klondike.solver import solve

found = {"daily": daily_deal(date(2027, 1, 1), DRAW_3), "solutions": []}
for rules in DRAW_1, DRAW_3, Rules(3, None):
    for number in range(1, 16):
        solution = solve(Game.from_number(number, rules).start, states=4000)
        verdict, moves, states = solution.verdict, solution.moves, solution.states
        found["solutions"].append([str(verdict), " ".join(map(str, moves)), states])
fresh = PartialPosition.seen([Game.from_number(1).start])
found["fillings"] = [" ".join(map(str, each.cards())) for each in fresh.fillings(20, seed=7)]
"""


def test_a_budget_of_states_gives_the_same_answers_in_pyodide():
    here = {}
    exec(SOLVE, here)
    there = json.loads(run_in_pyodide(f"{SOLVE}\nimport json\nprint(json.dumps(found))"))
    assert there == here["found"]
    assert {verdict for verdict, _, _ in there["solutions"]} == {"win", "loss", "unknown"}
