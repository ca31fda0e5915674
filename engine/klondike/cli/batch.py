"""Solving a stream of deals: in order, in bounded memory, on any number of cores.

A thread reads ahead, so that input which is slow to arrive never holds back a result.
"""

import multiprocessing
import os
import queue
import signal
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Final, NamedTuple

from klondike.notation.formats import Fault, PartialEntry
from klondike.partial import PartialPosition
from klondike.prospects import Prospects, prospecting
from klondike.slices import finished
from klondike.solver import Solution, Verdict, solving

_AHEAD_PER_JOB: Final = 64
"""Enough deals in hand that the other cores stay busy while one hard deal holds up the output."""
_POLL_SECONDS: Final = 0.05
_UNREAD: Final = Solution(Verdict.UNKNOWN, (), 0, 0.0)

DealAnswer = Solution | Prospects


class Query(NamedTuple):
    """What is asked of each deal."""

    seconds: float
    ways: int
    shortest: bool = False

    def answering(self, partial: PartialPosition) -> Generator[object, None, DealAnswer]:
        """The solver's answer or, with unknown cards, the prospects."""
        if partial.places:
            return prospecting(partial, ways=self.ways, seconds=self.seconds)
        return solving(partial.layout, seconds=self.seconds, shortest=self.shortest)

    def answer(self, partial: PartialPosition) -> DealAnswer:
        """The same, all at once."""
        return finished(self.answering(partial))


_Task = tuple[PartialEntry | Fault, Future[DealAnswer] | None]
_Result = tuple[PartialEntry | Fault, DealAnswer]


@contextmanager
def noting_ctrl_c() -> Iterator[threading.Event]:
    """Make Ctrl-C set an event, so that it never lands in the middle of a result."""
    pressed = threading.Event()

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second one ends everything at once.

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


def solve_in_order(
    entries: Iterable[PartialEntry | Fault], query: Query, *, jobs: int, stop: threading.Event
) -> Generator[_Result, None, None]:
    """Each entry with its solution. An error in reading is raised after the deals before it.

    Once `stop` is set, the results end at the first deal that is unfinished. So each one is a
    real answer, and a run can be resumed by skipping as many deals as there are results.
    """
    tasks: queue.Queue[_Task | Exception | None] = queue.Queue(_AHEAD_PER_JOB * jobs)
    workers = _Workers(jobs) if jobs > 1 else None

    def read_ahead() -> None:
        # Workers inherit this, so Ctrl-C cannot catch one while it is still starting.
        if hasattr(signal, "pthread_sigmask"):
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            for entry in entries:
                if workers and isinstance(entry, PartialEntry):
                    tasks.put((entry, workers.start(entry.partial, query)))
                else:
                    tasks.put((entry, None))
        except Exception as error:
            tasks.put(error)
        else:
            tasks.put(None)

    threading.Thread(target=read_ahead, daemon=True).start()
    try:
        while not stop.is_set():
            try:
                task = tasks.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if task is None:
                return
            if isinstance(task, Exception):
                raise task
            solution = _await(task, query, stop)
            if solution is None:
                return
            yield task[0], solution
        yield from _finished(tasks)
    finally:
        if workers:
            workers.end()


def _await(task: _Task, query: Query, stop: threading.Event) -> DealAnswer | None:
    entry, future = task
    if isinstance(entry, Fault):
        return _UNREAD
    if future:
        while not (future.done() or stop.is_set()):
            wait([future], _POLL_SECONDS)
        return future.result() if future.done() else None
    search = query.answering(entry.partial)
    try:
        while not stop.is_set():
            next(search)
    except StopIteration as end:
        solution: DealAnswer = end.value
        return solution
    return None


def _finished(tasks: queue.Queue[_Task | Exception | None]) -> Iterator[_Result]:
    for task in [tasks.get() for _ in range(tasks.qsize())]:
        if not (isinstance(task, tuple) and task[1] and task[1].done()):
            return
        yield task[0], task[1].result()


class _Workers:
    """Solver processes that can be ended in mid-search."""

    def __init__(self, jobs: int) -> None:
        # Spawned, since a fork is not safe once there are threads.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent)
        self._lock = threading.Lock()

    def start(self, partial: PartialPosition, query: Query) -> Future[DealAnswer]:
        with self._lock:
            return self._pool.submit(query.answer, partial)

    def end(self) -> None:
        with self._lock:
            for process in multiprocessing.active_children():
                process.terminate()
            self._pool.shutdown()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent process, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
