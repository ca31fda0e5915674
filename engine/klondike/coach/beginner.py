"""What catches a beginner's eye, and the cards that wait for a place."""

from klondike.cards import KING, Card
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.rules import legal_moves


def tempting_move(position: Position) -> Move | None:
    """What catches the eye: a card that goes up, one that uncovers another, the waste's top."""
    heads = [run[0] for _, run in position.columns if run]

    def appeal(move: Move) -> int:
        if move.to == UP:
            return 4
        if hidden_under(position, move.card):
            return 3
        if move.card in position.waste:
            return 2
        return bool(move.card and move.card in heads and move.card.rank != KING)

    return max(filter(appeal, legal_moves(position)), key=appeal, default=None)


def hidden_under(position: Position, card: Card | None) -> int:
    """How many face-down cards lie directly under a card."""
    return next((len(hidden) for hidden, run in position.columns if run[:1] == (card,)), 0)


def waiting_cards(position: Position) -> list[Card]:
    """The cards that lie directly on face-down ones, the one on most first."""
    columns = sorted(position.columns, key=lambda column: -len(column.hidden))
    return [run[0] for hidden, run in columns if hidden]


def waiting_twin(position: Position, card: Card) -> Card | None:
    """The other card of this rank and colour, unless it is home or built on another."""
    twin = Card(card.rank, 3 - card.suit)
    is_built = any(twin in run[1:] for _, run in position.columns)
    return None if is_built or twin.rank <= position.foundations[twin.suit] else twin
