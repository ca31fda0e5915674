"""What each habit is worth to a simple player. Writes docs/data/habits.json."""

import math
from functools import partial
from random import Random
from statistics import NormalDist, fmean, stdev

from klondike import Game, Rules
from klondike.coach.habits import Habit, Player
from klondike.variants import VARIANTS
from tools.measuring import fingerprint, options, resumable_map, wilson, write_data

FIRST_DEAL = 1_000_001
PLAYERS = {"all": set(Habit), "none": set(), **{habit: set(Habit) - {habit} for habit in Habit}}


def wins(rules: Rules, number: int) -> dict[str, bool]:
    """Which players win a deal: with every habit, with none, and without each in turn."""
    start = Game.from_number(number, rules).start
    return {
        name: Player(habits, Random(number)).play(start).is_won for name, habits in PLAYERS.items()
    }


def rate(results: list[bool]) -> dict[str, float]:
    """A win rate, with its 95% interval."""
    low, high = wilson(sum(results), len(results))
    return {"rate": round(fmean(results), 5), "low": round(low, 5), "high": round(high, 5)}


def effect(with_habit: list[bool], without: list[bool]) -> dict[str, float | str]:
    """The change in win rate, with a 95% interval from the differences deal by deal."""
    differences = [kept - dropped for kept, dropped in zip(with_habit, without, strict=True)]
    change = fmean(differences)
    margin = NormalDist().inv_cdf(0.975) * stdev(differences) / math.sqrt(len(differences))
    return {
        "with_habit": round(fmean(with_habit), 5),
        "without": round(fmean(without), 5),
        "change": round(change, 5),
        "low": round(change - margin, 5),
        "high": round(change + margin, 5),
        "gained": differences.count(1),
        "lost": differences.count(-1),
        "finding": "helps"
        if change > margin
        else "harms"
        if change < -margin
        else "no clear effect",
    }


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=6000, help="deals a mode")
    args = parser.parse_args()
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    code = fingerprint("coach")
    modes = {}
    for name, rules, _ in VARIANTS.values():
        games = resumable_map(
            f"habits-{name}-{code}", partial(wins, rules), numbers, jobs=args.jobs, fresh=args.fresh
        )
        won = {player: [game[player] for game in games] for player in PLAYERS}
        modes[name] = {
            "rules": str(rules),
            "with_all": rate(won["all"]),
            "with_none": rate(won["none"]),
            "habits": {habit: effect(won["all"], won[habit]) for habit in Habit},
        }
        for habit, found in modes[name]["habits"].items():
            print(f"{rules}, {habit}: {found['change']:+.2%}, {found['finding']}")
    write_data("habits", {"deals": args.deals, "first_deal": FIRST_DEAL, "modes": modes})


if __name__ == "__main__":
    main()
