"""The harm that a costly move does, and to which card. A move with none to name is no mistake.

Nothing here says where an unseen card lies: only that it has not been seen.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from klondike.cards import KING, PACK, Card
from klondike.coach.beginner import hidden_under, waiting_twin
from klondike.coach.causes import MistakeCause
from klondike.coach.lines import is_like, spoiled
from klondike.messages import say, say_count, sentences
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.rules import apply
from klondike.safe import is_safe
from klondike.talon import reachable_cards, stops

_SOON: Final = 3


class Harm(NamedTuple):
    """What a move takes away from one card."""

    cause: MistakeCause
    card: Card
    """The card that suffers."""
    text: str


def harm_of(position: Position, move: Move, line: Sequence[Move], unseen_stock: int) -> Harm | None:
    """What a move spoils in the hint's whole `line`, or else what it puts at risk."""
    card = move.card
    if card is None:
        return _tapped_past(position, line)
    # To turn a card is the aim, so that is outweighed only by harm to another plan that turns one.
    digs = _digs(position, move, card)
    stock = position.stock[len(position.stock) - unseen_stock :]
    unseen = {*stock, *(each for column in position.columns for each in column.hidden)}

    def told(harm: Harm, stake: str) -> Harm:
        more = stake or sentences(_where(position, harm, unseen), _passed_up(position, move, line))
        return harm._replace(text=sentences(harm.text, more))

    clash = spoiled(position, move, line)
    if clash and clash.cause and (other := line[clash.at].card):
        is_later = any(hidden_under(position, each.card) for each in line[: clash.at])
        if not (digs and is_later) or hidden_under(position, other):
            # A card that waits for one twin can as well lie on the other.
            is_twin = clash.cause is MistakeCause.PLACE_TAKEN or (
                clash.cause is MistakeCause.WRONG_KING and other.red == card.red
            )
            stake = _stake(position, other) or ("" if is_twin else _awaited(position, other))
            return told(Harm(clash.cause, other, clash.reason), stake)
    risks = [
        None if unseen_stock else _threes_at_risk(position, card),
        _rider_at_risk(position, card, unseen) if move.to == UP else None,
        _king_at_risk(position, move, card, unseen),
        _host_at_risk(position, move, card, within=_SOON),
        _twin_at_risk(position, move, card, unseen),
        _host_at_risk(position, move, card, within=card.rank - position.foundations[card.suit]),
    ]
    for risk in filter(None, risks):
        if not digs or hidden_under(position, risk.card):
            return told(risk, _stake(position, risk.card))
    return None


def _digs(position: Position, move: Move, card: Card) -> bool:
    """Whether a move turns a card, or makes the place for one that does."""
    return bool(hidden_under(position, card) or (move.to != UP and _awaited(position, card)))


def _stake(position: Position, card: Card) -> str:
    """Why it matters that a card should move."""
    if count := hidden_under(position, card):
        return say_count(
            "The {card} is lying on {count} face-down card.",
            "The {card} is lying on {count} face-down cards.",
            count,
            card=card,
        )
    if card.rank != KING and any(run[:1] == (card,) for _, run in position.columns):
        return say("Moving the {card} would empty a column.", card=card)
    return ""


def _passed_up(position: Position, move: Move, line: Sequence[Move]) -> str:
    """That the hint's `line` turns a card without a move that turns none. It does not say how."""
    turn = next((at for at, each in enumerate(line) if hidden_under(position, each.card)), None)
    if turn is None or hidden_under(position, move.card):
        return ""
    if any(is_like(each, move) for each in line[:turn]):
        return ""
    return say("You could have turned a card first.")


def _where(position: Position, harm: Harm, unseen: set[Card]) -> str:
    """Where a card is that has been seen, but that the player would look for in vain."""
    card = harm.card
    if card in unseen or harm.cause is MistakeCause.THREES_SHIFTED:
        return ""
    if card in position.stock:
        return say("The {card} is coming round in the stock.", card=card)
    if card in position.waste[: -position.rules.draw]:
        return say("The {card} is further down the waste.", card=card)
    return ""


def _awaited(position: Position, card: Card) -> str:
    """Why it matters that a card should come to a column."""
    head = next((each for each in _waiting(position) if each.fits_on(card)), None)
    if head is None or any(card in run for _, run in position.columns):
        return ""
    return say("The {other} is waiting to lie on the {card}.", card=card, other=head)


def _waiting(position: Position) -> list[Card]:
    """The cards that lie directly on face-down ones, the one on most first."""
    columns = sorted(position.columns, key=lambda column: -len(column.hidden))
    return [run[0] for hidden, run in columns if hidden]


def _tapped_past(position: Position, line: Sequence[Move]) -> Harm | None:
    """The line plays the top of the waste before it taps."""
    first = next((move for move in line if move.card in (None, *position.waste[-1:])), None)
    if first is None or (card := first.card) is None:
        return None
    played = (
        say("This tap goes past the {card}, which could have been played.", card=card)
        if _has_place(position, card)
        else say("This tap goes past the {card}, when a place could be made for it.", card=card)
    )
    if not position.can_recycle:
        loss = say("No pass is left to bring it round again.")
    elif card not in _tops_next_pass(position):
        loss = say("It will not be on top in the next pass.")
    elif position.rules.passes is not None:
        loss = say("Now it must wait for the next pass, and passes are limited.")
    else:
        return None
    return Harm(MistakeCause.TAPPED_PAST, card, sentences(played, loss))


def _has_place(position: Position, card: Card) -> bool:
    return card.rank == position.foundations[card.suit] + 1 or bool(_places(position, card))


def _places(position: Position, card: Card) -> int:
    """How many columns would take a card."""
    return sum(card.fits_on(run[-1]) if run else card.rank == KING for _, run in position.columns)


def _tops_next_pass(position: Position) -> list[Card]:
    talon = position.waste + position.stock
    return [talon[stop - 1] for stop, _ in stops(len(talon), 0, position.rules.draw, False)]


def _threes_at_risk(position: Position, card: Card) -> Harm | None:
    """A card of some use would have topped a three in the next pass, and now will not."""
    if position.rules.draw == 1 or card not in position.waste or not position.can_recycle:
        return None
    taken = position._replace(waste=position.waste[:-1])
    left = _tops_next_pass(taken)
    lost = [each for each in _tops_next_pass(position) if each is not card and each not in left]
    hosts = [each for each in lost if any(head.fits_on(each) for head in _waiting(position))]
    useful = hosts or [each for each in lost if _has_place(position, each) or each.rank <= 2]
    if not useful:
        return None
    other = next((each for each in useful if each not in reachable_cards(taken)), useful[0])
    text = say(
        "Taking the {card} shifts the threes, so the {other} will not be on top in the next pass.",
        card=card,
        other=other,
    )
    return Harm(MistakeCause.THREES_SHIFTED, other, sentences(text, _awaited(position, other)))


def _neediest(position: Position, cards: list[Card], unseen: set[Card]) -> Card | None:
    """The one over most face-down cards; else one that may be among them; else any."""
    return max(cards, key=lambda card: (hidden_under(position, card), card in unseen), default=None)


def _rider_at_risk(position: Position, card: Card, unseen: set[Card]) -> Harm | None:
    built = {each for _, run in position.columns for each in run[1:]}
    riders = [
        each
        for each in PACK
        if each.fits_on(card)
        and each not in built
        and each.rank > position.foundations[each.suit] + 1
    ]
    if is_safe(position, card) or (rider := _neediest(position, riders, unseen)) is None:
        return None
    text = (
        say(
            "The {card} goes up too soon: the {other} has not been seen yet, and may need it to "
            "lie on.",
            card=card,
            other=rider,
        )
        if rider in unseen
        else say(
            "The {card} goes up too soon: the {other} may need it to lie on.",
            card=card,
            other=rider,
        )
    )
    return Harm(MistakeCause.UP_TOO_SOON, rider, text)


def _king_at_risk(position: Position, move: Move, card: Card, unseen: set[Card]) -> Harm | None:
    if card.rank != KING or move.to == UP or _places(apply(position, move), card):
        return None
    settled = [run[0] for hidden, run in position.columns if run and not hidden]
    kings = [king for king in PACK[-4:] if position.foundations[king.suit] < KING]
    kings = [king for king in kings if king is not card and king not in settled]
    queens = [each for each in _waiting(position) if each.rank == KING - 1]
    king = _neediest(position, kings, unseen)
    if king and not hidden_under(position, king):
        for queen in queens:
            if not queen.fits_on(card) and (suits := [k for k in kings if queen.fits_on(k)]):
                text = say(
                    "The {card} takes the only empty column, but the {queen} needs a King of the "
                    "other colour, such as the {other}.",
                    card=card,
                    queen=queen,
                    other=suits[0],
                )
                return Harm(
                    MistakeCause.WRONG_KING, suits[0], sentences(text, _stake(position, queen))
                )
    if king is None:
        return None
    text = (
        say(
            "The {card} turns no card over, and takes the only empty column. The {other} has not "
            "been seen yet, and may need it.",
            card=card,
            other=king,
        )
        if king in unseen
        else say(
            "The {card} takes the only empty column, which the {other} may need.",
            card=card,
            other=king,
        )
    )
    return Harm(MistakeCause.WRONG_KING, king, text)


def _twin_at_risk(position: Position, move: Move, card: Card, unseen: set[Card]) -> Harm | None:
    if card.rank == KING or move.to == UP or not (twin := waiting_twin(position, card)):
        return None
    if twin.rank == position.foundations[twin.suit] + 1:
        return None
    # A card that hops between two hosts frees one place as it takes the other.
    if _has_place(apply(position, move), twin) and _places(position, twin) > 1:
        return None
    if any(card in run[1:] for _, run in position.columns):
        return None
    host = position.face_up(move.to)[-1]
    names = {"card": card, "host": host, "other": twin}
    text = (
        say(
            "The {card} turns no card over, and takes the place on the {host}. The {other} has "
            "not been seen yet, and may need it.",
            **names,
        )
        if twin in unseen
        else say("The {card} takes the place on the {host}, which the {other} may need.", **names)
    )
    return Harm(MistakeCause.PLACE_TAKEN, twin, text)


def _host_at_risk(position: Position, move: Move, card: Card, *, within: int) -> Harm | None:
    """The card that is built on is `within` so many ranks of its foundation."""
    if move.to == UP or not (hosts := position.face_up(move.to)):
        return None
    host = hosts[-1]
    if host.rank - position.foundations[host.suit] > within:
        return None
    text = say(
        "The {card} covers the {other}, which cannot go up until the {card} has moved again.",
        card=card,
        other=host,
    )
    return Harm(MistakeCause.CARD_COVERED, host, text)
