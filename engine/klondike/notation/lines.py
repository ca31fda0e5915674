"""A text read line by line, so that a fault can be given with its place."""

import re
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from klondike.errors import NotationError
from klondike.messages import say
from klondike.notation.deck import split_words

MAX_LINE: Final = 20_000
"""The most characters in a line, or in one deal that spans several."""
MAX_GAP: Final = 100_000
"""The most blank lines and comments in a row."""

# A comment, a Markdown code fence or rule, and the line in which Excel names its separator.
_ASIDE: Final = re.compile(r"#.*|^\s*(//|```|sep=).*|^(?=.*[-=]{3})[-=|:+\s]*$")
# A `#` that starts no comment, but a deal's number.
_NUMBER_SIGN: Final = re.compile(r"(?i)^([\s\"]*(?:deal|game)\s*+:?\s*)#(?=(?:ms)?[0-9])")
_PYSOL_NUMBER: Final = re.compile(r"(?i)^[\s\"]*#(?=ms[0-9]+[\s\",;.]*$)")
# Full-width letters become plain. Byte-order marks turn up anywhere once files are joined.
# What could not be decoded can stand in a deal only as a legacy no-break space or quotation mark.
_PLAIN: Final = {0xFEFF: None, 0x1A: None, 0xFFFD: 0xA0} | {
    code + 0xFEE0: code for code in range(0x21, 0x7F)
}


class TextLine(NamedTuple):
    """A line without its comment, the space around it, or a closing full stop."""

    number: int
    text: str
    indent: int = 0
    """How many spaces and empty cells stand before its first word."""
    raw: str = ""
    """The whole line, in which a spreadsheet's cells are still in their columns."""


class TextLines:
    """The lines that say something. At most one is read ahead."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = enumerate(lines, 1)
        self._ahead: TextLine | None = None
        self.last = TextLine(0, "")
        """The line last taken."""
        self.blamed = (0, 0)
        """The first and last of the lines that a fault would now lie in."""
        self.broken = False
        """Whether the text itself has failed, so that nothing more can be read."""

    def take(self) -> TextLine | None:
        """The next line, or `None` at the end."""
        line = self._peek(punctuation=False)
        if line:
            self._ahead, self.last = None, line
            self.blame(line)
            if len(line.text) > MAX_LINE:
                raise NotationError(
                    say("This line is longer than the limit, {limit:,} characters.", limit=MAX_LINE)
                )
        return line

    def peek(self, *, punctuation: bool = False) -> str:
        """The next line's text, if it can be read. Punctuation alone counts only on request."""
        line = self._peek(punctuation=punctuation)
        return line.text if line and len(line.text) <= MAX_LINE else ""

    def take_if(
        self, belongs: Callable[[str], object], *, punctuation: bool = False
    ) -> TextLine | None:
        """The next line, if it belongs to the deal being read."""
        text = self.peek(punctuation=punctuation)
        if not (self._ahead and text and belongs(text)):
            return None
        self.last, self._ahead = self._ahead, None
        return self.last

    def give_back(self, rest: str) -> None:
        """Have the unread end of the last line taken again."""
        self._ahead = TextLine(self.last.number, rest)

    def blame(self, first: TextLine, last: TextLine | None = None) -> None:
        """Lay the next fault on a line, or on those from `first` to `last`."""
        self.blamed = (first.number, (last or first).number)

    def placed(self, fault: str) -> str:
        """A fault's message, with the lines that it lies in."""
        return on_lines(fault, *self.blamed)

    def _peek(self, *, punctuation: bool) -> TextLine | None:
        def counts(text: str) -> bool:
            return len(text) > MAX_LINE or bool(text if punctuation else split_words(text))

        if self._ahead and counts(self._ahead.text):
            return self._ahead
        self._ahead, self.broken = None, True
        for number, raw in self._lines:
            if counts((line := _cleaned(number, raw)).text):
                self._ahead = line
                break
            if number - self.last.number > MAX_GAP:
                raise NotationError(
                    on_lines(
                        say("More than {limit:,} lines in a row hold no deal.", limit=MAX_GAP),
                        number,
                    )
                )
        self.broken = False
        return self._ahead


def on_lines(fault: str, first: int, last: int | None = None) -> str:
    """A fault's sentence, headed by the line or lines that it lies in."""
    if last is None or last == first:
        return say("Line {line}: {fault}", line=first, fault=fault)
    return say("Lines {first} to {last}: {fault}", first=first, last=last, fault=fault)


def split_lines(text: str) -> list[str]:
    """A text's lines, as an editor numbers them."""
    return text.replace("\f", " ").splitlines()


def _cleaned(number: int, raw: str) -> TextLine:
    if not isinstance(raw, str) or "\0" in raw:
        raise NotationError(on_lines(say("This is not text."), number))
    if len(raw.rstrip("\r\n")) > MAX_LINE:
        return TextLine(number, raw)
    raw = raw.translate(_PLAIN)
    text = _ASIDE.sub("", _PYSOL_NUMBER.sub("", _NUMBER_SIGN.sub(r"\1", raw)))
    indent = len(text) - len(text.lstrip(" \t\xa0,;|\"'"))
    return TextLine(number, text.strip().removesuffix(".").rstrip(), indent, raw)
