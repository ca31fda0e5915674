"""What the coach notices about a state: sets of cards, and counts.

`tools/selfplay.py` compiles these functions with Numba, so they keep to integers, tuples and loops.
A *host* is a card to lie on, and an *unknown* card is face down or in the stock and not yet seen.
"""

from typing import Final

from klondike.bits.foundations import foundations
from klondike.bits.sets import CARDS, KINGS, PAIRS, set_of
from klondike.cards import PACK
from klondike.coach.knowledge import State
from klondike.coach.tree import empty_columns, hosts_wanted, open_pairs, with_twins

_LOW: Final = set_of(card for card in PACK if card.rank <= 5)
_HIGH: Final = set_of(card for card in PACK if card.rank >= 10)

Features = tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...]]
"""Sets of cards, in which a card's rank matters; sets of anchors, in which the number of cards
under each matters; sets of places in the talon; and counts."""


def both_twins(cards: int) -> int:
    """The cards whose twin is among them too."""
    return (cards & cards >> 1 & PAIRS) * 3


def given_a_place(fits: int, supply: int) -> int:
    """The cards that fit, and those that would once hosts had been fetched from `supply`."""
    found = added = fits
    while added:
        added = with_twins(added & supply) >> 2 & ~found
        found |= added
    return found


def raised(home: int, supply: int) -> int:
    """The cards that would be home once all that can had gone up from `supply`."""
    added = foundations(home).ready & supply
    while added:
        home |= added
        added = foundations(home).ready & supply
    return home


def features(
    state: State,
    covering: int,
    face_down: int,
    unseen: int,
    this_pass: int,
    next_pass: int,
    order: list[int],
) -> Features:
    """Look at a state. `order` is the known talon, or empty where its order does not matter."""
    face_up, anchors, home, talon, waste, recycles, lifted = state
    loose = face_up & ~anchors
    unknown = CARDS ^ (face_up | home | talon)
    covering &= anchors
    exposed = open_pairs(face_up, loose)
    spaces = empty_columns(state)
    ready, safe, tops, _ = foundations(home)
    fits = exposed >> 2 | KINGS if spaces else exposed >> 2
    playable = fits | ready

    # What could be played with the talon's help, and what is then one card short of going up.
    supply = talon | tops & ~safe
    placeable = given_a_place(fits, supply)
    higher = raised(home, talon | loose & exposed)
    missing = foundations(higher).ready
    raisable = missing | higher ^ home
    higher = raised(higher | missing, talon | loose | anchors & placeable)
    one_short = (foundations(higher).ready | higher ^ home) & ~raisable
    free = placeable | raisable

    # How many unknown cards would give a place to a card that has none.
    one_host = with_twins(unknown) >> 2
    two_hosts = both_twins(unknown) >> 2
    hopeful = given_a_place(one_host, supply)
    roomy = both_twins(face_up | supply & placeable) >> 2 & ~with_twins(loose)
    contested = both_twins(anchors | unknown) & ~roomy
    blocked, stranded = covering & ~free, unknown & ~free
    wanted = hosts_wanted(blocked << 2, supply) & CARDS
    useful = wanted | missing

    now = soon = needed = high = low = hostless = this_tops = next_tops = 0
    at_hand = unlocking = late = 0
    if len(order):
        at_hand = this_pass | next_pass
        unlocking = with_twins(at_hand & ~playable) << 2 | ready
        asked = hosts_wanted(covering << 2, supply)
        unplaced = ~(free | one_host)
        place, earlier = 1, 0
        for card in order:
            if card & free:
                soon |= place
                if card & playable:
                    now |= place
            else:
                if card & unplaced:
                    hostless |= place
                if card & earlier >> 2:
                    late |= card
            if card & asked:
                needed |= place
            if card & _HIGH:
                high |= place
            elif card & _LOW:
                low |= place
            if card & this_pass:
                this_tops |= place
            if card & next_pass:
                next_tops |= place
            earlier |= with_twins(card)
            place += place
        # A card that can be played lets out the one under it.
        for _ in range(2):
            this_tops |= (this_tops & soon) >> 1
            next_tops |= (next_tops & soon) >> 1
    else:
        this_pass = next_pass = waste = 0
    recycles_left = max(0, recycles or 0)
    # Places are counted from the talon's front, and again from three under the waste's top.
    unknowns = max(1, unknown.bit_count())
    return (
        (
            unknown,
            unknown & placeable,
            unknown & raisable,
            unknown & one_short,
            unknown & contested,
            unknown & wanted,
            stranded & ~hopeful,
            stranded & ~one_host,
            stranded & two_hosts,
            covering,
            blocked,
            blocked & ~two_hosts,
            anchors & ~covering,
            anchors & ~covering & free,
            talon,
            talon & placeable,
            talon & raisable,
            talon & ~free & ~one_host,
            home,
            exposed & face_up,
            this_pass,
            next_pass,
            at_hand & playable,
            at_hand & free,
            unknown & unlocking,
            late,
        ),
        (
            lifted,
            covering,
            covering & playable,
            covering & placeable,
            covering & raisable,
            covering & contested,
            blocked & one_short,
            blocked & one_host,
            blocked & two_hosts,
            blocked & ~hopeful,
            blocked & KINGS,
            blocked & _HIGH,
            blocked & _LOW,
        ),
        (
            now,
            soon,
            needed,
            high,
            low,
            hostless,
            this_tops & soon,
            next_tops & soon,
            soon & ~(this_tops | next_tops),
            needed & ~(this_tops | next_tops),
            now << 4 >> waste,
            soon << 4 >> waste,
            high << 4 >> waste,
            low << 4 >> waste,
            hostless << 4 >> waste,
        ),
        (
            face_down - lifted.bit_count(),
            lifted.bit_count(),
            spaces,
            unseen,
            talon.bit_count() + unseen,
            waste,
            len(order) - waste,
            len(order) % 3,
            waste % 3,
            recycles_left,
            stranded.bit_count(),
            12 * (unknown & free).bit_count() // unknowns,
            12 * (unknown & useful).bit_count() // unknowns,
            12 * (unknown & (free | wanted | unlocking)).bit_count() // unknowns,
            (at_hand & playable).bit_count(),
        ),
    )
