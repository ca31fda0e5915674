"""Where a player is likely to take a game in the next few moves."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate
from typing import Final

from klondike import Game, Move, Position
from klondike.cards import KING
from klondike.finish import finishing_line
from klondike.moves import UP
from klondike.position import FOUNDATIONS
from klondike.rules import apply, legal_moves
from klondike.scoring import points
from klondike_playground.service.board.lesson import Lesson

Moment = tuple[Position, int]
"""A position and the points so far: all that a view depends on, but for the last move."""

UNDOS: Final = 10
"""How many times Undo is answered, and Redo."""
_AFTER_UNDO: Final = 0.1
"""The chance that a player takes a move back, and goes on from there."""

# A player may make a few moves more, and leave before there are new replies. So these reach
# past ten moves, and the moments that are answered in full reach past the present one.
DEPTH: Final = 14
_WIDTH: Final = 40
_LEAST_CHANCE: Final = 0.002
_NEAR_DEPTH: Final = 2
_NEAR_CHANCE: Final = 0.05

# How readily each kind of move is made. `bench loading kept_replies` shows what a change does.
_APPEAL: Final = {
    "up": 6.0,
    "uncover": 6.0,
    "from waste": 3.0,
    "empty a column": 2.0,
    "draw": 2.5,
    "free a card": 1.0,
    "aimless": 0.03,
}


def _kind(position: Position, move: Move) -> str:
    card = move.card
    if card is None:
        return "draw"
    if move.to == UP:
        return "up"
    source = position.pile_of(card) or "waste"
    if source == "waste":
        return "from waste"
    if source in FOUNDATIONS:
        return "aimless"
    hidden, run = position.columns[int(source) - 1]
    if run[0] is not card:
        freed = run[run.index(card) - 1]
        return "free a card" if freed.rank == position.foundations[freed.suit] + 1 else "aimless"
    if hidden:
        return "uncover"
    return "aimless" if card.rank == KING else "empty a column"


@lru_cache(maxsize=2048)
def _choices(position: Position) -> list[tuple[Move, float, Position, int]]:
    moves = legal_moves(position)
    places = Counter(move.card for move in moves if move.to != UP)
    appeals = [
        _APPEAL[_kind(position, move)] / (1 if move.to == UP else places[move.card])
        for move in moves
    ]
    total = sum(appeals)
    return [
        (move, appeal / total, apply(position, move), points(position, move))
        for move, appeal in zip(moves, appeals, strict=True)
    ]


def choices(moment: Moment) -> Iterator[tuple[Move, float, Moment]]:
    """Each legal move, the chance that it is made, and where it leads."""
    position, total = moment
    for move, chance, after, gained in _choices(position):
        yield move, chance, (after, total + gained)


def moments_of(game: Game) -> list[Moment]:
    """The start, and the moment after each move."""
    totals = accumulate(map(points, game.positions, game.moves), initial=0)
    return list(zip(game.positions, totals, strict=True))


def likeliest_lines(lesson: Lesson, goes_on: Callable[[list[str]], bool]) -> Iterator[list[str]]:
    """A board's lines, the likeliest first, but for those after which play never `goes_on`."""
    pending: list[tuple[float, list[str], Position]] = [(-1.0, [], lesson.start)]
    while pending:
        chance, line, position = heappop(pending)
        if line and not goes_on(line):
            continue
        yield line
        shown = [each for each in _choices(position) if lesson.shows(position, each[0])]
        total = sum(share for _, share, _, _ in shown)
        for move, share, after, _ in shown:
            heappush(pending, (chance * share / total, [*line, str(move)], after))


def moments_to_answer(
    game_after: Callable[[list[str]], Game],
    moves: list[str],
    undone: list[str],
    deepest: int = DEPTH,
) -> Generator[None, None, tuple[dict[Moment, list[str]], set[Moment]]]:
    """A line to each moment that is worth having, the earliest first; and the nearest moments.

    They are those of Undo, Redo and Finish game, the likely ones, and all that follow a near one.
    """
    lines: dict[Moment, list[str]] = {}
    finish = [str(move) for move in finishing_line(game_after(moves).position) or ()]
    for whole in (moves + undone[:UNDOS], moves + finish):
        path = moments_of(game_after(whole))
        for count in range(max(0, len(moves) - UNDOS), len(path)):
            lines.setdefault(path[count], whole[:count])
        yield

    reached = {path[len(moves)]: 1.0}
    if moves:
        reached[path[len(moves) - 1]] = _AFTER_UNDO
    near: set[Moment] = set()
    for depth in range(deepest):
        chances: dict[Moment, float] = {}
        ways: dict[Moment, list[str]] = {}
        for moment, chance in reached.items():
            if is_near := depth <= _NEAR_DEPTH and chance >= _NEAR_CHANCE:
                near.add(moment)
            for move, share, after in choices(moment):
                chances[after] = chances.get(after, 0) + chance * share
                ways.setdefault(after, [*lines[moment], str(move)])
                if is_near:
                    lines.setdefault(after, ways[after])
            yield
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:_WIDTH]
        reached = {each: chances[each] for each in likeliest if chances[each] >= _LEAST_CHANCE}
        for moment in reached:
            lines.setdefault(moment, ways[moment])
    return lines, near
