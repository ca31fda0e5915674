"""The warning, the hint's aside and the review's detail, for a harm of any cause."""

from itertools import dropwhile, pairwise

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.harms import can_carry, has_place, tops_next_pass
from klondike.coach.remarks import lying_on
from klondike.coach.words.fault import Fault
from klondike.coach.words.risks import keeping
from klondike.coach.words.stock import shifting, tapping
from klondike.messages import say, sentences
from klondike.moves import UP
from klondike.position import DRAW_1


class HarmWords(Fault):
    """A fault in words, at each length."""

    @property
    def warning(self) -> str:
        """One sentence."""
        if (card := self.move.card) is None:
            return tapping(self)
        if self._is_place_on_the_way:
            return self._taking_the_place(card)
        if self.harm.cause is MistakeCause.THREES_SHIFTED:
            return shifting(self, card)
        return self.harm.clash or keeping(self, card)

    @property
    def aside(self) -> str:
        """The same reason, beside a hint that tells the better move."""
        if (card := self.move.card) is None:
            return tapping(self)
        names = {"card": card, "rival": self.harm.card}
        if self.harm.clash and self.harm.cause is MistakeCause.WRONG_KING:
            return say("Leave the {card}: it would take the {rival}’s column.", **names)
        if self.harm.clash and self.harm.cause is MistakeCause.PLACE_TAKEN:
            return say("Leave the {card}: it would take the {rival}’s place.", **names)
        if self.harm.clash or self.harm.cause is MistakeCause.THREES_SHIFTED:
            return sentences(say("Do not move the {card} yet.", card=card), self.warning)
        return keeping(self, card)

    @property
    def detail(self) -> str:
        """Why the harm matters, for a reader who has time."""
        position, card, other = self.position, self.move.card, self.harm.card
        if self.harm.cause is MistakeCause.THREES_SHIFTED:
            return ""
        is_covered = self.harm.cause is MistakeCause.CARD_COVERED
        if is_covered and can_carry(position, other, self.line):
            return self._idle(card) if card else ""
        if hiding := lying_on(position, other):
            return hiding
        waiting = self.waiting
        # The warning has named the Queen, and either King of a colour would do for her.
        if waiting and self.harm.cause is MistakeCause.WRONG_KING and not self.harm.clash:
            return lying_on(position, waiting)
        if waiting and other not in self.unseen:
            return say("The {other} is waiting to lie on the {card}.", card=other, other=waiting)
        if card is None:
            is_hope = self.aim and not self.served and not has_place(position, other)
            hope = say("The card that turns up may give the {card} a place.", card=other)
            return hope if is_hope else ""
        if self.harm.clash and other.rank <= position.foundations[other.suit]:
            return self._bringing_down()
        if self.harm.clash and other.rank == position.foundations[other.suit] + 1 and self._rider:
            return say(
                "The {card} could go up, but the {other} needs it in a column.",
                card=other,
                other=self._rider,
            )
        if under := self._uncovered:
            return say(
                "Playing the {card} from the stock uncovers the {other}, which is needed next.",
                card=other,
                other=under,
            )
        if self._is_other_order:
            return say(
                "They fit the same places, but taking the {card} instead brings other stock cards "
                "to the top.",
                card=other,
            )
        is_buried = other in position.waste[: -position.rules.draw] + position.stock
        is_sought = is_buried and other not in self.unseen
        where = say("You have seen the {card} in the stock.", card=other) if is_sought else ""
        if not self.harm.clash:
            # The other warnings have said where the card is.
            return (
                where if where and self.harm.cause is MistakeCause.UP_TOO_SOON else self._idle(card)
            )
        if (aim := self.served) and not self._is_place_on_the_way:
            turn = say(
                "Leaving the {card} lets you work towards the card under the {aim}.",
                card=card,
                aim=aim,
            )
            return sentences(where, turn)
        return where

    @property
    def _is_place_on_the_way(self) -> bool:
        """Whether the line needs the place that is taken, and goes on to turn a card."""
        return bool(self.harm.clash and self.harm.cause is MistakeCause.PLACE_TAKEN and self.served)

    def _taking_the_place(self, card: Card) -> str:
        """Twins look alike, so it says what the other one would have done there."""
        other, aim = self.harm.card, self.served
        assert aim is not None
        if aim is other and (own := hidden_under(self.position, card)):
            if own < hidden_under(self.position, other):
                return say(
                    "The {card} turns a card, but takes the place of the {other}, which hides "
                    "more cards.",
                    card=card,
                    other=other,
                )
            return say(
                "The {card} turns a card, but takes the place that the {other} needs to turn one.",
                card=card,
                other=other,
            )
        if aim is other:
            return say(
                "The {card} takes the place that the {other} needs to uncover a face-down card.",
                card=card,
                other=other,
            )
        return say(
            "The {card} takes the place that the {other} needs, on the way to the card under the "
            "{aim}.",
            card=card,
            other=other,
            aim=aim,
        )

    @property
    def _is_other_order(self) -> bool:
        """Whether the harmed card is the played one's twin, but leaves other cards on top."""
        card, other = self.move.card, self.harm.card
        talon = self.position.waste + self.position.stock
        is_known = self.unseen.isdisjoint(talon) and self.position.can_recycle
        if not (card and is_known and {card, other} <= set(talon)):
            return False
        left = [tuple(each for each in talon if each is not taken) for taken in (card, other)]
        tops = [tops_next_pass(self.position._replace(waste=each, stock=())) for each in left]
        is_twin = (card.rank, card.red) == (other.rank, other.red)
        return is_twin and set(tops[0]) - {other} != set(tops[1]) - {card}

    @property
    def _uncovered(self) -> Card | None:
        """The stock card under the harmed one, if the line takes the two in turn."""
        talon = self.position.waste + self.position.stock
        under = next((low for low, high in pairwise(talon) if high is self.harm.card), None)
        if under is None or under in self.unseen or self.position.rules.draw == 1:
            return None
        is_next = (self.harm.card, under) in pairwise(each.card for each in self.line)
        return under if is_next else None

    @property
    def _rider(self) -> Card | None:
        """The card that the line plays onto the harmed one, after that has come to a column."""
        other = self.harm.card
        later = list(dropwhile(lambda each: each.card is not other, self.line))
        if not later or later[0].to == UP:
            return None
        built = (each.card for each in later if each.card and each.to == later[0].to)
        return next((each for each in built if each.fits_on(other)), None)

    def _bringing_down(self) -> str:
        """A beginner does not think of a card on a foundation as needing a place."""
        other = self.harm.card
        if rider := self._rider:
            return say(
                "The {card} can come back down from its foundation, for the {other} to lie on.",
                card=other,
                other=rider,
            )
        return say("The {card} can come back down from its foundation.", card=other)

    def _idle(self, card: Card) -> str:
        # The head of a run turns a card, or empties a column.
        if any(run[:1] == (card,) for _, run in self.position.columns) or self.belongs_up(card):
            return ""
        if card in self.position.waste and self.position.rules == DRAW_1:
            return say("The {card} turns no card over, and would have come round again.", card=card)
        return say("Moving the {card} turns no card over.", card=card)
