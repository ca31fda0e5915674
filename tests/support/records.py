"""Saved games in any number, made from the samples."""

import json
from datetime import timedelta

from klondike import DRAW_1, Game
from klondike.coach.notes import COACH_VERSION
from klondike.notation import format_position
from klondike.variants import variant_of
from tests.support.games import winning_game
from tests.support.sites import ROOT

SAMPLE = ROOT / "tests/data/export-2-daily.json"
WON, LOST = json.loads(SAMPLE.read_text(encoding="utf-8"))["games"]


def record_of(game, number, **fields):
    """The record of a numbered deal that is in progress."""
    return (
        json.loads((ROOT / "tests/data/game-2.json").read_text(encoding="utf-8"))
        | {
            "start": format_position(game.start),
            "moves": " ".join(map(str, game.moves)),
            "undone": "",
            "deal": str(number),
            "countsAs": f"{variant_of(game.rules).id}:{number}",
        }
        | fields
    )


def before_finish(rules=DRAW_1):
    """A game one move short of Finish game: its record, itself and that move."""
    number, line = winning_game(rules)
    game = Game.from_number(number, rules)
    for move in line:
        game.play(move)
        if game.can_finish:
            break
    game.undo()
    return record_of(game, number), game, move


def many_games(count, last, *, a_day=1):
    """Reviewed games up to the time `last`, oldest first. Each day's last is its daily deal.

    Every third is lost, and the hints win every second. Their cards are the samples'.
    The later half give up a tenth of their chance, and the earlier three tenths.
    """
    games = []
    for place in range(count):
        back = count - 1 - place
        when = last - timedelta(days=back // a_day, seconds=back % a_day)
        at = int(when.timestamp() * 1000)
        sample = LOST if back % 3 == 2 else WON
        given_up = 0.1 if back < count / 2 else 0.3
        kept = {"coach": COACH_VERSION, "givenUp": given_up, "costs": {}, "faults": []}
        game = {name: value for name, value in sample.items() if not name.startswith("daily")} | {
            "key": f"game{place}",
            "deal": str(100_001 + place),
            "countsAs": f"{sample['countsAs'].partition(':')[0]}:{100_001 + place}",
            "movedAt": at,
            "openedAt": at,
            "counted": sample["counted"] | {"at": at},
            "byHints": sample["byHints"] | {"won": place % 2 == 0},
            "review": sample["review"] | {"movedAt": at, "kept": kept},
        }
        if back % a_day == 0 and sample is WON:
            local = when.astimezone()
            zone = local.utcoffset() // timedelta(minutes=1)
            stamp = {"on": local.date().isoformat(), "zone": zone, "at": at}
            game |= {"daily": stamp["on"], "dailyBegun": stamp, "dailyWon": stamp}
        games.append(game)
    return games
