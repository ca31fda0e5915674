"""Goals: what a task or a puzzle asks of the position, whatever the route."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from klondike.cards import Card
from klondike.coach.knowledge import count_face_down
from klondike.errors import NotationError, quoted
from klondike.finish import finishing_line
from klondike.messages import say, say_count
from klondike.position import Position
from klondike.stuck import is_stuck
from klondike.taps import Way

FORMS = (
    "9H on TS, 9H on foundation, 9H on waste, 9H in tableau, 9H in column 2, column 2 empty, "
    "a column empty, 2 turned, all turned, 8 on foundations, stock empty, waste empty, pass 2, "
    "won, stuck, can finish"
)


class Condition(NamedTuple):
    """One clause of a goal."""

    holds: Callable[[Position], bool]
    out_of_reach: str
    """What the reader is told once it can no longer be met."""
    cards: tuple[Card, ...] = ()
    needs_whole_pack: bool = False
    exact: bool = False
    """Whether it tells apart positions that differ only in column order, or in passes used."""
    way: Way | None = None
    """Where it wants the first of its cards."""


class Goal(NamedTuple):
    """Conditions that must all hold at once."""

    text: str
    conditions: tuple[Condition, ...]

    @staticmethod
    def parse(text: str, start: Position) -> "Goal":
        """Read conditions joined by `and` or commas. Turned cards are counted from `start`."""
        clauses = re.split(r" and |, ?(?:and )?", " ".join(text.lower().split()))
        return Goal(" and ".join(clauses), tuple(_condition(clause, start) for clause in clauses))

    def is_met(self, position: Position) -> bool:
        """Whether every condition holds."""
        return all(condition.holds(position) for condition in self.conditions)

    def way_for(self, card: Card) -> Way:
        """Where the goal needs this card. One that must go up needs its suit's lower cards too."""
        ways = Way(0)
        for condition in self.conditions:
            if condition.way:
                named = condition.cards[0]
                lower = card.suit == named.suit and card.rank < named.rank
                if card is named or (lower and condition.way == Way.FOUNDATION):
                    ways |= condition.way
        return ways


def _spaces(position: Position) -> int:
    return sum(not column.run for column in position.columns)


def _condition(clause: str, start: Position) -> Condition:
    match clause.split():
        case ["won"]:
            return Condition(
                lambda now: now.is_won, say("The game can no longer be won."), needs_whole_pack=True
            )
        case ["stuck"]:
            return Condition(
                is_stuck,
                say("No moves can leave the game stuck."),
                needs_whole_pack=True,
                exact=True,
            )
        case ["can", "finish"]:
            return Condition(
                lambda now: now.is_won or finishing_line(now) is not None,
                say("No moves are left that can make the game ready to finish."),
                needs_whole_pack=True,
            )
        case ["all", "turned"]:
            return Condition(
                lambda now: not count_face_down(now),
                say("No moves are left that can turn over every face-down card."),
            )
        case [count, "turned"] if count.isdecimal():
            return Condition(
                lambda now: count_face_down(start) - count_face_down(now) >= int(count),
                say("No moves are left that can turn over a face-down card.")
                if count == "1"
                else say("No moves are left that can turn over enough face-down cards."),
            )
        case [count, "on", "foundations"] if count.isdecimal():
            return Condition(
                lambda now: sum(now.foundations) >= int(count),
                say_count(
                    "No moves are left that can bring the foundations to {count} card.",
                    "No moves are left that can bring the foundations to {count} cards.",
                    int(count),
                ),
            )
        case ["stock", "empty"]:
            return Condition(
                lambda now: not now.stock, say("No moves are left that can empty the stock.")
            )
        case ["waste", "empty"]:
            return Condition(
                lambda now: not now.waste, say("No moves are left that can empty the waste.")
            )
        case ["pass", number] if number.isdecimal():
            return Condition(
                lambda now: now.pass_number >= int(number),
                say("No moves are left that can start pass {number}.", number=number),
                exact=True,
            )
        case ["a", "column", "empty"]:
            return Condition(
                lambda now: _spaces(now) > _spaces(start),
                say("No moves are left that can empty a column."),
            )
        case ["column", pile, "empty"] if re.fullmatch("[1-7]", pile):
            return Condition(
                lambda now: not now.face_up(pile),
                say("No moves are left that can empty column {column}.", column=pile),
                exact=True,
            )
        case [code, "on" | "in", *place] if place:
            if condition := _card_condition(Card.parse(code), place):
                return condition
    raise NotationError(f"{quoted(clause, 40)} is not a goal. The forms are: {FORMS}.")


def _card_condition(card: Card, place: list[str]) -> Condition | None:
    match place:
        case ["foundation"]:
            return Condition(
                lambda now: now.foundations[card.suit] >= card.rank,
                say("No moves are left that can get the {card} to its foundation.", card=card),
                (card,),
                way=Way.FOUNDATION,
            )
        case ["waste"]:
            return Condition(
                lambda now: now.waste[-1:] == (card,),
                say(
                    "No moves are left that can get the {card} to the top of the waste.", card=card
                ),
                (card,),
            )
        case ["tableau"]:
            return Condition(
                lambda now: any(card in run for _, run in now.columns),
                say("No moves are left that can get the {card} into a column.", card=card),
                (card,),
                way=Way.COLUMN,
            )
        case ["column", pile] if re.fullmatch("[1-7]", pile):
            return Condition(
                lambda now: card in now.face_up(pile),
                say(
                    "No moves are left that can get the {card} into column {column}.",
                    card=card,
                    column=pile,
                ),
                (card,),
                exact=True,
                way=Way.COLUMN,
            )
        case [code] if len(code) <= 3:
            host = Card.parse(code)
            return Condition(
                lambda now: any((host, card) in pairwise(run) for _, run in now.columns),
                say(
                    "No moves are left that can get the {card} onto the {host}.",
                    card=card,
                    host=host,
                ),
                (card, host),
                way=Way.COLUMN,
            )
    return None
