"""Find puzzles in numbered deals, and add them to docs/puzzles/all.csv. No row is ever dropped."""

import hashlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Final

from klondike import Rules
from tools.measuring import fingerprint, options, resumable_map
from tools.playing import MODES
from tools.puzzle_finding import best_in
from tools.puzzle_rows import COLLECTION, Row, read_rows, write_rows

DEALS: Final = {
    "draw1": range(2_000_001, 2_001_501),
    "draw3_3pass": range(3_000_001, 3_001_501),
    "draw3": range(4_000_001, 4_000_301),
}
"""Each mode has deals of its own, so no two puzzles start from the same cards."""
_BATCH: Final = 100


def found_in(rules: Rules, first: int) -> list[Row]:
    """The puzzles of one batch of deals."""
    return [row for deal in range(first, first + _BATCH) if (row := best_in(rules, deal))]


def merged(published: Iterable[Row], found: Iterable[Row]) -> list[Row]:
    """The published rows as they are, then each new one whose id, deal and plan are all new."""
    rows = list(published)
    taken = {mark for row in rows for mark in _marks(row)}
    for row in found:
        if taken.isdisjoint(marks := _marks(row)):
            rows.append(row)
            taken.update(marks)
    return rows


def _marks(row: Row) -> tuple[str, str, str]:
    cards = [move[:2] for move in row.solution.split() if move != "draw"]
    return row.id, row.deal, " ".join([row.draw, row.passes, *cards])


def _code() -> str:
    tools = b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("puzzle_*.py"))))
    return fingerprint("puzzles") + hashlib.sha256(tools).hexdigest()[:6]


def main() -> None:
    """Search each mode's deals, taking up where an earlier run stopped."""
    parser = options(__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the usual deals; may exceed 1")
    parser.add_argument("--file", type=Path, default=COLLECTION, help="the file to add to")
    args = parser.parse_args()
    rows = read_rows(args.file) if args.file.exists() else []
    for mode, deals in DEALS.items():
        firsts = range(deals.start, deals.start + round(args.share * len(deals)), _BATCH)
        name, find = f"puzzles-{mode}-{_code()}", partial(found_in, MODES[mode])
        batches = resumable_map(name, find, firsts, jobs=args.jobs, fresh=args.fresh)
        rows = merged(rows, (Row(*fields) for batch in batches for fields in batch))
    write_rows(rows, args.file)
    print(f"{args.file} holds {len(rows):,} puzzles.")


if __name__ == "__main__":
    main()
