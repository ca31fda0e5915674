"""A second try from just before the move that lost a game. Like the review, it sees every card."""

from collections.abc import Generator
from enum import StrEnum
from typing import Final, NamedTuple

from klondike.coach.lines import after, only_needed, spoiled, way_to
from klondike.moves import Move
from klondike.position import Position
from klondike.solver import Solution, Verdict, solving

_STATES: Final = 150_000


class Standing(StrEnum):
    """How a second try stands."""

    RIGHT = "right"
    """The game can be won, and the losing move no longer waits to lose it."""
    AHEAD = "ahead"
    """The game can be won, but that choice has still to be made."""
    LOST = "lost"
    UNKNOWN = "unknown"


class Way(NamedTuple):
    """A winning line as far as its point, and what the losing move does to that."""

    line: list[Move]
    reason: str


def standing(position: Position, losing: Move | None) -> Generator[object, None, Standing]:
    """Judge a try that has reached this position."""
    verdict = (yield from _solving(position)).verdict
    if verdict is not Verdict.WIN:
        return Standing.LOST if verdict is Verdict.LOSS else Standing.UNKNOWN
    is_ahead = losing is not None and (yield from _is_ahead(position, losing))
    return Standing.AHEAD if is_ahead else Standing.RIGHT


def better_way(position: Position, losing: Move | None) -> Generator[object, None, Way | None]:
    """A line that makes the choice rightly, or `None` if the solver finds no win."""
    win = list((yield from solving(position, states=_STATES)).moves)
    if not win:
        return None
    point = losing and spoiled(position, losing, win, sees_all=True)
    if not losing or not point:
        return Way(win[: next(at for at, each in enumerate(win) if each.card) + 1], "")
    shortest = only_needed(position, win[: point.at + 1])
    if (yield from standing(after(position, shortest), losing)) is Standing.RIGHT:
        return Way(shortest, point.reason)
    end = point.at + 1
    while end < len(win) and (yield from _is_ahead(after(position, win[:end]), losing)):
        end += 1
    return Way(win[:end], point.reason)


def _temptation(position: Position, losing: Move) -> list[Move] | None:
    """The losing move, if it is on offer. Where taps are free, turning past it settles nothing."""
    return way_to(position, losing, taps=position.rules.passes is None)


def _is_ahead(position: Position, losing: Move) -> Generator[object, None, bool]:
    line = _temptation(position, losing)
    return bool(line and (yield from _solving(after(position, line))).verdict is Verdict.LOSS)


def _solving(position: Position) -> Generator[object, None, Solution]:
    return solving(position, states=_STATES, shorten=False)
