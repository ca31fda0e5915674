import pickle
import random

import pytest

from klondike import DRAW_1, DRAW_3, Game, IllegalMove, KlondikeError, Rules
from klondike.rules import apply, legal_moves
from klondike.solver import solve
from klondike.solver.shortest import shortening
from tests.engine.layouts import late_position, layout

FOUR_VARIANTS = DRAW_1, DRAW_3, Rules(3, None), Rules(1, 1)


def shortened(position, line, **budget):
    """Every line that was yielded, and whether the last is proved."""
    lines, work = [], shortening(position, line, **budget)
    while True:
        try:
            lines += filter(None, [next(work)])
        except StopIteration as end:
            return lines, end.value


def wins(position, moves):
    game = Game(position)
    game.play_all(moves)
    return game.position.is_won


def can_win_within(start, most):
    """Breadth first through every legal move. It knows only that each card has yet to go up."""
    layer, seen = [start], set()
    for left in range(most, -1, -1):
        following = []
        for position in layer:
            passes = position.rules.passes and position.pass_number
            key = frozenset(position.columns), position.stock, position.waste, passes
            if 52 - sum(position.foundations) <= left and key not in seen:
                if position.is_won:
                    return True
                seen.add(key)
                following += [apply(position, move) for move in legal_moves(position)]
        layer = following
    return False


@pytest.mark.parametrize("rules", FOUR_VARIANTS, ids=str)
def test_a_proof_agrees_with_breadth_first_search(rules):
    source, checked = random.Random(str(rules)), 0
    while checked < 5:
        start = late_position(source, rules, lowest=9, talon=7)
        line = solve(start, shorten=False).moves
        if line and sum(start.foundations) > 38:
            lines, proved = shortened(start, line)
            best = [line, *lines][-1]
            assert proved
            assert wins(start, best)
            assert not can_win_within(start, len(best) - 1), start
            checked += 1


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_each_line_wins_and_is_shorter_than_the_last(rules):
    start = Game.from_number(1, rules).start
    line = solve(start, shorten=False).moves
    lines, proved = shortened(start, line, states=3000)
    lengths = [len(each) for each in (line, *lines)]
    assert lines
    assert not proved
    assert lengths == sorted(set(lengths), reverse=True)
    assert all(wins(start, each) for each in lines)


def test_a_line_that_does_not_win_is_refused():
    start = Game.from_number(10).start
    line = solve(start).moves
    with pytest.raises(KlondikeError, match="line that wins"):
        shortened(start, line[:-1])
    with pytest.raises(IllegalMove):
        shortened(start, line[::-1])


def test_solve_spends_its_budget_on_a_shorter_line():
    start = Game.from_number(10).start
    first, found = solve(start), solve(start, shortest=True, states=3000)
    assert wins(start, found.moves)
    assert len(found.moves) < len(first.moves)
    assert (found.states, found.shortest) == (3000, False)
    assert solve(start, shortest=True, states=first.states)[:3] == first[:3]


def test_a_proved_solution_is_still_four_fields():
    start = layout("KS / QS", home="KC KD KH TS", stock="JS")
    found = pickle.loads(pickle.dumps(solve(start, shortest=True)))
    verdict, moves, _, _ = found
    assert (verdict, len(moves), found.shortest) == ("win", 4, True)
    assert not solve(start).shortest
