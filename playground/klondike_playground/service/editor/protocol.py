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


class DraftPlace(TypedDict):
    """A pile, and how far along it: from its deepest card, or from the stock's next."""

    pile: str
    at: int


class DraftFault(DraftPlace):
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
    """A position in one format: a file's `name` and `text`, or the `reason` that there is none.

    Beside a text, the `reason` says what the format leaves out, if anything.
    """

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


class DraftGame(TypedDict):
    """A draft, and the moves played along from it."""

    draft: Draft
    moves: str


class EditRequest(TypedDict):
    """A link to the editor. With `seen`, only the cards that have shown in those piles are kept,
    and those that the player has named in their `own` work, if the link's game came from that."""

    do: Literal["edit"]
    pairs: list[list[str]]
    length: int
    seen: NotRequired[list[str]]
    own: NotRequired[DraftGame]


class Edited(DraftGame):
    """What a link opens. It has `moves` only if they are to be played along.

    If `seen` has hidden cards, `hidden` says so, and `whole` is the draft with them.
    """

    hidden: NotRequired[str]
    whole: NotRequired[Draft]


class AlongRequest(DraftGame):
    """A game that is played along: after `moves`, an `action` as in a `TurnRequest`."""

    do: Literal["along"]
    action: str


class CardQuestion(DraftPlace):
    """A card that has turned, by its place in the draft. It lies `on` a pile; `depth` 1 is top."""

    on: str
    depth: int
    text: str


class Destinations(TypedDict):
    """A question, and the label and the move of each answer."""

    text: str
    moves: list[tuple[str, str]]


class AlongReply(TypedDict):
    """The `moves` that hold, and in `dropped` a sentence on any that do not.

    `start` is the draft's text, and `now` the position after the moves. The view has `??` for
    the cards that `questions` ask for. A tap on a card with several places is not played: the reply
    has a `choice` between them.
    """

    start: str
    moves: str
    dropped: str
    now: Draft
    view: View
    rules: str
    questions: list[CardQuestion]
    refusal: NotRequired[Refusal]
    choice: NotRequired[Destinations]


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
    """Text as in a `PasteRequest`, which may have unknown cards or be part of a pack."""

    do: Literal["partial"]
    text: str
    format: str


class PartialReply(TypedDict):
    """The text of the `position` that it gives, if only the editor can hold that."""

    position: str
