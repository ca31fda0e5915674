"""What a player most likely meant by a tap, judged from the task and the cards in sight."""

from klondike import Card, Position
from klondike.cards import KING
from klondike.taps import EITHER_WAY, Way, heads_column
from klondike_playground.service.board.lesson import Lesson


def likely_way(lesson: Lesson, position: Position, card: Card) -> Way:
    """The way for which there is a reason, or either way. Unseen cards play no part."""
    pile = position.face_up(position.pile_of(card) or "stock")
    covered = pile[-1:] != (card,)
    in_sight = _in_sight(lesson, position)
    height = position.foundations[card.suit]
    awaited = {Card(rank, card.suit) for rank in range(height + 1, card.rank)}

    way = lesson.goal.way_for(card) if lesson.goal else Way(0)
    soon = len(awaited) == 1 or awaited <= in_sight
    # In a whole game every card goes up in the end, but that is far from a King's thoughts.
    some_day = lesson.whole_pack and card.rank != KING
    if not awaited or (not covered and (soon or some_day)):
        way |= Way.FOUNDATION
    if card.rank == KING:
        has_prospect = not heads_column(position, card)
    else:
        has_prospect = lesson.whole_pack or any(map(card.fits_on, in_sight.difference(pile)))
    if has_prospect:
        way |= Way.COLUMN
    return way or (Way.COLUMN if covered else EITHER_WAY)


def _in_sight(lesson: Lesson, position: Position) -> set[Card]:
    if lesson.reveal:
        return set(position.cards())
    return {card for pile in lesson.piles for card in position.face_up(pile)}
