"""What the strategy pages say in words, beyond the claims that their fences prove."""

import re
from random import Random

import pytest

from klondike import Game, Move
from klondike.coach import Topic
from klondike.solver import solve
from klondike_playground.boards.fence import Fence
from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.reader import read_board
from klondike_site.charts import CHARTS
from klondike_site.macros import read_figures
from tests.support.sites import ROOT

DOCS = ROOT / "docs"
DATA = read_figures(DOCS)
PAGES = {page.stem: page.read_text(encoding="utf-8") for page in DOCS.glob("strategy/*.md")}
FENCES = {
    Fence(fence.source).text("id"): fence.source
    for page in PAGES.values()
    for fence in find_fences(page)
}
HABITS = ("look-ahead", "dig", "foundations", "kings", "colours", "stock", "undo")


def after(start, moves):
    game = Game(start)
    game.play_all(moves)
    return game


def can_be_won(game):
    return {"win": True, "loss": False}[solve(game.position, shorten=False).verdict]


def with_hidden_cards_shuffled(position, chance):
    hidden = [card for column in position.columns for card in column.hidden]
    chance.shuffle(hidden)
    columns = [c._replace(hidden=tuple(hidden.pop() for _ in c.hidden)) for c in position.columns]
    return position._replace(columns=tuple(columns))


def test_the_habits_keep_the_anchors_that_hints_link_to():
    assert tuple(re.findall(r"^## \d\. .* \{#(.+)\}$", PAGES["index"], re.MULTILINE)) == HABITS
    assert set(Topic) <= set(HABITS)


@pytest.mark.parametrize("name", [*(f"try-{h}" for h in HABITS), "worry-back", "losing-ace"])
def test_one_line_wins_and_the_other_ends_stuck(name):
    board = read_board(FENCES[name])
    endings = {}
    for line in board.lines:
        game = after(board.lesson.start, line.moves)
        last_word = line.steps[-1].note.lower()
        endings[game.status == "stuck"] = game
        assert ("stuck" if game.status == "stuck" else "won") in last_word
    assert len(board.lines) == len(endings) == 2
    assert can_be_won(endings[False])


@pytest.mark.parametrize("name", [*(f"try-{h}" for h in HABITS[:-1]), "worry-back"])
def test_the_advice_is_right_without_seeing_the_hidden_cards(name):
    start, fence, chance = read_board(FENCES[name]).lesson.start, Fence(FENCES[name]), Random(1)
    layouts = [with_hidden_cards_shuffled(start, chance) for _ in range(100)]

    def wins(key):
        moves, _ = fence[key].pairs()[0]
        return sum(can_be_won(after(layout, moves.words())) for layout in layouts)

    assert wins("wins") > wins("loses")


@pytest.mark.parametrize("page", ["game-draw-1", "game-draw-3"])
def test_a_game_is_whole_and_its_link_deals_the_same_cards(page):
    board = read_board(find_fences(PAGES[page])[0].source)
    number, draw = map(int, re.search(r"\?deal=(\d+)&draw=(\d)", PAGES[page]).groups())
    start = board.lesson.start
    assert start == Game.from_number(number, start.rules).start
    assert start.rules.draw == draw == int(page[-1])
    assert all(step.note for step in board.lines[0].steps)
    assert after(start, board.lines[0].moves).status == "won"


def test_the_closer_look_comes_from_the_draw_3_game():
    game = read_board(find_fences(PAGES["game-draw-3"])[0].source)
    played = after(game.lesson.start, game.lines[0].moves)
    moment = played.positions.index(read_board(FENCES["leave-the-four"]).lesson.start)
    assert played.moves[moment] == Move.parse("draw")


@pytest.mark.parametrize("name", ["planning", "second-tries", "habits-together"])
def test_the_second_bar_of_each_pair_is_clearly_the_longer(name):
    rows = CHARTS[name](DATA).rows
    for shorter, longer in zip(rows[::2], rows[1::2], strict=True):
        assert shorter.interval[1] < longer.interval[0]


@pytest.mark.parametrize("name", ["odds-draw-1", "odds-draw-3"])
def test_the_three_questions_have_very_different_answers(name):
    can_be_won, good_player, people = CHARTS[name](DATA).rows
    assert can_be_won.value > 1.2 * good_player.value > 1.2**2 * people.value


def test_keeping_both_colours_is_no_more_than_a_tie_break():
    assert all(row.value < 0.01 for row in CHARTS["colours"](DATA).rows)


def test_the_simple_player_seldom_wins_draw_3():
    assert DATA["habits"]["modes"]["draw3"]["with_all"]["high"] < 0.15
