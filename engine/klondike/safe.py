"""Cards that can go to their foundations with no risk to the game."""

from klondike.bits.foundations import PILES, foundations
from klondike.bits.sets import BIT
from klondike.cards import Card
from klondike.moves import UP, Move
from klondike.position import Position


def is_safe(position: Position, card: Card) -> bool:
    """Whether a card can go up at no cost to the columns."""
    home = sum(PILES[suit][height] for suit, height in enumerate(position.foundations))
    return bool(BIT[card] & foundations(home).safe)


def safe_moves(position: Position) -> list[Move]:
    """The moves to a foundation that cannot turn a winnable game into a lost one, lowest first."""
    exposed = [run[-1] for _, run in position.columns if run]
    # Where a tap turns several cards, playing one regroups the rest, so even an Ace may be needed.
    if position.rules.draw == 1:
        exposed += position.waste[-1:]
    return [
        Move(card, UP)
        for card in sorted(exposed, key=lambda card: card.rank)
        if card.rank == position.foundations[card.suit] + 1 and is_safe(position, card)
    ]
