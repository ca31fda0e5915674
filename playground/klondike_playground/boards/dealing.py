"""A deal made by hand, one card at a time."""

from collections.abc import Iterator

from klondike import Column, Position
from klondike.messages import say
from klondike.position import COLUMNS


def dealing(start: Position) -> Iterator[tuple[Position, str]]:
    """The position after each card of a deal made by hand: in rows, from left to right."""
    places = [(row, at) for row in range(len(COLUMNS)) for at in range(row, len(COLUMNS))]
    cards = [(hidden + run) for hidden, run in start.columns]

    def laid_out(dealt: list[tuple[int, int]], rest: list[tuple[int, int]]) -> Position:
        depths = [sum(at == column for _, at in dealt) for column in range(len(COLUMNS))]
        columns = tuple(
            column if depth > len(column.hidden) else Column(column.hidden[:depth])
            for column, depth in zip(start.columns, depths, strict=True)
        )
        undealt = tuple(cards[at][row] for row, at in rest)
        return start._replace(columns=columns, stock=undealt + start.stock)

    yield laid_out([], places), ""
    for count, (row, at) in enumerate(places, 1):
        note = say("Row {row}: a face-down card on column {column}.", row=row + 1, column=at + 1)
        if row == at:
            note = say(
                "Row {row} starts with a face-up card on column {column}.",
                row=row + 1,
                column=at + 1,
            )
        if count == len(places):
            note = say(
                "The last card lies face up. The {left} left over are the stock.",
                left=len(start.stock),
            )
        yield laid_out(places[:count], places[count:]), note
