"""Moves and lines in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.lines import after, is_like, only_needed, spoiled
from klondike.coach.method import column_ends
from klondike.messages import say, say_count, sentences
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.rules import legal_moves
from klondike.safe import is_safe


class PlanStep(NamedTuple):
    """One card's move with the taps before it, or the taps that end a line."""

    moves: tuple[Move, ...]
    text: str


def label(position: Position, move: Move) -> str:
    """A move in a few words, as in a list."""
    if move.card is None:
        return say("a tap on the stock")
    if move.to == UP:
        return say("{card} up", card=move.card)
    if hosts := position.face_up(move.to):
        return say("{card} on {host}", card=move.card, host=hosts[-1])
    return say("{card} to a space", card=move.card)


def lying_on(position: Position, card: Card) -> str:
    """How many face-down cards lie under a card, if any do."""
    if not (count := hidden_under(position, card)):
        return ""
    return say_count(
        "The {card} is lying on {count} face-down card.",
        "The {card} is lying on {count} face-down cards.",
        count,
        card=card,
    )


def hints_choice(position: Position, move: Move) -> str:
    """That the hint would have made a move."""
    if move.card is None:
        return say("A hint would have tapped the stock instead.")
    return say("A hint would have chosen {move} instead.", move=label(position, move))


def steps_of(position: Position, line: Sequence[Move]) -> Iterator[PlanStep]:
    """A line that is still to be played. It names no card that it turns up."""
    first = 0
    for at, move in enumerate(line):
        if move.card or at == len(line) - 1:
            moves = tuple(line[first : at + 1])
            count = sum(each.card is None for each in moves)
            taps = say_count("Tap the stock once.", "Tap the stock {count} times.", count)
            order = move.card and _order(after(position, line[:at]), move.card, move.to)
            yield PlanStep(moves, sentences(taps if count else "", order or ""))
            first = at + 1


def _order(position: Position, card: Card, to: str) -> str:
    if to == UP:
        return say("Send the {card} to its foundation.", card=card)
    is_up = card.rank == position.foundations[card.suit]
    if not (hosts := position.face_up(to)):
        if is_up:
            return say("Drag the {card} back down into an empty column.", card=card)
        return say("Move the {card} into an empty column.", card=card)
    if is_up:
        return say("Drag the {card} back down onto the {host}.", card=card, host=hosts[-1])
    return say("Move the {card} onto the {host}.", card=card, host=hosts[-1])


def instead(position: Position, move: Move, better: Sequence[Move], harmed: Card) -> str:
    """What the `better` line does, in place of a move that `harmed` a card."""
    cards = [(at, each.card) for at, each in enumerate(better) if each.card]
    if not cards:
        if move.card is None:
            return ""
        return say("It was better to leave the {card} and tap the stock.", card=move.card)
    if turning := _turning(position, move, better, harmed):
        return turning
    if move.card and all(card not in (move.card, harmed) for _, card in cards):
        return say(
            "It was better to leave the {card} for now, and make other moves.", card=move.card
        )
    is_put_off = any(is_like(each, move) for each in better[cards[0][0] + 1 :])
    if move.card and is_put_off and all(card is not harmed for _, card in cards):
        return say("It was better to make other moves before you move the {card}.", card=move.card)

    def interest(step: tuple[int, Card]) -> tuple[bool, bool, bool, bool]:
        at, card = step
        is_routine = better[at].to == UP and is_safe(after(position, better[:at]), card)
        return not is_like(better[at], move), card is harmed, card is move.card, not is_routine

    at, card = max(cards, key=interest)
    hosts = after(position, better[:at]).face_up(better[at].to) if better[at].to != UP else ()
    if is_like(better[at], move):
        return say("It was better to tap the stock first.")
    if better[at].to == UP:
        if at:
            return say("It was better to work towards sending the {card} up.", card=card)
        return say("It was better to send the {card} up.", card=card)
    if not hosts:
        return say("It was better to give the {card} an empty column.", card=card)
    # A card that was tapped past may have had its place all along.
    if at and not (move.card is None and hosts[-1] in column_ends(position) and card is harmed):
        return say(
            "It was better to work towards putting the {card} on the {host}.",
            card=card,
            host=hosts[-1],
        )
    return say("It was better to put the {card} on the {host}.", card=card, host=hosts[-1])


def waiting_too(position: Position, move: Move, better: Sequence[Move], harmed: Card | None) -> str:
    """If the harmed card could take the place at once, and the line gives it to neither card."""
    if move.card is None or harmed is None or Move(harmed, move.to) not in legal_moves(position):
        return ""
    is_left = all(each.card not in (move.card, harmed) for each in better)
    is_rival = harmed is not move.card
    return say("The {card} can wait too.", card=harmed) if is_left and is_rival else ""


def _turning(position: Position, move: Move, better: Sequence[Move], harmed: Card) -> str:
    """If the line ends by turning a card. That is told as a gain only if the move spoils it."""
    last, moved = better[-1].card, [each.card for each in better]
    if not last or not hidden_under(position, last) or last is move.card:
        return ""
    is_spoiled = spoiled(position, move, only_needed(position, better))
    if move.card is None and harmed not in moved:
        return say(
            "It was better to turn the card under the {card} first, while you still have the "
            "{top} on show.",
            card=last,
            top=harmed,
        )
    if move.card is None or move.card in moved:
        turn = say("It was better to turn the card under the {card}.", card=last)
        return turn if is_spoiled else ""
    names = {"played": move.card, "card": last}
    if is_spoiled:
        return say(
            "It was better to leave the {played}, and turn the card under the {card}.", **names
        )
    return say(
        "It was better to leave the {played}: you can turn the card under the {card} without it.",
        **names,
    )
