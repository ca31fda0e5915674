"""The command as a real process: pipes, signals, terminals and several cores."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from itertools import count

import pytest

from klondike import DRAW_3, Game, PartialPosition
from klondike.cli import batch
from klondike.notation import format_position
from klondike.notation.formats import PartialEntry
from klondike.solver import solve

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
any_jobs = pytest.mark.parametrize("jobs", ["1", "2"])

EASY = "v1_d1_p1_fKCKDKHQS_tKS......_s_w"
# A deal that keeps the solver busy for seconds.
HARD = format_position(Game.from_number(54, DRAW_3).position)
PATIENCE = 60


@pytest.fixture
def start():
    """Start the command in a process group of its own, which is what Ctrl-C goes to."""
    started = []

    def start(*arguments, **streams):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        command = [sys.executable, "-m", "klondike.cli", *arguments]
        started.append(subprocess.Popen(command, bufsize=0, start_new_session=True, **streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def send(process, *lines):
    process.stdin.write("".join(f"{line}\n" for line in lines).encode())


def result(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], "no result came"
    return json.loads(process.stdout.readline())


def ending(process):
    """Exit code, output and errors. The pipes close only once every worker has gone too."""
    process.wait(PATIENCE)
    output, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, output.decode(), errors.decode()


@any_jobs
def test_each_result_comes_before_the_next_deal_is_sent(start, jobs):
    process = start("solve", "-", "--json", "--jobs", jobs)
    for _ in range(3):
        send(process, EASY)
        assert result(process)["moves"] == ["KS-F"]
    assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == 0


def test_results_keep_the_order_of_the_input(start):
    process = start("solve", "--json", "--jobs", "3", "--seconds", "1")
    games = [Game.from_number(number) for number in range(1, 6)] * 2
    send(process, HARD, *(format_position(game.position) for game in games))
    output, _ = process.communicate(timeout=PATIENCE)
    _, *others = map(json.loads, output.splitlines())
    for game, found in zip(games, others, strict=True):
        replay = Game(game.start)
        replay.play_all(found["moves"])
        assert replay.status == "won"


@any_jobs
@pytest.mark.parametrize("rest", [[], [HARD] * 30], ids=["waiting", "searching"])
def test_ctrl_c_ends_cleanly_and_keeps_what_was_printed(start, jobs, rest):
    process = start("solve", "--json", "--jobs", jobs, "--seconds", "inf")
    send(process, EASY, *rest)
    assert result(process)["verdict"] == "win"
    os.killpg(process.pid, signal.SIGINT)
    code, output, errors = ending(process)
    printed = 1 + len([json.loads(line) for line in output.splitlines()])
    assert (code, errors.count("\n")) == (130, 1)
    assert errors.startswith(f"klondike: Interrupted after {printed} deal")


def test_ctrl_c_writes_no_result_for_a_deal_that_was_cut_off(monkeypatch):
    stop = threading.Event()
    positions = [Game.from_position(text).position for text in (EASY, EASY, HARD, EASY)]

    def only_easy_deals_finish(workers, partial, query):
        future = Future()
        if partial.layout == positions[1]:
            future.set_result(solve(partial.layout))
        return future

    def entries():
        yield from map(PartialEntry, count(1), map(PartialPosition, positions))
        stop.set()

    monkeypatch.setattr(batch._Workers, "start", only_easy_deals_finish)
    results = batch.solve_in_order(entries(), batch.Query(1, 1), jobs=2, stop=stop)
    assert [(entry.line, found.verdict) for entry, found in results] == [(1, "win"), (2, "win")]


@any_jobs
def test_a_closed_pipe_ends_it_quietly(start, jobs):
    process = start("solve", "--json", "--jobs", jobs)
    send(process, EASY)
    result(process)
    process.stdout.close()
    send(process, EASY, HARD)
    assert process.wait(PATIENCE) == 141
    assert process.stderr.read() == b""


def test_workers_do_not_outlive_a_killed_command(start):
    process = start("solve", "--json", "--jobs", "2")
    send(process, EASY, HARD, HARD)
    result(process)
    process.kill()
    assert ending(process)[:2] == (-signal.SIGKILL, "")


def test_reading_stays_a_fixed_distance_ahead_of_solving():
    position, read = Game.from_position(EASY).position, count(1)
    entries = (PartialEntry(line, PartialPosition(position)) for line in read)
    results = batch.solve_in_order(entries, batch.Query(1, 1), jobs=1, stop=threading.Event())
    for _ in range(500):
        entry, _ = next(results)
    time.sleep(0.2)
    assert entry.line == 500
    assert next(read) < 600


def on_terminal(start, streams, *arguments):
    """What the command shows on a terminal that is given some of its streams, and the process."""
    screen, terminal = os.openpty()
    process = start(*arguments, **dict.fromkeys(streams, terminal))
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
        while select.select([screen], [], [], PATIENCE)[0] and (more := os.read(screen, 4096)):
            shown += more
    os.close(screen)
    return shown.decode(), process


def test_a_terminal_gets_a_progress_bar_and_the_pipe_only_results(start, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "deals.txt").write_text(f"{EASY}\n" * 3)
    shown, process = on_terminal(start, ["stderr"], "solve", tmp_path / "deals.txt", "--json")
    assert "100%" in shown
    assert "3 deals: 3 won" in shown
    assert [json.loads(line)["verdict"] for line in process.stdout] == ["win"] * 3


@pytest.mark.parametrize(
    ("options", "expected"),
    [([], r"\x1b\[31m +Q♥.*Win.* in [0-9]+ moves"), (["--json"], r'{"verdict": "win".{500,}}\r')],
)
def test_results_share_a_terminal_with_the_bar(start, monkeypatch, options, expected):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    shown, process = on_terminal(start, ["stdout", "stderr"], "solve", "--deal", "1", *options)
    assert process.wait(PATIENCE) == 0
    assert re.search(expected, shown, 0 if options else re.DOTALL)


def test_a_deal_on_a_terminal_is_a_board_in_letters_if_need_be(start, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    shown, _ = on_terminal(start, ["stdout"], "deal", "1")
    assert shown.startswith("Deal 1: Draw 1")
    assert "QH   (7H)  (5D)" in shown


@pytest.mark.parametrize("command", ["deal 1", "solve --deal 1", "convert -"])
def test_a_closed_standard_output_is_one_line(start, command):
    process = start(*command.split(), preexec_fn=lambda: os.close(1))
    assert ending(process) == (1, "", "klondike: Standard output is closed.\n")


def test_a_closed_standard_error_costs_no_result(start):
    code, output, _ = ending(start("solve", "--deal=1", "--json", preexec_fn=lambda: os.close(2)))
    assert (code, json.loads(output)["verdict"]) == (0, "win")
