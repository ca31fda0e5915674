"""Words for a player: code says which message, and a catalogue makes the sentence.

A message's id is its English text, with a `{name}` for each argument. Babel finds the ids by the
names `say`, `say_count` and `say_in`, so each must be a literal in the call.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import Final, NamedTuple, Protocol

PLACEHOLDER: Final = re.compile(r"\{(\w+)(?::([\w,]+))?\}")
_FORM: Final = re.compile(r"\|(\w+)=")


class Labelled(Protocol):
    """A card or a set of rules: anything that stands in a sentence by its label."""

    @property
    def label(self) -> str: ...


Argument = str | int | Labelled
"""A string that is no `Message`, such as a user's text, is the same in every language."""


class Message(str):
    """English text that remembers how it was made, so that a catalogue can make it again."""

    key: str
    """The id, after its context and `\\x04` if it has one, as gettext joins them."""
    english: str
    number: int | None
    """What chooses the plural form, if anything does."""
    arguments: Mapping[str, Argument]


class Catalogue(NamedTuple):
    """One language. A message that it lacks stays English."""

    messages: Mapping[str, Sequence[str]]
    """By `Message.key`: the translation, or one for each plural form."""
    plurals: Sequence[int] = ()
    """The plural form for each count below 200. The second hundred repeats from there on."""
    language: str = "en"

    def translate(self, text: str, form: str = "") -> str:
        """A message in this language. Any other text is returned as it is.

        A translation may end in named forms, as in `Dame|le=la Dame`. A sentence asks for one
        with `{rank:le}`, or with `{rank:Le}` for a capital.
        """
        if not isinstance(text, Message):
            return text
        template = text.english
        if found := self.messages.get(text.key):
            count = text.number
            plural = 0 if count is None else self.plurals[min(count, 100 + count % 100)]
            usual, *named = _FORM.split(found[plural])
            template = dict(zip(named[::2], named[1::2], strict=True)).get(form.lower(), usual)
        whole = self._filled(template, text.arguments)
        return whole[:1].upper() + whole[1:] if form[:1].isupper() else whole

    def _filled(self, template: str, arguments: Mapping[str, Argument]) -> str:
        def value(placeholder: re.Match[str]) -> str:
            argument, form = arguments[placeholder[1]], placeholder[2] or ""
            if not isinstance(argument, int):
                words = argument if isinstance(argument, str) else argument.label
                # A message is its own English, which need not be made again.
                return self.translate(words, form) if self.messages or form else words
            if form == ",":
                return f"{argument:,}".replace(",", self.translate(_THOUSANDS))
            return str(argument)

        return PLACEHOLDER.sub(value, template)


ENGLISH: Final = Catalogue({})


def say(text: str, /, **arguments: Argument) -> Message:
    """A message: `say("The {card} is already there.", card=card)`."""
    return _message(text, text, None, arguments)


def say_count(one: str, many: str, count: int, /, **arguments: Argument) -> Message:
    """A message whose words depend on a number, which is its argument `count`."""
    return _message(one, one if count == 1 else many, count, {"count": count, **arguments})


def say_in(context: str, text: str, /, **arguments: Argument) -> Message:
    """A message whose English has other meanings elsewhere. `context` tells them apart."""
    return _message(f"{context}\x04{text}", text, None, arguments)


def sentences(*parts: str) -> str:
    """Whole sentences in a row, less any that are empty."""
    return reduce(
        lambda first, second: say_in(
            "two sentences", "{first} {second}", first=first, second=second
        ),
        [part for part in parts if part] or [""],
    )


def series(items: Iterable[str]) -> str:
    """`A, B, C`, of one item or more."""
    return reduce(lambda most, last: say_in("list", "{most}, {last}", most=most, last=last), items)


def listed(items: Sequence[str]) -> str:
    """`A, B and C`, of one item or more."""
    *most, last = items
    return say_in("list", "{most} and {last}", most=series(most), last=last) if most else last


def _message(
    key: str, english: str, count: int | None, arguments: Mapping[str, Argument]
) -> Message:
    message = Message(ENGLISH._filled(english, arguments))
    message.key, message.english, message.number = key, english, count
    message.arguments = arguments
    return message


_THOUSANDS: Final = say_in("thousands separator", ",")
