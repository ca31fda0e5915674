"""One error type for each kind of fault."""

from enum import StrEnum

from klondike.messages import say


class KlondikeError(ValueError):
    """Bad input of any kind. The message is a sentence that can be shown to a player."""

    def __init__(self, reason: str = "", *more: object) -> None:
        super().__init__(reason, *more)
        self.reason = reason


class NotationError(KlondikeError):
    """Text that is no card, move, deck, deal number or position."""


class ImpossiblePosition(KlondikeError):
    """Cards laid out as no game could leave them."""


class Cause(StrEnum):
    """Why a move is refused."""

    UNREADABLE = "unreadable"
    GAME_WON = "game-won"
    NOT_FACE_UP = "not-face-up"
    UNDER_WASTE = "under-waste"
    UNDER_FOUNDATION = "under-foundation"
    SAME_PILE = "same-pile"
    SAME_COLOUR = "same-colour"
    WRONG_RANK = "wrong-rank"
    ON_ACE = "on-ace"
    KING_NEEDS_SPACE = "king-needs-space"
    SPACE_NEEDS_KING = "space-needs-king"
    RUN_TO_FOUNDATION = "run-to-foundation"
    WRONG_SUIT = "wrong-suit"
    NEEDS_ACE = "needs-ace"
    NOT_NEXT = "not-next"
    BETWEEN_FOUNDATIONS = "between-foundations"
    ONTO_WASTE = "onto-waste"
    ONTO_STOCK = "onto-stock"
    NOTHING_TO_TURN = "nothing-to-turn"
    NO_PASSES_LEFT = "no-passes-left"
    NO_PLACE = "no-place"
    NO_COLUMN = "no-column"
    KING_STAYS = "king-stays"
    NOT_ON_SHOW = "not-on-show"
    TAP_ON_FOUNDATION = "tap-on-foundation"
    CANNOT_FINISH = "cannot-finish"


class IllegalMove(KlondikeError):
    """A refused move. `cause` is for programs, and the message is for the player."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(cause, reason)
        self.cause = cause
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


def quoted(text: str, limit: int = 24) -> str:
    """A user's text, cut short and made printable, for use in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return say("“{text}”", text=shown + "…" * (len(text) > limit))
