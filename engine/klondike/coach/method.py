"""The method of the planning chapter, as moves. It reads no card that its player has not seen."""

from collections.abc import Iterable, Sequence
from typing import Final

from klondike.cards import KING, Card
from klondike.coach.backwards import Planner, Table, taps_to
from klondike.coach.knowledge import count_face_down, count_unseen
from klondike.coach.lines import is_like
from klondike.game import Game
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Position
from klondike.safe import is_safe

Options = list[Sequence[Move]]
"""The lines that one step of the method allows. The chapter leaves a tie to the player."""

# Missing a plan of up to four moves is not following the method. Finding a longer one is.
_SIGHTS: Final = 4, 6


class Method:
    """The chapter's steps, for a player who sees plans of at most `sight` moves."""

    def __init__(self, sight: int) -> None:
        self.with_stock = Planner(sight, knows_stock=True)
        self.with_waste = Planner(sight, knows_stock=False)

    def options(self, position: Position) -> Options:
        """What to play next. With unlimited passes, the whole stock must have been seen."""
        ends = column_ends(position)
        if position.rules.passes is not None:
            can_tap = position.stock or (position.waste and position.can_recycle)
            return (
                self.send_up_safely(position, ends)
                or turn_a_card(self.with_waste, position)
                or self.play_the_waste(position)
                or ([[DRAW]] if can_tap else [])
                or send_up(position, ends)
                or _empty_a_column(position)
            )
        at_hand = list(Table(position, knows_stock=True).at_hand())
        if position.rules.draw == 1:
            return (
                self.send_up_safely(position, ends + at_hand)
                or self.plan_in_draw_1(position)
                or send_up(position, ends + at_hand)
                or _empty_a_column(position)
                or build(position, sorted(at_hand, key=lambda card: -card.index))[:1]
            )
        # Taking a late card leaves the threes before it as they were.
        latest_first = [c for c in reversed(position.waste + position.stock) if c in at_hand]
        return (
            self.send_up_safely(position, ends)
            or turn_a_card(self.with_stock, position)
            or _play_one(self.with_stock, position, latest_first)
            or send_up(position, ends)
            or _empty_a_column(position)
        )

    def send_up_safely(self, position: Position, cards: list[Card]) -> Options:
        """The step that comes before any plan."""
        return send_up(position, [card for card in cards if is_safe(position, card)])

    def plan_in_draw_1(self, position: Position) -> Options:
        """With every stock card at hand."""
        return turn_a_card(self.with_stock, position)

    def play_the_waste(self, position: Position) -> Options:
        """With limited passes, the step that comes before a tap."""
        return _play_one(self.with_waste, position, position.waste[-1:])


def follows_method(game: Game, move: Move) -> bool:
    """Whether the chapter teaches this next move, as the start of a line or the rest of one."""
    positions, moves = game.positions, (*game.moves, move)
    is_free = game.rules.passes is None
    face_down = count_face_down(game.position)
    for start in reversed(range(len(moves))):
        position, since = positions[start], _steps(moves[start:], is_free)
        if is_free and count_unseen(positions[: start + 1]):
            return move == DRAW and start == len(game.moves)
        # No line goes on past a card that it turns.
        if len(since) > _SIGHTS[-1] or count_face_down(position) != face_down:
            break
        is_mid_taps = is_free and start < len(game.moves) and start and moves[start - 1] == DRAW
        if is_mid_taps and count_unseen(positions[:start]) == 0:
            continue
        for sight in _SIGHTS:
            for line in Method(sight).options(position):
                if _begins(_steps(line, is_free), since) and (move.card or DRAW in line):
                    return True
    return False


def _steps(line: Sequence[Move], is_free: bool) -> list[Move]:
    """Where taps are free, it makes no difference how many are made."""
    return [move for move in line if move.card or not is_free]


def _begins(line: Sequence[Move], start: Sequence[Move]) -> bool:
    return len(start) <= len(line) and all(map(is_like, line, start))


def column_ends(position: Position) -> list[Card]:
    """The last card of each column."""
    return [run[-1] for _, run in position.columns if run]


def turn_a_card(planner: Planner, position: Position) -> Options:
    """The shortest plans; of those, for the deepest column, and then with fewest stock cards."""
    depths = {run[0]: len(hidden) for hidden, run in position.columns if hidden}
    plans = [
        ((-depths[card], plan.spent), plan.moves)
        for card, plan in planner.shortest(position, depths)
    ]
    best = min((rank for rank, _ in plans), default=None)
    return [moves for rank, moves in plans if rank == best]


def _play_one(planner: Planner, position: Position, cards: Iterable[Card]) -> Options:
    """The shortest plans that play one of the cards; of those, the ones for the first card."""
    plans = planner.shortest(position, cards)
    return [plan.moves for card, plan in plans if card is plans[0][0]]


def send_up(position: Position, cards: list[Card]) -> Options:
    """Send up the lowest of the cards that can go."""
    ready = [card for card in cards if card.rank == position.foundations[card.suit] + 1]
    ready.sort(key=lambda card: card.index)
    lowest = [card for card in ready if card.rank == ready[0].rank]
    return [[*taps_to(position, card), Move(card, UP)] for card in lowest]


def build(position: Position, cards: Iterable[Card]) -> Options:
    """Move any of the cards that a column will take."""
    return [
        [*taps_to(position, card), Move(card, name)]
        for card in cards
        for name, (_, run) in zip(COLUMNS, position.columns, strict=True)
        if (card.fits_on(run[-1]) if run else card.rank == KING)
    ]


def _empty_a_column(position: Position) -> Options:
    heads = [run[0] for hidden, run in position.columns if run and not hidden]
    return build(position, [card for card in heads if card.rank != KING])
