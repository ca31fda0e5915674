"""Requests about whole games: open a link, deal, resume a saved game, read pasted text, share."""

from collections.abc import Generator

from klondike import Game, KlondikeError
from klondike.deals import numbered_deck, parse_deal_number
from klondike.moves import split_moves
from klondike.notation import format_position, parse_position
from klondike_playground.service.dealing import deal, record
from klondike_playground.service.lesson import Json, Lesson
from klondike_playground.service.links import Start, read_link, read_rules, write_link
from klondike_playground.service.turns import reply


def answer(request: Json) -> Generator[object, None, Json]:
    """Answer by the request's `do`.

    | `do` | With | Reply |
    | --- | --- | --- |
    | `link` | `pairs`, `length`, `played` | `game`, a record, and its `view` |
    | `deal` | `pick`, `value`, `draw`, `played` | the same |
    | `paste` | `text`, `format`, `draw`, `passes` | the same |
    | `rules` | `game`, `draw`, `passes` | the same, for that game's start under these rules |
    | `resume` | `game` | the same, once every move and undone move has been checked |
    | `share` | `game` | `start` and `now`, two queries, and `block`, a fence for a page |
    """
    if request["do"] == "share":
        return _share(request["game"], reveal=request.get("reveal", False))
    game = _OPENERS[request["do"]](request)
    lesson = Lesson(parse_position(game["start"]), reveal=request.get("reveal", False))
    shown = yield from reply(lesson, split_moves(game["moves"]), "show")
    return {"game": game, "view": shown["view"]}


def _link(request: Json) -> Json:
    rules, start, moves = read_link(request["pairs"], request["length"])
    return record(start, moves) if start else deal("winnable", "any", rules, request["played"])


def _deal(request: Json) -> Json:
    return deal(request["pick"], request["value"], read_rules(request["draw"]), request["played"])


def _paste(request: Json) -> Json:
    # Imported here, so that the Play page does not wait for every format's reader.
    from klondike.notation.formats import read_deal_number, read_position

    text = request["text"]
    rules = read_rules(request["draw"], request["passes"])
    position = read_position(text, rules, request["format"] or None)
    return record(Start(position, read_deal_number(text)))


def _change_rules(request: Json) -> Json:
    position, number = _start(request["game"])
    rules = read_rules(request["draw"], request["passes"])
    pass_number = min(position.pass_number, rules.passes or position.pass_number)
    position = position._replace(rules=rules, pass_number=pass_number)
    return record(Start(position, number))


def _resume(request: Json) -> Json:
    saved: Json = request["game"]
    Game(_start(saved).position).play_all(f"{saved['moves']} {saved['undone']}")
    return saved


def _start(game: Json) -> Start:
    position = parse_position(game["start"])
    number = parse_deal_number(game["deal"]) if game["deal"] else None
    if number and tuple(position.cards()) != numbered_deck(number):
        raise KlondikeError(f"These are not the cards of deal {number}.")
    return Start(position, number)


def _share(saved: Json, *, reveal: bool) -> Json:
    start, moves = _start(saved), split_moves(saved["moves"])
    game = Game(start.position)
    game.play_all(moves)
    keys = [f"position: {format_position(game.position)}", "play: true", *["reveal: true"] * reveal]
    return {
        "start": write_link(start, []),
        "now": write_link(start, moves),
        "block": "\n".join(["```klondike", *keys, "```"]),
    }


_OPENERS = {
    "link": _link,
    "deal": _deal,
    "paste": _paste,
    "rules": _change_rules,
    "resume": _resume,
}
