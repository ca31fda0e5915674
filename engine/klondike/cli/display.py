"""What a person sees: boards, verdicts and the progress bar."""

import os
import sys
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import Final, TextIO

import click

from klondike.cards import SUIT_SYMBOLS, Card
from klondike.cli.files import count_lines
from klondike.position import COLUMNS, FOUNDATIONS, Position
from klondike.prospects import Finding, Prospects
from klondike.prospects.words import in_words
from klondike.solver import Solution, Verdict

_WIDTH: Final = 78
_CARDS_IN_A_ROW: Final = 12


def board(position: Position, title: str) -> str:
    """A position with every known card shown, the face-down ones in brackets."""
    rules = position.rules
    passes = f", pass {position.pass_number}" if position.pass_number > 1 else ""
    tops = [card for pile in FOUNDATIONS for card in position.face_up(pile)[-1:]]
    columns = [
        [_cell(card, "({})") for card in hidden] + [_cell(card, " {} ") for card in run]
        for hidden, run in position.columns
    ]
    lines = [
        _styled(f"{title}: {rules}{passes}", bold=True),
        "",
        *_pile("Stock", position.stock),
        *_pile("Waste", position.waste),
        *_pile("Foundations", tops),
        "",
        "".join(f"{name:>4}  " for name in COLUMNS),
        *("".join(row) for row in zip_longest(*columns, fillvalue=" " * 6)),
    ]
    return "\n".join(line.rstrip() for line in lines)


def verdict(solution: Solution | Prospects, shortest: bool) -> str:
    """The verdict in a sentence and, for a win, its line. `shortest` is what was asked for."""
    effort = f"({_counted(solution.states, 'state')}, {solution.seconds:.2f} s)"
    if isinstance(solution, Prospects):
        return _prospects(solution, effort)
    if solution.verdict == Verdict.LOSS:
        return f"{_styled('Loss', fg='red', bold=True)}: no line of play wins {effort}."
    if solution.verdict == Verdict.UNKNOWN:
        return f"{_styled('Unknown', fg='yellow', bold=True)}: the search was cut short {effort}."
    line = textwrap.wrap(" ".join(map(str, solution.moves)), _WIDTH, break_on_hyphens=False)
    moves = _counted(len(solution.moves), "move")
    if shortest:
        moves += ", proved shortest" if solution.shortest else ", the shortest found"
    return "\n".join([f"{_styled('Win', fg='green', bold=True)} in {moves} {effort}.", *line])


def _prospects(found: Prospects, effort: str) -> str:
    lines = textwrap.wrap(f"{in_words(found)} {effort}", _WIDTH)
    if found.finding is Finding.SURE:
        moves = " ".join(map(str, found.moves))
        lines += ["Begin like this, then name the card that turns and ask again:"]
        lines += textwrap.wrap(moves, _WIDTH, break_on_hyphens=False)
    return "\n".join(lines)


def summary(tally: Counter[Verdict]) -> str:
    """How many deals had each verdict."""
    return (
        f"{_counted(tally.total(), 'deal')}: {tally[Verdict.WIN]:,} won, "
        f"{tally[Verdict.LOSS]:,} lost, {tally[Verdict.UNKNOWN]:,} unknown"
    )


@contextmanager
def progress_bar(file: str | None) -> Iterator[Callable[[int, Counter[Verdict]], None]]:
    """On a terminal, a bar on standard error. Yields a function of the line reached and tally."""
    if not (sys.stderr and sys.stderr.isatty()) or (
        file == "-" and sys.stdin and sys.stdin.isatty()
    ):
        yield lambda line, tally: None
        return
    # Imported here because it doubles the time that the command takes to start.
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(bar_width=24),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}"),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        # Results for the same screen must go above the bar. Those for a file must not be touched.
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("Solving", total=count_lines(file) if file else None)
        yield lambda line, tally: bar.update(task, completed=line, description=summary(tally))


def _pile(name: str, cards: Sequence[Card]) -> list[str]:
    starts = range(0, len(cards), _CARDS_IN_A_ROW)
    rows = ["".join(_cell(card, "{}", 4) for card in cards[at:][:_CARDS_IN_A_ROW]) for at in starts]
    return [f"{'' if at else name:<11}{row}" for at, row in enumerate(rows)]


def _cell(card: Card, frame: str, width: int = 6) -> str:
    has_symbols = b"?" not in SUIT_SYMBOLS.encode(_output().encoding, "replace")
    text = frame.format(card.label if has_symbols else card.code).rjust(width)
    return _styled(text, fg="red" if card.red else None, dim=frame.startswith("("))


def _styled(text: str, *, fg: str | None = None, bold: bool = False, dim: bool = False) -> str:
    if not _output().isatty() or os.environ.get("NO_COLOR"):
        return text
    return click.style(text, fg=fg, bold=bold or None, dim=dim or None)


def _output() -> TextIO:
    """Standard output itself, and not the stand-in that the progress bar puts in its place."""
    return getattr(sys.stdout, "rich_proxied_file", sys.stdout)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
