"""Good finds: plans that turned a card, wasted no move, and were not what catches the eye."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under, tempting_move
from klondike.coach.lines import only_needed
from klondike.coach.notes import Mark, Note
from klondike.game import Game
from klondike.messages import say, say_count
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.safe import is_safe

_WORTH_A_WORD: Final = 4
_LONGEST: Final = 21

_Played = Sequence[tuple[Position, Move]]


class Find(NamedTuple):
    """A plan that was played. Its note is on the move that it praises, or else on its first."""

    note: Note
    first: int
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
    line = moves[first : last + 1]
    if sum(move.card is not None for move in only_needed(positions[first], line)) < len(places):
        return None
    # Whoever taps idly between its moves had not seen the plan.
    begun = moves[places[0] : last + 1]
    if len(only_needed(positions[places[0]], begun)) < len(begun):
        return None
    played = list(zip(positions[first : last + 1], line, strict=True))
    if not (note := _praise(played, card, first)):
        return None
    return Find(note, places[0], last, len(places))


def _praise(played: _Played, aim: Card, first: int) -> Note | None:
    """For what a player who takes every move in sight would never do."""
    for at, (position, (card, to)) in enumerate(played, first):
        if card and card.rank == position.foundations[card.suit]:
            text = say("Well seen: bringing the {card} back down let you turn a card.", card=card)
            return Note(at, Mark.GOOD, text, "patterns/#loan")
        if card and to != UP and any(card in run[1:] for _, run in position.columns):
            text = say("Well seen: moving the {card} aside let you turn a card.", card=card)
            return Note(at, Mark.GOOD, text, "patterns/#side-step")
    places = [at for at, (_, move) in enumerate(played, first) if move.card]
    if len(places) < _WORTH_A_WORD or not _resists(played):
        return None
    text = say_count(
        "Well planned: you turned the card under the {card} in {count} step, and wasted none.",
        "Well planned: you turned the card under the {card} in {count} steps, and wasted none.",
        len(places),
        card=aim,
    )
    return Note(places[0], Mark.GOOD, text, "planning/#backwards")


def _resists(played: _Played) -> bool:
    """Whether a move caught the eye, but was not safe, turned nothing, and was never made."""
    moved = {move.card for _, move in played}
    for position, _ in played:
        card, to = tempting_move(position) or (None, None)
        if card is None or card in moved or hidden_under(position, card):
            continue
        if to != UP or not is_safe(position, card):
            return True
    return False
