"""Why a move is not allowed, in words that a beginner understands."""

from klondike.cards import ACE, KING, RANK_NAMES, SUIT_NAMES, Card
from klondike.errors import Cause, IllegalMove
from klondike.messages import say
from klondike.moves import Move
from klondike.position import COLUMNS, FOUNDATIONS, Position


def refusal(position: Position, move: Move) -> IllegalMove | None:
    """The reason that `move` cannot be played, or `None` if it can."""
    if position.is_won:
        return IllegalMove(Cause.GAME_WON, say("The game is already won."))
    card, target = move.card, move.pile
    if card is None:
        return _refuse_draw(position)
    source = position.pile_of(card)
    if source is None:
        # One sentence for face-down and stock cards alike, so that it gives neither away.
        return IllegalMove(
            Cause.NOT_FACE_UP, say("The {card} is not face up on the table.", card=card)
        )
    if covered := _refuse_covered(position, card, source):
        return covered
    if target == source:
        return IllegalMove(Cause.SAME_PILE, say("The {card} is already there.", card=card))
    if target in COLUMNS:
        return _refuse_column(card, position.face_up(target))
    if target in FOUNDATIONS:
        return _refuse_foundation(position, card, source, FOUNDATIONS.index(target))
    if target == "waste":
        return IllegalMove(
            Cause.ONTO_WASTE, say("Only cards turned from the stock go on the waste.")
        )
    if target == "stock":
        return IllegalMove(Cause.ONTO_STOCK, say("Cards cannot be put back on the stock."))
    return IllegalMove(
        Cause.UNREADABLE, say("There is no pile called {target}.", target=repr(target))
    )


def neighbour(card: Card, step: int) -> str:
    """The kind of card that lies under this one in a run (`step` 1), or on it (-1)."""
    rank = RANK_NAMES[card.rank + step]
    return say("a black {rank}", rank=rank) if card.red else say("a red {rank}", rank=rank)


def _refuse_draw(position: Position) -> IllegalMove | None:
    if position.stock:
        return None
    if not position.waste:
        return IllegalMove(Cause.NOTHING_TO_TURN, say("The stock and the waste are both empty."))
    if not position.can_recycle:
        return IllegalMove(
            Cause.NO_PASSES_LEFT,
            say(
                "That was the last pass, so the waste stays as it is. "
                "Its top card is still in play."
            ),
        )
    return None


def _refuse_covered(position: Position, card: Card, source: str) -> IllegalMove | None:
    top = position.face_up(source)[-1]
    if source in COLUMNS or card is top:
        return None
    if source == "waste":
        return IllegalMove(
            Cause.UNDER_WASTE,
            say(
                "The {card} lies under the {top}: only the top card of the waste plays.",
                card=card,
                top=top,
            ),
        )
    return IllegalMove(
        Cause.UNDER_FOUNDATION,
        say(
            "The {card} lies under the {top}: only the top card of a foundation plays.",
            card=card,
            top=top,
        ),
    )


def _refuse_column(card: Card, run: tuple[Card, ...]) -> IllegalMove | None:
    if not run:
        if card.rank == KING:
            return None
        return IllegalMove(
            Cause.SPACE_NEEDS_KING,
            say("An empty column takes only a King, not the {card}.", card=card),
        )
    host = run[-1]
    if card.fits_on(host):
        return None
    if host.rank == ACE:
        return IllegalMove(
            Cause.ON_ACE,
            say("Nothing goes on the {host} in a column: an Ace is the lowest card.", host=host),
        )
    if card.rank == KING:
        return IllegalMove(
            Cause.KING_NEEDS_SPACE,
            say("No card is higher than a King, so the {card} needs an empty column.", card=card),
        )
    if card.rank + 1 != host.rank:
        return IllegalMove(
            Cause.WRONG_RANK,
            say(
                "The {host} takes {wanted}, not the {card}: columns go down one by one.",
                host=host,
                wanted=neighbour(host, -1),
                card=card,
            ),
        )
    return IllegalMove(
        Cause.SAME_COLOUR,
        say(
            "The {card} is red, and so is the {host}: colours must alternate.", card=card, host=host
        )
        if card.red
        else say(
            "The {card} is black, and so is the {host}: colours must alternate.",
            card=card,
            host=host,
        ),
    )


def _refuse_foundation(
    position: Position, card: Card, source: str, suit: int
) -> IllegalMove | None:
    if source in FOUNDATIONS:
        return IllegalMove(
            Cause.BETWEEN_FOUNDATIONS, say("Cards never move from one foundation to another.")
        )
    pile = position.face_up(source)
    if card is not pile[-1]:
        cover = pile[pile.index(card) + 1]
        return IllegalMove(
            Cause.RUN_TO_FOUNDATION,
            say(
                "The {cover} covers the {card}: cards go to a foundation one at a time.",
                cover=cover,
                card=card,
            ),
        )
    if suit != card.suit:
        return IllegalMove(
            Cause.WRONG_SUIT,
            say(
                "That foundation is for {suit}. The {card} belongs with the {own}.",
                suit=SUIT_NAMES[suit],
                card=card,
                own=SUIT_NAMES[card.suit],
            ),
        )
    wanted = Card(position.foundations[suit] + 1, suit)
    if card is wanted:
        return None
    if wanted.rank == ACE:
        return IllegalMove(
            Cause.NEEDS_ACE,
            say(
                "A foundation starts with its Ace: the {card} must wait for the {wanted}.",
                card=card,
                wanted=wanted,
            ),
        )
    return IllegalMove(
        Cause.NOT_NEXT,
        say(
            "The {card} must wait: its foundation needs the {wanted} next.",
            card=card,
            wanted=wanted,
        ),
    )
