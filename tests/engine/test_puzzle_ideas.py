"""The sentence after a solve names the cards that the puzzle is about."""

import pytest

from klondike.puzzles import Puzzle
from tests.support.solving import rows


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("bcdhzdj", "to the K♠, not the K♥"),  # The K♦ could have it too, but is not in sight.
        ("bhrwjzw", "which uncovers the 6♥"),  # The Q♦ is dug out only on the way.
        ("qnngkqj", "so the Q♣ can go up"),  # An earlier split only prepares this one.
        ("bjjgmcv", "bring the 3♣ back down"),  # What to do says more than what to leave.
        ("nrjmndg", "bring the 4♠ back down"),  # Two other loans only prepare this one.
        ("fnftzks", "to the K♦, not the K♣"),  # The K♣ would fail whatever the threes were.
    ],
)
def test_the_idea_is_the_point_of_the_solution(id, words):
    row = rows()[id]
    assert words in Puzzle(row.game(), row.goal).idea
