"""The harm that a move does, and to which card. A move with none to name is no mistake.

Nothing here rests on where an unseen card lies: only on its not having been seen.
"""

from collections.abc import Sequence, Set
from typing import Final, NamedTuple

from klondike.cards import KING, PACK, Card
from klondike.coach.beginner import hidden_under, waiting_cards, waiting_twin
from klondike.coach.causes import MistakeCause
from klondike.coach.lines import after, built_on, replayed, spoiled
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.rules import apply, legal_moves
from klondike.safe import is_safe
from klondike.talon import reachable_cards, stops

# A card within so many ranks of its foundation may soon go up.
_SOON: Final = 3


class Harm(NamedTuple):
    """What a move takes away from one card."""

    cause: MistakeCause
    card: Card
    """The card that suffers."""
    clash: str = ""
    """If that card's move comes before the line turns a card: how it is stopped, in a sentence."""
    move: Move | None = None
    """That card's move, if the line has one."""
    host: Card | None = None
    """The card that the line puts it on, if it does."""
    taken_first: Card | None = None
    """The line's last stock card before it, if it is lost only when that is taken too."""


def harm_of(position: Position, move: Move, line: Sequence[Move], unseen: Set[Card]) -> Harm | None:
    """What a move spoils in the hint's whole `line`, or else what it puts at risk."""
    if (harm := _harm_of(position, move, line, unseen)) is None:
        return None
    at = next((at for at, each in enumerate(line) if each.card is harm.card), None)
    if at is None:
        return harm
    if harm.move:
        talon = set(position.waste + position.stock) - {move.card}
        taken = (each.card for each in reversed(line[:at]) if each.card in talon)
        harm = harm._replace(taken_first=next(taken, None))
    return harm._replace(host=built_on(after(position, line[: at + 1]), harm.card))


def _harm_of(
    position: Position, move: Move, line: Sequence[Move], unseen: Set[Card]
) -> Harm | None:
    card = move.card
    if card is None:
        return _tapped_past(position, line)
    if move.to == UP and _can_come_back(position, move, line):
        return None
    # To turn a card is the aim, so that is outweighed only by harm to another plan that turns one.
    digs = _digs(position, move, card)
    clash = spoiled(position, move, line)
    if clash and clash.cause and (other := line[clash.at].card):
        is_later = any(hidden_under(position, each.card) for each in line[: clash.at])
        is_near = clash.at < len(first_plan(position, line))
        # Nobody can follow the threes through moves that are not on show.
        is_remote = (
            clash.cause is MistakeCause.THREES_SHIFTED
            and not is_near
            and other in reachable_cards(apply(position, move))
        )
        if not is_remote and (not (digs and is_later) or hidden_under(position, other)):
            return Harm(clash.cause, other, clash.reason if is_near else "", line[clash.at])
    knows_stock = unseen.isdisjoint(position.stock)
    twin = _twin_at_risk(position, move, card, unseen)
    # In this order they most often name what the solver finds, when such a move loses a game.
    risks = [
        _threes_at_risk(position, move, card, line) if knows_stock else None,
        _rider_at_risk(position, card, unseen) if move.to == UP else None,
        _king_at_risk(position, move, card, unseen),
        _host_at_risk(position, move, within=1),
        twin if twin and twin.card in unseen else None,
        None if knows_stock and _shifts_threes(position, card) else _host_at_risk(position, move),
        twin,
    ]
    return next((r for r in risks if r and (not digs or hidden_under(position, r.card))), None)


def first_plan(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    """A line as far as the first card that it turns or, if it turns none, that it moves."""
    turns = [at for at, move in enumerate(line) if hidden_under(position, move.card)]
    ends = turns or [at for at, move in enumerate(line) if move.card]
    return line[: ends[0] + 1] if ends else ()


def awaiting(position: Position, card: Card) -> Card | None:
    """A card that hides others, and could lie on this one if it came to a column."""
    if any(card in run for _, run in position.columns):
        return None
    return next((each for each in waiting_cards(position) if each.fits_on(card)), None)


def has_place(position: Position, card: Card) -> bool:
    """Whether a foundation or a column would take a card."""
    return card.rank == position.foundations[card.suit] + 1 or bool(_places(position, card))


def can_carry(position: Position, card: Card, line: Sequence[Move]) -> bool:
    """Whether a card can leave for another column, now or in a line, with whatever lies on it."""
    first = next((move for move in line if move.card is card), None)
    return bool(_places(position, card) or (first and first.to != UP))


def tops_next_pass(position: Position) -> list[Card]:
    """The stock cards that will come to the top in the next pass, if none is taken."""
    talon = position.waste + position.stock
    return [talon[stop - 1] for stop, _ in stops(len(talon), 0, position.rules.draw, False)]


def _can_come_back(position: Position, move: Move, line: Sequence[Move]) -> bool:
    """Whether bringing a card straight back down undoes its move, or all that it spoils."""
    now = apply(position, move)
    is_clash = spoiled(position, move, line) is not None
    return any(
        apply(now, down) == position or (is_clash and not spoiled(now, down, line))
        for down in legal_moves(now)
        if down.card is move.card
    )


def _digs(position: Position, move: Move, card: Card) -> bool:
    """Whether a move turns a card, or makes the place for one that does."""
    return bool(hidden_under(position, card) or (move.to != UP and awaiting(position, card)))


def _tapped_past(position: Position, line: Sequence[Move]) -> Harm | None:
    """The line plays the top of the waste before it taps, and that card is not free to wait."""
    first = next((move for move in line if move.card in (None, *position.waste[-1:])), None)
    if first is None or (card := first.card) is None:
        return None
    if position.rules.passes is None and card in tops_next_pass(position):
        return None
    return Harm(MistakeCause.TAPPED_PAST, card)


def _places(position: Position, card: Card) -> int:
    """How many columns would take a card."""
    return sum(card.fits_on(run[-1]) if run else card.rank == KING for _, run in position.columns)


def _shifts_threes(position: Position, card: Card) -> bool:
    return position.rules.draw > 1 and card in position.waste and position.can_recycle


def _threes_at_risk(
    position: Position, move: Move, card: Card, line: Sequence[Move]
) -> Harm | None:
    """A card of some use would have topped a three in the next pass, and now will not."""
    if not _shifts_threes(position, card):
        return None
    taken = position._replace(waste=position.waste[:-1])
    # A card that can still be played in this pass does not need the next.
    playable = [each for each in reachable_cards(taken) if has_place(apply(position, move), each)]
    kept = card, *tops_next_pass(taken), *playable
    # The line's own moves may shift the threes just as badly.
    plan = first_plan(position, line)
    saved = *tops_next_pass(after(position, plan)), *(each.card for each in plan)
    lost = [each for each in tops_next_pass(position) if each not in kept and each in saved]
    if not (useful := _useful(position, lost)):
        return _threes_with_plan(position, move, plan)
    other = next((each for each in useful if each not in reachable_cards(taken)), useful[0])
    return Harm(MistakeCause.THREES_SHIFTED, other)


def _threes_with_plan(position: Position, move: Move, plan: Sequence[Move]) -> Harm | None:
    """The same, of a card that is lost only to the move and the plan's stock cards together."""
    now = apply(position, move)
    taken = [each.card for each in plan if each.card in now.waste + now.stock]
    both = replayed(now, (each for each in plan if each.card))
    if not (taken and both):
        return None
    kept = move.card, *reachable_cards(after(now, both))
    lost = [each for each in tops_next_pass(after(position, plan)) if each not in kept]
    if not (useful := _useful(position, lost)):
        return None
    return Harm(MistakeCause.THREES_SHIFTED, useful[0], taken_first=taken[-1])


def _useful(position: Position, cards: list[Card]) -> list[Card]:
    hosts = [each for each in cards if awaiting(position, each)]
    return hosts or [each for each in cards if has_place(position, each) or each.rank <= 2]


def _neediest(position: Position, cards: list[Card], unseen: Set[Card]) -> Card | None:
    """The one over most face-down cards; else one that may be among them; else any."""
    return max(cards, key=lambda card: (hidden_under(position, card), card in unseen), default=None)


def _rider_at_risk(position: Position, card: Card, unseen: Set[Card]) -> Harm | None:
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
    return Harm(MistakeCause.UP_TOO_SOON, rider)


def _king_at_risk(position: Position, move: Move, card: Card, unseen: Set[Card]) -> Harm | None:
    if card.rank != KING or move.to == UP or _places(apply(position, move), card):
        return None
    settled = [run[0] for hidden, run in position.columns if run and not hidden]
    kings = [king for king in PACK[-4:] if position.foundations[king.suit] < KING]
    kings = [king for king in kings if king is not card and king not in settled]
    if (king := _neediest(position, kings, unseen)) is None:
        return None
    if not hidden_under(position, king):
        queens = [each for each in waiting_cards(position) if not each.fits_on(card)]
        king = next((each for queen in queens for each in kings if queen.fits_on(each)), king)
    return Harm(MistakeCause.WRONG_KING, king)


def _twin_at_risk(position: Position, move: Move, card: Card, unseen: Set[Card]) -> Harm | None:
    if card.rank == KING or move.to == UP or not (twin := waiting_twin(position, card)):
        return None
    if twin.rank == position.foundations[twin.suit] + 1:
        return None
    # Of two stock cards, the same could be said for either.
    if twin not in unseen and {card, twin} <= {*position.waste, *position.stock}:
        return None
    # A card that hops between two hosts frees one place as it takes the other.
    if has_place(apply(position, move), twin) and _places(position, twin) > 1:
        return None
    if any(card in run[1:] for _, run in position.columns):
        return None
    return Harm(MistakeCause.PLACE_TAKEN, twin)


def _host_at_risk(position: Position, move: Move, *, within: int = _SOON) -> Harm | None:
    """The card that is built on is `within` so many ranks of its foundation."""
    if move.to == UP or not (hosts := position.face_up(move.to)):
        return None
    host = hosts[-1]
    is_near = host.rank - position.foundations[host.suit] <= within
    return Harm(MistakeCause.CARD_COVERED, host) if is_near else None
