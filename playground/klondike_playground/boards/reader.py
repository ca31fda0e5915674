"""Reading a fence into a `Board`."""

import re
from dataclasses import replace
from typing import Final, Literal

from klondike import Card, Game, Move, Position
from klondike.messages import say
from klondike.notation import format_position
from klondike.position import PILES
from klondike_playground.boards import claims
from klondike_playground.boards.board import Board, Claim, Kind, Line, Step
from klondike_playground.boards.fence import Fence, Value
from klondike_playground.boards.start import read_piles, read_start
from klondike_playground.service.board.lesson import Lesson

_TASK_KEYS: Final = ("solution", "hint", "success", "par", "pitfalls")
_MOVE_KEYS: Final = ("solution", "refused", "pitfalls", "wins", "loses", "line", "lines", "arrows")
_FOUNDATION_USED: Final = r"[\dAJQKTRDVB][CDHS♣♦♥♠]-F[CDHS]?\b|goal:.*foundation"


def read_board(source: str) -> Board:
    """Read a fence and check every claim in it. Raises `FenceError`."""
    fence = Fence(source)
    fence.forbid(("fill",), "this needs page: play.")
    uses_foundations = bool(re.search(_FOUNDATION_USED, source, re.IGNORECASE))
    lesson = Lesson(
        read_start(fence),
        read_piles(fence, uses_foundations=uses_foundations),
        reveal=fence.flag("reveal"),
    )
    if "goal" in fence:
        lesson = replace(lesson, goal=claims.read_goal(fence["goal"], lesson))
    board = Board(
        kind=_read_kind(fence),
        lesson=lesson,
        id=_read_id(fence),
        title=fence.prose("title"),
        prompt=fence.prose("task") or fence.prose("caption"),
        hint=fence.prose("hint"),
        success=fence.prose("success"),
        known=_read_cards(fence, "known", lesson.start),
        among=_read_cards(fence, "among", lesson.start),
        odds=fence.flag("odds"),
        labels=fence.flag("labels"),
        score="show" in fence and "score" in map(str.lower, fence["show"].words()),
    )
    _read_lines(fence, board)
    winning = _read_verdicts(fence, board)
    if not board.claims:
        fence.forbid(("known", "among", "odds"), "this needs wins, loses or pitfalls.")
    if board.kind == "task":
        _read_solution(fence, board, winning)
    if "refused" in fence:
        board.trials += [claims.check_refused(lesson, *pair) for pair in fence["refused"].pairs()]
    _read_marks(fence, board)
    return board


def _read_kind(fence: Fence) -> Kind:
    if "task" in fence or ("goal" in fence and "line" not in fence):
        fence.forbid(("play", "dealing", "caption"), "cannot be used together with a task.")
        fence.forbid(("line",), "a task takes a solution, or lines to compare.")
        return "task"
    fence.forbid(_TASK_KEYS, "this needs a task with a goal.")
    if fence.flag("dealing"):
        fence.forbid((*_MOVE_KEYS, "play", "after", "show"), "cannot be used with dealing.")
        if "deal" not in fence and "deck" not in fence:
            raise fence["dealing"].fault("this needs a deal or a deck.")
        return "dealing"
    if fence.flag("play"):
        fence.forbid(("line",), "a board to play takes lines, each with a title.")
        return "play"
    return "line" if "line" in fence or "lines" in fence else "diagram"


def _read_id(fence: Fence) -> str:
    name = fence.text("id")
    if not re.fullmatch(r"[\w-]*", name):
        raise fence["id"].fault("use only letters, digits, dashes and underscores.")
    return name


def _read_cards(fence: Fence, key: str, start: Position) -> frozenset[Card]:
    cards: list[Card] = []
    piles = {"stock": start.stock, "waste": start.waste}
    for word in fence[key].words() if key in fence else ():
        with fence[key].blamed():
            cards += piles[word.lower()] if word.lower() in piles else [Card.parse(word)]
    for card in cards:
        if card not in start.cards():
            raise fence[key].fault(f"{card} is not in play.")
    return frozenset(cards)


def _read_lines(fence: Fence, board: Board) -> None:
    lesson = board.lesson
    if value := fence.get("line"):
        fence.forbid(("lines",), "cannot be used together with line.")
        line, game = claims.read_line(lesson, value, "")
        if lesson.goal:
            claims.check_goal_met(value, lesson.goal, game)
        board.lines.append(line)
    for title, steps in fence["lines"].pairs() if "lines" in fence else ():
        if steps is None:
            title.prose()
            raise title.fault("write each line as “Its title: its moves”.")
        board.lines.append(claims.read_line(lesson, steps, title.prose())[0])


def _read_verdicts(fence: Fence, board: Board) -> list[list[str]]:
    """Prove `wins`, `loses` and `pitfalls`, keep their comments, and return the winning lines."""
    lesson = board.lesson
    usual = {
        "wins": say("From here the game can be won."),
        "loses": say("From here the game cannot be won."),
        "pitfalls": say("The goal is now out of reach."),
    }
    winning = []
    for key in filter(fence.__contains__, usual):
        for moves, comment in fence[key].pairs():
            game = Game(lesson.start)
            line = claims.play(lesson, game, moves, moves.words())
            if key == "pitfalls":
                claims.prove_pitfall(lesson, moves, game.position)
            else:
                claims.prove_verdict(lesson, moves, game.position, wins=key == "wins")
            board.claims.append(Claim(key, line, moves.line))
            if not line:
                continue
            tone: Literal["good", "warn"] = "good" if key == "wins" else "warn"
            text = comment.prose() if comment else usual[key]
            lesson.comments[format_position(game.position)] = (tone, text)
            board.trials.append(line)
            if key == "wins":
                winning.append(line)
    return winning


def _read_solution(fence: Fence, board: Board, winning: list[list[str]]) -> None:
    lesson = board.lesson
    if lesson.goal is None and not winning:
        raise fence["task"].fault("a task needs a goal, or a move that wins.")
    if fence.flag("par"):
        board.solution = claims.shortest_solution(lesson, fence["par"])
        board.par = len(board.solution.moves)
    if value := fence.get("solution"):
        board.solution, game = claims.read_line(lesson, value, "Solution")
        if lesson.goal:
            claims.check_goal_met(value, lesson.goal, game)
        elif not lesson.is_solved(game.position):
            raise value.fault("it does not end where any line under wins does.")
        if board.par is not None and len(game.moves) > board.par:
            raise value.fault(f"it takes {len(game.moves)} moves, but par is {board.par}.")
    elif lesson.goal is None:
        board.solution = Line("Solution", [Step([move]) for move in winning[0]])
    elif board.solution is None:
        board.solution = claims.shortest_solution(lesson, fence["goal"])


def _read_marks(fence: Fence, board: Board) -> None:
    if value := fence.get("highlight"):
        piles = {pile.lower(): pile for pile in PILES}
        for word in value.words():
            with value.blamed():
                mark = piles.get(word.lower()) or Card.parse(word)
            _check_on_show(board.lesson, value, mark)
            board.highlight.append(str(mark))
    if value := fence.get("arrows"):
        for word in value.words():
            with value.blamed():
                move = Move.parse(word)
            _check_on_show(board.lesson, value, move.card or "stock")
            _check_on_show(board.lesson, value, move.pile)
            board.arrows.append(move)


def _check_on_show(lesson: Lesson, value: Value, mark: Card | str) -> None:
    pile = lesson.start.pile_of(mark) if isinstance(mark, Card) else mark
    if pile not in lesson.piles:
        raise value.fault(f"{mark} is not on show.")
