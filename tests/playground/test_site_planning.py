"""What the planning chapter says in words, beyond the claims that its fences prove."""

import re
from collections import deque
from itertools import pairwise

import pytest

from klondike import DRAW, Card, Column, Game
from klondike.coach.method import Refinement
from klondike.rules import apply, turned_card
from klondike_site.macros import read_figures
from tests.support.site_boards import DOCS, boards_on
from tools.planning_reader import Departure, Reader

DATA = read_figures(DOCS)
LADDER = DATA["ladder"]
CHAPTER, PATTERNS, FURTHER = "strategy/planning.md", "strategy/patterns.md", "strategy/further.md"
LENGTHS = {"two": 2, "three": 3, "four": 4, "six": 6}


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def lengths_of_patterns():
    """Each pattern's board, with the length in the heading that it stands under."""
    _, *parts = re.split(r"^## .* \{#(\w+)\}$", text_of(PATTERNS), flags=re.MULTILINE)
    return [
        (name, LENGTHS[anchor])
        for anchor, section in zip(parts[::2], parts[1::2], strict=True)
        for name in re.findall(r"^id: (.+)$", section, re.MULTILINE)
    ]


def shortest_plan(lesson):
    """Its length, by trying every move on the board, with taps free."""
    queue, done = deque([(lesson.start, 0)]), set()
    while queue:
        position, length = queue.popleft()
        if position in done:
            continue
        done.add(position)
        for move in lesson.legal_moves(position):
            if turned_card(position, move):
                return length + 1
            after = apply(position, move)._replace(pass_number=1)
            if move == DRAW:
                queue.appendleft((after, length))
            else:
                queue.append((after, length + 1))
    return None


def test_the_chapter_keeps_the_anchors_that_hints_and_reviews_link_to():
    anchors = re.findall(r"^## .* \{#(.+)\}$", text_of(CHAPTER), re.MULTILINE)
    assert anchors == ["survey", "safe", "aim", "backwards", "spend", "no-plan", "ladder", "draw-3"]


@pytest.mark.parametrize(("name", "length"), lengths_of_patterns())
def test_a_pattern_is_as_long_as_its_heading_says(name, length):
    board = boards_on(PATTERNS)[name]
    assert shortest_plan(board.lesson) == length
    assert sum(move != "draw" for move in board.solution.moves) == length


@pytest.mark.parametrize("mode", ["draw1", "draw3", "draw3_unlimited"])
def test_each_rung_is_above_the_last(mode):
    rates = [rung["rate"] for rung in LADDER[mode]["rungs"]]
    assert rates == sorted(set(rates))


def test_the_top_rung_reaches_65_percent_and_the_first_steps_are_the_biggest():
    rungs = LADDER["draw1"]["rungs"]
    assert rungs[-1]["low"] >= 0.65
    steps = [above["rate"] - below["rate"] for below, above in pairwise(rungs)]
    assert min(steps[:2]) > max(steps[2:])


def test_the_habits_lie_between_the_first_two_rungs():
    habits, (one, two, *_) = DATA["habits"]["modes"]["draw1"]["with_all"], LADDER["draw1"]["rungs"]
    assert one["high"] < habits["low"] < habits["high"] < two["low"]


def test_the_planned_game_is_the_one_that_the_method_plays():
    page = "strategy/planned-game.md"
    board, text = boards_on(page)["game"], text_of(page)
    deal = Game.from_number(int(re.search(r"\?deal=(\d+)&draw=1", text)[1])).start
    shown = [move for step in board.lines[0].steps[:-1] for move in step.moves]
    played = list(Reader(4).play(deal))
    assert played[23][1] == board.lesson.start
    assert [str(move) for move, _ in played[24:][: len(shown)]] == shown
    listed = re.search(r"in this order:\n\n(.+)", text)[1]
    assert tuple(map(Card.parse, listed.split())) == deal.stock


@pytest.mark.parametrize(
    ("page", "name", "refinement"),
    [
        (CHAPTER, "count-first", Refinement.COUNTING),
        (FURTHER, "what-it-leaves", Refinement.LOOKING_AHEAD),
        (FURTHER, "shift-for-a-plan", Refinement.LOOKING_AHEAD),
        (FURTHER, "safe-behind", Refinement.SAFE_BEHIND),
    ],
)
def test_a_rules_board_is_solved_as_the_method_would_and_only_by_that_rule(page, name, refinement):
    board = boards_on(page)[name]
    # A board refuses the columns that it does not show. Nothing here fits on a red 2, or takes one.
    closed = Column((), (Card.parse("2D"),))
    columns = tuple(column if column.run else closed for column in board.lesson.start.columns)
    start = board.lesson.start._replace(columns=columns)
    solution = [move for move in board.solution.moves if move != "draw"]

    def played(reader):
        return [str(move) for move, _ in reader.play(start) if move != DRAW][: len(solution)]

    assert played(Reader(4)) == solution
    assert played(Reader(4, without=[refinement])) != solution


def test_the_measurements_bear_out_the_advice():
    effects = {
        name: effect
        for mode in ("draw1", "draw3", "draw3_unlimited")
        for name, effect in LADDER[mode]["departures"].items()
    }
    assert {effects[departure]["finding"] for departure in Departure} == {"harms"}
    for main, lesser in ("counting", "deepest_first"), ("looking_ahead", "safe_behind"):
        assert effects[main]["finding"] == "helps"
        assert effects[lesser]["finding"] != "harms"
        assert effects[lesser]["change"] < effects[main]["change"] / 2
    assert effects["sparing"]["with_habit"] < effects["sparing"]["without"] / 2


def test_the_top_rung_reaches_36_percent_with_unlimited_passes():
    assert LADDER["draw3_unlimited"]["rungs"][-1]["rate"] >= 0.36
