"""Points."""

from typing import Final

from klondike.moves import Move
from klondike.position import COLUMNS, FOUNDATIONS, Position
from klondike.rules import turned_card
from klondike.variants import scored_as

WASTE_TO_TABLEAU: Final = 5
TO_FOUNDATION: Final = 10
CARD_TURNED: Final = 5
WORRYING_BACK: Final = -15


def points(position: Position, move: Move) -> int:
    """What a legal move adds to the score."""
    if move.card is None:
        return 0
    total = CARD_TURNED if turned_card(position, move) else 0
    if move.to not in COLUMNS:
        wins = sum(position.foundations) == 51
        return total + TO_FOUNDATION + (scored_as(position.rules).win_bonus if wins else 0)
    source = position.pile_of(move.card)
    if source in FOUNDATIONS:
        return WORRYING_BACK
    return WASTE_TO_TABLEAU if source == "waste" else total
