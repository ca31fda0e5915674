"""“Can I still win?” with unknown cards."""

import random
from collections import Counter
from itertools import count

import pytest

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, PartialPosition, Rules
from klondike.coach import chance
from klondike.notation import parse_partial
from klondike.prospects import Finding, Prospects, answer, prospecting, prospects
from klondike.prospects.proofs import every_way_loses, sure_start
from klondike.prospects.steps import layout_key, shows_unknown, steps
from klondike.prospects.ways import count_ways, each_way
from klondike.prospects.words import in_words
from klondike.rules import apply, legal_moves, play
from klondike.slices import finished
from klondike.solver import solve
from tests.engine.layouts import MODES, late_position

SURE = parse_partial("v1_d1_p1_fKCKDKH9S_t????-TS......_s??_w")
# Either black 9 can take the 10♦. The one to move is the one that hides the 10♥.
GUESS = parse_partial(
    "v1_d1_p1_f6C8D7H6S_tKSQHJCTD.KCQDJS.KHQCJHTS9H.KDQSJDTC9D..7C8S??-9C.8C7S??-9S_s_w"
)


def wins(position):
    return {"win": True, "loss": False}[solve(position, shorten=False).verdict]


def small_positions(seed, cards=3):
    """Most late positions are easy wins, so only a few of those are kept."""
    source = random.Random(seed)
    while True:
        position = late_position(source, source.choice(MODES), lowest=3, talon=5)
        if source.random() > 0.03 and solve(position, states=200, shorten=False).verdict != "loss":
            continue
        unseen = [card for hidden, _ in position.columns for card in hidden]
        unseen += [*position.stock, *position.waste[:-1]]
        if len(unseen) >= cards:
            yield PartialPosition.hiding(position, source.sample(unseen, cards))


def follows_to_a_win(position, unknown):
    """Play each start in turn on the real cards, learning a card only as it turns."""
    while not position.is_won:
        for move in finished(sure_start(PartialPosition.hiding(position, unknown), 10**6)):
            assert move.card not in unknown
            position = play(position, move)
        showing = [*position.waste[-1:], *(card for _, run in position.columns for card in run)]
        unknown = set(unknown) - set(showing)
    return True


def test_each_proof_agrees_with_the_solver_on_every_way():
    found = Counter()
    for _, partial in zip(range(40), small_positions(1), strict=False):
        fillings = list(partial.fillings(6))
        won = sum(map(wins, fillings))
        if finished(every_way_loses(partial, 600)):
            found["lost"] += 1
            assert not won
        if finished(sure_start(partial, 600)) is not None:
            found["sure"] += 1
            assert won == 6
            assert follows_to_a_win(fillings[0], partial.missing)
        found["mixed"] += 0 < won < 6
    assert min(found["lost"], found["sure"], found["mixed"]) >= 5


def reached(start, successors, key, limit=250):
    """What can be reached before an unknown card turns, less what taps and hops change."""
    seen, pending = {key(start): start}, [start]
    while pending and len(seen) < limit:
        for after in successors(pending.pop()):
            if key(after) not in seen:
                seen[key(after)] = after
                pending += [] if shows_unknown(after) else [after]
    return (
        None
        if pending
        else {
            (
                frozenset((hidden, run[0]) for hidden, run in each.columns if run),
                each.foundations,
                frozenset(each.waste + each.stock),
                shows_unknown(each),
            )
            for each in seen.values()
        }
    )


def test_steps_reach_all_that_single_moves_do():
    def single(layout):
        return [apply(layout, move) for move in legal_moves(layout)]

    def exact(layout):
        passes = layout.rules.passes and layout.pass_number
        return frozenset(layout.columns), layout.stock, layout.waste, passes

    source, compared = random.Random(3), 0
    while compared < 20:
        position = late_position(source, source.choice(MODES), talon=5)
        face_down = [card for hidden, _ in position.columns for card in hidden]
        start = PartialPosition.hiding(position, [*face_down, *position.stock[3:4]]).layout
        if plain := reached(start, single, exact):
            compared += len(plain) > 5
            assert reached(start, lambda now: [to for _, to in steps(now)], layout_key) == plain


def test_a_sure_win_starts_with_moves_that_name_no_unknown_card():
    found = prospects(SURE)
    assert (found.finding, found.verdict) == ("sure", "win")
    assert [str(move) for move in found.moves] == ["draw"]
    assert in_words(found).startswith("Certainly. ")


def test_winning_each_way_is_not_a_sure_win():
    found = prospects(GUESS)
    assert (found.finding, found.verdict, found.moves) == ("each", "unknown", ())
    assert found.won == found.ways == 2
    assert "you may have to guess" in in_words(found)


def test_a_stuck_game_is_lost_however_many_cards_are_unknown():
    start = Game.from_number(10, DRAW_3).start
    face_down = [card for hidden, _ in start.columns for card in hidden]
    found = prospects(PartialPosition.hiding(start, face_down))
    assert (found.finding, found.verdict, found.chance) == ("lost", "loss", 0)
    assert found.tried < found.ways
    assert in_words(found).startswith("Certainly not. ")


def test_a_sample_alone_is_never_certain_and_follows_its_seed():
    game = Game.from_number(1)
    fresh = PartialPosition.seen(game.positions)
    found = prospects(fresh, ways=3)
    assert (found.finding, found.won, found.tried) == ("open", 3, 3)
    assert found.chance == chance(game)
    assert "won 3 in a sample of 3 ways" in in_words(found)
    assert "A sample is not a proof." in in_words(found)
    assert (
        prospects(fresh, ways=3).states == found.states != prospects(fresh, ways=3, seed=1).states
    )


def test_the_counts_of_few_ways_are_exact_and_bound_the_chance():
    mixed = 0
    for _, partial in zip(range(10), small_positions(2), strict=False):
        won = sum(map(wins, partial.fillings(6)))
        if 0 < won < 6:
            mixed += 1
            found = prospects(partial)
            assert (found.finding, found.tried, found.undecided) == ("open", found.ways, 0)
            assert found.chance <= found.won / found.ways == won / 6
            assert f"won {found.won} of all {found.ways} ways" in in_words(found)
    assert mixed


def test_a_hopeful_chance_is_held_to_the_share_of_a_sample_that_was_won(monkeypatch):
    def hopeful(_):
        yield
        return 1.0

    monkeypatch.setattr("klondike.prospects.answer.chance_given", hopeful)
    counts = set()
    for seed, partial in zip(range(30), small_positions(2), strict=False):
        found = prospects(partial, ways=3, seed=seed)
        if found.finding == "open" and found.tried < found.ways:
            counts.add(found.won)
            assert found.chance == (found.won / 3 or 1 / 4)
    assert counts & {1, 2}


def test_only_unlimited_draw_1_ignores_the_order_of_the_stock():
    partial = parse_partial("v1_d1_p1_fKCKDKH8S_t??-9S......_s??????_w")
    assert (partial.ways, count_ways(partial)) == (24, 4)
    assert len({way.columns for way in each_way(partial, 24)}) == 4
    for rules in Rules(1, 3), Rules(3, None):
        assert count_ways(PartialPosition(partial.layout._replace(rules=rules))) == 24


def test_a_budget_cuts_the_sample_short(monkeypatch):
    fresh = PartialPosition.seen([Game.from_number(1, DRAW_1).start])
    assert prospects(fresh, states=1).tried == 1
    monkeypatch.setattr(answer.time, "perf_counter", count().__next__)
    found = prospects(fresh, seconds=0)
    assert (found.finding, found.tried, found.undecided) == ("open", 1, 1)


def test_an_early_answer_is_that_of_a_smaller_sample_and_the_first_is_the_chance_alone():
    fresh, early = PartialPosition.seen([Game.from_number(1).start]), []
    finished(prospecting(fresh, ways=3, so_far=early.append))
    assert [(each.finding, each.won, each.tried) for each in early] == [
        ("open", count, count) for count in range(3)
    ]
    assert in_words(early[0]).startswith("Without seeing the cards, your chance is")
    assert in_words(early[2]) == in_words(prospects(fresh, ways=2))


@pytest.mark.parametrize("partial", [SURE, GUESS])
def test_an_early_answer_claims_nothing_that_waits_on_a_proof(partial):
    early = []
    finished(prospecting(partial, so_far=early.append))
    assert {each.finding for each in early} == {"open"}


def test_the_undecided_are_counted_in_words():
    told = in_words(Prospects(Finding.OPEN, 24, 0, 21, 3, 0.004))
    assert "won 0 of all 24 ways" in told
    assert "could not decide 3 of them" in told
    assert told.endswith("under 1%.")


@pytest.mark.parametrize("bad", [{"ways": 0}, {"ways": 2.5}, {"seconds": "1"}, {"states": "x"}])
def test_a_bad_budget_is_refused(bad):
    with pytest.raises(KlondikeError):
        next(prospecting(SURE, **bad))
