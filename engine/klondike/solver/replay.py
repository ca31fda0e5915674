"""From the search's transfers to ordinary moves, each checked by the rules."""

from klondike.cards import KING, Card
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.rules import play
from klondike.solver.state import Place, Transfer


def replay(position: Position, transfers: list[Transfer]) -> tuple[Move, ...]:
    """Play a winning line of transfers on real columns, putting in its taps and hops."""
    moves = []

    def make(move: Move) -> None:
        nonlocal position
        position = play(position, move)
        moves.append(move)

    for done, transfer in enumerate(transfers):
        card = transfer.card
        if transfer.source is Place.TALON:
            # Two passes show all that taps can show. After those, the rules refuse the move.
            for _ in range(2 * len(position.stock + position.waste) + 1):
                if position.waste and position.waste[-1] is card:
                    break
                make(DRAW)
        elif transfer.target is Place.FOUNDATION and (cover := _cover(position, card)):
            make(Move(cover, _best_column(position, cover, transfers[done:])))
        to = (
            UP
            if transfer.target is Place.FOUNDATION
            else _best_column(position, card, transfers[done:])
        )
        make(Move(card, to))
    if not position.is_won:
        raise AssertionError("The solver's line does not win.")
    return tuple(moves)


def _cover(position: Position, card: Card) -> Card | None:
    """The card that lies on a face-up tableau card."""
    run = next(run for _, run in position.columns if card in run)
    return None if run[-1] is card else run[run.index(card) + 1]


def _best_column(position: Position, card: Card, transfers: list[Transfer]) -> str:
    """A column that takes the card: of two, the one whose end card stays longer, to save a hop."""
    ends = {}
    for name, (_, run) in zip(COLUMNS, position.columns, strict=True):
        if not run:
            if card.rank == KING:
                return name
        elif card.fits_on(run[-1]):
            ends[run[-1]] = name
    if len(ends) > 1:
        del ends[next(s.card for s in transfers if s.card in ends and s.target is Place.FOUNDATION)]
    return ends.popitem()[1]
