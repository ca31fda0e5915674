"""Positions for tests: written out, recorded, or made at random."""

import json
from pathlib import Path

from klondike import DRAW_1, DRAW_3, Card, Column, Position, Rules
from klondike.cards import KING, PACK
from klondike.notation import parse_cards
from klondike.notation.position import foundation_heights

VARIANTS = {"draw1": DRAW_1, "draw3_unlimited": Rules(3, None), "draw3": DRAW_3}
MODES = (*VARIANTS.values(), Rules(1, 1), Rules(1, 2), Rules(2, 2), Rules(3, 1))


def recorded_deals():
    """The rows of verdicts.jsonl."""
    path = Path(__file__).parents[1] / "data" / "verdicts.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def layout(*columns, home="", stock="", waste="", **fields):
    """Only the cards that matter. A column is `"face-down cards / run"`, or just its run."""
    parts = [column.rpartition("/") for column in (*columns, *[""] * (7 - len(columns)))]
    position = Position(
        tuple(Column(parse_cards(hidden), parse_cards(run)) for hidden, _, run in parts),
        foundation_heights(parse_cards(home)),
        parse_cards(stock),
        parse_cards(waste),
        **fields,
    )
    position.check(whole_pack=False)
    return position


def late_position(source, rules, *, lowest=0, talon=9, face_up=False):
    """A random position with all 52 cards, long runs and at most `talon` cards off the tableau."""
    while True:
        level = source.randint(lowest, 9)
        heights = tuple(max(0, level + source.randint(-2, 2)) for _ in range(4))
        left = [card for card in PACK if card.rank > heights[card.suit]]
        source.shuffle(left)
        if face_up:
            left.sort(key=lambda card: card.rank + 6 * source.random())
        # Burying cards that the foundations will soon need makes for close calls.
        soon = [card for card in left if card.rank <= heights[card.suit] + 2]
        buried = [] if face_up else soon[: source.randint(0, 6)]
        left = [card for card in left if card not in buried]
        runs = [_take_run(source, left, 0.95 if face_up else 0.75) for _ in range(7)]
        source.shuffle(left)
        size = len(left) if face_up else source.randint(0, min(talon, len(left)))
        hidden = [[] for _ in runs]
        covers = [at for at, run in enumerate(runs) if run][: source.randint(1, 7)]
        for card in left[size:] + buried:
            hidden[source.choice(covers)].append(card)
        if size > talon or max(map(len, hidden)) > 6:
            continue
        columns = [Column(tuple(down), run) for down, run in zip(hidden, runs, strict=True)]
        source.shuffle(columns)
        turned = source.randint(0, size)
        stock, waste = tuple(left[turned:size]), tuple(left[:turned])
        pass_number = source.randint(1, rules.passes or 3)
        position = Position(tuple(columns), heights, stock, waste, rules, pass_number)
        position.check()
        return position


def _take_run(source, left, growth):
    if not left:
        return ()
    kings = [card for card in left if card.rank == KING]
    run: list[Card] = [kings[0] if kings and source.random() < 0.5 else left[-1]]
    left.remove(run[0])
    while source.random() < growth and (fits := [card for card in left if card.fits_on(run[-1])]):
        run.append(fits[0])
        left.remove(fits[0])
    return tuple(run)
