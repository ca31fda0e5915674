"""Requests about the daily deals."""

from datetime import date
from typing import Literal, TypedDict

from klondike.deals.catalogue import daily_deal
from klondike.variants import MODES


class DailiesRequest(TypedDict):
    """The daily deals of some dates, each as `2026-01-31`."""

    do: Literal["dailies"]
    dates: list[str]


class DailiesReply(TypedDict):
    """By each mode's id, a deal number for each date."""

    deals: dict[str, list[str]]


def dailies(request: DailiesRequest) -> DailiesReply:
    """Each date's deal, in each mode."""
    days = list(map(date.fromisoformat, request["dates"]))
    return {
        "deals": {mode.id: [str(daily_deal(day, mode.rules)) for day in days] for mode in MODES}
    }
