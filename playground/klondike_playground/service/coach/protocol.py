"""The requests, replies and settings of this feature."""

from typing import Literal, NotRequired, TypedDict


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


class StepRecord(TypedDict):
    """One card's move with the taps before it, or the taps that end a line.

    `afterTaps` has the words for what is left of it after one tap, after two, and so on.
    """

    moves: list[str]
    text: str
    afterTaps: NotRequired[list[str]]


class Advice(TypedDict):
    """A hint's `plan`, `why` its aim is worth having, and why a tempting move can wait.

    `topic` is an anchor of the strategy page.
    An `aim` comes only where it adds to the first move.
    `planSteps` has the plan a card at a time, for showing a few of its arrows at once.
    """

    plan: list[str]
    why: str
    aside: str
    topic: str
    sections: Sections
    aim: NotRequired[Aim]
    planSteps: list[StepRecord]


class HintReply(TypedDict):
    """A `move` and its `advice` come only if one is worth playing."""

    reason: str
    move: NotRequired[str]
    advice: NotRequired[Advice]


class GuideRequest(TypedDict):
    """What to tell a beginner after `moves` of their first game."""

    do: Literal["guide"]
    start: str
    moves: str


class GuideReply(TypedDict, total=False):
    """Nothing, or a `text`. With a `move` to point at, whether its kind `isKnown` by now."""

    text: str
    move: str
    isKnown: bool


class ReviewRequest(TypedDict):
    """The review of a game. `annotate` asks only for what a saved game keeps of it."""

    do: Literal["review", "annotate"]
    start: str
    moves: str


class NoteRecord(TypedDict):
    """The `remark` on move `index`, which is `move` in words. `lesson` is under `strategy/`.

    The rest is empty for a good find. `stakes` tells the chance, in a review. It is `about` the
    card that suffered, which is `harmed` too if it was in sight. The tutor says `warning`, under
    the heading `outlook`. `steps` tell the `better` moves, and `intro` what they leave unsaid.
    """

    index: int
    mark: Literal["mistake", "slip", "good"]
    move: str
    remark: str
    lesson: str
    isException: bool
    cause: str
    stakes: str
    about: str
    harmed: str
    warning: str
    outlook: str
    intro: str
    better: list[str]
    steps: list[StepRecord]


class VerdictRecord(TypedDict):
    """What a review opens on. `index` is that of the costly move that it names, marked or not.

    `steps` are the hint's plan in a game that is unfinished.
    """

    kind: Literal["mistake", "small-things", "bad-luck", "unfinished", "won"]
    headline: str
    detail: str
    index: int | None
    steps: list[StepRecord]


class WayBackRecord(TypedDict):
    """The last position that could be won, after `count` moves, and how the next move lost it.

    It `needsLuck` if nothing in sight shows the way. `harmed` and `lesson` are as in a note.
    `steps` begin a win from there.
    """

    count: int
    headline: str
    detail: str
    harmed: str
    lesson: str
    steps: list[StepRecord]
    needsLuck: bool


class HindsightRecord(TypedDict):
    """What the hidden cards add to the verdict."""

    text: str
    finding: str
    wayBack: NotRequired[WayBackRecord]


class KeptFault(TypedDict):
    """A mistake or a slip, and the chance that it gave up, from 0 to 1."""

    index: int
    cause: str
    cost: float


class KeptReview(TypedDict):
    """What to save of a review. Only those of one `coach` can be compared.

    `costs` are by cause, and include moves that cost too little to be among the `faults`.
    """

    coach: int
    givenUp: float
    costs: dict[str, float]
    faults: list[KeptFault]


class MarksReply(TypedDict):
    """A game's marks."""

    notes: list[NoteRecord]
    kept: KeptReview


class ReviewReply(MarksReply):
    """`puzzles` are the indexes of the mistakes that make one, and `tooLate` of the marks on
    moves made with no win left.

    `chances` are percentages, at the start and after each move, and `basis` says what they mean.
    A tap's label is empty.
    """

    verdict: VerdictRecord
    hindsight: HindsightRecord
    chances: list[int]
    basis: str
    labels: list[str]
    puzzles: list[int]
    tooLate: list[int]


class RetryRequest(TypedDict):
    """A second try: the moves `tried` in place of move `index` of the game's `moves`.

    A player who `wasShown` the way is not praised for finding it.
    """

    do: Literal["retry"]
    start: str
    moves: str
    index: int
    tried: str
    wasShown: NotRequired[bool]


class RetryReply(TypedDict):
    """How it stands, and why. `better` is a way on from after the try's first `keep` moves.

    With `takeBack`, the try cannot be mended unless it goes back there. One that is mended
    `isLost` if the solver sees at a glance that no win is left.
    """

    standing: Literal["open", "mended", "wrong"]
    text: str
    isLost: bool
    keep: int
    takeBack: bool
    better: list[str]
    steps: list[StepRecord]


class TutorRequest(TypedDict):
    """For the tutor's word on the last of `moves`."""

    do: Literal["tutor"]
    start: str
    moves: str


class TutorReply(TypedDict):
    """The note that a review would give it as a mistake, or praise for the find that it ends."""

    caution: NotRequired[NoteRecord]
    credit: NotRequired[NoteRecord]


class WorkOnRequest(TypedDict):
    """What to work on, by the reviews of a player's games, oldest first."""

    do: Literal["work-on"]
    reviews: list[KeptReview]


class HabitRecord(TypedDict):
    """A cause of mistakes. `lesson` is under `strategy/`, and `theme` is for puzzles, or empty."""

    cause: str
    label: str
    advice: str
    lesson: str
    theme: str


class WorkOnReply(TypedDict):
    """The costliest `habit` with its evidence in `text`, or why there is none; today's `coach`."""

    coach: int
    text: str
    habit: NotRequired[HabitRecord]
