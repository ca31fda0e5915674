"""How far a layout is, at the very least, from each goal that a puzzle can have."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

from klondike.bits.sets import BIT, CARD, KINGS, LOWER, members
from klondike.cards import PACK
from klondike.coach.tree import with_twins
from klondike.errors import KlondikeError, quoted
from klondike.finish import finishing_line
from klondike.messages import say
from klondike.position import Column, Position, Rules
from klondike.puzzles.layout import TURNED, SeenLayout

TURN: Final = "1 turned"
FINISH: Final = "can finish"
NEVER: Final = 1000

_CLIMB: Final = {bit: LOWER[card] | bit for card, bit in BIT.items()}


class Heuristic(NamedTuple):
    """What guides and bounds the search for a goal."""

    goal: str
    """The goal's text."""
    distance: Callable[[SeenLayout], int]
    """Never more than the steps that are needed: 0 when it is met, `NEVER` if it cannot be."""
    effort: int
    """How many layouts a search may look at while a player waits."""


def heuristic_for(goal: str) -> Heuristic:
    """Raises `KlondikeError` unless a puzzle can have this goal."""
    words = " ".join(goal.lower().split())
    if words == TURN:
        return Heuristic(TURN, _steps_to_turn, 1500)
    if words == FINISH:
        return Heuristic(FINISH, _steps_to_finish, 400)
    raise KlondikeError(say("{goal} is not a goal that a puzzle can have.", goal=quoted(goal)))


def _steps_to_turn(layout: SeenLayout) -> int:
    """Work backwards from the covering cards, as though nothing else were ever in the way."""
    runs, home, talon, _, _, covering, _ = layout
    if TURNED in runs:
        return 0
    face_up = ends = heads = 0
    for run in runs:
        face_up |= run
        ends |= run & -run
        heads |= 1 << run.bit_length() >> 1
    fits = with_twins(ends) >> 2 | (KINGS if 0 in runs else 0)
    supply = sum(talon) | home
    hidden = ~(face_up | supply)
    movers = risers = tried = covering
    least, steps = NEVER, 0
    while movers or risers:
        for card in members(risers):
            if not _CLIMB[card] & hidden:
                least = min(least, steps + (_CLIMB[card] & ~home).bit_count() + (not card & ends))
        steps += 1
        if movers & fits or steps >= least:
            return min(least, steps)
        # A place comes from a new host, from a twin that goes up, or from a column that empties.
        bases = heads & ~covering if movers & KINGS else 0
        risers = with_twins(movers) & face_up & ~heads | bases
        movers = (with_twins(movers) << 2 & supply | bases & ~KINGS) & ~tried
        tried |= movers
    return least


@lru_cache(maxsize=1 << 11)
def _steps_to_finish(layout: SeenLayout) -> int:
    runs, home, talon, waste, recycles, _, draw = layout
    cards = tuple(CARD[card] for card in talon)
    position = Position(
        tuple(Column((), tuple(CARD[card] for card in members(run))[::-1]) for run in runs),
        tuple((_CLIMB[BIT[king]] & home).bit_count() for king in PACK[-4:]),
        cards[waste:],
        cards[:waste],
        Rules(draw, None if recycles is None else recycles + 1),
    )
    return 0 if position.is_won or finishing_line(position) else 1
