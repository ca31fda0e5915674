"""What a task asks is what its board accepts, and what a note says is what its cards show."""

import re

import pytest

from klondike import DRAW, Card, Game, IllegalMove, Move
from klondike.notation import format_position
from klondike.rules import apply, best_move, movable_cards, turned_card
from klondike_playground.boards.reader import read_board
from tests.support.site_boards import PAGES, boards_on

CARD = "((?:10|[2-9AJQK])[♣♦♥♠])"


def can_be_solved(lesson, moves_from):
    seen, pending = {lesson.start}, [lesson.start]
    while pending:
        position = pending.pop()
        if lesson.is_solved(position):
            return True
        for move in moves_from(position):
            after = apply(position, move)
            after = after if after.rules.passes else after._replace(pass_number=1)
            if after not in seen:
                seen.add(after)
                pending.append(after)
    return False


def small_tasks(page):
    boards = boards_on(page).items()
    return {name: b for name, b in boards if b.kind == "task" and not b.lesson.whole_pack}


def taps(lesson, position):
    moves = [DRAW]
    for card in movable_cards(position):
        try:
            moves.append(best_move(position, card, lesson.piles))
        except IllegalMove:
            continue
    return [move for move in moves if move in lesson.legal_moves(position)]


@pytest.mark.parametrize("page", PAGES)
def test_no_task_demands_what_a_goal_cannot_check(page):
    """A goal looks only at the position, so not at the count of moves or the buttons pressed."""
    demand = r"\b(in|within|with) (just |only )?(one|two|three|a single|\d+) (move|tap)|\bpress\b"
    tasks = [board.prompt for board in boards_on(page).values() if board.kind == "task"]
    assert [task for task in tasks if re.search(demand, task, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", ["tap-or-drag", "worry-back"])
def test_a_task_that_asks_for_a_drag_is_not_solved_by_taps(name):
    board = boards_on("rules/index.md")[name]
    lesson = board.lesson
    assert "Drag" in board.prompt
    assert can_be_solved(lesson, lesson.legal_moves)
    assert not can_be_solved(lesson, lambda position: taps(lesson, position))


@pytest.mark.parametrize("page", [page for page in PAGES if page.startswith(("practice", "rules"))])
def test_praise_names_only_cards_that_every_solution_needs(page):
    """If the solution moves a card that the praise names, no other route leaves it out."""
    for name, board in small_tasks(page).items():
        moved = {Move.parse(move).card for move in board.solution.moves}
        for card in moved.intersection(map(Card.parse, re.findall(CARD, board.success))):

            def others(position, card=card, lesson=board.lesson):
                return [move for move in lesson.legal_moves(position) if move.card is not card]

            assert not can_be_solved(board.lesson, others), (name, card)


def notes(page):
    """Each note of each line, with the positions and moves of its step."""
    for board in boards_on(page).values():
        for line in board.shown_lines:
            game = Game(board.lesson.start)
            for step in line.steps:
                first = len(game.moves)
                game.play_all(step.moves)
                yield step.note, game.positions[first:], game.moves[first:]


@pytest.mark.parametrize("page", [page for page in PAGES if page.startswith("strategy")])
def test_a_note_agrees_with_its_cards(page):
    for note, positions, moves in notes(page):
        now = positions[-1]
        ends = [run[-1] for _, run in now.columns if run]
        for card, host in re.findall(rf"{CARD} fits(?: the {CARD})?", note):
            assert host, f"Say what it fits: {note}"
            assert Card.parse(host) in ends, note
            assert Card.parse(card).fits_on(Card.parse(host)), note
        for card in re.findall(rf"{CARD} turns(?! nothing)", note):
            assert Card.parse(card) in map(turned_card, positions, moves), note
        for card in re.findall(rf"{CARD} goes up", note):
            assert now.pile_of(Card.parse(card)).startswith("F"), note
        for card, host in re.findall(rf"{CARD} (?:goes on|joins) the {CARD}", note):
            pile = now.face_up(now.pile_of(Card.parse(card)))
            assert pile[pile.index(Card.parse(card)) - 1] is Card.parse(host), note
        for card in re.findall(rf"{CARD} (?:is on top|now tops)", note):
            assert now.waste[-1] is Card.parse(card), note
        for column in re.findall(r"olumn (\d) is empty", note):
            assert not now.face_up(column), note


@pytest.mark.parametrize(
    ("name", "moves", "solved"),
    [
        ("try-kings", "draw KS-4", True),
        ("try-kings", "draw draw draw draw KS-4", True),
        ("try-kings", "draw draw draw KH-4", False),
        ("try-colours", "draw draw QS-4", True),
        ("try-look-ahead", "draw draw 9H-F", True),
        ("try-look-ahead", "draw draw", False),
    ],
)
def test_the_right_choice_counts_after_a_look_through_the_stock(name, moves, solved):
    lesson = boards_on("strategy/index.md")[name].lesson
    game = Game(lesson.start)
    game.play_all(moves)
    assert lesson.is_solved(game.position) == solved


def test_a_comment_keeps_to_its_pass_where_passes_are_limited():
    board = read_board("columns: [TS]\nstock: 9H 2C\npasses: 3\ngoal: 9H on TS")
    game = Game(board.lesson.start)
    game.play_all("draw draw draw draw")
    board.lesson.comments[format_position(game.positions[1])] = ("warn", "First pass only.")
    assert board.lesson.comment(game.positions[1]) == ("warn", "First pass only.")
    assert board.lesson.comment(game.position) is None


def test_the_lost_deal_is_as_its_caption_says():
    hidden, run = boards_on("strategy/odds.md")["lost-from-the-start"].lesson.start.columns[5]
    assert [card.code for card in run] == ["TS"]
    assert {card.code for card in hidden} >= {"JD", "JH", "8S"}
