"""Requests about whole games: open a link, deal, resume a saved game, read pasted text, share."""

from klondike import Game, KlondikeError, Scoring
from klondike.deals import numbered_deck, parse_deal_number
from klondike.messages import say
from klondike.moves import split_moves
from klondike.notation import format_position, parse_position
from klondike.notation.stated_rules import parse_rules
from klondike.scoring import read_scoring
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.turns import replayer
from klondike_playground.service.board.view import game_view
from klondike_playground.service.game.dealing import about, deal, record, scored
from klondike_playground.service.game.links import Start, read_link, write_link
from klondike_playground.service.game.protocol import (
    GameRecord,
    Opened,
    OpenRequest,
    PasteRequest,
    RulesRequest,
    Shared,
    ShareRequest,
)


def open_game(request: OpenRequest) -> Opened:
    """The game that a request asks for."""
    game = _record(request)
    start = _start(game)
    # This also leaves the game ready for its first turn.
    played = replayer.game(start.position, split_moves(game["moves"]))
    return {
        "game": game,
        "about": about(start, is_random=game.get("origin") == "random"),
        "view": game_view(Lesson(start.position, reveal=request.get("reveal", False)), played),
    }


def _record(request: OpenRequest) -> GameRecord:
    played = request.get("played", [])
    if request["do"] == "link":
        rules, start, moves, scoring = read_link(request["pairs"], request["length"])
        pick = "random" if scoring is Scoring.VEGAS else "winnable"
        grade = request.get("grade", "easy")
        return scored(record(start, moves) if start else deal(pick, grade, rules, played), scoring)
    if request["do"] == "deal":
        rules = parse_rules(request["draw"], request.get("passes", ""))
        scoring = read_scoring(request.get("scoring", Scoring.STANDARD), rules)
        return scored(deal(request["pick"], request["value"], rules, played), scoring)
    if request["do"] == "paste":
        return _paste(request)
    if request["do"] == "rules":
        return _change_rules(request)
    saved = request["game"]
    game = Game(_start(saved).position, saved.get("scoring", Scoring.STANDARD))
    game.play_all(f"{saved['moves']} {saved['undone']}")
    return saved


def _paste(request: PasteRequest) -> GameRecord:
    # Imported here, so that the Play page does not wait for every format's reader.
    from klondike.notation.formats import read_one

    rules = parse_rules(request["draw"], request["passes"])
    found = read_one(request["text"], rules, request["format"] or None, need_all=True)
    return record(Start(found.layout, found.number))


def _change_rules(request: RulesRequest) -> GameRecord:
    position, number = _start(request["game"])
    rules = parse_rules(request["draw"], request["passes"])
    pass_number = min(position.pass_number, rules.passes or position.pass_number)
    position = position._replace(rules=rules, pass_number=pass_number)
    return record(Start(position, number))


def _start(game: GameRecord) -> Start:
    position = parse_position(game["start"])
    number = parse_deal_number(game["deal"]) if game["deal"] else None
    if number and tuple(position.cards()) != numbered_deck(number):
        raise KlondikeError(say("These are not the cards of deal {number}.", number=number))
    return Start(position, number)


def share(request: ShareRequest) -> Shared:
    """A game's links, and its fence."""
    start, moves = _start(request["game"]), split_moves(request["game"]["moves"])
    reveal = request.get("reveal", False)
    scoring = request["game"].get("scoring", Scoring.STANDARD)
    game = Game(start.position)
    game.play_all(moves)
    keys = [f"position: {format_position(game.position)}", "play: true", *["reveal: true"] * reveal]
    return {
        "start": write_link(start, [], scoring),
        "now": write_link(start, moves, scoring),
        "block": "\n".join(["```klondike", *keys, "```"]),
    }
