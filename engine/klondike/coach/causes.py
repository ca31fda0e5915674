"""The kinds of mistake, each with the lesson that teaches it and the puzzles that train it."""

from enum import StrEnum
from typing import Final, NamedTuple

from klondike.messages import say, say_in
from klondike.position import Rules


class MistakeCause(StrEnum):
    """What a mistake did wrong. Saved reviews hold these ids, so they never change."""

    PLACE_TAKEN = "place-taken"
    UP_TOO_SOON = "up-too-soon"
    WRONG_KING = "wrong-king"
    CARD_COVERED = "card-covered"
    TAPPED_PAST = "tapped-past"
    THREES_SHIFTED = "threes-shifted"

    @property
    def label(self) -> str:
        """Its name, as a heading."""
        return _ABOUT[self].label

    @property
    def advice(self) -> str:
        """What to do about it, in a sentence that names no card."""
        return _ABOUT[self].advice

    @property
    def lesson(self) -> str:
        """Where it is taught with a live board, as an address under `strategy/`."""
        return _ABOUT[self].lesson

    @property
    def exception(self) -> str:
        """The same, for a player who made it by following the planning method."""
        return _ABOUT[self].exception

    def exception_in(self, rules: Rules) -> str:
        """With unlimited passes, a card that is tapped past is lost only to the threes."""
        is_threes = self is MistakeCause.TAPPED_PAST and rules.passes is None
        return (MistakeCause.THREES_SHIFTED if is_threes else self).exception

    @property
    def theme(self) -> str | None:
        """The `Theme` of the puzzles that train it, if there is one."""
        return _ABOUT[self].theme


class _About(NamedTuple):
    label: str
    advice: str
    lesson: str
    exception: str
    theme: str | None


_ABOUT: Final = {
    MistakeCause.PLACE_TAKEN: _About(
        say_in("cause", "Taking a place that another card needs"),
        say("Before you play a card to a column, ask what it helps you to turn over."),
        "planning/#spend",
        "exceptions/#place",
        "swap",
    ),
    MistakeCause.UP_TOO_SOON: _About(
        say_in("cause", "Sending a card up too soon"),
        say("Keep a card in its column while a lower one of the other colour may need it."),
        "#foundations",
        "exceptions/#hold",
        "hold",
    ),
    MistakeCause.WRONG_KING: _About(
        say_in("cause", "Giving an empty column to the wrong King"),
        say("Keep an empty column until a King can use it to turn a card over."),
        "#kings",
        "exceptions/#king",
        "king",
    ),
    MistakeCause.CARD_COVERED: _About(
        say_in("cause", "Covering a card that needs to go up"),
        say("Before you build on a card, ask whether it should go to its foundation first."),
        "#look-ahead",
        "exceptions/#cover",
        "swap",
    ),
    MistakeCause.TAPPED_PAST: _About(
        say_in("cause", "Tapping past a card that you need"),
        say(
            "In Draw 3, or when passes run out, a card may not come round again. There, try to "
            "play it before you tap."
        ),
        "planning/#free-the-waste",
        "patterns/#chain",
        "last-pass",
    ),
    MistakeCause.THREES_SHIFTED: _About(
        say_in("cause", "Taking a stock card that makes you miss another"),
        say("Before you take a stock card, count which ones will come to the top next."),
        "planning/#count-first",
        "further/#threes",
        "count-first",
    ),
}
