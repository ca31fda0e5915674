"""Game links, both ways: `deal=1234&draw=3&moves=draw,AH-F` and the like."""

import re
from typing import Final, NamedTuple

from klondike import Game, NotationError, Position, Rules
from klondike.deals import numbered_deck, parse_deal_number
from klondike.errors import quoted
from klondike.moves import split_moves
from klondike.notation import format_deck, format_position, parse_deck, parse_position

MAX_LENGTH: Final = 60_000
MAX_MOVES: Final = 5_000
SHARED_LENGTH: Final = 2_000
"""Some servers and messengers cut a longer address, so ours give the position instead."""

_STARTS: Final = ("deal", "deck", "position")


class Start(NamedTuple):
    """A game's first position, and its deal number if it has one."""

    position: Position
    number: int | None = None

    @staticmethod
    def numbered(number: int, rules: Rules) -> "Start":
        """The deal of that number."""
        return Start(Position.deal(numbered_deck(number), rules), number)

    @property
    def is_deal(self) -> bool:
        """Whether the cards lie as they would before a first move."""
        return self.position == Position.deal(self.position.cards(), self.position.rules)


class Link(NamedTuple):
    """What a link asks for. One without a start asks for any game under its rules."""

    rules: Rules
    start: Start | None
    moves: list[str]


def read_link(pairs: list[tuple[str, str]], length: int) -> Link:
    """Read a link's decoded parameters. `length` is that of its whole query."""
    if length > MAX_LENGTH:
        raise NotationError(f"It is {length:,} characters long; the limit is {MAX_LENGTH:,}.")
    fields: dict[str, str] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise NotationError(f"It gives two values for {quoted(name)}.")
    moves = split_moves(fields.get("moves", ""))
    if len(moves) > MAX_MOVES:
        raise NotationError(f"It has {len(moves):,} moves; the limit is {MAX_MOVES:,}.")
    given = [name for name in _STARTS if name in fields]
    if len(given) > 1:
        raise NotationError(f"It gives both a {given[0]} and a {given[1]}.")
    rules = read_rules(fields.get("draw", ""), fields.get("passes", ""))
    if not given:
        if moves:
            raise NotationError("It has moves, but no deal, deck or position to play them on.")
        return Link(rules, None, [])
    start = _read_start(given[0], fields, rules)
    game = Game(start.position)
    game.play_all(moves)
    return Link(game.rules, start, [str(move) for move in game.moves])


def read_rules(draw: str, passes: str = "") -> Rules:
    """The rules that `draw` and `passes` name. Either may be empty."""
    count = _count(draw or "1", "The draw must be a number, such as 1 or 3")
    if not passes:
        return Rules(count)
    if passes.strip().lower() in ("unlimited", "none"):
        return Rules(count, None)
    return Rules(count, _count(passes, "The passes must be a number or “unlimited”"))


def write_link(start: Start, moves: list[str]) -> str:
    """The query that opens a game after `moves`: with those moves, unless they are too many."""
    query = _start_query(start) + (f"&moves={','.join(moves)}" if moves else "")
    if len(query) <= SHARED_LENGTH:
        return query
    game = Game(start.position)
    game.play_all(moves)
    return f"position={format_position(game.position)}"


def _start_query(start: Start) -> str:
    position, number = start
    if not start.is_deal:
        return f"position={format_position(position)}"
    cards = f"deal={number}" if number else f"deck={format_deck(position.cards(), '')}"
    rules = position.rules
    passes = "" if rules == Rules(rules.draw) else f"&passes={rules.passes or 'unlimited'}"
    return f"{cards}&draw={rules.draw}{passes}"


def _read_start(kind: str, fields: dict[str, str], rules: Rules) -> Start:
    text = fields[kind]
    if kind == "deal":
        return Start.numbered(parse_deal_number(text), rules)
    if kind == "deck":
        return Start(Position.deal(parse_deck(text), rules))
    position = parse_position(text)
    own = position.rules
    draw = rules.draw if fields.get("draw") else own.draw
    passes = rules.passes if fields.get("passes") else own.passes
    position = position._replace(rules=Rules(draw, passes))
    position.check()
    return Start(position)


def _count(text: str, complaint: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text.strip()):
        raise NotationError(f"{complaint}, not {quoted(text)}.")
    return int(text)
