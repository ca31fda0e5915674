"""The options that the commands share, and how their values are read."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Final, Literal

import click

from klondike.cli.files import STANDARD_INPUT, read_lines
from klondike.errors import KlondikeError, quoted
from klondike.notation.formats import FORMATS, Fault, PartialEntry, read_partial_entries
from klondike.position import Rules
from klondike.prospects.answer import WAYS

Passes = int | Literal["usual"] | None

MAX_JOBS: Final = 61 if sys.platform == "win32" else 256
MAX_WAYS: Final = 500_000


def _passes(text: str) -> Passes:
    if text.lower() == "unlimited":
        return None
    if re.fullmatch("[0-9]{1,18}", text) and int(text):
        return int(text)
    raise click.BadParameter(f"give a whole number from 1, or unlimited, not {quoted(text)}.")


def _jobs(text: str) -> int:
    if text.lower() in ("all", "0"):
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        return min(cores or 1, MAX_JOBS)
    if re.fullmatch("[0-9]{1,3}", text) and 1 <= int(text) <= MAX_JOBS:
        return int(text)
    raise click.BadParameter(f"give a number from 1 to {MAX_JOBS}, or all, not {quoted(text)}.")


def _ways(text: str) -> int:
    if re.fullmatch("[0-9]{1,6}", text) and 1 <= int(text) <= MAX_WAYS:
        return int(text)
    raise click.BadParameter(f"give a number from 1 to {MAX_WAYS}, not {quoted(text)}.")


def _seconds(seconds: float) -> float:
    if seconds >= 0:  # Written this way round, it also refuses NaN.
        return seconds
    raise click.BadParameter(f"give a time of 0 or more, not {seconds:g}.")


file = click.argument("file", required=False)
draw = click.option(
    "--draw", type=click.Choice([1, 3]), help="Cards turned by a tap on the stock.  [default: 1]"
)
passes = click.option(
    "--passes",
    metavar="N|unlimited",
    callback=lambda _context, _option, text: "usual" if text is None else _passes(text),
    help="Passes through the stock.  [default: unlimited in Draw 1, 3 in Draw 3]",
)
input_format = click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="The format of FILE. All but minimal are recognised without it.",
)
seconds = click.option(
    "--seconds",
    metavar="S",
    default=10.0,
    callback=lambda _context, _option, value: _seconds(value),
    help="The budget for each deal.  [default: 10]",
)
ways = click.option(
    "--ways",
    metavar="N",
    default=str(WAYS),
    callback=lambda _context, _option, text: _ways(text),
    help=f"With unknown cards (??), the most ways to try that they might lie.  [default: {WAYS}]",
)
jobs = click.option(
    "--jobs",
    metavar="J|all",
    default="1",
    callback=lambda _context, _option, text: _jobs(text),
    help="Deals to solve at once.  [default: 1]",
)
keep_going = click.option(
    "--keep-going", is_flag=True, help="Report a bad entry in its place, carry on, and exit 2."
)
output_formats = click.Choice(
    ["board", *(name for name, format in FORMATS.items() if format.write)], case_sensitive=False
)


def chosen_file(file: str | None) -> str:
    """The file named, or else standard input if something is piped to it."""
    if file is None and sys.stdin and sys.stdin.isatty():
        raise click.UsageError("Name a FILE of deals, or - for standard input. See --help.")
    return STANDARD_INPUT if file is None else file


def read_file(
    file: str, format: str | None, draw: int | None, passes: Passes
) -> Iterator[PartialEntry | Fault]:
    """The deals in a file. One with rules of its own must agree with any that are given."""
    for entry in read_partial_entries(read_lines(file), Rules(draw or 1, passes), format):
        if isinstance(entry, PartialEntry):
            rules = entry.partial.layout.rules
            if draw not in (None, rules.draw) or passes not in ("usual", rules.passes):
                error = KlondikeError(
                    f"Line {entry.line}: This position has its own rules ({rules}), "
                    "so leave out --draw and --passes."
                )
                entry = Fault(entry.line, error)
        yield entry
