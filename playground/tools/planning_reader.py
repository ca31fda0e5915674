"""A player who follows the planning chapter to the letter, and knows nothing else."""

from collections.abc import Collection, Iterator
from enum import StrEnum

from klondike.cards import Card
from klondike.coach.backwards import Planner
from klondike.coach.method import Method, Options, Refinement, build, send_up, turn_a_card
from klondike.moves import DRAW, Move
from klondike.position import Position
from klondike.rules import play


class Departure(StrEnum):
    """A change to the method, to measure what a step of it is worth."""

    EAGER_STOCK = "eager_stock"
    """Plays every stock card that fits, whenever no single move turns a card."""
    EAGER_UP = "eager_up"
    """Sends every card up, safe or not."""
    SPARING = "sparing"
    """With limited passes, plays a waste card only for a plan, until the last pass."""


class Reader(Method):
    """Plays by plans of at most `sight` moves, and takes the first of any that tie."""

    def __init__(
        self,
        sight: int,
        departures: Collection[Departure] = (),
        without: Collection[Refinement] = (),
    ) -> None:
        super().__init__(sight, without)
        self.departures = departures

    def play(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Each move of a game, with the position after it, until the method has none to give."""
        while position.rules.passes is None and position.stock:
            position = play(position, DRAW)
            yield DRAW, position
        while lines := self.options(position):
            for move in lines[0]:
                position = play(position, move)
                yield move, position

    def send_up_safely(self, position: Position, cards: list[Card]) -> Options:
        """Or any card, for `EAGER_UP`."""
        if Departure.EAGER_UP in self.departures:
            return send_up(position, cards)
        return super().send_up_safely(position, cards)

    def plan_in_draw_1(self, position: Position) -> Options:
        """After any stock card that fits, for `EAGER_STOCK`."""
        if Departure.EAGER_STOCK in self.departures:
            at_once = turn_a_card(Planner(1, knows_stock=False), position)
            if lines := at_once or build(position, position.waste + position.stock):
                return lines
        return super().plan_in_draw_1(position)

    def play_the_waste(self, position: Position) -> Options:
        """Unless `SPARING` leaves the card."""
        if Departure.SPARING in self.departures and position.can_recycle:
            return []
        return super().play_the_waste(position)
