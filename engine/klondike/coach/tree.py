"""Moves among the known cards."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from klondike.bits.foundations import foundations
from klondike.bits.sets import CARDS, KINGS, PAIRS, members
from klondike.coach.knowledge import Knowledge, State
from klondike.position import COLUMNS
from klondike.talon import stops

_COLUMNS: Final = len(COLUMNS)


class Route(IntEnum):
    """Where a transfer takes its card."""

    SHIFT = auto()
    """An anchor, with its run, to another column."""
    UP = auto()
    TALON_UP = auto()
    TALON_OUT = auto()
    DOWN = auto()


SeenTransfer = tuple[Route, int]
"""A move of one card that names no column, and takes for granted any taps or hop that it needs."""


def with_twins(cards: int) -> int:
    """The cards, and their twins."""
    return ((cards | cards >> 1) & PAIRS) * 3


def open_pairs(hosts: int, loose: int) -> int:
    """The pairs that have more cards among `hosts` than there are loose cards to lie on them."""
    riders = loose << 2
    one_spare = (hosts | hosts >> 1) & ~(riders | riders >> 1)
    two_hosts = hosts & hosts >> 1 & ~(riders & riders >> 1)
    return ((one_spare | two_hosts) & PAIRS) * 3


def empty_columns(state: State) -> int:
    """How many columns are empty."""
    heads = state.anchors | state.face_up & KINGS
    return _COLUMNS - heads.bit_count() - state.lifted.bit_count()


def hosts_wanted(hosts: int, supply: int) -> int:
    """Some hosts, and those that they need in turn when they are fetched from `supply`."""
    wanted = added = with_twins(hosts)
    while added:
        added = with_twins(added & supply) << 2 & ~wanted
        wanted |= added
    return wanted


def movable(
    state: State, covering: int, at_hand: int, sensible: bool, free_talon: bool, looking: bool
) -> tuple[int, int, int, int, int]:
    """For each `Route` in turn, the cards that can make it. `sensible` leaves out pointless ones.

    `covering` are the anchors with a card under them, and `at_hand` the talon cards within reach.
    `looking` says that stock cards are still unseen, and that it costs nothing to see them.
    """
    face_up, anchors, home, talon, _, _, _ = state
    ready, safe, tops, _ = foundations(home)
    exposed = open_pairs(face_up, face_up & ~anchors)
    fits = exposed >> 2 | KINGS if empty_columns(state) else exposed >> 2
    shift, up, down = anchors & fits, face_up & exposed & ready, tops & fits
    talon_up, talon_out = at_hand & ready, at_hand & fits
    if not sensible:
        return shift, up, talon_up, talon_out, down
    if looking:
        # Until every choice is known, only turn a card that is ready, or send up a safe one.
        shift &= covering
        up &= safe | covering
        talon_up &= safe
        talon_out = down = 0
        if not free_talon:
            talon_up = 0
    forced = up & safe
    if forced:
        return 0, forced & -forced, 0, 0, 0
    forced = talon_up & safe
    if forced and free_talon:
        return 0, 0, forced & -forced, 0, 0
    waiting = anchors if free_talon else anchors | talon
    wanted = hosts_wanted(waiting << 2 | face_up & ready & ~exposed, at_hand | home & ~safe)
    talon_out &= ~(ready & safe)
    if free_talon:
        talon_out &= wanted
    return shift, up, talon_up, talon_out, down & wanted & ~safe


class TalonReach(NamedTuple):
    """The known talon cards that taps can bring to the top."""

    this_pass: int
    next_pass: int
    order: list[int]
    """All the known talon cards, first turned first. Empty where their order does not matter."""


class Tree:
    """The transfers that can be made with what is known, and from each state that follows."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.depths = dict(knowledge.depths)
        self.covering = sum(anchor for anchor, depth in knowledge.depths if depth)
        self.unlimited = knowledge.state.recycles is None
        self.free_talon = self.unlimited and knowledge.draw == 1
        """Whether any talon card can be had at any time, at no cost."""
        self._reaches: dict[tuple[int, int, bool], TalonReach] = {}

    def with_tableau(self, state: State, depths: tuple[tuple[int, int], ...]) -> "Tree":
        """A tree that starts later in the game, with no more known of the talon."""
        tree = Tree(self.knowledge._replace(state=state, depths=depths))
        tree._reaches = self._reaches
        return tree

    def reach(self, state: State) -> TalonReach:
        """Where taps can stop, without turning a card that has not been seen."""
        _, _, order, unseen, draw = self.knowledge
        talon = state.talon
        if self.free_talon and not unseen:
            return TalonReach(talon, talon, [])
        key = talon, state.waste, state.recycles != 0
        found = self._reaches.get(key)
        if found is None:
            cards = [card for card in order if card & talon]
            this_pass = sum(map(cards.__getitem__, _showing(len(cards), unseen, state.waste, draw)))
            next_pass = sum(map(cards.__getitem__, _showing(len(cards), unseen, 0, draw)))
            found = self._reaches[key] = TalonReach(this_pass, next_pass if key[2] else 0, cards)
        return found

    def transfers(
        self, state: State, *, sensible: bool, of: int = CARDS
    ) -> list[tuple[SeenTransfer, State]]:
        """The legal transfers `of` some cards, with results. `sensible` omits pointless ones."""
        face_up, anchors, home, talon, waste, recycles, lifted = state
        unseen = self.knowledge.unseen
        this_pass, next_pass, order = self.reach(state)
        at_hand = this_pass if unseen else this_pass | next_pass
        covering = self.covering & anchors
        shift, up, talon_up, talon_out, down = movable(
            state, covering, at_hand, sensible, self.free_talon, self.unlimited and unseen > 0
        )
        found = []
        for card in members(shift & of):
            turned = lifted | card & covering
            after = State(face_up, anchors ^ card, home, talon, waste, recycles, turned)
            found.append(((Route.SHIFT, card), after))
        for card in members(up & of):
            turned = lifted | card & covering
            after = State(
                face_up ^ card, anchors & ~card, home | card, talon, waste, recycles, turned
            )
            found.append(((Route.UP, card), after))
        for kind, cards in (Route.TALON_UP, talon_up), (Route.TALON_OUT, talon_out):
            for card in members(cards & of):
                left, place = recycles, order.index(card) if order else 0
                if recycles is not None:
                    left = recycles if card & this_pass else recycles - 1
                elif not unseen and (place % self.knowledge.draw == 0 or place == len(order) - 1):
                    place = 0
                if kind is Route.TALON_UP:
                    after = State(face_up, anchors, home | card, talon ^ card, place, left, lifted)
                else:
                    after = State(face_up | card, anchors, home, talon ^ card, place, left, lifted)
                found.append(((kind, card), after))
        for card in members(down & of):
            after = State(face_up | card, anchors, home ^ card, talon, waste, recycles, lifted)
            found.append(((Route.DOWN, card), after))
        return found

    def follow(self, line: list[SeenTransfer]) -> list[State]:
        """The state after each transfer of a line, as far as its transfers are legal."""
        states = [self.knowledge.state]
        for transfer in line:
            after = dict(self.transfers(states[-1], sensible=False, of=transfer[1])).get(transfer)
            if after is None:
                break
            states.append(after)
        return states[1:]


@lru_cache(maxsize=1 << 12)
def _showing(known: int, unseen: int, waste: int, draw: int) -> list[int]:
    """The places, from 0, of the known talon cards that come to the top in the rest of a pass."""
    return [stop - 1 for stop, _ in stops(known + unseen, waste, draw, False) if stop <= known]
