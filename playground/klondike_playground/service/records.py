"""Requests about the player's saved games: what the hints win, and which deals were daily ones."""

from collections.abc import Generator
from datetime import date

from klondike import Game, KlondikeError
from klondike.coach import hinting
from klondike.deals import parse_deal_number
from klondike.deals.catalogue import daily_deal
from klondike.messages import say
from klondike.slices import reporting
from klondike.variants import MODES, VARIANTS
from klondike_playground.service.protocol import DailiesRequest, GameRecord, HintedRequest, Job


def answer(request: HintedRequest | DailiesRequest) -> Job[object]:
    """The reply to a request."""
    if request["do"] == "hinted":
        won = yield from reporting(_following_hints(_at_start(request["game"])), float)
        return {"won": won}
    days = list(map(date.fromisoformat, request["dates"]))
    return {
        "deals": {mode.id: [str(daily_deal(day, mode.rules)) for day in days] for mode in MODES}
    }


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
