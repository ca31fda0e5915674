"""What a board starts from and asks for, as every request carries it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from klondike import Move, Position
from klondike.goals import Goal
from klondike.notation import format_position, parse_position
from klondike.position import PILES
from klondike.rules import legal_moves
from klondike_playground.service.board.protocol import Comment, LessonRecord


@cache
def _pass_number(text: str) -> int:
    return parse_position(text, whole_pack=False).pass_number


@dataclass(frozen=True)
class Lesson:
    """A start and the piles on show. A plain game is a lesson with nothing else."""

    start: Position
    piles: tuple[str, ...] = PILES
    goal: Goal | None = None
    reveal: bool = False
    """Whether face-down cards and the stock's order are shown."""
    comments: dict[str, Comment] = field(default_factory=dict)
    """By position text: a tone (`good` or `warn`) and the author's words on reaching it."""

    @staticmethod
    def from_json(data: LessonRecord) -> Lesson:
        """Read what `to_json` wrote."""
        start = parse_position(data["start"], whole_pack=False)
        return Lesson(
            start=start,
            piles=tuple(data.get("piles", PILES)),
            goal=Goal.parse(data["goal"], start) if "goal" in data else None,
            reveal=data.get("reveal", False),
            comments={key: (tone, text) for key, (tone, text) in data.get("comments", {}).items()},
        )

    def to_json(self) -> LessonRecord:
        """The lesson as a page holds it, with defaults left out."""
        record: LessonRecord = {"start": format_position(self.start)}
        if self.piles != PILES:
            record["piles"] = list(self.piles)
        if self.goal:
            record["goal"] = self.goal.text
        if self.reveal:
            record["reveal"] = True
        if self.comments:
            record["comments"] = self.comments
        return record

    @cached_property
    def whole_pack(self) -> bool:
        """Whether all 52 cards are in play, so that won, stuck and Finish game have a meaning."""
        return len(self.start.cards()) == 52

    def shows(self, position: Position, move: Move) -> bool:
        """Whether both ends of a move are on show."""
        source = position.pile_of(move.card) if move.card else "stock"
        return source in self.piles and move.pile in self.piles

    def legal_moves(self, position: Position) -> list[Move]:
        """The legal moves between the piles on show."""
        moves = legal_moves(position)
        if self.piles == PILES:
            return moves
        return [move for move in moves if self.shows(position, move)]

    def comment(self, position: Position) -> Comment | None:
        """What the author has to say of a position. Where recycling is free, a reader who has
        gone round more often than the author did is in the same place."""
        for number in self._commented_passes:
            if number == position.pass_number or (
                number < position.pass_number and position.rules.passes is None
            ):
                text = format_position(position._replace(pass_number=number))
                if text in self.comments:
                    return self.comments[text]
        return None

    @property
    def _commented_passes(self) -> list[int]:
        return sorted(set(map(_pass_number, self.comments)), reverse=True)

    def went_wrong(self, positions: Iterable[Position]) -> bool:
        """Whether a whole game has passed through a position that the author warns of. With part
        of a pack the board can search, and so has something better to say."""
        comments = map(self.comment, positions) if self.comments and self.whole_pack else ()
        return any(comment and comment[0] == "warn" for comment in comments)

    def is_solved(self, position: Position) -> bool:
        """Whether the goal is met or, on a board without one, a winning choice has been made."""
        if self.goal:
            return self.goal.is_met(position)
        comment = self.comment(position)
        return comment is not None and comment[0] == "good"
