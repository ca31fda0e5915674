import hashlib
import json
import pkgutil
import random
import subprocess
import sys
from datetime import date, timedelta

import pytest

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, Rules
from klondike.deals import catalogue
from klondike.deals.catalogue import (
    daily_deal,
    is_known_winnable,
    random_winnable,
    winnable_numbers,
)
from klondike.solver import solve
from klondike.variants import VARIANTS

both_modes = pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
every_variant = pytest.mark.parametrize("rules", [v.rules for v in VARIANTS.values()], ids=str)


def days(count):
    return [date(2026, 1, 1) + timedelta(later) for later in range(count)]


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


@pytest.mark.parametrize("rules", [Rules(3, None), Rules(1, 1), Rules(2)], ids=str)
def test_only_the_two_modes_have_daily_deals(rules):
    with pytest.raises(KlondikeError, match=str(rules)):
        daily_deal(date(2027, 1, 1), rules)


@pytest.mark.parametrize("rules", [Rules(3, 1), Rules(1, 3), Rules(2)], ids=str)
def test_other_rules_have_no_catalogue(rules):
    assert not winnable_numbers(rules)
    assert not is_known_winnable(1, rules)
    with pytest.raises(KlondikeError, match=str(rules)):
        random_winnable(rules)


@both_modes
def test_daily_deals_are_winnable_and_do_not_repeat_for_5000_days(rules):
    deals = [daily_deal(day, rules) for day in days(11_000)]
    assert len(set(deals[:5000])) == 5000
    assert set(deals) <= set(winnable_numbers(rules))
    assert all(is_known_winnable(daily_deal(day, rules), rules) for day in (date.min, date.max))


def test_daily_deals_never_change():
    """Players have shared these. If this fails, put daily.json and `daily_deal` back."""
    assert [daily_deal(date(2027, 1, 1), rules) for rules in (DRAW_1, DRAW_3)] == [1402, 2730]
    deals = [daily_deal(day, rules) for rules in (DRAW_1, DRAW_3) for day in days(11_000)]
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "58a719c91cda9a87"


def test_version_1_files_are_read_and_a_new_catalogue_leaves_the_daily_deal(monkeypatch):
    before = daily_deal(date(2027, 1, 1), DRAW_1)
    sample = json.dumps({"version": 1, "draw1": "126", "draw3": "4"}).encode()
    read = pkgutil.get_data
    monkeypatch.setattr(
        pkgutil, "get_data", lambda at, file: sample if file == "winnable.json" else read(at, file)
    )
    monkeypatch.setattr(catalogue, "_numbers", catalogue._numbers.__wrapped__)
    assert winnable_numbers(DRAW_1) == (1, 2, 5, 8)
    assert winnable_numbers(DRAW_3) == (2,)
    assert daily_deal(date(2027, 1, 1), DRAW_1) == before


def test_new_game_does_not_wait_for_the_solver():
    code = "import sys, klondike.deals.catalogue; sys.exit('klondike.solver' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
