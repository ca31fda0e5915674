"""PySol's board text: a `Talon:` line, then a line for each column.

The first Talon card is turned first, and face-down cards stand in angle brackets. KSolve's
reversed form starts with `naloT:` or `nolaT:`, and gives each column's face-up card first.
Klondike-Solver prints a line of foundations above, and the stock between arrows, after the waste.
"""

import re
from collections.abc import Sequence

from klondike.cards import Card
from klondike.errors import ImpossiblePosition, NotationError
from klondike.messages import say
from klondike.notation.deck import cards_among, format_deck, parse_partial_cards
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.position import foundation_heights
from klondike.notation.recognition import FOUNDATIONS_ROW, TALON, starts_a_deal
from klondike.position import COLUMNS, DRAW_1, Column, Position, Rules, lay_out


def read_pysol(first: TextLine, lines: TextLines, rules: Rules) -> Position:
    """Read the deal that starts on a line. The cards are not yet checked against each other."""
    above = FOUNDATIONS_ROW.match(first.text)
    start = (above and lines.take_if(TALON.match)) or first
    talon = TALON.match(start.text)
    if not talon and len(cards_among(start.text)) != 24:
        raise NotationError(say("A PySol deal starts with “Talon:”."))
    rows: list[TextLine] = []
    while len(rows) < len(COLUMNS) and (row := lines.take_if(lambda text: not starts_a_deal(text))):
        rows.append(row)
    # A foundation is written like H-5, or H-0 while it is empty.
    tops = re.sub(r"(?i)[CDHS]-0|-", "", first.text[above.end() :]) if above else ""
    foundations = foundation_heights(parse_partial_cards(tops))
    lines.blame(start)
    turned, _, rest = start.text[talon.end() if talon else 0 :].rpartition("==>")
    stock, waste = parse_partial_cards(rest.replace("<==", "")), parse_partial_cards(turned)[::-1]
    columns = []
    for row in rows:
        lines.blame(row)
        columns.append(parse_column(_reversed(row.text) if talon and talon[1] else row.text))
    lines.blame(first, lines.last)
    if len(columns) < len(COLUMNS):
        raise NotationError(
            say("A PySol deal has 7 lines of columns, not {number}.", number=len(columns))
        )
    return Position(tuple(columns), foundations, stock, waste, rules)


def _reversed(line: str) -> str:
    parts = re.split("(<[^<>]*>)", line.lstrip(": "))
    return " ".join(
        ("<{}>" if at % 2 else "{}").format(
            format_deck(parse_partial_cards(part.strip("<>"))[::-1])
        )
        for at, part in reversed(list(enumerate(parts)))
    )


def parse_column(line: str) -> Column:
    """Read one column. fc-solve may start it with a colon, which alone is an empty column."""
    hidden, _, run = line.lstrip(": ").rpartition(">")
    column = Column(parse_partial_cards(re.sub("[<>]", " ", hidden)), parse_partial_cards(run))
    if parse_partial_cards(re.sub("<[^<>]*(>|$)", " ", hidden)):
        raise ImpossiblePosition(say("A face-down card cannot lie on a face-up one."))
    return column


def format_pysol(deck: Sequence[Card]) -> str:
    """Write a deal."""
    position = lay_out(deck, DRAW_1)
    columns = [
        " ".join([*(f"<{card}>" for card in hidden), format_deck(run)])
        for hidden, run in position.columns
    ]
    return "\n".join([f"Talon: {format_deck(position.stock)}", *columns])
