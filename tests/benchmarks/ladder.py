"""What the planning method wins, by the longest plan seen. Writes docs/data/ladder.json."""

from collections import deque
from functools import partial

from klondike import Game, Rules
from tools.measuring import effect, fingerprint, options, rate, resumable_map, write_data
from tools.planning_reader import Departure, Reader
from tools.playing import MODES

FIRST_DEAL = 1_000_001
SIGHTS = (1, 2, 3, 4, 6, 8)
USUAL_SIGHT = 4
"""The sight at which each departure from the method is measured."""
DEALS = {"draw1": 5000, "draw3": 5000, "draw3_unlimited": 2000}
DEPARTURES = {
    "draw1": (Departure.EAGER_STOCK, Departure.EAGER_UP),
    "draw3": (Departure.SPARING, Departure.COUNTING),
    "draw3_unlimited": (),
}


def wins(rules: Rules, readers: dict[str, Reader], number: int) -> dict[str, bool]:
    """Which of the readers win a deal."""
    start = Game.from_number(number, rules).start
    last = {name: deque(reader.play(start), maxlen=1) for name, reader in readers.items()}
    return {name: end[0][1].is_won for name, end in last.items()}


def main() -> None:
    """Measure each mode."""
    args = options(__doc__).parse_args()
    code = fingerprint(__file__)
    modes = {}
    for name, departures in DEPARTURES.items():
        readers = {str(sight): Reader(sight) for sight in SIGHTS}
        readers |= {departure: Reader(USUAL_SIGHT, [departure]) for departure in departures}
        play = partial(wins, MODES[name], readers)
        run, numbers = f"ladder-{name}-{code}", range(FIRST_DEAL, FIRST_DEAL + DEALS[name])
        games = resumable_map(run, play, numbers, jobs=args.jobs, fresh=args.fresh)
        won = {reader: [game[reader] for game in games] for reader in readers}
        modes[name] = {
            "deals": len(games),
            "rungs": [{"sight": sight, **rate(won[str(sight)])} for sight in SIGHTS],
            "departures": {each: effect(won[each], won[str(USUAL_SIGHT)]) for each in departures},
        }
        print(name, {reader: f"{rate(results)['rate']:.1%}" for reader, results in won.items()})
    about = {"first_deal": FIRST_DEAL, "usual_sight": USUAL_SIGHT}
    write_data("ladder", {**about, **modes})


if __name__ == "__main__":
    main()
