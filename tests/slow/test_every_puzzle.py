"""Every published puzzle, against the engine and against brute force."""

import pytest

from tests.support.puzzles import check_row
from tools.puzzle_flaws import late_flaw
from tools.puzzle_rows import read_rows


@pytest.mark.parametrize("row", read_rows(), ids=lambda row: row.id)
def test_every_puzzle_stands_up_to_brute_force(row):
    check_row(row)
    assert not late_flaw(row)
