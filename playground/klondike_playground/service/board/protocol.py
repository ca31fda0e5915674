"""The requests, replies and settings of this feature."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from klondike import Cause, Status

Comment = tuple[Literal["good", "warn"], str]


StockState = Literal["turn", "recycle", "spent", "empty"]


class PileView(TypedDict):
    """A pile's spoken `name`, how many cards are `hidden`, and its face-up `cards`, deepest first.

    `peek` is its face-down cards, on a board that reveals them.
    """

    name: str
    hidden: int
    cards: list[str]
    peek: NotRequired[list[str]]


class Seen(TypedDict):
    """The `stock` cards that the player has seen, next first.

    `tops`: where a tap turns several cards, the seen ones that land on top. For the stock's cards
    that is in this pass, and for the waste's in the next, if none is played.
    """

    stock: list[str]
    tops: list[str]


class VerdictRecord(TypedDict):
    """A puzzle's `Verdict`, with the first `move` of its line.

    `choices` are the cards for which a tap must ask where they should go. `taps` says how
    many bring each seen card of the stock or waste to the top.
    """

    standing: Literal["open", "solved", "wrong"]
    used: int
    reason: str
    undo: int
    advice: str
    move: str
    choices: list[str]
    taps: dict[str, int]
    unused: list[str]


class Brief(TypedDict):
    """A puzzle's help. `steps` is its `solution`, in words, and `ideas` go by theme."""

    aim: str
    idea: str
    ideas: dict[str, str]
    solution: list[str]
    steps: str


class View(TypedDict):
    """All that a board needs in order to draw a moment of a game.

    `targets`: each card that can be picked up, and its legal piles.
    `stock`: what a tap on it would find. `fan`: how many waste cards show.
    `passes`: "Pass 2 of 3", or nothing. `finish`: the moves of Finish game, when it is on offer.
    `finishScore`: the score that those moves would end on. Both scores are standard.
    `vegas`, `finishVegas`: the same two by Vegas scoring, in a whole game whose rules allow it.
    `solved`: whether the board's task is done. `comment`: the author's words on this position.
    `told`: the last move, in words. `last`: the card to mark as last moved.
    `verdict`: in a puzzle. `brief`: at its start.
    `talon`: the turns of this pass and of the next, when revealed. `seen`: in a whole game.
    `safe`: a move to a foundation that may be played for the player.
    `columnTaps`: the moves that taps stand for, where preferring a column makes a difference.
    """

    piles: dict[str, PileView]
    targets: dict[str, list[str]]
    stock: StockState
    fan: int
    passes: str
    status: Status
    finish: list[str]
    score: int
    solved: bool
    told: str
    last: str
    finishScore: NotRequired[int]
    vegas: NotRequired[int]
    finishVegas: NotRequired[int]
    comment: NotRequired[Comment]
    talon: NotRequired[list[list[list[str]]]]
    verdict: NotRequired[VerdictRecord]
    brief: NotRequired[Brief]
    seen: NotRequired[Seen]
    safe: NotRequired[str]
    columnTaps: NotRequired[dict[str, str]]


class LessonRecord(TypedDict):
    """A `Lesson`, with its defaults left out."""

    start: str
    piles: NotRequired[list[str]]
    goal: NotRequired[str]
    reveal: NotRequired[bool]
    comments: NotRequired[dict[str, Comment]]


class TurnRequest(TypedDict):
    """After `moves`, an `action`: `show`, `reach`, a move, or `tap 9H`."""

    do: Literal["turn"]
    lesson: LessonRecord
    moves: str
    action: str


class Refusal(TypedDict):
    """Why a move is refused. `rule` is an anchor on the rules page."""

    reason: str
    cause: Cause
    rule: str


class TurnReply(TypedDict, total=False):
    """To `show`, a `view`. To a move or a tap, the `move` and its `view`, or a `refusal`.

    To `reach`, the `obstacle` that puts the goal out of reach, or nothing if there may be none.
    """

    view: View
    move: str
    refusal: Refusal
    obstacle: str


class BoardSettings(TypedDict):
    """An inline board's `data-settings`. `replies` is the address of its prebuilt replies.

    `watch` says whether to ask, after each move, if the goal is still in reach.
    """

    lesson: LessonRecord
    links: dict[str, str]
    replies: str
    solution: NotRequired[Sequence[tuple[list[str], str]]]
    lines: NotRequired[Sequence[Sequence[tuple[list[str], str]]]]
    hint: NotRequired[str]
    success: NotRequired[str]
    par: NotRequired[int]
    watch: NotRequired[bool]
