"""Deals in any format, ours or another program's: recognising, reading and writing them."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import Final, NamedTuple, TypeVar

from klondike.cards import UNKNOWN, Card
from klondike.deals.shuffles import numbered_deck, parse_deal_number
from klondike.errors import KlondikeError, NotationError, quoted
from klondike.messages import say
from klondike.notation import printed, pysol, recognition, shootme, solvitaire
from klondike.notation.deck import format_deck
from klondike.notation.lines import MAX_LINE, Line, Lines, on_lines, split_lines
from klondike.notation.position import format_position, parse_partial
from klondike.notation.rows import read_deck
from klondike.partial import PartialPosition, check_partial_pack
from klondike.position import DRAW_1, EVERY_CARD_NEEDED, Column, Position, Rules, lay_out

MAX_HEADINGS: Final = 10
"""The most lines of titles above a deal."""


class Format(NamedTuple):
    """A way to write a deal down."""

    title: str
    read: Callable[[Line, Lines, Rules], Position]
    """Takes the deal's first line, the lines after it, and the rules to play by. Both this and
    `write` deal in the layout of a partial position."""
    write: Callable[[Position], str] | None


class Entry(NamedTuple):
    """A deal or position, and the line of the text that it starts on."""

    line: int
    position: Position


class PartialEntry(NamedTuple):
    """An `Entry` in which cards may be unknown."""

    line: int
    partial: PartialPosition


class Fault(NamedTuple):
    """An entry that cannot be read, and the line of the text that it starts on."""

    line: int
    error: KlondikeError


_Entry = TypeVar("_Entry", Entry, PartialEntry)


def read_position(text: str, rules: Rules = DRAW_1, format: str | None = None) -> Position:
    """Read the one deal or position in a text, recognising its format unless one is named.

    Position text carries its own rules. Every other format is played by `rules`.
    """
    return _only(text, read_entries(text, rules, format)).position


def read_partial(text: str, rules: Rules = DRAW_1, format: str | None = None) -> PartialPosition:
    """Like `read_position`, but a card that is out of sight may be `??`."""
    return _only(text, read_partial_entries(text, rules, format)).partial


def _only(text: str, entries: Iterator[_Entry | Fault]) -> _Entry:
    if len(text) > MAX_LINE:
        raise NotationError(
            say("This text is longer than the limit, {limit:,} characters.", limit=MAX_LINE)
        )
    entry, *others = islice(_raising(entries), 2)
    if others:
        raise NotationError(
            on_lines(say("A second deal starts here. Give only one."), others[0].line)
        )
    return entry


def read_positions(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[Entry]:
    """Read one deal after another, each as it is needed, from a text or from its lines.

    A fault is raised with its line.
    """
    return _raising(read_entries(lines, rules, format))


def _raising(entries: Iterator[_Entry | Fault]) -> Iterator[_Entry]:
    for entry in entries:
        if isinstance(entry, Fault):
            raise entry.error
        yield entry


def read_entries(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[Entry | Fault]:
    """Like `read_positions`, but a bad entry is given in its place, and reading goes on.

    An error is still raised if the input is no text, or holds nothing at all.
    """
    for entry in read_partial_entries(lines, rules, format):
        if isinstance(entry, Fault):
            yield entry
        elif UNKNOWN in entry.partial.layout.cards():
            yield Fault(entry.line, NotationError(on_lines(EVERY_CARD_NEEDED, entry.line)))
        else:
            yield Entry(entry.line, entry.partial.layout)


def read_partial_entries(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[PartialEntry | Fault]:
    """Like `read_entries`, but a card that is out of sight may be `??`."""
    named = None if format is None else _format(format)
    source = _source(lines)
    while True:
        line = None
        try:
            if (line := _take_start(source)) is None:
                break
            read = (named or FORMATS[recognition.recognise(line.text)]).read
            yield PartialEntry(
                line.number, PartialPosition(read(_without_label(line), source, rules))
            )
        except KlondikeError as error:
            if source.broken:
                raise
            start = line.number if line else source.blamed[0]
            yield Fault(start, type(error)(source.placed(error.reason)))
    if not source.last.number:
        raise NotationError(say("There is no deal to read."))


def read_deal_number(text: str) -> int | None:
    """The number by which a text gives its deal, or `None` if it gives the cards."""
    line = _take_start(_source(text))
    if line is None or recognition.recognise(line.text) != "number":
        return None
    return parse_deal_number(_cell(_without_label(line)))


def write_position(position: Position | PartialPosition, format: str) -> str:
    """Write a position. Only `position` and `solvitaire` can hold a game already begun, and
    `shootme` cannot hold an unknown card."""
    write = _format(format).write
    if format == "number":
        raise NotationError(say("A deal's number cannot be worked out from its cards."))
    if write is None:
        raise NotationError(
            say("The format {text} can be read, but not written.", text=quoted(format))
        )
    return write(position.layout if isinstance(position, PartialPosition) else position)


def _format(name: str) -> Format:
    if name not in FORMATS:
        raise NotationError(
            say(
                "{text} is not a format: choose from {formats}.",
                text=quoted(name),
                formats=", ".join(FORMATS),
            )
        )
    return FORMATS[name]


def _source(lines: Iterable[str]) -> Lines:
    if isinstance(lines, str):
        # Standing alone, "#1234" is a deal number and no comment.
        lines = split_lines(re.sub(r"^(\s*)#(?=[0-9,]+\.?\s*$)", r"\1", lines))
    return Lines(lines)


def _take_start(lines: Lines) -> Line | None:
    """The first line of the next deal, past any headings.

    Only the first deal may have a title in free words. Further down, such a line may as well be
    an entry gone wrong, and to pass over it would put every later result out of place.
    """
    at_top = not lines.last.number
    line = lines.take()
    for _ in range(MAX_HEADINGS):
        if line is None:
            return None
        is_title = at_top and recognition.is_title(line.text) and lines.peek()
        if not is_title and not _captions_cards(line, lines):
            break
        line = lines.take()
    if line and recognition.is_seed(line.text):
        raise NotationError(
            say(
                "{text} is a seed of another program’s shuffle, which gives other cards than "
                "our deal of that number: give the cards instead.",
                text=quoted(line.text),
            )
        )
    return line


def _captions_cards(line: Line, lines: Lines) -> bool:
    return recognition.is_caption(line.text) and recognition.spells_out_a_deal(lines.peek())


def _without_label(line: Line) -> Line:
    return line._replace(text=recognition.unlabelled(line.text))


def _cell(line: Line) -> str:
    """A line without the quotes and empty cells that a spreadsheet puts around it."""
    return line.text.strip("\"'“”,; \t\xa0")


def _read_deck(line: Line, lines: Lines, rules: Rules) -> Position:
    return PartialPosition.deal(read_deck(line, lines), rules).layout


def _read_minimal(line: Line, lines: Lines, rules: Rules) -> Position:
    return PartialPosition.deal(shootme.reverse_stock(read_deck(line, lines)), rules).layout


def _read_number(line: Line, lines: Lines, rules: Rules) -> Position:
    return Position.deal(numbered_deck(parse_deal_number(_cell(line))), rules)


def _read_position(line: Line, lines: Lines, rules: Rules) -> Position:
    return parse_partial(_cell(line)).layout


def _read_shootme(line: Line, lines: Lines, rules: Rules) -> Position:
    return Position.deal(shootme.parse_digits(line.text), rules)


def _read_pysol(line: Line, lines: Lines, rules: Rules) -> Position:
    return _checked(pysol.read_pysol(line, lines, rules))


def _read_printed(line: Line, lines: Lines, rules: Rules) -> Position:
    return _checked(printed.read_printed(line, lines, rules))


def _read_solvitaire(line: Line, lines: Lines, rules: Rules) -> Position:
    return _checked(solvitaire.read_solvitaire(line, lines, rules))


def _checked(position: Position) -> Position:
    """Check a layout. One shaped like a deal, with no card marked face down, is taken for one."""
    check_partial_pack(position.cards())
    shape = [(len(hidden), len(run)) for hidden, run in position.columns]
    columns = tuple(map(_unknown_face_down, position.columns))
    if shape == [(0, size) for size in range(1, 8)] and not all(
        card.fits_on(host) for _, run in columns for host, card in pairwise(run)
    ):
        columns = tuple(Column(run[:-1], run[-1:]) for _, run in position.columns)
    position = position._replace(columns=columns)
    PartialPosition(position).check()
    return position


def _unknown_face_down(column: Column) -> Column:
    """A covered card that is unknown needs no mark to be face down, nor do those under it."""
    hidden, run = column
    cut = max((at for at, card in enumerate(run[:-1], 1) if card is UNKNOWN), default=0)
    return Column(hidden + run[:cut], run[cut:])


def _deck(position: Position) -> list[Card]:
    deck = position.cards()
    if position != lay_out(deck, position.rules):
        raise NotationError(say("This format holds only a new deal, and this game has begun."))
    return deck


FORMATS: Final = {
    "deck": Format(say("Deck"), _read_deck, lambda position: format_deck(_deck(position))),
    "number": Format(say("Deal number"), _read_number, None),
    "position": Format(say("Position"), _read_position, format_position),
    "pysol": Format(
        say("PySol"), _read_pysol, lambda position: pysol.format_pysol(_deck(position))
    ),
    "solvitaire": Format(say("Solvitaire JSON"), _read_solvitaire, solvitaire.format_solvitaire),
    "shootme": Format(
        say("ShootMe digits"),
        _read_shootme,
        lambda position: shootme.format_digits(_deck(position)),
    ),
    "minimal": Format(
        say("MinimalKlondike"),
        _read_minimal,
        lambda position: format_deck(shootme.reverse_stock(_deck(position))),
    ),
    "printed": Format(say("Klondike-Solver’s board"), _read_printed, None),
}
"""Every format by name. `minimal` looks just like `deck`, so it is read only when named."""
