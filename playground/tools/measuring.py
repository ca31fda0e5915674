"""What tools and benchmarks share: options, a resumable parallel map, intervals, the output."""

import argparse
import ast
import json
import math
import multiprocessing
import os
import platform
import re
import signal
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from klondike_playground.cache import digest

ROOT = Path(__file__).resolve().parents[2]
ENGINE = ROOT / "engine" / "klondike"
CACHE = ROOT / ".cache" / "measurements"
DATA = ROOT / "docs" / "data"


def options(description: str | None) -> argparse.ArgumentParser:
    """A command line with `--jobs` and `--fresh`, to which a script adds its own options."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
    )
    parser.add_argument("--fresh", action="store_true", help="forget an earlier run's results")
    return parser


def fingerprint(script: Path | str, *, weights: bool = True) -> str:
    """A short hash of a script and of all in this project that it imports, with their `weights`.

    With it in a run's name, results from other code are never resumed.
    """
    return digest(*(path.read_bytes() for path in sources_of(script, weights=weights)))


@cache
def sources_of(script: Path | str, *, weights: bool = True) -> list[Path]:
    """The files that `fingerprint` reads."""
    # `modulefinder` fails on a package with no `__init__.py`, such as `tests`.
    found, pending = set(), {Path(script).resolve()}
    while pending:
        found.add(path := pending.pop())
        pending |= {file for name in _imported(path) for file in _files_of(name)} - found
    if weights:
        found |= {each for path in found for each in path.parent.glob("weights/*.bin")}
    return sorted(found)


def _imported(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _files_of(name: str) -> list[Path]:
    """The project's files that importing a dotted name runs."""
    parts, roots = name.split("."), (ENGINE.parent, ROOT / "playground", ROOT)
    stems = [root.joinpath(*parts[: end + 1]) for root in roots for end in range(len(parts))]
    files = [file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py")]
    return [file for file in files if file.is_file()]


def resumable_map(
    name: str,
    function: Callable[[Any], Any],
    items: Iterable[Any],
    *,
    jobs: int = 1,
    fresh: bool = False,
) -> list[Any]:
    """`[function(item) for item in items]`, on `jobs` processes, taking up where it was stopped.

    Items and results are JSON values, and results come back as JSON would give them. Each is kept
    under `name` as it finishes, so the name must tell apart all that changes a result.
    """
    path = CACHE / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    done = {} if fresh else _finished(path)
    keyed = [(json.dumps(item), item) for item in items]
    pending = list({key: item for key, item in keyed if key not in done}.items())
    with ExitStack() as stack:
        log = stack.enter_context(path.open("w" if fresh else "a", encoding="utf-8"))
        work = partial(_record, function)
        records: Iterable[str] = map(work, pending)
        if jobs > 1 and len(pending) > 1:
            pool = multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
            records = stack.enter_context(pool).imap_unordered(work, pending)
        for count, record in enumerate(records, 1):
            # The line end comes first, to close off a record that a killed run left half written.
            log.write(f"\n{record}")
            log.flush()
            key, result = json.loads(record)
            done[key] = result
            if sys.stderr.isatty():
                end = "\n" if count == len(pending) else ""
                print(f"\r{name}: {count:,} of {len(pending):,}", end=end, file=sys.stderr)
    return [done[key] for key, _ in keyed]


def _record(function: Callable[[Any], Any], task: tuple[str, Any]) -> str:
    key, item = task
    return json.dumps([key, function(item)])


def _finished(path: Path) -> dict[str, Any]:
    done = {}
    if path.exists():
        for line in path.read_text(encoding="utf-8").splitlines():
            with suppress(json.JSONDecodeError):
                key, result = json.loads(line)
                done[key] = result
    return done


def wilson(successes: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """The Wilson score interval for a share."""
    z = statistics.NormalDist().inv_cdf((1 + confidence) / 2)
    centre = successes + z * z / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    scale = trials + z * z
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def rate(results: list[bool]) -> dict[str, float]:
    """A win rate, with its 95% interval."""
    low, high = wilson(sum(results), len(results))
    return {
        "rate": round(statistics.fmean(results), 5),
        "low": round(low, 5),
        "high": round(high, 5),
    }


def effect(with_habit: list[bool], without: list[bool]) -> dict[str, float | str]:
    """The change in win rate, with a 95% interval from the differences deal by deal."""
    differences = [kept - dropped for kept, dropped in zip(with_habit, without, strict=True)]
    change = statistics.fmean(differences)
    z = statistics.NormalDist().inv_cdf(0.975)
    margin = z * statistics.stdev(differences) / math.sqrt(len(differences))
    return {
        "with_habit": round(statistics.fmean(with_habit), 5),
        "without": round(statistics.fmean(without), 5),
        "change": round(change, 5),
        "low": round(change - margin, 5),
        "high": round(change + margin, 5),
        "gained": differences.count(1),
        "lost": differences.count(-1),
        "finding": "helps"
        if change > margin
        else "harms"
        if change < -margin
        else "no clear effect",
    }


def percentile(values: Sequence[float], share: float) -> float:
    """The smallest value that at least `share` of the values do not exceed."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def machine() -> dict[str, Any]:
    """The processor, core count, system and Python that a measurement ran on."""
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        if match := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            processor = match[1]
    return {
        "processor": processor,
        "cores": os.cpu_count(),
        "system": platform.system(),
        "python": f"{platform.python_implementation()} {platform.python_version()}",
    }


def read_data(name: str) -> dict[str, Any]:
    """What `write_data` last wrote, for a run that measures only a part of it again."""
    data: dict[str, Any] = json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
    return data


def write_data(name: str, data: dict[str, Any]) -> Path:
    """Write `docs/data/NAME.json`, from which pages take their figures."""
    path = DATA / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=2) + "\n", encoding="utf-8", newline="\n")
    return path
