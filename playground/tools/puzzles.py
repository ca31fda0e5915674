"""Find puzzles in numbered deals, and add them to docs/puzzles/all.csv. No row is ever changed."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Final

from klondike import Rules
from klondike.puzzles import Theme
from klondike.puzzles.layout import SeenLayout
from tools import puzzle_finding, puzzle_goals, puzzle_variety
from tools.measuring import fingerprint, options, resumable_map, write_data
from tools.playing import MODES
from tools.puzzle_choosing import merged, row_of, varied
from tools.puzzle_finding import Candidate
from tools.puzzle_flaws import late_flaw
from tools.puzzle_rows import COLLECTION, PuzzleRow, read_rows, write_rows

Round = dict[str, range]
"""Deals by mode, whose puzzles are chosen together."""
SEARCHES: Final[dict[str, tuple[Rules, ModuleType]]] = {
    **{mode: (rules, puzzle_finding) for mode, rules in MODES.items()},
    **{f"{mode}_goals": (rules, puzzle_goals) for mode, rules in MODES.items()},
    "draw1_variety": (MODES["draw1"], puzzle_variety),
    "draw1_last_pass": (Rules(draw=1, passes=3), puzzle_variety),
}
"""Each mode's rules, and the module that finds its candidates."""

ROUNDS: Final[list[Round]] = [
    {
        "draw1": range(2_000_001, 2_070_001),
        "draw3": range(3_000_001, 3_060_001),
        "draw3_unlimited": range(4_000_001, 4_012_001),
    },
    {"draw1": range(2_070_001, 2_095_001), "draw3_unlimited": range(4_012_001, 4_020_001)},
    {
        "draw1_goals": range(5_000_001, 5_016_001),
        "draw3_unlimited_goals": range(6_000_001, 6_005_001),
    },
    {"draw1_variety": range(7_000_001, 7_018_001), "draw1_last_pass": range(8_000_001, 8_018_001)},
]
"""For more puzzles, add a round of new deals. One that is published must stay as it is."""
FIRST_VARIED: Final = 3
"""The rounds before this one were published without the rules of `varied`."""
_BATCH: Final = 100


def search(mode: str, deals: list[int]) -> list[Candidate]:
    """The candidates from the first of two deals up to the second."""
    rules, finder = SEARCHES[mode]
    return [each for deal in range(*deals) for each in finder.candidates_in(rules, deal)]


def sift(rules: Rules, candidates: list[Any]) -> list[PuzzleRow]:
    """The rows for those candidates, as the cache gives them, that have no flaw."""
    rows = []
    for deal, moves, goal, (runs, home, talon, *rest) in candidates:
        layout = SeenLayout(tuple(runs), home, tuple(talon), *rest)
        rows.append(row_of(Candidate(deal, moves, goal, layout), rules.draw, rules.passes))
    return [row for row in rows if row]


def found_in(mode: str, deals: range, *, jobs: int = 1, fresh: bool = False) -> list[PuzzleRow]:
    """Every puzzle of some deals, taking up where an earlier run stopped."""
    run, (rules, finder) = partial(resumable_map, jobs=jobs, fresh=fresh), SEARCHES[mode]
    spans = [[first, min(first + _BATCH, deals.stop)] for first in deals[::_BATCH]]
    # A rule that only sifts what the search has found does not start the search again.
    found = fingerprint(str(finder.__file__))
    batches = run(f"puzzles-{mode}-{found}", partial(search, mode), spans)
    sifted = run(f"puzzle-rows-{mode}-{fingerprint(__file__)}", partial(sift, rules), batches)
    return [PuzzleRow(*fields) for batch in sifted for fields in batch]


def grown(
    rows: list[PuzzleRow], rounds: Iterable[Round], find: Callable[[str, range], list[PuzzleRow]]
) -> list[PuzzleRow]:
    """The rows, and then the puzzles of each round from which they have none."""
    for at, each in enumerate(rounds):
        if not any(int(row.deal) in deals for row in rows for deals in each.values()):
            found = [row for mode, deals in each.items() for row in find(mode, deals)]
            added = [row for row in merged(rows, found)[len(rows) :] if not late_flaw(row)]
            rows = rows + (varied(added) if at >= FIRST_VARIED else added)
    return rows


def figures(rows: list[PuzzleRow]) -> dict[str, Any]:
    """What the manual says of the collection."""
    spans = [item for each in ROUNDS for item in each.items()]
    modes = Counter(mode for row in rows for mode, deals in spans if int(row.deal) in deals)
    themes = Counter(theme for row in rows for theme in row.themes.split())
    pars, ratings = Counter(int(row.par) for row in rows), [int(row.rating) for row in rows]
    return {
        "puzzles": len(rows),
        "modes": {mode: modes[mode] for mode, _ in spans},
        "rounds": [
            {mode: [deals[0], deals[-1]] for mode, deals in each.items()} for each in ROUNDS
        ],
        "pars": {str(par): pars[par] for par in sorted(pars)},
        "ratings": [min(ratings, default=0), max(ratings, default=0)],
        "themes": [
            {"theme": theme, "label": theme.label, "page": theme.page, "puzzles": themes[theme]}
            for theme in Theme
        ],
    }


def main() -> None:
    """Search the rounds that the file lacks, and add their puzzles."""
    parser = options(__doc__)
    parser.add_argument("--file", type=Path, default=COLLECTION, help="the file to add to")
    args = parser.parse_args()
    published = read_rows(args.file) if args.file.exists() else []
    rows = grown(published, ROUNDS, partial(found_in, jobs=args.jobs, fresh=args.fresh))
    write_rows(rows, args.file)
    if args.file == COLLECTION:
        write_data("collection", figures(rows))
    print(
        f"{args.file} holds {len(rows):,} puzzles, of which {len(rows) - len(published):,} are new."
    )


if __name__ == "__main__":
    main()
