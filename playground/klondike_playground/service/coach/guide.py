"""The request that points at each kind of move, as it comes up in a beginner's first game."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Final

from klondike import DRAW, Move, Position
from klondike.cards import ACE, KING
from klondike.coach.notes import cautioning
from klondike.messages import say
from klondike.moves import UP, split_moves
from klondike.notation import parse_position
from klondike.rules import legal_moves
from klondike.safe import safe_moves
from klondike.slices import reporting
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.coach.protocol import GuideReply, GuideRequest
from klondike_playground.service.jobs import Job

TIMES_SHOWN: Final = 2
"""How often a kind of move is pointed at before the player is left to look for it."""

_replayer = Replayer()


class Kind(Enum):
    """What a beginner would call a move."""

    ACE = auto()
    UP = auto()
    TURN = auto()
    RUN = auto()
    KING = auto()
    BUILD = auto()
    STOCK = auto()
    RECYCLE = auto()


def answer(request: GuideRequest) -> Job[GuideReply]:
    """It helps with every move of the first pass, and after that only with a kind that is new."""
    game = _replayer.game(parse_position(request["start"]), split_moves(request["moves"]))
    position, made = game.position, list(map(kind_of, game.positions, game.moves))
    if game.status != "playing":
        return {}
    if game.can_finish:
        return {"text": say("The columns hide nothing now, so you will win. Press Finish game.")}
    is_first_pass = Kind.RECYCLE not in made
    if made[-1:] == [Kind.RECYCLE] and made.count(Kind.RECYCLE) == 1:
        return {"text": say("Now it is up to you. Press Hint whenever you want help.")}
    moves = list(plain_moves(position))
    if not is_first_pass:
        moves = [move for move in moves[:1] if kind_of(position, move) not in made]
    # The tutor must never object to a move that was pointed at. The game is lent until a yield.
    for move, caution in [(move, cautioning(game, move)) for move in dict.fromkeys(moves)]:
        if not (yield from reporting(caution, float)):
            is_known = made.count(kind_of(position, move)) >= TIMES_SHOWN
            return {"text": _words(position, move), "move": str(move), "isKnown": is_known}
    return {}


def plain_moves(position: Position) -> Iterator[Move]:
    """The moves that take no planning, best first. None splits a run or brings a card down."""
    moves = legal_moves(position)
    hiding = {run[0]: len(hidden) for hidden, run in position.columns if run}
    turning = {move: hiding[move.card] for move in moves if move.card and hiding.get(move.card)}
    yield from safe_moves(position)
    yield from sorted(turning, key=lambda move: -turning[move])
    yield from (move for move in moves if move.card in position.waste)
    yield from (move for move in moves if move.to == UP)
    yield from (move for move in moves if move.card in hiding and move.card.rank != KING)
    yield from (move for move in moves if move == DRAW)


def kind_of(position: Position, move: Move) -> Kind:
    """Of a legal move."""
    if (card := move.card) is None:
        return Kind.STOCK if position.stock else Kind.RECYCLE
    if move.to == UP:
        return Kind.ACE if card.rank == ACE else Kind.UP
    if card.rank == KING:
        return Kind.KING
    for hidden, run in position.columns:
        if card in run[:-1]:
            return Kind.RUN
        if hidden and run == (card,):
            return Kind.TURN
    return Kind.BUILD


def _words(position: Position, move: Move) -> str:
    kind = kind_of(position, move)
    if (card := move.card) is None:
        if kind is Kind.RECYCLE:
            return say("The stock is empty. Tap its place to go through it again.")
        return say("Tap the stock, which is lit, to turn a new card.")
    if kind is Kind.ACE:
        return say("Tap the {card}. An Ace goes up to start a foundation.", card=card)
    if kind is Kind.UP:
        return say("Tap the {card}. It is next on its foundation.", card=card)
    if kind is Kind.KING:
        return say("Tap the {card}. A King can fill the empty column.", card=card)
    cards = {"card": card, "host": position.face_up(move.pile)[-1]}
    return {
        Kind.TURN: say(
            "Tap the {card}. It fits on the {host}, and a hidden card will turn over.", **cards
        ),
        Kind.RUN: say("Tap the {card}. Its whole run moves onto the {host}.", **cards),
        Kind.BUILD: say("Tap the {card}. It fits on the {host}.", **cards),
    }[kind]
