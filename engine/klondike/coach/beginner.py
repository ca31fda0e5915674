"""The move that a beginner would make, and why the hint lets it wait."""

from collections.abc import Sequence

from klondike.cards import KING, PACK, Card
from klondike.coach.lines import after, is_like, spoiled
from klondike.messages import say, sentences
from klondike.moves import UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import legal_moves
from klondike.safe import is_safe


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


def rider_for(position: Position, host: Card) -> Card | None:
    """A card that could lie on this one, and is not built on another, home or ready to go up."""
    built = {card for _, run in position.columns for card in run[1:]}
    riders = (card for card in PACK if card.fits_on(host) and card not in built)
    return next((card for card in riders if card.rank > position.foundations[card.suit] + 1), None)


def waiting_twin(position: Position, card: Card) -> Card | None:
    """The other card of this rank and colour, unless it is home or built on another."""
    twin = Card(card.rank, 3 - card.suit)
    is_built = any(twin in run[1:] for _, run in position.columns)
    return None if is_built or twin.rank <= position.foundations[twin.suit] else twin


def why_it_waits(position: Position, plan: Sequence[Move]) -> str:
    """Of a tempting move that is not the plan's first. Nothing, if there is no such move."""
    move = tempting_move(position)
    if move is None or (card := move.card) is None or card is plan[0].card:
        return ""
    if any(is_like(move, planned) for planned in plan):
        return say("The {card} can wait: its turn comes later in this plan.", card=card)
    if any(planned.card for planned in plan) and (clash := spoiled(position, move, plan)):
        return _spoils(position, move, card, plan[clash.at], clash.reason)
    if card in position.waste:
        return _waste_card_waits(position, move, card, plan)
    if move.to == UP and not is_safe(position, card) and (rider := rider_for(position, card)):
        return say(
            "The {card} could go up, but the {rider} may yet need it to lie on.",
            card=card,
            rider=rider,
        )
    if not _outlasts(position, plan, move):
        return say(
            "The {card} could move instead, but this looks the better use of the cards.", card=card
        )
    if move.to != UP and not hidden_under(position, card):
        return say(
            "The {card} could empty its column, but that can wait until a King needs the room.",
            card=card,
        )
    return say("The {card} can wait: its move will still be possible afterwards.", card=card)


def _spoils(position: Position, move: Move, card: Card, wanted: Move, reason: str) -> str:
    rival = wanted.card
    regroups = position.rules.draw > 1 and card in position.waste
    if rival and rival.rank == card.rank and UP not in (move.to, wanted.to) and not regroups:
        if card.rank == KING:
            return say(
                "Leave the {card}: it would take the {rival}’s column.", card=card, rival=rival
            )
        if card.red == rival.red:
            return say(
                "Leave the {card}: it would take the {rival}’s place.", card=card, rival=rival
            )
    return sentences(say("Do not move the {card} yet.", card=card), reason)


def _outlasts(position: Position, plan: Sequence[Move], move: Move) -> bool:
    """Whether a move can still be made after a plan, with no help from the card that it turns."""
    end = after(position, plan)
    turned = {
        name
        for name, now, then in zip(COLUMNS, end.columns, position.columns, strict=True)
        if len(now.hidden) != len(then.hidden)
    }
    return any(is_like(each, move) and each.to not in turned for each in legal_moves(end))


def _waste_card_waits(position: Position, move: Move, card: Card, plan: Sequence[Move]) -> str:
    rules = position.rules
    if plan[0].card:
        return say("The {card} can wait: this move leaves it on top of the waste.", card=card)
    if rules.draw > 1 and position.stock and position.can_recycle:
        return say(
            "Playing the {card} would change which stock cards come up in the next pass.", card=card
        )
    if rules.passes is not None:
        return say("The {card} could be played, but this plan does not need it.", card=card)
    if move.to != UP and card.rank != KING and (twin := waiting_twin(position, card)):
        return say(
            "Leave the {card}: it will come round again, and the {twin} may need its place.",
            card=card,
            twin=twin,
        )
    return say("Leave the {card}: it is not needed yet, and will come round again.", card=card)
