"""How often following the hint wins. Writes docs/data/hints.json."""

from tools.compiled_hints import compiled_search
from tools.measuring import options, read_data, wilson, write_data
from tools.playing import FIRST_DEAL, MODES, hinted_games


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=3000, help="deals a mode")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="to tune on other deals")
    parser.add_argument("--mode", choices=MODES, help="one mode only")
    args = parser.parse_args()
    data, sample = read_data("hints"), {"deals": args.deals, "first_deal": args.first}
    is_published = args.first == FIRST_DEAL and (not args.mode or args.deals == data["deals"])
    for name in [args.mode] if args.mode else MODES:
        games = hinted_games(name, range(args.first, args.first + args.deals), args)
        wins = sum(game["won"] for game in games)
        low, high = wilson(wins, args.deals)
        data[name] = {
            "wins": wins,
            "share": round(wins / args.deals, 4),
            "low": round(low, 4),
            "high": round(high, 4),
        }
        print(MODES[name], data[name])
    if is_published:
        write_data("hints", data | sample)


if __name__ == "__main__":
    with compiled_search():
        main()
