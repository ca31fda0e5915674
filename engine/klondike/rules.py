"""The legal moves and their effect."""

from collections.abc import Container

from klondike.cards import KING, PACK, Card
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, FOUNDATIONS, PILES, Column, Position
from klondike.refusals import refusal
from klondike.taps import EITHER_WAY, Way, columns_for, heads_column, refuse_return, refuse_tap


def movable_cards(position: Position) -> list[Card]:
    """The cards that can be picked up: the waste's top, every run, each foundation's top."""
    cards = list(position.waste[-1:])
    for column in position.columns:
        cards += column.run
    cards += [PACK[4 * top - 4 + suit] for suit, top in enumerate(position.foundations) if top]
    return cards


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, pointless ones too, in a fixed order."""
    if position.is_won:
        return []
    exposed = list(position.waste[-1:])
    # The columns that take a card, by the rank and colour that they ask for.
    takers: dict[tuple[int, bool], list[str]] = {}
    for name, (_, run) in zip(COLUMNS, position.columns, strict=True):
        if run:
            exposed.append(run[-1])
            takers.setdefault((run[-1].rank - 1, not run[-1].red), []).append(name)
        else:
            takers.setdefault((KING, True), []).append(name)
            takers.setdefault((KING, False), []).append(name)
    heights = position.foundations
    moves = [Move(card, UP) for card in exposed if card.rank == heights[card.suit] + 1]
    for card in movable_cards(position):
        moves += [Move(card, name) for name in takers.get((card.rank, card.red), ())]
    if position.stock or (position.waste and position.can_recycle):
        moves.append(DRAW)
    return moves


def play(position: Position, move: Move) -> Position:
    """The position after `move`. Raises `IllegalMove` if the rules forbid it."""
    if error := refusal(position, move):
        raise error
    return apply(position, move)


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal. `play` checks first."""
    columns, foundations, stock, waste, rules, pass_number, worried = position
    card = move.card
    if card is None:
        if stock:
            stock, waste = stock[rules.draw :], waste + stock[: rules.draw]
        else:
            stock, waste, pass_number = waste, (), pass_number + 1
        return Position(columns, foundations, stock, waste, rules, pass_number, worried)

    tableau, heights = list(columns), list(foundations)
    moved: tuple[Card, ...] = (card,)
    if waste and waste[-1] is card:
        waste, worried = waste[:-1], 0
    elif card.rank == heights[card.suit]:
        heights[card.suit] -= 1
        worried += 1
    else:
        source = next(at for at, column in enumerate(columns) if card in column.run)
        hidden, run = columns[source]
        cut = run.index(card)
        moved = run[cut:]
        if cut or not hidden:
            tableau[source] = Column(hidden, run[:cut])
        else:
            tableau[source] = Column(hidden[:-1], hidden[-1:])
            worried = 0

    if move.to in COLUMNS:
        target = int(move.to) - 1
        tableau[target] = Column(columns[target].hidden, columns[target].run + moved)
    else:
        heights[card.suit] += 1
        worried = max(0, worried - 1)
    return Position(tuple(tableau), tuple(heights), stock, waste, rules, pass_number, worried)


def turned_card(position: Position, move: Move) -> Card | None:
    """The face-down card that a legal move turns over, if any."""
    for hidden, run in position.columns:
        if hidden and run[0] is move.card:
            return hidden[-1]
    return None


def best_move(
    position: Position, card: Card, piles: Container[str] = PILES, meant: Way = EITHER_WAY
) -> Move:
    """Where a tap sends a card: its foundation, else the next column to the right that takes it.

    Only `piles` are offered the card. If a tap leaves it where it is, raises an `IllegalMove` that
    says why it cannot go the way that the player `meant`.
    """
    source = position.pile_of(card)
    error = refusal(position, Move(card, UP))
    if error is None and FOUNDATIONS[card.suit] in piles:
        return Move(card, UP)
    if error and (position.is_won or card not in movable_cards(position)):
        raise error
    takers = [name for name in columns_for(position, card) if name in piles]
    if source in FOUNDATIONS:
        raise refuse_return(card, piles, fits=bool(takers))
    if takers and not heads_column(position, card):
        return Move(card, takers[0])
    raise refuse_tap(position, card, piles, meant)
