"""The grades keep their promises. If the hints have changed, run `dev.py make catalogue`."""

from itertools import chain, islice, repeat
from random import Random
from statistics import fmean

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Game, Rules
from klondike.coach import hint
from klondike.deals.catalogue import is_known_winnable
from klondike.deals.grades import FAIR, Grade, grade_of, graded_numbers
from klondike.rules import play
from klondike.variants import VARIANTS
from tools import careless_player, grading
from tools.measuring import read_data
from tools.planning_reader import Reader

every_variant = pytest.mark.parametrize("rules", [v.rules for v in VARIANTS.values()], ids=str)


def sample(rules, grade, count):
    return Random(1).sample(graded_numbers(rules, grade), count)


@every_variant
@pytest.mark.parametrize("grade", Grade)
def test_each_grade_has_enough_winnable_deals(rules, grade):
    numbers = graded_numbers(rules, grade)
    assert len(numbers) >= (2000 if rules == DRAW_1 else 500)
    assert list(numbers) == sorted(set(numbers))
    assert all(is_known_winnable(number, rules) for number in numbers)
    assert {grade_of(number, rules) for number in numbers} == {grade}
    assert graded_numbers(rules, grade.value) == numbers


@every_variant
@pytest.mark.parametrize(("grade", "count"), list(zip(Grade, (1, 2, 6, 2), strict=True)))
def test_the_hints_win_fair_deals_to_the_last_card_and_lose_expert_ones(rules, grade, count):
    for number in sample(rules, grade, count):
        game = Game.from_number(number, rules)
        while advice := hint(game):
            game.play(advice.move)
        assert (game.status == "won") == (grade in FAIR), number


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_hints_make_the_moves_that_the_deals_were_graded_by(variant):
    """A small change loses too few fair deals for a sample to show it."""
    assert grading.hints_digest(variant.rules) == read_data("catalogue")[variant.id]["hints"]


@every_variant
def test_fresh_tries_win_the_promised_shares(rules):
    def share(grade, player):
        tries = [grading.Tries(rules, number, "testing") for number in sample(rules, grade, 15)]
        return fmean(won for each in tries for won in islice(player(each), 6))

    assert share("easy", lambda tries: tries.careless()[0]) >= 0.8
    assert share("easy", lambda tries: tries.careless()[-1]) >= 0.8
    assert share("medium", grading.Tries.reader) >= 0.5 > share("hard", grading.Tries.reader)


@every_variant
def test_grading_a_deal_again_gives_its_grade(rules):
    for grade in Grade:
        [number] = sample(rules, grade, 1)
        assert grading.earned(rules, number, {grade}) is grade


@pytest.mark.parametrize("variant", ["draw3", "draw3_unlimited"])
def test_a_reader_who_refines_the_plain_method_still_wins_most_medium_deals(variant):
    rules = VARIANTS[variant].rules
    starts = [Game.from_number(number, rules).start for number in sample(rules, "medium", 30)]
    wins = [list(Reader(3).play(start))[-1][1].is_won for start in starts]
    assert sum(wins) > grading.MEDIUM.least * len(wins)


@every_variant
def test_remembering_a_readers_choices_changes_no_try(rules):
    def plain_try(position, rng):
        while rules.passes is None and position.stock:
            position = play(position, DRAW)
        while lines := grading.READERS[1 + int(rng.random() * grading.SIGHT)].options(position):
            for move in lines[0]:
                position = play(position, move)
        return position.is_won

    results = set()
    for number in sample(rules, "medium", 4) + sample(rules, "hard", 4):
        tries = grading.Tries(rules, number, "testing")
        for seed in range(5):
            won = plain_try(tries.start, Random(seed))
            assert tries._reading(Random(seed), grading.SIGHT) == won
            results.add(won)
    assert results == {True, False}


@pytest.mark.parametrize("promise", [grading.EASY, grading.MEDIUM])
def test_luck_seldom_passes_for_a_kept_promise(promise):
    rng = Random(1)

    def passing(share):
        return fmean(promise.is_kept(iter(lambda: rng.random() < share, None)) for _ in range(4000))

    assert passing(promise.least) <= grading.RISK
    assert passing(promise.clear) > 0.5
    assert not promise.is_kept(chain([False, False], repeat(True)))


def test_the_careless_player_loses_most_deals_and_fewer_if_it_empties_columns():
    starts, rng = [Game.from_number(number).start for number in range(1, 101)], Random(1)
    plain, emptying = (
        sum(careless_player.wins(start, rng, empties=empties, slips=0) for start in starts)
        for empties in (False, True)
    )
    assert 0 < plain < emptying < 50


def test_other_deals_and_rules_have_no_grade():
    assert [grade_of(number, DRAW_3) for number in (-1, 0, 10**20)] == [None] * 3
    assert grade_of(1, Rules(2)) is None
    assert graded_numbers(Rules(2), Grade.EASY) == ()


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="fiendish"):
        graded_numbers(DRAW_1, "fiendish")
