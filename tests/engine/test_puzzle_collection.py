"""The published puzzles, and the command that finds them. A slow test checks every row."""

from random import Random

import pytest

from tests.support.puzzles import check_row, check_taps
from tools.puzzle_rows import read_rows
from tools.puzzles import merged

ROWS = read_rows()
SAMPLE = Random(1).sample([row for row in ROWS if int(row.par) <= 5], 12)


@pytest.mark.parametrize("row", SAMPLE, ids=lambda row: row.id)
def test_a_sample_stands_up_to_brute_force(row):
    check_row(row)
    check_taps(row)


def test_no_two_puzzles_share_an_id_a_deal_or_a_plan():
    assert merged([], ROWS) == ROWS


def test_a_published_row_is_never_dropped_or_changed():
    first, second, third = ROWS[:3]
    found = [first._replace(rating="1"), third]
    assert merged([first, second], found) == [first, second, third]
