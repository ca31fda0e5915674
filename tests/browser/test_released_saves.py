"""Every format that has been stored opens whole."""

import json

import pytest
from playwright.sync_api import expect

from klondike import Game
from tests.support import saves
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.sites import ROOT

DATA = ROOT / "tests/data"
SAMPLES = {
    name: (DATA / f"{name}-1.json").read_text()
    for name in ("game", "settings", "statistics", "practice")
}
FACTS = ("key", "start", "moves", "undone", "deal", "state")


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce"), site).load()


def test_every_sample_opens_whole_and_games_are_saved_as_facts(player, site):
    page = player.open(stored=SAMPLES).page
    released = json.loads(SAMPLES["game"])["games"]
    expect(player.fact("title")).to_have_text("Deal 7")
    # The sample's label has a grade of that release's. Today's catalogue gives this deal none.
    expect(player.fact("winnable")).to_have_text("Winnable")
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

    with_cards = [game for game in player.records() if game["start"]]
    for now, before in zip(with_cards[::-1], released, strict=True):
        assert [now[field] for field in FACTS] == [before[field] for field in FACTS]
        assert now["countsAs"] == before["tally"]
        assert now["seconds"] >= before["seconds"]
        assert not {"title", "rules", "promise"} & set(now)
    for name in "game", "statistics":
        assert player.stored(name) == json.loads(SAMPLES[name])

    chosen = []
    for dialog in "New game", "Settings":
        player.press(dialog)
        chosen += player.dialog.locator(":checked").evaluate_all(
            "all => all.map(i => [i.name, i.value])"
        )
        player.press("Close")
    defaults = {"hints": "aim", "felt": "green", "back": "blue", "speed": "normal"}
    defaults |= {"scoring": "standard", "total": "off"}
    # The sample's `draw` is the dialog's mode, and its `deal` one of the difficulties.
    sample = {"mode": "draw3", "difficulty": "random"}
    sample |= {"clock": "off", "stock": "right", "reds": "striped"}
    assert dict(chosen) == sample | defaults
    assert player.stored("settings") == json.loads(SAMPLES["settings"])

    player.press("Statistics")
    exported = DATA / "exported-statistics-1.json"
    expect(player.dialog.locator("tbody tr").first.locator("td")).to_have_text(["3", "1"])
    player.dialog.locator("[type=file]").set_input_files(exported)
    expect(player.dialog).to_contain_text("Imported: 2 games were new here.")
    both = json.loads(SAMPLES["statistics"])["games"] | json.loads(exported.read_text())["games"]
    assert player.counted() == both
    player.press("Close")

    visit(page, site.url + "practice/")
    expect(page.locator("article")).to_contain_text("2 of 36 solved, 1 with a star")
    assert not page.evaluate("Object.keys(localStorage).some(key => key.includes('set-aside'))")


def test_the_samples_of_version_2_open(player):
    text = (DATA / "game-2.json").read_text()
    saved = json.loads(text)
    game = Game.from_position(saved["start"])
    game.play_all(saved["moves"])
    for stored in {"rows": [saved]}, {"journal:a": text}:
        player.open(stored=stored).expect_position(game.position)
        assert player.figures()["Played"] == ["0", "1"]

    player.open(stored={}).press("Statistics")
    player.bring((DATA / "export-2.json").read_bytes(), "2 games were new")
    player.press("Close")
    assert player.figures()["Best score"] == ["905", "\N{EN DASH}"]
    assert player.stored("settings")["reds"] == "striped"
    assert player.stored("practice") == json.loads(SAMPLES["practice"])
    player.press("New game")
    player.dialog.get_by_role("button", name="Deal 1234").click()
    player.expect_position(game.position)


def test_a_migration_that_is_cut_short_is_run_again(tabs, site):
    page = tabs.open()
    page.goto(site.url + "reference/")
    saves.replace_all(page, SAMPLES)
    # The third write never comes, and the tab learns nothing more.
    page.add_init_script(
        """const {put} = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (row) {
            if ((window.puts = (window.puts ?? 0) + 1) < 3) return put.call(this, row);
            Storage.prototype.setItem = () => {};
            if (puts === 3) this.transaction.abort();
        };"""
    )
    page.goto(site.url)
    page.wait_for_function("window.puts >= 3")
    assert saves.records(page) == []
    second = page.context.new_page()
    page.close()
    results = []
    for _ in range(2):
        second.goto(site.url)
        expect(second.get_by_role("link", name="Resume game")).to_be_visible()
        results.append(saves.rows(second))
    assert results[0] == results[1]
    games, entries = (json.loads(SAMPLES[name])["games"] for name in ("game", "statistics"))
    assert {row["key"] for row in results[0]} == {game["key"] for game in games} | set(entries)


def test_the_settings_of_the_tutor_speed_and_expert_deals_open(player):
    sample = (DATA / "settings-1-tutor-and-speed.json").read_text(encoding="utf-8")
    player.open(stored={"settings": sample})
    chosen = {}
    for dialog in "New game", "Settings":
        player.press(dialog)
        boxes = player.dialog.locator(":checked")
        chosen |= dict(boxes.evaluate_all("all => all.map(i => [i.name, i.value])"))
        player.press("Close")
    assert (chosen["difficulty"], chosen["speed"], "tutor" in chosen) == ("expert", "fast", False)
    assert player.stored("settings") == json.loads(sample)
