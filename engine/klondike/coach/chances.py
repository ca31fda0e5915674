"""The chance of winning, judged from what the player has seen."""

from collections.abc import Generator
from typing import Final

from klondike.coach.judgement import CERTAIN, Judge
from klondike.coach.knowledge import Knowledge, known_in
from klondike.coach.planning import best_chance
from klondike.coach.tree import Tree
from klondike.game import Game
from klondike.slices import finished, reporting

_MOST_KEPT: Final = 512

# A chance depends on what is known alone, so this saves time and never changes one.
_chances: dict[Knowledge, int] = {}


def chance(game: Game) -> float:
    """How often following hints wins from here, from 0 to 1.

    It depends only on the face-up cards and on the stock cards already turned in this game.
    """
    return finished(estimating(game))


def estimating(game: Game) -> Generator[None, None, float]:
    """`chance` in slices of about 10 ms. It answers for the game as it stood at the call."""
    game.position.check()
    return reporting(chance_given(known_in(game)), lambda: None)


def chance_given(knowledge: Knowledge) -> Generator[None, None, float]:
    """The chance with this knowledge. It yields after every state that it searches."""
    found = _chances.get(knowledge)
    if found is None:
        found = yield from best_chance(Judge(Tree(knowledge)))
        if len(_chances) >= _MOST_KEPT:
            _chances.clear()
        _chances[knowledge] = found
    return found / CERTAIN
