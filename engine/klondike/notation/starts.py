"""Where each deal of a text starts, past its headings, and what those say of its rules."""

import re
from typing import Final, NamedTuple

from klondike.notation import recognition
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.refused import refuse_foreign, refuse_seed
from klondike.notation.sheets import Sheet
from klondike.notation.stated_rules import BOARD_HEADING, labelled_rules
from klondike.position import Rules

MAX_HEADINGS: Final = 10
"""The most lines of titles above a deal."""


class DealStart(NamedTuple):
    """A deal's first line, without a label or a spreadsheet's other cells, and how to read it."""

    line: TextLine
    format: str
    rules: Rules
    pass_number: int | None = None


class Starts:
    """Only the first deal may have a title in free words. Further down, such a line may as well be
    an entry gone wrong, and to pass over it would put every later result out of place."""

    def __init__(self, text: TextLines, rules: Rules) -> None:
        self._text, self._rules, self._sheet = text, rules, Sheet()

    def take(self) -> DealStart | None:
        """The next deal's start, or `None` at the end."""
        text, rules, pass_number = self._text, self._rules, None
        at_top, headings = not text.last.number, 0
        while line := text.take():
            line = self._sheet.whole_row(line, text)
            if start := self._in_row(line):
                return start
            refuse_foreign(line, text)
            if self._starts_block(line):
                return DealStart(line, "block", rules)
            heading = BOARD_HEADING.fullmatch(line.text)
            is_heading = (heading and text.peek()) or self._is_heading(line, at_top)
            if headings == MAX_HEADINGS or not is_heading:
                refuse_seed(line)
                bare = line._replace(text=recognition.unlabelled(line.text))
                return DealStart(bare, recognition.recognise(line.text), rules, pass_number)
            headings += 1
            if heading:
                rules = labelled_rules(heading["rules"]) or rules
                pass_number = int(heading["pass"] or 1)
            elif stated := labelled_rules(line.text.strip('",;:\t ')):
                # As a title, the rules are those of every deal below.
                rules = self._rules = stated
            else:
                self._sheet.take_header(line)
        return None

    def _in_row(self, row: TextLine) -> DealStart | None:
        sheet = self._sheet
        if cell := sheet.deal_in(row):
            format = recognition.recognise(cell)
        elif (cell := sheet.number_in(row)) is not None:
            format = "number"
        else:
            return None
        return DealStart(row._replace(text=cell), format, sheet.rules_in(row, self._rules))

    def _is_heading(self, line: TextLine, at_top: bool) -> bool:
        if at_top and recognition.is_title(line.text) and self._text.peek():
            return True
        is_caption = recognition.is_caption(line.text)
        return is_caption and recognition.spells_out_a_deal(self._text.peek())

    def _starts_block(self, line: TextLine) -> bool:
        """A block's first key, such as `deal`, may also be a label: then its second tells."""
        is_key = re.match("(?:deal|deck|stock|waste|foundations):", line.text)
        return bool(is_key) and recognition.recognise(self._text.peek()) == "block"
