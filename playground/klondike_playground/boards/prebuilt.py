"""The engine's replies to a reader's likely moves, made at build time so that none waits."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from klondike import Game, Move, Position
from klondike.slices import finished
from klondike_playground.boards.language import translated_json
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.board.turns import chosen_move, obstacle
from klondike_playground.service.board.view import game_view
from klondike_playground.service.prebuilt.format import Answer, Writer, drops, taps, view_parts

EXTRA_MOMENTS: Final = 12
"""How many further moments, nearest first, have every tap answered."""

_Value = dict[str, object]


def _written(answer: _Value | tuple[int, _Value]) -> Answer:
    if isinstance(answer, tuple):
        return answer[0], translated_json(answer[1])
    return translated_json(answer)


class Prebuilt:
    """Replies, gathered by walking through a game.

    With `merge`, lines that reach the same cards and score share a moment. That suits a whole
    deal, which has too many orders of moves, but not a lesson, whose comments follow the route.
    """

    def __init__(self, lesson: Lesson, *, merge: bool = False) -> None:
        self._lesson = lesson
        self._game = Game(lesson.start)
        self.views: list[View] = [game_view(lesson, self._game)]
        self._answers: list[dict[str, _Value | tuple[int, _Value]]] = [{}]
        self._known = {(lesson.start, 0): 0} if merge else None
        self._went_wrong = [False]
        self._at = 0

    def add_line(self, line: Iterable[str], *, by_tap: bool = False) -> None:
        """Walk from the start to the end of a line, or to its first refused move."""
        while self._game.undo():
            pass
        self._at = 0
        for move in line:
            if by_tap and move != "draw":
                self.add(f"tap {move.partition('-')[0]}")
            if (after := self.add(move)) is None:
                return
            self._game.play(move)
            self._at = after

    def add(self, action: str, *, further: bool = True) -> int | None:
        """Answer an action where the walk stands, and return the moment that it leads to.

        Without `further`, an action that would need a new moment is left to the engine.
        """
        answers = self._answers[self._at]
        if action not in answers:
            move = chosen_move(self._lesson, self._game.position, action)
            if not isinstance(move, Move):
                answers[action] = {"refusal": move}
            elif answer := answers.get(str(move)) or self._play(move, further):
                answers[action] = answers[str(move)] = answer
        answer = answers.get(action)
        return answer[0] if isinstance(answer, tuple) else None

    def add_gestures(self, *, refused_drops: bool, further: bool = True) -> None:
        """Answer every tap where the walk stands, and every drop or only the legal ones."""
        view = self.views[self._at]
        for action in taps(view) + drops(view, legal_only=not refused_drops):
            self.add(action, further=further)

    def add_first_moves(self, *, watch_goal: bool) -> None:
        """Every gesture at the start, refused ones too, and the taps that may follow."""
        pending: deque[list[str]] = deque([[]])
        for _ in range(EXTRA_MOMENTS + 1):
            if not pending:
                break
            self.add_line(line := pending.popleft())
            self.add_gestures(refused_drops=not line)
            for move in ["draw"] * self._has_stock + drops(self.views[self._at], legal_only=True):
                self.add_line(line)
                if self.add(move) is None:
                    continue
                self.add_line([*line, move])
                if watch_goal:
                    words = finished(obstacle(self._lesson, self._game.position))
                    self._answers[self._at]["reach"] = {"obstacle": words}
                if not self.views[self._at]["solved"]:
                    pending.append([*line, move])

    def show_in_turn(self, views: list[View]) -> None:
        """Moments that no move leads to, as in a deal. Their actions are `1`, `2` and so on."""
        self.views = views
        self._answers = [
            {str(after): (after, {"move": str(after), "told": "", "last": ""})}
            for after in range(1, len(views))
        ]
        self._answers.append({})

    def to_json(self) -> str:
        """The file that the board fetches."""
        writer = Writer(self._lesson.piles)
        for view, answers in zip(self.views, self._answers, strict=True):
            written = {action: _written(answer) for action, answer in answers.items()}
            writer.add(view_parts(view, translated_json), written)
        return writer.text()

    def _play(self, move: Move, further: bool) -> tuple[int, _Value] | None:
        game = self._game
        game.play(move)
        key: tuple[Position, int] = game.position, game.score
        after = self._known.get(key) if self._known else None
        answer = None
        if after is not None or further:
            went_wrong = self._went_wrong[self._at] or self._lesson.went_wrong([game.position])
            view = game_view(self._lesson, game, went_wrong=went_wrong)
            if after is None:
                after = len(self.views)
                self.views.append(view)
                self._answers.append({})
                self._went_wrong.append(went_wrong)
                if self._known:
                    self._known[key] = after
            told: _Value = {"move": str(move), "told": view["told"], "last": view["last"]}
            answer = after, told
        game.undo()
        return answer

    @property
    def _has_stock(self) -> bool:
        return "stock" in self._lesson.piles
