"""Making a move in another position than its own, and seeing what one move spoils for a line."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, pairwise
from typing import NamedTuple

from klondike.cards import KING, Card
from klondike.coach.causes import MistakeCause
from klondike.messages import say
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import apply, legal_moves
from klondike.talon import reachable_cards


class Spoiled(NamedTuple):
    """A move of a line that a mistake makes impossible."""

    at: int
    reason: str
    cause: MistakeCause | None
    """If the reason is more than that the move cannot be made."""


def after(position: Position, line: Iterable[Move]) -> Position:
    """The position after moves that are known to be legal."""
    for move in line:
        position = apply(position, move)
    return position


def built_on(position: Position, card: Card) -> Card | None:
    """The face-up card that this one lies on in a column."""
    pairs = (pair for _, run in position.columns for pair in pairwise(run))
    return next((low for low, high in pairs if high is card), None)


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


def is_on_offer(position: Position, move: Move) -> bool:
    """Whether a move like this can be made. Free taps can bring its card round again."""
    return way_to(position, move, taps=position.rules.passes is None) is not None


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
        if (way := _way_with_hop(position, move, hidden)) is None:
            break
        line += way
        position = after(position, way)
    return line


def _way_with_hop(position: Position, move: Move, shunned: Set[Card]) -> list[Move] | None:
    """As `way_to`, after moving aside any card that lies on one which is to go up."""
    riders = {host: rider for _, run in position.columns for host, rider in pairwise(run)}
    hop: list[Move] | None = []
    if move.card in riders and move.to == UP:
        hop = way_to(position, Move(riders[move.card], COLUMNS[0]), shunned=shunned)
    if hop is None or (way := way_to(after(position, hop), move, shunned=shunned)) is None:
        return None
    return hop + way


def only_needed(position: Position, line: Sequence[Move]) -> list[Move]:
    """A line's last move, and those before it without which it cannot be made."""
    kept = [move for move in line if move.card]
    for at in reversed(range(len(kept) - 1)):
        if replayed(position, fewer := kept[:at] + kept[at + 1 :]):
            kept = fewer
    return replayed(position, kept) or list(line)


def soonest(position: Position, win: Sequence[Move], move: Move) -> list[Move]:
    """A win as far as one of its moves, less those that it can as well make afterwards."""
    cards = [each for each in win if each.card]
    count = cards.index(move) + 1
    for at in reversed(range(count - 1)):
        put_off = [*cards[:at], *cards[at + 1 : count], cards[at], *cards[count:]]
        if replayed(position, put_off):
            cards, count = put_off, count - 1
    return replayed(position, cards[:count]) or list(win[: win.index(move) + 1])


def spoiled(position: Position, mistake: Move, line: Sequence[Move]) -> Spoiled | None:
    """What a mistake first takes from a line that could have been played in its place."""
    return next(all_spoiled(position, mistake, line), None)


def all_spoiled(
    position: Position, mistake: Move, line: Sequence[Move], *, sees_all: bool = False
) -> Iterator[Spoiled]:
    """The moves of that line which cannot be made after it, if all the others are.

    A card that the mistake turns is no help, but to one who `sees_all`.
    """
    hidden = set() if sees_all else _face_down(position)
    now, is_made = apply(position, mistake), False
    for at, move in enumerate(line):
        if move.card is None:
            continue
        if is_like(move, mistake) and not is_made:
            is_made = True
        elif (
            way := _way_with_hop(now, move, hidden)
            if sees_all
            else way_to(now, move, shunned=hidden)
        ):
            now = after(now, way)
        else:
            yield Spoiled(at, *_why(position, mistake, move, now))


def _face_down(position: Position) -> set[Card]:
    return {card for column in position.columns for card in column.hidden}


def _why(
    position: Position, mistake: Move, wanted: Move, now: Position
) -> tuple[str, MistakeCause | None]:
    played, card = mistake.card, wanted.card
    assert card is not None
    is_buried = card in now.waste + now.stock and card not in reachable_cards(now)
    if played is None and is_buried:
        text = say("After that tap, the {card} cannot be had when it is needed.", card=card)
        return text, MistakeCause.TAPPED_PAST
    if played is None or (is_buried and played not in position.waste):
        return _only_spoiled(card)
    names = {"played": played, "card": card}
    if is_buried and now.rules.draw > 1:
        text = say(
            "Taking the {played} changes which stock cards come up in the next pass, "
            "so the {card} may be "
            "covered when you need it.",
            **names,
        )
        return text, MistakeCause.THREES_SHIFTED
    if is_buried:
        return _only_spoiled(card)
    if played is card and mistake.to != UP:
        return say("The {card} is needed on its foundation, not in a column.", card=card), None
    if played is card:
        text = say("The {card} is needed in a column, not on its foundation.", card=card)
        return text, MistakeCause.UP_TOO_SOON
    if mistake.to == UP:
        if wanted.to != UP and card.fits_on(played) and (under := built_on(position, card)):
            text = say(
                "The {played} goes up too soon: the {card} needs it, to get off the {under}.",
                under=under,
                **names,
            )
            return text, MistakeCause.UP_TOO_SOON
        if wanted.to != UP and card.fits_on(played):
            text = say("The {played} goes up too soon: the {card} needs it to lie on.", **names)
            return text, MistakeCause.UP_TOO_SOON
        if wanted.to != UP and (card.suit, card.rank) == (played.suit, played.rank - 1):
            text = say(
                "The {played} goes up on top of the {card}, which is needed back in a column.",
                **names,
            )
            return text, MistakeCause.UP_TOO_SOON
    elif wanted.to == UP:
        if card in position.face_up(mistake.pile)[-1:]:
            text = say("The {played} covers the {card}, and so keeps it from going up.", **names)
            return text, MistakeCause.CARD_COVERED
    elif played.rank == card.rank == KING:
        if others := [each for each in _kings_moved(position, now) if each is not played]:
            text = say(
                "The {played} takes an empty column, and too few are left for the {other} and the "
                "{card}.",
                other=others[0],
                **names,
            )
            return text, MistakeCause.WRONG_KING
        text = say("The {played} takes the empty column that the {card} needs.", **names)
        return text, MistakeCause.WRONG_KING
    elif (card.rank, card.red) == (played.rank, played.red):
        text = say("The {played} takes the place that the {card} needs.", **names)
        return text, MistakeCause.PLACE_TAKEN
    return _only_spoiled(card)


def _kings_moved(position: Position, now: Position) -> list[Card]:
    """The Kings that have since been given an empty column."""
    pairs = zip(position.columns, now.columns, strict=True)
    heads = (run[0] for then, (_, run) in pairs if run and run[0] not in chain(*then))
    return [card for card in heads if card.rank == KING]


def _only_spoiled(card: Card) -> tuple[str, None]:
    return say("After that move, the {card} cannot go where it is needed.", card=card), None
