"""The cards that a player has seen, and the steps that can be made with them.

Cards are bits, as in `klondike.bits.sets`. A run is a set too: its lowest bit is its exposed end.
Unlike the coach's knowledge this keeps the columns, because par counts a hop between twins.
"""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from klondike.bits.foundations import PILES, foundations
from klondike.bits.sets import BIT, CARD, KINGS, WIDTH, members, set_of
from klondike.coach.tree import with_twins
from klondike.game import Game
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.talon import stops

TURNED: Final = 1 << WIDTH + 4
"""The run of a column whose card has just turned. It is unknown, so it takes and goes nowhere."""


class SeenLayout(NamedTuple):
    """A position without its unseen cards."""

    runs: tuple[int, ...]
    home: int
    talon: tuple[int, ...]
    """The waste and stock, first turned first, with 0 for a card not yet seen."""
    waste: int
    recycles: int | None
    covering: int
    """The cards that lie directly on a face-down one."""
    draw: int


class Source(Enum):
    """Where a step takes its card from."""

    TALON = auto()
    HOME = auto()
    HEAD = auto()
    """It is the deepest face-up card of its column."""
    TAIL = auto()
    """It lies on a face-up card."""


class CardStep(NamedTuple):
    """One card's move, with the taps that bring it to the top of the waste."""

    card: int
    source: Source
    to: str
    taps: int
    before: SeenLayout
    after: SeenLayout

    @property
    def host(self) -> int:
        """The card that it comes to lie on, or 0 for a foundation or an empty column."""
        run = 0 if self.to == UP else self.before.runs[COLUMNS.index(self.to)]
        return run & -run


Steps = tuple[CardStep, ...]


def layout_of(position: Position, unseen: int) -> SeenLayout:
    """What is known of a position, when the last `unseen` stock cards have never been turned."""
    talon = [BIT[card] for card in position.waste + position.stock]
    passes = position.rules.passes
    return SeenLayout(
        tuple(set_of(column.run) for column in position.columns),
        sum(PILES[suit][height] for suit, height in enumerate(position.foundations)),
        tuple(talon[: len(talon) - unseen] + [0] * unseen),
        len(position.waste),
        None if passes is None else passes - position.pass_number,
        set_of(run[0] for hidden, run in position.columns if hidden),
        position.rules.draw,
    )


def moves_of(line: Iterable[CardStep]) -> tuple[Move, ...]:
    """Steps as the moves of a game."""
    return tuple(
        move for step in line for move in [DRAW] * step.taps + [Move(CARD[step.card], step.to)]
    )


def steps_of(game: Game) -> Steps:
    """A game's moves as steps. They show the whole stock, so they are for looking back."""
    layouts, line, since = [layout_of(position, 0) for position in game.positions], [], 0
    for at, move in enumerate(game.moves):
        if move.card:
            card, before = BIT[move.card], layouts[since]
            source = Source.HOME if card & before.home else Source.TALON
            if run := next((run for run in before.runs if run & card), 0):
                source = Source.HEAD if run < 2 * card else Source.TAIL
            line.append(CardStep(card, source, move.to, at - since, before, layouts[at + 1]))
            since = at + 1
    return tuple(line)


def taps_to(layout: SeenLayout) -> dict[int, int]:
    """The fewest taps that bring each known talon card to the top, if any do."""
    found = _stops(len(layout.talon), layout.waste, layout.draw, layout.recycles != 0)
    slowest_first = sorted(found, key=lambda stop: -stop[-1])
    return {card: taps for stop, _, taps in slowest_first if (card := layout.talon[stop - 1])}


def in_reach(layout: SeenLayout) -> int:
    """The known talon cards that taps alone can bring to the top."""
    found = _stops(len(layout.talon), layout.waste, layout.draw, layout.recycles != 0)
    return sum(layout.talon[stop - 1] for stop, _, _ in found)


def steps_from(layout: SeenLayout) -> list[CardStep]:
    """Every step, but that a King is offered one empty column, and never leaves one for it."""
    runs, home, talon, waste, recycles, covering, draw = layout
    ready, _, tops, _ = foundations(home)
    takers = [with_twins(run & -run) >> 2 for run in runs]
    if 0 in runs:
        takers[runs.index(0)] = KINGS
    fits = 0
    for taken in takers:
        fits |= taken
    found = []

    def place(card: int, part: int, source: Source, taps: int, lifted: SeenLayout) -> None:
        """Each place for `part`, which `card` heads, once it has been lifted off the layout."""
        if card & ready and part == card:
            after = SeenLayout(lifted.runs, home | card, *lifted[2:])
            found.append(CardStep(card, source, UP, taps, layout, after))
        if card & fits and not (card & KINGS & ~covering and source is Source.HEAD):
            for at, taken in enumerate(takers):
                if card & taken:
                    built = list(lifted.runs)
                    built[at] |= part
                    after = SeenLayout(tuple(built), *lifted[1:])
                    found.append(CardStep(card, source, COLUMNS[at], taps, layout, after))

    for at, run in enumerate(runs):
        if movers := run & fits | run & -run & ready:
            for card in members(movers):
                part = run & 2 * card - 1
                left = (*runs[:at], TURNED if card & covering else run ^ part, *runs[at + 1 :])
                lifted = SeenLayout(left, home, talon, waste, recycles, covering & ~card, draw)
                place(card, part, Source.HEAD if part == run else Source.TAIL, 0, lifted)
    playable = fits | ready
    for stop, recycled, taps in _stops(len(talon), waste, draw, recycles != 0):
        if (card := talon[stop - 1]) & playable:
            rest = talon[: stop - 1] + talon[stop:]
            lifted = SeenLayout(
                runs, home, rest, stop - 1, recycles and recycles - recycled, covering, draw
            )
            place(card, card, Source.TALON, taps, lifted)
    for card in members(tops & fits):
        place(card, card, Source.HOME, 0, SeenLayout(runs, home ^ card, *layout[2:]))
    return found


@lru_cache(maxsize=1 << 11)
def _stops(size: int, waste: int, draw: int, can_recycle: bool) -> list[tuple[int, bool, int]]:
    """`talon.stops`, each with the taps that it takes."""

    def taps(cards: int) -> int:
        return -(-cards // draw)

    return [
        (stop, recycled, taps(size - waste) + 1 + taps(stop) if recycled else taps(stop - waste))
        for stop, recycled in stops(size, waste, draw, can_recycle)
    ]
