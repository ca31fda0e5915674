"""Whether a player with one planted fault is told it. Writes docs/data/costly_habits.json."""

from collections import Counter
from dataclasses import astuple
from functools import partial
from random import Random

from klondike import Game
from klondike.coach import MistakeCause, ReviewSummary, annotating, costliest_habit
from klondike.coach.habits import LATEST
from klondike.deals.catalogue import winnable_numbers
from klondike.slices import finished
from klondike.variants import VARIANTS
from tools.compiled_hints import compiled_search
from tools.faulty_player import play_with
from tools.measuring import fingerprint, options, resumable_map, write_data

# Each fault is played where it does harm: taps and threes cost nothing in Draw 1.
PLAYERS = [
    (MistakeCause.PLACE_TAKEN, "draw1"),
    (MistakeCause.UP_TOO_SOON, "draw1"),
    (MistakeCause.WRONG_KING, "draw1"),
    (MistakeCause.CARD_COVERED, "draw1"),
    (MistakeCause.TAPPED_PAST, "draw3"),
    (MistakeCause.THREES_SHIFTED, "draw3_unlimited"),
    (None, "draw1"),
    (None, "draw3"),
]
TUNED_ON = 400
"""The first winnable deals of each variant, which chose the thresholds and are not reported."""


def reviewed(fault, rules, number):
    with compiled_search():
        game = play_with(fault, Game.from_number(number, rules), Random(number))
        return astuple(ReviewSummary.of(finished(annotating(game))))


def main():
    parser = options(__doc__)
    parser.add_argument("--players", type=int, default=10, help="players with each fault")
    parser.add_argument("--tune", action="store_true", help="play the deals that are not reported")
    parser.add_argument("--fault", choices=list(MistakeCause), help="one fault only")
    args = parser.parse_args()
    first, rows = 0 if args.tune else TUNED_ON, []
    for fault, variant in PLAYERS:
        if args.fault and fault != args.fault:
            continue
        rules = VARIANTS[variant].rules
        games = resumable_map(
            f"costly-habits-{fault}-{variant}-{fingerprint(__file__)}",
            partial(reviewed, fault, rules),
            winnable_numbers(rules)[first : first + args.players * LATEST],
            jobs=args.jobs,
            fresh=args.fresh,
        )
        summaries = [ReviewSummary(*game) for game in games]
        habits = [
            costliest_habit(summaries[at : at + LATEST]) for at in range(0, len(games), LATEST)
        ]
        told = Counter(habit and habit.cause for habit in habits)
        rows.append(
            {
                "fault": fault,
                "rules": VARIANTS[variant].name,
                "right": told[fault],
                "another": sum(n for cause, n in told.items() if cause not in (fault, None)),
            }
        )
        print(rows[-1], dict(told), flush=True)
    if not args.tune and not args.fault:
        write_data("costly_habits", {"players": args.players, "games": LATEST, "rows": rows})


if __name__ == "__main__":
    main()
