"""Choosing a deal, and what the Play page says and counts of a start."""

import random
from collections import Counter
from datetime import date

from klondike import Game, KlondikeError, Rules, Scoring
from klondike.deals import parse_deal_number
from klondike.deals.catalogue import daily_deal, is_known_winnable
from klondike.deals.grades import FAIR, Grade, grade_of, graded_numbers
from klondike.messages import say
from klondike.notation import format_deck, format_position
from klondike.variants import variant_of
from klondike_playground.service.game.links import Start, write_rules
from klondike_playground.service.game.protocol import About, GameRecord


def deal(pick: str, value: str, rules: Rules, played: list[str]) -> GameRecord:
    """The game that a `DealRequest` asks for."""
    if pick == "random":
        return record(Start(Game.shuffled(rules).start)) | {"origin": "random"}
    if pick == "number":
        return record(Start.numbered(parse_deal_number(value), rules))
    if pick == "today":
        day = date.fromisoformat(value)
        return record(Start.numbered(daily_deal(day, rules), rules)) | {"daily": day.isoformat()}
    variant = variant_of(rules)
    grades = FAIR if value == "any" else [Grade(value)]
    numbers = [number for grade in grades for number in graded_numbers(rules, grade)]
    if not numbers or not variant:
        raise KlondikeError(say("There is no list of winnable deals for {rules}.", rules=rules))
    # A deal counts once, so none comes again until all have been played, and then in a new round.
    rounds = Counter(name.partition(".")[0] for name in played)
    times = {number: rounds[f"{variant.id}:{number}"] for number in numbers}
    fewest = min(times.values())
    number = random.SystemRandom().choice([n for n in numbers if times[n] == fewest])
    game = record(Start.numbered(number, rules))
    return game | {"countsAs": f"{game['countsAs']}.{fewest + 1}"} if fewest else game


def record(start: Start, moves: list[str] | None = None) -> GameRecord:
    """A game's facts."""
    return {
        "start": format_position(start.position),
        "moves": " ".join(moves or ()),
        "undone": "",
        "deal": str(start.number or ""),
        "countsAs": "" if moves else _counts_as(start),
        "origin": "deck" if start.is_deal else "position",
    }


def scored(game: GameRecord, scoring: Scoring) -> GameRecord:
    """A new game's facts, with its scoring."""
    if scoring is Scoring.STANDARD:
        return game
    return game | {"scoring": "vegas" if scoring is Scoring.VEGAS else "none"}


def about(start: Start, *, is_random: bool = False) -> About:
    """The words for a game's facts."""
    number, rules = start.number, start.position.rules
    if number:
        title = say("Deal {number}", number=number)
    elif is_random:
        title = say("Random deal")
    else:
        title = say("Shuffled deck") if start.is_deal else say("Set position")
    return {
        "title": title,
        "rules": rules.label,
        "winnable": _winnable(number, rules) if number else "",
        "grade": (number and grade_of(number, rules)) or "",
        **write_rules(rules),
    }


def _winnable(number: int, rules: Rules) -> str:
    if grade := grade_of(number, rules):
        return {
            Grade.EASY: say("Winnable, easy"),
            Grade.MEDIUM: say("Winnable, medium"),
            Grade.HARD: say("Winnable, hard"),
            Grade.EXPERT: say("Winnable, expert"),
        }[grade]
    return say("Winnable") if is_known_winnable(number, rules) else ""


def _counts_as(start: Start) -> str:
    """The name under which a game counts. It is stored, so it must never change."""
    position, number = start
    variant = variant_of(position.rules)
    if not variant or not start.is_deal:
        return ""
    deck = int.from_bytes(format_deck(position.cards(), "").encode())
    return f"{variant.id}:{number or f'x{deck % 9_999_999_999_999_937:x}'}"
