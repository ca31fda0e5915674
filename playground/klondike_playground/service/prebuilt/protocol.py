"""The requests, replies and settings of this feature."""

from typing import Literal, TypedDict


class PrebuildRequest(TypedDict):
    """Replies to the likely moves after `moves`, in the format of `service/prebuilt/format.py`."""

    do: Literal["prebuild"]
    start: str
    moves: str
    undone: str
