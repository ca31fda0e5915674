"""The command that makes the puzzles agrees with the collection, on its last round."""

import pytest

from tools import puzzles
from tools.puzzle_rows import read_rows

SAMPLE = 600


@pytest.mark.parametrize(
    ("variant", "deals"),
    [(variant, deals[:SAMPLE]) for variant, deals in puzzles.ROUNDS[-1].items()],
    ids=str,
)
def test_a_search_finds_the_published_puzzles_again(variant, deals):
    # Which of the finds are published depends on the whole round, so a sample finds more.
    published = {row for row in read_rows() if int(row.deal) in deals}
    assert published
    assert published <= set(puzzles.found_in(variant, deals))
