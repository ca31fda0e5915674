"""What the hints gain over those of an earlier commit, deal for deal.

Writes docs/data/earlier_hints.json.
"""

import sys
from functools import partial
from itertools import chain
from pathlib import Path

from tools.measuring import ROOT, effect, options, resumable_map, write_data
from tools.playing import FIRST_DEAL, MODES, hinted_games

sys.path.append(str(ROOT))
from tests.benchmarks.commits import answer_of, engine_of

FIRST_RELEASE = "02bcc054c4b070bf80b254ace4388ff75de70cf7"
BATCH = 50
PLAY = """
import json, sys
from tools.playing import MODES, follow_hints
mode, numbers = json.load(sys.stdin)
print(json.dumps([follow_hints(MODES[mode], number)["won"] for number in numbers]))
"""


def wins_of(engine: Path, mode: str, numbers: list[int]) -> list[bool]:
    """Whether an engine's hints win each of these deals."""
    return answer_of(engine, PLAY, [mode, numbers])


def main() -> None:
    """Play each mode with both engines."""
    parser = options(__doc__)
    parser.add_argument("--commit", default=FIRST_RELEASE, help="default: the first release")
    parser.add_argument("--deals", type=int, default=3000, help="deals a mode")
    args = parser.parse_args()
    engine = engine_of(args.commit)
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    batches = [list(numbers[at : at + BATCH]) for at in range(0, args.deals, BATCH)]
    earlier = {
        mode: resumable_map(
            f"hints-{mode}-{args.commit}",
            partial(wins_of, engine, mode),
            batches,
            jobs=args.jobs,
            fresh=args.fresh,
        )
        for mode in MODES
    }
    data = {"commit": args.commit, "deals": args.deals}
    for mode, wins in earlier.items():
        now = [game["won"] for game in hinted_games(mode, numbers, args)]
        data[mode] = effect(now, list(chain(*wins)))
        print(MODES[mode], data[mode], flush=True)
    write_data("earlier_hints", data)


if __name__ == "__main__":
    main()
