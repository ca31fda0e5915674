"""Playing and proving what a fence says. A page that teaches something false does not build."""

from functools import lru_cache
from typing import Final

from klondike import Cause, Game, Move, Position
from klondike.errors import quoted
from klondike.goals import Goal
from klondike.refusals import refusal
from klondike.slices import finished
from klondike.solver import Verdict, solve
from klondike_playground.boards.board import Line, Step
from klondike_playground.boards.fence import Value
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.reach import Reach, search_goal

SOLVER_STATES: Final = 500_000
GOAL_POSITIONS: Final = 100_000


def play(lesson: Lesson, game: Game, value: Value, words: list[str]) -> list[str]:
    """Play moves, in which `finish` stands for Finish game, and return them as they are written."""
    first = len(game.moves)
    for word in words:
        with value.blamed():
            moves = [] if word.lower() == "finish" else [Move.parse(word)]
            if moves and (error := refusal(game.position, moves[0])):
                raise value.fault(f"move {len(game.moves) + 1} ({word}) is refused. {error}")
            if moves:
                game.play(moves[0])
            else:
                game.finish()
    played = game.moves[first:]
    for position, move in zip(game.positions[first:], played, strict=False):
        if not lesson.shows(position, move):
            raise value.fault(f"{move} uses a pile that the board does not show.")
    return [str(move) for move in played]


def read_line(lesson: Lesson, value: Value, title: str) -> tuple[Line, Game]:
    """Play a line. Moves with a note make one step, and any other move is a step of its own."""
    game = Game(lesson.start)
    steps = []
    for moves, note in value.pairs():
        played = play(lesson, game, moves, moves.words())
        if note and played:
            steps.append(Step(played, note.prose()))
        else:
            steps += [Step([move]) for move in played]
    if not steps:
        raise value.fault("give at least one move.")
    return Line(title, steps), game


def read_goal(value: Value, lesson: Lesson) -> Goal:
    """Read a goal that is not met yet, and that names only cards in play."""
    with value.blamed():
        goal = Goal.parse(" and ".join(item.text() for item in value.items()), lesson.start)
    in_play = lesson.start.cards()
    for condition in goal.conditions:
        if condition.needs_whole_pack and not lesson.whole_pack:
            raise value.fault(f"this needs all 52 cards, and only {len(in_play)} are in play.")
        for card in condition.cards:
            if card not in in_play:
                raise value.fault(f"{card} is not in play.")
    if goal.is_met(lesson.start):
        raise value.fault("it is met before any move is made.")
    return goal


def check_goal_met(value: Value, goal: Goal, game: Game) -> None:
    """Check that a line ends on its goal."""
    for clause, condition in zip(goal.text.split(" and "), goal.conditions, strict=True):
        if not condition.holds(game.position):
            raise value.fault(f"it misses the goal, because “{clause}” does not hold at its end.")


def check_refused(lesson: Lesson, value: Value, cause: Value | None) -> list[str]:
    """Check that a line's last move is refused, and return the line."""
    if not value.words():
        raise value.fault("give at least one move.")
    *before, last = value.words()
    game = Game(lesson.start)
    played = play(lesson, game, value, before)
    with value.blamed():
        move = Move.parse(last)
    error = refusal(game.position, move)
    if error is None:
        raise value.fault(f"{move} is legal, so it is not refused.")
    if move.card and move.card not in lesson.start.cards():
        raise value.fault(f"{move.card} is not in play.")
    if cause and cause.text() != error.cause:
        known = "" if cause.text() in list(Cause) else " That is no known cause."
        raise cause.fault(f"{move} is refused as {error.cause}, not {quoted(cause.text())}.{known}")
    return [*played, str(move)]


# This and `_reach` are kept, so that a board is proved once however many languages it is in.
@lru_cache(maxsize=2000)
def _verdict(position: Position, states: int) -> Verdict:
    return solve(position, states=states).verdict


@lru_cache(maxsize=2000)
def _reach(start: Position, piles: tuple[str, ...], text: str, at: Position, most: int) -> Reach:
    goal = Goal.parse(text, start)
    return finished(search_goal(Lesson(start, piles, goal), goal, at, most))


def prove_verdict(lesson: Lesson, value: Value, position: Position, *, wins: bool) -> None:
    """Have the solver prove that a position can be won, or that it cannot."""
    if not lesson.whole_pack:
        raise value.fault("the solver needs all 52 cards.")
    verdict = _verdict(position, SOLVER_STATES)
    line = " ".join(value.words()) or "no move"
    if verdict == Verdict.UNKNOWN:
        raise value.fault(f"the solver cannot decide {line} within {SOLVER_STATES:,} states.")
    if (verdict == Verdict.WIN) != wins:
        raise value.fault(f"after {line} the game {'cannot' if wins else 'can still'} be won.")


def _search(lesson: Lesson, value: Value, position: Position) -> Reach:
    if lesson.goal is None:
        raise value.fault("this needs a goal.")
    reach = _reach(lesson.start, lesson.piles, lesson.goal.text, position, GOAL_POSITIONS)
    if reach.line is None and not reach.obstacle:
        raise value.fault(f"this takes over {GOAL_POSITIONS:,} positions to prove.")
    return reach


def prove_pitfall(lesson: Lesson, value: Value, position: Position) -> None:
    """Prove that the goal is out of reach."""
    if (line := _search(lesson, value, position).line) is not None:
        way = " ".join(map(str, line)) or "no further move"
        raise value.fault(f"after {' '.join(value.words())} the goal is still met by {way}.")


def shortest_solution(lesson: Lesson, value: Value) -> Line:
    """A solution that no other beats, which makes its length the par."""
    reach = _search(lesson, value, lesson.start)
    if reach.line is None:
        raise value.fault(f"the goal cannot be reached. {reach.obstacle}")
    return Line("Solution", [Step([str(move)]) for move in reach.line])
