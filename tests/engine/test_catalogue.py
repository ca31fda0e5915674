import hashlib
import random
import subprocess
import sys
from datetime import date, timedelta

import pytest

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, Rules
from klondike.deals import catalogue, lists
from klondike.deals.catalogue import (
    daily_deal,
    is_known_winnable,
    random_winnable,
    winnable_numbers,
)
from klondike.deals.grades import Grade, grade_of
from klondike.solver import solve
from klondike.variants import DAILY_VARIANTS, VARIANTS

both_modes = pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
every_variant = pytest.mark.parametrize("rules", [v.rules for v in VARIANTS.values()], ids=str)
with_dailies = pytest.mark.parametrize("rules", [v.rules for v in DAILY_VARIANTS], ids=str)
FIRST_FAIR_DAY = date(2027, 2, 1)


def days(first, count):
    return [first + timedelta(later) for later in range(count)]


def digest(variants, dates):
    deals = [daily_deal(day, rules) for rules in variants for day in dates]
    return hashlib.sha256(repr(deals).encode()).hexdigest()[:16]


@every_variant
def test_each_variant_has_its_deals_in_order(rules):
    numbers = winnable_numbers(rules)
    assert len(numbers) >= (1000 if rules.passes == 1 else 5000)
    assert list(numbers) == sorted(set(numbers))
    assert numbers[0] >= 1


@every_variant
def test_a_sample_is_won_again_under_its_own_rules(rules):
    for number in random.Random(3).sample(winnable_numbers(rules), 80):
        game = Game.from_number(number, rules)
        game.play_all(solve(game.start).moves)
        assert game.status == "won", number


@both_modes
def test_membership(rules):
    numbers = winnable_numbers(rules)
    candidates = [*range(-1, numbers[-1] + 3), 10**20]
    assert [number for number in candidates if is_known_winnable(number, rules)] == list(numbers)


@both_modes
def test_random_deals_come_from_the_catalogue_and_ignore_the_global_seed(rules):
    drawn = set()
    for _ in range(20):
        random.seed(1)
        drawn.add(random_winnable(rules))
    assert len(drawn) > 10
    assert drawn <= set(winnable_numbers(rules))


def test_a_three_pass_win_is_an_unlimited_win():
    assert set(winnable_numbers(DRAW_3)) < set(winnable_numbers(Rules(3, None)))


@pytest.mark.parametrize("rules", [Rules(1, 1), Rules(2)], ids=str)
@pytest.mark.parametrize("day", [date(2027, 1, 1), FIRST_FAIR_DAY], ids=str)
def test_other_rules_have_no_daily_deal(rules, day):
    with pytest.raises(KlondikeError, match=str(rules)):
        daily_deal(day, rules)


@pytest.mark.parametrize("rules", [Rules(3, 1), Rules(1, 3), Rules(2)], ids=str)
def test_other_rules_have_no_catalogue(rules):
    assert not winnable_numbers(rules)
    assert not is_known_winnable(1, rules)
    with pytest.raises(KlondikeError, match=str(rules)):
        random_winnable(rules)


@with_dailies
def test_every_date_has_a_winnable_deal(rules):
    dates = [date.min, *days(date(2010, 1, 1), 11_000), date.max]
    assert all(is_known_winnable(daily_deal(day, rules), rules) for day in dates)


@with_dailies
def test_daily_deals_grow_harder_through_the_week_and_do_not_repeat_for_260_weeks(rules):
    deals = [daily_deal(day, rules) for day in days(FIRST_FAIR_DAY, 7 * 260)]
    assert len(set(deals)) == len(deals)
    week = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]
    assert FIRST_FAIR_DAY.strftime("%A") == "Monday"
    assert [grade_of(number, rules) for number in deals] == week * 260


def test_dates_up_to_january_2027_keep_the_deals_that_were_released():
    """Players have shared these. The digest is of what release 839d039 gives."""
    assert [daily_deal(date(2027, 1, 1), rules) for rules in (DRAW_1, DRAW_3)] == [1402, 2730]
    dates = days(FIRST_FAIR_DAY - timedelta(6000), 6000)
    assert digest((DRAW_1, DRAW_3), dates) == "0f1709dc8f0c7028"


def test_daily_deals_never_change():
    """If this fails, put daily.json and `daily_deal` back."""
    variants = DRAW_1, DRAW_3, Rules(3, None)
    assert digest(variants, days(date(2026, 1, 1), 11_000)) == "8098ef5f72ef4cbd"


@with_dailies
def test_daily_deals_owe_nothing_to_the_catalogue(rules, monkeypatch):
    dates = days(FIRST_FAIR_DAY - timedelta(7), 14)
    before, read = digest([rules], dates), lists.shipped

    def without_catalogue(name, rules):
        return {} if name == "catalogue" else read(name, rules)

    for module in lists, catalogue:
        monkeypatch.setattr(module, "shipped", without_catalogue)
    monkeypatch.setattr(catalogue, "of_grade", lists.of_grade.__wrapped__)
    assert not winnable_numbers(rules)
    assert digest([rules], dates) == before


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("", {}),
        ("ee3h", {1: Grade.EASY, 2: Grade.EASY, 6: Grade.HARD}),
        ("10xw120m", {11: Grade.EXPERT, 12: None, 133: Grade.MEDIUM}),
    ],
)
def test_a_list_is_read_and_written(text, deals):
    assert lists.parse_deals(text) == deals
    assert lists.format_deals(deals) == text


def test_new_game_does_not_wait_for_the_solver():
    code = "import sys, klondike.deals.catalogue; sys.exit('klondike.solver' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
