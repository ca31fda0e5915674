"""Putting a language's words into the scripts, so that a page loads only those that it can say."""

import json
import posixpath
import re
from collections.abc import Mapping
from typing import Final

from klondike.messages import Catalogue

_CATALOGUE: Final = "shared/catalogue.js"
_PLAIN: Final = "plain.js"


def with_own_words(sources: Mapping[str, bytes], catalogue: Catalogue) -> dict[str, bytes]:
    """The scripts, each of which adds its own messages to the catalogue before it runs."""
    if not catalogue.messages:
        return dict(sources)
    ids = {key: _json(key.rpartition("\x04")[2]).encode() for key in catalogue.messages}
    scripts = with_all_words(sources, catalogue._replace(messages={}))
    for name, script in sources.items():
        if name == _PLAIN:
            scripts[name] = _written_in(script.decode(), catalogue).encode()
        elif name.endswith(".js") and re.search(rb"\b(say|sayIn|sayCount|term)\(", script):
            own = {key: catalogue.messages[key] for key, text in ids.items() if text in script}
            path = "./" + posixpath.relpath(_CATALOGUE, posixpath.dirname(name) or ".")
            head = (
                f'import {{ catalogue as $ }} from "{path}";Object.assign($.messages,{_json(own)});'
            )
            scripts[name] = head.encode() + script
    return scripts


def with_all_words(sources: Mapping[str, bytes], catalogue: Catalogue) -> dict[str, bytes]:
    """The scripts with the whole catalogue, which the worker hands to the engine."""
    module = f"export const catalogue = {_json(catalogue._asdict())};"
    return {**sources, _CATALOGUE: module.encode()}


def _written_in(script: str, catalogue: Catalogue) -> str:
    """A classic script can import nothing, so each translation takes the place of its call."""

    def literal(call: re.Match[str]) -> str:
        return json.dumps(catalogue.messages.get(call[1], [call[1]])[0]).replace("<", r"\u003c")

    return re.sub(r'say\(\s*"([^"]+)",?\s*\)', literal, script)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
