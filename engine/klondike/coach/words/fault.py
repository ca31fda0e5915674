"""What the words about a harm go by."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.harms import Harm, awaiting, first_plan
from klondike.coach.lines import only_needed
from klondike.moves import UP, Move
from klondike.position import Position
from klondike.safe import safe_moves


class Fault(NamedTuple):
    """The `harm` that a move does to a better `line`."""

    position: Position
    move: Move
    line: Sequence[Move]
    unseen: Set[Card]
    harm: Harm

    @property
    def aim(self) -> Card | None:
        """The card that the line takes off a face-down one, with no need of the move's card."""
        plan = first_plan(self.position, self.line)
        if not plan or not hidden_under(self.position, plan[-1].card):
            return None
        is_needed = self.move.card and any(each.card is self.move.card for each in plan)
        return None if is_needed else plan[-1].card

    @property
    def served(self) -> Card | None:
        """The `aim`, if the line cannot get there without the harmed card."""
        needed = only_needed(self.position, first_plan(self.position, self.line))
        return self.aim if any(each.card is self.harm.card for each in needed) else None

    @property
    def waiting(self) -> Card | None:
        """A card that waits for the harmed one, and could not as well lie on the one played."""
        card, waiting = self.move.card, awaiting(self.position, self.harm.card)
        return None if waiting and card and waiting.fits_on(card) else waiting

    def belongs_up(self, card: Card) -> bool:
        """Whether a card that the move plays to a column should go to its foundation."""
        sooner = *safe_moves(self.position), *first_plan(self.position, self.line)
        return self.move.to != UP and Move(card, UP) in sooner
