"""Game links, both ways: `deal=1234&draw=3&moves=draw,AH-F` and the like."""

from typing import Final, NamedTuple

from klondike import Game, NotationError, Position, Rules, Scoring
from klondike.deals import numbered_deck, parse_deal_number
from klondike.errors import quoted
from klondike.messages import say
from klondike.moves import split_moves
from klondike.notation import format_deck, format_position, parse_deck, parse_position
from klondike.notation.stated_rules import parse_rules
from klondike.scoring import read_scoring
from klondike_playground.service.game.protocol import RulesChoice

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
    scoring: Scoring


def read_link(pairs: list[list[str]], length: int) -> Link:
    """Read a link's decoded parameters. `length` is that of its whole query."""
    fields, kind, moves = read_fields(pairs, length)
    rules = parse_rules(fields.get("draw", ""), fields.get("passes", ""))
    scoring = fields.get("scoring") or Scoring.STANDARD
    if not kind:
        return Link(rules, None, [], read_scoring(scoring, rules))
    start = _read_start(kind, fields, rules)
    game = Game(start.position, scoring)
    game.play_all(moves)
    return Link(game.rules, start, [str(move) for move in game.moves], game.scoring)


def read_fields(pairs: list[list[str]], length: int) -> tuple[dict[str, str], str, list[str]]:
    """A link's parameters by name, the one that gives its cards if any does, and its moves."""
    if length > MAX_LENGTH:
        raise NotationError(
            say(
                "It is {length:,} characters long; the limit is {limit:,}.",
                length=length,
                limit=MAX_LENGTH,
            )
        )
    fields: dict[str, str] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise NotationError(say("It gives two values for {text}.", text=quoted(name)))
    moves = split_moves(fields.get("moves", ""))
    if len(moves) > MAX_MOVES:
        raise NotationError(
            say(
                "It has {number:,} moves; the limit is {limit:,}.",
                number=len(moves),
                limit=MAX_MOVES,
            )
        )
    given = [name for name in _STARTS if name in fields]
    if len(given) > 1:
        both = {
            ("deal", "deck"): say("It gives both a deal and a deck."),
            ("deal", "position"): say("It gives both a deal and a position."),
            ("deck", "position"): say("It gives both a deck and a position."),
        }
        raise NotationError(both[given[0], given[1]])
    if moves and not given:
        raise NotationError(say("It has moves, but no deal, deck or position to play them on."))
    return fields, "".join(given), moves


def write_rules(rules: Rules) -> RulesChoice:
    """What `parse_rules` reads."""
    passes = "" if rules == Rules(rules.draw) else str(rules.passes or "unlimited")
    return {"draw": str(rules.draw), "passes": passes}


def write_link(start: Start, moves: list[str], scoring: str = Scoring.STANDARD) -> str:
    """The query that opens a game after `moves`: with those moves, unless they are too many."""
    # To do without a score is a matter of taste, which is not passed on.
    scored = f"&scoring={scoring}" if scoring == Scoring.VEGAS else ""
    query = _start_query(start) + scored + (f"&moves={','.join(moves)}" if moves else "")
    if len(query) <= SHARED_LENGTH:
        return query
    game = Game(start.position)
    game.play_all(moves)
    return f"position={format_position(game.position)}{scored}"


def whole_link(start: Start, moves: list[str]) -> str:
    """The query with its moves, however many: a position alone does not say what has been seen."""
    return _start_query(start) + (f"&moves={','.join(moves)}" if moves else "")


def _start_query(start: Start) -> str:
    position, number = start
    if not start.is_deal:
        return f"position={format_position(position)}"
    cards = f"deal={number}" if number else f"deck={format_deck(position.cards(), '')}"
    rules = [f"{name}={value}" for name, value in write_rules(position.rules).items() if value]
    return "&".join([cards, *rules])


def _read_start(kind: str, fields: dict[str, str], rules: Rules) -> Start:
    text = fields[kind]
    if kind == "deal":
        return Start.numbered(parse_deal_number(text), rules)
    if kind == "deck":
        return Start(Position.deal(parse_deck(text), rules))
    position = under_link_rules(parse_position(text), fields, rules)
    position.check()
    return Start(position)


def under_link_rules(position: Position, fields: dict[str, str], rules: Rules) -> Position:
    """A position, with whichever of its own rules a link replaces."""
    own = position.rules
    draw = rules.draw if fields.get("draw") else own.draw
    passes = rules.passes if fields.get("passes") else own.passes
    return position._replace(rules=Rules(draw, passes))
