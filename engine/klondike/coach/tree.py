"""Moves among the known cards."""

from enum import Enum, auto
from typing import NamedTuple

from klondike.bits.foundations import foundations
from klondike.bits.sets import CARDS, KINGS, PAIRS, members
from klondike.coach.knowledge import Knowledge, State
from klondike.position import COLUMNS
from klondike.talon import stops


class Kind(Enum):
    """Where a transfer takes its card."""

    SHIFT = auto()
    """An anchor, with its run, to another column."""
    UP = auto()
    TALON_UP = auto()
    TALON_OUT = auto()
    DOWN = auto()


Transfer = tuple[Kind, int]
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
    return len(COLUMNS) - heads.bit_count() - state.lifted.bit_count()


class Reach(NamedTuple):
    """The known talon cards that taps can bring to the top."""

    this_pass: int
    next_pass: int
    places: dict[int, int]
    """How many talon cards come before each of those."""


class Tree:
    """The transfers that can be made with what is known, and from each state that follows."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.depths = dict(knowledge.depths)
        self.covering = sum(anchor for anchor, depth in knowledge.depths if depth)
        self.unlimited = knowledge.state.recycles is None
        self.free_talon = self.unlimited and knowledge.draw == 1
        """Whether any talon card can be had at any time, at no cost."""
        self._reaches: dict[tuple[int, int, bool], Reach] = {}

    def reach(self, state: State) -> Reach:
        """Where taps can stop, without turning a card that has not been seen."""
        key = state.talon, state.waste, state.recycles != 0
        if key not in self._reaches:
            cards = [card for card in self.knowledge.order if card & state.talon]
            draw, size = self.knowledge.draw, len(cards) + self.knowledge.unseen
            this_pass, next_pass = (
                {cards[n - 1]: n - 1 for n, _ in stops(size, waste, draw, False) if n <= len(cards)}
                for waste in (state.waste, 0)
            )
            later = sum(next_pass) if state.recycles != 0 else 0
            self._reaches[key] = Reach(sum(this_pass), later, this_pass | next_pass)
        return self._reaches[key]

    def transfers(self, state: State, *, sensible: bool) -> list[tuple[Transfer, State]]:
        """The legal transfers, each with its result. `sensible` leaves out the pointless ones."""
        face_up, anchors, home, talon, _, recycles, lifted = state
        ready, safe, tops, _ = foundations(home)
        exposed = open_pairs(face_up, face_up & ~anchors)
        fits = exposed >> 2 | KINGS if empty_columns(state) else exposed >> 2
        this_pass, next_pass, places = self.reach(state)
        at_hand = this_pass if self.knowledge.unseen else this_pass | next_pass
        shift, up, down = anchors & fits, face_up & exposed & ready, tops & fits
        talon_up, talon_out = at_hand & ready, at_hand & fits
        if sensible:
            if self.knowledge.unseen and self.unlimited:
                # Looking at the rest of the stock is free, so do nothing yet that may be regretted.
                down = 0
                if not self.free_talon:
                    talon_up = talon_out = 0
            if forced := up & safe:
                up, shift, talon_up, talon_out, down = forced & -forced, 0, 0, 0, 0
            elif self.free_talon and (forced := talon_up & safe):
                talon_up, shift, up, talon_out, down = forced & -forced, 0, 0, 0, 0
            else:
                waiting = anchors if self.free_talon else anchors | talon
                wanted = _hosts_wanted(
                    waiting << 2 | face_up & ready & ~exposed, at_hand | home & ~safe
                )
                down &= wanted & ~safe
                talon_out &= ~(ready & safe) & (wanted if self.free_talon else CARDS)

        waste, covering = state.waste, self.covering & anchors
        found = []
        for card in members(shift):
            turned = lifted | card & covering
            after = State(face_up, anchors ^ card, home, talon, waste, recycles, turned)
            found.append(((Kind.SHIFT, card), after))
        for card in members(up):
            turned = lifted | card & covering
            after = State(
                face_up ^ card, anchors & ~card, home | card, talon, waste, recycles, turned
            )
            found.append(((Kind.UP, card), after))
        for kind, cards in (Kind.TALON_UP, talon_up), (Kind.TALON_OUT, talon_out):
            for card in members(cards):
                left, place = recycles, places[card]
                if recycles is not None:
                    left = recycles if card & this_pass else recycles - 1
                elif not self.knowledge.unseen and (
                    place % self.knowledge.draw == 0 or place == talon.bit_count() - 1
                ):
                    place = 0
                if kind is Kind.TALON_UP:
                    after = State(face_up, anchors, home | card, talon ^ card, place, left, lifted)
                else:
                    after = State(face_up | card, anchors, home, talon ^ card, place, left, lifted)
                found.append(((kind, card), after))
        for card in members(down):
            after = State(face_up | card, anchors, home ^ card, talon, waste, recycles, lifted)
            found.append(((Kind.DOWN, card), after))
        return found

    def follow(self, line: list[Transfer]) -> list[State]:
        """The state after each transfer of a line, as far as its transfers are legal."""
        states = [self.knowledge.state]
        for transfer in line:
            after = dict(self.transfers(states[-1], sensible=False)).get(transfer)
            if after is None:
                break
            states.append(after)
        return states[1:]


def _hosts_wanted(hosts: int, supply: int) -> int:
    """Some hosts, and those that they need in turn when they are fetched from `supply`."""
    wanted = added = with_twins(hosts)
    while added:
        added = with_twins(added & supply) << 2 & ~wanted
        wanted |= added
    return wanted
