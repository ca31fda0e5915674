"""The inputs of the benchmark of waits."""

from collections import Counter
from itertools import cycle, islice
from math import ceil
from random import Random
from typing import NamedTuple

from klondike import Game, Move
from klondike.deals.catalogue import winnable_numbers
from klondike.moves import UP
from klondike.position import COLUMNS
from klondike.rules import apply, legal_moves
from klondike.variants import Variant
from tools.simple_player import Habit, Player

_FEWEST_MOVES = 30


class Trial(NamedTuple):
    """One measure, in one variant, at one size."""

    measure: str
    variant: Variant | None
    scale: int
    count: int
    """How many games, at the ordinary size. The larger has a third as many."""

    def games(self, length=None):
        """Games that no other trial has, so that the engine remembers nothing of them.

        `length` is that of an ordinary one, if it is not to be as the player left it.
        """
        source = Random(f"{self.measure} {self.variant.id} {self.scale}")
        games = (_played(self.variant.rules, source) for _ in iter(int, 1))
        fit = (
            game
            for game in games
            if len(game.moves) >= _FEWEST_MOVES and any(map(_detour, game.positions[:-1]))
        )
        for game in islice(fit, self.count if self.scale == 1 else ceil(self.count / 3)):
            yield _lengthened(game, self.scale * (length or len(game.moves)))


def halfway(game):
    return game.copy(len(game.moves) // 2)


def _played(rules, source):
    """A winnable deal, until the simple player is stuck or has nothing left to choose."""
    game = Game.from_number(source.choice(winnable_numbers(rules)), rules)
    for _ in Player(Habit, source).moves(game):
        if game.can_finish:
            break
    return game


def _lengthened(game, length):
    """The same game, with cards moved to and fro wherever one can be."""
    detours = list(map(_detour, game.positions[:-1]))
    places = [at for at, detour in enumerate(detours) if detour]
    repeats = Counter(islice(cycle(places), (length - len(game.moves)) // 2))
    longer = Game(game.start)
    for at, move in enumerate(game.moves):
        longer.play_all([*detours[at] * repeats[at], move])
    return longer


def _detour(position):
    """A move and the one that reverses it, or nothing."""
    for move in legal_moves(position):
        if move.card and move.card not in position.waste:
            pile, after = position.pile_of(move.card), apply(position, move)
            back = Move(move.card, pile if pile in COLUMNS else UP)
            if back in legal_moves(after) and apply(after, back).columns == position.columns:
                return [move, back]
    return []
