"""The requests, replies and settings of this feature."""

from typing import Literal, NotRequired, TypedDict


class HintRequest(TypedDict):
    """What to play after `moves`. If `along`, `start` is all that the player knows of a game."""

    do: Literal["hint"]
    start: str
    moves: str
    along: NotRequired[bool]


class Aim(TypedDict):
    """What a plan gains, and the card or pile that it is `at`."""

    text: str
    at: str


class Sections(TypedDict):
    """For each stage of a hint, an anchor of the planning chapter."""

    aim: str
    move: str
    plan: str


class Advice(TypedDict):
    """A hint's `plan`, and why a tempting move can wait. `topic` is an anchor of the strategy page.

    An `aim`, and the plan's `steps` in words, come only where they add to the first move.
    """

    plan: list[str]
    aside: str
    topic: str
    sections: Sections
    aim: NotRequired[Aim]
    steps: NotRequired[str]


class HintReply(TypedDict):
    """A `move` and its `advice` come only if one is worth playing."""

    reason: str
    move: NotRequired[str]
    advice: NotRequired[Advice]


class AnnotateRequest(TypedDict):
    """A review of every move, by what the player could see."""

    do: Literal["annotate"]
    start: str
    moves: str


class NoteRecord(TypedDict):
    """A remark on move `index`, which `cost` so many points. `told` is `better`, in words.

    `principle` is an anchor on the planning page.
    """

    index: int
    mark: Literal["mistake", "slip", "good"]
    reason: str
    cost: int
    principle: str
    better: list[str]
    told: str


class AnnotateReply(TypedDict):
    """`chances` are percentages, at the start and after each move. A tap's label is empty."""

    summary: str
    chances: list[int]
    labels: list[str]
    notes: list[NoteRecord]


class SecondTryRequest(TypedDict):
    """About a second try that has reached `moves`. `losing` lost the first, if that is known."""

    do: Literal["judge", "forewarn", "way"]
    start: str
    moves: str
    losing: str


class StandingReply(TypedDict):
    """How a second try stands or, to `forewarn`, would stand after the hint, `told` if lost."""

    standing: Literal["right", "ahead", "lost", "unknown"]
    told: NotRequired[str]


class WayReply(TypedDict):
    """A line that makes the choice rightly, and the reason with that line in words."""

    line: list[str]
    told: str
