"""The method of the planning chapter, as moves. It reads no card that its player has not seen."""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import Final

from klondike.cards import KING, UNKNOWN, Card
from klondike.coach.backwards import Plan, Planner, taps_to
from klondike.coach.harms import has_place
from klondike.coach.knowledge import count_face_down, count_unseen
from klondike.coach.lines import after, is_like, replayed
from klondike.game import Game
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Column, Position, Rules
from klondike.safe import is_safe
from klondike.talon import reachable_cards

Options = list[Sequence[Move]]
"""The lines that one step of the method allows. The chapter leaves a tie to the player."""

# Missing a plan of up to four moves is not following the method. Finding a longer one is.
_SIGHTS: Final = 4, 6


class Refinement(StrEnum):
    """A rule for Draw 3. The plain method has none of them."""

    DEEPEST_FIRST = "deepest_first"
    """With limited passes, the deepest column's plan comes before a shorter one."""
    COUNTING = "counting"
    """With limited passes, leaves a waste card if the known cards then go further."""
    LOOKING_AHEAD = "looking_ahead"
    """With unlimited passes, chooses a plan by what it leaves."""
    SAFE_BEHIND = "safe_behind"
    """With unlimited passes, first sends up a safe stock card that comes after a plan's own."""


class Method:
    """The chapter's steps, for a player who sees plans of at most `sight` moves."""

    def __init__(self, sight: int, without: Collection[Refinement] = ()) -> None:
        self.sight = sight
        self.without = without
        self.with_stock = Planner(sight, knows_stock=True)
        self.with_waste = Planner(sight, knows_stock=False)

    def options(self, position: Position) -> Options:
        """What to play next. The whole stock must have been seen, but for a limited first pass."""
        ends = column_ends(position)
        if position.rules.passes is not None:
            return (
                self.send_up_safely(position, ends)
                or self._plan_without_taps(position)
                or self.play_the_waste(position)
                or ([[DRAW]] if _can_tap(position) else [])
                or send_up(position, ends)
                or _empty_a_column(position)
            )
        if position.rules.draw == 1:
            at_hand = [*position.waste, *position.stock]
            return (
                self.send_up_safely(position, ends + at_hand)
                or self.plan_in_draw_1(position)
                or send_up(position, ends + at_hand)
                or _empty_a_column(position)
                or build(position, sorted(at_hand, key=lambda card: -card.index))[:1]
            )
        return (
            self.send_up_safely(position, ends)
            or self._plan_in_threes(position)
            or self._shift_the_threes(position)
            or send_up(position, ends)
            or _empty_a_column(position)
        )

    def send_up_safely(self, position: Position, cards: list[Card]) -> Options:
        """The step that comes before any plan."""
        return send_up(position, _safe(position, cards))

    def plan_in_draw_1(self, position: Position) -> Options:
        """With every stock card at hand."""
        return turn_a_card(self.with_stock, position)

    def play_the_waste(self, position: Position) -> Options:
        """With limited passes, the step that comes before a tap."""
        lines = _play_one(self.with_waste, position, position.waste[-1:])
        counts = self._uses(Refinement.COUNTING, position) and position.pass_number > 1
        if not (lines and counts and _can_tap(position)):
            return lines
        if_left = self._count(position, [DRAW])
        return [line for line in lines if self._count(position, line) >= if_left]

    def _uses(self, refinement: Refinement, position: Position) -> bool:
        return refinement not in self.without and position.rules.draw > 1

    def _plan_without_taps(self, position: Position) -> Options:
        if not self._uses(Refinement.DEEPEST_FIRST, position):
            return turn_a_card(self.with_waste, position)
        depths = _depths(position)
        plans = self.with_waste.for_each(position, depths)
        return _best([((-depths[card], plan.length, plan.spent), plan) for card, plan in plans])

    def _count(self, position: Position, line: Sequence[Move]) -> tuple[int, int]:
        """How far the known cards go by the end of the next pass: cards turned, then stock used."""
        onwards = Method(self.sight, {*self.without, Refinement.COUNTING})
        if position.can_recycle:
            position = position._replace(rules=Rules(position.rules.draw, position.pass_number + 1))
        position = _imagined(position, line)
        while lines := onwards.options(position):
            position = after(position, lines[0])
        return -count_face_down(position), -len(position.waste + position.stock)

    def _plan_in_threes(self, position: Position) -> Options:
        if self._uses(Refinement.LOOKING_AHEAD, position):
            lines = self._leaving_most(position, _depths(position))
        else:
            lines = turn_a_card(self.with_stock, position)
        if self._uses(Refinement.SAFE_BEHIND, position):
            return [_safe_card_behind(position, line) or line for line in lines]
        return lines

    def _shift_the_threes(self, position: Position) -> Options:
        # Taking a late card leaves the threes before it as they were.
        talon = position.waste + position.stock
        places = {card: talon.index(card) for card in reachable_cards(position)}
        if self._uses(Refinement.LOOKING_AHEAD, position):
            return self._leaving_most(position, places)
        return _play_one(self.with_stock, position, sorted(places, key=lambda card: -places[card]))

    def _leaving_most(self, position: Position, aims: dict[Card, int]) -> Options:
        """The plans for these cards that leave a plan to turn one, if any do.

        Of those, the shortest; then those that leave most stock cards to play; then by `aims`,
        the highest first.
        """
        plans = self.with_stock.for_each(position, aims)
        if len(plans) < 2:
            return [plan.moves for _, plan in plans]
        ranked = []
        for card, plan in plans:
            left = _imagined(position, plan.moves)
            is_last = not self.with_stock.shortest(left, _depths(left))
            playable = sum(has_place(left, each) for each in reachable_cards(left))
            ranked.append(((is_last, plan.length, -playable, -aims[card], plan.spent), plan))
        return _best(ranked)


def follows_method(game: Game, move: Move) -> bool:
    """Whether the chapter teaches this next move, as the start of a line or the rest of one."""
    positions, moves = game.positions, (*game.moves, move)
    is_free = game.rules.passes is None
    face_down = count_face_down(game.position)
    # A game that starts from a position may be on a later pass, with its stock still unseen.
    without = [Refinement.COUNTING] if count_unseen(positions) else []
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
            for line in Method(sight, without).options(position):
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
    depths = _depths(position)
    plans = planner.shortest(position, depths)
    return _best([((-depths[card], plan.spent), plan) for card, plan in plans])


def _depths(position: Position) -> dict[Card, int]:
    """Each card that lies on face-down ones, with their number."""
    return {run[0]: len(hidden) for hidden, run in position.columns if hidden}


def _best(ranked: Sequence[tuple[tuple[int, ...], Plan]]) -> Options:
    lowest = min((rank for rank, _ in ranked), default=None)
    return [plan.moves for rank, plan in ranked if rank == lowest]


def _imagined(position: Position, line: Sequence[Move]) -> Position:
    """The position after a line, as the player foresees it: a card that turns is of no use."""
    columns = tuple(Column((UNKNOWN,) * len(hidden), run) for hidden, run in position.columns)
    return after(position._replace(columns=columns), line)


def _can_tap(position: Position) -> bool:
    return bool(position.stock or (position.waste and position.can_recycle))


def _safe(position: Position, cards: Iterable[Card]) -> list[Card]:
    ready = [card for card in cards if card.rank == position.foundations[card.suit] + 1]
    return [card for card in ready if is_safe(position, card)]


def _safe_card_behind(position: Position, line: Sequence[Move]) -> list[Move] | None:
    """Send up the last safe stock card, if it comes after all of a line's and the line survives."""
    talon, moves = position.waste + position.stock, [move for move in line if move.card]
    used = [talon.index(move.card) for move in moves if move.card in talon]
    behind = talon[max(used) + 1 :] if used else ()
    for card in _safe(position, reversed(behind)):
        if card in reachable_cards(position):
            first = [*taps_to(position, card), Move(card, UP)]
            if replayed(after(position, first), moves):
                return first
    return None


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
