"""The weights can be made from nothing, and the engine reads them as they were fitted."""

import numpy as np
import pytest

from klondike import DRAW_1, Game
from klondike.coach import judgement
from klondike.coach.network import UNIT, Network
from tests.engine.test_hint import followed
from tools import hint_weights


def test_a_short_fit_is_repeatable_and_plays_well_in_the_engine(tmp_path, monkeypatch):
    monkeypatch.setattr(hint_weights, "CACHE", tmp_path)
    recipe = hint_weights.RECIPES["draw1"]._replace(rounds=6)
    learner = hint_weights.fitted("draw1", recipe, fresh=True)
    data = hint_weights.packed(learner)
    assert hint_weights.packed(hint_weights.fitted("draw1", recipe, fresh=True)) == data
    assert hint_weights.packed(hint_weights.fitted("draw1", recipe, fresh=False)) == data

    net = Network(data)
    hidden, output = learner.weights()
    nothing = ((0,) * len(net.lookups({})), (), (), ())
    expected = np.maximum(hidden[-1], 0) @ output[0, :-1] + output[0, -1]
    assert net.value(net.lookups({}), nothing, 0) / UNIT == pytest.approx(expected, abs=0.05)

    monkeypatch.setattr(judgement, "network", lambda _: net)
    monkeypatch.setattr("klondike.coach.hints._plans", {})
    games = [Game.from_number(40_000 + n, DRAW_1) for n in range(60)]
    for game in games:
        followed(game)
    assert sum(game.position.is_won for game in games) >= 35
