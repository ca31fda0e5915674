"""The move that lost a game, and why: what it took from the solver's win, with every card known."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.harms import awaiting, can_carry, first_plan, has_place
from klondike.coach.hindsight import Blame, Hindsight
from klondike.coach.knowledge import count_unseen
from klondike.coach.lines import Spoiled, all_spoiled, is_like, replayed, soonest, spoiled
from klondike.coach.notes import MISTAKE, Weighed
from klondike.coach.remarks import hints_choice, label, lying_on
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import UP, Move
from klondike.position import Position

# A move that gave up less of the chance than this was as good a guess as the hint's.
_SOUND: Final = 0.01
# A reader can follow so many cards' moves to the one that they are for.
_IN_REACH: Final = 12


class Loss(NamedTuple):
    """The move that lost a game, in words."""

    at: int
    """Its place in the game's moves."""
    headline: str
    detail: str
    """What it took from the win, and what the hints would have done, less what its mark says."""
    is_luck: bool
    harmed: Card | None
    cause: MistakeCause | None
    way: tuple[Move, ...]
    """The start of a win in its place, as far as it takes to see the difference."""


def loss_in(game: Game, weighed: Sequence[Weighed], found: Hindsight) -> Loss | None:
    """If the solver has found the very move."""
    at, move = found.last_winnable, found.move
    if at is None or move is None:
        return None
    position, note = game.positions[at], weighed[at].note
    unseen_stock = position.stock[len(position.stock) - count_unseen(game.positions[: at + 1]) :]
    card, clash = _taken_from_win(position, move, list(found.line))
    column = _face_down_in(position, card)
    is_unseen = bool(column) or card in unseen_stock
    is_guess = weighed[at].cost < _SOUND and is_unseen
    is_luck = note is None and (is_guess or found.blame is Blame.BAD_LUCK)
    way, aim = _way(position, move, found.line, card, game.position)
    harm = ""
    if card and clash and (note is None or note.cause is not clash.cause):
        # What lies under a card in sight is a reason that the player could have seen.
        hiding = "" if is_luck else lying_on(position, card)
        purpose = _purpose(position, card, aim) if aim else ""
        if clash.cause is MistakeCause.CARD_COVERED and move.card:
            hiding = _pinned(position, card, move.card, found.line, purpose)
        elif move.card is None and not purpose:
            purpose = _no_second_chance(position, card)
        harm = sentences(_harm(position, move, card, column, clash), hiding or purpose)
    elif card and note and note.cause is MistakeCause.THREES_SHIFTED:
        also = say("It also keeps the {card} from the top just when a win needs it.", card=card)
        harm = "" if card is note.harmed else also
    elif card and is_unseen:
        harm = _in_fact(card, column)
    blame = ""
    if found.blame is Blame.BAD_LUCK and found.hint and is_like(found.hint.move, move):
        blame = say("A hint would have made the same move, going by the cards in sight.")
    elif found.blame is Blame.BAD_LUCK and found.is_put_off:
        blame = say("It was hard to avoid: a hint would have waited, but made this move later.")
    elif found.blame is Blame.BAD_LUCK:
        blame = say("Even the move that a hint gives would have lost.")
    elif is_guess and card:
        blame = say("It was a fair guess, since you could not see the {card}.", card=card)
    elif found.blame is Blame.AVOIDABLE and found.hint and note is None:
        blame = _avoided(position, move, found.hint.move, card)
    return Loss(
        at,
        _headline(weighed[at].cost, is_luck=is_luck, number=at + 1, move=label(position, move)),
        sentences(blame, harm) if is_luck else sentences(harm, blame),
        is_luck,
        card,
        clash.cause if clash else None,
        tuple(way),
    )


def _headline(cost: float, *, is_luck: bool, **names: str | int) -> str:
    if is_luck:
        return say("Bad luck: move {number} ({move}) lost the game.", **names)
    # Even with no mark, such a cost shows on the graph.
    if cost >= MISTAKE:
        return say("Move {number} ({move}) lost the game.", **names)
    return say("Move {number} ({move}) was no big mistake, but it lost the game.", **names)


def _taken_from_win(
    position: Position, move: Move, win: list[Move]
) -> tuple[Card | None, Spoiled | None]:
    """The first card whose move the win cannot do without, and which can no longer make it."""
    if move.card is None and position.waste:
        # Any other move can be made as well after a tap as before it.
        top = position.waste[-1]
        if has_place(position, top):
            text = say("To win, you had to play the {card} before this tap.", card=top)
        else:
            text = say(
                "To win, you had to make a place for the {card}, and play it before this tap.",
                card=top,
            )
        return top, Spoiled(0, text, MistakeCause.TAPPED_PAST)
    win = [each for each in win if each.card]
    while clash := next(all_spoiled(position, move, win, sees_all=True), None):
        fewer = win[: clash.at] + win[clash.at + 1 :]
        card = win[clash.at].card
        if clash.cause is None and move.to != UP and move.card and card and move.card.fits_on(card):
            # It can hop between two twins, but has to lie on one of them.
            card = position.face_up(move.to)[-1]
            return card, spoiled(position, move, [Move(card, UP)])
        # The last move of a card is to its foundation, and no win can leave that out.
        if all(each.card is not card for each in win[clash.at + 1 :]) or not replayed(
            position, fewer
        ):
            return card, clash
        win = fewer
    return None, None


def _way(
    position: Position, move: Move, win: Sequence[Move], card: Card | None, end: Position
) -> tuple[list[Move], Card | None]:
    """A win's way to the harmed card's move, or on to the card that it then gets off one which
    was still face down at the game's `end`, and that card."""
    unturned = {each for hidden, _ in end.columns for each in hidden}
    piles = (pairwise((*hidden, *run[:1])) for hidden, run in position.columns)
    hiding = {high for pile in piles for low, high in pile if low in unturned}
    blocked = [win[each.at] for each in all_spoiled(position, move, win, sees_all=True)]
    # After a tap the card may well come round again, so its first move is the one that is lost.
    moves = (*blocked, *win) if move.card else win
    own = next((each for each in moves if card and each.card is card), None)
    if turn := next((each for each in blocked if each.card in hiding), None):
        way = soonest(position, win, turn)
        moved = [each.card for each in way if each.card]
        if card in moved and len(moved) <= _IN_REACH:
            return way, turn.card
    return soonest(position, win, own) if own else list(first_plan(position, win)), None


def _purpose(position: Position, card: Card, aim: Card) -> str:
    if aim is card:
        return say("You never got to turn the card under the {card}.", card=card)
    if column := _face_down_in(position, aim):
        return say(
            "The solver’s win uses the {card} to reach the hidden cards of column {column}.",
            card=card,
            column=column,
        )
    return say(
        "The solver’s win uses the {card} to reach the card under the {aim}.", card=card, aim=aim
    )


def _no_second_chance(position: Position, card: Card) -> str:
    if not position.can_recycle:
        return say("No pass is left to bring the {card} round again.", card=card)
    return say("If the {card} comes round again, it is too late.", card=card)


def _face_down_in(position: Position, card: Card | None) -> int | None:
    return next((n for n, each in enumerate(position.columns, 1) if card in each.hidden), None)


def _harm(position: Position, move: Move, card: Card, column: int | None, clash: Spoiled) -> str:
    if move.card and clash.cause is MistakeCause.THREES_SHIFTED:
        return say(
            "Taking the {played} changes which stock cards come up in the next pass, "
            "so the {card} is "
            "covered when a win needs it.",
            played=move.card,
            card=card,
        )
    where = ""
    if column:
        where = say("The {card} is face down in column {column}.", card=card, column=column)
    elif card in position.waste[:-1] + position.stock:
        where = say("The {card} is one of the stock cards.", card=card)
    elif card.rank <= position.foundations[card.suit] and move.to != UP:
        where = say("The {card} can come back down from its foundation.", card=card)
    return sentences(clash.reason, where)


def _pinned(position: Position, card: Card, cover: Card, win: Sequence[Move], purpose: str) -> str:
    """Why it matters that a covered card cannot go up."""
    under = next((hidden for hidden, run in position.columns if run[:1] == (card,)), ())
    if not under or can_carry(position, card, win):
        first = next(each.card for each in win if each.card in (card, cover) and each.to == UP)
        text = say(
            "When a win needs the {card} up, the {cover} has nowhere else to go.",
            card=card,
            cover=cover,
        )
        return purpose or (text if first is card else "")
    if sum(map(card.fits_on, under)) < 2:
        return lying_on(position, card)
    return say(
        "The {card} has no other way out: both cards that it could lie on are under it.", card=card
    )


def _avoided(position: Position, move: Move, hinted: Move, harmed: Card | None) -> str:
    """What a player could have gone by. The hint's own move may have nothing to do with it."""
    card = move.card
    if card is None:
        return ""
    if hinted.card and hinted.card in (card, harmed):
        return hints_choice(position, hinted)
    if move.to == UP or hidden_under(position, card) or awaiting(position, card):
        return say("A hint would have left the {card} for now.", card=card)
    return say(
        "Moving the {card} turns no card over, and a hint would have left it for now.", card=card
    )


def _in_fact(card: Card, column: int | None) -> str:
    """A mark could only say that an unseen card might need a place."""
    if column is None:
        return say("In fact the {card} is a stock card, and needs that place.", card=card)
    return say(
        "In fact the {card} is face down in column {column}, and needs that place.",
        card=card,
        column=column,
    )
