"""The network's long integers give what plain arithmetic would."""

import math
from itertools import chain
from random import Random

import pytest

from klondike import DRAW_3, Game
from klondike.bits.sets import CARD, members
from klondike.coach import network
from klondike.coach.features import features
from klondike.coach.judgement import CERTAIN, chance_of
from klondike.coach.knowledge import knowledge_of
from klondike.coach.network import DEPTHS, FIRST_ROWS, PLACES, STAGES, UNIT, Network, layout
from klondike.coach.tree import Tree
from tests.engine.test_hint import wandered

UNITS = 5


def noticed(tree, state):
    face_down = sum(tree.depths.values())
    return features(state, tree.covering, face_down, tree.knowledge.unseen, *tree.reach(state))


def rows_of(tree, found):
    by_rank, by_depth, by_place, counts = found
    own = chain(
        ([CARD[bit].rank - 1 for bit in members(cards)] for cards in by_rank),
        ([min(tree.depths[bit], DEPTHS) - 1 for bit in members(cards)] for cards in by_depth),
        ([place for place in range(PLACES) if places >> place & 1] for places in by_place),
        (range(min(count, PLACES)) for count in counts),
        [[0]],
    )
    return [first + row for first, rows in zip(FIRST_ROWS, own, strict=True) for row in rows]


def test_a_value_is_the_plain_weighted_sum(monkeypatch):
    monkeypatch.setattr(network, "_MOST_SUMS", 3)
    source = Random(1)
    hidden = [[source.randint(-127, 127) for _ in range(UNITS)] for _ in range(FIRST_ROWS[-1] + 1)]
    output = [[source.randint(-999, 999) for _ in range(UNITS + 1)] for _ in range(STAGES)]
    net = Network(layout(UNITS).pack(*chain(*hidden, *output)))
    game = Game.from_number(1, DRAW_3)
    for turn in range(60):
        tree = Tree(knowledge_of(wandered(game, source, 1).positions))
        lookups, stage = net.lookups(tree.depths), turn % STAGES
        for _, state in tree.transfers(tree.knowledge.state, sensible=False):
            found = noticed(tree, state)
            sums = [sum(hidden[row][unit] for row in rows_of(tree, found)) for unit in range(UNITS)]
            active = [*(max(0, total) for total in sums), 1]
            expected = sum(a * weight for a, weight in zip(active, output[stage], strict=True))
            assert net.value(lookups, found, stage) == expected


@pytest.mark.parametrize("log_odds", [-50, -4, -1, 0, 0.5, 2, 6, 50])
def test_a_value_becomes_a_chance_by_the_logistic_curve(log_odds):
    expected = 1 / (1 + math.exp(-log_odds))
    assert chance_of(round(log_odds * UNIT)) / CERTAIN == pytest.approx(expected, abs=3e-4)
