"""The value of a state: a weighted sum of things that a player could count.

All in whole numbers, so that every Python gives the same hint.
"""

from math import isqrt
from operator import mul
from typing import Final

from klondike.bits.foundations import foundations
from klondike.bits.sets import CARD, CARDS, KINGS, PAIRS, set_of
from klondike.cards import PACK
from klondike.coach.knowledge import State
from klondike.coach.tree import Tree, empty_columns, open_pairs, with_twins
from klondike.coach.weights import WEIGHTS, Stage

_LOW: Final = set_of(card for card in PACK if card.rank <= 4)
_HIGH: Final = set_of(card for card in PACK if card.rank >= 10)
_WEIGHTS: Final = dict(zip(Stage, zip(*WEIGHTS.values(), strict=True), strict=True))
_BY_RECYCLES: Final = (Stage.LAST_PASS, Stage.ONE_RECYCLE, Stage.TWO_RECYCLES)


def value(tree: Tree, state: State) -> int:
    """Higher is better. Only states that follow from the same knowledge can be compared."""
    total: int = sum(map(mul, _WEIGHTS[stage_of(tree, state)], counts(tree, state)))
    return total


def stage_of(tree: Tree, state: State) -> Stage:
    """Which weights apply."""
    if tree.free_talon:
        return Stage.FREE_TALON
    if state.recycles is None or (tree.knowledge.state.recycles or 0) >= len(_BY_RECYCLES):
        return Stage.UNLIMITED
    return _BY_RECYCLES[state.recycles]


def counts(tree: Tree, state: State) -> tuple[int, ...]:
    """What is counted, in the order of `WEIGHTS`, which names each."""
    face_up, anchors, home, talon, waste, _, lifted = state
    loose = face_up & ~anchors
    unknown = CARDS ^ (face_up | home | talon)
    exposed = open_pairs(face_up, loose)
    spaces = empty_columns(state)
    ready, _, _, spread = foundations(home)
    fits = exposed >> 2 | KINGS if spaces else exposed >> 2
    playable = fits | ready
    nearly = playable | fits >> 2 | foundations(home | ready).ready

    # The cards that would have a place in a column, or on a foundation, with the talon's help.
    placeable = added = fits
    while added:
        added = with_twins(added & talon) >> 2 & ~placeable
        placeable |= added
    raised, supply = home, talon | loose & exposed
    while added := foundations(raised).ready & supply:
        raised |= added
    raisable = foundations(raised).ready | raised ^ home
    hostless = ~(open_pairs(face_up | talon, loose) >> 2 | KINGS | raisable)
    last_chance = hostless & ~((unknown & unknown >> 1 & PAIRS) * 3 >> 2)

    hidden = squares = deep_columns = under_hostless = under_high = 0
    blocked = anchors & ~(placeable | raisable)
    for anchor, depth in tree.knowledge.depths:
        if anchor & lifted:
            depth -= 1
        elif anchor & blocked:
            if anchor & hostless:
                under_hostless += depth
            if not anchor & KINGS:
                under_high += depth * (CARD[anchor].rank - 7)
        hidden += depth
        squares += depth * depth
        deep_columns += depth > 0

    this_pass, next_pass, _ = (0, 0, None) if tree.free_talon else tree.reach(state)
    talon_size = talon.bit_count() + tree.knowledge.unseen
    return (
        1,
        hidden,
        isqrt(10_000 * hidden),
        lifted.bit_count(),
        squares,
        deep_columns,
        spaces,
        bool(spaces and KINGS & (talon | anchors)),
        (anchors & ~tree.covering).bit_count(),
        (loose & KINGS).bit_count(),
        home.bit_count(),
        spread,
        talon_size,
        isqrt(10_000 * talon_size),
        (talon & _LOW).bit_count(),
        (talon & _HIGH).bit_count(),
        100 * (unknown & (placeable | raisable)).bit_count() // (unknown.bit_count() or 1),
        (unknown & raisable).bit_count(),
        (unknown & _LOW).bit_count(),
        (unknown & _HIGH & ~placeable).bit_count(),
        (unknown & last_chance).bit_count(),
        (anchors & playable).bit_count(),
        (anchors & placeable).bit_count(),
        (anchors & raisable).bit_count(),
        under_hostless,
        (anchors & last_chance).bit_count(),
        under_high,
        (this_pass & playable).bit_count(),
        (next_pass & playable).bit_count(),
        (this_pass & nearly).bit_count(),
        (next_pass & nearly).bit_count(),
        waste > 0 if tree.unlimited else waste,
        tree.knowledge.unseen,
    )
