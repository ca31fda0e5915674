"""The one builder of prebuilt replies. Its callers say which moments and gestures they want."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from klondike import Game, Move
from klondike.messages import ENGLISH, Catalogue
from klondike.slices import finished
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import TurnReply, View
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.board.turns import chosen_move, obstacle
from klondike_playground.service.board.view import game_view, move_words
from klondike_playground.service.jobs import to_json
from klondike_playground.service.prebuilt.format import Answer, Writer, drops, taps, view_parts
from klondike_playground.service.prebuilt.likely import Moment, choices


@dataclass
class _Work:
    """What has been worked out for one moment, and may serve another set or language."""

    view: View
    outcomes: dict[str, Move | TurnReply] = field(default_factory=dict)
    """By action: its move, or the reply that changes nothing."""
    catalogue: Catalogue | None = None
    parts: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """By action, as JSON in the language of `catalogue`: its reply, or what its move adds."""


@dataclass
class _Entry:
    """One moment of this set."""

    place: int
    line: list[str]
    moment: Moment | None
    work: _Work
    actions: dict[str, None] = field(default_factory=dict)
    """Those that were asked for, in order."""
    following: dict[str, _Entry] = field(default_factory=dict)


class Prebuilder:
    """One set of replies. Every move from one of its moments to another is answered.

    `view_of` gives the view after a line, if that is not the game's own. A set is quicker to make
    after an `earlier` one of the same lesson.
    """

    def __init__(
        self,
        lesson: Lesson,
        view_of: Callable[[list[str]], View] | None = None,
        earlier: Prebuilder | None = None,
    ) -> None:
        self.lesson = lesson
        self._view_of = view_of or (lambda line: game_view(self.lesson, self.game(line)))
        self._replayer: Replayer = earlier._replayer if earlier else Replayer()
        self._earlier: dict[Hashable, _Entry] = earlier._entries if earlier else {}
        self._entries: dict[Hashable, _Entry] = {}

    @property
    def views(self) -> list[View]:
        """Each moment's, in the order that they were added."""
        return [entry.work.view for entry in self._entries.values()]

    def game(self, line: list[str]) -> Game:
        """The game after a line. It is lent until the next call."""
        return self._replayer.game(self.lesson.start, line)

    def add(self, line: list[str], moment: Moment | None = None) -> View:
        """Have the moment after a line, whose earlier moments are here already.

        Lines that name the same `moment` share it. That suits a whole deal, which has too many
        orders of moves, but not a lesson or a puzzle, whose words follow the route.
        """
        key = moment or tuple(line)
        if key not in self._entries:
            work = self._earlier[key].work if key in self._earlier else _Work(self._view_of(line))
            entry = self._entries[key] = _Entry(len(self._entries), line, moment, work)
            if line and not moment:
                self._entries[tuple(line[:-1])].following[line[-1]] = entry
        return self._entries[key].work.view

    def ask(self, where: Moment | list[str], actions: Iterable[str]) -> None:
        """Answer these actions at a moment, but for moves that lead to none of this set's."""
        key = tuple(where) if isinstance(where, list) else where
        self._entries[key].actions.update(dict.fromkeys(actions))

    def add_line(self, line: Sequence[str], *, by_tap: bool = False) -> None:
        """Every moment from the start to the end of a line, or to its first refused move."""
        played: list[str] = []
        self.add(played)
        for move in line:
            card, _, pile = move.partition("-")
            self.ask(played, [move, f"tap {card}"] if by_tap and pile else [move])
            if not isinstance(chosen_move(self.lesson, self.game(played).position, move), Move):
                return
            self.add(played := [*played, move])

    def add_gestures(self, line: list[str]) -> list[list[str]]:
        """Every tap and move after a line, and at the start every refused drop too.

        Returns the lines that they lead to.
        """
        view = self.add(line)
        self.ask(line, taps(view) + drops(view, legal_only=bool(line)))
        moves = self.lesson.legal_moves(self.game(line).position)
        for longer in (following := [[*line, str(move)] for move in moves]):
            self.add(longer)
        return following

    def reword(self, lesson: Lesson) -> None:
        """Serve a lesson that differs from this one only in the words of its comments."""
        self.lesson = lesson
        for entry in self._entries.values():
            if "comment" in entry.work.view:
                entry.work = _Work(self._view_of(entry.line), entry.work.outcomes)

    def to_json(self, catalogue: Catalogue = ENGLISH) -> str:
        """The text that a board reads."""
        return finished(self.written(catalogue))

    def written(self, catalogue: Catalogue) -> Generator[None, None, str]:
        """The work of `to_json`, in short slices."""
        self._earlier = {}
        first = next(iter(self._entries.values()))
        writer = Writer(self.lesson.piles, first.line, self._last_move(first.line, catalogue))
        for entry in self._entries.values():
            work = entry.work
            if work.catalogue is not catalogue:
                work.catalogue, work.texts = catalogue, {}
                work.parts = view_parts(work.view, catalogue)
            answers: dict[str, Answer] = dict(self._steps(entry, catalogue))
            for action in entry.actions:
                if action not in work.outcomes:
                    work.outcomes[action] = self._outcome(entry, action)
                    yield
                if not isinstance(outcome := work.outcomes[action], Move):
                    if action not in work.texts:
                        work.texts[action] = to_json(outcome, catalogue)
                    answers[action] = work.texts[action]
                elif str(outcome) in answers:
                    answers[action] = answers[str(outcome)]
            writer.add(work.parts, answers)
            yield
        return writer.text()

    def _last_move(self, line: list[str], catalogue: Catalogue) -> str:
        if not line:
            return _added("", "", "", catalogue)
        game = self.game(line)
        return _added(
            line[-1], *move_words(game.positions[-2], game.moves[-1], game.position), catalogue
        )

    def _outcome(self, entry: _Entry, action: str) -> Move | TurnReply:
        position = entry.moment[0] if entry.moment else self.game(entry.line).position
        if action == "reach":
            return {"obstacle": finished(obstacle(self.lesson, position))}
        move = chosen_move(self.lesson, position, action)
        return move if isinstance(move, Move) else {"refusal": move}

    def _steps(self, entry: _Entry, catalogue: Catalogue) -> Iterable[tuple[str, Answer]]:
        """Each move that leads to another of this set's moments, with its answer."""
        for text, after in entry.following.items():
            view = after.work.view
            yield text, (after.place, _added(text, view["told"], view["last"], catalogue))
        if entry.moment:
            texts = entry.work.texts
            for move, _, moment in choices(entry.moment):
                if moment in self._entries:
                    if (text := str(move)) not in texts:
                        words = move_words(entry.moment[0], move, moment[0])
                        texts[text] = _added(text, *words, catalogue)
                    yield text, (self._entries[moment].place, texts[text])


def _added(move: str, told: str, last: str, catalogue: Catalogue) -> str:
    return to_json({"move": move, "told": told, "last": last}, catalogue)
