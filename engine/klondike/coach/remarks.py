"""What to say of a poor move, of a good one, and of a whole game."""

from collections.abc import Sequence
from enum import StrEnum

from klondike.cards import KING, Card
from klondike.coach.beginner import hidden_under, rider_for, waiting_twin
from klondike.coach.lines import is_like, spoiled
from klondike.messages import Argument, say, say_count, sentences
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
    position: Position, move: Move, better: Sequence[Move], foreseen: Sequence[Move], *, unseen: int
) -> tuple[str, Principle]:
    """What is wrong with a move, beside a better line.

    `foreseen` is the best line, on past the cards that it turns. `unseen` counts stock cards.
    """
    card, rules = move.card, position.rules
    is_threes = rules.draw > 1 and (card is None or card in position.waste)
    broken = Principle.SAFE if move.to == UP else Principle.BACKWARDS
    if is_threes:
        broken = Principle.DRAW_3
    if clash := spoiled(position, move, better):
        if said := _fault_of_twin(position, move, better[clash.at]):
            return said, Principle.AIM
        return clash.reason, broken
    if card and (clash := spoiled(position, move, foreseen)):
        return sentences(say("This spoils a later plan."), clash.reason), broken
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
        return _fault_of_aim(position, move, card, better), Principle.AIM
    if unseen and better[-1].card is None and rules.passes is None:
        look = say("Look through the whole stock first.")
        return sentences(_fault_of_haste(position, move, card), look), Principle.SURVEY
    principle = Principle.SPEND if rules.draw == 1 else Principle.DRAW_3
    return _fault_of_spending(position, move, card), principle


def _fault_of_twin(position: Position, move: Move, wanted: Move) -> str:
    """Of two cards that could each turn one by taking the same place, the wrong one moved."""
    card, other = move.card, wanted.card
    if not card or not other or card.rank != other.rank or UP in (move.to, wanted.to):
        return ""
    is_rival = card.red == other.red or card.rank == KING
    if not (is_rival and hidden_under(position, other) > hidden_under(position, card) > 0):
        return ""
    return say(
        "The {card} takes the place that the {other} needs, and the {other} hides more cards.",
        card=card,
        other=other,
    )


def _fault_of_tap(position: Position, better: Sequence[Move]) -> str:
    if wanted := next((move.card for move in better if move.card in position.waste[-1:]), None):
        return say("This tap goes past the {card}, which was worth playing now.", card=wanted)
    return say("This tap comes too soon: there was more to do first.")


def _fault_of_aim(position: Position, move: Move, card: Card, better: Sequence[Move]) -> str:
    """Of a move that turns a card, and leaves the better line open."""
    if move.to != UP and card.rank == KING and _is_another_king_waiting(position, card):
        return say(
            "The {card} turns a card, but uses up an empty column that another King may need.",
            card=card,
        )
    if move.to != UP and card.rank != KING and (twin := waiting_twin(position, card)):
        return say(
            "The {card} turns a card, but takes a place that the {twin} may need.",
            card=card,
            twin=twin,
        )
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


def _is_another_king_waiting(position: Position, king: Card) -> bool:
    settled = [run[0] for hidden, run in position.columns if run and not hidden]
    kings = [Card(KING, suit) for suit, height in enumerate(position.foundations) if height < KING]
    return any(other is not king and other not in settled for other in kings)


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


def instead(position: Position, move: Move, better: Sequence[Move]) -> str:
    """What the better line does."""
    card = better[-1].card
    if card is None:
        return say("It was better to turn the stock.")
    if card is move.card and hidden_under(position, card):
        # Both turn the same card.
        if is_like(move, better[-1]):
            return say("It was better to make other moves first.")
        if move.to == UP:
            return say("It was better to move the {card} to a column.", card=card)
        return say("It was better to send the {card} up.", card=card)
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
    parts: dict[str, Argument] = {"start": start, "end": end, "luck": cards, "choices": choices}
    if choice > start:
        # Translators: {luck} and {choices} are the clauses "luck added…" and "your choices cost…".
        return say(
            "Your chance went from {start}% to {end}%: over all its ups and downs, {luck}, "
            "and {choices}.",
            **parts,
        )
    # Translators: {luck} and {choices} are the clauses "luck added…" and "your choices cost…".
    return say("Your chance went from {start}% to {end}%: {luck}, and {choices}.", **parts)
