"""The boards that have no cards: the player's games, and the calendar of daily deals."""

from klondike.coach.causes import MistakeCause
from klondike.coach.notes import COACH_VERSION
from klondike.deals.catalogue import WEEK, first_graded_day
from klondike.messages import say
from klondike.variants import DAILY_VARIANTS
from klondike_playground.boards.felt import felt_html
from klondike_playground.boards.html import tag
from klondike_playground.boards.language import translated_json
from klondike_playground.boards.layout import Layout
from klondike_playground.boards.pages.first_game import first_game
from klondike_playground.service.coach.review import habit_record
from klondike_playground.service.game.protocol import VariantRecord
from klondike_playground.service.my_games import RecordSettings


def record_settings(links: dict[str, str], variants: list[VariantRecord]) -> RecordSettings:
    """All that the records need from the engine, so that they are drawn without it."""
    habits = [habit_record(cause) for cause in MistakeCause]
    return {
        "links": links,
        "variants": variants,
        "coach": {"version": COACH_VERSION, "habits": habits},
        "week": [*WEEK],
        "gradedFrom": {each.id: str(first_graded_day(each.rules)) for each in DAILY_VARIANTS},
    }


def record_board(page: str, settings: RecordSettings) -> str:
    """All that it shows is in the reader's browser, so its script fills a room kept for it."""
    attributes: dict[str, object] = {
        "class": "kd-records",
        "data-kind": page,
        "data-engine": "idle",
        "data-settings": translated_json(settings),
    }
    board = tag(
        "klondike-board",
        attributes,
        tag("noscript", {}, say("This page needs JavaScript to read your games.")),
        _spare_felt() if page == "games" else "",
        tag("p", {"class": "kd-status", "role": "status"}),
    )
    return tag("div", {"class": "kd-block", "data-search-exclude": True}, board)


def _spare_felt() -> str:
    """The script copies it, to draw positions from the player's games."""
    view = first_game().view
    return tag("template", {}, felt_html(view, Layout([view], spare=True), playable=False))
