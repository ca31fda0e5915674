"""A `klondike` block, as the site writes one for a MkDocs page: a key and its value on each line.

The library's fence is YAML and takes more. Here only the keys that give cards and rules are read.
"""

import json
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from klondike.cards import UNKNOWN, Card
from klondike.deals.shuffles import numbered_deck, parse_deal_number
from klondike.errors import NotationError
from klondike.messages import say
from klondike.notation.deck import parse_partial_cards, parse_partial_deck
from klondike.notation.lines import TextLine, TextLines
from klondike.notation.position import foundation_heights, parse_layout
from klondike.notation.pysol import parse_column
from klondike.notation.stated_rules import parse_rules
from klondike.position import COLUMNS, FOUNDATIONS, Column, Position, Rules, lay_out

_KEY: Final = re.compile(r"([a-z]+):(.*)")
_QUOTED_LIST: Final = re.compile(r'\[\s*(?:"[^"]*"\s*,?\s*)*\]')


def read_block(first: TextLine, text: TextLines, rules: Rules) -> Position:
    """Read the block that starts on a line. The cards are not yet checked against each other."""
    keys: dict[str, str] = {}
    line: TextLine | None = first
    while line and (pair := _KEY.fullmatch(line.text)):
        keys[pair[1]] = pair[2].strip(" \t\"'")
        line = text.take_if(lambda more: (key := _KEY.match(more)) and key[1] not in keys)
    text.blame(first, text.last)
    is_plain = "after" not in keys and _QUOTED_LIST.fullmatch(keys.get("columns", "[]"))
    if not is_plain or not keys.keys() & {"position", "deal", "deck", "columns"}:
        raise NotationError(
            say(
                "This is not a block as the site writes one: open its board in the editor, "
                "and copy the block from there."
            )
        )
    if "position" in keys:
        return parse_layout(keys["position"])
    rules = parse_rules(keys.get("draw", ""), keys.get("passes", ""))
    if "deal" in keys:
        return lay_out(numbered_deck(parse_deal_number(keys["deal"])), rules)
    if "deck" in keys:
        return lay_out(parse_partial_deck(keys["deck"]), rules)
    columns = [_column(cards) for cards in re.findall('"([^"]*)"', keys["columns"])]
    under_way = keys.get("pass", "1")
    return Position(
        columns=(*columns, *[Column()] * (len(COLUMNS) - len(columns))),
        foundations=foundation_heights(parse_partial_cards(keys.get("foundations", ""))),
        stock=parse_partial_cards(keys.get("stock", "")),
        waste=parse_partial_cards(keys.get("waste", "")),
        rules=rules,
        pass_number=int(under_way) if re.fullmatch("[0-9]{1,18}", under_way) else 0,
    )


def _column(cards: str) -> Column:
    return parse_column(re.sub(r"\(([^()]*)\)|(\?\?(?:\*[0-9]+)?)", r"<\1\2>", cards))


def format_block(position: Position) -> str:
    """Write a position pile by pile, so that an author can read and change it."""

    def words(cards: Sequence[Card], known: str = "{}") -> str:
        runs = [(card, len([*same])) for card, same in groupby(cards)]
        return " ".join(
            known.format(card) if card is not UNKNOWN else f"??*{count}" if count > 1 else "??"
            for card, count in runs
        )

    rules = position.rules
    columns = [f"{words(hidden, '({})')} {words(run)}".strip() for hidden, run in position.columns]
    tops = [card for pile in FOUNDATIONS for card in position.face_up(pile)[-1:]]
    piles = {"foundations": tops, "stock": position.stock, "waste": position.waste}
    keys = [
        f"draw: {rules.draw}",
        f"passes: {rules.passes or 'unlimited'}",
        *[f"pass: {position.pass_number}"] * (position.pass_number > 1),
        f"columns: {json.dumps(columns)}",
        *(f'{key}: "{words(cards)}"' for key, cards in piles.items() if cards),
        "show: stock foundations tableau",
        "play: true",
    ]
    return "\n".join(["```klondike", *keys, "```"])
