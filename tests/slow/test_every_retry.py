"""Some hundreds of real mistakes: each remark is true, and no idle move mends one."""

from itertools import islice

import pytest

from klondike.variants import VARIANTS
from tests.support.mistakes import check_retries, faults_in
from tests.support.sentences import check_remark


@pytest.mark.parametrize(
    ("variant", "count"),
    [("draw1", 250), ("draw3", 80), ("draw3_unlimited", 100), ("draw1_1pass", 40)],
)
def test_only_a_line_that_makes_the_choice_mends_a_mistake(variant, count):
    faults = faults_in(VARIANTS[variant].rules, first_deal=60_001)
    mistakes = islice(((game, note) for game, note in faults if note.mark == "mistake"), count)
    idle = 0
    for game, note in mistakes:
        check_remark(game, note)
        idle += check_retries(game, note)
    assert idle > count // 4
