"""Which twin a card lies on: all that a state leaves out, and what a count of moves needs.

A card that goes up from under another costs a second move, the *hop* of its cover to its twin. The
covers of a pair lie *straight* (each on the host of its own place in the pair) or *crossed*. A
*pin* says which, in the covers' two bits. A card that had both hosts to choose from sets no pin:
its choice is left open until one of them goes up, and is then made to suit.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from klondike.bits.sets import BIT, KINGS, pair_of
from klondike.cards import PACK, Card
from klondike.position import Position
from klondike.solver.state import ANCHORS, FACE_UP, Area, Transfer

_PAIR: Final = {card: pair_of(card) for card in PACK}
_LOOSE, _TALON = Area.LOOSE, Area.TALON


def pins_of(position: Position) -> int:
    """The pins of cards that already lie on others."""
    pins = 0
    for _, run in position.columns:
        for host, card in pairwise(run):
            pins |= _PAIR[card] << (BIT[host] != BIT[card] << 2)
    return pins


def pinned(state: int, pins: int, transfer: Transfer) -> tuple[int, bool]:
    """The pins after a transfer from this state, and whether it needs a hop first."""
    bit, pair = BIT[transfer.card], _PAIR[transfer.card]
    both = 3 * pair
    face_up = state >> FACE_UP
    loose = face_up ^ state >> ANCHORS
    if transfer.target is _LOOSE:
        hosts = face_up >> 2 & both
        if hosts != both and not loose & both and not bit & KINGS:
            pins |= pair << (hosts != bit)
    elif transfer.source is not _TALON:
        if loose & both == bit:
            pins &= ~both
        if cover := loose << 2 & both:
            pin = pair >> 2 << (cover == bit)
            wrong = pins & (both >> 2 ^ pin)
            return pins ^ wrong | pin, wrong != 0
    return pins, False


def better_host(card: Card, hosts: Sequence[Card], later: Sequence[Transfer]) -> Card:
    """Of two bare hosts, the one that saves a hop in the transfers after this card lands."""
    covers = [card]
    for transfer in later:
        other = transfer.card
        if _PAIR[other] == _PAIR[card]:
            if transfer.target is _LOOSE:
                covers.append(other)
            elif transfer.source is _LOOSE:
                covers.remove(other)
                if not covers:
                    break
        elif other is hosts[0] or other is hosts[1]:
            return next(host for host in hosts if (host is other) != (covers[0] is card))
    return hosts[0]
