"""What other programs write that is known by its look and not read. Each is refused by name."""

import re
from collections.abc import Callable
from typing import Final

from klondike.errors import NotationError, quoted
from klondike.messages import say
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.recognition import is_seed, starts_a_deal

_MOST_LINES: Final = 51
_RANK: Final = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|[2-9]|10"
_SUIT: Final = "(?:club|diamond|heart|spade)s?"
_NAME: Final = re.compile(rf"(?i)\b(?:(?:{_RANK})(?: of)? {_SUIT}|{_SUIT} (?:{_RANK}))\b")
_PRINTED_HEADING: Final = re.compile(r"--- (?:Foundations|Tableau Piles) -")
_PILE: Final = re.compile(r"(?i)(?:stock|waste|foundation[1-4]|tableau[1-7]|drawcount):")
_NUMBERED_PILE: Final = re.compile(r"(?im)^(?:foundation[1-4]|tableau[1-7]):|\nwaste:")


def refuse_foreign(line: TextLine, text: TextLines) -> None:
    """Raise if such a deal starts on a line. All its lines are taken, so that it is one fault."""
    opening = f"{line.text}\n{text.peek()}" if _may_start_one(line.text) else ""
    if _only_names(line.text) and len(names := _NAME.findall(opening)) > 1:
        _skip(text, _only_names)
        raise NotationError(
            say(
                "{text} is a card in words, which are not read: write each as a rank and a suit, "
                "such as 3D or 3♦.",
                text=quoted(names[0]),
            )
        )
    if _PRINTED_HEADING.match(line.text):
        _skip(text, lambda more: not starts_a_deal(more))
        raise NotationError(
            say(
                "This is Solvitaire’s printed board, which leaves out the face-down cards: "
                "give the deal’s JSON instead."
            )
        )
    if _PILE.match(line.text) and _NUMBERED_PILE.search(opening):
        _skip(text, _PILE.match)
        raise NotationError(
            say(
                "Rows named “Tableau1” or “Waste” are not read, since sigoden/klondike writes "
                "them with the stock backwards: give each column a line, deepest card first, and "
                "then the stock in the order that it is turned."
            )
        )


def refuse_seed(line: TextLine) -> None:
    """Raise if a line gives the seed of another program's shuffle."""
    if is_seed(line.text):
        raise NotationError(
            say(
                "{text} is a seed of another program’s shuffle, which gives other cards than "
                "our deal of that number: give the cards instead.",
                text=quoted(line.text),
            )
        )


def _may_start_one(text: str) -> bool:
    """Looking at the next line would hold up a deal that is whole on this one."""
    return bool(_PILE.match(text)) or _only_names(text)


def _only_names(text: str) -> bool:
    rest, count = _NAME.subn("", text)
    return count > 0 and not re.search(r"\w", rest)


def _skip(text: TextLines, belongs: Callable[[str], object]) -> None:
    for _ in range(_MOST_LINES):
        if not text.take_if(belongs):
            break
