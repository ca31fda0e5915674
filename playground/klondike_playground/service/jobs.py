"""What every feature's replies have in common: they may take several slices, and end as JSON."""

import json
from collections.abc import Generator
from typing import TypeVar

from klondike.messages import Catalogue

_Reply = TypeVar("_Reply")
Job = Generator[float, None, _Reply]
"""Work on a reply. After each short slice it yields the share that is done, from 0 to 1."""


def to_json(value: object, catalogue: Catalogue) -> str:
    """Compact JSON, with every message in it translated."""

    def translated(part: object) -> object:
        if isinstance(part, dict):
            return {key: translated(item) for key, item in part.items()}
        if isinstance(part, list | tuple):
            return [translated(item) for item in part]
        return catalogue.translate(part) if isinstance(part, str) else part

    data = translated(value) if catalogue.messages else value
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
