"""A spreadsheet with a deal in each row, beside columns of names, notes or rules."""

import csv
import re
from typing import Final

from klondike.errors import NotationError
from klondike.messages import say
from klondike.notation.deck import card_words, cards_among
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.recognition import NEARLY_A_DECK, STOCK_FIRST, STOCK_LABEL, recognise
from klondike.notation.stated_rules import labelled_rules, parse_rules
from klondike.position import Rules

_MOST_LINES_IN_A_ROW: Final = 50
_CELL: Final = re.compile(r' *"(?:[^"]|"")*"|[^,;\t]+')
_OPEN_CELL: Final = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')
_WHOLE_DEAL: Final = re.compile(r"(?i)v[0-9]+_\S+|[0-9]{150,}")
_MISSPELT: Final = re.compile(r"(?![0-9]+$).{1,3}")
_NUMBER_COLUMN: Final = re.compile(r"deal[ _]?(number|no\.?)?")
_PILE_COLUMN: Final = re.compile(r"stock|talon|tableau|col|pile|card")


class Sheet:
    """It knows no columns until it is given a header."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._separator = ","

    def take_header(self, line: TextLine) -> None:
        """Learn the columns' names from a heading, if it has several cells."""
        separator = max(",;\t", key=line.raw.count)
        names = [cell.lower() for cell in _cells(line, separator)]
        if sum(map(bool, names)) > 1:
            self._names, self._separator = names, separator
            piles = [name for name in names if _PILE_COLUMN.match(name)]
            if len(piles) > 1 and STOCK_LABEL.match(piles[0]):
                raise NotationError(STOCK_FIRST)

    def whole_row(self, line: TextLine, text: TextLines) -> TextLine:
        """A row with the further lines of any cell that has line breaks between its quotes."""
        for _ in range(_MOST_LINES_IN_A_ROW):
            if not (self._names and line.raw.count('"') % 2 and _OPEN_CELL.search(line.raw)):
                return line
            if (more := text.take_if(bool, punctuation=True)) is None:
                break
            raw = f"{line.raw.rstrip()} {more.raw}"
            line = line._replace(text=raw.strip(), raw=raw)
        raise NotationError(say("A cell’s quotation marks are not closed."))

    def deal_in(self, line: TextLine) -> str | None:
        """A row's deal without the cells around it, if the line is such a row."""
        if recognise(line.text) in ("solvitaire", "pysol", "printed", "block"):
            return None
        cells = _unquoted_cells(line.text)
        if whole := [cell for cell in cells if _WHOLE_DEAL.fullmatch(cell)]:
            return whole[0] if len(whole) == 1 < len(cells) else None
        held = [at for at, cell in enumerate(cells) if _holds_cards(cell)]
        first, end = (held[0], held[-1] + 1) if held else (0, 0)
        count = len(cards_among(",".join(cells[first:end])))
        if count < NEARLY_A_DECK:
            return None
        # Beside a short deck, a short cell is more likely a misspelt card than a note.
        if count < 52:
            first -= first > 0 and bool(_MISSPELT.fullmatch(cells[first - 1]))
            end += end < len(cells) and bool(_MISSPELT.fullmatch(cells[end]))
        others = cells[:first] + cells[end:]
        is_row = others and not any(map(STOCK_LABEL.match, others))
        return ",".join(cells[first:end]) if is_row else None

    def rules_in(self, line: TextLine, rules: Rules) -> Rules:
        """The rules that a row gives, in a cell such as `Draw 3` or under `draw` and `passes`."""
        fields = self._fields(line)
        draw, passes = fields.get("draw") or fields.get("turn", ""), fields.get("passes", "")
        if labelled := next(filter(None, map(labelled_rules, _unquoted_cells(line.text))), None):
            return parse_rules(str(labelled.draw), passes) if passes else labelled
        return parse_rules(draw or str(rules.draw), passes) if draw or passes else rules

    def number_in(self, line: TextLine) -> str | None:
        """Only a header can tell a deal's number from a row's, a date or a score."""
        fields = self._fields(line)
        cells = [cell for name, cell in fields.items() if _NUMBER_COLUMN.fullmatch(name)]
        if not cells or len(cards_among(line.text)) > 3:
            return None
        if re.match(r"(?i)\W*(total|sum)\W", line.text):
            raise NotationError(say("A row of totals is not a deal."))
        return cells[0]

    def _fields(self, line: TextLine) -> dict[str, str]:
        # A column with a gap in it is often saved as decimals.
        cells = [cell.removesuffix(".0") for cell in _cells(line, self._separator)]
        return dict(zip(self._names, cells, strict=False)) if len(cells) > 1 else {}


def _cells(line: TextLine, separator: str) -> list[str]:
    row = re.sub("[\r\n]", "", line.raw)
    return [cell.strip() for cell in next(csv.reader([row], delimiter=separator), [])]


def _unquoted_cells(text: str) -> list[str]:
    """The cells that hold something, whichever separator parts them."""
    return [bare for cell in _CELL.findall(text) if (bare := cell.strip(' "\xa0'))]


def _holds_cards(cell: str) -> bool:
    words = card_words(cell)
    return 2 * sum(bool(cards_among(word)) for word in words) > len(words)
