"""The requests, replies and settings of this feature."""

from typing import Literal, TypedDict


class CoachRequest(TypedDict):
    """A question about the game after `moves`."""

    do: Literal["solve", "review"]
    start: str
    moves: str


class SolveReply(TypedDict):
    """Whether the game can be won, and by which `line`."""

    verdict: Literal["win", "loss", "unknown"]
    line: list[str]


class ShortenRequest(TypedDict):
    """For a shorter win than `line`, which wins the game after `moves`."""

    do: Literal["shorten"]
    start: str
    moves: str
    line: list[str]


class Shortened(TypedDict):
    """The shortest win so far. `isShortest` once it is proved that none is shorter."""

    line: list[str]
    isShortest: bool


class ReviewReply(TypedDict):
    """Where a game was lost: how many moves to `rewind` to, and the `move` that came next."""

    finding: str
    summary: str
    rewind: int | None
    move: str | None
