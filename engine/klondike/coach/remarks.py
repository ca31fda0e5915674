"""What to say of a poor move, of a good one, and of a whole game."""

from collections.abc import Sequence
from enum import StrEnum

from klondike.cards import KING, Card
from klondike.coach.beginner import hidden_under, rider_for, waiting_twin
from klondike.coach.lines import is_like, spoiled
from klondike.messages import say, say_count, sentences
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.safe import is_safe


class Principle(StrEnum):
    """The part of the planning chapter that a remark leads to, by its anchor."""

    SURVEY = "survey"
    SAFE = "safe"
    AIM = "aim"
    BACKWARDS = "backwards"
    SPEND = "spend"
    DRAW_3 = "draw-3"


def fault(
    position: Position, move: Move, better: Sequence[Move], *, unseen: int
) -> tuple[str, Principle]:
    """What is wrong with a move, beside a better line. `unseen` counts stock cards."""
    card, rules = move.card, position.rules
    is_threes = rules.draw > 1 and (card is None or card in position.waste)
    if clash := spoiled(position, move, better):
        if is_threes:
            return clash.reason, Principle.DRAW_3
        return clash.reason, Principle.SAFE if move.to == UP else Principle.BACKWARDS
    if card is None:
        return _fault_of_tap(position, better), Principle.DRAW_3 if is_threes else Principle.SPEND
    if any(is_like(move, planned) for planned in better):
        said = say("The {card} moves too soon: here the order matters.", card=card)
        return said, Principle.BACKWARDS
    if is_threes and position.stock and position.can_recycle:
        return say(
            "Playing the {card} changes which stock cards come up in the next pass, for the worse.",
            card=card,
        ), Principle.DRAW_3
    if move.to == UP and not is_safe(position, card) and (rider := rider_for(position, card)):
        return say(
            "The {card} is not yet safe to send up: the {rider} may need it to lie on.",
            card=card,
            rider=rider,
        ), Principle.SAFE
    if hidden_under(position, card):
        return _fault_of_aim(position, card, better), Principle.AIM
    if unseen and better[-1].card is None and rules.passes is None:
        look = say("Look through the whole stock first.")
        return sentences(_fault_of_haste(position, move, card), look), Principle.SURVEY
    principle = Principle.SPEND if rules.draw == 1 else Principle.DRAW_3
    return _fault_of_spending(position, move, card), principle


def _fault_of_tap(position: Position, better: Sequence[Move]) -> str:
    if wanted := next((move.card for move in better if move.card in position.waste[-1:]), None):
        return say("This tap goes past the {card}, which was worth playing now.", card=wanted)
    return say("This tap comes too soon: there was more to do first.")


def _fault_of_aim(position: Position, card: Card, better: Sequence[Move]) -> str:
    other = better[-1].card
    if hidden_under(position, other) > hidden_under(position, card) and other:
        return say(
            "This turns the card under the {card}, but more are hidden under the {other}.",
            card=card,
            other=other,
        )
    if hidden_under(position, other) and other:
        return say(
            "This turns the card under the {card}, but the {other} was the better one to move.",
            card=card,
            other=other,
        )
    return say("The {card} turns a card, but it was too soon to choose its place.", card=card)


def _fault_of_spending(position: Position, move: Move, card: Card) -> str:
    if move.to != UP and card.rank == KING:
        return say(
            "The {card} uses up an empty column, and the best plan does not need it.", card=card
        )
    if move.to != UP and (twin := waiting_twin(position, card)):
        return say(
            "The best plan does not need this move, and the {card} takes a place that the {twin} "
            "may need.",
            card=card,
            twin=twin,
        )
    return say("The best plan does not need the {card} to move.", card=card)


def _fault_of_haste(position: Position, move: Move, card: Card) -> str:
    if move.to != UP and card.rank == KING:
        return say(
            "It is too soon to tell if the {card} is the right King for the space.", card=card
        )
    if move.to != UP and (twin := waiting_twin(position, card)):
        return say(
            "It is too soon to tell if the {card} should take a place that the {twin} may need.",
            card=card,
            twin=twin,
        )
    return say("It is too soon to tell if the {card} is needed.", card=card)


def instead(position: Position, better: Sequence[Move]) -> str:
    """What the better line does."""
    card = better[-1].card
    if card is None:
        return say("It was better to turn the stock.")
    if hidden_under(position, card):
        return say_count(
            "It was better to turn the card under the {card}.",
            "It was better to turn the card under the {card}, with a plan of {count} moves.",
            sum(move.card is not None for move in better),
            card=card,
        )
    if better[-1].to == UP:
        return say("The better line sends the {card} up.", card=card)
    return say("The better line plays the {card}.", card=card)


def praise(card: Card, length: int) -> str:
    """For a plan that the player found."""
    return say_count(
        "You found a plan of {count} move to turn the card under the {card}, and wasted none.",
        "You found a plan of {count} moves to turn the card under the {card}, and wasted none.",
        length,
        card=card,
    )


def luck_and_choice(start: int, choice: int, end: int) -> str:
    """One sentence for a whole game. What choices do not explain of its change is luck."""
    luck = end - start + choice
    cards = (
        say_count("luck added {count} point", "luck added {count} points", luck)
        if luck >= 0
        else say_count("luck took {count} point", "luck took {count} points", -luck)
    )
    choices = (
        say_count("your choices cost {count} point", "your choices cost {count} points", choice)
        if choice
        else say("your choices cost next to nothing")
    )
    # Translators: {luck} and {choices} are the clauses "luck added…" and "your choices cost…".
    return say(
        "Your chance went from {start}% to {end}%: {luck}, and {choices}.",
        start=start,
        end=end,
        luck=cards,
        choices=choices,
    )
