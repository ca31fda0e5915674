"""The one format of prebuilt replies, which the build makes for a board and the worker for a game.

They are listed by moment, and each move names the next moment, so that a line costs time and
bytes in proportion to its length. `web/session/replies.js` reads the text:

    piles     the names of the piles on show
    shared    every value, once. The numbers below are places in this list, but for `next`
    moments   each as [its piles, the rest of its view, its answers]
    answers   by action: a reply that changes nothing, or [next, what the move adds to its view]
    first     [the moves that lead to the first moment, what the last of them adds to its view]
"""

import json
from collections.abc import Mapping, Sequence
from typing import Final

from klondike.messages import Catalogue
from klondike.position import FOUNDATIONS
from klondike_playground.service.board.protocol import View
from klondike_playground.service.jobs import to_json

Answer = str | tuple[int, str]
"""An answer, with JSON in the place of each shared value."""


def view_parts(view: View, catalogue: Catalogue) -> list[str]:
    """Each pile, and then all else that does not depend on the last move."""
    rest = {key: value for key, value in view.items() if key not in ("piles", "told", "last")}
    return [to_json(part, catalogue) for part in (*view["piles"].values(), rest)]


def _cards_in_reach(view: View) -> dict[str, list[str]]:
    """Each card that a finger can take hold of, with the piles that take it."""
    waste = view["piles"]["waste"]["cards"] if "waste" in view["piles"] else []
    return view["targets"] | {card: [] for card in waste[-view["fan"] : -1]}


def taps(view: View) -> list[str]:
    """Every tap that can be made, refused ones too."""
    return ["draw"] * ("stock" in view["piles"]) + [f"tap {card}" for card in _cards_in_reach(view)]


def drops(view: View, *, legal_only: bool) -> list[str]:
    """Every drop that can be made, or only the legal ones."""
    return [
        f"{card}-{'F' if pile in FOUNDATIONS and pile[1] == card[1] else pile}"
        for card, targets in _cards_in_reach(view).items()
        for pile in (targets if legal_only else view["piles"])
    ]


class Writer:
    """Takes the moments one at a time, so that the worker can pause between them."""

    def __init__(self, piles: Sequence[str], moves: Sequence[str], added: str) -> None:
        self._piles = piles
        self._shared: dict[str, int] = {}
        self._moments: list[str] = []
        self._first = [moves, self._share(added)]

    def add(self, parts: Sequence[str], answers: Mapping[str, Answer]) -> None:
        """The next moment, from its `view_parts`."""
        *piles, rest = map(self._share, parts)
        places = {
            action: self._share(it) if isinstance(it, str) else (it[0], self._share(it[1]))
            for action, it in answers.items()
        }
        self._moments.append(_compact([piles, rest, places]))

    def text(self) -> str:
        """The whole, as JSON."""
        return (
            f'{{"piles":{_compact(self._piles)},"first":{_compact(self._first)},'
            f'"shared":[{",".join(self._shared)}],"moments":[{",".join(self._moments)}]}}'
        )

    def _share(self, value: str) -> int:
        return self._shared.setdefault(value, len(self._shared))


_compact: Final = json.JSONEncoder(separators=(",", ":")).encode
