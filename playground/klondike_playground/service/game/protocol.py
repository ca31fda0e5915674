"""The requests, replies and settings of this feature."""

from typing import Literal, NotRequired, TypedDict

from klondike_playground.service.board.protocol import (
    View,
)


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
    """What a page says of a game: "Deal 1234", "Draw 3" and "Winnable, easy" or nothing.

    `grade` is that grade's id, or empty.
    """

    title: str
    rules: str
    winnable: str
    grade: str


class Opened(TypedDict):
    """A game that is ready to play."""

    game: GameRecord
    about: About
    view: View


class _Opening(TypedDict, total=False):
    reveal: bool
    played: list[str]
    grade: str


class LinkRequest(_Opening):
    """A link's decoded parameters, and the `length` of its whole query.

    One that names no cards is dealt a game of the player's `grade`.
    """

    do: Literal["link"]
    pairs: list[list[str]]
    length: int


class DealRequest(_Opening):
    """A new game, other than those `played`. `pick` says what `value` is.

    `winnable`: a grade, or `any` for all but `expert`. `today`: the player's date, as `2026-01-31`.
    `number`: what the player typed. `random`: nothing. `passes` and `scoring` are as in a link.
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


OpenRequest = LinkRequest | DealRequest | PasteRequest | RulesRequest | ResumeRequest


class VariantRecord(TypedDict):
    """One of `klondike.variants.VARIANTS`."""

    id: str
    name: str
    draw: int
    passes: int | None
    isMode: bool
    hasDaily: bool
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
