"""The compiled search, with which deals are graded, makes the engine's own moves."""

import pytest

from klondike.variants import VARIANTS
from tools.compiled_hints import compiled_search
from tools.playing import follow_hints


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_whole_games_are_the_same_move_for_move(variant, monkeypatch):
    def games():
        monkeypatch.setattr("klondike.coach.hints._plans", {})
        return [follow_hints(variant.rules, number) for number in range(101, 141)]

    with compiled_search():
        compiled = games()
    assert compiled == games()
    assert {game["won"] for game in compiled} == {True, False}
