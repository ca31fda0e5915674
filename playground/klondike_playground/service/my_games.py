"""Requests about the player's saved games: what the hints win. And the settings of their pages."""

from collections.abc import Generator
from typing import Literal, TypedDict

from klondike import Game, KlondikeError
from klondike.coach import hinting
from klondike.deals import parse_deal_number
from klondike.messages import say
from klondike.slices import reporting
from klondike.variants import VARIANTS
from klondike_playground.service.coach.protocol import HabitRecord
from klondike_playground.service.game.protocol import GameRecord, SiteSettings
from klondike_playground.service.jobs import Job


class CoachSettings(TypedDict):
    """Today's coach, and each habit that it can find."""

    version: int
    habits: list[HabitRecord]


class RecordSettings(SiteSettings):
    """The `data-settings` of what shows the player's records before the engine has started.

    `week` has the daily deals' grades from Monday on, which hold from each variant's `gradedFrom`.
    """

    coach: CoachSettings
    week: list[str]
    gradedFrom: dict[str, str]


class HintedRequest(TypedDict):
    """Whether following every hint wins a game from its start."""

    do: Literal["hinted"]
    game: GameRecord


class HintedReply(TypedDict):
    """Whether it does."""

    won: bool


def hinted(request: HintedRequest) -> Job[HintedReply]:
    """Whether the hints win the request's deal."""
    won = yield from reporting(_following_hints(_at_start(request["game"])), float)
    return {"won": won}


def _at_start(record: GameRecord) -> Game:
    """A game from old statistics has no cards, but its name and number tell them."""
    if record["start"]:
        return Game.from_position(record["start"])
    if (variant := VARIANTS.get(record["countsAs"].partition(":")[0])) is None:
        raise KlondikeError(say("Its moves were not kept."))
    return Game.from_number(parse_deal_number(record["deal"]), variant.rules)


def _following_hints(game: Game) -> Generator[None, None, bool]:
    while advice := (yield from hinting(game)):
        game.play(advice.move)
        yield
    return game.position.is_won
