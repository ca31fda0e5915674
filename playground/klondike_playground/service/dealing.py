"""Choosing a deal, and what the Play page says and counts of a start."""

import random
from collections import Counter
from datetime import date
from typing import Final

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, Rules
from klondike.deals import parse_deal_number
from klondike.deals.catalogue import daily_deal, is_known_winnable, winnable_numbers
from klondike.deals.grades import Grade, grade_of, graded_numbers
from klondike.notation import format_deck, format_position
from klondike_playground.service.lesson import Json
from klondike_playground.service.links import Start

_MODES: Final = {DRAW_1: "draw1", DRAW_3: "draw3"}


def deal(pick: str, value: str, rules: Rules, played: list[str]) -> Json:
    """A new game's record. `played` holds the tallies of the games in the statistics.

    | `pick` | `value` |
    | --- | --- |
    | `winnable` | a grade, or `any` |
    | `random` | nothing |
    | `today` | the player's date, as `2026-01-31` |
    | `number` | what the player typed |
    """
    if pick == "random":
        return record(Start(Game.shuffled(rules).start)) | {"title": "Random deal"}
    if pick == "number":
        return record(Start.numbered(parse_deal_number(value), rules))
    if pick == "today":
        return record(Start.numbered(daily_deal(date.fromisoformat(value), rules), rules))
    numbers = winnable_numbers(rules) if value == "any" else graded_numbers(rules, Grade(value))
    if not numbers:
        raise KlondikeError(f"There is no list of winnable deals for {rules}.")
    # A deal counts once, so none comes again until all have been played, and then in a new round.
    rounds = Counter(tally.partition(".")[0] for tally in played)
    times = {number: rounds[f"{_MODES[rules]}:{number}"] for number in numbers}
    fewest = min(times.values())
    number = random.SystemRandom().choice([n for n in numbers if times[n] == fewest])
    game = record(Start.numbered(number, rules))
    return game | {"tally": f"{game['tally']}.{fewest + 1}"} if fewest else game


def record(start: Start, moves: list[str] | None = None) -> Json:
    """A game as `web/store/saved-games.js` keeps it, less what only the browser knows."""
    position, number = start
    unnumbered = "Shuffled deck" if start.is_deal else "Set position"
    return {
        "start": format_position(position),
        "moves": " ".join(moves or ()),
        "undone": "",
        "deal": str(number or ""),
        "title": f"Deal {number}" if number else unnumbered,
        "rules": str(position.rules),
        "promise": _promise(number, position.rules) if number else "",
        "tally": "" if moves else _tally(start),
    }


def _promise(number: int, rules: Rules) -> str:
    if grade := grade_of(number, rules):
        return f"Winnable, {grade}"
    return "Winnable" if is_known_winnable(number, rules) else ""


def _tally(start: Start) -> str:
    """The name under which a game counts. It is stored, so it must never change."""
    position, number = start
    if position.rules not in _MODES or not start.is_deal:
        return ""
    deck = int.from_bytes(format_deck(position.cards(), "").encode())
    return f"{_MODES[position.rules]}:{number or f'x{deck % 9_999_999_999_999_937:x}'}"
