"""The practice course is fair, its help fades, and its pages link up."""

import random
import re

import pytest
import yaml
from mkdocs.utils.meta import get_data

from klondike import Column, Game
from klondike.cards import PACK
from klondike.goals import Goal
from klondike.slices import finished
from klondike_playground.boards.finding import find_fences
from klondike_playground.boards.reader import read_board
from klondike_playground.service.board.reach import LIVE_POSITIONS, search_goal
from tests.support.sites import DEFAULT_THEME, ROOT, TASK, BuildFailed, like_our_site

# Readers' progress is saved under these names. Add to them freely, but keep every one.
SAVED_NAMES = """
red-on-black aces-first all-aboard missing-step fit-for-a-king just-underneath two-sixes
look-underneath split-the-run call-in-the-twin borrow-a-seat let-it-go-by make-room queen-chooses
pass-it-on count-back abdication two-kings not-so-fast right-five ladder second-from-top one-back
there-and-back from-the-top back-down close-the-gap take-two enough ace-can-wait dominoes
long-way-home scaffolding queens-business three-pretenders last-word
"""


def course_sources():
    """Each puzzle's fence by its anchor, in the order of the navigation."""
    config = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    for name in re.findall(r"practice/(?!index)[\w-]+\.md", config):
        markdown, _ = get_data((ROOT / "docs" / name).read_text(encoding="utf-8"))
        anchors = re.findall(r"^## .*\{#(.+)\}", markdown, re.MULTILINE)
        yield from zip(anchors, (fence.source for fence in find_fences(markdown)), strict=True)


SOURCES = dict(course_sources())


@pytest.fixture(scope="module")
def boards():
    return {name: read_board(source) for name, source in SOURCES.items()}


def with_other_unseen_cards(lesson, source):
    """The same table to look at, with any cards at all in the places that the reader cannot see."""
    start = lesson.start
    covered = start.waste[: -start.rules.draw]
    unseen = {*start.stock, *covered, *(card for hidden, _ in start.columns for card in hidden)}
    spare = [card for card in PACK if card in unseen or card not in start.cards()]
    source.shuffle(spare)

    def others(cards):
        return tuple(spare.pop() for _ in cards)

    return start._replace(
        columns=tuple(Column(others(hidden), run) for hidden, run in start.columns),
        stock=others(start.stock),
        waste=others(covered) + start.waste[len(covered) :],
    )


def needs_a_guess(board):
    """Whether the solution or the par depends on a card that is not on show."""
    lesson, source = board.lesson, random.Random(1)
    for _ in range(0 if lesson.reveal else 40):
        start = with_other_unseen_cards(lesson, source)
        game = Game(start)
        for move in board.solution.moves:
            if move not in map(str, game.legal_moves()):
                return True
            game.play(move)
        shortest = finished(search_goal(lesson, lesson.goal, start, LIVE_POSITIONS)).line
        if not lesson.goal.is_met(game.position) or len(shortest) != board.par:
            return True
    return False


def test_no_saved_puzzle_has_lost_its_name():
    assert set(SAVED_NAMES.split()) <= set(SOURCES)


@pytest.mark.parametrize("name", SOURCES)
def test_a_puzzle_is_solved_in_par_from_what_is_on_show(boards, name):
    assert boards[name].par
    assert not needs_a_guess(boards[name])


@pytest.mark.parametrize("name", ["look-underneath", "just-underneath"])
def test_a_puzzle_that_lost_its_peek_would_be_noticed(name):
    fence = yaml.safe_load(SOURCES[name]) | {"reveal": False}
    assert needs_a_guess(read_board(yaml.safe_dump(fence)))


@pytest.mark.parametrize("name", SOURCES)
def test_a_board_can_search_all_of_its_puzzle_so_it_always_knows_a_dead_end(boards, name):
    board = boards[name]
    start = board.lesson.start
    never = Goal.parse(f"{board.lesson.goal.text} and 53 on foundations", start)
    assert board.watches_goal
    assert finished(search_goal(board.lesson, never, start, LIVE_POSITIONS)).obstacle


def test_help_fades_from_arrows_to_highlights_to_hints_to_nothing(boards):
    levels = [
        3 if board.arrows else 2 if board.highlight else 1 if board.hint else 0
        for board in boards.values()
    ]
    assert levels == sorted(levels, reverse=True)
    assert set(levels) == {0, 1, 2, 3}


def stage(*anchors, summary="stage: A stage.\n"):
    puzzles = "".join(f"\n## A puzzle {{#{anchor}}}\n\n{TASK}" for anchor in anchors)
    return f"---\ntitle: Stage\n{summary}---\n\n# Stage\n{puzzles}"


def build_course(make_folder, first, second):
    pages = {
        "index.md": "# Home",
        "practice/index.md": "---\nrender_macros: true\n---\n{{ course() }}",
    }
    pages |= {"practice/a.md": first, "practice/b.md": second}
    return make_folder(pages, theme=DEFAULT_THEME, **like_our_site())


def test_each_puzzle_leads_to_the_next_and_the_last_to_the_front_page(make_folder):
    site = build_course(make_folder, stage("one", "two"), stage("three"))
    pages = [(site / f"practice/{name}/index.html").read_text(encoding="utf-8") for name in "ab"]
    onward = re.findall(r'<a class="md-button" href="([^"]+)"', "".join(pages))
    assert onward == ["#two", "../b/#three", "../"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (stage("one"), "already has the anchor #one"),
        (stage("two") + TASK, "each puzzle needs"),
        (stage("two", summary=""), "a stage needs"),
    ],
    ids=["same anchor", "board without a heading", "no summary"],
)
def test_a_faulty_stage_fails_the_build(make_folder, second, cause):
    with pytest.raises(BuildFailed, match=f"practice/b.md: .*{cause}"):
        build_course(make_folder, stage("one"), second)
