"""Trying rival lines against guesses at the face-down cards.

Counting cannot tell whether the talon can still be cleared in the passes left. A short search can,
once the face-down cards are given names, so it is run on many arrangements of the unknown cards.
"""

from collections.abc import Generator
from copy import copy
from random import Random
from typing import Final

from klondike.bits.sets import CARDS, KINGS, members
from klondike.coach.knowledge import State
from klondike.coach.tree import Kind, Transfer, Tree

_GUESSES: Final = 24
_VISITS_A_TRY: Final = 100
_MOST_VISITS: Final = 4500


def winning_percentages(tree: Tree, rivals: list[State]) -> Generator[None, None, list[int]]:
    """For each state, which has just turned a card, the percentage of guesses in which it wins."""
    start = tree.knowledge.state
    unknown = list(members(CARDS ^ (start.face_up | start.home | start.talon)))
    # A fixed seed: the same knowledge always gets the same guesses.
    rng = Random(0)
    wins = [0] * len(rivals)
    guesses = visits = 0
    while guesses < _GUESSES and visits < _MOST_VISITS:
        guess = _Guess(tree, sorted(unknown, key=lambda _: rng.random()))
        for at, rival in enumerate(rivals):
            wins[at] += guess.wins(rival)
            yield
        guesses += 1
        visits += guess.visits
    return [100 * count // guesses for count in wins]


class _Guess:
    """One arrangement of the unknown cards."""

    def __init__(self, tree: Tree, unknown: list[int]) -> None:
        self.under: dict[int, int] = {}
        for card, depth in tree.knowledge.depths:
            for _ in range(depth):
                self.under[card] = unknown.pop()
                card = self.under[card]
        self.tree = copy(tree)
        self.tree.covering = sum(self.under)
        self.visits = 0

    def wins(self, start: State) -> bool:
        """Whether a short depth-first search turns every card and empties the talon."""
        pending, seen = [start], set()
        for _ in range(_VISITS_A_TRY):
            if not pending:
                break
            self.visits += 1
            state = self._turned(pending.pop())
            if state.face_up | state.home == CARDS:
                return True
            for _, after in sorted(self.tree.transfers(state, sensible=True), key=_appeal):
                if after not in seen:
                    seen.add(after)
                    pending.append(after)
        return False

    def _turned(self, state: State) -> State:
        face_up, anchors, home, talon, waste, recycles, lifted = state
        if not lifted:
            return state
        card = self.under[lifted]
        anchor = card if card in self.under else card & ~KINGS
        return State(face_up | card, anchors | anchor, home, talon, waste, recycles)


def _appeal(option: tuple[Transfer, State]) -> tuple[bool, int, int]:
    """Highest is tried first: turn a card, tidy the columns, then the talon in its order."""
    (kind, _), after = option
    if kind is Kind.SHIFT or kind is Kind.UP:
        within_pass = 2 if after.lifted else 1
    else:
        within_pass = -2 * after.waste - (kind is Kind.TALON_OUT)
    return kind is not Kind.DOWN, after.recycles or 0, within_pass
