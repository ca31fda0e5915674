"""The engine's replies to a newcomer's likely opening."""

import random
from collections import Counter
from collections.abc import Iterator
from typing import Final

from klondike import DRAW, Game, Move, Position
from klondike.moves import UP
from klondike.safe import safe_moves
from klondike_playground.boards.prebuilt import Prebuilt
from klondike_playground.service.board.lesson import Lesson

MOMENTS: Final = 340
"""As many as keep the Play page within its 100 kB."""
NEWCOMERS: Final = 600
DEPTH: Final = 20
"""About as many moves as a newcomer makes while a slow link brings the engine."""

Moment = tuple[Position, int]
"""A position and its score: all that a view depends on, but for the words on the last move."""


def newcomer_moves(game: Game, source: random.Random) -> Iterator[Move]:
    """Play as a beginner might: mostly any move that looks useful, at times a tap on the stock."""
    while moves := game.legal_moves():
        position = game.position
        bases = [run[0] for hidden, run in position.columns if run and (hidden or run[0].rank < 13)]
        useful = [m for m in moves if m.to == UP or m.card in (*bases, *position.waste[-1:])]
        move = source.choice(useful) if useful and source.random() < 0.85 else DRAW
        if move not in moves:
            return
        game.play(move)
        yield move


def opening_replies(start: Position) -> Prebuilt:
    """The prebuilt replies. Every first move is among them, and every refusal of one."""
    prebuilt = Prebuilt(Lesson(start), merge=True)
    lines = _likely_lines(start)
    for line in lines:
        prebuilt.add_line(line)
    for line in lines:
        prebuilt.add_line(line)
        prebuilt.add_gestures(refused_drops=not line, further=False)
    return prebuilt


def _likely_lines(start: Position) -> list[list[str]]:
    """A line to each of the moments most often met, the start and the first moves first."""
    lines: dict[Moment, list[str]] = {}
    visits: Counter[Moment] = Counter()

    def visit(game: Game, weight: int) -> None:
        moment = game.position, game.score
        visits[moment] += weight
        if moment not in lines:
            lines[moment] = [str(move) for move in game.moves]

    game = Game(start)
    visit(game, 10**9)
    for move in game.legal_moves():
        game = Game(start)
        game.play(move)
        visit(game, 10**6)
        # For a player whose safe cards go up by themselves.
        while safe := safe_moves(game.position):
            game.play(safe[0])
            visit(game, 10**6)
    source = random.Random(0)
    for _ in range(NEWCOMERS):
        game = Game(start)
        for _ in zip(range(DEPTH), newcomer_moves(game, source), strict=False):
            visit(game, 1)
    return [lines[moment] for moment, _ in visits.most_common(MOMENTS)]
