"""Good finds: plans that turned a card, were hard to see, and wasted no move."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from klondike.coach.beginner import hidden_under
from klondike.coach.lines import only_needed
from klondike.coach.notes import Mark, Note
from klondike.game import Game
from klondike.messages import say, say_count
from klondike.moves import UP, Move
from klondike.position import Position

_WORTH_A_WORD: Final = 4
_LONGEST: Final = 21


class Find(NamedTuple):
    """A plan that was played. Its note is on its first card's move."""

    note: Note
    last: int
    """The index of the move that turned the card."""
    length: int
    """Taps do not count."""


def credit(game: Game) -> Note | None:
    """Praise for the game's last move, if it ends a good find."""
    find = _find(game.positions, game.moves, len(game.moves) - 1) if game.moves else None
    return find.note if find else None


def finds_in(game: Game) -> Iterator[Find]:
    """Every good find of a game, in order."""
    positions, moves = game.positions, game.moves
    return filter(None, (_find(positions, moves, last) for last in range(len(moves))))


def _find(positions: Sequence[Position], moves: Sequence[Move], last: int) -> Find | None:
    """The moves since a card last turned, if move `last` turns another and needs them all."""

    def turns(at: int) -> bool:
        return bool(hidden_under(positions[at], moves[at].card))

    if not (card := moves[last].card) or not turns(last):
        return None
    first = next((at + 1 for at in reversed(range(last)) if turns(at)), 0)
    places = [at for at in range(first, last + 1) if moves[at].card]
    if not 1 < len(places) <= _LONGEST:
        return None
    needed = only_needed(positions[first], moves[first : last + 1])
    if sum(move.card is not None for move in needed) < len(places):
        return None
    lesson = "planning/#backwards"
    remark = say_count(
        "You found a plan of {count} move to turn the card under the {card}, and wasted none.",
        "You found a plan of {count} moves to turn the card under the {card}, and wasted none.",
        len(places),
        card=card,
    )
    if len(places) < _WORTH_A_WORD:
        for at in places:
            position, (other, to) = positions[at], moves[at]
            assert other is not None
            if other.rank == position.foundations[other.suit]:
                lesson = "patterns/#loan"
                remark = say("Well seen: bringing the {card} back down turned a card.", card=other)
                break
            if to != UP and any(other in run[1:] for _, run in position.columns):
                lesson = "patterns/#side-step"
                remark = say("Well seen: moving the {card} aside let you turn a card.", card=other)
                break
        else:
            return None
    return Find(Note(places[0], Mark.GOOD, remark, lesson), last, len(places))
