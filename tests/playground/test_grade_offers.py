"""When another grade is offered, under the store's own code in Node."""

import json
import subprocess
from itertools import product

from tests.support.sites import ROOT

STORE = (ROOT / "playground/klondike_playground/web/store").as_uri()
_SCRIPT = f"""
import {{ readFileSync }} from "node:fs";

// An open channel would keep Node running.
delete globalThis.BroadcastChannel;
const {{ gradeToOffer }} = await import("{STORE}/grades.js");
const cases = JSON.parse(readFileSync(0));
console.log(JSON.stringify(cases.map((each) => gradeToOffer(...each)?.grade ?? null)));
"""
_GRADES = {"e": "easy", "m": "medium", "h": "hard", "x": "expert"}


def offered(cases):
    """A case is the chosen grade and the deals played: a grade's letter, a capital if won."""
    listed = [
        (chosen, [{"grade": _GRADES[deal.lower()], "isWon": deal.isupper()} for deal in deals])
        for chosen, deals in cases
    ]
    command = ["node", "--input-type=module", "-e", _SCRIPT]
    printed = subprocess.check_output(command, input=json.dumps(listed).encode(), timeout=30)
    return json.loads(printed)


def test_steady_wins_offer_a_step_up_and_a_run_of_losses_a_step_back():
    cases = {
        ("easy", ""): None,
        ("easy", "EEE"): None,
        ("easy", "EEEE"): "medium",
        ("easy", "EEeEE"): "medium",
        ("easy", "EeEeEE"): None,
        ("easy", "EEEEe"): None,
        ("easy", "eeeeee"): None,
        ("medium", "EEEEMMMM"): "hard",
        ("medium", "mm"): None,
        ("medium", "MMmmm"): "easy",
        ("medium", "mmmM"): None,
        ("expert", "xxx"): "hard",
        ("any", "EEEE"): None,
        # An offer that was passed over waits for four more wins.
        ("easy", "EEEEE"): None,
        ("easy", "EEEEEEEE"): "medium",
        # A change of grade starts the count again.
        ("easy", "EEEmmmE"): None,
        ("medium", "mmmEEEEm"): None,
    }
    assert dict(zip(cases, offered(cases), strict=True)) == cases


def test_expert_is_never_offered():
    cases = [
        (grade, deals)
        for letter, grade in _GRADES.items()
        for deals in product(letter + letter.upper(), repeat=8)
    ]
    assert set(offered(cases)) == {None, "easy", "medium", "hard"}
