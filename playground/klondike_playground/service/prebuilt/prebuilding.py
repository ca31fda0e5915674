"""Prebuilt replies to a game's likely next moves, which Play keeps for the player's return."""

from collections.abc import Generator
from dataclasses import dataclass, field
from functools import partial

from klondike import Game, Move, Position
from klondike.messages import Catalogue
from klondike.notation import parse_position
from klondike.position import COLUMNS
from klondike.slices import reporting
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.board.turns import chosen_move
from klondike_playground.service.board.view import game_view, move_words
from klondike_playground.service.jobs import Job, to_json
from klondike_playground.service.prebuilt.format import Answer, Writer, drops, taps, view_parts
from klondike_playground.service.prebuilt.likely import Moment, choices, moments_to_answer
from klondike_playground.service.prebuilt.protocol import PrebuildRequest


@dataclass
class _Known:
    """What has been worked out for one moment."""

    view: View
    parts: list[str]
    outcomes: dict[str, Move | str] = field(default_factory=dict)
    """By action: its move, or the JSON of its refusal."""
    added: dict[Move, str] = field(default_factory=dict)
    """The JSON of what each move adds to the next view."""


def _gestures(view: View, *, is_near: bool) -> list[str]:
    """Refusals cost most, so a far moment has only those of a tap on an uncovered card."""
    if is_near:
        return taps(view) + drops(view, legal_only=False)
    tops = [card for pile in ("waste", *COLUMNS) for card in view["piles"][pile]["cards"][-1:]]
    tapped = [card for card, targets in view["targets"].items() if targets or card in tops]
    return ["draw", *(f"tap {card}" for card in tapped), *drops(view, legal_only=True)]


class _Prebuilder:
    """Makes one game's replies again and again, each time reusing the moments of the last."""

    def __init__(self, start: Position, catalogue: Catalogue) -> None:
        self.lesson = Lesson(start)
        self.catalogue = catalogue
        self._write = partial(to_json, catalogue=catalogue)
        self._replayer = Replayer()
        self._known: dict[Moment, _Known] = {}

    def replies(self, moves: list[str], undone: list[str]) -> Generator[None, None, str]:
        # A long game is replayed a little at a time.
        for count in range(0, len(moves), 50):
            self._game(moves[:count])
            yield
        lines, near = yield from moments_to_answer(self._game, moves, undone)
        places = {moment: place for place, moment in enumerate(lines)}
        first = next(iter(lines.values()))
        game = self._game(first)
        added = self._added(game.positions[-2], game.moves[-1], game.position) if first else ""
        writer = Writer(self.lesson.piles, first, added)
        used: dict[Moment, _Known] = {}
        for moment, line in lines.items():
            known = used[moment] = self._known.get(moment) or self._look_at(line)
            steps = self._steps(moment, known, places)
            answers: dict[str, Answer] = {}
            for action in _gestures(known.view, is_near=moment in near):
                if action not in known.outcomes:
                    known.outcomes[action] = self._outcome(moment[0], action)
                    yield
                outcome = known.outcomes[action]
                if answer := outcome if isinstance(outcome, str) else steps.get(outcome):
                    answers[action] = answer
            writer.add(known.parts, answers)
            yield
        self._known = used
        return writer.text()

    def _look_at(self, line: list[str]) -> _Known:
        view = game_view(self.lesson, self._game(line))
        return _Known(view, view_parts(view, self._write))

    def _outcome(self, position: Position, action: str) -> Move | str:
        move = chosen_move(self.lesson, position, action)
        return move if isinstance(move, Move) else self._write({"refusal": move})

    def _steps(
        self, moment: Moment, known: _Known, places: dict[Moment, int]
    ) -> dict[Move, Answer]:
        """The answer to each move that leads to one of `places`."""
        steps: dict[Move, Answer] = {}
        for move, _, after in choices(moment):
            if after in places:
                if move not in known.added:
                    known.added[move] = self._added(moment[0], move, after[0])
                steps[move] = places[after], known.added[move]
        return steps

    def _added(self, before: Position, move: Move, after: Position) -> str:
        told, last = move_words(before, move, after)
        return self._write({"move": str(move), "told": told, "last": last})

    def _game(self, moves: list[str]) -> Game:
        return self._replayer.game(self.lesson.start, moves)


_last: list[_Prebuilder] = []


def answer(request: PrebuildRequest, catalogue: Catalogue) -> Job[str]:
    """The text of the replies. They are translated as they are made, so that no slice is long."""
    start = parse_position(request["start"])
    if not _last or (_last[0].lesson.start, _last[0].catalogue) != (start, catalogue):
        _last[:] = [_Prebuilder(start, catalogue)]
    work = _last[0].replies(request["moves"].split(), request["undone"].split())
    return reporting(work, lambda: 0.0)
