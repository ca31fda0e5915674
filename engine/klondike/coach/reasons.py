"""From a planned line to its first real move, and the sentence that says why."""

from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from klondike.bits.foundations import foundations
from klondike.bits.sets import BIT, CARD
from klondike.cards import ACE, KING, UNKNOWN, Card
from klondike.coach.tree import Route, SeenTransfer, Tree
from klondike.messages import Argument, say, say_in
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import legal_moves

_FROM_TALON = (Route.TALON_UP, Route.TALON_OUT)
_GOING_UP = (Route.UP, Route.TALON_UP)


class Topic(StrEnum):
    """The part of strategy that a hint puts into practice."""

    LOOK_AHEAD = "look-ahead"
    DIG = "dig"
    FOUNDATIONS = "foundations"
    KINGS = "kings"
    STOCK = "stock"


class Choice(NamedTuple):
    """The move that a hint names, one sentence that says why, and where to read more."""

    move: Move
    reason: str
    topic: Topic


def look_further(tree: Tree, position: Position) -> Choice:
    """Turning stock cards that have not been seen."""
    playable = [move.card for move in legal_moves(position) if move.card in position.waste]
    if not position.stock:
        reason = say("Start the stock again, to see the cards in it that are still unknown.")
    elif not playable or playable[0] is None:
        reason = say("Turn the stock to see what else there is to play with.")
    elif (
        tree.unlimited
        and UNKNOWN not in position.waste
        and BIT[playable[0]] & tree.reach(tree.knowledge.state).next_pass
    ):
        reason = say(
            "Leave the {card} and see the rest of the stock first: it will come round again.",
            card=playable[0],
        )
    elif tree.unlimited:
        reason = say("Turn the stock: with no limit on passes, see all of it before you choose.")
    else:
        reason = say(
            "Leave the {card} and turn the stock: playing it now looks likely to cost more "
            "than it gains.",
            card=playable[0],
        )
    return Choice(DRAW, reason, Topic.STOCK)


def explain(tree: Tree, position: Position, line: list[SeenTransfer]) -> Choice:
    """The move that begins a line."""
    kind, bit = line[0]
    card = CARD[bit]
    if kind in _FROM_TALON and card not in position.waste[-1:]:
        return Choice(DRAW, _reaching(position, card, line), Topic.STOCK)
    if kind is Route.UP and (cover := _cover(position, card)):
        column, host = _place(position, cover, line)
        reason = say(
            "{action} to free the {card} for its foundation.",
            action=_action(Route.SHIFT, cover, host),
            card=card,
        )
        return Choice(Move(cover, column), reason, Topic.LOOK_AHEAD)
    to, host = (UP, None) if kind in _GOING_UP else _place(position, card, line)
    return Choice(Move(card, to), *_purpose(tree, position, line, _action(kind, card, host)))


def _reaching(position: Position, card: Card, line: list[SeenTransfer]) -> str:
    """Turning to a talon card that has been seen."""
    if not position.stock:
        turn = say_in("action", "Start the stock again")
    elif _needs_recycle(position, card):
        turn = say_in("action", "Turn the stock, and go on into the next pass,")
    else:
        turn = say_in("action", "Turn the stock")
    if line[0][0] is Route.TALON_UP:
        return say(
            "{action} to reach the {card}, which can go to its foundation.", action=turn, card=card
        )
    if host := _place(position, card, line)[1]:
        return say(
            "{action} to reach the {card}, which can go onto the {host}.",
            action=turn,
            card=card,
            host=host,
        )
    return say(
        "{action} to reach the {card}, which can go into an empty column.", action=turn, card=card
    )


def _action(kind: Route, card: Card, host: Card | None) -> str:
    """What to do, as a whole clause. It is the `{action}` of the sentences that say why."""
    if kind in _GOING_UP:
        # Translators: each "action" is the {action} of a hint's sentence, which gives its reason.
        return say_in("action", "Send the {card} to its foundation", card=card)
    if host is None:
        return {
            Route.SHIFT: say_in("action", "Move the {card} into an empty column", card=card),
            Route.TALON_OUT: say_in("action", "Play the {card} into an empty column", card=card),
            Route.DOWN: say_in(
                "action", "Drag the {card} back down into an empty column", card=card
            ),
        }[kind]
    return {
        Route.SHIFT: say_in("action", "Move the {card} onto the {host}", card=card, host=host),
        Route.TALON_OUT: say_in("action", "Play the {card} onto the {host}", card=card, host=host),
        Route.DOWN: say_in(
            "action", "Drag the {card} back down onto the {host}", card=card, host=host
        ),
    }[kind]


def _purpose(
    tree: Tree, position: Position, line: list[SeenTransfer], action: str
) -> tuple[str, Topic]:
    """The sentence that says what a line's first transfer is for."""
    kind, bit = line[0]
    card = CARD[bit]
    if bit & tree.covering:
        depths, column = sorted(tree.depths.values()), str(position.pile_of(card))
        if len(depths) > 1 and tree.depths[bit] > depths[-2] > 0:
            return say(
                "{action} to turn over a face-down card in column {column}, where the most are "
                "hidden.",
                action=action,
                column=column,
            ), Topic.DIG
        return say(
            "{action} to turn over a face-down card in column {column}.",
            action=action,
            column=column,
        ), Topic.DIG
    if kind in _GOING_UP and bit & foundations(tree.knowledge.state.home).safe:
        if card.rank == ACE:
            reason = say("{action}: nothing can be built on an Ace in the columns.", action=action)
        else:
            reason = say("{action}: the columns can do without it now.", action=action)
        return reason, Topic.FOUNDATIONS
    # The transfer that this one prepares is the first that fails without it.
    rest = line[1:]
    if prepared := rest[len(tree.follow(rest)) :]:
        return _preparing(tree, line[0], prepared[0], action)
    if kind in _FROM_TALON and not tree.unlimited:
        return say(
            "{action} while you can: passes are limited, and every stock card must be played.",
            action=action,
        ), Topic.STOCK
    if kind in _FROM_TALON:
        return say(
            "{action}: every stock card must be played in the end, and this one fits now.",
            action=action,
        ), Topic.STOCK
    if kind is Route.SHIFT:
        return say("{action} to empty a column, ready for a King.", action=action), Topic.KINGS
    if kind is Route.DOWN:
        return say("{action} to give other cards a place to lie.", action=action), Topic.LOOK_AHEAD
    return say("{action} to build that suit higher.", action=action), Topic.FOUNDATIONS


def _preparing(
    tree: Tree, transfer: SeenTransfer, later: SeenTransfer, action: str
) -> tuple[str, Topic]:
    (kind, bit), (later_kind, later_bit) = transfer, later
    card, other = CARD[bit], CARD[later_bit]
    names: dict[str, Argument] = {"action": action, "card": card, "other": other}
    digs, topic = later_bit & tree.covering, Topic.LOOK_AHEAD
    if other is card and later_kind is Route.DOWN:
        reason = say("{action} for now: it can come back down later, when its turn comes.", **names)
    elif other is card:
        reason = say("{action} for now: it can go up later, when its turn comes.", **names)
    elif (
        later_kind in _GOING_UP
        and kind in _GOING_UP
        and other.suit == card.suit
        and other.rank > card.rank
    ):
        topic = Topic.FOUNDATIONS
        reason = (
            say("{action} so that the {other} can follow it and uncover a face-down card.", **names)
            if digs
            else say("{action} so that the {other} can follow it.", **names)
        )
    elif later_kind is Route.UP:
        reason = (
            say(
                "{action} so that the {other} can be freed to go up and uncover a face-down card.",
                **names,
            )
            if digs
            else say("{action} so that the {other} can be freed to go up.", **names)
        )
    elif later_kind not in _GOING_UP and kind not in _GOING_UP and other.fits_on(card):
        topic = Topic.KINGS if card.rank == KING else topic
        reason = (
            say("{action} so that the {other} can go on it and uncover a face-down card.", **names)
            if digs
            else say("{action} so that the {other} can go on it.", **names)
        )
    elif later_kind not in _GOING_UP and other.rank == KING and bit & tree.knowledge.state.anchors:
        reason, topic = say("{action} to empty a column for the {other}.", **names), Topic.KINGS
    elif kind in _FROM_TALON and later_kind in _FROM_TALON and not tree.free_talon:
        topic = Topic.STOCK
        reason = (
            say("{action} to get at the {other} under it.", **names)
            if (later_bit, bit) in pairwise(tree.knowledge.order)
            else say("{action}, which helps to bring the {other} out of the stock.", **names)
        )
    else:
        reason = say("{action} to make way for the {other}.", **names)
    return reason, topic


def _needs_recycle(position: Position, card: Card) -> bool:
    """Whether a talon card that has been seen will not come to the top in this pass."""
    if card in position.waste:
        return True
    place = position.stock.index(card) + 1
    return place % position.rules.draw != 0 and place != len(position.stock)


def _cover(position: Position, card: Card) -> Card | None:
    run = next(run for _, run in position.columns if card in run)
    return None if run[-1] is card else run[run.index(card) + 1]


def _place(position: Position, card: Card, line: list[SeenTransfer]) -> tuple[str, Card | None]:
    """A column that takes the card, and the card it ends in. Of two, the one that stays longer."""
    runs = {name: column.run for name, column in zip(COLUMNS, position.columns, strict=True)}
    if card.rank == KING:
        return next(name for name, run in runs.items() if not run), None
    rising = [CARD[bit] for kind, bit in line if kind is Route.UP]
    hosts = {run[-1]: name for name, run in runs.items() if run and card.fits_on(run[-1])}
    host = min(hosts, key=lambda host: (host in rising, position.foundations[host.suit]))
    return hosts[host], host
