"""Long work as generators, which a browser can run a slice at a time."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Final, TypeVar, cast

_SLICE: Final = 0.01

Answer = TypeVar("Answer")
Report = TypeVar("Report")
Changed = TypeVar("Changed")


def finished(work: Generator[object, None, Answer]) -> Answer:
    """Run work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast(Answer, end.value)


def reporting(
    work: Generator[object, None, Answer], report: Callable[[], Report]
) -> Generator[Report, None, Answer]:
    """The same work, pausing with a report about every 10 ms instead of at its every yield."""
    pause = time.perf_counter() + _SLICE
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast(Answer, end.value)
        if time.perf_counter() >= pause:
            yield report()
            pause = time.perf_counter() + _SLICE


def mapped(
    work: Generator[Report, None, Answer], change: Callable[[Report], Changed]
) -> Generator[Changed, None, Answer]:
    """The same work, pausing where it does, with each report changed."""
    with closing(work):
        while True:
            try:
                report = next(work)
            except StopIteration as end:
                return cast(Answer, end.value)
            yield change(report)


def quietly(work: Generator[object, None, Answer]) -> Generator[None, None, Answer]:
    """The same work, pausing where it does but with no report."""
    return mapped(work, lambda _: None)
