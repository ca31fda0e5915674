import gc
import random
from itertools import pairwise

import pytest

from klondike import (
    DRAW,
    DRAW_1,
    DRAW_3,
    Column,
    Game,
    IllegalMove,
    ImpossiblePosition,
    Position,
    Rules,
)
from klondike.cards import PACK
from klondike.solver import Verdict, deciding, solution, solve, solving
from tests.engine.layouts import MODES, VARIANTS, late_position, layout, recorded_deals
from tests.engine.searching import untimed

RECORDED = recorded_deals()


def recorded(number, rules):
    return Game.from_deck(RECORDED[number]["deck"], rules).start


def wins(position, moves):
    game = Game(position)
    try:
        game.play_all(moves)
    except IllegalMove:
        return False
    return game.position.is_won


def finish(slices):
    counts = []
    while True:
        try:
            counts.append(next(slices))
        except StopIteration as end:
            return counts, end.value


@pytest.fixture(scope="module")
def hard():
    """A deal that takes more states than any of these tests allow it."""
    starts = (recorded(number, DRAW_3) for number in range(300))
    return next(start for start in starts if solve(start, states=6000).verdict == "unknown")


@pytest.mark.parametrize("number", [91, 138, 256])
def test_the_last_card_of_a_short_draw_counts(number):
    start = recorded(number, DRAW_3)
    assert wins(start, solve(start).moves)


def test_the_pass_limit_decides():
    expected = {variant: RECORDED[1][variant] for variant in VARIANTS}
    assert expected == {"draw1": "win", "draw3_unlimited": "win", "draw3": "loss"}
    assert {name: solve(recorded(1, rules)).verdict for name, rules in VARIANTS.items()} == expected


def test_a_loss_in_draw_1_cuts_a_long_search_short():
    assert solve(recorded(211, Rules(3, None)), states=30_000).verdict == "loss"


def test_a_won_game_needs_no_moves():
    assert untimed(solve(layout(home="KC KD KH KS"))) == (Verdict.WIN, (), 0)


def test_part_of_a_pack_is_refused():
    with pytest.raises(ImpossiblePosition, match="missing"):
        solve(layout("AS"))


@pytest.mark.parametrize("draw", [1, 2, 3, 7, 24])
@pytest.mark.parametrize("passes", [1, 4, 51, 10**9, None])
def test_a_whole_pack_in_the_talon(draw, passes):
    # Each tap shows the card that is wanted next, with the following ones under it.
    stock = [card for at in range(0, 52, draw) for card in reversed(PACK[at : at + draw])]
    start = Position((Column(),) * 7, stock=tuple(stock), rules=Rules(draw, passes))
    assert wins(start, solve(start, states=5000).moves)


def test_a_whole_pack_in_one_column():
    def pile(cards):
        return Position((Column(tuple(cards[:-1]), (cards[-1],)), *[Column()] * 6))

    assert len(solve(pile(PACK[::-1])).moves) == 52
    assert solve(pile([*PACK[:4], *PACK[5:], PACK[4]])).verdict == "loss"


@pytest.mark.parametrize("rules", [*MODES, Rules(5, 4), Rules(1, 9)], ids=str)
def test_lines_win_from_positions_in_play(rules):
    source = random.Random(str(rules))
    positions = [late_position(source, rules, talon=14) for _ in range(25)]
    won = [(start, found) for start in positions if (found := solve(start, states=500)).moves]
    assert len(won) >= 3
    assert all(wins(start, found.moves) for start, found in won)


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=str)
def test_lines_are_tidy(rules):
    saved = 0
    for number in range(25):
        start = recorded(number, rules)
        moves = solve(start, states=3000).moves
        saved += len(solve(start, states=3000, shorten=False).moves) - len(moves)
        game = Game(start)
        game.play_all(moves)
        assert len({position._replace(pass_number=1) for position in game.positions}) > len(moves)
        for card in PACK:
            turns = [at for at, move in enumerate(moves) if move.card is card]
            for first, second in pairwise(turns):
                if moves[first].to == "F" or game.positions[first].pile_of(card)[0] == "F":
                    rest = [move for at, move in enumerate(moves) if at not in (first, second)]
                    assert not wins(start, rest), f"needless worrying back in deal {number}"
    assert saved > 0


def test_a_card_is_worried_back_only_if_the_win_needs_it():
    start = layout(
        "KC QD JC TD 9C 8D 7C 6D 5C",
        "KD QC JD TC 9D 8C 7D 6C 5D",
        "KH QS JH TS 9H 8S 7H 6S 5H",
        "KS QH JS TH 9S 8H 7S 6H",
        "5S 4S 2S / 3S",
        home="4C 4D 4H AS",
    )
    moves = solve(start).moves
    assert wins(start, moves)
    assert DRAW not in moves
    # The 3♠ needs a red 4, so one comes down and goes back; and the 3♠ moves twice.
    assert len(moves) == 39 + 3


@pytest.mark.parametrize("states", [0, 1, 31, 32, 33, 2500])
def test_a_budget_of_states_is_kept_exactly(hard, states):
    assert untimed(solve(hard, states=states)) == ("unknown", (), states)


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_a_solution_needs_just_the_states_that_it_reports(rules):
    start = recorded(1, rules)
    found = solve(start)
    assert untimed(solve(start, states=found.states)) == untimed(found)
    assert solve(start, states=found.states - 1).verdict == "unknown"


class Ticking:
    """A clock that moves on a millisecond whenever it is read."""

    now = 0.0

    def perf_counter(self):
        self.now += 0.001
        return self.now


def test_slices_and_seconds_leave_out_the_pauses(hard, monkeypatch):
    clock = Ticking()
    monkeypatch.setattr(solution, "time", clock)
    slices = solving(hard, seconds=0.1)
    first = next(slices)
    clock.now += 60
    counts, found = finish(slices)
    assert found.verdict == "unknown"
    assert found.seconds == pytest.approx(0.1, abs=0.005)
    assert 7 <= len(counts) <= 10
    assert all(a < b for a, b in pairwise([0, first, *counts]))


def test_interleaved_searches_do_not_disturb_each_other(hard, monkeypatch):
    start = recorded(91, DRAW_3)
    alone = solve(start)
    monkeypatch.setattr(solution, "_SLICE", 0)
    one, other = solving(start), solving(hard)
    for _ in range(5):
        next(one), next(other)
    other.close()
    assert next(other, None) is None
    assert untimed(finish(one)[1]) == untimed(alone)


def test_running_out_of_memory_is_unknown(hard, monkeypatch):
    monkeypatch.setattr(deciding, "MOST_KEPT", 2000)
    found = solve(hard)
    assert found.verdict == "unknown"
    # The cap is checked between turns, so a few more states may be tried.
    assert found.states < 2100


def test_a_search_leaves_nothing_for_the_collector(hard):
    """Collecting a long search's cycles would pause a later slice, and hold memory until then."""
    gc.collect()
    gc.disable()
    try:
        assert solve(hard, states=6000).verdict == "unknown"
        assert gc.collect() == 0
    finally:
        gc.enable()
