"""The requests, replies and settings of this feature."""

from typing import Literal, TypedDict


class SolveRequest(TypedDict):
    """Whether the game can be won after `moves`."""

    do: Literal["solve"]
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
