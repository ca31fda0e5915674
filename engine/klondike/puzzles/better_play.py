"""A puzzle from any mistake that a review has marked, judged as the review judges."""

from collections.abc import Iterable
from typing import Final

from klondike.coach.beginner import hidden_under
from klondike.coach.notes import judging
from klondike.coach.remarks import steps_of
from klondike.coach.retry import RetryStanding, judging_retry, solution_of
from klondike.errors import KlondikeError
from klondike.game import Game
from klondike.messages import say, say_count, sentences
from klondike.moves import Move
from klondike.puzzles.puzzle import Standing, Verdict
from klondike.slices import finished

BETTER_THAN: Final = "better than "
"""Followed by the mistake, this is the goal."""


class BetterPlay:
    """A game as it stands, in which `mistake` came next. It is played as a `Puzzle` is.

    `judge_retry` gives its verdicts. Raises `KlondikeError` if the review does not mark `mistake`,
    or if one tap on the stock would answer it.
    """

    def __init__(self, game: Game, mistake: Move) -> None:
        self.position = game.position
        self.goal = BETTER_THAN + str(mistake)
        self._game = game.copy()
        note = finished(judging(self._game, mistake)).note
        if note is None:
            raise KlondikeError(say("The review no longer marks that move."))
        self._game.play(mistake)
        if (solution := solution_of(self._game, note)) is None:
            raise KlondikeError(say("One tap on the stock would mend that, so it makes no puzzle."))
        self.note, self.solution = note, solution
        self.task = say("Find a better move.")
        # It is shown after the solve, so it must not read as a reproach of the moves just made.
        self.idea = sentences(say("Here is what went wrong in your game."), note.remark)

    @property
    def aim(self) -> str:
        """What to work towards, without the moves."""
        card = next(move.card for move in reversed(self.solution) if move.card)
        if hidden_under(self.position, card):
            return say("Work towards the card under the {card}.", card=card)
        return say("Look at the {card}.", card=card)

    def judge(self, moves: Iterable[Move | str] = ()) -> Verdict:
        """The verdict on moves made from the puzzle's start. `IllegalMove` refuses a bad one."""
        tried = self._game.copy(self.note.index)
        tried.play_all(moves)
        made = tried.moves[self.note.index :]
        used = sum(move.card is not None for move in made)
        retry = finished(judging_retry(self._game, self.note, made))
        if retry.standing is RetryStanding.MENDED:
            return Verdict(Standing.SOLVED, used, retry.text)
        if retry.decided_at is not None:
            undo = len(made) - retry.decided_at
            standing = Standing.WRONG if retry.standing is RetryStanding.WRONG else Standing.OPEN
            return Verdict(standing, used, retry.text, undo, retry.better, _undo(undo))
        if made == self.solution[: len(made)]:
            line = self.solution[len(made) :]
            step = next(steps_of(tried.position, line))
            return Verdict(Standing.OPEN, used, line=line, advice=step.text)
        return Verdict(Standing.OPEN, used, "", len(made), self.solution, _undo(len(made)))


def _undo(count: int) -> str:
    return say_count("Undo your last move.", "Undo your last {count} moves.", count)
