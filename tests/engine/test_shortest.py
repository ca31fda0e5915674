import pickle
import random
import statistics

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Game, IllegalMove, KlondikeError, Rules
from klondike.notation import parse_position
from klondike.rules import apply, legal_moves, turned_card
from klondike.slices import finished
from klondike.solver import solve
from klondike.solver.beam import Beam
from klondike.solver.lines import moves_of, transfers_of
from klondike.solver.shortest import shortening
from klondike.solver.state import Problem
from tests.engine.layouts import late_position, layout
from tests.engine.searching import untimed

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


@pytest.mark.parametrize(
    ("text", "fewest"),
    [
        pytest.param("v1_d3_p2of3_fJC9DTHTS_tJSQS-KSQH.KH.JH.JD-KCQD.TD.KDQC._s_w", 15, id="hop"),
        pytest.param(
            "v1_d3_p3_f7CJDJH7S_tKD-TC.9SKH8S-KCQHJC.8C-9C.QC.KS.QDJS.TS_s_wQS", 21, id="worry back"
        ),
        pytest.param(
            "v1_d1_p2of2_fJC8D7HJS_tKHQCJH.KCQD.9DKS-QSJD.QH8H-KD.TD.9H.TH_s_w", 20, id="both"
        ),
    ],
)
def test_a_proof_counts_the_moves_that_a_state_leaves_out(text, fewest):
    start = parse_position(text)
    found = solve(start, shortest=True)
    assert (len(found.moves), found.shortest) == (fewest, True)
    assert can_win_within(start, fewest)
    assert not can_win_within(start, fewest - 1)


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


@pytest.mark.parametrize("rules", FOUR_VARIANTS, ids=str)
def test_the_beam_counts_the_moves_that_its_line_takes(rules):
    source, checked = random.Random(str(rules)), 0
    while checked < 10:
        start = late_position(source, rules, lowest=8)
        if line := solve(start, states=200, shorten=False).moves:
            problem = Problem(start)
            found, fewest = finished(Beam(problem, transfers_of(problem, line), 999).run(40))
            if fewest:
                assert len(moves_of(start, found)) == fewest <= len(line)
                checked += 1


@pytest.mark.parametrize("rules", [DRAW_1, Rules(3, None)], ids=str)
def test_the_first_win_goes_round_the_stock_only_a_few_times(rules):
    starts = (Game.from_number(number, rules).start for number in range(1, 31))
    lines = [moves for start in starts if (moves := solve(start, states=500).moves)]
    assert statistics.median(map(len, lines)) < 130


@pytest.mark.parametrize("budget", [{"states": 500}, {"states": 1500, "shortest": True}], ids=str)
@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_no_tap_is_made_while_a_card_is_waiting_to_turn(rules, budget):
    games = [Game.from_number(number, rules) for number in range(1, 7)]
    for game in games:
        line = solve(game.start, **budget).moves
        game.play_all(line)
        for at in (at for at, move in enumerate(line) if move == DRAW):
            now = game.positions[at]
            for move, then in zip(line[at:], game.positions[at:], strict=False):
                if move.card and turned_card(then, move) and move in legal_moves(now):
                    # Then something else must have used one of its two piles in between.
                    piles = now.pile_of(move.card), move.pile
                    between = game.positions[at : game.positions.index(then) + 1]
                    assert len({tuple(map(each.face_up, piles)) for each in between}) > 1
    assert any(game.moves for game in games)


def test_a_line_that_does_not_win_is_refused():
    start = Game.from_number(10).start
    line = solve(start).moves
    with pytest.raises(KlondikeError, match="line that wins"):
        shortened(start, line[:-1])
    with pytest.raises(IllegalMove):
        shortened(start, line[::-1])


def test_solve_spends_its_budget_on_a_shorter_line():
    start = Game.from_number(11).start
    first, found = solve(start), solve(start, shortest=True, states=3000)
    assert wins(start, found.moves)
    assert len(found.moves) < len(first.moves)
    assert (found.states, found.shortest) == (3000, False)
    assert untimed(solve(start, shortest=True, states=first.states)) == untimed(first)


def test_a_solution_says_whether_it_is_proved_shortest():
    start = layout("KS / QS", home="KC KD KH TS", stock="JS")
    found = pickle.loads(pickle.dumps(solve(start, shortest=True)))
    assert (found.verdict, len(found.moves), found.shortest) == ("win", 4, True)
    assert not solve(start).shortest
