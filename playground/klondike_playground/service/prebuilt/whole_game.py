"""Replies to a whole game's likely next moves: a newcomer's first, or those of a saved game."""

from collections.abc import Generator

from klondike.messages import Catalogue
from klondike.notation import parse_position
from klondike.position import COLUMNS
from klondike.slices import reporting
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.jobs import Job
from klondike_playground.service.prebuilt.builder import Prebuilder
from klondike_playground.service.prebuilt.format import drops, taps
from klondike_playground.service.prebuilt.likely import DEPTH, moments_to_answer
from klondike_playground.service.prebuilt.protocol import PrebuildRequest

_last: list[Prebuilder] = []


def add_likely(
    prebuilder: Prebuilder, moves: list[str], undone: list[str], deepest: int = DEPTH
) -> Generator[None, None, Prebuilder]:
    """Add the moments that are likely up to `deepest` moves after `moves`, with their gestures."""
    # A long game is replayed a little at a time.
    for count in range(0, len(moves), 50):
        prebuilder.game(moves[:count])
        yield
    lines, near = yield from moments_to_answer(prebuilder.game, moves, undone, deepest)
    for moment, line in lines.items():
        view = prebuilder.add(line, moment)
        prebuilder.ask(moment, _gestures(view, is_near=moment in near))
        yield
    return prebuilder


def _gestures(view: View, *, is_near: bool) -> list[str]:
    """Refusals cost most, so a far moment has only those of a tap on an uncovered card."""
    if is_near:
        return taps(view) + drops(view, legal_only=False)
    tops = [card for pile in ("waste", *COLUMNS) for card in view["piles"][pile]["cards"][-1:]]
    tapped = [card for card, targets in view["targets"].items() if targets or card in tops]
    return ["draw", *(f"tap {card}" for card in tapped)]


def answer(request: PrebuildRequest, catalogue: Catalogue) -> Job[str]:
    """The text of the replies. They are translated as they are made, so that no slice is long."""
    lesson = Lesson(parse_position(request["start"]))
    earlier = next((each for each in _last if each.lesson == lesson), None)
    prebuilder = Prebuilder(lesson, earlier=earlier)

    def work() -> Generator[None, None, str]:
        yield from add_likely(prebuilder, request["moves"].split(), request["undone"].split())
        _last[:] = [prebuilder]
        return (yield from prebuilder.written(catalogue))

    return reporting(work(), lambda: 0.0)
