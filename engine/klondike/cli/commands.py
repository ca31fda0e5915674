"""The commands, and how each way of ending is reported."""

import io
import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import Final, NoReturn

import click

from klondike.cli import display, options
from klondike.cli.batch import DealAnswer, Query, noting_ctrl_c, solve_in_order
from klondike.deals import numbered_deck, parse_deal_number
from klondike.errors import KlondikeError
from klondike.notation.formats import Fault, PartialEntry, file_text, left_out, lossless_format
from klondike.partial import PartialPosition
from klondike.position import Position, Rules
from klondike.prospects import Prospects
from klondike.solver import Solution, Verdict

FAILED: Final = 1
BAD_INPUT: Final = 2
# As a shell reports a program ended by SIGINT or SIGPIPE.
INTERRUPTED: Final = 130
PIPE_CLOSED: Final = 141


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        # Caught here, before click can give them its own words and exit codes.
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            _fail("Interrupted.", INTERRUPTED)
        except BrokenPipeError:
            _abandon_output()
            sys.exit(PIPE_CLOSED)


class _Faults:
    """The bad entries of a run. Unless it is to keep going, the first ends it."""

    def __init__(self, keep_going: bool) -> None:
        self._keep_going = keep_going
        self._first: KlondikeError | None = None
        self.count = 0

    def note(self, fault: Fault) -> None:
        if not self._keep_going:
            raise fault.error
        self._first = self._first or fault.error
        self.count += 1

    def raise_any(self) -> None:
        if self.count > 1:
            raise KlondikeError(
                f"{self.count:,} entries are bad, and this is the first. {self._first}"
            )
        if self._first:
            raise self._first


class _Writer:
    """Writes in the format named, and says once what that leaves out. With none, nothing is."""

    def __init__(self, format: str | None) -> None:
        self._format = format
        self._said = {""}

    def write(self, position: Position, title: str) -> str:
        if self._format == "board":
            return display.board(position, title)
        format = self._format or lossless_format(position)
        text = file_text(position, format).removesuffix("\n")
        if (loss := left_out(position, format)) not in self._said:
            self._said.add(loss)
            click.echo(f"klondike: {title}: {loss}", err=True)
        return text

    def convert(self, entry: PartialEntry) -> str | Fault:
        try:
            return self.write(entry.partial.layout, f"Line {entry.line}")
        except KlondikeError as error:
            return Fault(entry.line, KlondikeError(f"Line {entry.line}: {error}"))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
def klondike() -> None:
    """Deal, solve and convert games of Klondike solitaire."""


# Without this setting, a negative NUMBER is reported as an unknown option.
@klondike.command(context_settings={"ignore_unknown_options": True})
@click.argument("number")
@click.option(
    "--format",
    type=options.output_formats,
    help="How to write it.  [default: board on a terminal, otherwise deck or position]",
)
@options.draw
@options.passes
def deal(number: str, format: str | None, draw: int | None, passes: options.Passes) -> None:
    """Print the deal with this NUMBER, from 1 to 10^20."""
    title, position = _numbered(number, Rules(draw or 1, passes))
    _print(_Writer(format or ("board" if sys.stdout.isatty() else None)).write(position, title))


@klondike.command()
@options.file
@click.option("--deal", "number", metavar="NUMBER", help="Solve this numbered deal.")
@options.input_format
@options.draw
@options.passes
@options.seconds
@options.ways
@options.jobs
@click.option("--shortest", is_flag=True, help="Spend the seconds on finding a shorter win.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each deal.")
@options.keep_going
def solve(
    file: str | None,
    number: str | None,
    format: str | None,
    draw: int | None,
    passes: options.Passes,
    seconds: float,
    ways: int,
    jobs: int,
    shortest: bool,
    as_json: bool,
    keep_going: bool,
) -> None:
    """Say whether each deal can be won, and how.

    FILE holds decks or deal numbers, one to a line, or deals in another format.
    Give - to read standard input. Write ?? for a card that you cannot see.
    """
    entries: Iterable[PartialEntry | Fault]
    if number is None:
        file = options.chosen_file(file)
        title, entries = None, options.read_file(file, format, draw, passes)
    elif file is None:
        title, position = _numbered(number, Rules(draw or 1, passes))
        entries, jobs = [PartialEntry(1, PartialPosition(position))], 1
    else:
        raise click.UsageError("Give either FILE or --deal, not both.")

    query = Query(seconds, ways, shortest)
    tally: Counter[Verdict] = Counter()
    faults = _Faults(keep_going)
    with (
        noting_ctrl_c() as stop,
        display.progress_bar(file) as advance,
        closing(solve_in_order(entries, query, jobs=jobs, stop=stop)) as results,
    ):
        for entry, solution in results:
            gap = "\n" if tally or faults.count else ""
            if isinstance(entry, Fault):
                faults.note(entry)
                report = {"error": str(entry.error), "line": entry.line}
                _print(json.dumps(report) if as_json else f"{gap}{entry.error}")
                continue
            if as_json:
                _print(_json(solution, entry.partial.layout.rules, shortest))
            else:
                board = display.board(entry.partial.layout, title or f"Line {entry.line}")
                _print(f"{gap}{board}\n\n{display.verdict(solution, shortest)}")
            tally[solution.verdict] += 1
            advance(entry.line, tally)
    if stop.is_set():
        _fail(f"Interrupted after {display.summary(tally)}.", INTERRUPTED)
    if tally.total() > 1 and not as_json:
        _print(f"\n{display.summary(tally)}.")
    faults.raise_any()


@klondike.command()
@options.file
@click.option(
    "--to",
    type=options.output_formats,
    help="[default: deck, or position to lose nothing]",
)
@options.input_format
@options.draw
@options.passes
@options.keep_going
def convert(
    file: str | None,
    to: str | None,
    format: str | None,
    draw: int | None,
    passes: options.Passes,
    keep_going: bool,
) -> None:
    """Write the deals in FILE in another format."""
    faults, writer = _Faults(keep_going), _Writer(to)
    for entry in options.read_file(options.chosen_file(file), format, draw, passes):
        text = writer.convert(entry) if isinstance(entry, PartialEntry) else entry
        if isinstance(text, Fault):
            faults.note(text)
            text = f"# {text.error}"
        _print(text + ("\n" if to == "board" else ""))
    faults.raise_any()


def run(arguments: Sequence[str] | None) -> NoReturn:
    """Run the command. Whatever goes wrong is one line on standard error."""
    if sys.stdout is None:
        _fail("Standard output is closed.", FAILED)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A fault quotes the user's text, which the output's encoding may not hold.
        sys.stdout.reconfigure(errors="backslashreplace", newline="")
    try:
        sys.exit(klondike.main(arguments, prog_name="klondike", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(BAD_INPUT)
    except click.ClickException as error:
        _fail(error.format_message(), BAD_INPUT)
    except KlondikeError as error:
        _fail(str(error), BAD_INPUT)
    except BrokenExecutor:
        _fail("A solver process died, perhaps for lack of memory. Try fewer --jobs.", FAILED)
    except OSError as error:
        _abandon_output()
        _fail(f"{error.strerror or error}.", FAILED)


def _numbered(text: str, rules: Rules) -> tuple[str, Position]:
    number = parse_deal_number(text)
    return f"Deal {number}", Position.deal(numbered_deck(number), rules)


def _json(solution: DealAnswer, rules: Rules, shortest: bool) -> str:
    report = {
        "verdict": solution.verdict,
        "moves": [str(move) for move in solution.moves],
        "states": solution.states,
        "seconds": round(solution.seconds, 6),
        "draw": rules.draw,
        "passes": rules.passes,
    }
    if shortest:
        report["shortest"] = isinstance(solution, Solution) and solution.shortest
    if isinstance(solution, Prospects):
        report |= {
            "finding": solution.finding,
            "ways": solution.ways,
            "tried": solution.tried,
            "sampled": solution.tried < solution.ways,
            "won": solution.won,
            "lost": solution.lost,
            "undecided": solution.undecided,
            "chance": round(solution.chance, 3),
        }
    return json.dumps(report)


def _print(text: str) -> None:
    """Write whole lines at once, so that a reader never waits for them or sees half of one."""
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


def _abandon_output() -> None:
    """Stop Python from trying the failed write again, and complaining, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, code: int) -> NoReturn:
    click.echo(f"klondike: {' '.join(message.split())}", err=True)
    sys.exit(code)
