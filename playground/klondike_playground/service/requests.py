"""The worker's one entry point: JSON in, JSON out."""

import json
from collections.abc import Generator, Iterator
from contextlib import closing
from importlib import import_module
from typing import Final

from klondike import KlondikeError
from klondike_playground.service.lesson import Json

# Each is imported at its first request, so that a first move does not wait for the solver.
_MODULES: Final = {"table": "turns", "game": "games", "coach": "coaching"}


def handle(request_json: str) -> Iterator[str]:
    """Yield `{"progress": ...}` after each slice of a long job, then a `reply` or an `error`.

    The request's `to` picks the module, whose `answer` generator does the work.
    """
    request = json.loads(request_json)
    module = import_module(f"{__package__}.{_MODULES[request['to']]}")
    job: Generator[object, None, Json] = module.answer(request)
    with closing(job):
        try:
            while True:
                yield json.dumps({"progress": next(job)})
        except StopIteration as end:
            outcome = {"reply": end.value}
        except KlondikeError as error:
            outcome = {"error": str(error)}
    yield json.dumps(outcome)
