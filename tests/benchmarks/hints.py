"""How often following the hint wins, and how long a hint takes. Writes docs/data/hints.json."""

from functools import partial

from tools.measuring import fingerprint, machine, options, resumable_map, wilson, write_data
from tools.playing import MODES, follow_hints

# Above 32,000, deal numbers are well shuffled. Nothing was tuned on these.
FIRST_DEAL = 1_000_001


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="deals a mode")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="to tune on other deals")
    parser.add_argument("--mode", choices=MODES, help="one mode only")
    args = parser.parse_args()
    numbers = range(args.first, args.first + args.deals)
    code = fingerprint("coach")
    data = {"deals": args.deals, "first_deal": args.first, "machine": machine()}
    for name in [args.mode] if args.mode else MODES:
        play = partial(follow_hints, MODES[name])
        games = resumable_map(
            f"hints-{name}-{code}", play, numbers, jobs=args.jobs, fresh=args.fresh
        )
        wins = sum(game["won"] for game in games)
        low, high = wilson(wins, args.deals)
        hints = sum(game["hints"] for game in games)
        slowest = max(range(args.deals), key=lambda at: games[at]["slowest"])
        data[name] = {
            "wins": wins,
            "share": wins / args.deals,
            "low": round(low, 4),
            "high": round(high, 4),
            "hints": hints,
            "mean_ms": round(1000 * sum(game["seconds"] for game in games) / hints, 2),
            "slowest_ms": round(1000 * games[slowest]["slowest"]),
            "slowest_deal": numbers[slowest],
        }
        print(MODES[name], data[name])
    if args.first == FIRST_DEAL and not args.mode:
        write_data("hints", data)


if __name__ == "__main__":
    main()
