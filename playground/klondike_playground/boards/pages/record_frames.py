"""The boards that have no cards: the player's games, and the calendar of daily deals."""

from klondike.messages import say
from klondike_playground.boards.html import tag
from klondike_playground.boards.language import translated_json
from klondike_playground.service.game.protocol import SiteSettings


def record_board(page: str, settings: SiteSettings) -> str:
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
        tag("p", {"class": "kd-status", "role": "status"}),
    )
    return tag("div", {"class": "kd-block", "data-search-exclude": True}, board)
