"""Writes the JavaScript types of the service's requests and replies, by way of JSON Schema."""

import json
import shutil
import subprocess
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Final, get_args, get_origin, get_type_hints

from msgspec.json import schema_components

from klondike_playground.service.board.protocol import BoardSettings
from klondike_playground.service.editor.protocol import DraftPlace
from klondike_playground.service.game.protocol import (
    OpenRequest,
    PageSettings,
    RulesChoice,
    SiteSettings,
)
from klondike_playground.service.my_games import RecordSettings
from klondike_playground.service.puzzles.protocol import (
    CollectionSettings,
    PuzzleRecord,
    PuzzleSettings,
)
from klondike_playground.service.requests import ANSWERS, answerer

PLAYGROUND: Final = Path(__file__).parents[1]
TYPES: Final = PLAYGROUND / "klondike_playground/web/shared/protocol.d.ts"

_BANNER: Final = (
    "// `python3 playground/dev.py make protocol` writes this from the service's types."
)
_SETTINGS: Final = (
    BoardSettings,
    PageSettings,
    SiteSettings,
    RecordSettings,
    CollectionSettings,
    PuzzleSettings,
)
_BASES: Final = (RulesChoice, PuzzleRecord, DraftPlace)
"""Types that others extend, and that the scripts name too."""


def signature(do: str) -> tuple[list[type], type]:
    """The types of request that a function takes, and of the reply that it ends on."""
    hints = get_type_hints(answerer(do))
    request, reply = hints["request"], hints["return"]
    is_job = get_origin(reply) is Generator
    return list(get_args(request) or [request]), get_args(reply)[-1] if is_job else reply


def declarations() -> str:
    """Every type that a request, a reply or a page's settings can hold."""
    signatures = {do: signature(do) for do in ANSWERS}
    requests = list(dict.fromkeys(kind for kinds, _ in signatures.values() for kind in kinds))
    replies, types = schema_components(
        [*(reply for _, reply in signatures.values()), *requests, *_SETTINGS, *_BASES]
    )

    def either(kinds: Iterable[type]) -> dict[str, object]:
        return {"anyOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in kinds]}

    types["OpenRequest"] = either(get_args(OpenRequest))
    types["Request"] = either(requests)
    types["ReplyTo"] = {
        "properties": dict(zip(ANSWERS, replies, strict=False)),
        "required": [*ANSWERS],
    }
    every = {name: {"$ref": f"#/$defs/{name}"} for name in types}
    schema = json.dumps({"title": "Protocol", "properties": every, "$defs": types})
    # json2ts knows only the older way to write a tuple.
    schema = schema.replace('"items": false', '"additionalItems": false')
    schema = schema.replace('"prefixItems"', '"items"')
    program = shutil.which("json2ts", path=PLAYGROUND / "node_modules/.bin") or "json2ts"
    options = ["--no-additionalProperties", "--bannerComment", _BANNER]
    return subprocess.check_output([program, *options], input=schema, encoding="utf-8")


if __name__ == "__main__":
    TYPES.write_text(declarations(), encoding="utf-8", newline="\n")
