"""What to work on: the costliest habit in the reviews of a player's games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from klondike.coach.annotation import Annotation
from klondike.coach.causes import MistakeCause
from klondike.coach.notes import COACH_VERSION
from klondike.messages import say, say_count, sentences

LATEST: Final = 20
"""How many games count. A habit that has been mended drops out."""
# Less than this is no evidence: a cause must come back in several games, and cost something.
LEAST_GAMES: Final = 3
_LEAST_COST: Final = 0.2


@dataclass(frozen=True)
class ReviewSummary:
    """What is worth keeping of one game's review."""

    coach: int
    """The `COACH_VERSION` that made it."""
    given_up: float
    costs: Mapping[str, float]
    """The chance that each cause gave up."""

    @classmethod
    def of(cls, annotation: Annotation) -> "ReviewSummary":
        """By today's coach."""
        costs = {cause.value: cost for cause, cost in annotation.costs.items()}
        return cls(COACH_VERSION, annotation.choice, costs)


@dataclass(frozen=True)
class CostlyHabit:
    """A cause that keeps coming back."""

    cause: MistakeCause
    games: int
    """How many of the games had it."""
    reviewed: int
    """How many games were looked at."""
    cost: float
    """The chance that it gave up in all of them together, so about the wins that it lost."""

    @property
    def evidence(self) -> str:
        """How often it was seen, in words."""
        seen = say_count(
            "It lowered your chances in {games} of your last {count} reviewed game.",
            "It lowered your chances in {games} of your last {count} reviewed games.",
            self.reviewed,
            games=self.games,
        )
        return sentences(seen, say("That includes moves too small for a review to mark."))


def costliest_habit(summaries: Iterable[ReviewSummary]) -> CostlyHabit | None:
    """From reviews, oldest first, or `None` without evidence. Another coach's are left out."""
    latest = [summary for summary in summaries if summary.coach == COACH_VERSION][-LATEST:]
    habits = []
    for cause in MistakeCause:
        costs = [summary.costs[cause] for summary in latest if cause in summary.costs]
        habits.append(CostlyHabit(cause, len(costs), len(latest), sum(costs)))
    shown = [habit for habit in habits if habit.games >= LEAST_GAMES and habit.cost >= _LEAST_COST]
    return max(shown, key=lambda habit: habit.cost, default=None)
