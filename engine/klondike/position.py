"""Where every card lies, and under which rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from klondike.cards import PACK, SUITS, UNKNOWN, Card
from klondike.errors import ImpossiblePosition, KlondikeError
from klondike.messages import listed, say, say_count

COLUMNS: Final = ("1", "2", "3", "4", "5", "6", "7")
FOUNDATIONS: Final = tuple(f"F{suit}" for suit in SUITS)
PILES: Final = ("stock", "waste", *FOUNDATIONS, *COLUMNS)
MAX_DRAW: Final = 24
EVERY_CARD_NEEDED: Final = say("Every card must be known here, but “??” stands for an unknown one.")


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """Cards turned by a tap, and passes allowed through the stock (`None`: unlimited).

    Left out, `passes` is the mode's own: three in Draw 3, otherwise unlimited.
    """

    draw: int
    passes: int | None

    def __init__(self, draw: int = 1, passes: int | Literal["usual"] | None = "usual") -> None:
        if passes == "usual":
            passes = 3 if draw == 3 else None
        if type(draw) is not int or not 1 <= draw <= MAX_DRAW:
            raise KlondikeError(
                say(
                    "A tap turns from 1 to {limit} cards, not {draw}.",
                    limit=MAX_DRAW,
                    draw=repr(draw),
                )
            )
        if passes is not None and (type(passes) is not int or passes < 1):
            raise KlondikeError(
                say("A game has at least one pass, or no limit, not {passes}.", passes=repr(passes))
            )
        object.__setattr__(self, "draw", draw)
        object.__setattr__(self, "passes", passes)

    @property
    def label(self) -> str:
        """`Draw 3`, with the passes if they are not the mode's own."""
        if self == Rules(self.draw):
            return say("Draw {draw}", draw=self.draw)
        if self.passes is None:
            return say("Draw {draw}, unlimited passes", draw=self.draw)
        return say_count(
            "Draw {draw}, one pass", "Draw {draw}, {count} passes", self.passes, draw=self.draw
        )

    def __str__(self) -> str:
        return str(self.label)


DRAW_1: Final = Rules(draw=1, passes=None)
DRAW_3: Final = Rules(draw=3, passes=3)


class Column(NamedTuple):
    """A tableau column: its face-down cards and its face-up run, each deepest card first."""

    hidden: tuple[Card, ...] = ()
    run: tuple[Card, ...] = ()


class Position(NamedTuple):
    """One moment of a game. Immutable and hashable."""

    columns: tuple[Column, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """How many cards lie on each foundation, indexed by `Card.suit`."""
    stock: tuple[Card, ...] = ()
    """The next card to be turned comes first."""
    waste: tuple[Card, ...] = ()
    """The top card comes last."""
    rules: Rules = DRAW_1
    pass_number: int = 1
    worried: int = 0
    """How far the foundations are below their highest since a card was last turned over in the
    tableau or played from the waste. Putting these cards back does not keep a game alive."""

    @classmethod
    def deal(cls, deck: Sequence[Card], rules: Rules = DRAW_1) -> Position:
        """Lay out 52 cards: the tableau column by column, then the stock."""
        check_pack(deck)
        return lay_out(deck, rules)

    @property
    def can_recycle(self) -> bool:
        """Whether another pass may follow this one."""
        return self.rules.passes is None or self.pass_number < self.rules.passes

    @property
    def is_won(self) -> bool:
        """Whether all 52 cards are on the foundations."""
        return self.foundations == (13, 13, 13, 13)

    def face_up(self, pile: str) -> tuple[Card, ...]:
        """The face-up cards of one of `PILES`, deepest first."""
        if pile in COLUMNS:
            return self.columns[int(pile) - 1].run
        if pile in FOUNDATIONS:
            suit = FOUNDATIONS.index(pile)
            return PACK[suit : 4 * self.foundations[suit] : 4]
        return self.waste if pile == "waste" else ()

    def pile_of(self, card: Card) -> str | None:
        """The pile in which a card lies face up, if it does."""
        for name, column in zip(COLUMNS, self.columns, strict=True):
            if card in column.run:
                return name
        if card.rank <= self.foundations[card.suit]:
            return FOUNDATIONS[card.suit]
        return "waste" if card in self.waste else None

    def cards(self) -> list[Card]:
        """Every card in play: tableau, stock, waste, foundations. For a new deal, its deck."""
        tableau = [card for column in self.columns for card in column.hidden + column.run]
        home = [card for pile in FOUNDATIONS for card in self.face_up(pile)]
        return [*tableau, *self.stock, *self.waste, *home]

    def check(self, *, whole_pack: bool = True) -> None:
        """Raise `ImpossiblePosition` unless the rules could have left the cards like this."""
        if len(self.columns) != len(COLUMNS):
            raise ImpossiblePosition(
                say("The tableau has 7 columns, not {number}.", number=len(self.columns))
            )
        if len(self.foundations) != 4 or not all(0 <= height <= 13 for height in self.foundations):
            raise ImpossiblePosition(say("There are 4 foundations, each of at most 13 cards."))
        check_pack(self.cards(), whole=whole_pack)
        for name, column in zip(COLUMNS, self.columns, strict=True):
            if column.hidden and not column.run:
                raise ImpossiblePosition(
                    say("Column {column} ends in a face-down card.", column=name)
                )
            for host, card in pairwise(column.run):
                if not card.fits_on(host):
                    raise ImpossiblePosition(
                        say(
                            "The face-up cards of column {column} form no run: "
                            "the {card} cannot lie on the {host}.",
                            column=name,
                            card=card,
                            host=host,
                        )
                    )
        if not 1 <= self.pass_number <= (self.rules.passes or self.pass_number):
            raise ImpossiblePosition(
                say(
                    "There is no pass {pass_number} in {rules}.",
                    pass_number=self.pass_number,
                    rules=self.rules,
                )
            )
        # Had all 52 cards been on the foundations, the game would have ended there.
        below_a_win = max(0, 51 - sum(self.foundations))
        if not 0 <= self.worried <= min(below_a_win, sum(len(run) for _, run in self.columns)):
            raise ImpossiblePosition(
                say("The tableau cannot hold {worried} worried-back cards.", worried=self.worried)
            )


def lay_out(deck: Sequence[Card], rules: Rules) -> Position:
    """`Position.deal` without its check of the cards."""
    columns = []
    start = 0
    for hidden in range(len(COLUMNS)):
        end = start + hidden
        columns.append(Column(tuple(deck[start:end]), (deck[end],)))
        start = end + 1
    return Position(tuple(columns), stock=tuple(deck[start:]), rules=rules)


def check_pack(cards: Iterable[Card], *, whole: bool = True) -> None:
    """Raise `ImpossiblePosition`, naming the cards, if any is doubled or (with `whole`) missing."""
    counts = Counter(cards)
    if UNKNOWN in counts:
        raise ImpossiblePosition(EVERY_CARD_NEEDED)
    doubled = [card for card, count in counts.items() if count > 1]
    missing = [card for card in PACK if card not in counts] if whole else []
    if not doubled and not missing:
        return
    twice, absent = _codes(doubled), _codes(missing)
    if doubled and missing:
        # Translators: each is a clause such as "AS and 2S are doubled".
        reason = say(
            "{doubled}, and {missing}.",
            doubled=say_count(
                "{cards} is doubled", "{cards} are doubled", len(doubled), cards=twice
            ),
            missing=say_count(
                "{cards} is missing", "{cards} are missing", len(missing), cards=absent
            ),
        )
    elif doubled:
        reason = say_count("{cards} is doubled.", "{cards} are doubled.", len(doubled), cards=twice)
    else:
        reason = say_count(
            "{cards} is missing.", "{cards} are missing.", len(missing), cards=absent
        )
    raise ImpossiblePosition(reason)


def _codes(cards: list[Card], most: int = 6) -> str:
    names = [card.code for card in cards[:most]]
    if len(cards) > most:
        # Translators: the end of a list of cards, as in "AS, 2S and 3 more".
        names.append(say_count("{count} more", "{count} more", len(cards) - most))
    return listed(names) if names else ""
