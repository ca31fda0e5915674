"""Time the solver on the recorded deals: in CPython, in Pyodide, and against pyksolve (C++).

With `--commit`, time it on fresh shuffles beside that commit's solver instead.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from klondike import Game
from klondike.cards import PACK
from klondike.notation import format_deck
from klondike.notation.formats import write_position
from tools.measuring import (
    ENGINE,
    ROOT,
    fingerprint,
    machine,
    options,
    percentile,
    resumable_map,
    write_data,
)

sys.path.append(str(ROOT))
from tests.benchmarks.commits import answer_of, engine_of
from tests.benchmarks.timed_solve import timed_solve

VARIANTS = {"draw1": (1, None), "draw3_unlimited": (3, None), "draw3": (3, 3)}
SHUFFLED_VARIANTS = {**VARIANTS, "draw1_1pass": (1, 1)}
LIMIT = 1.0
# Two engines take turns at so many shuffles, so that both meet the same load on the machine.
BATCH = 200
SOLVE = """
import json, sys
from tests.benchmarks.timed_solve import timed_solve
decks, setting = json.load(sys.stdin)
print(json.dumps([timed_solve(deck, *setting) for deck in decks]))
"""
# pyksolve has no clock, and goes on looking for a shorter win until it holds as many states as it
# may. So it gets each of these runs in turn, and is charged only for the one that decides. Its fast
# search, with these settings, finds the most wins; only its minimal search can prove a loss.
PYKSOLVE_RUNS = (
    ("solve_fast", (1, 4, 4_000)),
    ("solve_fast", (1, 4, 32_000)),
    ("solve_minimal", (200_000,)),
    ("solve_fast", (1, 4, 200_000)),
)
# A deal's number, draw and passes with which the search fills its memory, and with large states.
ENDLESS = (19, 3, 4)

Results = list[dict[str, Any]]


def in_cpython(variant: str, deck: str) -> dict[str, object]:
    return timed_solve(deck, *VARIANTS[variant], LIMIT)


def by_pyksolve(variant: str, deck: str) -> dict[str, object]:
    from pyksolve.solver import Solitaire

    digits = write_position(Game.from_deck(deck).start, "shootme").strip()
    for method, settings in PYKSOLVE_RUNS:
        began = time.process_time()
        game = Solitaire()
        game.load_solitaire(digits)
        game.reset_game(VARIANTS[variant][0])
        # Given text that it cannot read, it quietly solves another deck.
        assert game.get_solitaire() == digits
        result = getattr(game, method)(*settings).name
        seconds = time.process_time() - began
        if seconds <= LIMIT and result.startswith("Solved"):
            return {"verdict": "win", "seconds": seconds}
        if seconds <= LIMIT and (method, result) == ("solve_minimal", "Impossible"):
            return {"verdict": "loss", "seconds": seconds}
    return {"verdict": "unknown", "seconds": seconds}


def printed_by_pyodide(code: str) -> Any:
    from tests.support.pyodide import run_in_pyodide

    return json.loads(run_in_pyodide(f"import json\n{code}", timeout=3600))


def in_pyodide(decks: list[str], variant: str) -> Results:
    return printed_by_pyodide(
        "from tests.benchmarks.timed_solve import timed_solve\n"
        f"print(json.dumps([timed_solve(deck, *{VARIANTS[variant]}, {LIMIT}) for deck in {decks}]))"
    )


def memory_in_pyodide(game: tuple[int, int, int]) -> dict[str, float]:
    """The size of the whole WebAssembly memory, which never shrinks, after a search has filled."""
    verdict, states, size = printed_by_pyodide(
        "import pyodide_js\n"
        "from klondike import Game, Rules\n"
        "from klondike.solver import solve\n"
        f"found = solve(Game.from_number({game[0]}, Rules{game[1:]}).start)\n"
        "print(json.dumps([found.verdict, found.states, pyodide_js._module.HEAPU8.length]))"
    )
    assert verdict == "unknown", "This deal no longer fills the memory: choose another."
    return {"states": states, "megabytes": round(size / 1e6)}


def summary(results: Results, truths: list[str] | None) -> dict[str, Any]:
    verdicts = [result["verdict"] for result in results]
    # A deal left undecided counts as slower than any other, however soon it was given up.
    seconds = [LIMIT if r["verdict"] == "unknown" else r["seconds"] for r in results]
    figures = {
        "decided": round(1 - verdicts.count("unknown") / len(results), 4),
        "median_ms": round(1000 * statistics.median(seconds), 1),
        "p90_ms": round(1000 * percentile(seconds, 0.9)),
    }
    if truths:
        pairs = zip(verdicts, truths, strict=True)
        figures["wrong"] = sum(verdict not in (truth, "unknown") for verdict, truth in pairs)
    if "states" in results[0]:
        states, spent = (sum(r[field] for r in results) for field in ("states", "seconds"))
        figures["states_a_second"] = round(states / spent, -3)
        figures["median_moves"] = statistics.median_low(r["moves"] for r in results if r["moves"])
        figures["longest_slice_ms"] = round(1000 * max(r["longest_slice"] for r in results))
    return figures


def in_turn(engines: list[Path], variant: str, seeds: list[int]) -> list[Results]:
    """Each engine's results on some shuffles. Raises if their verdicts contradict each other."""
    decks = [format_deck(random.Random(f"side {seed}").sample(PACK, len(PACK))) for seed in seeds]
    question = decks, [*SHUFFLED_VARIANTS[variant], LIMIT]
    results = [answer_of(engine, SOLVE, question) for engine in engines]
    for deck, *found in zip(decks, *results, strict=True):
        assert not {"win", "loss"} <= {each["verdict"] for each in found}, (variant, deck)
    return results


def totals(results: Results) -> dict[str, Any]:
    return {
        **summary(results, None),
        "undecided": sum(result["verdict"] == "unknown" for result in results),
        "total_seconds": round(sum(result["seconds"] for result in results), 1),
    }


def side_by_side(commit: str, shuffles: int, run: Callable[..., list[Any]]) -> None:
    """The run is long, so the figures are written as they stand after each variant."""
    engines = [engine_of(commit), ENGINE.parent]
    batches = [list(range(shuffles)[at : at + BATCH]) for at in range(0, shuffles, BATCH)]
    data = {"machine": machine(), "commit": commit, "shuffles": shuffles, "seconds": LIMIT}
    for variant in SHUFFLED_VARIANTS:
        name = f"solver-{variant}-{commit}-{fingerprint(__file__)}"
        results = run(name, partial(in_turn, engines, variant), batches)
        before, now = (totals(list(chain(*each))) for each in zip(*results, strict=True))
        data[variant] = {"before": before, "now": now}
        print(variant, data[variant], flush=True)
        write_data("solver_shuffles", data)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--commit", help="time fresh shuffles, beside this commit's solver")
    parser.add_argument("--shuffles", type=int, default=2000, help="how many, with --commit")
    arguments = parser.parse_args()
    run = partial(resumable_map, jobs=arguments.jobs, fresh=arguments.fresh)
    code = fingerprint(__file__)

    if arguments.commit:
        side_by_side(arguments.commit, arguments.shuffles, run)
        return

    lines = (ROOT / "tests" / "data" / "verdicts.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    decks = [row["deck"] for row in rows]
    figures: dict[str, Any] = {"cpython": {}, "pyksolve": {}, "pyodide": {}}

    def report(runner: str, variant: str, results: Results) -> None:
        figures[runner][variant] = summary(results, [row[variant] for row in rows])
        print(runner, variant, figures[runner][variant], flush=True)

    for variant, (_, passes) in VARIANTS.items():
        ours, theirs = partial(in_cpython, variant), partial(by_pyksolve, variant)
        report("cpython", variant, run(f"solver-{variant}-{code}", ours, decks))
        if passes is None:
            report("pyksolve", variant, run(f"pyksolve-{variant}", theirs, decks))
    batches = run(f"solver-pyodide-{code}", partial(in_pyodide, decks), VARIANTS)
    for variant, results in zip(VARIANTS, batches, strict=True):
        report("pyodide", variant, results)
    [memory] = run(f"solver-memory-{code}", memory_in_pyodide, [ENDLESS])
    print("memory", memory)
    setting = {"machine": machine(), "deals": len(rows), "seconds": LIMIT}
    write_data("solver", {**setting, **figures, "memory": memory})


if __name__ == "__main__":
    main()
