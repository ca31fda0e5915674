"""A site whose engine does what tests tell it to, for trying the worker and its client alone."""

import tempfile
from pathlib import Path

import pytest

from klondike_playground.assets import runtime, scripts
from klondike_playground.files import write_folder
from tests.support.sites import TASK

SERVICE = b"""
import json, time
from functools import cache

closed = []

@cache
def dive(depth):
    return dive(depth + 1)

def handle(text):
    request = json.loads(text)
    end = time.monotonic() + request.get("busy", 0)
    while time.monotonic() < end:
        pass
    try:
        for done in range(request.get("slices", 0)):
            end = time.monotonic() + 0.01
            while time.monotonic() < end:
                pass
            yield json.dumps({"progress": done})
    except GeneratorExit:
        closed.append(request)
        raise
    if "refuse" in request:
        yield json.dumps({"error": request["refuse"]})
    if "raise" in request:
        raise ValueError(request["raise"])
    if "overflow" in request:
        dive(0)
    yield json.dumps({"reply": closed if "closed" in request else request})

def handler(catalogue):
    return handle
"""
MAIN = b"""
import { engine, Refused } from "../worker/client.js";
Object.assign(window, { engine, Refused });
"""


def build_probe(make_folder, pages=TASK, **config):
    """Build it. Its pages have `engine` and `Refused` as globals."""
    engine = runtime.engine_sources() | {"klondike_playground/service/requests.py": SERVICE}
    sources = scripts.sources(scripts.PROJECT) | {"klondike_playground/web/lesson/main.js": MAIN}
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        write_folder(Path(scratch), sources)
        Path(scratch, "node_modules").symlink_to(scripts.PROJECT / "node_modules")
        patch.setattr(runtime, "engine_sources", lambda: engine)
        patch.setattr(scripts, "PROJECT", Path(scratch))
        return make_folder(pages, **config)
