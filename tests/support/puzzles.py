"""Checks of a published puzzle that share no search with the code that found it."""

from random import Random

from klondike import DRAW, Column, Game
from klondike.coach.beginner import tempting_move
from klondike.goals import Goal
from klondike.puzzles import Puzzle, Standing
from klondike.rules import apply


def fewest(start, goal, most, *, taps_count=False):
    """The fewest moves that meet a fence's goal, by trying every legal one; `None` past `most`."""

    def key(position):
        passes = position.pass_number if position.rules.passes else 0
        return frozenset(position.columns), position.stock, position.waste, passes

    if goal.is_met(start):
        return 0
    seen, layer = {key(start)}, [start]
    for made in range(1, most + 1):
        following = {}
        for position in layer:
            for move in Game(position).legal_moves():
                after = apply(position, move)
                if key(after) in seen:
                    continue
                if move == DRAW and not taps_count:
                    seen.add(key(after))
                    layer.append(after)
                elif goal.is_met(after):
                    return made
                elif made < most:
                    following[key(after)] = after
        layer = [position for each, position in following.items() if each not in seen]
        seen.update(following)
    return None


def refilled(game, random):
    """The same game, from a deal with other cards in the places that are still unseen."""
    unturned = min(len(position.stock) for position in game.positions)
    start = game.start
    unseen = [card for column in game.position.columns for card in column.hidden]
    unseen += start.stock[len(start.stock) - unturned :]
    swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    columns = tuple(Column(swapped(hidden), run) for hidden, run in start.columns)
    other = Game(start._replace(columns=columns, stock=swapped(start.stock)))
    other.play_all(game.moves)
    return other


def check_row(row):
    """Fair, solved at par, not sooner even if taps count, and spoiled by the obvious move."""
    assert row.id == row.own_id()
    game = refilled(row.game(), Random(row.id))
    assert any(not position.stock for position in game.positions)
    start, par, solution = game.position, int(row.par), row.solution.split()
    goal, puzzle = Goal.parse(row.goal, start), Puzzle(game, row.goal)
    assert (puzzle.par, " ".join(puzzle.themes)) == (par, row.themes)
    assert puzzle.judge(solution)[:2] == (Standing.SOLVED, par)
    game.play_all(solution)
    assert goal.is_met(game.position)
    assert fewest(start, goal, par - 1) is None
    obvious = tempting_move(start) or DRAW
    assert fewest(apply(start, obvious), goal, par) is None
    assert fewest(start, goal, len(solution) - 1, taps_count=True) is None
