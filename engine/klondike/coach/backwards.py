"""Plans found as the planning chapter teaches: name the last move, and ask what it needs.

Nothing here reads a face-down card, nor the stock unless the player is said to know it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from klondike.cards import KING, PACK, UNKNOWN, Card
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import apply, turned_card
from klondike.talon import reachable_cards


class Wish(NamedTuple):
    """A move that may not be possible yet: onto a card, up, or to a column once it is empty."""

    card: Card
    to: Card | str


# Most of a search's time would go on making these.
_UPWARDS = {card: Wish(card, UP) for card in (*PACK, UNKNOWN)}
_ON_HOSTS = {card: [Wish(card, host) for host in PACK if card.fits_on(host)] for card in _UPWARDS}


class Plan(NamedTuple):
    """Moves, taps included, of which the last moves the card that was aimed at."""

    moves: tuple[Move, ...] = ()
    length: int = 0
    """Taps do not count."""
    spent: int = 0
    """The cards that it takes from the stock and waste."""


_NO_MOVES = Plan()


class Table:
    """What the player can see of a position, and with `knows_stock` remember of its stock."""

    def __init__(self, position: Position, knows_stock: bool) -> None:
        self.position = position
        self.knows_stock = knows_stock
        self.talon = position.waste + position.stock if knows_stock else position.waste
        self.columns = {
            card: name
            for name, (_, run) in zip(COLUMNS, position.columns, strict=True)
            for card in run
        }
        """The column of each face-up card."""
        self._in_play = {*self.columns, *self.talon}
        for suit, height in enumerate(position.foundations):
            if height:
                self._in_play.add(PACK[4 * height - 4 + suit])

    @cached_property
    def at_hand(self) -> Sequence[Card]:
        """The cards of the waste and stock that the player can count on getting to the top."""
        if not self.knows_stock:
            return self.talon[-1:]
        if self.position.rules.draw == 1 and self.position.can_recycle:
            return self.talon
        return reachable_cards(self.position)

    def wishes(self, card: Card, *, up: bool = True) -> list[Wish]:
        """Everywhere that a card might go."""
        wishes = [_UPWARDS[card]] if up else []
        if card.rank == KING:
            columns = dict(zip(COLUMNS, self.position.columns, strict=True))
            empty = [name for name, column in columns.items() if not column.run]
            places = empty[:1] or [name for name, column in columns.items() if not column.hidden]
            return wishes + [Wish(card, place) for place in places]
        for wish in _ON_HOSTS[card]:
            if wish.to in self._in_play:
                wishes.append(wish)
        return wishes

    def needs(self, wish: Wish, spare: int) -> list[Wish] | None:
        """The ways to clear a move's first obstacle in `spare` moves, or `None` if it has none."""
        card, to = wish
        height = self.position.foundations[card.suit]
        if card.rank < height or (card.rank == height and to == UP):
            return []
        if isinstance(to, Card):
            if to not in self.columns:
                return self.wishes(to, up=False)
            if self.columns[to] == self.columns.get(card):
                return []
            if rider := self._rider(to):
                return self.wishes(rider)
        elif to == UP:
            if below := PACK[card.suit + 4 * height : card.index : 4]:
                possible = len(below) <= spare and self._in_play.issuperset(below)
                return [_UPWARDS[below[0]]] if possible else []
            if card in self.columns and (rider := self._rider(card)):
                return self.wishes(rider)
        elif run := self.position.face_up(to):
            return [] if run[0].rank == KING else self.wishes(run[0])
        if card in self.talon and card not in self.at_hand:
            return self.wishes(self.talon[self.talon.index(card) + 1])
        return None

    def _rider(self, host: Card) -> Card | None:
        """The card that lies on one in a column."""
        run = self.position.columns[COLUMNS.index(self.columns[host])].run
        return None if run[-1] is host else run[run.index(host) + 1]


class Planner:
    """Finds plans of up to `sight` moves. With `knows_stock` they may tap to any card in reach."""

    def __init__(self, sight: int, *, knows_stock: bool) -> None:
        self.sight = sight
        self.knows_stock = knows_stock

    def shortest(self, position: Position, cards: Iterable[Card]) -> list[tuple[Card, Plan]]:
        """The shortest plans that move any of the cards, in the order of the cards."""
        table = Table(position, self.knows_stock)
        aims = [wish for card in cards for wish in table.wishes(card)]
        # Short plans are common and quick to find, and spare the search for long ones.
        short = _shortest(table, aims, 2) if self.sight > 2 else []
        return short or _shortest(table, aims, self.sight)

    def for_each(self, position: Position, cards: Iterable[Card]) -> list[tuple[Card, Plan]]:
        """Each card's own shortest plans."""
        table = Table(position, self.knows_stock)
        return [each for card in cards for each in _shortest(table, table.wishes(card), self.sight)]


def _shortest(table: Table, aims: list[Wish], limit: int) -> list[tuple[Card, Plan]]:
    found = []
    for aim in aims:
        for plan in _grant(table, (aim,), _NO_MOVES, limit):
            limit = min(limit, plan.length)
            found.append((aim.card, plan))
    return [(card, plan) for card, plan in found if plan.length == limit]


def _grant(table: Table, wishes: tuple[Wish, ...], plan: Plan, limit: int) -> Iterator[Plan]:
    """Each way to make all the moves wished for, where each waits on the one after it."""
    spare = limit - plan.length - len(wishes)
    needs = table.needs(wishes[-1], spare)
    if needs is not None:
        if spare and needs:
            waiting = [wish.card for wish in wishes]
            for need in needs:
                if need.card not in waiting:
                    yield from _grant(table, (*wishes, need), plan, limit)
        return
    (card, to), position = wishes[-1], table.position
    move = Move(card, to if isinstance(to, str) else table.columns[to])
    moves = (*taps_to(position, card), move)
    plan = Plan(plan.moves + moves, plan.length + 1, plan.spent + (card in table.talon))
    if len(wishes) == 1:
        yield plan
    elif turned_card(position, move) is None:  # No plan goes past a card that turns.
        after = Table(reduce(apply, moves, position), table.knows_stock)
        yield from _grant(after, wishes[:-1], plan, limit)


def taps_to(position: Position, card: Card) -> list[Move]:
    """The taps that bring a card in reach to the top of the waste. None for a card elsewhere."""
    taps = []
    if card in position.stock or card in position.waste:
        while position.waste[-1:] != (card,):
            position = apply(position, DRAW)
            taps.append(DRAW)
    return taps
