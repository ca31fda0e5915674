"""A claim about cards that the reader cannot see holds however they lie, or says how often."""

import json
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from itertools import takewhile
from math import perm
from pathlib import Path
from random import Random
from typing import Final

import klondike
from klondike import Card, Game, PartialPosition, Position
from klondike.goals import Goal
from klondike.messages import sentences
from klondike.notation import format_position
from klondike.prospects.proofs import Tally, Trial, every_way_loses, never_reaches, sure_start
from klondike.prospects.ways import count_ways, each_way
from klondike.rules import apply
from klondike.slices import finished
from klondike.solver import Verdict, solving
from klondike_playground import service
from klondike_playground.boards.board import Board, Claim
from klondike_playground.boards.odds import notice, odds
from klondike_playground.cache import digest, digest_files, entry, store
from klondike_playground.files import read_folder
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.reach import SLICE, position_key, search_goal

ALL_WAYS: Final = 120
"""Up to this many ways, each is tried."""
SAMPLE: Final = 100
MOST_WAYS: Final = 720
"""Up to this many, each is tried while the claim holds."""

# In the solver's states, or the positions of a search for a goal.
_EFFORT_FOR_A_WAY: Final = 5_000
_EFFORT: Final = 60_000
_PROOF_EFFORT: Final = 5_000
# That proof plays every legal move, and so takes about ten steps for each new position.
_PITFALL_PROOF_EFFORT: Final = 50_000
_AGREEING: Final = 5


def check_unseen_cards(board: Board) -> list[tuple[str, int]]:
    """On a board with `odds`, add them to each claim that needs them. On any other, return a
    notice of each such claim, with its line in the fence."""
    notices = []
    # Two lines that end in one position share a comment.
    comments = dict(board.lesson.comments)
    for claim in board.claims:
        game = Game(board.lesson.start)
        game.play_all(claim.moves)
        partial = as_seen(board, game)
        if not partial.places:
            continue
        found = _cached_tally(board, claim, partial)
        if found.is_proved or found.held == found.ways:
            continue
        if not board.odds:
            notices.append((notice(claim, found), claim.line))
        elif claim.moves:
            tone, text = comments[key := format_position(game.position)]
            board.lesson.comments[key] = tone, sentences(text, odds(claim, found))
        else:
            board.prompt = sentences(board.prompt, odds(claim, found))
    return notices


def as_seen(board: Board, game: Game) -> PartialPosition:
    """Where a line ends, with only the cards that the reader knew on choosing its last move."""
    if board.lesson.reveal:
        return PartialPosition(game.position)
    seen = {card for position in game.positions[:-1] or [game.start] for card in _showing(position)}
    return PartialPosition.hiding(game.position, set(game.start.cards()) - seen - board.known)


def _showing(position: Position) -> list[Card]:
    face_down = [card for hidden, _ in position.columns for card in hidden]
    buried = position.waste[: -min(3, position.rules.draw)]
    return [card for card in position.cards() if card not in (*face_down, *position.stock, *buried)]


def _cached_tally(board: Board, claim: Claim, partial: PartialPosition) -> Tally:
    """It outlasts a change to the board's words."""
    lesson, among = board.lesson, sorted(board.among)
    goal = lesson.goal.text if lesson.goal else ""
    texts = format_position(partial), format_position(lesson.start), *lesson.piles, str(among)
    path = entry(f"boards/{digest(_code(), claim.key, goal, *texts)}.json")
    with suppress(OSError, ValueError):
        return Tally(*json.loads(path.read_bytes()))
    if claim.key == "pitfalls" and lesson.goal:
        found = _count(_Pitfall(lesson, lesson.goal, partial, among))
    else:
        found = _count(_Outcome(partial, wins=claim.key == "wins"))
    with suppress(OSError):
        store(path, json.dumps(astuple(found)).encode())
    return found


class _Outcome:
    """That a game can be won, or that it cannot."""

    def __init__(self, partial: PartialPosition, *, wins: bool) -> None:
        self._partial, self._wins = partial, wins
        self.ways = count_ways(partial)

    def each_way(self) -> Iterator[Position]:
        return each_way(self._partial, MOST_WAYS)

    def trial(self, position: Position) -> Trial:
        found = yield from solving(position, states=_EFFORT_FOR_A_WAY, shorten=False)
        holds = (found.verdict == Verdict.WIN) == self._wins
        return (None if found.verdict == Verdict.UNKNOWN else holds), found.states

    def proof(self) -> Generator[None, None, bool]:
        if self._wins:
            return (yield from sure_start(self._partial, _PROOF_EFFORT)) is not None
        return (yield from every_way_loses(self._partial, _PROOF_EFFORT))


class _Pitfall:
    """That the goal is out of reach. With part of a pack, an unseen card may be any that the
    reader has not seen, but each that the goal or `among` names is somewhere."""

    def __init__(
        self, lesson: Lesson, goal: Goal, partial: PartialPosition, among: list[Card]
    ) -> None:
        self._lesson, self._goal, self._partial = lesson, goal, partial
        named = {card for condition in goal.conditions for card in condition.cards}.union(among)
        self._named = [card for card in partial.missing if card in named and not lesson.whole_pack]
        places, count = len(partial.places), len(self._named)
        self.ways = perm(places, count) * perm(len(partial.missing) - count, places - count)

    def each_way(self) -> Iterator[Position]:
        partial, named = self._partial, self._named
        if not named:
            return partial.fillings(MOST_WAYS)
        others = [card for card in partial.missing if card not in named]
        source, given = Random(0), dict[Position, None]()
        while len(given) < min(self.ways, MOST_WAYS):
            cards = named + source.sample(others, len(partial.places) - len(named))
            source.shuffle(cards)
            given[partial.filled(cards)] = None
        return iter(given)

    def trial(self, position: Position) -> Trial:
        work, effort = search_goal(self._lesson, self._goal, position, _EFFORT_FOR_A_WAY), 0
        try:
            while True:
                yield next(work)
                effort += SLICE
        except StopIteration as end:
            line, obstacle = end.value
        return (False if line is not None else True if obstacle else None), effort

    def proof(self) -> Generator[None, None, bool]:
        goal, partial = self._goal, self._partial
        # Stuck and Finish game cannot be told without the stock's cards.
        if any(condition.needs_whole_pack for condition in goal.conditions):
            return goal.text == "won" and (yield from every_way_loses(partial, _PROOF_EFFORT))
        exact = any(condition.exact for condition in goal.conditions)
        search = never_reaches(
            partial,
            goal.is_met,
            lambda layout: (apply(layout, move) for move in self._lesson.legal_moves(layout)),
            lambda layout: position_key(layout, exact),
            _PITFALL_PROOF_EFFORT,
        )
        return (yield from search)


def _count(claim: _Outcome | _Pitfall) -> Tally:
    tally = Tally(claim.ways)

    def goes_on(_: Position) -> bool:
        most = MOST_WAYS if tally.held == tally.tried else ALL_WAYS
        return tally.tried < SAMPLE or tally.ways <= most

    def proof() -> Generator[None, None, bool]:
        return tally.held == tally.tried < tally.ways and (yield from claim.proof())

    positions = takewhile(goes_on, claim.each_way())
    finished(tally.count(positions, claim.trial, proof, agreeing=_AGREEING, effort=_EFFORT))
    return tally


@cache
def _code() -> str:
    folders = (Path(file).parent for file in (klondike.__file__, service.__file__))
    files = (digest_files(read_folder(folder)) for folder in folders)
    return digest(*files, Path(__file__).read_bytes())
