"""The command that makes the puzzles agrees with the collection, on each later round."""

import pytest

from tools import puzzles
from tools.puzzle_rows import read_rows

SAMPLE = 600


@pytest.mark.parametrize(
    ("variant", "deals"),
    [(variant, deals[:SAMPLE]) for each in puzzles.ROUNDS[1:] for variant, deals in each.items()],
    ids=str,
)
def test_a_search_finds_the_published_puzzles_again(variant, deals):
    # Which of the finds are published depends on the whole round, so a sample finds more.
    published = {row for row in read_rows() if int(row.deal) in deals}
    assert published
    assert published <= set(puzzles.found_in(variant, deals))
