"""What each habit is worth to a simple player. Writes docs/data/habits.json."""

from functools import partial
from random import Random

from klondike import Game, Rules
from klondike.variants import MODES
from tools.measuring import effect, fingerprint, options, rate, resumable_map, write_data
from tools.simple_player import Habit, Player

FIRST_DEAL = 1_000_001
PLAYERS = {"all": set(Habit), "none": set(), **{habit: set(Habit) - {habit} for habit in Habit}}


def wins(rules: Rules, number: int) -> dict[str, bool]:
    """Which players win a deal: with every habit, with none, and without each in turn."""
    start = Game.from_number(number, rules).start
    return {
        name: Player(habits, Random(number)).play(start).is_won for name, habits in PLAYERS.items()
    }


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=6000, help="deals a mode")
    args = parser.parse_args()
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    code = fingerprint(__file__)
    modes = {}
    for name, rules, _ in MODES:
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
