"""Any moment of a game on one line, in characters that are safe in a link.

    v1_d3_p2of3_fAC2H_tKS.9D-7S6H....._sTS2D_w6S_b1

The fields are the format's version, the draw, the pass (`of` its limit, if any), the foundations'
top cards, seven columns (face-down cards, a dash, face-up cards), the stock, the waste and, unless
it is zero, `Position.worried`.
"""

import re
from collections.abc import Iterable
from typing import Final

from klondike.cards import Card
from klondike.errors import ImpossiblePosition, NotationError, quoted
from klondike.messages import say
from klondike.notation.deck import check_length, format_deck, parse_cards
from klondike.position import FOUNDATIONS, Column, Position, Rules

VERSION: Final = 1

_PATTERN: Final = (
    r"v1_d([0-9]{1,2})_p([0-9]+)(?:of([0-9]+))?"
    r"_f([^_]*)_t([^_]*)_s([^_]*)_w([^_]*)(?:_b([0-9]{1,2}))?"
)


def format_position(position: Position) -> str:
    """Write a position, rules included."""
    rules = position.rules
    tops = [card for pile in FOUNDATIONS for card in position.face_up(pile)[-1:]]
    columns = [
        (f"{format_deck(hidden, '')}-" if hidden else "") + format_deck(run, "")
        for hidden, run in position.columns
    ]
    fields = [
        f"v{VERSION}",
        f"d{rules.draw}",
        f"p{position.pass_number}" + (f"of{rules.passes}" if rules.passes else ""),
        f"f{format_deck(tops, '')}",
        f"t{'.'.join(columns)}",
        f"s{format_deck(position.stock, '')}",
        f"w{format_deck(position.waste, '')}",
    ]
    if position.worried:
        fields.append(f"b{position.worried}")
    return "_".join(fields)


def parse_position(text: str, *, whole_pack: bool = True) -> Position:
    """Read what `format_position` wrote, and check that the position is possible."""
    check_length(text, "position")
    text = text.strip()
    match = re.fullmatch(_PATTERN, text, re.IGNORECASE)
    if match is None:
        version = re.match(r"v([0-9]{1,4})_", text, re.IGNORECASE)
        if version and int(version[1]) > VERSION:
            raise NotationError(
                say(
                    "This position is in format {version}, from a newer version.",
                    version=version[1],
                )
            )
        raise NotationError(
            say("{text} is not a position, or part of it is missing.", text=quoted(text))
        )
    draw, pass_number, passes, tops, columns, stock, waste, worried = match.groups()
    position = Position(
        columns=tuple(_parse_column(column) for column in columns.split(".")),
        foundations=foundation_heights(parse_cards(tops)),
        stock=parse_cards(stock),
        waste=parse_cards(waste),
        rules=Rules(int(draw), int(passes) if passes else None),
        pass_number=int(pass_number),
        worried=int(worried or 0),
    )
    position.check(whole_pack=whole_pack)
    return position


def foundation_heights(tops: Iterable[Card]) -> tuple[int, ...]:
    """The four heights, from the top card of each foundation that has one."""
    heights = [0, 0, 0, 0]
    for card in tops:
        if heights[card.suit]:
            other = Card(heights[card.suit], card.suit)
            raise ImpossiblePosition(
                say(
                    "{other} and {card} cannot both top one foundation.",
                    other=other.code,
                    card=card.code,
                )
            )
        heights[card.suit] = card.rank
    return tuple(heights)


def foundation_top(pile: tuple[Card, ...]) -> Card:
    """The top card of a foundation that is given whole, from its Ace, or by that card alone."""
    top = pile[-1]
    if len(pile) > 1 and pile != tuple(Card(rank + 1, top.suit) for rank in range(top.rank)):
        raise ImpossiblePosition(
            say("The foundation under {top} must go up in suit from its Ace.", top=top.code)
        )
    return top


def _parse_column(text: str) -> Column:
    hidden, _, run = text.rpartition("-")
    return Column(parse_cards(hidden), parse_cards(run))
