"""A game: a start and a list of moves."""

from __future__ import annotations

from collections.abc import Iterable

from klondike import rules as rule_book
from klondike.cards import Card
from klondike.deals import numbered_deck, shuffled_deck
from klondike.errors import Cause, IllegalMove, NotationError
from klondike.finish import finishing_line
from klondike.messages import say, sentences
from klondike.moves import Move, split_moves
from klondike.notation import parse_deck, parse_position
from klondike.outcome import Status, status
from klondike.position import DRAW_1, Position, Rules
from klondike.scoring import Scoring, points, read_scoring, vegas_score


class Game:
    """A game of Klondike, with undo back to its start and redo.

    Wherever a game is made, `scoring` is a `Scoring` or its name.
    """

    def __init__(self, start: Position, scoring: str = Scoring.STANDARD) -> None:
        self._scoring = read_scoring(scoring, start.rules)
        self._positions = [start]
        self._totals = [0]
        self._moves: list[Move] = []
        self._undone: list[Move] = []

    @classmethod
    def from_deck(
        cls,
        deck: str | Iterable[Card | str],
        rules: Rules = DRAW_1,
        scoring: str = Scoring.STANDARD,
    ) -> Game:
        """Deal 52 cards: the tableau column by column, deepest card first, then the stock."""
        text = deck if isinstance(deck, str) else " ".join(map(str, deck))
        return cls(Position.deal(parse_deck(text), rules), scoring)

    @classmethod
    def from_number(
        cls, number: int, rules: Rules = DRAW_1, scoring: str = Scoring.STANDARD
    ) -> Game:
        """Deal by number, from 1 to 10^20."""
        return cls(Position.deal(numbered_deck(number), rules), scoring)

    @classmethod
    def from_position(cls, text: str, scoring: str = Scoring.STANDARD) -> Game:
        """Start from a position's text, which carries its rules."""
        return cls(parse_position(text), scoring)

    @classmethod
    def shuffled(cls, rules: Rules = DRAW_1, scoring: str = Scoring.STANDARD) -> Game:
        """Deal a true shuffle, which may not be winnable."""
        return cls(Position.deal(shuffled_deck(), rules), scoring)

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._positions[0]

    @property
    def position(self) -> Position:
        """The position now."""
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, and then the position after each move."""
        return tuple(self._positions)

    @property
    def rules(self) -> Rules:
        """The draw and the pass limit."""
        return self.start.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves from the start to now."""
        return tuple(self._moves)

    @property
    def undone(self) -> tuple[Move, ...]:
        """The moves that `redo` would play, next first."""
        return tuple(reversed(self._undone))

    @property
    def scoring(self) -> Scoring:
        """Equal to `"standard"`, `"vegas"` or `"none"`."""
        return self._scoring

    @property
    def score(self) -> int:
        """The sum of the points of all moves, or zero while that is negative.

        A Vegas score may be negative. With no scoring it is always zero.
        """
        if self._scoring is Scoring.VEGAS:
            return vegas_score(self.position)
        return max(0, self._totals[-1]) if self._scoring is Scoring.STANDARD else 0

    @property
    def status(self) -> Status:
        """Equal to `"playing"`, `"won"` or `"stuck"`."""
        return status(self.position)

    @property
    def can_finish(self) -> bool:
        """Whether the tableau is all face up, and foundation moves and stock taps alone win."""
        return finishing_line(self.position) is not None

    def copy(self, count: int | None = None) -> Game:
        """A game of its own, with all of these moves or the first so many, and none to redo."""
        other = Game(self.start, self._scoring)
        other._moves = self._moves[:count]
        other._positions = self._positions[: len(other._moves) + 1]
        other._totals = self._totals[: len(other._moves) + 1]
        return other

    def legal_moves(self) -> list[Move]:
        """Every legal move, pointless ones too."""
        return rule_book.legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make a move. `IllegalMove` says why not, and changes nothing."""
        if isinstance(move, str):
            try:
                move = Move.parse(move)
            except NotationError as error:
                raise IllegalMove(Cause.UNREADABLE, error.reason) from None
        self._advance(move)
        self._undone.clear()

    def play_all(self, line: str | Iterable[Move | str]) -> None:
        """Make several moves, or none: `IllegalMove` says which of them failed, and why."""
        undone = self._undone.copy()
        for played, move in enumerate(split_moves(line) if isinstance(line, str) else line):
            try:
                self.play(move)
            except IllegalMove as error:
                for _ in range(played):
                    self.undo()
                self._undone = undone
                which = (
                    say("Move {number} cannot be played.", number=played + 1)
                    if error.cause is Cause.UNREADABLE
                    else say(
                        "Move {number} ({move}) cannot be played.",
                        number=played + 1,
                        move=str(move),
                    )
                )
                raise IllegalMove(error.cause, sentences(which, error.reason)) from None

    def undo(self) -> Move | None:
        """Take back the last move and return it. At the start, do nothing."""
        if not self._moves:
            return None
        self._positions.pop()
        self._totals.pop()
        self._undone.append(self._moves.pop())
        return self._undone[-1]

    def redo(self) -> Move | None:
        """Play the move last undone and return it. If there is none, do nothing."""
        if not self._undone:
            return None
        self._advance(self._undone.pop())
        return self._moves[-1]

    def finish(self) -> list[Move]:
        """Play Finish game and return its moves. Raises `IllegalMove` unless `can_finish`."""
        line = finishing_line(self.position)
        if line is None:
            raise IllegalMove(
                Cause.CANNOT_FINISH,
                say(
                    "Finish game needs every tableau card face up, and a way to win by foundation "
                    "moves and stock taps alone."
                ),
            )
        self.play_all(line)
        return line

    def _advance(self, move: Move) -> None:
        before = self.position
        self._positions.append(rule_book.play(before, move))
        self._totals.append(self._totals[-1] + points(before, move))
        self._moves.append(move)
