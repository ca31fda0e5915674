"""A player who follows the hints but for one bad habit, to see if the coach can tell which."""

from collections.abc import Callable
from random import Random
from typing import Final

from klondike import DRAW, Game, Move
from klondike.cards import KING
from klondike.coach import MistakeCause, hint
from klondike.coach.knowledge import count_unseen
from klondike.moves import UP

_MOST_MOVES: Final = 500
_OVERLOOKED: Final = 0.3
"""The share of the waste cards worth playing that a hasty player taps past."""

Urge = Callable[[Game, Move], bool]
"""Whether a habit makes a player choose a legal move over the hint's."""


def _fills_a_place(game: Game, move: Move) -> bool:
    return move.card in game.position.waste and move.to != UP and not _fills_a_column(game, move)


def _fills_a_column(game: Game, move: Move) -> bool:
    position = game.position
    if move.card is None or move.card.rank != KING or move.to == UP:
        return False
    return move.card in position.waste or any(
        hidden and run[0] is move.card for hidden, run in position.columns
    )


def _covers(game: Game, move: Move) -> bool:
    """It builds a waste card on one that is next to go up, or nearly."""
    if not _fills_a_place(game, move):
        return False
    host = game.position.face_up(move.to)[-1]
    return host.rank <= game.position.foundations[host.suit] + 3


_URGES: Final[dict[MistakeCause, Urge]] = {
    MistakeCause.PLACE_TAKEN: _fills_a_place,
    MistakeCause.UP_TOO_SOON: lambda _, move: move.to == UP,
    MistakeCause.WRONG_KING: _fills_a_column,
    MistakeCause.CARD_COVERED: _covers,
    MistakeCause.THREES_SHIFTED: lambda game, move: (
        move.card in game.position.waste and not count_unseen(game.positions)
    ),
}


def play_with(fault: MistakeCause | None, game: Game, random: Random) -> Game:
    """Play a game to its end."""
    brought_down = set()
    while len(game.moves) < _MOST_MOVES and not game.can_finish and (advice := hint(game)):
        move, legal = advice.move, game.legal_moves()
        if fault is MistakeCause.TAPPED_PAST:
            if move.card in game.position.waste and DRAW in legal and random.random() < _OVERLOOKED:
                move = DRAW
        elif fault:
            # To send up again what the hint has brought down would go on for ever.
            urged = [m for m in legal if m.card not in brought_down and _URGES[fault](game, m)]
            move = move if move in urged or not urged else urged[0]
        if move.card and move.card.rank == game.position.foundations[move.card.suit]:
            brought_down.add(move.card)
        game.play(move)
    return game
