"""What to work on, from the summaries of a player's reviews."""

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.coach import COACH_VERSION, ReviewSummary, annotating, costliest_habit
from klondike.slices import finished
from klondike_playground.cache import digest
from tests.support.players import play_naively


def summary(*costs, coach=COACH_VERSION):
    return ReviewSummary(coach, sum(cost for _, cost in costs), dict(costs))


KING, TAP = ("wrong-king", 0.1), ("tapped-past", 0.15)


def test_the_costliest_cause_is_named_with_its_evidence():
    habit = costliest_habit([summary(KING, TAP)] * 3 + [summary(KING), summary()])
    assert (habit.cause, habit.games, habit.reviewed) == ("tapped-past", 3, 5)
    assert habit.evidence == (
        "It lowered your chances in 3 of your last 5 reviewed games. "
        "That includes moves too small for a review to mark."
    )


def test_nothing_is_named_without_evidence():
    assert costliest_habit([]) is None
    assert costliest_habit([summary(("tapped-past", 0.9)), summary(TAP)]) is None
    assert costliest_habit([summary(("wrong-king", 0.04))] * 4) is None


def test_a_mended_habit_another_coach_and_an_unknown_cause_do_not_count():
    assert costliest_habit([summary(KING)] * 9 + [summary()] * 20) is None
    assert costliest_habit([summary(KING, coach=COACH_VERSION + 1)] * 9) is None
    assert costliest_habit([summary(("sneezing", 0.5))] * 9) is None


def test_the_coachs_version_changes_with_its_marks():
    """If this fails, raise `COACH_VERSION`, and record the new pair."""
    deals = [(n, DRAW_1) for n in range(1, 21)] + [(n, DRAW_3) for n in range(1, 6)]
    deals += [(n, Rules(3, None)) for n in range(1, 4)]
    games = (play_naively(Game.from_number(*deal)) for deal in deals)
    summaries = [ReviewSummary.of(finished(annotating(game))) for game in games]
    marks = [[(cause, round(cost, 3)) for cause, cost in each.costs.items()] for each in summaries]
    assert (COACH_VERSION, digest(repr(marks))) == (5, "4c8d5e8c9a157d24")
