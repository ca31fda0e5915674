"""The worker's one entry point: JSON in, JSON out."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from klondike import KlondikeError
from klondike.messages import ENGLISH, Catalogue
from klondike_playground.service.protocol import Request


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


def _answer(request: Request, catalogue: Catalogue) -> Generator[object, None, object]:
    # Each is imported at its first request, so that a first move does not wait for the solver.
    if request["do"] == "turn":
        from klondike_playground.service import turns

        return (yield from turns.answer(request))
    if request["do"] == "puzzle" or request["do"] == "mistake":
        from klondike_playground.service import puzzles

        return puzzles.answer(request)
    if request["do"] == "prebuild":
        from klondike_playground.service import prebuilding

        return (yield from prebuilding.answer(request, catalogue))
    if request["do"] == "hint":
        from klondike_playground.service import hinting

        return (yield from hinting.answer(request))
    if request["do"] == "solve" or request["do"] == "review":
        from klondike_playground.service import coaching

        return (yield from coaching.answer(request))
    if request["do"] == "shorten":
        from klondike_playground.service import shortening

        return (yield from shortening.answer(request))
    if (
        request["do"] == "annotate"
        or request["do"] == "judge"
        or request["do"] == "forewarn"
        or request["do"] == "way"
    ):
        from klondike_playground.service import reviewing

        return (yield from reviewing.answer(request))
    if request["do"] == "hinted" or request["do"] == "dailies":
        from klondike_playground.service import records

        return (yield from records.answer(request))
    if request["do"] == "check" or request["do"] == "export" or request["do"] == "edit":
        from klondike_playground.service import editing

        return editing.answer(request)
    if request["do"] == "partial":
        from klondike_playground.service import editing

        return editing.read_text(request)
    if request["do"] == "prospects":
        from klondike_playground.service import prospecting

        return (yield from prospecting.answer(request))
    if request["do"] == "along":
        from klondike_playground.service import along

        return along.answer(request)
    from klondike_playground.service import games

    return games.share(request) if request["do"] == "share" else games.open_game(request)
