"""A harm that the better line does not show, told by what is better kept."""

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.lines import built_on
from klondike.coach.words.fault import Fault
from klondike.messages import say, say_in
from klondike.moves import UP, Move
from klondike.rules import legal_moves


def keeping(fault: Fault, card: Card) -> str:
    """Why the card that the move plays is better left."""
    cause, other, better = fault.harm.cause, fault.harm.card, _better(fault, card)
    names: dict[str, str | Card] = {"better": better, "other": other}
    is_unseen = other in fault.unseen
    if cause is MistakeCause.CARD_COVERED:
        return say("{better}, keeping the {other} free to go up later.", **names)
    if cause is MistakeCause.UP_TOO_SOON:
        if other is card:
            return say("{better}: the {other} will be wanted in a column later.", **names)
        names["card"] = card
        if not other.fits_on(card):
            return say(
                "{better}: you may want the {other} back in a column, and the {card} would "
                "cover it.",
                **names,
            )
        if card in fault.position.waste:
            return say(
                "{better}: later you may want it in a column, for the {other} to lie on.",
                better=better,
                other=other,
            )
        if is_unseen:
            return say("{better}: the {other} may turn up, and need to lie on the {card}.", **names)
        return say("{better}: the {other} may need to lie on the {card}.", **names)
    if cause is MistakeCause.WRONG_KING:
        if queen := fault.waiting:
            return say(
                "{better}, keeping the empty column for a King that the {queen} can lie on.",
                better=better,
                queen=queen,
            )
        if is_unseen:
            return say(
                "{better}: a King that is face down in a column may need the space more.",
                better=better,
            )
        if _is_even(fault):
            return say("{better}, until you know which King needs the space.", better=better)
        if hidden_under(fault.position, other):
            return say(
                "{better}, keeping the empty column for the {other}, which hides cards.",
                **names,
            )
        return say(
            "{better}: the {other} is one of the stock cards, and may need the space more.",
            **names,
        )
    return _keeping_host(fault, card, better)


def _better(fault: Fault, card: Card) -> str:
    if fault.belongs_up(card):
        # Translators: each "better" is the {better} of a sentence that goes on to say why.
        return say_in("better", "Better to send the {card} up", card=card)
    if fault.line and fault.line[0].card is card and fault.move.to == UP:
        return say_in("better", "Better to move the {card} to a column", card=card)
    return say_in("better", "Better to leave the {card} for now", card=card)


def _is_even(fault: Fault) -> bool:
    """Whether the harmed card could move there too, and have the same said of it."""
    position, other = fault.position, fault.harm.card
    is_needier = hidden_under(position, other) and not hidden_under(position, fault.move.card)
    return not is_needier and Move(other, fault.move.to) in legal_moves(position)


def _keeping_host(fault: Fault, card: Card, better: str) -> str:
    other, host = fault.harm.card, fault.position.face_up(fault.move.pile)[-1]
    names: dict[str, str | Card] = {"better": better, "other": other, "host": host}
    if other in fault.unseen:
        return say(
            "{better}: if the {other} is face down in a column, it may need the {host} more.",
            **names,
        )
    if other.rank <= fault.position.foundations[other.suit]:
        return say("{better}, keeping the {host} free to bring the {other} back down.", **names)
    if under := built_on(fault.position, other):
        return say(
            "{better}, keeping the {host} free so that the {other} can move off the {under}.",
            under=under,
            **names,
        )
    # A beginner moves the card that is named, and the line may have a reason to wait.
    is_later = not _is_even(fault) and all(each.card is not other for each in fault.line)
    if is_later and hidden_under(fault.position, other):
        return say("{better}: the {other} hides cards, and may need the {host} later.", **names)
    if _is_even(fault) and (hides := hidden_under(fault.position, other)):
        if hides > hidden_under(fault.position, card):
            return say(
                "{better}, keeping the {host} free for the {other}, which hides more cards.",
                **names,
            )
        return say("{better}: the {other} hides cards too, and may need the {host} more.", **names)
    if hidden_under(fault.position, other):
        return say("{better}, keeping the {host} free for the {other}, which hides cards.", **names)
    if _is_even(fault):
        return say(
            "{better}: the {other} fits the {host} too, so wait until one of them helps you to "
            "turn a card.",
            **names,
        )
    if other in fault.position.waste + fault.position.stock:
        return say(
            "{better}: the {other} is one of the stock cards, and may need the {host} more.",
            **names,
        )
    return say(
        "{better}, keeping the {host} free so that the {other} can empty its column.", **names
    )
