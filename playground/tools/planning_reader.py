"""A player who follows the planning chapter to the letter, and knows nothing else."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import reduce

from klondike.bits.foundations import PILES, foundations
from klondike.bits.sets import BIT
from klondike.cards import KING, Card
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import apply, play
from tools.backwards import Planner, Table, taps_to


class Departure(StrEnum):
    """A change to the method, to measure what a step of it is worth."""

    EAGER_STOCK = "eager_stock"
    """Plays every stock card that fits, whenever no single move turns a card."""
    EAGER_UP = "eager_up"
    """Sends every card up, safe or not."""
    SPARING = "sparing"
    """With limited passes, plays a waste card only for a plan, until the last pass."""
    COUNTING = "counting"
    """On the last pass but one, leaves a waste card if playing it would spoil every later plan."""


class Reader:
    """Plays by plans of at most `sight` moves."""

    def __init__(self, sight: int, departures: Collection[Departure] = ()) -> None:
        self.departures = departures
        self._with_stock = Planner(sight, knows_stock=True)
        self._with_waste = Planner(sight, knows_stock=False)

    def play(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Each move of a game, with the position after it, until the method has none to give."""
        unlimited = position.rules.passes is None
        while unlimited and position.stock:
            position = play(position, DRAW)
            yield DRAW, position
        choose = self._with_free_passes if unlimited else self._with_few_passes
        while line := choose(position):
            for move in line:
                position = play(position, move)
                yield move, position

    def _with_free_passes(self, position: Position) -> Sequence[Move]:
        planner, ends = self._with_stock, _ends(position)
        at_hand = list(Table(position, knows_stock=True).at_hand())
        if position.rules.draw == 1:
            return (
                _send_up(position, self._safe(position, ends + at_hand))
                or self._eager_line(position, at_hand)
                or _turn_a_card(planner, position)
                or _send_up(position, ends + at_hand)
                or _empty_a_column(position)
                or _build(position, sorted(at_hand, key=lambda card: -card.index))
            )
        # Taking a late card leaves the threes before it as they were.
        latest_first = [c for c in reversed(position.waste + position.stock) if c in at_hand]
        return (
            _send_up(position, self._safe(position, ends))
            or _turn_a_card(planner, position)
            or _play_one(planner, position, latest_first)
            or _send_up(position, ends)
            or _empty_a_column(position)
        )

    def _with_few_passes(self, position: Position) -> Sequence[Move]:
        can_tap = position.stock or (position.waste and position.can_recycle)
        return (
            _send_up(position, self._safe(position, _ends(position)))
            or _turn_a_card(self._with_waste, position)
            or self._play_the_waste(position)
            or ([DRAW] if can_tap else [])
            or _send_up(position, _ends(position))
            or _empty_a_column(position)
        )

    def _safe(self, position: Position, cards: list[Card]) -> list[Card]:
        if Departure.EAGER_UP in self.departures:
            return cards
        home = sum(PILES[suit][height] for suit, height in enumerate(position.foundations))
        safe = foundations(home).safe
        return [card for card in cards if BIT[card] & safe]

    def _eager_line(self, position: Position, at_hand: list[Card]) -> Sequence[Move]:
        if Departure.EAGER_STOCK not in self.departures:
            return ()
        return _turn_a_card(Planner(1, knows_stock=False), position) or _build(position, at_hand)

    def _play_the_waste(self, position: Position) -> Sequence[Move]:
        if Departure.SPARING in self.departures and position.can_recycle:
            return ()
        line = _play_one(self._with_waste, position, position.waste[-1:])
        # From the second pass on, the whole stock has been seen.
        counts = 1 < position.pass_number == (position.rules.passes or 0) - 1
        if line and counts and Departure.COUNTING in self.departures:
            later, after = self._with_stock, reduce(apply, line, position)
            if _turn_a_card(later, position) and not _turn_a_card(later, after):
                return ()
        return line


def _ends(position: Position) -> list[Card]:
    return [run[-1] for _, run in position.columns if run]


def _turn_a_card(planner: Planner, position: Position) -> Sequence[Move]:
    """The shortest plan; of those, the one for the deepest column, then with fewest stock cards."""
    depths = {run[0]: len(hidden) for hidden, run in position.columns if hidden}
    plans = planner.shortest(position, depths)
    if not plans:
        return ()
    _, plan = min(plans, key=lambda found: (-depths[found[0]], found[1].spent))
    return plan.moves


def _play_one(planner: Planner, position: Position, cards: Iterable[Card]) -> Sequence[Move]:
    """The shortest plan that plays one of the cards; of those, the one for the first card."""
    plans = planner.shortest(position, cards)
    return plans[0][1].moves if plans else ()


def _send_up(position: Position, cards: list[Card]) -> Sequence[Move]:
    """Send up the lowest of the cards that can go."""
    ready = [card for card in cards if card.rank == position.foundations[card.suit] + 1]
    if not ready:
        return ()
    card = min(ready, key=lambda card: card.index)
    return [*taps_to(position, card), Move(card, UP)]


def _build(position: Position, cards: Iterable[Card]) -> Sequence[Move]:
    """Move the first of the cards that a column will take."""
    for card in cards:
        for name, (_, run) in zip(COLUMNS, position.columns, strict=True):
            if card.fits_on(run[-1]) if run else card.rank == KING:
                return [*taps_to(position, card), Move(card, name)]
    return ()


def _empty_a_column(position: Position) -> Sequence[Move]:
    heads = [run[0] for hidden, run in position.columns if run and not hidden]
    return _build(position, [card for card in heads if card.rank != KING])
