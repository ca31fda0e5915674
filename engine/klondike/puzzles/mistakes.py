"""A private puzzle from a mistake in a player's own game."""

from collections.abc import Iterable

from klondike.errors import KlondikeError
from klondike.game import Game
from klondike.moves import Move
from klondike.puzzles.heuristics import FINISH, TURN
from klondike.puzzles.puzzle import Puzzle, Standing


def from_mistake(game: Game, index: int, better: Iterable[Move | str]) -> Puzzle | None:
    """The puzzle that starts before move `index`, or `None` if the mistake makes no fair one.

    The `better` line must keep to a way to the goal, and the mistake must lose the goal or
    put it at least two moves over par.
    """
    before = Game(game.start)
    before.play_all(game.moves[:index])
    better = tuple(better)
    for goal in TURN, FINISH:
        try:
            puzzle = Puzzle(before, goal)
        except KlondikeError:
            continue
        verdict = puzzle.judge([game.moves[index]])
        total = verdict.used + sum(move.card is not None for move in verdict.line)
        is_worse = verdict.standing is Standing.WRONG or (
            not verdict.undo and total >= puzzle.par + 2
        )
        if is_worse and not puzzle.judge(better).undo:
            return puzzle
    return None
