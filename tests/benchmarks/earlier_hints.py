"""What the hints gain over those of an earlier commit, deal for deal.

Writes docs/data/earlier_hints.json.
"""

import io
import json
import os
import subprocess
import sys
import zipfile
from functools import partial
from itertools import chain
from pathlib import Path

from tools.measuring import CACHE, ROOT, effect, options, resumable_map, write_data
from tools.playing import FIRST_DEAL, MODES, hinted_games

FIRST_RELEASE = "02bcc054c4b070bf80b254ace4388ff75de70cf7"
BATCH = 50
PLAY = """
import json, sys
from tools.playing import MODES, follow_hints
mode, numbers = json.load(sys.stdin)
print(json.dumps([follow_hints(MODES[mode], number)["won"] for number in numbers]))
"""


def engine_of(commit: str) -> Path:
    """A folder that holds the `klondike` package as it was."""
    command = ["git", "archive", "--format=zip", f"{commit}:engine"]
    archive = subprocess.check_output(command, cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(CACHE / commit)
    return CACHE / commit


def wins_of(engine: Path, mode: str, numbers: list[int]) -> list[bool]:
    """In a process of its own, since one cannot import two engines."""
    environment = os.environ | {"PYTHONPATH": str(engine)}
    question = json.dumps([mode, numbers]).encode()
    command = [sys.executable, "-c", PLAY]
    return json.loads(subprocess.check_output(command, input=question, env=environment))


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
