"""All that passes between Python and a page's scripts, defined once.

`python3 playground/dev.py make protocol` writes these types for JavaScript, docstrings included.
"""

from collections.abc import Generator, Sequence
from typing import Literal, NotRequired, TypedDict, TypeVar

from klondike import Cause, Status

Comment = tuple[Literal["good", "warn"], str]
StockState = Literal["turn", "recycle", "spent", "empty"]

_Reply = TypeVar("_Reply")
Job = Generator[float, None, _Reply]
"""Work on a reply. After each short slice it yields the share that is done, from 0 to 1."""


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

    `choices` are the cards for which a tap must ask where they should go.
    """

    standing: Literal["open", "solved", "wrong"]
    used: int
    reason: str
    undo: int
    advice: str
    move: str
    choices: list[str]


class Brief(TypedDict):
    """A puzzle's help. `steps` is its `solution`, in words."""

    aim: str
    idea: str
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


class PrebuildRequest(TypedDict):
    """Replies to the likely moves after `moves`, in the format of `service/prebuilt.py`."""

    do: Literal["prebuild"]
    start: str
    moves: str
    undone: str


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


class GameRecord(TypedDict):
    """A game's facts. `deal` is its number, and `countsAs` its name in the statistics, if any.

    `origin` tells apart the games without a number. An old save lacks it.
    `scoring` is left out when it is standard. `daily` is the date whose daily deal it is.
    """

    start: str
    moves: str
    undone: str
    deal: str
    countsAs: str
    origin: NotRequired[Literal["random", "deck", "position"]]
    scoring: NotRequired[Literal["vegas", "none"]]
    daily: NotRequired[str]


class RulesChoice(TypedDict):
    """Rules as a link gives them. `passes` is empty for the mode's own."""

    draw: str
    passes: str


class About(RulesChoice):
    """What a page says of a game: "Deal 1234", "Draw 3" and "Winnable, easy" or nothing."""

    title: str
    rules: str
    winnable: str


class Opened(TypedDict):
    """A game that is ready to play."""

    game: GameRecord
    about: About
    view: View


class _Opening(TypedDict, total=False):
    reveal: bool
    played: list[str]


class LinkRequest(_Opening):
    """A link's decoded parameters, and the `length` of its whole query."""

    do: Literal["link"]
    pairs: list[list[str]]
    length: int


class DealRequest(_Opening):
    """A new game, other than those `played`. `pick` says what `value` is.

    `winnable`: a grade, or `any`. `today`: the player's date, as `2026-01-31`.
    `number`: what the player typed. `random`: nothing.
    Where the rules have no grades, any grade will do. `passes` and `scoring` are as in a link.
    """

    do: Literal["deal"]
    pick: Literal["winnable", "random", "today", "number"]
    value: str
    draw: str
    passes: NotRequired[str]
    scoring: NotRequired[str]


class PasteRequest(_Opening, RulesChoice):
    """A deal or position in some `format`, which is recognised if it is empty."""

    do: Literal["paste"]
    text: str
    format: str


class RulesRequest(_Opening, RulesChoice):
    """A game's start, under other rules."""

    do: Literal["rules"]
    game: GameRecord


class ResumeRequest(_Opening):
    """A saved game, once every move and undone move has been checked."""

    do: Literal["resume"]
    game: GameRecord


class ShareRequest(TypedDict):
    """The ways to send a game to someone."""

    do: Literal["share"]
    game: GameRecord
    reveal: NotRequired[bool]


class Shared(TypedDict):
    """The queries that open a game at its `start` and as it is `now`, and a fence for a page."""

    start: str
    now: str
    block: str


class CoachRequest(TypedDict):
    """A question about the game after `moves`."""

    do: Literal["solve", "review"]
    start: str
    moves: str


class HintRequest(TypedDict):
    """What to play after `moves`. If `along`, `start` is all that the player knows of a game."""

    do: Literal["hint"]
    start: str
    moves: str
    along: NotRequired[bool]


class Aim(TypedDict):
    """What a plan gains, and the card or pile that it is `at`."""

    text: str
    at: str


class Sections(TypedDict):
    """For each stage of a hint, an anchor of the planning chapter."""

    aim: str
    move: str
    plan: str


class Advice(TypedDict):
    """A hint's `plan`, and why a tempting move can wait. `topic` is an anchor of the strategy page.

    An `aim`, and the plan's `steps` in words, come only where they add to the first move.
    """

    plan: list[str]
    aside: str
    topic: str
    sections: Sections
    aim: NotRequired[Aim]
    steps: NotRequired[str]


class HintReply(TypedDict):
    """A `move` and its `advice` come only if one is worth playing."""

    reason: str
    move: NotRequired[str]
    advice: NotRequired[Advice]


class SolveReply(TypedDict):
    """Whether the game can be won, and by which `line`."""

    verdict: Literal["win", "loss", "unknown"]
    line: list[str]


class ShortenRequest(TypedDict):
    """For a shorter win than `line`, which wins the game after `moves`."""

    do: Literal["shorten"]
    start: str
    moves: str
    line: list[str]


class Shortened(TypedDict):
    """The shortest win so far. `isShortest` once it is proved that none is shorter."""

    line: list[str]
    isShortest: bool


class ReviewReply(TypedDict):
    """Where a game was lost: how many moves to `rewind` to, and the `move` that came next."""

    finding: str
    summary: str
    rewind: int | None
    move: str | None


class AnnotateRequest(TypedDict):
    """A review of every move, by what the player could see."""

    do: Literal["annotate"]
    start: str
    moves: str


class NoteRecord(TypedDict):
    """A remark on move `index`, which `cost` so many points. `told` is `better`, in words.

    `principle` is an anchor on the planning page.
    """

    index: int
    mark: Literal["mistake", "slip", "good"]
    reason: str
    cost: int
    principle: str
    better: list[str]
    told: str


class AnnotateReply(TypedDict):
    """`chances` are percentages, at the start and after each move. A tap's label is empty."""

    summary: str
    chances: list[int]
    labels: list[str]
    notes: list[NoteRecord]


class SecondTryRequest(TypedDict):
    """About a second try that has reached `moves`. `losing` lost the first, if that is known."""

    do: Literal["judge", "forewarn", "way"]
    start: str
    moves: str
    losing: str


class StandingReply(TypedDict):
    """How a second try stands or, to `forewarn`, would stand after the hint, `told` if lost."""

    standing: Literal["right", "ahead", "lost", "unknown"]
    told: NotRequired[str]


class WayReply(TypedDict):
    """A line that makes the choice rightly, and the reason with that line in words."""

    line: list[str]
    told: str


class PuzzleRequest(TypedDict):
    """A turn in the puzzle that starts where `game`, a link's query, ends."""

    do: Literal["puzzle"]
    game: str
    goal: str
    moves: str
    action: str


class HintedRequest(TypedDict):
    """Whether following every hint wins a game from its start."""

    do: Literal["hinted"]
    game: GameRecord


class HintedReply(TypedDict):
    """Whether it does."""

    won: bool


class DailiesRequest(TypedDict):
    """The daily deals of some dates, each as `2026-01-31`."""

    do: Literal["dailies"]
    dates: list[str]


class DailiesReply(TypedDict):
    """By each mode's id, a deal number for each date."""

    deals: dict[str, list[str]]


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


class MistakeRequest(TypedDict):
    """For a puzzle from move `index` of a saved game, which its review has marked."""

    do: Literal["mistake"]
    game: GameRecord
    index: int


class OwnPuzzle(TypedDict):
    """A puzzle from the player's own game, with what they `played` there. `par` is 0 for none."""

    game: str
    goal: str
    par: int
    themes: list[str]
    task: str
    played: str


class ReplyTo(TypedDict):
    """The reply to each request, by its `do`."""

    turn: TurnReply
    puzzle: TurnReply
    mistake: OwnPuzzle
    prebuild: str
    link: Opened
    deal: Opened
    paste: Opened
    rules: Opened
    resume: Opened
    share: Shared
    hint: HintReply
    solve: SolveReply
    review: ReviewReply
    check: Checked
    export: Exported
    edit: Edited
    along: Along
    shorten: Shortened
    prospects: ProspectsReply
    partial: PartialReply
    annotate: AnnotateReply
    judge: StandingReply
    forewarn: StandingReply
    way: WayReply
    hinted: HintedReply
    dailies: DailiesReply


OpenRequest = LinkRequest | DealRequest | PasteRequest | RulesRequest | ResumeRequest
Request = (
    TurnRequest
    | PuzzleRequest
    | MistakeRequest
    | PrebuildRequest
    | OpenRequest
    | ShareRequest
    | HintRequest
    | DraftRequest
    | EditRequest
    | AlongRequest
    | ProspectsRequest
    | PartialRequest
    | CoachRequest
    | ShortenRequest
    | AnnotateRequest
    | SecondTryRequest
    | HintedRequest
    | DailiesRequest
)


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


class VariantRecord(TypedDict):
    """One of `klondike.variants.VARIANTS`. Only a mode has grades and daily deals."""

    id: str
    name: str
    draw: int
    passes: int | None
    isMode: bool
    scorings: list[str]


class SiteSettings(TypedDict):
    """The `data-settings` of a board that opens on no game."""

    links: dict[str, str]
    variants: list[VariantRecord]


class PageSettings(Opened):
    """The `data-settings` of a board that holds a whole game, with the game that it opens on."""

    links: dict[str, str]
    replies: str
    variants: list[VariantRecord]


class Sketch(TypedDict):
    """What is in sight as a puzzle starts, so that it can be studied while the engine loads.

    Cards are run together. `cards` go by pile: stock, waste, foundations, columns. `hidden` is for
    the stock and then the columns. `rules`: the draw, this pass, and the passes or 0.
    """

    cards: list[str]
    hidden: list[int]
    toCome: str
    tops: str
    stock: StockState
    rules: tuple[int, int, int]


class PuzzleRecord(TypedDict):
    """A puzzle. `game` is a link's query."""

    id: str
    game: str
    goal: str
    par: int
    themes: list[str]


class ListedPuzzle(PuzzleRecord):
    """A puzzle of the collection."""

    rating: int
    sketch: Sketch


class ThemeRecord(TypedDict):
    """A `Theme`. Its `lesson` is an address under the strategy page's."""

    id: str
    label: str
    summary: str
    lesson: str


Piece = tuple[int, int, str]


class CollectionSettings(TypedDict):
    """The puzzle of the day's `data-settings`. `initials` start the ids, and `tasks` go by goal."""

    folder: str
    initials: str
    tasks: dict[str, str]


class PuzzleSettings(CollectionSettings):
    """The Puzzles page's `data-settings`.

    `pieces`: each one's lowest and highest rating, and a 1 or 0 for each of `themes`.
    `starters`: with the address of their replies.
    """

    links: dict[str, str]
    pieces: list[Piece]
    starters: list[tuple[ListedPuzzle, str]]
    themes: list[ThemeRecord]
