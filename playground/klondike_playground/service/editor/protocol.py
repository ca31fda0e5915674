"""The requests, replies and settings of this feature."""

from typing import Literal, NotRequired, TypedDict

from klondike_playground.service.board.protocol import (
    Refusal,
    View,
)
from klondike_playground.service.game.protocol import (
    RulesChoice,
)
from klondike_playground.service.solver.protocol import (
    SolveReply,
)


class DraftColumn(TypedDict):
    """A column's face-down and face-up cards, each deepest first."""

    hidden: list[str]
    run: list[str]


class Draft(TypedDict):
    """A position as the editor holds it: it may have faults, and any card may be `??`.

    `rest`: the pile that grows and shrinks so that there are 52 cards, or `out` if none does.
    """

    columns: list[DraftColumn]
    foundations: list[int]
    stock: list[str]
    waste: list[str]
    rest: Literal["stock", "waste", "out"]
    draw: int
    passes: int | None
    passNumber: int


class Place(TypedDict):
    """A pile, and how far along it: from its deepest card, or from the stock's next."""

    pile: str
    at: int


class DraftFault(Place):
    """What is wrong with a card or, if `at` is past its end, with a pile."""

    reason: str


class DraftRequest(TypedDict):
    """What is wrong with a draft, or the ways to write down one that is sound."""

    do: Literal["check", "export"]
    draft: Draft


class Checked(TypedDict):
    """A face-up card that is still to be named is no fault."""

    faults: list[DraftFault]


class DraftFile(TypedDict):
    """A position in one format: a file's `name` and `text`, or the `reason` that there is none."""

    title: str
    name: str
    text: str
    reason: str


class Exported(TypedDict):
    """The `query` of a link, a fence and each file. `filled` has its unknown cards shuffled."""

    query: str
    filled: str
    block: str
    files: list[DraftFile]


class EditRequest(TypedDict):
    """A link to the editor. With `seen`, only the cards that have shown in those piles are kept."""

    do: Literal["edit"]
    pairs: list[list[str]]
    length: int
    seen: NotRequired[list[str]]


class Edited(TypedDict):
    """What a link opens. It has `moves` only if they are to be played along."""

    draft: Draft
    moves: str


class AlongRequest(TypedDict):
    """A game that is played along: after `moves`, an `action` as in a `TurnRequest`."""

    do: Literal["along"]
    draft: Draft
    moves: str
    action: str


class Question(Place):
    """A card that has turned, by its place in the draft. It now lies `on` a pile."""

    on: str
    text: str


class Along(TypedDict):
    """The `moves` that hold, and in `dropped` a sentence on any that do not.

    `start` is the draft's text, and `now` the position after the moves. The view leaves out the
    cards that `questions` ask for.
    """

    start: str
    moves: str
    dropped: str
    now: Draft
    view: View
    rules: str
    questions: list[Question]
    refusal: NotRequired[Refusal]


class ProspectsRequest(TypedDict):
    """Whether a game that is played along can be won after `moves`."""

    do: Literal["prospects"]
    start: str
    moves: str


class ProspectsReply(SolveReply):
    """A `win` or a `loss` holds however the cards lie. A `line` stops as an unknown card turns.

    `told` is the answer in words. It is left out if every card is known.
    """

    told: NotRequired[str]


class PartialRequest(RulesChoice):
    """Text as in a `PasteRequest`, which may have unknown cards."""

    do: Literal["partial"]
    text: str
    format: str


class PartialReply(TypedDict):
    """The text of the `position` that it gives."""

    position: str
