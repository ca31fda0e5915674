"""A line to play, as the coach's replies give it."""

from collections.abc import Sequence

from klondike import Move, Position
from klondike.coach.remarks import steps_of
from klondike.rules import apply
from klondike_playground.service.coach.protocol import StepRecord


def step_records(position: Position, line: Sequence[Move]) -> list[StepRecord]:
    """A line in words, a card's move at a time."""
    records: list[StepRecord] = []
    for step in steps_of(position, line):
        texts = []
        for at, move in enumerate(step.moves):
            texts.append(next(steps_of(position, step.moves[at:])).text)
            position = apply(position, move)
        records.append({"moves": [str(move) for move in step.moves], "text": step.text})
        if texts[1:]:
            records[-1]["afterTaps"] = texts[1:]
    return records
