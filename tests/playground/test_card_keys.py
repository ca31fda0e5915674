"""Naming a card by keys, under the page's own code in Node."""

import json
import subprocess

from tests.support.sites import ROOT

NAMING = (ROOT / "playground/klondike_playground/web/board/naming.js").as_uri()


def test_a_rank_is_typed_as_the_cards_show_it_or_in_english():
    letters = {"index of a Jack\x04J": ["V"], "index of a Queen\x04Q": ["D"]}
    typed = {"vh": "JH", "dd": "QD", "qd": "QD", "10s": "TS", "1c": "AC", "xh": None}
    script = f"""
    globalThis.klondikeWords = {json.dumps({"messages": letters, "plurals": []})};
    const {{ readName }} = await import("{NAMING}");
    console.log(JSON.stringify({json.dumps(list(typed))}.map((keys) => readName(keys)?.card)));
    """
    output = subprocess.check_output(["node", "--input-type=module", "-e", script])
    assert json.loads(output) == list(typed.values())
