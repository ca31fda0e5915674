"""Saved games in any number, made from the samples."""

import json
from datetime import timedelta

from tests.support.sites import ROOT

SAMPLE = ROOT / "tests/data/export-2-daily.json"
WON, LOST = json.loads(SAMPLE.read_text(encoding="utf-8"))["games"]


def many_games(count, last, *, a_day=1):
    """Reviewed games up to the time `last`, oldest first. Each day's last is its daily deal.

    Every third is lost, and the hints win every second. Their cards are the samples'.
    """
    games = []
    for place in range(count):
        back = count - 1 - place
        when = last - timedelta(days=back // a_day, seconds=back % a_day)
        at = int(when.timestamp() * 1000)
        sample = LOST if back % 3 == 2 else WON
        game = {name: value for name, value in sample.items() if not name.startswith("daily")} | {
            "key": f"game{place}",
            "deal": str(100_001 + place),
            "countsAs": f"{sample['countsAs'].partition(':')[0]}:{100_001 + place}",
            "movedAt": at,
            "openedAt": at,
            "counted": sample["counted"] | {"at": at},
            "byHints": sample["byHints"] | {"won": place % 2 == 0},
            "review": sample["review"] | {"movedAt": at},
        }
        if back % a_day == 0 and sample is WON:
            local = when.astimezone()
            zone = local.utcoffset() // timedelta(minutes=1)
            stamp = {"on": local.date().isoformat(), "zone": zone, "at": at}
            game |= {"daily": stamp["on"], "dailyBegun": stamp, "dailyWon": stamp}
        games.append(game)
    return games
