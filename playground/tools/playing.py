"""Whole games, played by hints."""

import time

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import hint

MODES = {"draw1": DRAW_1, "draw3_3pass": DRAW_3, "draw3": Rules(draw=3, passes=None)}


def follow_hints(rules: Rules, number: int) -> dict[str, float]:
    """Play one deal by hints alone."""
    game = Game.from_number(number, rules)
    seconds = []
    while True:
        started = time.process_time()
        advice = hint(game)
        seconds.append(time.process_time() - started)
        if advice is None:
            break
        game.play(advice.move)
    return {
        "won": game.position.is_won,
        "hints": len(seconds),
        "seconds": sum(seconds),
        "slowest": max(seconds),
    }
