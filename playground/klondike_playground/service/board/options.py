"""What a whole game's view carries for the player's settings, so that no reply depends on them."""

from klondike import Position
from klondike.safe import safe_moves
from klondike.taps import column_taps
from klondike_playground.service.board.protocol import View


def add_options(view: View, position: Position) -> None:
    """Add the move that may be played by itself, and the taps that may prefer a column."""
    # Whoever brings a card down has a use for it, so nothing goes up until that is over.
    if not position.worried and (safe := safe_moves(position)):
        view["safe"] = str(safe[0])
    if taps := column_taps(position):
        view["columnTaps"] = {f"tap {move.card}": str(move) for move in taps}
