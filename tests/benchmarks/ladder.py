"""What the planning method wins, by the longest plan seen. Writes docs/data/ladder.json."""

from collections import deque
from functools import partial

from klondike import Game, Rules
from klondike.coach.method import Refinement
from tools.measuring import effect, fingerprint, options, rate, read_data, resumable_map, write_data
from tools.planning_reader import Departure, Reader
from tools.playing import MODES

FIRST_DEAL = 1_000_001
SIGHTS = (1, 2, 3, 4, 6, 8)
USUAL_SIGHT = 4
"""The sight at which each departure from the method, and each refinement of it, is measured."""
DEALS = {"draw1": 5000, "draw3": 5000, "draw3_unlimited": 2000}
DEPARTURES = {
    "draw1": (Departure.EAGER_STOCK, Departure.EAGER_UP),
    "draw3": (Departure.SPARING,),
    "draw3_unlimited": (),
}
REFINEMENTS = {
    "draw1": (),
    "draw3": (Refinement.DEEPEST_FIRST, Refinement.COUNTING),
    "draw3_unlimited": (Refinement.LOOKING_AHEAD, Refinement.SAFE_BEHIND),
}


def wins(rules: Rules, readers: dict[str, Reader], number: int) -> dict[str, bool]:
    """Which of the readers win a deal."""
    start = Game.from_number(number, rules).start
    last = {name: deque(reader.play(start), maxlen=1) for name, reader in readers.items()}
    return {name: end[0][1].is_won for name, end in last.items()}


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--only", nargs="+", choices=DEALS, help="keep the other modes' figures")
    args = parser.parse_args()
    code = fingerprint(__file__)
    modes = {name: read_data("ladder")[name] for name in DEALS} if args.only else {}
    for name in args.only or DEALS:
        departures, refinements = DEPARTURES[name], REFINEMENTS[name]
        readers = {str(sight): Reader(sight) for sight in SIGHTS}
        readers |= {departure: Reader(USUAL_SIGHT, [departure]) for departure in departures}
        readers |= {each: Reader(USUAL_SIGHT, without=[each]) for each in refinements}
        play = partial(wins, MODES[name], readers)
        run, numbers = f"ladder-{name}-{code}", range(FIRST_DEAL, FIRST_DEAL + DEALS[name])
        games = resumable_map(run, play, numbers, jobs=args.jobs, fresh=args.fresh)
        won = {reader: [game[reader] for game in games] for reader in readers}
        usual = won[str(USUAL_SIGHT)]
        effects = {each: effect(won[each], usual) for each in departures}
        effects |= {each: effect(usual, won[each]) for each in refinements}
        modes[name] = {
            "deals": len(games),
            "rungs": [{"sight": sight, **rate(won[str(sight)])} for sight in SIGHTS],
            "departures": effects,
        }
        print(name, {reader: f"{rate(results)['rate']:.1%}" for reader, results in won.items()})
    about = {"first_deal": FIRST_DEAL, "usual_sight": USUAL_SIGHT}
    write_data("ladder", {**about, **modes})


if __name__ == "__main__":
    main()
