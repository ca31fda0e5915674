"""Where the hints lose games: what the stock's order, or play-outs, would gain them.

Writes docs/data/hint_bounds.json.
"""

import statistics
from collections.abc import Iterator
from functools import cache, partial
from random import Random
from unittest.mock import patch

import numpy as np

from klondike import Game
from klondike.bits.sets import CARDS, members
from klondike.coach import hints, planning
from klondike.coach.knowledge import knowledge_given
from klondike.coach.network import UNIT
from klondike.slices import finished
from tools.compiled_hints import compiled_search, shipped_weights
from tools.fitting import ROWS
from tools.hint_weights import RECIPES
from tools.measuring import effect, fingerprint, options, read_data, resumable_map, write_data
from tools.playing import FIRST_DEAL, MODES, hints_win
from tools.selfplay import MOST_PLANS, UNLIMITED, Settings, played_out, with_new_card, work_for

PLAY_OUTS = 96
FOLDS = 4
TRUST = 0.8
"""Plans are chosen by the chances that play-outs met on their way, which vary less than wins."""
SAMPLED = {"draw1": (0, 1 / 16), "draw3": (1 / 12, 1 / 2), "draw3_unlimited": (0, 1 / 16)}
"""The share of choices that are played out: while stock cards are unseen, and afterwards."""


def told_wins(mode, number):
    """Whether the hints win a deal if they know the stock's order from the start."""
    game = Game.from_number(number, MODES[mode])
    while choice := finished(hints.choosing(game, knowledge_given)):
        game.play(choice.move)
    return game.position.is_won


def choices_in(mode, number):
    """Whether the hints win, and each time that they chose: what they knew, and the rival plans.

    The plan that they took is the first.
    """
    choices, choose = [], planning._choose

    def watched(tree, plans):
        taken = yield from choose(tree, plans)
        others = [plan for plan in plans if plan != taken and plan.score > taken.score - UNIT]
        if others:
            choices.append((tree.knowledge, [taken, *others]))
        return taken

    with patch.object(planning, "_choose", watched), patch.dict(hints._plans, clear=True):
        return hints_win(Game.from_number(number, MODES[mode])), choices


@cache
def player(mode):
    """The compiled player that finishes the games, and room for its examples."""
    hidden, output = shipped_weights(mode)
    recipe = RECIPES[mode]
    settings = Settings(recipe.draw, recipe.recycles[-1], recipe.beam, 0.0, TRUST, 0.0)
    room = np.zeros((MOST_PLANS, ROWS), np.uint8), np.zeros(MOST_PLANS, np.float32)
    return work_for(hidden, (output / UNIT).astype(np.float32)), settings, room


def lay_unseen(work, knowledge, rng):
    """Deal the cards that have not been seen at random."""
    state, order = knowledge.state, knowledge.order
    unknown = list(members(CARDS ^ (state.face_up | state.home | state.talon)))
    rng.shuffle(unknown)
    for card, depth in knowledge.depths:
        for under in [*(unknown.pop() for _ in range(depth)), 0]:
            work.under[card.bit_length() - 1], card = under, under
    work.stock[:24] = [*order, *[0] * (24 - len(order) - len(unknown)), *unknown]


def play_outs(mode, knowledge, plans, rng) -> Iterator[tuple[bool, float]]:
    """For one arrangement of the unseen cards: each plan's result, and the chance that it met."""
    work, settings, (examples, targets) = player(mode)
    lay_unseen(work, knowledge, rng)
    for plan in plans:
        state = plan.first_turn
        if state.recycles is None:
            state = state._replace(recycles=UNLIMITED)
        work.known[2] = knowledge.unseen
        state = with_new_card(work, settings.draw, state)
        count, won = played_out(work, settings, state, examples, targets)
        yield won, targets[0] if count else won


def gain(mode, knowledge, plans, rng):
    """The wins gained by choosing on play-outs, counted on others, so that luck earns nothing."""
    results = np.array([list(play_outs(mode, knowledge, plans, rng)) for _ in range(PLAY_OUTS)])
    folds = results.reshape(FOLDS, -1, len(plans), 2).mean(axis=1)
    wins, chances = folds[..., 0], folds[..., 1]
    chosen = (chances.sum(axis=0) - chances).argmax(axis=1)
    return float((wins[range(FOLDS), chosen] - wins[:, 0]).mean())


def measured(mode, number):
    """One deal: the hints' result, the told player's, and what play-outs gain in each part."""
    rng, gains = Random(number), [0.0, 0.0]
    with compiled_search():
        won, choices = choices_in(mode, number)
        # With unlimited passes, the hints look through the stock for nothing.
        told = told_wins(mode, number) if MODES[mode].passes else None
    for knowledge, plans in choices:
        part = int(not knowledge.unseen)
        if rng.random() < (share := SAMPLED[mode][part]):
            gains[part] += gain(mode, knowledge, plans, rng) / share
    return won, told, *gains


def mean_of(gains):
    """A mean, with the margin of its 95% interval."""
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    return {"gain": round(statistics.fmean(gains), 4), "margin": round(margin, 4)}


def main():
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="deals a mode")
    parser.add_argument("--mode", choices=MODES, help="one mode only")
    args = parser.parse_args()
    numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
    data = read_data("hint_bounds") | {"deals": args.deals, "play_outs": PLAY_OUTS}
    for mode in [args.mode] if args.mode else MODES:
        name, measure = f"bounds-{mode}-{fingerprint(__file__)}", partial(measured, mode)
        rows = resumable_map(name, measure, numbers, jobs=args.jobs, fresh=args.fresh)
        won, told, first, later = zip(*rows, strict=True)
        data[mode] = {"all": mean_of(np.add(first, later).tolist())}
        if MODES[mode].passes:
            data[mode] |= {"told": effect(told, won), "first_pass": mean_of(first)}
        print(MODES[mode], data[mode], flush=True)
    write_data("hint_bounds", data)


if __name__ == "__main__":
    main()
