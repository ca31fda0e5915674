"""Where things lie on the felt, in card widths. `web/styles/20-table.css` uses the same sizes."""

from collections.abc import Iterable
from typing import Final

from klondike import Move
from klondike.position import COLUMNS, FOUNDATIONS
from klondike_playground.service.board.protocol import PileView, View

CARD_HEIGHT: Final = 1.4
GAP: Final = 0.1
ROW_GAP: Final = 0.24
LABEL: Final = 0.42
HIDDEN_STEP: Final = 0.13
RUN_STEP: Final = 0.38
FAN_STEP: Final = 0.48
MAX_DEPTH: Final = 4.4
"""A column that would be longer than this closes up instead."""

Point = tuple[float, float]


class Layout:
    """The slots of the piles on show, and room for the longest column in any of `views`.

    With `spare`, the columns get all the room that a board may take, for a game played out.
    """

    def __init__(self, views: list[View], *, labels: bool = False, spare: bool = False) -> None:
        first = views[0]
        piles = first["piles"]
        talon = ["stock", "waste"] if "stock" in piles else []
        homes = [pile for pile in FOUNDATIONS if pile in piles]
        columns = [pile for pile in COLUMNS if pile in piles]
        # The waste fans out into the slot beside it.
        left = len(talon) + (bool(talon) and (first["fan"] > 1 or len(homes) > 0))
        self.slots = max(left + len(homes), len(columns))
        self.x: dict[str, float] = {pile: slot for slot, pile in enumerate(talon)}
        self._spread(homes, (self.slots - len(homes)) / (1 if talon else 2))
        self._spread(columns, (self.slots - len(columns)) / 2)
        self.labels = labels
        self.top = LABEL * labels
        self.tableau = self.top + (CARD_HEIGHT + ROW_GAP + self.top) * bool(talon or homes)
        depths = [_depth(view["piles"][pile]) for view in views for pile in columns]
        opening = [_depth(piles[pile]) for pile in columns]
        longest = MAX_DEPTH if spare else min(max(depths, default=0), MAX_DEPTH)
        self.depth = max([longest, *opening])
        self.height = self.tableau + self.depth if columns else self.top + CARD_HEIGHT
        self.width = self.slots * (1 + GAP) - GAP

    def _spread(self, piles: Iterable[str], first: float) -> None:
        self.x.update({pile: first + slot for slot, pile in enumerate(piles)})

    def arrow(self, view: View, move: Move) -> tuple[Point, Point]:
        """From the visible part of a move's card to the card or place that it goes to."""
        code = move.card.code if move.card else ""
        piles = view["piles"]
        source = next((pile for pile in piles if code in piles[pile]["cards"]), "stock")
        index = piles[source]["cards"].index(code) if code else 0
        last = max(0, len(piles[move.pile]["cards"]) - 1)
        return self._centre(view, source, index), self._centre(view, move.pile, last)

    def _centre(self, view: View, pile: str, index: int) -> Point:
        cards = view["piles"][pile]["cards"]
        x = self.x[pile] * (1 + GAP) + 0.5
        if pile not in COLUMNS:
            fanned = fan_place(view, index) if pile == "waste" else 0
            return x + fanned * FAN_STEP, self.top + CARD_HEIGHT * 0.62
        seen = RUN_STEP / 2 if index < len(cards) - 1 else CARD_HEIGHT * 0.62
        return x, self.tableau + _hidden_depth(view["piles"][pile]) + index * RUN_STEP + seen


def fan_place(view: View, index: int) -> int:
    """How many steps to the right a waste card lies."""
    return max(0, index - max(0, len(view["piles"]["waste"]["cards"]) - view["fan"]))


def _hidden_depth(pile: PileView) -> float:
    return pile["hidden"] * (RUN_STEP if "peek" in pile else HIDDEN_STEP)


def _depth(pile: PileView) -> float:
    return _hidden_depth(pile) + max(0, len(pile["cards"]) - 1) * RUN_STEP + CARD_HEIGHT
