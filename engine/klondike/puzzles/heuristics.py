"""How far a layout is, at the very least, from each goal that a puzzle can have."""

from collections.abc import Callable
from functools import lru_cache, partial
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
TURN_TWO: Final = "2 turned"
FINISH: Final = "can finish"
SEND_UP: Final = "on foundation"
PLACE: Final = "in tableau"
"""This and `SEND_UP` follow a card."""
NEVER: Final = 1000

_CLIMB: Final = {bit: LOWER[card] | bit for card, bit in BIT.items()}


class Heuristic(NamedTuple):
    """What guides and bounds the search for a goal."""

    form: str
    """The goal's text, without its card."""
    distance: Callable[[SeenLayout], int]
    """Never more than the steps that are needed: 0 when it is met, `NEVER` if it cannot be."""
    effort: int
    """How many layouts a search may look at while a player waits."""
    card: int = 0
    """The card that the goal names, if it names one."""

    @property
    def goal(self) -> str:
        """In the fence's words."""
        return f"{CARD[self.card].code} {self.form}" if self.card else self.form


def heuristic_for(goal: str) -> Heuristic:
    """Raises `KlondikeError` unless a puzzle can have this goal."""
    if heuristic := _HEURISTICS.get(" ".join(goal.lower().split())):
        return heuristic
    raise KlondikeError(say("{goal} is not a goal that a puzzle can have.", goal=quoted(goal)))


def _steps_to_turn(layout: SeenLayout) -> int:
    return 0 if TURNED in layout.runs else _steps_to_move(layout, layout.covering, layout.covering)


def _steps_to_turn_two(layout: SeenLayout) -> int:
    """A card that has just turned is unknown, so the second must be in another column."""
    turned = layout.runs.count(TURNED)
    if turned:
        return 0 if turned > 1 else _steps_to_move(layout, layout.covering, layout.covering)
    each = [_steps_to_move(layout, card, card) for card in members(layout.covering)]
    first, second, *_ = sorted([*each, NEVER, NEVER])
    return min(NEVER, max(first + 1, second))


def _steps_to_place(card: int, layout: SeenLayout) -> int:
    return 0 if card & sum(layout.runs) else _steps_to_move(layout, card, 0)


def _steps_to_send_up(card: int, layout: SeenLayout) -> int:
    """Each card of the climb takes a step, and so does each card that lies on one."""
    climb = _CLIMB[card] & ~layout.home
    if climb & ~(sum(layout.runs) | sum(layout.talon)):
        return NEVER
    steps, longest = climb.bit_count(), 0
    for run in layout.runs:
        for buried in members(climb & run & run - 1):
            cover = 1 << (run & buried - 1).bit_length() - 1
            waiting = (climb & ~_CLIMB[buried]).bit_count() + 1
            steps += 1
            longest = max(longest, _steps_to_move(layout, cover, cover) + waiting)
    return min(NEVER, max(steps, longest))


def _steps_to_move(layout: SeenLayout, movers: int, risers: int) -> int:
    """Until one of `movers` goes to a column, or one of `risers` goes up.

    It works backwards from them, as though nothing else were ever in the way.
    """
    runs, home, talon, _, _, covering, _ = layout
    face_up = ends = heads = 0
    for run in runs:
        face_up |= run
        ends |= run & -run
        heads |= 1 << run.bit_length() >> 1
    fits = with_twins(ends) >> 2 | (KINGS if 0 in runs else 0)
    supply = sum(talon) | home
    hidden = ~(face_up | supply)
    tried = movers
    least, steps = NEVER, 0
    while movers or risers:
        for card in members(risers):
            if not _CLIMB[card] & hidden:
                least = min(least, steps + (_CLIMB[card] & ~home).bit_count() + (not card & ends))
        steps += 1
        if movers & fits or steps >= least:
            return min(least, steps)
        # A place comes from a new host, from a twin that goes up, or from a column that empties.
        bases = heads & ~covering & ~TURNED if movers & KINGS else 0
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


_HEURISTICS: Final = {
    each.goal.lower(): each
    for each in (
        Heuristic(TURN, _steps_to_turn, 1500),
        Heuristic(TURN_TWO, _steps_to_turn_two, 1500),
        Heuristic(FINISH, _steps_to_finish, 400),
        *(Heuristic(SEND_UP, partial(_steps_to_send_up, card), 1500, card) for card in _CLIMB),
        *(Heuristic(PLACE, partial(_steps_to_place, card), 1500, card) for card in _CLIMB),
    )
}
