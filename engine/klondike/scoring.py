"""Points, in each way of scoring."""

from enum import StrEnum
from typing import Final

from klondike.errors import KlondikeError, quoted
from klondike.messages import say
from klondike.moves import Move
from klondike.position import COLUMNS, FOUNDATIONS, Position, Rules
from klondike.rules import turned_card
from klondike.variants import scored_as

WASTE_TO_TABLEAU: Final = 5
TO_FOUNDATION: Final = 10
CARD_TURNED: Final = 5
WORRYING_BACK: Final = -15
VEGAS_DEAL: Final = -52
VEGAS_CARD: Final = 5


class Scoring(StrEnum):
    """How a game is scored. It has no effect on which moves are legal."""

    STANDARD = "standard"
    """Points for each move, and a bonus for a win."""
    VEGAS = "vegas"
    """-52 for the deal, and 5 for each card now on the foundations. Passes must be limited."""
    NONE = "none"
    """The score stays at zero."""


def scorings(rules: Rules) -> list[Scoring]:
    """The ways in which a game under these rules may be scored."""
    return [each for each in Scoring if each is not Scoring.VEGAS or rules.passes is not None]


def read_scoring(name: str, rules: Rules) -> Scoring:
    """The scoring of that name. Raises `KlondikeError` unless these rules allow it."""
    try:
        scoring = Scoring(str(name).strip().lower())
    except ValueError:
        raise KlondikeError(
            say(
                "The scoring must be “standard”, “vegas” or “none”, not {text}.",
                text=quoted(str(name)),
            )
        ) from None
    if scoring not in scorings(rules):
        raise KlondikeError(
            say("Vegas scoring needs a limit on passes, such as one in Draw 1 or three in Draw 3.")
        )
    return scoring


def vegas_score(position: Position) -> int:
    """The Vegas score, which depends on the position alone."""
    return VEGAS_DEAL + VEGAS_CARD * sum(position.foundations)


def points(position: Position, move: Move) -> int:
    """What a legal move adds to the standard score."""
    if move.card is None:
        return 0
    total = CARD_TURNED if turned_card(position, move) else 0
    if move.to not in COLUMNS:
        wins = sum(position.foundations) == 51
        return total + TO_FOUNDATION + (scored_as(position.rules).win_bonus if wins else 0)
    source = position.pile_of(move.card)
    if source in FOUNDATIONS:
        return WORRYING_BACK
    return WASTE_TO_TABLEAU if source == "waste" else total
