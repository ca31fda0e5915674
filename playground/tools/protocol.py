"""Writes the JavaScript types of `service/protocol.py`, by way of JSON Schema."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Final, get_args

from msgspec.json import schema_components

from klondike_playground.service import protocol

PLAYGROUND: Final = Path(__file__).parents[1]
TYPES: Final = PLAYGROUND / "klondike_playground/web/board/protocol.d.ts"

_BANNER: Final = (
    "// `python3 playground/dev.py make protocol` writes this from service/protocol.py."
)


def declarations() -> str:
    """Every type that a request, a reply or a page's settings can hold."""
    roots = [protocol.ReplyTo, protocol.BoardSettings, protocol.PageSettings, protocol.RulesChoice]
    roots += [protocol.PuzzleRecord, protocol.CollectionSettings, protocol.PuzzleSettings]
    roots.append(protocol.Place)
    _, types = schema_components([*get_args(protocol.Request), *roots])

    def either(union: object) -> dict[str, object]:
        return {"anyOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in get_args(union)]}

    types["OpenRequest"] = either(protocol.OpenRequest)
    types["Request"] = either(protocol.Request)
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
