"""The waits of the `klondike` command and of a build, each from the start of its process."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from klondike import PartialPosition
from klondike.notation import format_position
from tests.benchmarks.loading_builds import only_the_runtime_cached
from tests.benchmarks.waits_games import halfway
from tests.support.sites import write_site
from tools.playing import FIRST_DEAL


def timed(module, *arguments, text=""):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    started = perf_counter()
    subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.DEVNULL, env=quiet)
    return perf_counter() - started


def on_deals(trial, count, *arguments):
    """A command's seconds for so many numbered deals, or ten times as many."""
    rules = trial.variant.rules
    numbers = "".join(f"{FIRST_DEAL + at}\n" for at in range(count * trial.scale))
    options = "--draw", rules.draw, "--passes", rules.passes or "unlimited"
    return timed("klondike.cli", *arguments, *options, text=numbers)


def deal_command(trial):
    if trial.scale == 1:
        yield "`deal`", on_deals(trial, 0, "deal", FIRST_DEAL)


def convert_command(trial):
    yield "`convert`, from 300 deals", on_deals(trial, 300, "convert", "--to", "position")


def solve_command(trial):
    yield "`solve --seconds 1`, from 3 deals", on_deals(trial, 3, "solve", "--seconds", 1)
    partial = PartialPosition.seen(halfway(next(trial.games())).positions)
    options = "solve", "--ways", 3 * trial.scale
    seconds = timed("klondike.cli", *options, text=format_position(partial))
    yield "`solve` with unknown cards, from 3 ways", seconds


def build(trial):
    game = next(trial.games())
    moves = ", ".join(map(str, game.moves))
    page = f"```klondike\nposition: {format_position(game.start)}\nline: [{moves}]\n```\n"
    with tempfile.TemporaryDirectory() as scratch, only_the_runtime_cached(Path(scratch, "cache")):
        config = write_site(Path(scratch), page)
        seconds = timed("mkdocs", "build", "--strict", "--quiet", "-f", config)
    yield "A site that steps through one game", seconds


COMMANDS = deal_command, convert_command, solve_command
