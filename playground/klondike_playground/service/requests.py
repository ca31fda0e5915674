"""The worker's one entry point: JSON in, JSON out."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from importlib import import_module
from typing import Final

from klondike import KlondikeError
from klondike.messages import ENGLISH, Catalogue
from klondike_playground.service.jobs import to_json

ANSWERS: Final = {
    "turn": "board.turns.answer",
    "prebuild": "prebuilt.whole_game.answer",
    "link": "game.opening.open_game",
    "deal": "game.opening.open_game",
    "paste": "game.opening.open_game",
    "rules": "game.opening.open_game",
    "resume": "game.opening.open_game",
    "share": "game.opening.share",
    "hint": "coach.hints.answer",
    "guide": "coach.guide.answer",
    "annotate": "coach.review.annotate",
    "review": "coach.review.review",
    "retry": "coach.review.retry",
    "tutor": "coach.review.tutor",
    "work-on": "coach.review.work_on",
    "solve": "solver.solving.answer",
    "shorten": "solver.shortening.answer",
    "puzzle": "puzzles.turns.answer",
    "mistake": "puzzles.turns.own_puzzle",
    "hinted": "my_games.hinted",
    "dailies": "daily.dailies",
    "check": "editor.editing.check",
    "export": "editor.editing.export",
    "edit": "editor.editing.open_link",
    "partial": "editor.editing.read_text",
    "along": "editor.along.answer",
    "prospects": "editor.prospects.answer",
}
"""By a request's `do`, the function that returns its reply, or a `Job` for it.

`python3 playground/dev.py make protocol` writes these functions' types for JavaScript.
"""


def handler(catalogue_json: str) -> Callable[[str], Iterator[str]]:
    """`handle`, in the page's language."""
    return partial(handle, catalogue=Catalogue(**json.loads(catalogue_json)))


def handle(request_json: str, catalogue: Catalogue = ENGLISH) -> Iterator[str]:
    """Yield `{"progress": ...}` after each slice of a long job, then a `reply` or an `error`.

    The progress is the share that is done, or else an early reply, which a later one improves on.
    """
    with closing(_answer(json.loads(request_json), catalogue)) as job:
        try:
            while True:
                yield to_json({"progress": next(job)}, catalogue)
        except StopIteration as end:
            outcome = {"reply": end.value}
        except KlondikeError as error:
            outcome = {"error": error.reason}
    yield to_json(outcome, catalogue)


def answerer(do: str) -> Callable[..., object]:
    """A request's function. Each is imported when it is asked for, so no move waits for it."""
    module, _, name = ANSWERS[do].rpartition(".")
    function: Callable[..., object] = getattr(import_module(f"{__package__}.{module}"), name)
    return function


def _answer(request: dict[str, str], catalogue: Catalogue) -> Generator[object, None, object]:
    # Prebuilt replies are text, so they are translated as they are made.
    extra = [catalogue] if request["do"] == "prebuild" else []
    reply = answerer(request["do"])(request, *extra)
    return (yield from reply) if isinstance(reply, Generator) else reply
