"""Deals in any format, ours or another program's: recognising, reading and writing them."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import Final, NamedTuple

from klondike.cards import UNKNOWN, Card
from klondike.deals.shuffles import numbered_deck, parse_deal_number
from klondike.errors import KlondikeError, NotationError, quoted
from klondike.messages import say, sentences
from klondike.notation import block, printed, pysol, shootme, solvitaire
from klondike.notation.deck import format_deck
from klondike.notation.lines import MAX_LINE, TextLine, TextLines, on_lines, split_lines
from klondike.notation.position import format_position, parse_layout
from klondike.notation.rows import read_deck
from klondike.notation.starts import Starts
from klondike.partial import PartialPosition, check_partial_pack
from klondike.position import DRAW_1, EVERY_CARD_NEEDED, Column, Position, Rules, lay_out


class Format(NamedTuple):
    """A way to write a deal down."""

    title: str
    read: Callable[[TextLine, TextLines, Rules], Position]
    """Takes the deal's first line, the lines after it, and the rules to play by. Both this and
    `write` deal in the layout of a partial position."""
    write: Callable[[Position], str] | None
    has_rules: bool = False
    line_end: str = "\n"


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


class Reading(NamedTuple):
    """A layout, the line that it starts on, and its deal number if the text gave that."""

    line: int
    layout: Position
    number: int | None


def read_position(text: str, rules: Rules = DRAW_1, format: str | None = None) -> Position:
    """Read the one deal or position in a text, recognising its format unless one is named.

    A text that gives its own rules is played by those, and any other by `rules`.
    """
    return read_one(text, rules, format, need_all=True).layout


def read_partial(text: str, rules: Rules = DRAW_1, format: str | None = None) -> PartialPosition:
    """Like `read_position`, but a card that is out of sight may be `??`."""
    return PartialPosition(read_one(text, rules, format).layout)


def read_positions(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[Entry]:
    """Read one deal after another, each as it is needed, from a text or from its lines.

    A fault is raised with its line.
    """
    for found in _raising(_read(lines, rules, format, need_all=True)):
        yield Entry(found.line, found.layout)


def read_entries(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[Entry | Fault]:
    """Like `read_positions`, but a bad entry is given in its place, and reading goes on.

    An error is still raised if the input is no text, or holds nothing at all.
    """
    for found in _read(lines, rules, format, need_all=True):
        yield found if isinstance(found, Fault) else Entry(found.line, found.layout)


def read_partial_entries(
    lines: Iterable[str], rules: Rules = DRAW_1, format: str | None = None
) -> Iterator[PartialEntry | Fault]:
    """Like `read_entries`, but a card that is out of sight may be `??`."""
    for found in _read(lines, rules, format):
        yield (
            found
            if isinstance(found, Fault)
            else PartialEntry(found.line, PartialPosition(found.layout))
        )


def read_one(
    text: str, rules: Rules, format: str | None, *, need_all: bool = False, any_block: bool = False
) -> Reading:
    """The only deal in a text. With `any_block`, a block's cards are left for the caller to check,
    since a board may hold part of a pack."""
    if len(text) > MAX_LINE:
        raise NotationError(
            say("This text is longer than the limit, {limit:,} characters.", limit=MAX_LINE)
        )
    readings = _read(text, rules, format, need_all=need_all, any_block=any_block)
    found, *others = islice(_raising(readings), 2)
    if others:
        raise NotationError(
            on_lines(say("A second deal starts here. Give only one."), others[0].line)
        )
    return found


def _read(
    lines: Iterable[str],
    rules: Rules,
    format: str | None,
    *,
    need_all: bool = False,
    any_block: bool = False,
) -> Iterator[Reading | Fault]:
    """Every reader above is this one. With `need_all`, an unknown card is a fault."""
    if format is not None:
        _format(format)
    if isinstance(lines, str):
        # Standing alone, "#1234" is a deal number and no comment.
        lines = split_lines(re.sub(r"^(\s*)#(?=[0-9,]+\.?\s*$)", r"\1", lines))
    text = TextLines(lines)
    starts = Starts(text, rules)
    while True:
        start = None
        try:
            if (start := starts.take()) is None:
                break
            name = format or start.format
            layout = FORMATS[name].read(start.line, text, start.rules)
            if start.pass_number:
                layout = layout._replace(pass_number=start.pass_number)
            if not (any_block and name == "block"):
                PartialPosition(layout).check()
            if need_all and UNKNOWN in layout.cards():
                text.blame(start.line)
                raise NotationError(EVERY_CARD_NEEDED)
            number = parse_deal_number(_cell(start.line)) if name == "number" else None
            yield Reading(start.line.number, layout, number)
        except KlondikeError as error:
            if text.broken:
                raise
            line = start.line.number if start else text.blamed[0]
            yield Fault(line, type(error)(text.placed(error.reason)))
    if not text.last.number:
        raise NotationError(say("There is no deal to read."))


def _raising(readings: Iterator[Reading | Fault]) -> Iterator[Reading]:
    for found in readings:
        if isinstance(found, Fault):
            raise found.error
        yield found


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


def file_text(position: Position, format: str) -> str:
    """`write_position` as a file holds it, with the line ends that the format's programs need."""
    return f"{write_position(position, format)}\n".replace("\n", FORMATS[format].line_end)


def lossless_format(position: Position) -> str:
    """The plainest format from which a position is read back whole, with no rules given."""
    return "deck" if position == lay_out(position.cards(), DRAW_1) else "position"


def left_out(position: Position, format: str) -> str:
    """What writing a position in a format loses, in sentences, or nothing."""
    if _format(format).has_rules:
        return ""
    rules = say(
        "This format leaves out the rules ({rules}), so give them to whatever reads it.",
        rules=position.rules,
    )
    under_way = say(
        "It is read as the first pass, though this is pass {number}.", number=position.pass_number
    )
    worried = say("It does not say that cards have come down from the foundations.")
    return sentences(
        rules if position.rules != DRAW_1 else "",
        under_way if position.pass_number > 1 else "",
        worried if position.worried else "",
    )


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


def _cell(line: TextLine) -> str:
    """A line without the quotes and empty cells that a spreadsheet puts around it."""
    return line.text.strip("\"'“”,; \t\xa0")


def _read_deck(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return lay_out(read_deck(line, lines), rules)


def _read_minimal(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return lay_out(shootme.reverse_stock(read_deck(line, lines)), rules)


def _read_number(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return lay_out(numbered_deck(parse_deal_number(_cell(line))), rules)


def _read_position(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return parse_layout(_cell(line))


def _read_shootme(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return lay_out(shootme.parse_digits(line.text), rules)


def _read_pysol(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return _turned_down(pysol.read_pysol(line, lines, rules))


def _read_printed(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return _turned_down(printed.read_printed(line, lines, rules))


def _read_solvitaire(line: TextLine, lines: TextLines, rules: Rules) -> Position:
    return _turned_down(solvitaire.read_solvitaire(line, lines, rules))


def _turned_down(position: Position) -> Position:
    """A layout shaped like a deal, with no card marked face down, is taken for one."""
    check_partial_pack(position.cards())
    shape = [(len(hidden), len(run)) for hidden, run in position.columns]
    columns = tuple(map(_unknown_face_down, position.columns))
    if shape == [(0, size) for size in range(1, 8)] and not all(
        card.fits_on(host) for _, run in columns for host, card in pairwise(run)
    ):
        columns = tuple(Column(run[:-1], run[-1:]) for _, run in position.columns)
    return position._replace(columns=columns)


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
    "position": Format(say("Position"), _read_position, format_position, has_rules=True),
    # With LF alone, Klondike-Solver finds the text too short, and solves an unshuffled pack.
    "pysol": Format(
        say("PySol"),
        _read_pysol,
        lambda position: pysol.format_pysol(_deck(position)),
        line_end="\r\n",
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
    "block": Format(say("klondike block"), block.read_block, None),
}
"""Every format by name. `minimal` looks just like `deck`, so it is read only when named."""
