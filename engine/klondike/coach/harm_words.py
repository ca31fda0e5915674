"""A move's harm in words, which the tutor, the review and a hint's aside all share.

They are as true before the move as after it. A card is said to need something only if the better
line, as it is shown, goes on to move it. Any other harm is told by what is better kept.
"""

from collections.abc import Sequence, Set
from itertools import dropwhile, pairwise
from typing import NamedTuple

from klondike.cards import Card
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.harms import (
    Harm,
    awaiting,
    can_carry,
    first_plan,
    has_place,
    tops_next_pass,
    under_playable,
)
from klondike.coach.lines import built_on, spoiled
from klondike.coach.method import column_ends
from klondike.coach.remarks import lying_on
from klondike.messages import say, say_in, sentences
from klondike.moves import UP, Move
from klondike.position import DRAW_1, Position
from klondike.rules import apply, legal_moves
from klondike.safe import safe_moves
from klondike.talon import reachable_cards


class HarmWords(NamedTuple):
    """The `harm` that a move does to a better `line`."""

    position: Position
    move: Move
    line: Sequence[Move]
    unseen: Set[Card]
    harm: Harm

    @property
    def warning(self) -> str:
        """One sentence."""
        if (card := self.move.card) is None:
            return self._tapping()
        if self._is_place_on_the_way:
            return self._taking_the_place(card)
        if self.harm.cause is MistakeCause.THREES_SHIFTED:
            return self._with_need(self._shifting_later(card) or self._shifting(card))
        return self.harm.clash or self._keeping(card)

    @property
    def aside(self) -> str:
        """The same reason, beside a hint that tells the better move."""
        if (card := self.move.card) is None:
            return self._tapping()
        names = {"card": card, "rival": self.harm.card}
        if self.harm.clash and self.harm.cause is MistakeCause.WRONG_KING:
            return say("Leave the {card}: it would take the {rival}’s column.", **names)
        if self.harm.clash and self.harm.cause is MistakeCause.PLACE_TAKEN:
            return say("Leave the {card}: it would take the {rival}’s place.", **names)
        is_threes = self.harm.cause is MistakeCause.THREES_SHIFTED
        if self.harm.clash or is_threes:
            reason = self._with_need(self._shifting(card)) if is_threes else self.warning
            return sentences(say("Do not move the {card} yet.", card=card), reason)
        return self._keeping(card)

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
        waiting = self._waiting
        # The warning has named the Queen, and either King of a colour would do for her.
        if waiting and self.harm.cause is MistakeCause.WRONG_KING and not self.harm.clash:
            return lying_on(position, waiting)
        if waiting and other not in self.unseen:
            return say("The {other} is waiting to lie on the {card}.", card=other, other=waiting)
        if card is None:
            return ""
        if self.harm.clash and other.rank <= position.foundations[other.suit]:
            return self._bringing_down()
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
        if (aim := self._aim) and not self._is_place_on_the_way:
            turn = say(
                "Leaving the {card} lets you work towards the card under the {aim}.",
                card=card,
                aim=aim,
            )
            return sentences(where, turn)
        return where

    @property
    def _aim(self) -> Card | None:
        """The card that the line takes off a face-down one, with no need of the move's card."""
        plan = first_plan(self.position, self.line)
        if not plan or not hidden_under(self.position, plan[-1].card):
            return None
        is_needed = self.move.card and any(each.card is self.move.card for each in plan)
        return None if is_needed else plan[-1].card

    @property
    def _is_place_on_the_way(self) -> bool:
        """Whether the line needs the place that is taken, and goes on to turn a card."""
        return bool(self.harm.clash and self.harm.cause is MistakeCause.PLACE_TAKEN and self._aim)

    def _taking_the_place(self, card: Card) -> str:
        """Twins look alike, so it says what the other one would have done there."""
        other, aim = self.harm.card, self._aim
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
    def _is_even(self) -> bool:
        """Whether the harmed card could move there too, and have the same said of it."""
        position, other = self.position, self.harm.card
        is_needier = hidden_under(position, other) and not hidden_under(position, self.move.card)
        return not is_needier and Move(other, self.move.to) in legal_moves(position)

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
    def _waiting(self) -> Card | None:
        """A card that waits for the harmed one, and could not as well lie on the one played."""
        card, waiting = self.move.card, awaiting(self.position, self.harm.card)
        return None if waiting and card and waiting.fits_on(card) else waiting

    def _bringing_down(self) -> str:
        """A beginner does not think of a card on a foundation as needing a place."""
        other = self.harm.card
        later = dropwhile(lambda each: each.card is not other, self.line)
        built = (each.card for each in later if each.card and each.to != UP)
        if rider := next((each for each in built if each.fits_on(other)), None):
            return say(
                "The {card} can come back down from its foundation, for the {other} to lie on.",
                card=other,
                other=rider,
            )
        return say("The {card} can come back down from its foundation.", card=other)

    def _idle(self, card: Card) -> str:
        # The head of a run turns a card, or empties a column.
        if any(run[:1] == (card,) for _, run in self.position.columns) or self._belongs_up(card):
            return ""
        if card in self.position.waste and self.position.rules == DRAW_1:
            return say("The {card} turns no card over, and would have come round again.", card=card)
        return say("Moving the {card} turns no card over.", card=card)

    def _belongs_up(self, card: Card) -> bool:
        sooner = *safe_moves(self.position), *first_plan(self.position, self.line)
        return self.move.to != UP and Move(card, UP) in sooner

    def _better(self, card: Card) -> str:
        if self._belongs_up(card):
            # Translators: each "better" is the {better} of a sentence that goes on to say why.
            return say_in("better", "Better to send the {card} up", card=card)
        if self.line and self.line[0].card is card and self.move.to == UP:
            return say_in("better", "Better to move the {card} to a column", card=card)
        return say_in("better", "Better to leave the {card} for now", card=card)

    def _shifting_later(self, card: Card) -> str:
        """If the harmed card is lost only with other stock cards that the line takes first."""
        other, after = self.harm.card, apply(self.position, self.move)
        clash = spoiled(self.position, self.move, self.line)
        if not clash or clash.cause is not self.harm.cause or self.line[clash.at].card is not other:
            return ""
        talon = after.waste + after.stock
        taken = [each.card for each in self.line[: clash.at] if each.card in talon]
        if not taken or other not in reachable_cards(after):
            return ""
        return say_in(
            "shift",
            "Taking the {card} now changes which stock cards come to the top, so after the {last} "
            "you may miss the {other}",
            card=card,
            last=taken[-1],
            other=other,
        )

    def _shifting(self, card: Card) -> str:
        other, after = self.harm.card, apply(self.position, self.move)
        names = {"card": card, "other": other}
        if other in reachable_cards(after) and not has_place(after, other):
            return say_in(
                "shift",
                "Taking the {card} changes which stock cards come to the top, so the {other} may "
                "be covered by the time it has a place",
                **names,
            )
        if other in under_playable(after) or other in reachable_cards(after):
            return say_in(
                "shift",
                "Taking the {card} changes which stock cards come to the top, so you may miss the "
                "{other}",
                **names,
            )
        return say_in(
            "shift",
            "Taking the {card} changes which stock cards come to the top, so the {other} will be "
            "covered in the next pass",
            **names,
        )

    def _with_need(self, shift: str) -> str:
        """The harmed card is out of sight, so it says what that card is for."""
        position, other, aim = self.position, self.harm.card, self._aim
        if waiting := awaiting(position, other):
            # Translators: {shift} is a "shift", and "it" is the {other} of that.
            return say(
                "{shift}, and the {card} is waiting to lie on it.", card=waiting, shift=shift
            )
        if aim and any(each.card is other for each in first_plan(position, self.line)):
            return say(
                "{shift}, and you need it to turn the card under the {card}.", card=aim, shift=shift
            )
        moves = [each for each in (self.harm.move, *self.line) if each and each.card is other]
        if other.rank == position.foundations[other.suit] + 1 or (moves and moves[0].to == UP):
            return say("{shift}, and it could have gone up.", shift=shift)
        if host := next(filter(other.fits_on, column_ends(apply(position, self.move))), None):
            return say("{shift}, and it could have gone on the {card}.", card=host, shift=shift)
        if moves or has_place(position, other):
            return say("{shift}, and it would be useful in a column.", shift=shift)
        return say("{shift}, and the rest of its suit has to wait for it.", shift=shift)

    def _keeping(self, card: Card) -> str:
        cause, other, better = self.harm.cause, self.harm.card, self._better(card)
        names: dict[str, str | Card] = {"better": better, "other": other}
        is_unseen = other in self.unseen
        if cause is MistakeCause.CARD_COVERED:
            return say("{better}, keeping the {other} free to go up later.", **names)
        if cause is MistakeCause.UP_TOO_SOON:
            if other is card:
                return say("{better}: the {other} will be wanted in a column later.", **names)
            names["card"] = card
            if not other.fits_on(card):
                return say(
                    "{better}: you may want the {other} back in a column, and the {card} would "
                    "cover it.",
                    **names,
                )
            if card in self.position.waste:
                return say(
                    "{better}: later you may want it in a column, for the {other} to lie on.",
                    better=better,
                    other=other,
                )
            if is_unseen:
                return say(
                    "{better}: the {other} may turn up, and need to lie on the {card}.", **names
                )
            return say("{better}: the {other} may need to lie on the {card}.", **names)
        if cause is MistakeCause.WRONG_KING:
            if queen := self._waiting:
                return say(
                    "{better}, keeping the empty column for a King that the {queen} can lie on.",
                    better=better,
                    queen=queen,
                )
            if is_unseen:
                return say(
                    "{better}: a King that is face down in a column may need the space more.",
                    better=better,
                )
            if self._is_even:
                return say("{better}, until you know which King needs the space.", better=better)
            if hidden_under(self.position, other):
                return say(
                    "{better}, keeping the empty column for the {other}, which hides cards.",
                    **names,
                )
            return say(
                "{better}: the {other} is one of the stock cards, and may need the space more.",
                **names,
            )
        return self._keeping_host(card, better)

    def _keeping_host(self, card: Card, better: str) -> str:
        other, host = self.harm.card, self.position.face_up(self.move.pile)[-1]
        names: dict[str, str | Card] = {"better": better, "other": other, "host": host}
        if other in self.unseen:
            return say(
                "{better}: if the {other} is face down in a column, it may need the {host} more.",
                **names,
            )
        if other.rank <= self.position.foundations[other.suit]:
            return say("{better}, keeping the {host} free to bring the {other} back down.", **names)
        if under := built_on(self.position, other):
            return say(
                "{better}, keeping the {host} free so that the {other} can move off the {under}.",
                under=under,
                **names,
            )
        # A beginner moves the card that is named, and the line may have a reason to wait.
        is_later = not self._is_even and all(each.card is not other for each in self.line)
        if is_later and hidden_under(self.position, other):
            return say("{better}: the {other} hides cards, and may need the {host} later.", **names)
        if self._is_even and (hides := hidden_under(self.position, other)):
            if hides > hidden_under(self.position, card):
                return say(
                    "{better}, keeping the {host} free for the {other}, which hides more cards.",
                    **names,
                )
            return say(
                "{better}: the {other} hides cards too, and may need the {host} more.", **names
            )
        if hidden_under(self.position, other):
            return say(
                "{better}, keeping the {host} free for the {other}, which hides cards.", **names
            )
        if self._is_even:
            return say("{better}, until you know whether the {other} needs the {host}.", **names)
        if other in self.position.waste + self.position.stock:
            return say(
                "{better}: the {other} is one of the stock cards, and may need the {host} more.",
                **names,
            )
        return say(
            "{better}, keeping the {host} free so that the {other} can empty its column.", **names
        )

    def _tapping(self) -> str:
        position, card = self.position, self.harm.card
        played = next((each for each in self.line if each.card is card), None)
        aim = self._aim
        if aim and all(each.card is not card for each in first_plan(position, self.line)):
            better = say_in(
                "better",
                "Better to turn the card under the {aim} before you tap past the {card}",
                card=card,
                aim=aim,
            )
        elif has_place(position, card):
            better = say_in("better", "Better to play the {card} before you tap", card=card)
        elif played and played.to == UP:
            better = say_in(
                "better", "Better to work towards sending the {card} up before you tap", card=card
            )
        else:
            better = say_in(
                "better", "Better to make a place for the {card} before you tap", card=card
            )
        if not position.can_recycle:
            return say("{better}: no pass is left to bring it round again.", better=better)
        if card not in tops_next_pass(position):
            return say("{better}: it will not be on top in the next pass.", better=better)
        return say("{better}: it comes round only once a pass, and passes run out.", better=better)
