"""A view: all that a board needs in order to draw a moment of a game."""

from collections.abc import Iterable, Sequence

from klondike import Card, Game, Move, Position, Status
from klondike.finish import finishing_line
from klondike.messages import say, sentences
from klondike.position import COLUMNS
from klondike.rules import movable_cards
from klondike.scoring import Scoring, points, scorings, vegas_score
from klondike.talon import stops
from klondike_playground.service.board import words
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.options import add_options
from klondike_playground.service.board.protocol import PileView, Seen, View


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _score_after(game: Game, ending: Game) -> int:
    """The score of a game that goes on as `ending` does."""
    steps = (
        step for part in (game, ending) for step in zip(part.positions, part.moves, strict=False)
    )
    return max(0, sum(points(position, move) for position, move in steps))


def position_view(lesson: Lesson, position: Position) -> View:
    """The cards alone, with nothing to move and nothing judged."""
    view: View = {
        "piles": {pile: _pile_view(position, pile, lesson.reveal) for pile in lesson.piles},
        "targets": {},
        "stock": words.stock_state(position),
        "fan": min(3, position.rules.draw),
        "passes": words.pass_in_words(position),
        "status": Status.PLAYING,
        "finish": [],
        "score": 0,
        "solved": False,
        "told": "",
        "last": "",
    }
    # One card on the waste has no order to show.
    if lesson.reveal and "stock" in lesson.piles and (lesson.start.stock or lesson.start.waste[1:]):
        draw = position.rules.draw
        again = position.waste + position.stock if position.can_recycle else ()
        view["talon"] = [_turns(position.stock, draw), _turns(again, draw)]
    return view


def game_view(lesson: Lesson, game: Game) -> View:
    """The game as it stands: cards, legal targets, outcome and the last move."""
    position = game.position
    view = position_view(lesson, position)
    if not position.is_won:
        view["targets"] = {
            card.code: []
            for card in movable_cards(position)
            if position.pile_of(card) in lesson.piles
        }
    for move in lesson.legal_moves(position):
        if move.card:
            view["targets"][move.card.code].append(move.pile)
    if lesson.whole_pack:
        view["status"] = game.status
        view["finish"] = [str(move) for move in finishing_line(position) or ()]
        _add_scores(view, game)
        if lesson.goal is None and {"stock", "waste"} <= set(lesson.piles):
            view["seen"] = seen_cards(game)
            add_options(view, position)
    view["score"] = game.score
    view["solved"] = lesson.is_solved(position)
    if moves := game.moves:
        view["told"], view["last"] = move_words(game.positions[-2], moves[-1], position)
        if comment := lesson.comment(position):
            view["comment"] = comment
        elif view["status"] == Status.PLAYING and lesson.went_wrong(game.positions):
            view["comment"] = ("warn", sentences(view["told"], say("This is still a dead end.")))
    return view


def move_words(before: Position, move: Move, after: Position) -> tuple[str, str]:
    """A view's `told` and `last`."""
    marked = [move.card] if move.card else after.waste[-1:]
    return words.tell_move(before, move, after), "".join(_codes(marked))


def _add_scores(view: View, game: Game) -> None:
    """A view holds each score that its rules allow, so it serves whichever the player chose."""
    allows_vegas = Scoring.VEGAS in scorings(game.rules)
    if allows_vegas:
        view["vegas"] = vegas_score(game.position)
    if view["finish"]:
        ending = Game(game.position)
        ending.play_all(view["finish"])
        view["finishScore"] = _score_after(game, ending)
        if allows_vegas:
            view["finishVegas"] = vegas_score(ending.position)


def seen_cards(game: Game) -> Seen:
    """What the player knows of the stock."""
    position = game.position
    waste, draw = position.waste, position.rules.draw
    # A new pass begins only when every stock card has been turned.
    stock = position.stock if position.pass_number > game.start.pass_number else ()
    cards = waste + stock
    reached = stops(len(waste + position.stock), len(waste), draw, position.can_recycle)
    ends = sorted(end for end, is_next in reached if end <= len(waste if is_next else cards))
    return {
        "stock": _codes(stock),
        "tops": _codes(cards[end - 1] for end in ends) if draw > 1 else [],
    }


def _pile_view(position: Position, pile: str, reveal: bool) -> PileView:
    hidden = position.columns[int(pile) - 1].hidden if pile in COLUMNS else ()
    view: PileView = {
        "name": words.pile_name(position, pile),
        "hidden": len(position.stock if pile == "stock" else hidden),
        "cards": _codes(position.face_up(pile)),
    }
    if reveal and hidden:
        view["peek"] = _codes(hidden)
    return view


def _turns(cards: Sequence[Card], draw: int) -> list[list[str]]:
    return [_codes(cards[at : at + draw]) for at in range(0, len(cards), draw)]
