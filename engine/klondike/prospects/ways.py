"""The ways that unknown cards might lie, leaving out differences that cannot matter."""

from collections.abc import Iterator

from klondike.cards import UNKNOWN
from klondike.partial import PartialPosition
from klondike.position import DRAW_1, Position


def order_is_free(partial: PartialPosition) -> bool:
    """Whether the talon has unknown cards whose order makes no difference, since taps alone bring
    each of them to the top as often as it is wanted."""
    layout = partial.layout
    return layout.rules == DRAW_1 and UNKNOWN in layout.waste + layout.stock


def count_ways(partial: PartialPosition) -> int:
    """How many ways `each_way` has to give."""
    return (_tableau(partial) if order_is_free(partial) else partial).ways


def each_way(partial: PartialPosition, most: int, seed: int = 0) -> Iterator[Position]:
    """Like `fillings`, but with one order of a talon whose order is free."""
    if not order_is_free(partial):
        yield from partial.fillings(most, seed)
        return
    for filling in _tableau(partial).fillings(most, seed):
        yield PartialPosition(partial.layout._replace(columns=filling.columns)).filling(seed)


def _tableau(partial: PartialPosition) -> PartialPosition:
    """The position without the talon's unknown cards."""
    layout = partial.layout
    known = tuple(card for card in layout.waste + layout.stock if card is not UNKNOWN)
    return PartialPosition(layout._replace(waste=(), stock=known))
