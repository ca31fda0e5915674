"""Any moment of a game on one line, in characters that are safe in a link.

    v1_d3_p2of3_fAC2H_tKS.9D-7S6H....._sTS2D_w6S_b1

The fields are the format's version, the draw, the pass (`of` its limit, if any), the foundations'
top cards, seven columns (face-down cards, a dash, face-up cards), the stock, the waste and, unless
it is zero, `Position.worried`. In a partial position, `??` is an unknown card.
"""

import re
from collections.abc import Iterable
from typing import Final

from klondike.cards import UNKNOWN, Card
from klondike.errors import ImpossiblePosition, NotationError, quoted
from klondike.messages import say
from klondike.notation.deck import check_length, format_deck, parse_partial_cards
from klondike.partial import PartialPosition
from klondike.position import EVERY_CARD_NEEDED, FOUNDATIONS, Column, Position, Rules

VERSION: Final = 1

_PATTERN: Final = (
    r"v1_d([0-9]{1,2})_p([0-9]+)(?:of([0-9]+))?"
    r"_f([^_]*)_t([^_]*)_s([^_]*)_w([^_]*)(?:_b([0-9]{1,2}))?"
)


def format_position(position: Position | PartialPosition) -> str:
    """Write a position, rules included."""
    if isinstance(position, PartialPosition):
        position = position.layout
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
    position = parse_layout(text)
    if UNKNOWN in position.cards():
        raise NotationError(EVERY_CARD_NEEDED)
    position.check(whole_pack=whole_pack)
    return position


def parse_partial(text: str) -> PartialPosition:
    """Like `parse_position`, but a card that is out of sight may be `??`."""
    partial = PartialPosition(parse_layout(text))
    partial.check()
    return partial


def parse_layout(text: str) -> Position:
    """The cards of a position's text, `??` among them, with no check that they could lie so."""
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
    cards = parse_partial_cards
    halves = [column.rpartition("-") for column in columns.split(".")]
    return Position(
        columns=tuple(Column(cards(hidden), cards(run)) for hidden, _, run in halves),
        foundations=foundation_heights(cards(tops)),
        stock=cards(stock),
        waste=cards(waste),
        rules=Rules(int(draw), int(passes) if passes else None),
        pass_number=int(pass_number),
        worried=int(worried or 0),
    )


def foundation_heights(tops: Iterable[Card]) -> tuple[int, ...]:
    """The four heights, from the top card of each foundation that has one."""
    heights = [0, 0, 0, 0]
    for card in tops:
        _check_known([card])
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
    _check_known(pile)
    top = pile[-1]
    if len(pile) > 1 and pile != tuple(Card(rank + 1, top.suit) for rank in range(top.rank)):
        raise ImpossiblePosition(
            say("The foundation under {top} must go up in suit from its Ace.", top=top.code)
        )
    return top


def _check_known(foundation: Iterable[Card]) -> None:
    if UNKNOWN in foundation:
        raise ImpossiblePosition(say("A card on a foundation cannot be unknown."))
