"""What release 1.0 stored opens whole, and what is stored now opens in release 1.0."""

import json

from playwright.sync_api import expect

from klondike import Game
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.sites import ROOT

DATA = ROOT / "tests/data"
SAMPLES = {
    name: (DATA / f"{name}-1.json").read_text()
    for name in ("game", "settings", "statistics", "practice")
}
# That release sets a record aside unless each of these is a string.
RELEASED_TEXTS = ("key", "start", "moves", "undone", "deal", "title", "rules", "promise", "tally")
FACTS = ("key", "start", "moves", "undone", "deal", "tally", "state")


def test_every_sample_opens_whole_and_games_are_saved_as_facts(page, site):
    player = Player(page, site).load().open(stored=SAMPLES)
    released = json.loads(SAMPLES["game"])["games"]
    expect(player.fact("title")).to_have_text("Deal 7")
    expect(player.fact("winnable")).to_have_text(released[0]["promise"])
    names = [
        "Shuffled deck, Draw 3",
        "Deal 9, Draw 3, unlimited passes",
        "Set position, Draw 1, 2 passes",
    ]
    for name, saved in zip(names, released[1:], strict=True):
        player.press("New game")
        player.dialog.get_by_role("button", name=name).click()
        game = Game.from_position(saved["start"])
        game.play_all(saved["moves"])
        player.expect_position(game.position)
        expect(player.fact("title")).to_have_text(name.partition(",")[0])
        expect(player.fact("rules")).to_have_text(saved["rules"])

    stored = player.stored("game")
    assert stored["version"] == 1
    for now, before in zip(stored["games"][::-1], released, strict=True):
        assert all(isinstance(now[field], str) for field in RELEASED_TEXTS)
        assert [now[field] for field in FACTS] == [before[field] for field in FACTS]
        assert now["seconds"] >= before["seconds"]
        assert now["title"] == now["rules"] == now["promise"] == ""

    chosen = []
    for dialog in "New game", "Settings":
        player.press(dialog)
        chosen += player.dialog.locator(":checked").evaluate_all(
            "all => all.map(i => [i.name, i.value])"
        )
        player.press("Close")
    defaults = {"hints": "aim", "tray": "off"}
    assert {"version": 1, **dict(chosen)} == json.loads(SAMPLES["settings"]) | defaults

    player.press("Statistics")
    exported = DATA / "exported-statistics-1.json"
    expect(player.dialog.locator("tbody tr").first.locator("td")).to_have_text(["3", "1"])
    player.dialog.locator("[type=file]").set_input_files(exported)
    expect(player.dialog).to_contain_text("Imported: 2 games were new here.")
    both = json.loads(SAMPLES["statistics"])["games"] | json.loads(exported.read_text())["games"]
    assert player.stored("statistics")["games"] == both
    player.press("Close")

    visit(page, site.url + "practice/")
    expect(page.locator("article")).to_contain_text("2 of 36 solved, 1 in par")
    assert not page.evaluate("Object.keys(localStorage).some(key => key.includes('set-aside'))")
