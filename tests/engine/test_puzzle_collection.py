"""The published puzzles, and the command that finds them. A slow test checks every row."""

import json
import re
from collections import Counter
from random import Random

import pytest

from klondike.puzzles import Puzzle, Standing
from klondike.puzzles.heuristics import FINISH, TURN, TURN_TWO
from tests.support.puzzles import check_row
from tools import measuring, puzzle_goals, puzzle_rating, puzzles
from tools.measuring import ROOT, read_data
from tools.playing import MODES
from tools.puzzle_choosing import MOST_WITH_A_THEME, merged, varied
from tools.puzzle_flaws import is_padded, late_flaw
from tools.puzzle_rows import read_rows

ROWS = read_rows()
SAMPLE = Random(1).sample(ROWS, 20)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(measuring, "CACHE", tmp_path)


def only_deal(row):
    return range(int(row.deal), int(row.deal) + 1)


@pytest.mark.parametrize("row", SAMPLE, ids=lambda row: row.id)
def test_a_sample_stands_up_to_brute_force(row):
    check_row(row)
    assert not late_flaw(row)


def test_published_ids_keep_their_puzzles_and_their_order():
    files = sorted((ROOT / "tests/data").glob("puzzle-ids-*.txt"))
    frozen = [id for file in files for id in file.read_text(encoding="utf-8").split()]
    assert [row.id for row in ROWS[: len(frozen)]] == frozen
    assert [row for row in ROWS if row.id != row.own_id()] == []


def test_there_are_enough_of_enough_themes_in_both_draws():
    assert len(ROWS) >= 5000
    for draw in "13":
        themes = Counter(theme for row in ROWS if row.draw == draw for theme in row.themes.split())
        assert sum(count >= 100 for count in themes.values()) >= 8


def test_a_thousand_have_other_goals_mostly_in_draw_1_and_none_is_a_chore():
    others = [row for row in ROWS if row.goal not in (TURN, FINISH)]
    assert len(others) >= 1000
    assert sum(row.draw == "1" for row in others) > len(others) * 2 / 3
    for row in others:
        taps = [len(spell.split()) for spell in re.split(r"\S+-\S", row.solution)[:-1]]
        assert len(taps) >= 3
        assert sum(taps) <= puzzle_goals.MOST_TAPS
        assert sum(taps[-2:]) <= puzzle_goals.MOST_TAPS_AT_THE_END


def test_the_fourth_round_has_new_goals_and_no_trick_fills_it():
    added = [
        row for row in ROWS if any(int(row.deal) in each for each in puzzles.ROUNDS[3].values())
    ]
    goals, themes = (
        Counter(row.goal for row in added),
        Counter(" ".join(row.themes for row in added).split()),
    )
    assert goals[TURN_TWO] >= 100
    assert goals[FINISH] >= 25
    assert max(themes.values()) <= MOST_WITH_A_THEME * len(added)
    for row in added[:: len(added) // 12]:
        check_row(row)
    # The third round's side steps would not have been let in.
    third = varied(ROWS[5137:6184:5])
    assert 0 < sum("side-step" in row.themes for row in third) <= MOST_WITH_A_THEME * len(third)


def test_a_kings_column_with_two_more_cards_on_it_is_padded():
    row = ROWS[0]._replace(goal="JC in tableau", themes="room bridge")
    assert is_padded(row._replace(solution="4C-3 draw KS-2 draw QH-2 JC-2"))
    assert not is_padded(row._replace(goal="QH in tableau", solution="TC-1 9D-1 KS-3 QH-3"))


def test_the_second_of_two_cards_is_judged_by_what_the_first_has_shown():
    [row] = (each for each in ROWS if each.id == "wfsbgxb")
    puzzle = Puzzle(row.game(), row.goal)
    assert puzzle.aim == "The cards under the 3♠ and the 3♣ can be turned in 4 moves."
    halfway = puzzle.judge(["2D-4", "3S-F"])
    assert (halfway.standing, len(halfway.line)) == (Standing.OPEN, 2)
    assert puzzle.judge(["2D-4", "3S-F", *halfway.line]).standing is Standing.SOLVED


def test_no_two_puzzles_share_an_id_a_deal_or_a_plan():
    assert merged([], ROWS) == sorted(ROWS)


def test_the_manuals_figures_are_of_this_collection():
    assert read_data("collection") == json.loads(json.dumps(puzzles.figures(ROWS)))
    ratings = read_data("puzzle_ratings")
    assert (ratings["collection"], ratings["base"]) == (len(ROWS), puzzle_rating.BASE)
    assert ratings["points"] == puzzle_rating.POINTS._asdict()


def test_each_rounds_deals_follow_the_last_and_make_their_puzzles_again():
    counted, stops = 0, {}
    for mode, deals in (item for each in puzzles.ROUNDS for item in each.items()):
        assert stops.get(mode, deals.start) == deals.start
        stops[mode] = deals.stop
        rows = [row for row in ROWS if int(row.deal) in deals]
        assert rows[0] in puzzles.found_in(mode, only_deal(rows[0]))
        counted += len(rows)
    assert counted == len(ROWS)


def test_the_command_goes_on_from_its_file_and_searches_no_round_twice(tmp_path, monkeypatch):
    def run(*rows):
        rounds = [{"draw1": only_deal(row)} for row in rows]
        monkeypatch.setattr(puzzles, "ROUNDS", rounds)
        puzzles.main()
        return read_rows(file)

    def search(mode, deals):
        searched.append(deals[0])
        return real_search(mode, deals)

    file, searched, real_search = tmp_path / "all.csv", [], puzzles.search
    monkeypatch.setattr("sys.argv", ["puzzles", "--file", str(file), "--fresh"])
    monkeypatch.setattr(puzzles, "search", search)
    first, second, *_ = (row for row in ROWS if row.rules == MODES["draw1"])
    assert run(first) == [first]
    assert run(first, second) == [first, second]
    assert searched == [int(first.deal), int(second.deal)]


def test_a_published_row_is_never_dropped_or_changed():
    first, second, third = ROWS[:3]
    found = [first._replace(rating="1"), third]
    assert merged([first, second], found) == [first, second, third]


@pytest.mark.parametrize(
    ("mode", "deal", "flaw"), [("draw1", 2003656, "tapping"), ("draw3", 3036157, "threes")]
)
def test_a_dull_or_misnamed_puzzle_is_left_out(mode, deal, flaw):
    deals = range(deal, deal + 1)
    [chosen] = merged([], puzzles.found_in(mode, deals))
    assert flaw in late_flaw(chosen)
    assert puzzles.grown([], [{mode: deals}], puzzles.found_in) == []
