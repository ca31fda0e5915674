"""Checks of a published puzzle that share no search with the code that found it."""

from random import Random

from klondike import DRAW, Column, Game
from klondike.coach.beginner import tempting_move
from klondike.goals import Goal
from klondike.moves import UP
from klondike.puzzles import Puzzle, Standing
from klondike.puzzles.heuristics import TURN_TWO
from klondike.rules import apply
from tools.puzzles import ROUNDS

FIRST_WITH_LATE_TRAPS = ROUNDS[3]["draw1_variety"].start


def fewest(start, goal, most, *, taps_count=False, unseen=()):
    """The fewest moves that meet a fence's goal, by trying every legal one; `None` past `most`.

    No move is made with, or onto, a card in `unseen`.
    """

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
                if key(after) in seen or (unseen and _uses(position, move, unseen)):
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


def _uses(position, move, cards):
    host = position.face_up(move.to)[-1:] if move.card and move.to != UP else ()
    return any(card in cards for card in (move.card, *host))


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
    """Fair, solved at par, not sooner even if taps count, and it needs a loan or has a trap."""
    assert row.id == row.own_id()
    game = refilled(row.game(), Random(row.id))
    assert any(not position.stock for position in game.positions)
    start, par, solution = game.position, int(row.par), row.solution.split()
    goal, puzzle = Goal.parse(row.goal, start), Puzzle(game, row.goal)
    assert (puzzle.par, " ".join(puzzle.themes)) == (par, row.themes)
    assert puzzle.judge(solution)[:2] == (Standing.SOLVED, par)
    game.play_all(solution)
    assert goal.is_met(game.position)
    # Two cards to turn are free of luck only in their own deal.
    assert fewest(row.game().position if row.goal == TURN_TWO else start, goal, par - 1) is None
    if int(row.deal) < FIRST_WITH_LATE_TRAPS:
        assert _is_trap(start, goal, par, ())
        assert fewest(start, goal, len(solution) - 1, taps_count=True) is None
        return
    unseen = {card for column in start.columns for card in column.hidden}
    assert fewest(start, goal, len(solution) - 1, taps_count=True, unseen=unseen) is None
    left = [sum(move != "draw" for move in solution[at:]) for at in range(len(solution))]
    along = zip(game.positions[-len(solution) - 1 : -1], left, strict=True)
    is_loan = "loan" in row.themes.split()
    assert is_loan or any(
        _is_trap(position, goal, moves, unseen) for position, moves in reversed(list(along))
    )


def _is_trap(position, goal, par, unseen):
    """Whether the obvious move spoils par, to someone who does not look at the `unseen` cards."""
    columns = (
        each._replace(run=()) if set(each.run) & set(unseen) else each for each in position.columns
    )
    obvious = tempting_move(position._replace(columns=tuple(columns))) or DRAW
    is_legal = obvious in Game(position).legal_moves()
    return is_legal and fewest(apply(position, obvious), goal, par, unseen=unseen) is None
