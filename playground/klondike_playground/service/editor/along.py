"""Play along: a game that is played somewhere else, whose cards are named as they turn."""

from collections.abc import Iterator

from klondike import UNKNOWN, Game, IllegalMove, Move, PartialPosition, Position, Status
from klondike.messages import say, say_count, sentences
from klondike.moves import split_moves
from klondike.notation import format_position
from klondike.partial import Place
from klondike.position import COLUMNS
from klondike.rules import movable_cards
from klondike_playground.service.board import words
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.protocol import View
from klondike_playground.service.board.turns import chosen_move
from klondike_playground.service.board.view import game_view, position_view
from klondike_playground.service.editor import drafts
from klondike_playground.service.editor.protocol import (
    AlongReply,
    AlongRequest,
    CardQuestion,
    Destinations,
)


def answer(request: AlongRequest) -> AlongReply:
    """The game after those of its moves that hold, and then after the action."""
    start = PartialPosition(drafts.layout_of(request["draft"]))
    drafts.check(start.layout)
    start.check()
    game, dropped = replay(start.layout, split_moves(request["moves"]))
    refusal = choice = None
    if request["action"] != "show" and not _unnamed(game):
        move = chosen_move(Lesson(game.start), game.position, request["action"])
        if not isinstance(move, Move):
            refusal = move
        elif not (request["action"].startswith("tap ") and (choice := _choice(game, move))):
            game.play(move)
    reply: AlongReply = {
        "start": format_position(start),
        "moves": " ".join(map(str, game.moves)),
        "dropped": dropped,
        "now": drafts.draft_of(game.position),
        "view": _view(game),
        "rules": game.rules.label,
        "questions": [*_questions(start, game)],
    }
    if refusal:
        reply["refusal"] = refusal
    if choice:
        reply["choice"] = choice
    return reply


def _choice(game: Game, tapped: Move) -> Destinations | None:
    """Only the player knows where a card went on their own table, if it has several places."""
    moves = [move for move in game.legal_moves() if move.card is tapped.card]
    if not tapped.card or len(moves) < 2:
        return None
    names = [
        say("Column {column}", column=move.to) if move.to in COLUMNS else say("Foundation")
        for move in moves
    ]
    return {
        "text": say("Where does the {card} go in your game?", card=tapped.card),
        "moves": [(name, str(move)) for name, move in zip(names, moves, strict=True)],
    }


def replay(start: Position, moves: list[str]) -> tuple[Game, str]:
    """Play each move that still holds, and say what has become of the others."""
    game = Game(start)
    reasons = []
    for move in moves:
        # Nothing is known to fit on an unknown card, or to fit anywhere itself, so whatever can
        # be played is legal however those cards turn out.
        try:
            game.play(move)
        except IllegalMove as error:
            reasons.append(error.reason)
    if not reasons:
        return game, ""
    count = say_count(
        "{count} move no longer holds, and is left out.",
        "{count} moves no longer hold, and are left out.",
        len(reasons),
    )
    return game, sentences(count, reasons[0])


def _just_turned(game: Game) -> int:
    """How many cards the last move took from the stock."""
    return max(0, len(game.positions[-2].stock) - len(game.position.stock)) if game.moves else 0


def _unnamed(game: Game) -> list[Place]:
    """The unknown cards that the player can see: those just turned, and any that is uncovered."""
    waste = game.position.waste
    fan = range(len(waste) - _just_turned(game), len(waste) - 1)
    under = [Place("waste", at) for at in fan if waste[at] is UNKNOWN]
    return [*under, *PartialPosition(game.position).turned]


def _questions(start: PartialPosition, game: Game) -> Iterator[CardQuestion]:
    now = PartialPosition(game.position)
    count = _just_turned(game)
    for place in _unnamed(game):
        number = place.at + 1 + count - len(game.position.waste)
        if place.pile in COLUMNS:
            text = say("Which card has turned over in column {column}?", column=place.pile)
        elif count > 1 and number == count:
            text = say("Which card is on top?")
        elif count > 1 and number == 1:
            text = say_count(
                "{count} card has turned. Which is at the bottom?",
                "{count} cards have turned. Which is at the bottom?",
                count,
            )
        elif count > 1:
            text = say("Which card lies on that one?")
        elif count:
            text = say("Which card has turned from the stock?")
        else:
            text = say("Which card is on top of the waste now?")
        pile, at = start.places[now.places.index(place)]
        depth = len(drafts.piles_of(game.position)[place.pile]) - place.at
        yield {"pile": pile, "at": at, "on": place.pile, "depth": depth, "text": text}


def _view(game: Game) -> View:
    position = game.position
    lesson = Lesson(game.start)
    if UNKNOWN not in game.start.cards():
        view = game_view(lesson, game)
        view.pop("seen", None)
        return view
    view = position_view(lesson, position)
    if not _unnamed(game):
        view["targets"] = {card.code: [] for card in movable_cards(position)}
        for move in game.legal_moves():
            if move.card:
                view["targets"][move.card.code].append(move.pile)
        # Whether a game is stuck does not depend on its face-down cards.
        view["status"] = (
            Status.PLAYING if UNKNOWN in position.waste + position.stock else game.status
        )
        if game.moves:
            view["told"] = words.tell_move(game.positions[-2], game.moves[-1], position)
    return view
