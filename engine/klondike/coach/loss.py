"""The move that lost a game, and why: what it took from the solver's win, with every card known."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.harms import awaiting
from klondike.coach.hindsight import Blame, Hindsight
from klondike.coach.knowledge import count_unseen
from klondike.coach.lines import Spoiled, replayed, spoiled
from klondike.coach.notes import Weighed
from klondike.coach.remarks import hints_choice, label, lying_on
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import UP, Move
from klondike.position import Position

# A move that gave up less of the chance than this was as good a guess as the hint's.
_SOUND: Final = 0.01
_OF_THE_STOCK: Final = MistakeCause.THREES_SHIFTED, MistakeCause.TAPPED_PAST


class Loss(NamedTuple):
    """The move that lost a game, in words."""

    at: int
    """Its place in the game's moves."""
    headline: str
    harm: str
    """What it took from the win. A mark on it has told part of that, and this is the rest."""
    blame: str
    """What the hints would have done, unless a mark has said so."""
    is_luck: bool
    harmed: Card | None

    @property
    def detail(self) -> str:
        """The harm and the blame."""
        return sentences(self.harm, self.blame)


def loss_in(game: Game, weighed: Sequence[Weighed], found: Hindsight) -> Loss | None:
    """If the solver has found the very move."""
    at, move = found.last_winnable, found.move
    if at is None or move is None:
        return None
    position, note = game.positions[at], weighed[at].note
    unseen_stock = position.stock[len(position.stock) - count_unseen(game.positions[: at + 1]) :]
    card, clash = _taken_from_win(position, move, list(found.line))
    column = next((n for n, each in enumerate(position.columns, 1) if card in each.hidden), None)
    is_unseen = bool(column) or card in unseen_stock
    harm = ""
    if card and clash and (note is None or note.cause is not clash.cause):
        harm = _harm(position, move, card, column, clash)
    elif card and is_unseen and clash and clash.cause not in _OF_THE_STOCK:
        harm = _in_fact(card, column)
    is_guess = weighed[at].cost < _SOUND and is_unseen
    blame = ""
    if found.blame is Blame.BAD_LUCK:
        blame = say("The hints would have lost from here too.")
    elif is_guess:
        blame = say("You could not have known that yet.")
    elif found.blame is Blame.AVOIDABLE and found.hint and note is None:
        blame = _avoided(position, move, found.hint.move, card)
    is_luck = note is None and (is_guess or found.blame is Blame.BAD_LUCK)
    names: dict[str, str | int] = {"number": at + 1, "move": label(position, move)}
    if is_luck:
        headline = say("Bad luck: move {number} ({move}) lost the game.", **names)
    else:
        headline = say("Move {number} ({move}) lost the game.", **names)
    return Loss(at, headline, harm, blame, is_luck, card)


def _taken_from_win(
    position: Position, move: Move, win: list[Move]
) -> tuple[Card | None, Spoiled | None]:
    """The first card whose move the win cannot do without, and which can no longer make it."""
    win = [each for each in win if each.card]
    while clash := spoiled(position, move, win, sees_all=True):
        fewer = win[: clash.at] + win[clash.at + 1 :]
        card = win[clash.at].card
        # The last move of a card is to its foundation, and no win can leave that out.
        if all(each.card is not card for each in win[clash.at + 1 :]) or not replayed(
            position, fewer
        ):
            return card, clash
        win = fewer
    return None, None


def _harm(position: Position, move: Move, card: Card, column: int | None, clash: Spoiled) -> str:
    if move.card and clash.cause is MistakeCause.THREES_SHIFTED:
        return say(
            "Taking the {played} changes which stock cards come to the top, so the {card} is "
            "covered when a win needs it.",
            played=move.card,
            card=card,
        )
    where = lying_on(position, card)
    if column:
        where = say("The {card} is face down in column {column}.", card=card, column=column)
    elif card in position.waste[:-1] + position.stock and clash.cause not in _OF_THE_STOCK:
        where = say("The {card} is one of the stock cards.", card=card)
    return sentences(clash.reason, where)


def _avoided(position: Position, move: Move, hinted: Move, harmed: Card | None) -> str:
    """What a player could have gone by. The hint's own move may have nothing to do with it."""
    card = move.card
    if card is None or (hinted.card and hinted.card in (card, harmed)):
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
