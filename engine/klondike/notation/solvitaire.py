"""Solvitaire's JSON. Every pile has its top card last, and lower case means face down."""

import json
import re
from collections.abc import Iterable
from itertools import accumulate, takewhile
from typing import Final

from klondike.cards import UNKNOWN, Card
from klondike.errors import ImpossiblePosition, NotationError, quoted
from klondike.messages import say
from klondike.notation.lines import MAX_LINE, TextLine, TextLines
from klondike.notation.position import foundation_heights, foundation_top
from klondike.notation.recognition import starts_a_deal
from klondike.position import FOUNDATIONS, Column, Position, Rules

_KEYS: Final = ("tableau piles", "stock", "waste", "foundations")
_RANKS: Final = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def read_solvitaire(start: TextLine, lines: TextLines, rules: Rules) -> Position:
    """Read the deal that starts on a line. The cards are not yet checked against each other."""
    first = start.number
    source = _take_object(start.text, lines)
    try:
        # A last comma is forgiven. Read as a float, no number is too long to convert.
        data = json.loads(re.sub(r",(?=\s*[\]}])", "", source), parse_int=float)
        return _position(data, rules)
    except json.JSONDecodeError as error:
        lines.blamed = (first + error.lineno - 1,) * 2
        raise NotationError(
            say("This is not valid JSON: {detail}.", detail=error.msg.removesuffix(" at"))
        ) from None
    except _NotACard as error:
        code, reason = error.args
        if (at := source.find(f'"{code}"')) >= 0:
            lines.blamed = (first + source.count("\n", 0, at),) * 2
        raise NotationError(reason) from None


class _NotACard(Exception):
    """Carries the card's text, so that its line can be found, and the message."""


def _take_object(text: str, lines: TextLines) -> str:
    """The JSON object that starts in `text`. What follows it stays in `lines`.

    Taking one object at a time lets an array of deals be any length.
    """
    first = last = lines.last.number
    part, text, depth = text.lstrip("[, \t"), "", 0
    if not part.startswith("{"):
        raise NotationError(say("A Solvitaire deal is a JSON object, in curly brackets."))
    # No card holds a curly bracket, so counting them finds the end.
    while True:
        depths = list(accumulate(((char == "{") - (char == "}") for char in part), initial=depth))
        if 0 in depths[1:]:
            end = depths.index(0, 1)
            lines.give_back(part[end:])
            text += part[:end]
            break
        text, depth = text + part, depths[-1]
        if len(text) > MAX_LINE or (more := lines.take_if(_goes_on, punctuation=True)) is None:
            break
        part, last = "\n" * (more.number - last) + more.text, more.number
    lines.blamed = (first, last)
    if len(text) > MAX_LINE:
        raise NotationError(
            say("This JSON is longer than the limit, {limit:,} characters.", limit=MAX_LINE)
        )
    # Deep nesting would overflow the decoder's stack, which Pyodide does not survive.
    if text.count("[") + text.count("{") > 100:
        raise NotationError(say("This JSON has far more brackets than one deal needs."))
    return text


def _goes_on(text: str) -> bool:
    """Whether a line is more of an open object, and not the deal after one that was cut short."""
    return not starts_a_deal(text) or bool(re.match(r'[^{]*(":|})', text))


def _position(data: dict[str, object], rules: Rules) -> Position:
    piles = {key.strip().lower(): value for key, value in data.items()}
    if "foundation" in piles:  # As lonelybot spells it.
        piles.setdefault("foundations", piles.pop("foundation"))
    if "tableau piles" not in piles:
        raise NotationError(
            say("This JSON has no “tableau piles”, so it is not a Solvitaire deal.")
        )
    for key, value in piles.items():
        if key not in _KEYS and value:
            raise NotationError(
                say(
                    "A Solvitaire deal has no {text}, only {keys}.",
                    text=quoted(key),
                    keys=", ".join(_KEYS),
                )
            )
    columns = [_codes(pile, "tableau piles") for pile in _list(piles, "tableau piles")]
    homes = _foundations(_list(piles, "foundations"))
    # Without both cases, nothing says which cards are face down.
    suits = "".join(code[-1:] for column in columns for code in column)
    marked = suits not in (suits.lower(), suits.upper())
    return Position(
        columns=tuple(_column(codes, marked) for codes in columns),
        foundations=foundation_heights(foundation_top(home) for home in homes if home),
        stock=_cards(_codes(_list(piles, "stock"), "stock"))[::-1],
        waste=_cards(_codes(_list(piles, "waste"), "waste")),
        rules=rules,
    )


def _list(piles: dict[str, object], key: str) -> list[object]:
    value = piles.get(key) or []
    if not isinstance(value, list):
        raise NotationError(say("“{key}” must be a list, in square brackets.", key=key))
    return value


def _codes(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(code, str) for code in pile):
        raise NotationError(
            say('Each pile in “{key}” must be a list of cards, like ["kh", "7S"].', key=key)
        )
    return [code.strip() for code in pile]


def _cards(codes: Iterable[str]) -> tuple[Card, ...]:
    return tuple(map(_card, codes))


def _card(code: str) -> Card:
    if code == UNKNOWN.code:
        return UNKNOWN
    try:
        return Card.parse(re.sub("^1[123]?(?=[CDHScdhs]$)", lambda rank: _RANKS[rank[0]], code))
    except NotationError as error:
        raise _NotACard(code, error.reason) from None


def _column(codes: list[str], marked: bool) -> Column:
    face_down = [marked and (code[-1:].islower() or code == UNKNOWN.code) for code in codes]
    hidden = len(list(takewhile(bool, face_down)))
    cards = _cards(codes)
    if any(face_down[hidden:]):
        card = cards[face_down.index(True, hidden)]
        raise ImpossiblePosition(
            say("A face-down card cannot lie on a face-up one.")
            if card is UNKNOWN
            else say(
                "{card} is in lower case, so face down, but on a face-up card.", card=card.code
            )
        )
    return Column(cards[:hidden], cards[hidden:])


def _foundations(listed: list[object]) -> list[tuple[Card, ...]]:
    """Solvitaire has one flat list. lonelybot, and this package's version 1.0, have four piles."""
    if not all(isinstance(item, str) for item in listed):
        return [_cards(_codes(pile, "foundations")) for pile in listed]
    cards = _cards(_codes(listed, "foundations"))
    return [tuple(card for card in cards if card.suit == suit) for suit in range(4)]


def format_solvitaire(position: Position) -> str:
    """Write the cards of any position. The format has no place for the rules or the pass."""

    def codes(cards: Iterable[Card]) -> list[str]:
        return [card.code.replace("T", "10") for card in cards]

    piles: dict[str, object] = {
        "tableau piles": [
            [code.lower() for code in codes(hidden)] + codes(run)
            for hidden, run in position.columns
        ],
        "stock": codes(reversed(position.stock)),
    }
    if position.waste:
        piles["waste"] = codes(position.waste)
    if any(position.foundations):
        piles["foundations"] = codes(
            card for pile in FOUNDATIONS for card in position.face_up(pile)
        )
    return json.dumps(piles)
