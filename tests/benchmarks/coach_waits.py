"""How long the coach keeps a reader waiting, in Pyodide. Writes docs/data/coach_waits.json."""

import json
import sys
import time
from functools import partial
from random import Random
from statistics import median

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import hint, hints
from klondike.coach.habits import Habit, Player
from klondike.deals.catalogue import winnable_numbers
from klondike.notation import format_position
from tools.measuring import (
    ROOT,
    fingerprint,
    machine,
    options,
    percentile,
    resumable_map,
    write_data,
)

sys.path.append(str(ROOT))
from tests.support.pyodide import run_in_pyodide

MODES = {"draw1": DRAW_1, "draw3_3pass": DRAW_3, "draw3": Rules(draw=3, passes=None)}

# Node's own count of processor time, since Pyodide has only the wall clock.
TIMING = """
import json, js
from klondike import Game
from klondike.coach import hint, hints
from klondike.coach.review import review

def clock():
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

def timed(start, moves):
    game = Game.from_position(start)
    game.play_all(moves)
    hints._plans.clear()
    started = clock()
    answer = hint(game).reason if task == "hint" else review(game).finding
    return clock() - started, answer

print(json.dumps([timed(*record) for record in records]))
"""


def in_pyodide(task: str, records: list[tuple[str, str]]) -> list[tuple[float, str]]:
    """The seconds that a hint or a review takes for each game, and its answer."""
    return json.loads(run_in_pyodide(f"task, records = {task!r}, {records!r}\n{TIMING}"))


def record(game: Game) -> tuple[str, str]:
    """A game as text."""
    return format_position(game.start), " ".join(map(str, game.moves))


def slowest_hint(rules: Rules, number: int) -> tuple[float, tuple[str, str], str]:
    """The slowest hint of a game with one move in ten made at random, and no plan remembered."""
    game, chance = Game.from_number(number, rules), Random(number)
    found = []
    while True:
        hints._plans.clear()
        started = time.process_time()
        if (advice := hint(game)) is None:
            return max(found)
        found.append((time.process_time() - started, record(game), advice.reason))
        game.play(advice.move if chance.random() < 0.9 else chance.choice(game.legal_moves()))


def lost_games(rules: Rules, count: int) -> list[tuple[str, str]]:
    """Winnable deals that the simple player has played until it was stuck."""
    games = []
    for number in winnable_numbers(rules):
        game, player = Game.from_number(number, rules), Player(Habit, Random(number))
        while len(game.moves) < 300 and (move := player.choose(game.position, patient=False)):
            game.play(move)
            if game.status == "stuck":
                games.append(record(game))
                break
        if len(games) == count:
            break
    return games


def main() -> None:
    """Find slow hints in CPython and time them again in Pyodide. Time reviews there too."""
    parser = options(__doc__)
    parser.add_argument("--games", type=int, default=30, help="games a mode")
    args = parser.parse_args()
    code = fingerprint("coach")
    data = {"games": args.games, "machine": machine()}
    for name, rules in MODES.items():
        slowest = resumable_map(
            f"waits-{name}-{code}",
            partial(slowest_hint, rules),
            range(1, args.games + 1),
            jobs=args.jobs,
            fresh=args.fresh,
        )
        timings = in_pyodide("hint", [game for _, game, _ in slowest])
        if [reason for _, reason in timings] != [reason for _, _, reason in slowest]:
            sys.exit(f"{rules}: Pyodide and CPython give different hints.")
        data[name] = {"slowest_hint": round(max(seconds for seconds, _ in timings), 2)}
        if games := lost_games(rules, args.games):
            seconds, findings = zip(*in_pyodide("review", games), strict=True)
            data[name] |= {
                "reviews": len(games),
                "review_median": round(median(seconds), 2),
                "review_p90": round(percentile(seconds, 0.9), 2),
                "review_slowest": round(max(seconds), 2),
                "exact": findings.count("lost-at"),
            }
        print(rules, data[name])
    write_data("coach_waits", data)


if __name__ == "__main__":
    main()
