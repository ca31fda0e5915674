"""A puzzle from any mistake that a review has marked, judged as the review judges."""

from collections.abc import Iterable
from typing import Final

from klondike.coach import hint
from klondike.coach.annotation import Note, noting
from klondike.coach.knowledge import count_face_down
from klondike.coach.lines import after
from klondike.errors import KlondikeError
from klondike.game import Game
from klondike.messages import say, say_count
from klondike.moves import Move
from klondike.puzzles.puzzle import Standing, Verdict
from klondike.safe import safe_moves
from klondike.slices import finished

BETTER_THAN: Final = "better than "
"""Followed by the mistake, this is the goal."""


class BetterPlay:
    """A game as it stands, in which `mistake` came next. It is played as a `Puzzle` is.

    Most mistakes lose no goal for certain: they only lower the chance of winning. So a wrong turn
    here is a move that the review would mark. Raises `KlondikeError` if `mistake` is not one.
    """

    def __init__(self, game: Game, mistake: Move) -> None:
        self.position = game.position
        self.goal = BETTER_THAN + str(mistake)
        self._start, self._before = game.start, game.moves
        self._notes: dict[tuple[Move, ...], Note | None] = {}
        note = self._note_on((mistake,))
        if note is None:
            raise KlondikeError(say("The review no longer marks that move."))
        self.idea = note.reason
        self._better = better = note.better
        self._must_turn = self._has_turned(better)
        ends = (end for end in range(1, len(better)) if self._is_met(better[:end]))
        self.solution = better[: next(ends, None)]

    @property
    def task(self) -> str:
        """The goal, in a sentence."""
        if self._must_turn:
            return say("Turn over a face-down card, with no costly move.")
        return say("Find a better move.")

    @property
    def aim(self) -> str:
        """What to work towards, without the moves."""
        card = self.solution[-1].card
        if card is None:
            return say("No card has to move yet.")
        if self._must_turn:
            return say("Work towards the card under the {card}.", card=card)
        return say("Look at the {card}.", card=card)

    def judge(self, moves: Iterable[Move | str] = ()) -> Verdict:
        """The verdict on moves made from the puzzle's start. `IllegalMove` refuses a bad one."""
        game = self._game(moves)
        made = game.moves[len(self._before) :]
        used = sum(move.card is not None for move in made)
        for at in range(len(made)):
            line = made[: at + 1]
            if line != self._better[: at + 1] and (note := self._note_on(line)):
                undo = len(made) - at
                return Verdict(Standing.WRONG, used, note.reason, undo, note.better, _undo(undo))
        if self._is_met(made):
            return Verdict(Standing.SOLVED, used)
        if advice := hint(game):
            return Verdict(Standing.OPEN, used, line=(advice.move,), advice=advice.reason)
        return Verdict(Standing.OPEN, used, "", len(made), self.solution, _undo(len(made)))

    def _is_met(self, moves: tuple[Move, ...]) -> bool:
        if self._must_turn or not moves:
            return self._has_turned(moves)
        # A safe card may go up first, but that leaves the choice still to make.
        is_safe = moves[-1] in safe_moves(after(self.position, moves[:-1]))
        return moves == self._better or not is_safe

    def _has_turned(self, moves: tuple[Move, ...]) -> bool:
        return count_face_down(after(self.position, moves)) < count_face_down(self.position)

    def _note_on(self, line: tuple[Move, ...]) -> Note | None:
        if line not in self._notes:
            self._notes[line] = finished(noting(self._game(line[:-1]), line[-1]))
        return self._notes[line]

    def _game(self, moves: Iterable[Move | str]) -> Game:
        game = Game(self._start)
        game.play_all([*self._before, *moves])
        return game


def _undo(count: int) -> str:
    return say_count("Undo your last move.", "Undo your last {count} moves.", count)
