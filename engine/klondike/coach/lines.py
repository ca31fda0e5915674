"""Making a move in another position than its own, and seeing what one move spoils for a line."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from klondike.cards import KING, Card
from klondike.messages import say
from klondike.moves import DRAW, UP, Move
from klondike.position import Position
from klondike.rules import apply, legal_moves
from klondike.talon import reachable_cards


class Spoiled(NamedTuple):
    """The first move of a line that a mistake makes impossible."""

    at: int
    reason: str


def after(position: Position, line: Iterable[Move]) -> Position:
    """The position after moves that are known to be legal."""
    for move in line:
        position = apply(position, move)
    return position


def is_like(move: Move, other: Move) -> bool:
    """Whether two moves send one card the same way. Which column takes it makes no difference."""
    return move.card is other.card and (move.to == UP) == (other.to == UP)


def way_to(
    position: Position, move: Move, *, taps: bool = True, shunned: Set[Card] = frozenset()
) -> list[Move] | None:
    """A legal move like this one, after any taps that bring its card to the top of the waste.

    It lies on none of the `shunned` cards.
    """
    line = []
    if taps and move.card in reachable_cards(position):
        while position.waste[-1:] != (move.card,):
            line.append(DRAW)
            position = apply(position, DRAW)
    alike = [
        each
        for each in legal_moves(position)
        if is_like(each, move) and shunned.isdisjoint(position.face_up(each.pile)[-1:])
    ]
    return [*line, move if move in alike else alike[0]] if alike else None


def replayed(position: Position, moves: Iterable[Move]) -> list[Move] | None:
    """Moves like these, in turn and with the taps that they need, if all can be made."""
    line: list[Move] = []
    for move in moves:
        if (way := way_to(position, move)) is None:
            return None
        line += way
        position = after(position, way)
    return line


def playable_part(position: Position, moves: Iterable[Move]) -> list[Move]:
    """Moves like these, for as long as they can be made with no help from a face-down card."""
    hidden = _face_down(position)
    line: list[Move] = []
    for move in moves:
        if (way := way_to(position, move, shunned=hidden)) is None:
            break
        line += way
        position = after(position, way)
    return line


def only_needed(position: Position, line: Sequence[Move]) -> list[Move]:
    """A line's last move, and those before it without which it cannot be made."""
    kept = [move for move in line if move.card]
    for at in reversed(range(len(kept) - 1)):
        if replayed(position, fewer := kept[:at] + kept[at + 1 :]):
            kept = fewer
    return replayed(position, kept) or list(line)


def spoiled(
    position: Position, mistake: Move, line: Sequence[Move], *, sees_all: bool = False
) -> Spoiled | None:
    """What a mistake takes away from a line that could have been played in its place.

    Unless it `sees_all`, a card that the mistake turns is no help.
    """
    hidden = set() if sees_all else _face_down(position)
    now, is_made = apply(position, mistake), False
    for at, move in enumerate(line):
        if move.card is None:
            continue
        if is_like(move, mistake) and not is_made:
            is_made = True
        elif way := way_to(now, move, shunned=hidden):
            now = after(now, way)
        else:
            return Spoiled(at, _why(position, mistake, move, now))
    return None


def _face_down(position: Position) -> set[Card]:
    return {card for column in position.columns for card in column.hidden}


def _why(position: Position, mistake: Move, wanted: Move, now: Position) -> str:
    played, card = mistake.card, wanted.card
    assert card is not None
    if card in now.waste + now.stock and card not in reachable_cards(now):
        if played is None:
            return say("After that tap, the {card} cannot be had when it is needed.", card=card)
        if played in position.waste:
            return say(
                "Playing the {played} changes which stock cards come to the top, and the {card} "
                "cannot be had when it is needed.",
                played=played,
                card=card,
            )
    elif played is card and mistake.to != UP:
        return say("The {card} is needed on its foundation, not in a column.", card=card)
    elif played is card:
        return say("The {card} is needed in a column, not on its foundation.", card=card)
    elif played and mistake.to == UP and wanted.to != UP and card.fits_on(played):
        return say("The {card} needs the {played} to lie on.", played=played, card=card)
    elif played and UP not in (mistake.to, wanted.to) and played.rank == card.rank == KING:
        return say(
            "The {played} takes the empty column that the {card} needs.", played=played, card=card
        )
    elif (
        played
        and UP not in (mistake.to, wanted.to)
        and (card.rank, card.red) == (played.rank, played.red)
    ):
        return say("The {played} takes the place that the {card} needs.", played=played, card=card)
    elif played and wanted.to == UP and position.face_up(mistake.pile)[-1:] == (card,):
        return say(
            "The {played} covers the {card}, which needs to go up.", played=played, card=card
        )
    return say("After that move, the {card} cannot go where it is needed.", card=card)
