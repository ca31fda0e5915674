"""Whether some cards can all lie on the tableau at once and, if not, which are to blame.

A card is *stranded* if it has left its starting place but cannot be on its foundation, so it must
lie on a *host*. A host needs a host in turn, unless it is an anchor, and a King needs a column.
"""

from typing import Final

from klondike.bits.sets import BIT, CARD_PAIRS, CARDS, HIGHER, PAIRS, ROOFS, climb, members

_HIGHER: Final = {BIT[card]: higher for card, higher in HIGHER.items()}


def crowding(anchors: int, stranded: int, hosts: int, spaces: int, tracked: int, dealt: int) -> int:
    """Cards such that there is no room for as long as those have left their places.

    If there is room, the result is negative: `~` of the other hosts that it cannot do without.

    Only `tracked` cards can be stranded. `dealt` are the cards that ever are an anchor. A stranded
    card that is not yet a host is arriving from the talon, and cannot help to make its own room.
    """
    unanchored = CARD_PAIRS & ~(anchors | anchors >> 1)
    both_hosts = hosts & hosts >> 1
    pulls = []
    while True:
        # The pairs asked for two places, then those asked for at least one. An anchor absorbs one.
        asking = stranded | stranded >> 1
        if two := stranded & stranded >> 1 & PAIRS:
            two = climb(two, unanchored)
            asking |= two & ~(anchors & anchors >> 1)
        one = climb(asking & CARD_PAIRS, unanchored)
        if short := (one & ~(hosts | hosts >> 1) | two & ~both_hosts) & CARDS:
            pair = short & -short
            blame = _asking(pair, (hosts & pair * 3).bit_count() + 1, anchors, stranded, dealt)
            break
        if (one & ROOFS | (two & ROOFS) << 1).bit_count() > spaces:
            blame = 0
            for roof in members(one & ROOFS):
                blame |= _asking(roof, 2 if two & roof else 1, anchors, stranded, dealt)
            break
        # A card that is needed as a host is not on its foundation, so neither are those above it.
        idle = hosts & ~(anchors | stranded)
        left = needed = (two | one & ~both_hosts) * 3 & idle
        before = stranded
        while left:
            card = left & -left
            left ^= card
            pair = card & PAIRS or card >> 1
            pulled = _HIGHER[card] & idle & tracked & ~stranded
            if pair * 3 & stranded & ~hosts:
                pulled |= card
            if pulled:
                pulls.append((pulled, pair, before))
                stranded |= pulled
        if stranded == before:
            return ~needed
    for pulled, pair, before in reversed(pulls):
        if blame & pulled:
            blame |= _asking(pair, (hosts & pair * 3).bit_count(), anchors, before, dealt)
    return blame


def _asking(pair: int, places: int, anchors: int, stranded: int, dealt: int) -> int:
    """The cards on whose account a pair is asked for this many places."""
    blame, cards = 0, pair * 3
    while True:
        cards >>= 2
        found = stranded & cards
        if found.bit_count() >= places:
            return blame | (found & -found if places == 1 else found)
        # The request only passes through here, and a card that had stayed an anchor could end it.
        blame |= dealt & cards
        places += (anchors & cards).bit_count()
