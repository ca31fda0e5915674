"""Numbered deals, in PySolFC's Klondike numbering, and true shuffles."""

import random
import re
from itertools import pairwise
from typing import Final

from klondike.cards import PACK, SUITS, Card
from klondike.errors import NotationError, quoted
from klondike.messages import say

MAX_DEAL: Final = 10**20
_LAST_MICROSOFT_DEAL: Final = 32_000


def shuffled_deck() -> tuple[Card, ...]:
    """Any of the 52! orders, from the system's random source."""
    return tuple(random.SystemRandom().sample(PACK, len(PACK)))


def parse_deal_number(text: str) -> int:
    """Read a deal number as people write it: `1234`, `#1234`, `1,234`, `1 234`, `#ms1234`."""
    digits = text.strip().removeprefix("#")
    if microsoft := re.fullmatch("(?i)ms([0-9]{1,20})", digits):
        digits = microsoft[1]
        if int(digits) > _LAST_MICROSOFT_DEAL:
            raise NotationError(
                say(
                    "{text} has no number here, where Microsoft’s shuffle ends at {limit:,}: give "
                    "its cards instead.",
                    text=quoted(text),
                    limit=_LAST_MICROSOFT_DEAL,
                )
            )
    if _may_be_a_list(digits):
        raise NotationError(
            say(
                "{text} is not a deal number, but may be several: give them one at a time (in a "
                "file, one to a line), or write one number with nothing between its digits.",
                text=quoted(text),
            )
        )
    if len(digits) < 40 and re.fullmatch(r"[0-9]+|[0-9]{1,3}([,_\s][0-9]{3})+", digits):
        number = int(re.sub(r"\D", "", digits))
        if 1 <= number <= MAX_DEAL:
            return number
    raise NotationError(
        say(
            "{text} is not a deal number: deals are numbered from 1 to {limit:,}.",
            text=quoted(text),
            limit=MAX_DEAL,
        )
    )


def _may_be_a_list(text: str) -> bool:
    if not re.fullmatch(r"[1-9][0-9]{0,20}([ \t,;|\"']+[1-9][0-9]{0,20})+", text):
        return False
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", text):
        # Commas mark thousands, unless the groups count up as a list of deals does.
        return all(int(before) + 1 == int(after) for before, after in pairwise(text.split(",")))
    return not re.fullmatch("[0-9]{1,2} [0-9]{3}", text)


def numbered_deck(number: int) -> tuple[Card, ...]:
    """The deck of a deal number. This is fixed for ever."""
    if type(number) is not int or not 1 <= number <= MAX_DEAL:
        raise NotationError(
            say("There is no such deal: deals are numbered from 1 to {limit:,}.", limit=MAX_DEAL)
        )
    shuffle = _microsoft_shuffle if number <= _LAST_MICROSOFT_DEAL else _twister_shuffle
    pack = shuffle(number)
    columns: list[list[Card]] = [[] for _ in range(7)]
    # Face-down rows and then the face-up one, each from right to left, off the end of the pack.
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(pack.pop())
    return (*(card for column in columns for card in column), *reversed(pack))


def _microsoft_shuffle(seed: int) -> list[Card]:
    pack = list(PACK)
    for last in range(51, 0, -1):
        seed = (214013 * seed + 2531011) % 2**31
        other = (seed >> 16) % (last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    return pack


def _twister_shuffle(seed: int) -> list[Card]:
    pack = [Card(rank, SUITS.index(suit)) for suit in "CSHD" for rank in range(1, 14)]
    source = random.Random(seed)
    for last in range(51, 0, -1):
        # Not random.shuffle, which draws its numbers another way.
        other = int(source.random() * (last + 1))
        pack[last], pack[other] = pack[other], pack[last]
    return pack
