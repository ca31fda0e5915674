"""A board as its fence describes it, once every claim in the fence has been checked."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from klondike import Card, Move
from klondike_playground.service.board.lesson import Lesson

Kind = Literal["diagram", "task", "line", "play", "dealing"]


class Step(NamedTuple):
    """Moves that are shown together, and the author's note on them."""

    moves: list[str]
    note: str = ""


class Line(NamedTuple):
    """Steps from the board's start."""

    title: str
    steps: list[Step]

    @property
    def moves(self) -> list[str]:
        """Every move, in order."""
        return [move for step in self.steps for move in step.moves]


class Claim(NamedTuple):
    """What `wins`, `loses` or `pitfalls` says of some moves, and on which line of the fence."""

    key: str
    moves: list[str]
    line: int


@dataclass
class Board:
    """Everything that the markup and the prebuilt replies are made from."""

    kind: Kind
    lesson: Lesson
    id: str = ""
    title: str = ""
    prompt: str = ""
    """The task, or the caption."""
    hint: str = ""
    success: str = ""
    par: int | None = None
    solution: Line | None = None
    lines: list[Line] = field(default_factory=list)
    trials: list[list[str]] = field(default_factory=list)
    """Other lines that the fence mentions, and that a reader is therefore likely to try."""
    claims: list[Claim] = field(default_factory=list)
    known: frozenset[Card] = frozenset()
    """Cards out of sight, whose places the page tells the reader."""
    among: frozenset[Card] = frozenset()
    """Cards that the page says are in play, without saying where."""
    odds: bool = False
    """Whether a claim that depends on unseen cards says how often it holds."""
    labels: bool = False
    score: bool = False
    highlight: list[str] = field(default_factory=list)
    arrows: list[Move] = field(default_factory=list)

    @property
    def is_playable(self) -> bool:
        """Whether the reader moves the cards."""
        return self.kind in ("task", "play")

    @property
    def watches_goal(self) -> bool:
        """Whether the board says when its goal goes out of reach. A whole deal is too big for it,
        unless its par shows that the search is small."""
        small = not self.lesson.whole_pack or self.par is not None
        return self.kind == "task" and self.lesson.goal is not None and small

    @property
    def offers_finish(self) -> bool:
        """Whether Finish game would do what the board asks: it must be a game, played to win."""
        goal = self.lesson.goal
        to_win = self.kind == "play" or (goal is not None and goal.text == "won")
        return self.is_playable and self.lesson.whole_pack and to_win and self.par is None

    @property
    def shown_lines(self) -> list[Line]:
        """Every line that a reader can step through."""
        return [self.solution, *self.lines] if self.solution else self.lines
