"""A fence's YAML, read as text so that `10` and `no` stay as typed, and with line numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Final

import yaml

from klondike import KlondikeError
from klondike.errors import quoted

MAX_LENGTH: Final = 50_000
KEYS: Final = (
    *("title", "id", "caption"),
    *("deal", "deck", "position", "columns", "stock", "waste", "foundations"),
    *("draw", "passes", "pass", "after"),
    *("show", "reveal", "labels", "highlight", "arrows"),
    *("task", "goal", "solution", "refused", "hint", "success", "par", "pitfalls"),
    *("wins", "loses", "known", "among", "odds", "line", "lines", "play", "dealing"),
    *("page", "fill"),
)
_SPACES: Final = re.compile(r"\s+", re.ASCII)
"""A no-break space is kept, as French needs it before a question mark."""
_COMMENT: Final = re.compile(r"[ \t]*#|\s+[ \t]#\S")


class FenceError(Exception):
    """A fault in a fence. `line` counts from 0, at the first line inside it."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Value:
    """The value of a key, or an item of one."""

    def __init__(self, key: str, node: yaml.Node) -> None:
        self.key, self._node = key, node

    @property
    def line(self) -> int:
        """Where this value starts, as a `FenceError` counts."""
        return self._node.start_mark.line

    def fault(self, cause: str) -> FenceError:
        """An error that points at this value."""
        return FenceError(f"{self.key}: {cause}", self.line)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Make the engine's errors point at this value."""
        try:
            yield
        except KlondikeError as error:
            raise self.fault(str(error)) from None

    def text(self) -> str:
        """The value as one piece of text."""
        if not isinstance(self._node, yaml.ScalarNode):
            raise self.fault("expected text. Put it in quotes if it holds a colon or brackets.")
        return _SPACES.sub(" ", self._node.value).strip()

    def prose(self) -> str:
        """The value as words for the reader, none of which YAML may have taken for a comment."""
        text, end = self.text(), self._node.end_mark
        is_bare = isinstance(self._node, yaml.ScalarNode) and not self._node.style
        if is_bare and _COMMENT.match(end.buffer or "", end.pointer):
            raise self.fault("a # starts a comment, and cuts this text short. Put it in quotes.")
        return text

    def flag(self) -> bool:
        """The value as true or false."""
        word = self.text().lower()
        if word not in ("true", "yes", "false", "no"):
            raise self.fault(f"expected true or false, not {quoted(word)}.")
        return word in ("true", "yes")

    def number(self) -> int:
        """The value as a whole number."""
        text = self.text()
        if not (text.isdecimal() and len(text) < 10):
            raise self.fault(f"expected a whole number, not {quoted(text)}.")
        return int(text)

    def items(self) -> list[Value]:
        """A list's items. A single value counts as a list of one."""
        if isinstance(self._node, yaml.SequenceNode):
            return [Value(self.key, node) for node in self._node.value]
        return [self]

    def words(self) -> list[str]:
        """The words of the text, or of all the list's items."""
        return [word for item in self.items() for word in item.text().replace(",", " ").split()]

    def pairs(self) -> list[tuple[Value, Value | None]]:
        """The entries of a mapping, or of a list whose items are `key: value` or just `key`."""
        pairs: list[tuple[Value, Value | None]] = []
        for item in self.items():
            if isinstance(item._node, yaml.MappingNode):
                pairs += [(Value(self.key, k), Value(self.key, v)) for k, v in item._node.value]
            else:
                pairs.append((item, None))
        return pairs


class Fence(dict[str, Value]):
    """The keys of one fence."""

    def __init__(self, source: str) -> None:
        root = compose(source)
        for name, node in root.value:
            key, line = str(name.value).lower(), name.start_mark.line
            if key not in KEYS:
                close = get_close_matches(key, KEYS, n=1)
                advice = f"Did you mean “{close[0]}”?" if close else f"Keys: {', '.join(KEYS)}."
                raise FenceError(f"{quoted(key)} is not a key. {advice}", line)
            if key in self:
                raise FenceError(f"{quoted(key)} is given twice.", line)
            self[key] = Value(key, node)

    def text(self, key: str) -> str:
        """A key's text, or nothing."""
        return self[key].text() if key in self else ""

    def prose(self, key: str) -> str:
        """A key's words for the reader, or nothing."""
        return self[key].prose() if key in self else ""

    def flag(self, key: str) -> bool:
        """Whether a key is given and true."""
        return key in self and self[key].flag()

    def forbid(self, keys: tuple[str, ...], reason: str) -> None:
        """Refuse the first of `keys` that is given."""
        for key in keys:
            if key in self:
                raise self[key].fault(reason)


def compose(source: str) -> yaml.MappingNode:
    """A fence's YAML, each part with its place in the text."""
    if len(source) > MAX_LENGTH:
        raise FenceError(f"A board is at most {MAX_LENGTH:,} characters long.")
    try:
        root = yaml.compose(source, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise FenceError(
            f"This is not valid YAML: {error.problem}. Text with a colon or ?? needs quotes.",
            error.problem_mark.line if error.problem_mark else 0,
        ) from None
    except (yaml.YAMLError, RecursionError) as error:
        raise FenceError(f"This is not valid YAML: {str(error).splitlines()[0]}") from None
    if not isinstance(root, yaml.MappingNode):
        raise FenceError("A board is a list of keys and values, such as “deal: 1”.")
    return root
