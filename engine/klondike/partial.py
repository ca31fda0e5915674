"""A position as a player knows it, in which cards that are out of sight may be unknown."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import perm
from typing import NamedTuple, TypeVar

from klondike import rules as rule_book
from klondike.cards import PACK, UNKNOWN, Card
from klondike.errors import Cause, IllegalMove, ImpossiblePosition, KlondikeError
from klondike.messages import say, say_count
from klondike.moves import Move
from klondike.position import COLUMNS, DRAW_1, Column, Position, Rules, check_pack, lay_out

_Item = TypeVar("_Item")


class Place(NamedTuple):
    """Where a card lies: `"1"` to `"7"`, `"waste"` or `"stock"`, and how far along that pile."""

    pile: str
    at: int
    """From 0, which is the deepest card of a column or the waste, and the stock's next card."""


@dataclass(frozen=True, slots=True)
class PartialPosition:
    """A position whose face-down, stock and buried waste cards may be unknown. Immutable."""

    layout: Position
    """The cards, with `UNKNOWN` in the place of each that is not known."""

    @classmethod
    def deal(cls, deck: Sequence[Card], rules: Rules = DRAW_1) -> PartialPosition:
        """Lay out 52 cards, some of them `UNKNOWN`, in the order of a deck."""
        check_partial_pack(deck)
        partial = cls(lay_out(deck, rules))
        partial.check()
        return partial

    @classmethod
    def hiding(cls, position: Position, cards: Iterable[Card]) -> PartialPosition:
        """A position in which it is not known where these cards lie."""
        unknown = set(cards)
        return cls(
            _refilled(position, [UNKNOWN if card in unknown else card for card in _dealt(position)])
        )

    @classmethod
    def seen(cls, positions: Sequence[Position]) -> PartialPosition:
        """The last of a game's positions, without the cards that have never been turned."""
        position = positions[-1]
        unseen = min(len(earlier.stock) for earlier in positions)
        face_down = [card for hidden, _ in position.columns for card in hidden]
        return cls.hiding(position, [*face_down, *position.stock[len(position.stock) - unseen :]])

    @property
    def places(self) -> tuple[Place, ...]:
        """Where the unknown cards lie: in the columns, then the waste, then the stock.

        No move changes this order, so the nth place holds the same card before and after a move.
        """
        return tuple(place for place, card in self._cards().items() if card is UNKNOWN)

    @property
    def missing(self) -> tuple[Card, ...]:
        """The cards that lie nowhere that is known, in the order of `PACK`."""
        known = set(self.layout.cards())
        return tuple(card for card in PACK if card not in known)

    @property
    def turned(self) -> tuple[Place, ...]:
        """The unknown cards that lie uncovered and face up. Name them before the next move."""
        layout = self.layout
        places = [
            Place(name, len(hidden) + at)
            for name, (hidden, run) in zip(COLUMNS, layout.columns, strict=True)
            for at, card in enumerate(run)
            if card is UNKNOWN
        ]
        if layout.waste[-1:] == (UNKNOWN,):
            places.append(Place("waste", len(layout.waste) - 1))
        return tuple(places)

    @property
    def ways(self) -> int:
        """In how many ways the unknown cards might lie."""
        return perm(len(self.missing), len(self.places))

    def card_at(self, place: Place) -> Card:
        """The card in a place, which may be `UNKNOWN`."""
        card = self._cards().get(place)
        if card is None:
            raise KlondikeError(say("No card lies there."))
        return card

    def named(self, place: Place, card: Card) -> PartialPosition:
        """The same position, knowing which card lies in a place. `UNKNOWN` forgets one."""
        if card not in (self.card_at(place), UNKNOWN, *self.missing):
            raise ImpossiblePosition(say("The {card} is already somewhere else.", card=card))
        return PartialPosition(_refilled(self.layout, (self._cards() | {place: card}).values()))

    def play(self, move: Move) -> PartialPosition:
        """The position after a move, which may leave a card `turned`. Raises `IllegalMove`."""
        if self.turned:
            raise IllegalMove(Cause.NOT_FACE_UP, say("First say which card has turned over."))
        return PartialPosition(rule_book.play(self.layout, move))

    def filled(self, cards: Iterable[Card]) -> Position:
        """The position with these cards in `places`, one for each."""
        given = list(cards)
        if len(given) != len(self.places):
            raise ImpossiblePosition(say("Give one card for each that is unknown."))
        check_pack(
            [*given, *(card for card in self.layout.cards() if card is not UNKNOWN)], whole=False
        )
        return self._with(given)

    def fillings(self, most: int, seed: int = 0) -> Iterator[Position]:
        """Every way that the cards might lie or, if there are over `most`, a fair sample of so
        many different ways. A seed gives the same ways in the same order on every machine."""
        source = random.Random(seed)
        missing, count = self.missing, len(self.places)
        if self.ways <= most:
            # Shuffled, so that any first few are a fair sample too.
            orders = [*permutations(missing, count)]
            _shuffle(orders, source)
            yield from map(self._with, orders)
            return
        cards = list(missing)
        given: set[tuple[Card, ...]] = set()
        while len(given) < most:
            _shuffle(cards, source)
            if (order := tuple(cards[:count])) not in given:
                given.add(order)
                yield self._with(order)

    def filling(self, seed: int = 0) -> Position:
        """One way that the cards might lie."""
        return next(self.fillings(1, seed))

    def check(self) -> None:
        """Raise `ImpossiblePosition` unless a player could know just this of a game."""
        if len(self.layout.columns) == len(COLUMNS):
            check_partial_pack(self.layout.cards())
            for pile, _ in self.turned:
                raise ImpossiblePosition(
                    say("The top card of the waste is face up, so it cannot be unknown.")
                    if pile == "waste"
                    else say("A face-up card of column {column} cannot be unknown.", column=pile)
                )
        self._with(self.missing).check()

    def _with(self, cards: Iterable[Card]) -> Position:
        given = iter(cards)
        dealt = [next(given, card) if card is UNKNOWN else card for card in _dealt(self.layout)]
        return _refilled(self.layout, dealt)

    def _cards(self) -> dict[Place, Card]:
        layout = self.layout
        piles = [*(hidden + run for hidden, run in layout.columns), layout.waste, layout.stock]
        return {
            Place(name, at): card
            for name, pile in zip((*COLUMNS, "waste", "stock"), piles, strict=True)
            for at, card in enumerate(pile)
        }


def check_partial_pack(cards: Sequence[Card]) -> None:
    """Raise `ImpossiblePosition` unless some cards could take the place of each `UNKNOWN`."""
    known = [card for card in cards if card is not UNKNOWN]
    check_pack(known, whole=len(known) == len(cards))
    if len(cards) != len(PACK):
        raise ImpossiblePosition(
            say_count(
                "A pack has 52 cards, but there are {total} here, counting the unknown one.",
                "A pack has 52 cards, but there are {total} here, counting {count} unknown.",
                len(cards) - len(known),
                total=len(cards),
            )
        )


def _dealt(position: Position) -> list[Card]:
    tableau = [card for hidden, run in position.columns for card in hidden + run]
    return [*tableau, *position.waste, *position.stock]


def _refilled(position: Position, cards: Iterable[Card]) -> Position:
    """A position of the same shape, with other cards in the order of `_dealt`."""
    source = iter(cards)

    def like(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([next(source) for _ in pile])

    columns = tuple([Column(like(hidden), like(run)) for hidden, run in position.columns])
    return position._replace(
        columns=columns, waste=like(position.waste), stock=like(position.stock)
    )


def _shuffle(items: list[_Item], source: random.Random) -> None:
    # Of a generator's methods, Python promises only that `random` stays the same.
    for last in range(len(items) - 1, 0, -1):
        other = int(source.random() * (last + 1))
        items[last], items[other] = items[other], items[last]
