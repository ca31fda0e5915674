"""Whole games, played by hints.

Only the engine's public names are used, so that an earlier release can play them too.
"""

from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from typing import Any, Final

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import hint
from tools.measuring import fingerprint, resumable_map

MODES: Final = {"draw1": DRAW_1, "draw3": DRAW_3, "draw3_unlimited": Rules(draw=3, passes=None)}
"""The variants that are measured, by id. Release 1.0 has no `klondike.variants`."""
FIRST_DEAL: Final = 1_000_001
"""Above 32,000, deal numbers are well shuffled. Nothing was tuned on those from here on."""


def hints_win(game: Game) -> bool:
    """Play a game on by hints alone, until its result is sure."""
    while advice := hint(game):
        game.play(advice.move)
        # The lowest card that is not home can then always go up.
        if game.rules == DRAW_1 and not any(column.hidden for column in game.position.columns):
            return True
    return game.position.is_won


def follow_hints(rules: Rules, number: int) -> dict[str, Any]:
    """One deal: whether hints won it, and their moves until that was sure."""
    game = Game.from_number(number, rules)
    return {"won": hints_win(game), "moves": " ".join(map(str, game.moves))}


def hinted_games(mode: str, numbers: Iterable[int], args: Namespace) -> list[dict[str, Any]]:
    """`follow_hints` for many deals, which are played once for all the commands that ask."""
    name, play = f"hints-{mode}-{fingerprint(__file__)}", partial(follow_hints, MODES[mode])
    return resumable_map(name, play, numbers, jobs=args.jobs, fresh=args.fresh)
