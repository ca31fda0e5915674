"""Reading a file, or standard input, however it was saved."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from klondike.errors import KlondikeError
from klondike.notation.lines import MAX_LINE

STANDARD_INPUT: Final = "-"


def read_lines(name: str) -> Iterator[str]:
    """A file's lines as they arrive. One past the limit is cut short, to be refused unread."""
    try:
        with _open(name) as file:
            # It tells UTF-8, -16 and -32 apart by the first bytes of any text, so input can stream.
            encoding = json.detect_encoding(file.peek(4)[:4])
            with io.TextIOWrapper(file, encoding, "replace") as text:
                while line := text.readline(MAX_LINE + 1):
                    yield line
                    while len(line) > MAX_LINE and not line.endswith("\n"):
                        line = text.readline(MAX_LINE + 1)
    except OSError as error:
        raise KlondikeError(f"Cannot read {name!r}: {error.strerror}.") from None


def count_lines(name: str) -> int | None:
    """Roughly how many lines a file has, if it is small and can be read twice."""
    path = Path(name)
    try:
        if name == STANDARD_INPUT or not path.is_file() or path.stat().st_size > 500_000_000:
            return None
        with path.open("rb") as file:
            blocks = iter(lambda: file.read(1 << 20), b"")
            return sum(block.count(b"\n") for block in blocks) or None
    except OSError:
        return None


def _open(name: str) -> io.BufferedReader:
    if name != STANDARD_INPUT:
        return Path(name).open("rb")
    if sys.stdin is None:
        raise KlondikeError("Standard input is closed.")
    # Not sys.stdin itself: Python aborts on exit if a thread is still waiting on that.
    return open(sys.stdin.fileno(), "rb", closefd=False)
