"""The changes that the editor's page makes to a draft, run under Node."""

import json
import subprocess

from klondike.notation import format_position
from klondike_playground.service.editor.drafts import layout_of
from tests.support.sites import ROOT

DRAFT = (ROOT / "playground/klondike_playground/web/pages/editor/draft.js").as_uri()


def run(body):
    """What a script returns. It has `d`, a new deal; `at`, its cursor; and `put`."""
    script = f"""
        const drafts = await import("{DRAFT}");
        let d = drafts.newDraft({{draw: 1, passes: null}}, "deal"), at = {{pile: "1", at: 0}};
        const put = (cards) => cards.split(" ").forEach((card) => {{
          d = drafts.withCard(d, at, card);
          at = drafts.placeAfter(d, at);
        }});
        const go = (pile) => (at = drafts.openPlace(d, pile));
        const resize = (pile, by) => {{
          for (let n = 0; n < Math.abs(by); n++) d = drafts.resized(d, pile, Math.sign(by));
          go(pile);
        }};
        console.log(JSON.stringify((() => {{ {body} }})()));"""
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def text(draft):
    return format_position(layout_of(draft)).removeprefix("v1_d1_p1_").replace("??", "?")


def test_the_place_moves_on_by_itself_through_a_deal():
    seven, whole = run("""
        const fresh = d;
        put("QH TS 5C 4C 3C AH AS");
        const seven = [d, at];
        d = fresh, at = {pile: "2", at: 0};
        put("2C 3C 4C 5C 6C 7C");
        return [seven, d];""")
    assert text(seven[0]) == f"f_tQH.?-TS.??-5C.???-4C.????-3C.?????-AH.??????-AS_s{'?' * 24}_w"
    assert seven[1] == {"pile": "stock", "at": 0}
    assert text(whole).startswith("f_t?.2C-3C.4C5C-6C.7C??-?.")


def test_a_game_under_way_keeps_the_size_that_its_stock_was_given():
    draft = run("""
        d = drafts.newDraft(d, "empty");
        resize("stock", -47);
        go("waste"), put("7D 2S");
        resize("3", 2), put("9H 8S");
        go("FC"), put("KC QD JH");
        return d;""")
    assert text(draft) == "fKCQDJH_t..??-9H8S...._s?????_w?????7D2S"


def test_naming_the_fan_keeps_a_waste_at_the_size_that_it_was_given():
    draft = run("""
        d = drafts.newDraft({draw: 3, passes: 3}, "empty");
        resize("waste", 4), put("7D 2S KH");
        return d;""")
    assert (draft["waste"], len(draft["stock"])) == (["??", "7D", "2S", "KH"], 48)


def test_no_change_loses_or_doubles_a_card():
    faults = run("""
        let seed = 1;
        const any = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
        const pack = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
        const piles = ["stock", "waste", ...drafts.COLUMNS];
        const faults = [];
        for (let step = 0; step < 1500; step++) {
          const pile = any(piles), used = drafts.placesOf(d);
          const place = {pile, at: any([...drafts.cardsIn(d, pile).keys(), 0])};
          const card = drafts.cardsIn(d, pile)[place.at], spare = pack.filter((c) => !used.has(c));
          const kind = any([0, 1, 2, 3, 4]);
          if (kind === 0 && spare.length > 25) d = drafts.withCard(d, place, any(spare));
          if (kind === 1 && card) d = drafts.withoutCard(d, place);
          if (kind === 2 || kind === 3) resize(pile, kind === 2 ? 1 : -1);
          if (kind === 4 && card && card !== "??" && place.at >= drafts.countOf(d, pile)) {
            d = drafts.moved(d, place, any(piles.filter((other) => other !== pile)));
            if (drafts.placesOf(d).size !== used.size) faults.push(["moved", step]);
          }
          const cards = piles.flatMap((each) => drafts.cardsIn(d, each));
          const hasSpare = [...d.stock, ...d.waste].includes("??");
          if (cards.length < 52 || (cards.length > 52 && hasSpare)) faults.push(["count", step]);
          const named = cards.filter((each) => each !== "??");
          if (new Set(named).size !== named.length) faults.push(["doubled", step]);
          if (d.columns.some((c) => c.hidden.length && !c.run.length)) faults.push(["bare", step]);
        }
        return faults;""")
    assert faults == []
