"""The board that Klondike-Solver prints: a numbered row for each pile, top card first.

Row 0 is the waste, 1 to 7 the columns, 8 the stock and 9 to 12 the foundations. A dash stands
before each face-down card.
"""

import re
from typing import Final

from klondike.errors import NotationError
from klondike.messages import say
from klondike.notation.deck import parse_partial_cards
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.position import foundation_heights, foundation_top
from klondike.position import Column, Position, Rules

_ROW: Final = re.compile(r"[\"']?([0-9]{1,2})\s*:(.*)")
_STOCK: Final = 8
_LAST: Final = 12


def read_printed(first: TextLine, lines: TextLines, rules: Rules) -> Position:
    """Read the board that starts on a line. The cards are not yet checked against each other."""
    rows = [first]
    while len(rows) <= _LAST and (row := lines.take_if(lambda text: _number(text) > 0)):
        rows.append(row)
    if _number(rows[-1].text) == _LAST:
        lines.take_if(lambda text: text.lower().startswith("minimum moves needed"))
    piles = []
    for number, row in enumerate(rows):
        lines.blame(row)
        if _number(row.text) != number:
            raise NotationError(
                say("Row {number} of Klondike-Solver’s board should be here.", number=number)
            )
        up, _, down = row.text.partition(":")[2].partition("-")
        piles.append(
            Column(parse_partial_cards(down.replace("-", " "))[::-1], parse_partial_cards(up)[::-1])
        )
    lines.blame(first, rows[-1])
    if len(rows) <= _STOCK:
        raise NotationError(
            say(
                "Klondike-Solver’s board has rows 0 to 12, but row {number} is missing.",
                number=len(rows),
            )
        )
    cards = [hidden + run for hidden, run in piles]
    return Position(
        columns=tuple(piles[1:_STOCK]),
        foundations=foundation_heights(
            foundation_top(pile) for pile in cards[_STOCK + 1 :] if pile
        ),
        stock=cards[_STOCK][::-1],
        waste=cards[0],
        rules=rules,
    )


def _number(text: str) -> int:
    row = _ROW.match(text)
    return int(row[1]) if row else -1
