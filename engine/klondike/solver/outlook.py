"""An easier game, in which losses are quick to prove.

It keeps track of which cards have left their starting places, of the tableau and of the first
cards of the talon, the *front*. All else is as lucky as it could be. A card that has left its
place is on the tableau just when it is useful there, if it could be on its foundation. Any card of
the *rest* of the talon can be had at any time. But once a move cannot do without it as a host, it
is *used*: it never goes back, so it takes up room until it can go up. Every real win is a win here
too, so what is lost here is lost.

A card's leaving can do only two kinds of harm: it takes up room, or it regroups the talon. So each
loss comes with the cards that are to *blame*: the game is lost just as well if any of the others
had stayed. If the card that left last is not among them, the other moves need not be tried.
"""

from collections.abc import Generator
from functools import lru_cache
from typing import Final

from klondike.bits.sets import (
    BIT,
    CARD,
    CARDS,
    HIGHER,
    KINGS,
    LOWER,
    PAIRS,
    WIDTH,
    members,
    set_of,
)
from klondike.solver.crowding import crowding
from klondike.solver.front import EARLIER_CARDS, GROUPING, NOTHING, Exit, Front
from klondike.solver.state import Memo, OutOfMemory, Problem

EasierPosition = tuple[int, int, int, int]
"""Its anchors, what is left of its front, the cursor, and the used cards of the rest."""

_Tableau = tuple[int, int, tuple[Exit, ...]]
"""The buried cards, those that the columns keep from the foundations, and the ways out."""

_LOWER: Final = {BIT[card]: lower for card, lower in LOWER.items()}
_REDS: Final = set_of(card for card in BIT if card.red)
# The order in which moves are tried: up before across, and the tableau before the talon.
_STRANDED: Final = 100
_FROM_TALON: Final = 200
_SHUFFLE: Final = 61
_RECENT: Final = 512


class _Losses:
    """The recent losses with one cursor, side by side in an integer so as to match all at once."""

    __slots__ = ("_blames", "_matter", "_ones", "_placed")

    def __init__(self) -> None:
        self._blames: list[int] = []
        self._matter = self._placed = self._ones = 0

    def add(self, placed: int, blame: int) -> None:
        """Note that it loses to have these cards in their places, and those to blame gone."""
        if len(self._blames) == _RECENT:
            del self._blames[: _RECENT // 2]
            kept = (1 << (WIDTH + 1) * (_RECENT // 2)) - 1
            self._matter &= kept
            self._placed &= kept
            self._ones &= kept
        self._blames.append(blame)
        self._matter = self._matter << WIDTH + 1 | placed | blame
        self._placed = self._placed << WIDTH + 1 | placed
        self._ones = self._ones << WIDTH + 1 | 1

    def blame(self, placed: int) -> int | None:
        """The blame for a loss that covers these cards, if there is one."""
        differences = (placed * self._ones ^ self._placed) & self._matter
        # Each field's spare bit is borrowed from unless the field is zero.
        spare = self._ones << WIDTH
        if matches := spare - differences & spare:
            return self._blames[-(matches.bit_length() // (WIDTH + 1))]
        return None


class Outlook:
    """Which sketches can be won, with a front of this size and this many recycles."""

    def __init__(self, problem: Problem, size: int, recycles: int | None) -> None:
        position = problem.position
        cards = problem.talon[:size]
        self.front = Front(cards, position.rules.draw, recycles)
        self.kept = 0
        """A measure of the memory in use, in which a state of the real search is 1."""
        self.order: list[int] = []
        """After a first win, the cards in the order that they left their places."""
        self.shuffle = 0
        """Each other value tries the moves in another order."""
        self.rest = set_of(problem.talon[size:])
        self._dealt = sum(map(set_of, problem.columns))
        self._won: dict[tuple[int, int, int], int] = {}
        """With all the cards that were used in any of its wins. To hope too much does no harm."""
        self._losses: dict[int | tuple[int, int], _Losses] = {}
        self._held = Memo(_held_by)
        # Not a `Memo` of a method: that cycle would keep all this memory until a slow collection.
        self._tableaus: dict[int, _Tableau] = {}
        self._columns: dict[int, tuple[int, int]] = {}
        self._next_anchor: dict[int, int] = {}
        for column, (hidden, _) in zip(problem.columns, position.columns, strict=True):
            # A King at the base is never an anchor, but is buried all the same.
            buried = set_of(card for card in hidden[:1] if card not in column)
            beneath = held = 0
            for card in column:
                bit = BIT[card]
                held |= HIGHER[card]
                self._columns[bit] = buried, held
                self._next_anchor[bit] = bit | beneath
                beneath = bit
                buried |= bit
        self.start: EasierPosition = (
            set_of(column[-1] for column in problem.columns if column),
            self.front.cards,
            self.front.cursor(min(len(position.waste), len(cards))),
            0,
        )

    def held(self, anchors: int, talon: int) -> int:
        """The cards that cannot go up yet, for a lower one in a column or in the front."""
        held = (self._tableaus.get(anchors) or self._tableau(anchors))[1]
        return held | self._held[talon & _REDS] | self._held[talon & ~_REDS]

    def judge(
        self, start: EasierPosition, most_kept: int, patience: float = float("inf")
    ) -> Generator[None, None, bool | None]:
        """Whether a sketch can be won, or `None` after looking at `patience` new ones.

        Yields for each move that it tests.
        """
        path: list[
            tuple[EasierPosition, Generator[EasierPosition | int | None, int | None, None]]
        ] = []
        asked: EasierPosition | int | None = start
        while True:
            blame = None
            if asked is None:
                yield
            elif isinstance(asked, int):
                blame = asked
                path.pop()
            else:
                anchors, talon, cursor, used = asked
                buried, _, exits = self._tableaus.get(anchors) or self._tableau(anchors)
                losses = self._losses.get((talon, cursor) if cursor > 0 else cursor)
                if losses:
                    blame = losses.blame(anchors | buried | talon | self.rest ^ used)
                if blame is None:
                    held = self.held(anchors, talon)
                    asked = anchors, talon, cursor, used & held
                    won = self._won.get((anchors, talon, cursor))
                    if not (anchors or talon) or (won is not None and not used & held & ~won):
                        self._note_win([*(sketch for sketch, _ in path), asked])
                        return True
                    if self.kept > most_kept:
                        raise OutOfMemory
                    patience -= 1
                    if patience < 0:
                        return None
                    path.append((asked, self._blame(asked, buried, held, exits)))
            if not path:
                return False
            asked = path[-1][1].send(blame)

    def forget_wins(self) -> None:
        """Let the next win be another, with its own `order`."""
        self._won.clear()

    def _note_win(self, sketches: list[EasierPosition]) -> None:
        if not self._won:
            left = [anchors | talon for anchors, talon, _, _ in sketches]
            self.order = [left[at] & ~left[at + 1] for at in range(len(left) - 1)]
        for anchors, talon, cursor, used in sketches:
            self._won[anchors, talon, cursor] = self._won.get((anchors, talon, cursor), 0) | used
        self.kept += 2 * len(sketches)

    def _blame(
        self, sketch: EasierPosition, buried: int, held: int, exits: tuple[Exit, ...]
    ) -> Generator[EasierPosition | int | None, int | None, None]:
        """Yield each sketch that follows, and be sent its blame; then yield this one's blame."""
        anchors, talon, cursor, used = sketch
        tracked, dealt = CARDS ^ self.rest, self._dealt
        placed = anchors | buried | talon
        gone = (dealt | self.front.cards) & ~placed | used
        hosts = CARDS ^ buried ^ talon
        stranded = held & tracked & (hosts ^ anchors) | used
        spaces = 7 - anchors.bit_count()
        wanted = ((hosts | hosts >> 1) & PAIRS) * 3 >> 2 | KINGS | ~held
        blame = self.front.grouping(cursor) & gone
        for _, card, after, cost in self._ordered(exits, talon, cursor, wanted, held):
            yield None
            others = anchors & ~card
            up = 0
            if not card & held:
                up = crowding(
                    others, stranded, hosts & ~(card | _LOWER[card]), spaces, tracked, dealt
                )
            taken = 0
            if up >= 0:
                across = crowding(others, stranded | card, hosts, spaces, tracked, dealt)
                if across >= 0:
                    blame |= (up | across) & gone
                    continue
                taken = ~across & self.rest & held
            if card & anchors:
                found = yield anchors ^ self._next_anchor[card], talon, cursor, used | taken
            else:
                found = yield anchors, talon ^ card, after, used | taken
            assert found is not None
            blameless = not found & (card | taken)
            # A host that this move used is to blame only through the cards that made it needed.
            for host in members(found & taken):
                without = crowding(others, stranded | card, hosts ^ host, spaces, tracked, dealt)
                assert without >= 0
                found = found ^ host | (up | without) & gone
            if blameless and cost == NOTHING:
                yield found
            blame |= found & ~card
            if blameless and cost == EARLIER_CARDS:
                break  # It loses to tap this far, so it loses to tap further.
        key = (talon, cursor) if cursor > 0 else cursor
        if key not in self._losses:
            self._losses[key] = _Losses()
            self.kept += 3
        self._losses[key].add(placed, blame)
        self.kept += cursor > 0
        yield blame

    def _ordered(
        self, exits: tuple[Exit, ...], talon: int, cursor: int, wanted: int, held: int
    ) -> list[Exit]:
        noise = _noise(self.shuffle)
        found = [
            (late + noise[card] + (card & held and _STRANDED), card, 0, cost)
            for late, card, _, cost in exits
            if card & wanted
        ]
        later = []
        for way in self.front.exits(talon, cursor, wanted) if talon else ():
            late, card, after, cost = way
            if cost == EARLIER_CARDS:
                later.append(way)
                continue
            late += noise[card]
            if cost == GROUPING:
                late += _FROM_TALON + (card & held and _STRANDED // 4)
            elif card & held:
                late += _FROM_TALON
            found.append((late, card, after, cost))
        found.sort()
        return found + later

    def _tableau(self, anchors: int) -> _Tableau:
        buried = held = 0
        exits = []
        for anchor in members(anchors):
            under, holds = self._columns[anchor]
            buried |= under
            held |= holds
            exits.append((-under.bit_count(), anchor, 0, NOTHING))
        self.kept += 4
        tableau = self._tableaus[anchors] = buried, held, tuple(exits)
        return tableau


@lru_cache(maxsize=2)
def _noise(shuffle: int) -> dict[int, int]:
    """How much later each card is tried."""
    return {card: card * shuffle % 1009 % _SHUFFLE for card in CARD}


def _held_by(cards: int) -> int:
    """The cards that cannot go up before these."""
    held = 0
    for bit in members(cards):
        held |= HIGHER[CARD[bit]]
    return held
