"""A line to play, as the coach's replies give it."""

from collections.abc import Sequence

from klondike import Move, Position
from klondike.coach.remarks import steps_of
from klondike_playground.service.coach.protocol import StepRecord


def step_records(position: Position, line: Sequence[Move]) -> list[StepRecord]:
    """A line in words, a card's move at a time."""
    return [
        {"moves": [str(move) for move in step.moves], "text": step.text}
        for step in steps_of(position, line)
    ]
