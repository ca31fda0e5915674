"""Requests about the daily deals."""

from datetime import date
from typing import Literal, TypedDict

from klondike.deals.catalogue import daily_deal
from klondike.variants import DAILY_VARIANTS


class DailiesRequest(TypedDict):
    """The daily deals of some dates, each as `2026-01-31`."""

    do: Literal["dailies"]
    dates: list[str]


class DailiesReply(TypedDict):
    """By the id of each variant that has daily deals, a deal number for each date."""

    deals: dict[str, list[str]]


def dailies(request: DailiesRequest) -> DailiesReply:
    """Each date's deal, in each variant that has one."""
    days = list(map(date.fromisoformat, request["dates"]))
    return {
        "deals": {
            variant.id: [str(daily_deal(day, variant.rules)) for day in days]
            for variant in DAILY_VARIANTS
        }
    }
