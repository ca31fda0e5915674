"""Requests from the Puzzles page: a board's usual turns, each with the verdict on it."""

from functools import lru_cache
from typing import NamedTuple

from klondike import Game, KlondikeError, Move, Position
from klondike.bits.sets import CARD
from klondike.deals import parse_deal_number
from klondike.messages import say
from klondike.moves import UP, split_moves
from klondike.position import FOUNDATIONS
from klondike.puzzles import Puzzle
from klondike.puzzles.better_play import BETTER_THAN, BetterPlay
from klondike.puzzles.layout import layout_of, taps_to
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import Brief, TurnReply, View
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.board.turns import chosen_move
from klondike_playground.service.board.view import game_view
from klondike_playground.service.board.words import tell_plan
from klondike_playground.service.game.links import Start, read_link, whole_link
from klondike_playground.service.puzzles.protocol import MistakeRequest, OwnPuzzle, PuzzleRequest

_replayer = Replayer()


class PuzzleInGame(NamedTuple):
    """A puzzle, with the game that led to it. That tells which stock cards have been seen."""

    puzzle: Puzzle | BetterPlay
    lesson: Lesson
    before: list[str]

    def game(self, moves: list[str]) -> Game:
        """The whole game, after the puzzle's `moves`. It is lent until the next call."""
        return _replayer.game(self.lesson.start, self.before + moves)


@lru_cache(maxsize=4)
def puzzle_in_game(game: str, goal: str) -> PuzzleInGame:
    """The puzzle at the end of a game, which is given as a link's query."""
    link = read_link([pair.split("=", 1) for pair in game.split("&")], len(game))
    if link.start is None:
        raise KlondikeError(say("This puzzle names no game."))
    start = link.start.position
    played, mistake = _replayer.game(start, link.moves), goal.removeprefix(BETTER_THAN)
    puzzle = Puzzle(played, goal) if mistake == goal else BetterPlay(played, Move.parse(mistake))
    return PuzzleInGame(puzzle, Lesson(start), link.moves)


def answer(request: PuzzleRequest) -> TurnReply:
    """The reply to an action, as on any board."""
    asked, moves = puzzle_in_game(request["game"], request["goal"]), request["moves"].split()
    if request["action"] == "show":
        return {"view": puzzle_view(asked, moves)}
    move = chosen_move(asked.lesson, asked.game(moves).position, request["action"])
    if not isinstance(move, Move):
        return {"refusal": move}
    return {"move": str(move), "view": puzzle_view(asked, [*moves, str(move)])}


def puzzle_view(asked: PuzzleInGame, moves: list[str]) -> View:
    """The cards after `moves`, and the verdict. The first view has the puzzle's brief too."""
    game = asked.game(moves)
    view = game_view(asked.lesson, game)
    verdict = asked.puzzle.judge(moves)
    view["verdict"] = {
        "standing": verdict.standing.value,
        "used": verdict.used,
        "reason": verdict.reason,
        "undo": verdict.undo,
        "advice": verdict.advice,
        "move": "".join(map(str, verdict.line[:1])),
        "choices": _choices(game.position, view),
        "taps": _taps(game),
        "unused": list(verdict.unused),
    }
    if not moves:
        view["told"] = view["last"] = ""
        view["brief"] = _brief(asked.puzzle)
    return view


def own_puzzle(request: MistakeRequest) -> OwnPuzzle:
    """A mistake's puzzle."""
    record, index = request["game"], request["index"]
    game = Game.from_position(record["start"])
    game.play_all(moves := split_moves(record["moves"])[: index + 1])
    if len(moves) <= index:
        raise KlondikeError(say("The review no longer marks that move."))
    number = parse_deal_number(record["deal"]) if record["deal"] else None
    link = whole_link(Start(game.start, number), moves[:index])
    better = puzzle_in_game(link, BETTER_THAN + moves[index]).puzzle
    return {
        "game": link,
        "goal": better.goal,
        "task": better.task,
        "par": 0,
        "themes": [],
        "played": _played(better.position, game.moves[index]),
    }


def _played(position: Position, move: Move) -> str:
    card = move.card
    if card is None:
        return say("In your game, the mistake here was to tap the stock.")
    if move.to == UP:
        return say("In your game, the mistake here was to send the {card} up.", card=card)
    if hosts := position.face_up(move.to):
        return say(
            "In your game, the mistake here was to put the {card} on the {host}.",
            card=card,
            host=hosts[-1],
        )
    return say("In your game, the mistake here was to give the {card} an empty column.", card=card)


def _brief(puzzle: Puzzle | BetterPlay) -> Brief:
    ideas = puzzle.ideas if isinstance(puzzle, Puzzle) else {}
    return {
        "aim": puzzle.aim,
        "idea": puzzle.idea,
        "ideas": {theme.value: idea for theme, idea in ideas.items()},
        "solution": [str(move) for move in puzzle.solution],
        "steps": tell_plan(puzzle.position, puzzle.solution),
    }


def _taps(game: Game) -> dict[str, int]:
    unseen = min(len(position.stock) for position in game.positions)
    found = taps_to(layout_of(game.position, unseen))
    return {CARD[card].code: found[card] for card in sorted(found)}


def _choices(position: Position, view: View) -> list[str]:
    """The place is often the point of a puzzle, so a tap must not guess it."""
    return [
        card
        for card, piles in view["targets"].items()
        # Empty columns are all alike.
        if len({pile in FOUNDATIONS or position.face_up(pile) for pile in piles}) > 1
        or (piles and card in view["piles"][f"F{card[1]}"]["cards"])
    ]
