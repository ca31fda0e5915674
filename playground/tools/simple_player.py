"""A simple player whose habits can be switched off one at a time, to measure what each is worth.

It never plans. It looks at the face-up columns, how many cards lie under each, and the top of the
waste, and makes the first move on its list that no habit holds back.
"""

from collections.abc import Collection, Iterator
from enum import IntEnum, StrEnum, auto
from math import ceil
from random import Random
from typing import Final

from klondike.cards import KING, PACK, Card
from klondike.coach.beginner import hidden_under
from klondike.game import Game
from klondike.moves import DRAW, UP, Move
from klondike.position import COLUMNS, Column, Position
from klondike.rules import apply, movable_cards


class Habit(StrEnum):
    """Habits 2 to 6 of the strategy pages."""

    DIG = "dig"
    HOLD = "hold"
    KINGS = "kings"
    COLOURS = "colours"
    STOCK = "stock"


class _Aim(IntEnum):
    """The player's list, most urgent first."""

    SEND_UP = auto()
    TURN_A_CARD = auto()
    EMPTY_A_COLUMN = auto()
    PLAY_THE_WASTE = auto()


_Option = tuple[_Aim, Card, str]
_LONGEST_PASS: Final = 26
_RIDERS: Final = {host: [card for card in PACK if card.fits_on(host)] for host in PACK}


class Player:
    """Plays one game. `rng` settles ties, and `slips` is the share of moves it overlooks.

    With no `rng` it overlooks nothing, and a tie goes to the waste, then to the leftmost column.
    """

    def __init__(self, habits: Collection[Habit], rng: Random | None, slips: float = 0) -> None:
        self.habits, self.rng, self.slips = frozenset(habits), rng, slips
        # Drawn once, so that two players with one seed break the same tie the same way.
        self.tie_break = {card: rng.random() for card in PACK} if rng else {}
        self._columns: tuple[Column, ...] = ()
        self._options: tuple[list[_Option], dict[Card, list[_Option]]] = [], {}

    def play(self, position: Position) -> Position:
        """The position in which the game is won or given up."""
        idle_taps = 0
        while not position.is_won:
            taps_a_pass = 1 + ceil(len(position.stock + position.waste) / position.rules.draw)
            # Habits hold a move back until a whole pass has brought nothing, or the last has come.
            move = self.choose(position, patient=position.can_recycle and idle_taps < taps_a_pass)
            if move is None or idle_taps > 3 * taps_a_pass:
                break
            idle_taps = idle_taps + 1 if move == DRAW else 0
            position = apply(position, move)
        return position

    def moves(self, game: Game) -> Iterator[Move]:
        """Play a game on, holding nothing back, and give each move once it is made.

        It ends when the game is over, or when a whole pass has brought nothing.
        """
        idle_taps = 0
        while game.status == "playing" and idle_taps <= _LONGEST_PASS:
            if (move := self.choose(game.position, patient=False)) is None:
                return
            idle_taps = idle_taps + 1 if move == DRAW else 0
            game.play(move)
            yield move

    def choose(self, position: Position, *, patient: bool = True) -> Move | None:
        """The next move, if there is any on the list."""
        if position.columns is not self._columns:
            # Most moves are taps, which leave all this as it was.
            self._columns, self._options = position.columns, _options_in(position)
        in_columns, from_waste = self._options
        can_tap = bool(position.stock or (position.waste and position.can_recycle))
        on_top = from_waste.get(position.waste[-1], []) if position.waste else []
        options = [
            (aim, self._preference(position, card, to), Move(card, to))
            for aim, card, to in in_columns + on_top
            if not (can_tap and self._passes_over(position, card, to, patient))
        ]
        if options:
            return min(options)[-1]
        return DRAW if can_tap else None

    def _passes_over(self, position: Position, card: Card, to: str, patient: bool) -> bool:
        """Whether to turn the stock rather than make this move now."""
        if self.rng and self.slips and self.rng.random() < self.slips:
            return True
        from_waste, habits = card in position.waste[-1:], self.habits
        if position.rules.draw > 1 and Habit.STOCK not in habits and not from_waste:
            return bool(position.stock)
        if not patient or hidden_under(position, card):
            return False
        if to == UP:
            return Habit.HOLD in habits and not from_waste and _is_needed(position, card)
        if not from_waste or _suits_a_waiting_card(position, card):
            return False
        if card.rank == KING:
            return Habit.KINGS in habits and any(c.rank == KING - 1 for c in _waiting(position))
        if Habit.COLOURS in habits and _scarcer_colour_after(position, card, to) == 0:
            return True
        return Habit.STOCK in habits and position.rules.draw == 1

    def _preference(self, position: Position, card: Card, to: str) -> tuple[float, ...]:
        """Among moves with one aim, the lowest is played."""
        habits = self.habits
        suited = card.rank == KING and _suits_a_waiting_card(position, card)
        return (
            -hidden_under(position, card) if Habit.DIG in habits else 0,
            -suited if Habit.KINGS in habits else 0,
            -_scarcer_colour_after(position, card, to) if Habit.COLOURS in habits else 0,
            self.tie_break[card] if self.rng else movable_cards(position).index(card),
        )


def _options_in(position: Position) -> tuple[list[_Option], dict[Card, list[_Option]]]:
    """The moves in the columns, and those that each card would have from the top of the waste.

    The player never splits a run or brings a card down.
    """
    places: dict[Card, list[_Option]] = {}
    for name, (_, run) in zip(COLUMNS, position.columns, strict=True):
        for card in _RIDERS[run[-1]] if run else PACK[-4:]:
            places.setdefault(card, []).append((_Aim.PLAY_THE_WASTE, card, name))
    in_columns = [
        (_Aim.TURN_A_CARD if hidden_under(position, card) else _Aim.EMPTY_A_COLUMN, card, to)
        for card in _waiting(position)
        for _, _, to in places.get(card, ())
    ]
    ends = [run[-1] for _, run in position.columns if run]
    for suit, height in enumerate(position.foundations):
        if height < KING:
            card = Card(height + 1, suit)
            options = in_columns if card in ends else places.setdefault(card, [])
            options.append((_Aim.SEND_UP, card, UP))
    return in_columns, places


def _waiting(position: Position) -> list[Card]:
    """The cards that head a run and have yet to find a place."""
    return [run[0] for hidden, run in position.columns if run and (hidden or run[0].rank != KING)]


def _suits_a_waiting_card(position: Position, host: Card) -> bool:
    return any(card.fits_on(host) for card in _waiting(position))


def _is_needed(position: Position, card: Card) -> bool:
    """Whether a card above a 2 could yet hold one that is neither home nor built on another."""
    if card.rank <= 2 or position.waste[-1:] == PACK[card.index + 4 : card.index + 5]:
        return False
    return any(
        lower.rank > position.foundations[lower.suit]
        and not any(lower in run[1:] for _, run in position.columns)
        for lower in _RIDERS[card]
    )


def _scarcer_colour_after(position: Position, card: Card, to: str) -> int:
    """How many columns would end in the scarcer colour, leaving out any card yet to be turned."""
    moved: tuple[Card, ...] = (card,)
    runs = []
    for _, run in position.columns:
        cut = run.index(card) if card in run else len(run)
        moved = run[cut:] or moved
        runs.append(run[:cut])
    if to != UP:
        runs[int(to) - 1] += moved
    reds = [run[-1].red for run in runs if run]
    return min(reds.count(True), reds.count(False))
