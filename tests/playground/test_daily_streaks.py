"""Streaks, under the store's own code in Node, with a clock and a time zone that the test sets."""

import json
import random
import subprocess
from datetime import datetime, timedelta

import pytest

from tests.support.sites import ROOT

STORE = (ROOT / "playground/klondike_playground/web/store").as_uri()
# A step is "LOCAL-TIME ACTION [DATE]", or a time zone. A date is today's unless it is given.
_SCRIPT = f"""
import {{ dailyRecord }} from "{STORE}/daily.js";
import {{ stampAt, stamped, today }} from "{STORE}/days.js";
import {{ isSavedGame, newRecord }} from "{STORE}/game-record.js";

console.log(JSON.stringify(JSON.parse(process.argv[1]).map((steps) => {{
  const games = [];
  process.env.TZ = "UTC";
  for (const step of steps) {{
    const [time, action, date] = step.split(" ");
    if (!action) {{
      process.env.TZ = time;
      continue;
    }}
    Date.now = () => new Date(time).getTime();
    const daily = date ?? today();
    if (["deal", "play", "cheat"].includes(action)) {{
      const facts = {{ start: "", moves: "", undone: "", deal: "1", countsAs: "draw1:1", daily }};
      games.push(stamped(newRecord(facts), games));
    }}
    if (["win", "play", "cheat"].includes(action)) {{
      const place = games.findLastIndex((game) => game.daily === daily);
      const won = {{ ...games[place], state: "won", solver: action === "cheat" }};
      games[place] = stamped(won, games);
    }}
  }}
  if (!games.every(isSavedGame)) throw new Error("A record is not sound.");
  const {{ days, ...rest }} = dailyRecord(games.reverse(), "draw1", stampAt());
  const states = Object.fromEntries([...days.values()].map(({{ date, state }}) => [date, state]));
  return {{ ...rest, states, other: dailyRecord(games, "draw3", stampAt()).longest }};
}})));
"""


def after(*lives):
    command = ["node", "--input-type=module", "-e", _SCRIPT, json.dumps(lives)]
    return json.loads(subprocess.check_output(command))


def noon(*days, action="play"):
    return [f"2027-03-{day:02}T12:00 {action}" for day in days]


def look(day):
    return noon(day, action="look")


# Each with its current streak and its longest.
LIVES = {
    "three days": (noon(1, 2, 3), 3, 3),
    "today is still to play": (noon(1, 2) + look(3), 2, 2),
    "a missed day": (noon(1, 2) + look(4), 0, 2),
    "a new run": (noon(1, 2, 4), 1, 2),
    "two wins in a day": (noon(1, 1, 2), 2, 2),
    "catching up mends nothing": ([*noon(1, 2, 4), "2027-03-04T13:00 play 2027-03-03"], 1, 2),
    "playing an old day again": ([*noon(1, 2, 3), "2027-03-03T13:00 play 2027-03-02"], 3, 3),
    "the solver's win": (noon(1, 2) + noon(3, action="cheat") + noon(4), 2, 2),
    "midnight, in mid-game": (
        [*noon(1, 2), "2027-03-03T23:58 deal", "2027-03-04T00:01 look"],
        2,
        2,
    ),
    "midnight, then the win": (
        [*noon(1, 2), "2027-03-03T23:58 deal", "2027-03-04T00:05 win 2027-03-03", *noon(4)],
        4,
        4,
    ),
    "midnight, then a fresh start": (
        [*noon(1, 2), "2027-03-03T23:58 deal", "2027-03-04T00:05 play 2027-03-03"],
        3,
        3,
    ),
    "two midnights": (
        [*noon(1, 2), "2027-03-03T23:58 deal", "2027-03-05T00:05 win 2027-03-03"],
        0,
        2,
    ),
    "summer time": (["Europe/London", *noon(27), "2027-03-28T23:59 play", *noon(29)], 3, 3),
    "summer time excuses nothing": (["Europe/London", *noon(26, 27, 29)], 1, 2),
    "a day lost over the date line": (
        ["America/Los_Angeles", *noon(1, 2), "Pacific/Auckland", *noon(4)],
        3,
        3,
    ),
    "on landing": (["America/Los_Angeles", *noon(1, 2), "Pacific/Auckland", *look(4)], 2, 2),
    "a flight excuses only one": (
        ["America/Los_Angeles", *noon(1, 2), "Asia/Tokyo", *noon(5)],
        1,
        2,
    ),
    "yesterday again": (["Pacific/Auckland", *noon(1, 2, 3), "Pacific/Honolulu", *look(2)], 3, 3),
    "west excuses nothing": (["Asia/Tokyo", *noon(1, 2), "Europe/London", *noon(4)], 1, 2),
    "a look under a fast clock": ([*noon(1, 2), "2031-01-01T12:00 look", *noon(3)], 3, 3),
    "a win under a fast clock": ([*noon(1, 2), "2031-01-01T12:00 play", *noon(4, 5)], 4, 4),
    "a win under a slow clock": ([*noon(1, 2), "2001-01-01T12:00 play", *noon(4, 5)], 4, 4),
    "while the clock is slow": ([*noon(1, 2, 3), "2001-01-01T12:00 look"], 3, 3),
    "the clock jumps on in mid-game": (
        [*noon(1), *noon(2, action="deal"), "2031-01-01T12:00 win 2027-03-02", *noon(3)],
        3,
        3,
    ),
    "the clock jumps back in mid-game": (
        [*noon(1), *noon(2, action="deal"), "2001-01-01T12:00 win 2027-03-02", *noon(3)],
        3,
        3,
    ),
    "a wrong clock excuses no later gap": (
        [*noon(1), "2031-01-01T12:00 play", *noon(3, 4, 6)],
        1,
        3,
    ),
}


@pytest.fixture(scope="module")
def results():
    return dict(zip(LIVES, after(*(steps for steps, _, _ in LIVES.values())), strict=True))


@pytest.mark.parametrize("name", LIVES)
def test_a_streak(results, name):
    found = results[name]
    assert (found["streak"], found["longest"], found["other"]) == (*LIVES[name][1:], 0)


def test_a_days_state_and_whether_yesterday_is_open(results):
    assert results["catching up mends nothing"]["states"]["2027-03-03"] == "later"
    assert results["the solver's win"]["states"]["2027-03-03"] == "begun"
    assert results["midnight, then the win"]["states"]["2027-03-03"] == "won"
    assert results["midnight, in mid-game"]["open"] == "2027-03-03"
    assert "open" not in results["midnight, then a fresh start"]


def traveller(seed):
    """Wins today's deal at least once in every 24 hours, and may fly anywhere in between."""
    source = random.Random(seed)
    steps, dates, moment, hours = [], set(), datetime(2027, 3, 1), 0
    for _ in range(20):
        moment += timedelta(minutes=source.randint(600, 1440))
        if source.random() < 0.3:
            hours = source.randint(-12, 14)
        local = moment + timedelta(hours=hours)
        # These zones' names have the opposite sign.
        steps += [f"Etc/GMT{-hours:+}", f"{local:%Y-%m-%dT%H:%M} play"]
        dates.add(local.date())
    return steps, len(dates)


def test_no_journey_breaks_the_streak_of_someone_who_wins_every_day():
    lives, lengths = zip(*map(traveller, range(30)), strict=True)
    assert tuple(found["streak"] for found in after(*lives)) == lengths
