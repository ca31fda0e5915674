"""Whether the review's marks are deserved, and its time. Writes docs/data/annotation.json."""

import json
import sys
from functools import partial
from random import Random
from statistics import mean, median, stdev

from klondike import Game
from klondike.coach import annotate
from klondike.notation import format_position
from tools.measuring import ROOT, fingerprint, machine, options, resumable_map, wilson, write_data
from tools.playing import MODES

sys.path.append(str(ROOT))
from tests.support.players import first_moves, play_by_hints, play_naively, with_other_unseen_cards
from tests.support.pyodide import run_in_pyodide

# The marks' thresholds were chosen on deals below these.
FIRST_DEAL = 3_100_001
DEALS = {"draw1": 200, "draw3_3pass": 150}
FILLINGS = 2
TIMED = 15

# Node's own count of processor time, since Pyodide has only the wall clock.
TIMING = """
import json, js
from klondike import Game
from klondike.coach import annotate

def clock():
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

def timed(start, moves):
    game = Game.from_position(start)
    game.play_all(moves)
    started = clock()
    annotate(game)
    return clock() - started

print(json.dumps([timed(*record) for record in records]))
"""


def true_cost(game, note, source):
    """Hints' wins from before a move, less those from after it, over the same unseen cards."""
    lost = 0
    for _ in range(FILLINGS):
        better = with_other_unseen_cards(first_moves(game, note.index), source)
        worse = first_moves(better, note.index)
        worse.play(game.moves[note.index])
        lost += play_by_hints(better).position.is_won - play_by_hints(worse).position.is_won
    return lost / FILLINGS


def measure(rules, number):
    naive = play_naively(Game.from_number(number, rules))
    hinted = play_by_hints(Game.from_number(number, rules))
    mistakes = [note for note in annotate(naive) if note.mark == "mistake"]
    return {
        "thrown": hinted.position.is_won and not naive.position.is_won,
        "said": [note.cost for note in mistakes],
        "costs": [true_cost(naive, note, Random(number)) for note in mistakes],
        "hint_marks": len(annotate(hinted)),
    }


def waits(rules):
    games = [play_naively(Game.from_number(FIRST_DEAL + at, rules)) for at in range(TIMED)]
    records = [[format_position(game.start), list(map(str, game.moves))] for game in games]
    return json.loads(run_in_pyodide(f"records = {records!r}\n{TIMING}"))


def main():
    args = options(__doc__).parse_args()
    data = {"first_deal": FIRST_DEAL, "fillings": FILLINGS, "timed": TIMED, "machine": machine()}
    for name, deals in DEALS.items():
        games = resumable_map(
            f"annotation-{name}-{fingerprint('coach')}",
            partial(measure, MODES[name]),
            range(FIRST_DEAL, FIRST_DEAL + deals),
            jobs=args.jobs,
            fresh=args.fresh,
        )
        costs = [cost for game in games for cost in game["costs"]]
        thrown = [bool(game["costs"]) for game in games if game["thrown"]]
        low, high = wilson(sum(thrown), len(thrown))
        seconds = waits(MODES[name])
        data[name] = {
            "deals": deals,
            "mistakes": len(costs),
            "said": round(mean(cost for game in games for cost in game["said"]), 3),
            "cost": round(mean(costs), 3),
            "cost_margin": round(1.96 * stdev(costs) / len(costs) ** 0.5, 3),
            "thrown": len(thrown),
            "marked": {
                "share": round(mean(thrown), 3),
                "low": round(low, 3),
                "high": round(high, 3),
            },
            "hint_marks": round(mean(game["hint_marks"] for game in games), 2),
            "median_seconds": round(median(seconds), 1),
            "slowest_seconds": round(max(seconds), 1),
        }
        print(name, data[name], flush=True)
    write_data("annotation", data)


if __name__ == "__main__":
    main()
