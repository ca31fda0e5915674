"""Why a move is not allowed, in words that a beginner understands."""

from klondike.cards import ACE, KING, RANK_NAMES, SUIT_NAMES, Card
from klondike.errors import Cause, IllegalMove
from klondike.moves import Move
from klondike.position import COLUMNS, FOUNDATIONS, Position


def refusal(position: Position, move: Move) -> IllegalMove | None:
    """The reason that `move` cannot be played, or `None` if it can."""
    if position.is_won:
        return IllegalMove(Cause.GAME_WON, "The game is already won.")
    card, target = move.card, move.pile
    if card is None:
        return _refuse_draw(position)
    source = position.pile_of(card)
    if source is None:
        # One sentence for face-down and stock cards alike, so that it gives neither away.
        return IllegalMove(Cause.NOT_FACE_UP, f"The {card.label} is not face up on the table.")
    if covered := _refuse_covered(position, card, source):
        return covered
    if target == source:
        return IllegalMove(Cause.SAME_PILE, f"The {card.label} is already there.")
    if target in COLUMNS:
        return _refuse_column(card, position.face_up(target))
    if target in FOUNDATIONS:
        return _refuse_foundation(position, card, source, FOUNDATIONS.index(target))
    if target == "waste":
        return IllegalMove(Cause.ONTO_WASTE, "Only cards turned from the stock go on the waste.")
    if target == "stock":
        return IllegalMove(Cause.ONTO_STOCK, "Cards cannot be put back on the stock.")
    return IllegalMove(Cause.UNREADABLE, f"There is no pile called {target!r}.")


def other_colour(card: Card) -> str:
    """The colour of a card's neighbours in a run."""
    return "black" if card.red else "red"


def _refuse_draw(position: Position) -> IllegalMove | None:
    if position.stock:
        return None
    if not position.waste:
        return IllegalMove(Cause.NOTHING_TO_TURN, "The stock and the waste are both empty.")
    if not position.can_recycle:
        return IllegalMove(
            Cause.NO_PASSES_LEFT,
            "That was the last pass, so the waste stays as it is. Its top card is still in play.",
        )
    return None


def _refuse_covered(position: Position, card: Card, source: str) -> IllegalMove | None:
    top = position.face_up(source)[-1]
    if source in COLUMNS or card is top:
        return None
    if source == "waste":
        return IllegalMove(
            Cause.UNDER_WASTE,
            f"The {card.label} lies under the {top.label}: only the top card of the waste plays.",
        )
    return IllegalMove(
        Cause.UNDER_FOUNDATION,
        f"The {card.label} lies under the {top.label}: only the top card of a foundation plays.",
    )


def _refuse_column(card: Card, run: tuple[Card, ...]) -> IllegalMove | None:
    if not run:
        if card.rank == KING:
            return None
        return IllegalMove(
            Cause.SPACE_NEEDS_KING, f"An empty column takes only a King, not the {card.label}."
        )
    host = run[-1]
    if card.fits_on(host):
        return None
    if host.rank == ACE:
        return IllegalMove(
            Cause.ON_ACE,
            f"Nothing goes on the {host.label} in a column: an Ace is the lowest card.",
        )
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            f"No card is higher than a King, so the {card.label} needs an empty column.",
        )
    if card.rank + 1 != host.rank:
        return IllegalMove(
            Cause.WRONG_RANK,
            f"The {host.label} takes a {other_colour(host)} {RANK_NAMES[host.rank - 1]}, "
            f"not the {card.label}: columns go down one by one.",
        )
    return IllegalMove(
        Cause.SAME_COLOUR,
        f"The {card.label} is {card.colour}, and so is the {host.label}: colours must alternate.",
    )


def _refuse_foundation(
    position: Position, card: Card, source: str, suit: int
) -> IllegalMove | None:
    if source in FOUNDATIONS:
        return IllegalMove(
            Cause.BETWEEN_FOUNDATIONS, "Cards never move from one foundation to another."
        )
    pile = position.face_up(source)
    if card is not pile[-1]:
        cover = pile[pile.index(card) + 1]
        return IllegalMove(
            Cause.RUN_TO_FOUNDATION,
            f"The {cover.label} covers the {card.label}: cards go to a foundation one at a time.",
        )
    if suit != card.suit:
        return IllegalMove(
            Cause.WRONG_SUIT,
            f"That foundation is for {SUIT_NAMES[suit]}. "
            f"The {card.label} belongs with the {SUIT_NAMES[card.suit]}.",
        )
    wanted = Card(position.foundations[suit] + 1, suit)
    if card is wanted:
        return None
    if wanted.rank == ACE:
        return IllegalMove(
            Cause.NEEDS_ACE,
            f"A foundation starts with its Ace: the {card.label} must wait for the {wanted.label}.",
        )
    return IllegalMove(
        Cause.NOT_NEXT, f"The {card.label} must wait: its foundation needs the {wanted.label} next."
    )
