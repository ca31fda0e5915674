"""How long the coach keeps a reader waiting, in Pyodide. Writes docs/data/coach_waits.json."""

import json
import sys
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, median

from klondike import Game, Rules
from klondike.coach import chance, hint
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
from tools.playing import MODES
from tools.simple_player import Habit, Player

sys.path.append(str(ROOT))
from tests.support.pyodide import run_in_pyodide

EVERY = 8
"""Moves between the positions that are timed."""


def in_pyodide(task: str, records: list[tuple[str, str]]) -> list[tuple[float, str]]:
    """The seconds that a task of `timed_coach.py` takes for each game, and its answer."""
    code = (
        "import json\n"
        "from tests.benchmarks.timed_coach import timed\n"
        f"print(json.dumps([timed({task!r}, *record) for record in {records!r}]))"
    )
    return json.loads(run_in_pyodide(code))


def record(game: Game) -> tuple[str, str]:
    """A game as text."""
    return format_position(game.start), " ".join(map(str, game.moves))


def asked(rules: Rules, number: int) -> list[dict[str, object]]:
    """Some positions of a game with one move in ten made at random, and the answers in each."""
    game, rng = Game.from_number(number, rules), Random(number)
    found = []
    while advice := hint(game):
        if (len(game.moves) + number) % EVERY == 0:
            plan = " ".join(map(str, advice.plan))
            found.append({"game": record(game), "hint": plan, "chance": chance(game)})
        game.play(advice.move if rng.random() < 0.9 else rng.choice(game.legal_moves()))
    return found


def lost_games(rules: Rules, count: int) -> list[tuple[str, str]]:
    """Winnable deals that the simple player has played until it was stuck."""
    games = []
    for number in winnable_numbers(rules):
        game, player = Game.from_number(number, rules), Player(Habit, Random(number))
        list(islice(player.moves(game), 300))
        if game.status == "stuck":
            games.append(record(game))
        if len(games) == count:
            break
    return games


def main() -> None:
    """Play games in CPython, and ask about them again in Pyodide."""
    parser = options(__doc__)
    parser.add_argument("--games", type=int, default=30, help="games a mode")
    args = parser.parse_args()
    code = fingerprint(__file__)
    data = {"games": args.games, "machine": machine()}
    for name, rules in MODES.items():
        played = resumable_map(
            f"waits-{name}-{code}",
            partial(asked, rules),
            range(1, args.games + 1),
            jobs=args.jobs,
            fresh=args.fresh,
        )
        positions = [position for game in played for position in game]
        data[name] = {"positions": len(positions)}
        for task in "hint", "chance":
            timings = in_pyodide(task, [position["game"] for position in positions])
            seconds, answers = zip(*timings, strict=True)
            if list(answers) != [position[task] for position in positions]:
                sys.exit(f"{rules}: Pyodide and CPython disagree on a {task}.")
            data[name][f"{task}_ms"] = {
                "mean": round(1000 * fmean(seconds)),
                "p95": round(1000 * percentile(seconds, 0.95)),
                "slowest": round(1000 * max(seconds)),
            }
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
