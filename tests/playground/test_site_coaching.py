"""The coach and the book agree: each cause has its lesson, and no model game has a mistake."""

import re

import pytest
import yaml

from klondike import Card, Column, Game, Rules
from klondike.coach import MistakeCause, annotate
from klondike.coach.method import follows_method
from klondike.puzzles import Theme
from klondike_playground.boards.reader import read_board
from tests.support.sites import ROOT

PAGES = {
    path: path.read_text("utf-8")
    for folder in ("strategy", "practice", "rules", "learn", "start")
    for path in sorted((ROOT / "docs" / folder).glob("*.md"))
}
FENCE = re.compile(r"```klondike\n(.*?)```", re.DOTALL)
FENCES = [
    (path, yaml.safe_load(body)) for path, text in PAGES.items() for body in FENCE.findall(text)
]
MODEL_GAMES = {
    path.stem: fence
    for path, fence in FENCES
    if "deal" in fence and "line" in fence and fence.get("goal") == "won"
}


def section(address):
    page, anchor = address.split("#")
    text = PAGES[ROOT / "docs" / "strategy" / f"{page.rstrip('/') or 'index'}.md"]
    return text.split(f"{{#{anchor}}}")[1].split("\n#")[0]


@pytest.mark.parametrize("cause", MistakeCause)
def test_a_cause_has_a_lesson_and_an_exception_with_a_board_to_play(cause):
    assert "task:" in section(cause.lesson)
    assert "task:" in section(cause.exception)
    assert cause.theme is None or Theme(cause.theme)


@pytest.mark.parametrize("name", MODEL_GAMES)
def test_a_model_game_has_no_mistake_and_no_slip(name):
    assert len(MODEL_GAMES) >= 3
    fence = MODEL_GAMES[name]
    game = Game.from_number(fence["deal"], Rules(3, 3) if fence.get("draw") == 3 else Rules())
    moves = [each for step in fence["line"] for each in step if each != "finish"]
    game.play_all(" ".join([fence.get("after", ""), *moves]))
    assert game.can_finish
    assert [note for note in annotate(game) if note.cause] == []


@pytest.mark.parametrize(
    ("anchor", "move"), [("place", "7D-2"), ("king", "KH-1"), ("hold", "6S-F"), ("cover", "4D-1")]
)
def test_the_method_does_teach_the_move_that_an_exception_warns_of(anchor, move):
    [body] = FENCE.findall(section(f"exceptions/#{anchor}"))
    start, shown = read_board(body).lesson.start, len(yaml.safe_load(body)["columns"])
    # A board refuses the columns that it does not show. Nothing here fits on a 2, or takes one.
    closed = (Column((), (Card.parse("2D"),)),) * (7 - shown)
    game = Game(start._replace(columns=start.columns[:shown] + closed))
    assert [str(each) for each in game.legal_moves() if follows_method(game, each)] == [move]
