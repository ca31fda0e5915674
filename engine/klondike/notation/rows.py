"""Bare cards on one line or several. The lengths of the rows tell how they were laid out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from klondike.cards import UNKNOWN, Card
from klondike.errors import NotationError
from klondike.messages import say
from klondike.notation import pysol
from klondike.notation.deck import card_words, cards_among, parse_partial_cards
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.recognition import (
    STOCK_FIRST,
    STOCK_LABEL,
    TALON,
    is_header_row,
    names_a_pile,
    starts_a_deal,
    unnamed,
)
from klondike.partial import check_partial_pack

_COLUMNS: Final = [1, 2, 3, 4, 5, 6, 7]
_STOCK_SIZE: Final = 24
_FACE_DOWN_MARKS: Final = str.maketrans("<>()", "    ")

_Cards = tuple[Card, ...]


def read_deck(first: TextLine, lines: TextLines) -> _Cards:
    """The deck that starts on a line."""
    if STOCK_LABEL.match(first.text) and is_header_row(first.text):
        raise NotationError(STOCK_FIRST)
    rows = _take_rows(first, lines)
    cards = []
    for row in rows:
        lines.blame(row)
        cards.append(parse_partial_cards(_bare(row.text) if len(rows) > 7 else unnamed(row.text)))
    lines.blame(first, rows[-1])
    check_partial_pack(_joined(cards))
    # A row that only names a pile holds no cards.
    held = [row for row, some in zip(rows, cards, strict=True) if some]
    if deck := _from_tableau(held, [some for some in cards if some], lines):
        return deck
    _check_is_wrapped(rows, cards)
    return _joined(cards)


def _take_rows(first: TextLine, lines: TextLines) -> list[TextLine]:
    """The lines of one deck, good or bad, so that reading can go on after them."""
    rows = [first]
    seen = cards_among(_bare(first.text))
    if _different(seen) == 52:
        return rows
    count = _size(first.text)

    def belongs(text: str) -> bool:
        cards = cards_among(_bare(text))
        if count + len(cards) == _different(seen + cards) == 52:
            return not TALON.match(text) or count == 52 - _STOCK_SIZE
        if not cards:
            return names_a_pile(text)
        is_new = starts_a_deal(text) or len(set(seen).intersection(cards) - {UNKNOWN}) > 2
        return not is_new and count + _size(text) <= 56

    while (seen or names_a_pile(first.text)) and count < 52:
        if count == _STOCK_SIZE:
            lines.take_if(is_header_row)
        if len(rows) > 64 or (row := lines.take_if(belongs)) is None:
            break
        rows.append(row)
        seen.extend(cards_among(_bare(row.text)))
        count += _size(row.text)
    return rows


def _different(cards: list[Card]) -> int:
    return len(set(cards) - {UNKNOWN}) + cards.count(UNKNOWN)


def _from_tableau(rows: list[TextLine], cards: list[_Cards], lines: TextLines) -> _Cards | None:
    """The deck, if seven of the rows are a tableau: a column on each, or as it lies."""
    sizes = [len(row) for row in cards]
    # The tableau's seven rows come before the stock, or after it.
    for part, stock in (slice(7), cards[7:]), (slice(-7, None), cards[:-7]):
        if sizes[part] == _COLUMNS:
            return (*_by_columns(rows[part], lines), *_joined(stock))
        indents = [row.indent for row in rows[part]]
        if sizes[part] == _COLUMNS[::-1] and all(a < b for a, b in pairwise(indents)):
            grid = cards[part]
            tableau = [grid[row][column - row] for column in range(7) for row in range(column + 1)]
            return (*tableau, *_joined(stock))
    return None


def _check_is_wrapped(rows: list[TextLine], cards: list[_Cards]) -> None:
    """Refuse rows whose shape says that they are more than a deck cut into lines."""
    sizes = [len(row) for row in cards if row]
    steps = "".join({1: "+", -1: "-"}.get(b - a, " ") for a, b in pairwise(sizes))
    if "-" * 5 in steps or ("+" * 5 in steps and sizes[:6] != _COLUMNS[:6]):
        raise NotationError(
            say(
                "These rows look like a tableau, but do not show which card is in which column: "
                "give each column a line, from column 1 and deepest card first, and then the "
                "stock."
            )
        )
    named = [at for at, row in enumerate(rows) if STOCK_LABEL.match(row.text)]
    is_misplaced = any(len(_joined(cards[:at])) != 52 - _STOCK_SIZE for at in named)
    # A deck that happens to wrap after 24 cards has a second line of about that length.
    if is_misplaced or (sizes[0] == _STOCK_SIZE and abs(sizes[1] - _STOCK_SIZE) > 3):
        raise NotationError(STOCK_FIRST)


def _by_columns(rows: list[TextLine], lines: TextLines) -> _Cards:
    cards: list[Card] = []
    for row in rows:
        lines.blame(row)
        hidden, run = pysol.parse_column(unnamed(row.text).replace("(", "<").replace(")", ">"))
        if hidden and len(run) != 1:
            raise NotationError(say("In a new deal, only the last card of a column is face up."))
        cards += hidden + run
    return tuple(cards)


def _size(text: str) -> int:
    """How many cards a row is meant to hold, misspelt ones too."""
    return sum(len(cards_among(word)) or 1 for word in card_words(_bare(text)))


def _bare(text: str) -> str:
    return unnamed(text).translate(_FACE_DOWN_MARKS)


def _joined(rows: Sequence[_Cards]) -> _Cards:
    return tuple(card for row in rows for card in row)
