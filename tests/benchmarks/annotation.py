"""Whether the review's marks are deserved. Writes docs/data/annotation.json."""

import sys
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from klondike import Game
from klondike.coach import annotate
from tools.compiled_hints import compiled_search
from tools.measuring import (
    ROOT,
    fingerprint,
    options,
    read_data,
    resumable_map,
    wilson,
    write_data,
)
from tools.planning_reader import Reader
from tools.playing import FIRST_DEAL, MODES, hinted_games, hints_win

sys.path.append(str(ROOT))
from tests.support.players import first_moves, play_by_hints, play_naively, with_other_unseen_cards


class Sample(NamedTuple):
    """Deals on which no threshold was chosen."""

    first_deal: int
    deals: int
    fillings: int
    hinted: int
    """How many of the games that hints played are reviewed."""


SAMPLES = {
    "draw1": Sample(FIRST_DEAL + 400, 400, 4, 100),
    "draw3": Sample(3_100_001, 150, 2, 150),
}
READERS = 60


def true_cost(game, note, fillings, source):
    """Hints' wins from before a move, less those from after it, over the same unseen cards."""
    lost = 0
    for _ in range(fillings):
        better = with_other_unseen_cards(first_moves(game, note.index), source)
        worse = first_moves(better, note.index)
        worse.play(game.moves[note.index])
        lost += hints_win(better) - hints_win(worse)
    return lost / fillings


def beginner(rules, number):
    return play_naively(Game.from_number(number, rules))


def judged(rules, fillings, number):
    game = beginner(rules, number)
    mistakes = [note for note in annotate(game) if note.mark == "mistake"]
    return {
        "won": game.position.is_won,
        "said": [note.cost for note in mistakes],
        "costs": [true_cost(game, note, fillings, Random(number)) for note in mistakes],
    }


def hint_marks(rules, hinted):
    number, moves = hinted
    game = Game.from_number(number, rules)
    game.play_all(moves)
    return len(annotate(play_by_hints(game)))


def reader_marks(rules, number):
    """For each mistake in a game by the planning chapter, whether it is told as an exception."""
    game = Game.from_number(number, rules)
    game.play_all(move for move, _ in Reader(4).play(game.start))
    return [note.is_exception for note in annotate(game) if note.mark == "mistake"]


def measure(name, sample, args):
    rules, code = MODES[name], f"{name}-{fingerprint(__file__)}"
    run = partial(resumable_map, jobs=args.jobs, fresh=args.fresh)
    numbers = range(sample.first_deal, sample.first_deal + sample.deals)
    hinted = hinted_games(name, numbers, args)
    records = [(number, game["moves"]) for number, game in zip(numbers, hinted, strict=True)]
    marks = run(f"hint-marks-{code}", partial(hint_marks, rules), records[: sample.hinted])
    games = run(
        f"annotation-{sample.fillings}-{code}", partial(judged, rules, sample.fillings), numbers
    )
    costs = [cost for game in games for cost in game["costs"]]
    thrown = [
        bool(game["costs"])
        for game, by_hints in zip(games, hinted, strict=True)
        if by_hints["won"] and not game["won"]
    ]
    low, high = wilson(sum(thrown), len(thrown))
    readers = run(f"reader-marks-{code}", partial(reader_marks, rules), numbers[:READERS])
    return sample._asdict() | {
        "reader": {
            "games": sum(map(bool, readers)),
            "marks": sum(map(len, readers)),
            "exceptions": sum(map(sum, readers)),
        },
        "mistakes": len(costs),
        "said": round(fmean(cost for game in games for cost in game["said"]), 3),
        "cost": round(fmean(costs), 3),
        "cost_margin": round(1.96 * stdev(costs) / len(costs) ** 0.5, 3),
        "thrown": len(thrown),
        "marked": {"share": round(fmean(thrown), 3), "low": round(low, 3), "high": round(high, 3)},
        "hint_marks": round(fmean(marks), 2),
    }


def main():
    parser = options(__doc__)
    parser.add_argument("--mode", choices=SAMPLES, help="one mode only")
    args = parser.parse_args()
    data = read_data("annotation") | {"readers": READERS}
    for name in [args.mode] if args.mode else SAMPLES:
        data[name] = measure(name, SAMPLES[name], args)
        print(name, data[name], flush=True)
    write_data("annotation", data)


if __name__ == "__main__":
    with compiled_search():
        main()
