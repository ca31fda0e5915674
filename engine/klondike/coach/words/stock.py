"""A harm to a stock card: it is tapped past, or the threes no longer bring it up."""

from klondike.cards import Card
from klondike.coach.harms import awaiting, first_plan, has_place, tops_next_pass
from klondike.coach.method import column_ends
from klondike.coach.words.fault import Fault
from klondike.messages import say, say_in
from klondike.moves import UP
from klondike.rules import apply
from klondike.talon import reachable_cards


def tapping(fault: Fault) -> str:
    """What to do before a tap, and why."""
    position, card = fault.position, fault.harm.card
    played = next((each for each in fault.line if each.card is card), None)
    aim = fault.aim
    if aim and all(each.card is not card for each in first_plan(position, fault.line)):
        better = say_in(
            "better",
            "Better to turn the card under the {aim} before you tap past the {card}",
            card=card,
            aim=aim,
        )
    elif has_place(position, card):
        better = say_in("better", "Better to play the {card} before you tap", card=card)
    elif played and played.to == UP:
        better = say_in(
            "better", "Better to work towards sending the {card} up before you tap", card=card
        )
    else:
        better = say_in("better", "Better to make a place for the {card} before you tap", card=card)
    if not position.can_recycle:
        return say("{better}: no pass is left to bring it round again.", better=better)
    if card not in tops_next_pass(position):
        # It still may, if a card under it is taken first.
        return say("{better}: it may not be on top in the next pass.", better=better)
    return say("{better}: it comes round only once a pass, and passes run out.", better=better)


def shifting(fault: Fault, card: Card) -> str:
    """What taking a card does to the threes, and why that matters."""
    return _with_need(fault, _shift(fault, card))


def _shift(fault: Fault, card: Card) -> str:
    other, now = fault.harm.card, apply(fault.position, fault.move)
    names = {"card": card, "other": other}
    if other in reachable_cards(now) and (last := fault.harm.taken_first):
        return say_in(
            "shift",
            "Taking the {card} changes which stock cards come up in the next pass, "
            "so after you play "
            "the {last} you may miss the {other}",
            last=last,
            **names,
        )
    if other in reachable_cards(now) and not has_place(now, other):
        return say_in(
            "shift",
            "Taking the {card} changes which stock cards come up in the next pass, "
            "so later on you may "
            "miss the {other}",
            **names,
        )
    # Any other card that is taken shifts the threes again, so nothing is certain.
    return say_in(
        "shift",
        "Taking the {card} changes which stock cards come up in the next pass, "
        "so you may miss the {other}",
        **names,
    )


def _with_need(fault: Fault, shift: str) -> str:
    """The harmed card is out of sight, so it says what that card is for."""
    position, other = fault.position, fault.harm.card
    if waiting := awaiting(position, other):
        # Translators: {shift} is a "shift", and "which" is the {other} that ends it.
        return say("{shift}, which the {card} is waiting to lie on.", card=waiting, shift=shift)
    if aim := fault.served:
        return say("{shift}, which helps to turn the card under the {card}.", card=aim, shift=shift)
    moves = [each for each in (fault.harm.move, *fault.line) if each and each.card is other]
    if other.rank == position.foundations[other.suit] + 1 or (moves and moves[0].to == UP):
        return say("{shift}, which could have gone up.", shift=shift)
    if host := next(filter(other.fits_on, column_ends(apply(position, fault.move))), None):
        return say("{shift}, which could have gone on the {card}.", card=host, shift=shift)
    if host := fault.harm.host:
        if host.rank <= position.foundations[host.suit]:
            return say(
                "{shift}, which could have gone on the {card}, if you brought that back down.",
                card=host,
                shift=shift,
            )
        return say("{shift}, which could later have gone on the {card}.", card=host, shift=shift)
    if moves or has_place(position, other):
        return say("{shift}, which would be useful in a column.", shift=shift)
    return say("{shift}, which the rest of its suit has to wait for.", shift=shift)
