"""The ideas that a puzzle can need, in the words of the strategy pages."""

from enum import StrEnum
from typing import Final, NamedTuple

from klondike.messages import say, say_in


class Theme(StrEnum):
    """An idea. Of several in one puzzle, the earliest here is the hardest to see, and leads."""

    ENDING = "ending"
    THREES = "threes"
    LOAN = "loan"
    SIDE_STEP = "side-step"
    SWAP = "swap"
    HOLD = "hold"
    KING = "king"
    COUNT_FIRST = "count-first"
    LAST_PASS = "last-pass"
    ROOM = "room"
    DIG = "dig"
    CLIMB = "climb"
    BRIDGE = "bridge"
    STEPPING_STONE = "stepping-stone"

    @property
    def label(self) -> str:
        """Its name."""
        return _WORDS[self].label

    @property
    def page(self) -> str:
        """Where it is taught, from the site's root."""
        return f"strategy/{_WORDS[self].page}"

    @property
    def summary(self) -> str:
        """The idea in a sentence that names no card."""
        return _WORDS[self].summary


class _Words(NamedTuple):
    label: str
    page: str
    summary: str


_WORDS: Final = {
    Theme.ENDING: _Words(
        say_in("theme", "Win the ending"),
        "planning/#draw-3",
        say("Every card is face up, but some stock cards must wait in the columns."),
    ),
    Theme.THREES: _Words(
        say_in("theme", "Shift the threes"),
        "further/#threes",
        say("Take cards in this pass, so that another comes to the top in the next."),
    ),
    Theme.LOAN: _Words(
        say_in("theme", "The loan"),
        "patterns/#loan",
        say("Bring a card back down from its foundation."),
    ),
    Theme.SIDE_STEP: _Words(
        say_in("theme", "The side step"),
        "patterns/#side-step",
        say("Split a run, to free a card for its foundation."),
    ),
    Theme.SWAP: _Words(
        say_in("theme", "The swap"),
        "patterns/#swap",
        say("Send a card up, so that its twin can take its place."),
    ),
    Theme.HOLD: _Words(
        say_in("theme", "Hold a card down"),
        "#foundations",
        say("A card that could go up is needed in a column."),
    ),
    Theme.KING: _Words(
        say_in("theme", "Choose the King"),
        "#kings",
        say("More than one King could take an empty column, and it matters which."),
    ),
    Theme.COUNT_FIRST: _Words(
        say_in("theme", "Count before you take"),
        "planning/#count-first",
        say("A card that you take now changes which ones come to the top in the next pass."),
    ),
    Theme.LAST_PASS: _Words(
        say_in("theme", "The last pass"),
        "planning/#free-the-waste",
        say("No card will come round again, so make its place before you tap past it."),
    ),
    Theme.ROOM: _Words(
        say_in("theme", "Room for a King"),
        "patterns/#room",
        say("Empty a column, and give it to a King."),
    ),
    Theme.DIG: _Words(
        say_in("theme", "Dig through the waste"),
        "planning/#dig-the-waste",
        say("Play one card from the waste to get at the one under it."),
    ),
    Theme.CLIMB: _Words(
        say_in("theme", "The climb"),
        "patterns/#climb",
        say("Send up the cards of one suit in turn, until one that is in the way can follow."),
    ),
    Theme.BRIDGE: _Words(
        say_in("theme", "The bridge"),
        "patterns/#bridge",
        say("Build a place from two or more stock cards."),
    ),
    Theme.STEPPING_STONE: _Words(
        say_in("theme", "The stepping stone"),
        "patterns/#stepping-stone",
        say("Build a place from one stock card."),
    ),
}
