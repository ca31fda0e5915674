"""The puzzle rating, the themes' labels and the sets, under the store's own code in Node."""

import json
import subprocess
from random import Random

import pytest

from klondike.puzzles import Theme
from tests.support.sites import ROOT
from tests.support.solving import rows

STORE = (ROOT / "playground/klondike_playground/web/store").as_uri()
_PRELUDE = f"""
import {{ readFileSync }} from "node:fs";
globalThis.BroadcastChannel = undefined;
const {{ creditOf, ratingOf, themeResults }} = await import("{STORE}/puzzle-rating.js");
const {{ streakRecord, todaysFive }} = await import("{STORE}/puzzle-sets.js");
const {{ firstTries, missed }} = await import("{STORE}/puzzles.js");
const input = JSON.parse(readFileSync(0));
"""
PLAYERS, TRIES = 40, 300


def evaluate(expression, given):
    script = f"{_PRELUDE}console.log(JSON.stringify({expression}));"
    command = ["node", "--input-type=module", "-e", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(given), text=True))


def life(seed, first, last, weakness=""):
    """The tries of a player whose strength goes steadily from `first` to `last`."""
    random, tries = Random(seed), []
    puzzles = random.sample(list(rows().values()), 3000)
    for at in range(TRIES):
        strength = first + (last - first) * at / TRIES
        row = next(each for each in puzzles if abs(int(each.rating) - strength + 75) < 100)
        puzzles.remove(row)
        themes, rating = row.themes.split(), int(row.rating)
        chance = 1 / (1 + 10 ** ((rating - strength + 300 * (weakness in themes)) / 400))
        result = "solved" if random.random() < chance else "wrong"
        tries.append({"id": row.id, "at": at, "result": result, "themes": themes, "rating": rating})
    return tries


def standings(lives):
    """Each player's label for each theme that they have tried."""
    expression = "input.lives.map((tries) => themeResults(tries, input.themes))"
    return [
        {theme: each["standing"] for theme, each in zip(Theme, found, strict=True) if each["tried"]}
        for found in evaluate(expression, {"lives": lives, "themes": list(Theme)})
    ]


@pytest.mark.parametrize(("first", "last"), [(900, 1400), (1100, 1100)])
def test_a_player_who_is_as_good_at_every_theme_is_seldom_told_otherwise(first, last):
    found = standings([life(seed, first, last) for seed in range(PLAYERS)])
    labels = [label for player in found for label in player.values()]
    assert sum(map(bool, labels)) / len(labels) < 0.1


def test_a_planted_weakness_is_found():
    found = standings([life(seed, 900, 1400, "loan") for seed in range(PLAYERS)])
    assert sum(player[Theme.LOAN] == "weak" for player in found) / PLAYERS >= 0.9


def test_help_and_moves_over_par_each_cost_and_a_theme_needs_its_idea():
    outcomes = [
        {"result": "solved"},
        {"result": "solved", "over": 2, "unused": ["hold"]},
        {"result": "helped", "help": 1},
        {"result": "helped", "help": 2},
        {"result": "helped"},
        {"result": "wrong"},
    ]
    tries = [{"id": "a", "at": 0, "themes": ["hold"], "rating": 900} | each for each in outcomes]
    each = "[creditOf(one), ratingOf([one]).rating, themeResults([one], ['hold'])[0].solved]"
    credits, ratings, solved = zip(*evaluate(f"input.map((one) => {each})", tries), strict=True)
    assert credits == (1, 0.75, 0.75, 0.5, 0, 0)
    assert ratings[0] > ratings[1] > ratings[3] > ratings[4]
    assert solved[:2] == (1, 0)


def test_the_sample_gives_its_five_and_its_streak():
    sample = json.loads((ROOT / "tests/data/puzzles-1-sets.json").read_text(encoding="utf-8"))
    five, streak = evaluate(
        "[todaysFive(input, '2026-09-21'), streakRecord(input)]", sample["attempts"]
    )
    assert five == {"results": ["solved", "helped", None, "wrong", None], "done": 3, "solved": 1}
    assert (streak["length"], streak["last"], streak["best"]) == (0, 2, 2)


def test_one_more_try_reads_none_of_the_earlier_ones():
    expression = """(() => {
      let reads = 0;
      const all = new Proxy(input, {
        get: (list, key) => ((reads += /^\\d/.test(String(key))), list[key]),
      });
      const tallies = [ratingOf, firstTries, missed, streakRecord];
      for (const tally of tallies) tally(all);
      reads = 0;
      input.push({ ...input[0], id: "new" });
      for (const tally of tallies) tally(all);
      return [reads, ratingOf(all), ratingOf([...input])];
    })()"""
    reads, kept, afresh = evaluate(expression, life(0, 900, 900))
    assert reads == 4
    assert kept == afresh
