"""From a planned line to its first real move, and the sentence that says why."""

from enum import StrEnum
from typing import NamedTuple

from klondike.bits.foundations import foundations
from klondike.bits.sets import BIT, CARD
from klondike.cards import ACE, KING, Card
from klondike.coach.tree import Kind, Transfer, Tree
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import legal_moves

_FROM_TALON = (Kind.TALON_UP, Kind.TALON_OUT)
_GOING_UP = (Kind.UP, Kind.TALON_UP)


class Topic(StrEnum):
    """The part of strategy that a hint puts into practice."""

    LOOK_AHEAD = "look-ahead"
    DIG = "dig"
    FOUNDATIONS = "foundations"
    KINGS = "kings"
    STOCK = "stock"


class Hint(NamedTuple):
    """A move, one sentence that says why, and where to read more."""

    move: Move
    reason: str
    topic: Topic


def look_further(tree: Tree, position: Position) -> Hint:
    """Turning stock cards that have not been seen."""
    playable = [move.card for move in legal_moves(position) if move.card in position.waste]
    if not playable or playable[0] is None:
        reason = "Turn the stock to see what else there is to play with."
    elif tree.unlimited and BIT[playable[0]] & tree.reach(tree.knowledge.state).next_pass:
        reason = (
            f"Leave the {playable[0].label} for now and turn the stock: "
            "it will come round again, and by then you will have seen every choice."
        )
    elif tree.unlimited:
        reason = "Turn the stock: with no limit on passes, see all of it before you choose."
    else:
        reason = (
            f"Leave the {playable[0].label} and turn the stock: "
            "playing it now looks likely to cost more than it gains."
        )
    return Hint(DRAW, reason, Topic.STOCK)


def explain(tree: Tree, position: Position, line: list[Transfer]) -> Hint:
    """The move that begins a line."""
    kind, bit = line[0]
    card = CARD[bit]
    if kind in _FROM_TALON and card not in position.waste[-1:]:
        action = "Turn the stock" if position.stock else "Turn the waste over and start again"
        if position.stock and _needs_recycle(position, card):
            action = "Turn the stock, and go on into the next pass,"
        place = "to its foundation" if kind is Kind.TALON_UP else _place(position, card, line)[1]
        reason = f"{action} to reach the {card.label}, which can go {place}."
        return Hint(DRAW, reason, Topic.STOCK)
    if kind is Kind.UP and (cover := _cover(position, card)):
        column, place = _place(position, cover, line)
        reason = f"Move the {cover.label} {place} to free the {card.label} for its foundation."
        return Hint(Move(cover, column), reason, Topic.LOOK_AHEAD)
    if kind in _GOING_UP:
        move, action = Move(card, UP), f"Send the {card.label} to its foundation"
    else:
        column, place = _place(position, card, line)
        verb = {Kind.SHIFT: "Move", Kind.TALON_OUT: "Play", Kind.DOWN: "Bring"}[kind]
        back = " back down" if kind is Kind.DOWN else ""
        move, action = Move(card, column), f"{verb} the {card.label}{back} {place}"
    purpose, topic = _purpose(tree, position, line)
    return Hint(move, f"{action}{purpose}.", topic)


def _purpose(tree: Tree, position: Position, line: list[Transfer]) -> tuple[str, Topic]:
    """What a line's first transfer is for, as the end of a sentence."""
    kind, bit = line[0]
    card = CARD[bit]
    if bit & tree.covering:
        depths = sorted(tree.depths.values())
        deepest = len(depths) > 1 and tree.depths[bit] > depths[-2] > 0
        most = ", where the most are hidden" if deepest else ""
        return f" to turn over a face-down card in column {position.pile_of(card)}{most}", Topic.DIG
    if kind in _GOING_UP and bit & foundations(tree.knowledge.state.home).safe:
        if card.rank == ACE:
            return ": nothing can be built on an Ace in the columns", Topic.FOUNDATIONS
        return ": any card that might need to lie on it can go up instead", Topic.FOUNDATIONS
    # The transfer that this one prepares is the first that fails without it.
    rest = line[1:]
    if prepared := rest[len(tree.follow(rest)) :]:
        return _preparing(tree, line[0], prepared[0])
    if kind in _FROM_TALON:
        return ": every stock card has to be played in the end, and this one can be", Topic.STOCK
    if kind is Kind.SHIFT:
        return " to empty a column, ready for a King", Topic.KINGS
    if kind is Kind.DOWN:
        return " to give other cards a place to lie", Topic.LOOK_AHEAD
    return " to build that suit higher", Topic.FOUNDATIONS


def _preparing(tree: Tree, transfer: Transfer, later: Transfer) -> tuple[str, Topic]:
    (kind, bit), (later_kind, later_bit) = transfer, later
    card, other = CARD[bit], CARD[later_bit]
    if other is card:
        then = "come back down" if later_kind is Kind.DOWN else "go up"
        return f" for now: it can {then} later, when its turn comes", Topic.LOOK_AHEAD
    gain = " and uncover a face-down card" if later_bit & tree.covering else ""
    if later_kind in _GOING_UP:
        if kind in _GOING_UP and other.suit == card.suit and other.rank > card.rank:
            return f" so that the {other.label} can follow it{gain}", Topic.FOUNDATIONS
        if later_kind is Kind.UP:
            return f" so that the {other.label} can be freed to go up{gain}", Topic.LOOK_AHEAD
    elif kind not in _GOING_UP and other.fits_on(card):
        topic = Topic.KINGS if card.rank == KING else Topic.LOOK_AHEAD
        return f" so that the {other.label} can go on it{gain}", topic
    elif other.rank == KING and bit & tree.knowledge.state.anchors:
        return f" to empty a column for the {other.label}", Topic.KINGS
    if kind in _FROM_TALON and later_kind in _FROM_TALON and not tree.free_talon:
        return f", which helps to bring the {other.label} out of the stock", Topic.STOCK
    return f" to make way for the {other.label}", Topic.LOOK_AHEAD


def _needs_recycle(position: Position, card: Card) -> bool:
    """Whether a talon card that has been seen will not come to the top in this pass."""
    if card in position.waste:
        return True
    place = position.stock.index(card) + 1
    return place % position.rules.draw != 0 and place != len(position.stock)


def _cover(position: Position, card: Card) -> Card | None:
    run = next(run for _, run in position.columns if card in run)
    return None if run[-1] is card else run[run.index(card) + 1]


def _place(position: Position, card: Card, line: list[Transfer]) -> tuple[str, str]:
    """A column that takes the card, and words for it. Of two, the one that stays longer."""
    runs = {name: column.run for name, column in zip(COLUMNS, position.columns, strict=True)}
    if card.rank == KING:
        return next(name for name, run in runs.items() if not run), "into an empty column"
    rising = [CARD[bit] for kind, bit in line if kind is Kind.UP]
    hosts = {run[-1]: name for name, run in runs.items() if run and card.fits_on(run[-1])}
    host = min(hosts, key=lambda host: (host in rising, position.foundations[host.suit]))
    return hosts[host], f"onto the {host.label}"
