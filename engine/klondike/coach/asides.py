"""Why the hint lets the move that catches a beginner's eye wait."""

from collections.abc import Sequence, Set

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.harms import harm_of
from klondike.coach.lines import after, is_like, spoiled
from klondike.coach.words.harm import HarmWords
from klondike.messages import say, sentences
from klondike.moves import UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import legal_moves


def why_it_waits(
    position: Position, move: Move, plan: Sequence[Move], line: Sequence[Move], unseen: Set[Card]
) -> str:
    """Of a card's move that does not begin the `plan`. `line` is all that the hint has in mind.

    If the move does harm, that is the reason, as it would be the tutor's.
    """
    card, harm = move.card, harm_of(position, move, line, unseen)
    assert card is not None
    is_planned = any(is_like(move, planned) for planned in plan)
    if harm and (harm.clash or not is_planned):
        return HarmWords(position, move, line, unseen, harm).aside
    if is_planned:
        return say("The {card} can wait: its turn comes later in this plan.", card=card)
    if clash := spoiled(position, move, plan):
        return sentences(say("Do not move the {card} yet.", card=card), clash.reason)
    if card in position.waste:
        return _waste_card_waits(position, card, plan)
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


def _outlasts(position: Position, plan: Sequence[Move], move: Move) -> bool:
    """Whether a move can still be made after a plan, with no help from the card that it turns."""
    end = after(position, plan)
    turned = {
        name
        for name, now, then in zip(COLUMNS, end.columns, position.columns, strict=True)
        if len(now.hidden) != len(then.hidden)
    }
    return any(is_like(each, move) and each.to not in turned for each in legal_moves(end))


def _waste_card_waits(position: Position, card: Card, plan: Sequence[Move]) -> str:
    rules = position.rules
    if plan[0].card:
        return say("The {card} can wait: it will still be there after this move.", card=card)
    if rules.draw > 1 and position.stock and position.can_recycle:
        return say(
            "Playing the {card} would change which stock cards come up in the next pass.", card=card
        )
    if rules.passes is not None:
        return say("The {card} could be played, but this plan does not need it.", card=card)
    return say("Leave the {card}: it is not needed yet, and will come round again.", card=card)
