"""Export and Import: games travel between devices, and success is said only once all is stored."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klondike import Game
from tests.support import saves
from tests.support.chromium import PHONE, axe_violations
from tests.support.games import Player
from tests.support.ios import DEVICES
from tests.support.pages import visit
from tests.support.records import before_finish, many_games, record_of
from tests.support.sites import ROOT

DATA = ROOT / "tests/data"
NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC)
# As iOS does in the background: the connections close, and no event says so.
_CONNECTIONS = """{
    const {transaction} = IDBDatabase.prototype;
    const {open} = IDBFactory.prototype;
    const used = new Set();
    IDBDatabase.prototype.transaction = function (...given) {
        used.add(this);
        return transaction.apply(this, given);
    };
    window.cutOff = (mayReopen) => {
        for (const database of used) database.close();
        IDBFactory.prototype.open = mayReopen ? open : () => {
            throw new DOMException('Connection lost', 'UnknownError');
        };
    };
}"""
_SHARE_SHEET = """{
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({files}) => {
        if (window.isLate) throw (window.isLate = false, new DOMException('', 'NotAllowedError'));
        shared.push(await files[0].text());
    };
}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce")
    page.add_init_script(_CONNECTIONS)
    return Player(page, site).load()


def file_of(games=(), **parts):
    return json.dumps({"version": 2, "games": list(games)} | parts).encode()


def tries(count):
    listed = [
        {"id": f"p{at}", "at": at, "result": "solved", "themes": ["loan"], "rating": 900}
        for at in range(count)
    ]
    return {"version": 1, "attempts": listed}


def carry(source, target, answer="Imported"):
    source.press("Statistics")
    exported = source.export()
    source.press("Close")
    target.press("Statistics")
    target.bring(exported, answer)
    target.press("Close")


def lines(player):
    return sorted(game["moves"] for game in player.records() if game["moves"])


def test_a_game_played_on_differently_on_two_devices_is_two_games_on_both(player, tabs, site):
    laptop, phone = player, Player(tabs.open(**PHONE, reduced_motion="reduce"), site).load()
    record, game, move = before_finish()
    editor = (DATA / "editor-1.json").read_text()
    laptop.open(stored={"rows": [record], "editor": editor, "puzzles": json.dumps(tries(3))})
    carry(laptop, phone, "1 game was new here. 3 tries at puzzles were added. The file’s position")
    assert phone.stored("editor") == json.loads(editor)

    # The phone wins in one move, and the laptop plays further without winning.
    phone.open(f"game={record['key']}").expect_position(game.position)
    phone.play(move)
    expect(phone.button("Finish game")).to_be_visible()
    for count in 1, 2, 3:
        laptop.press("Undo")
        laptop.expect_moves(len(game.moves) - count)
    laptop.press("Redo")
    laptop.expect_moves(len(game.moves) - 2)
    both = sorted(lines(laptop) + lines(phone))
    carry(phone, laptop, "1 game was new")
    carry(laptop, phone, "1 game was new")
    for source, target in (phone, laptop), (laptop, phone):
        carry(source, target, "0 games were new")
        assert lines(target) == both
        assert target.figures()["Won"][0] == "1"
    laptop.expect_moves(len(game.moves) - 2)

    # Each way is still one game, under whichever key.
    phone.press("Finish game")
    expect(phone.element).to_have_attribute("data-status", "won")
    carry(phone, laptop, "1 game was new")
    assert lines(laptop) == lines(phone)
    assert len(lines(laptop)) == 2
    assert laptop.figures() == phone.figures()


@pytest.mark.parametrize("revision", [1, 900])
def test_the_files_way_is_kept_however_far_it_has_got(player, revision):
    record, game, _ = before_finish()
    player.open(stored={"rows": [record]}).press("Statistics")
    taps = " ".join(["draw"] * 30)
    for answer in "1 game was new", "0 games were new":
        player.bring(file_of([record | {"moves": taps, "revision": revision}]), answer)
    player.press("Close")
    assert lines(player) == sorted([record["moves"], taps])
    assert player.figures()["Played"][0] == "1"
    player.expect_position(game.position)


def test_the_editors_own_work_is_one_undo_behind_the_files(player):
    theirs = json.loads((DATA / "editor-1.json").read_text())
    ours = {"version": 1, "now": theirs["now"] | {"moves": "draw draw"}, "past": [], "future": []}
    player.open(stored={"editor": json.dumps(ours)}).press("Statistics")
    for _ in range(2):
        player.bring(file_of(editor=theirs), "Imported")
        assert player.stored("editor") == ours | {"now": theirs["now"], "past": [ours["now"]]}
    player.press("Close")


def test_tries_need_no_room_in_local_storage_and_what_does_is_reported(player):
    player.open(stored={})
    player.page.evaluate(saves.FILL)
    player.press("Statistics")
    player.bring(file_of(puzzles=tries(5000)), "5000 tries at puzzles were added.")
    assert len(saves.in_database(player.page, "attempts.getAll()")) == 5000
    assert json.loads(player.export())["puzzles"] == tries(5000)
    settings = {"version": 1, "felt": "wine"}
    player.bring(file_of(settings=settings), "The rest of the file was not stored. Cannot save")
    player.press("Close")
    player.page.evaluate("localStorage.clear()")


def test_a_file_the_size_of_100_000_games_is_read(player):
    player.open(stored={}).press("Statistics")
    player.dialog.locator("[type=file]").evaluate(
        """(picker, text) => {
            const files = new DataTransfer();
            files.items.add(new File([text, ...Array(180).fill(new Blob([' '.repeat(1e6)]))], 'a'));
            picker.files = files.files;
            picker.dispatchEvent(new Event('change'));
        }""",
        file_of(many_games(1, NEW_YEAR)).decode(),
    )
    expect(player.dialog).to_contain_text("1 game was new")
    player.press("Close")


def test_a_file_that_does_not_fit_changes_nothing(tabs, site):
    player = Player(tabs.open(), site)
    player.page.goto(site.url + "reference/")
    quota = {"origin": player.page.evaluate("origin"), "quotaSize": 300_000}
    player.page.context.new_cdp_session(player.page).send("Storage.overrideQuotaForOrigin", quota)
    before = player.load().records()
    player.press("Statistics")
    file = file_of(
        many_games(1000, NEW_YEAR), puzzles=tries(5), settings={"version": 1, "draw": "3"}
    )
    player.bring(file, "storage is full. Nothing was changed.")
    expect(player.dialog.locator("tbody td").first).to_have_text("0")
    assert [game["key"] for game in player.records()] == [game["key"] for game in before]
    assert (saves.attempts(player.page), player.stored("settings")) == ([], None)


def test_a_lost_connection_is_made_again_or_else_nothing_is_exported(player):
    games = many_games(3, NEW_YEAR)
    player.open(stored={"rows": games})
    player.leave()
    player.page.evaluate("cutOff(true)")
    player.open().press("Statistics")
    player.page.evaluate("cutOff(true)")
    assert {game["key"] for game in json.loads(player.export())["games"]} >= {"game0", "game2"}
    player.page.evaluate("cutOff(false)")
    player.press("Export")
    expect(player.dialog).to_contain_text("None has been erased. Nothing was exported.")
    player.bring(file_of(games), "None has been erased. Nothing was changed.")
    player.page.evaluate("cutOff(true)")
    player.press("Close")


def test_the_first_database_gains_a_store_and_keeps_its_games(tabs, site):
    page = tabs.open()
    page.goto(site.url + "reference/")
    record, game, _ = before_finish()
    page.evaluate(
        """row => new Promise(resolve => {
            const opening = indexedDB.open('klondike', 1);
            opening.onupgradeneeded = () => {
                opening.result.createObjectStore('set-aside', {keyPath: 'key'});
                opening.result.createObjectStore('games', {keyPath: 'key'}).put(row);
            };
            opening.onsuccess = () => resolve(opening.result.close());
        })""",
        record,
    )
    sample = (DATA / "puzzles-1.json").read_text()
    page.evaluate("text => localStorage['klondike:puzzles'] = text", sample)
    Player(page, site).load().expect_position(game.position)
    visit(page, site.url + "puzzles/")
    page.wait_for_function("!localStorage['klondike:puzzles']")
    assert saves.attempts(page) == json.loads(sample)["attempts"]
    assert json.loads((DATA / "attempt-1.json").read_text()) in saves.in_database(
        page, "attempts.getAll()"
    )


def iphone(tabs, site, script=""):
    page = tabs.open(**PHONE, user_agent=DEVICES["iPhone"][0], reduced_motion="reduce")
    page.add_init_script(_SHARE_SHEET + script)
    return Player(page, site).load()


def test_an_iphone_is_warned_once_there_is_something_to_lose_and_saves_by_the_sheet(tabs, site):
    player = iphone(tabs, site)
    page, notice = player.page, player.page.locator(".kd-notice")
    player.play_out(player.game(), ["draw"])
    expect(notice).to_have_count(0)
    player.open()
    expect(notice).to_contain_text("after a week")
    expect(notice).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    notice.get_by_role("button", name="Save a copy").tap()
    page.wait_for_function("shared.length === 1")
    assert json.loads(page.evaluate("shared[0]"))["games"][0]["moves"] == "draw"
    notice.get_by_role("button", name="Add to Home Screen").tap()
    page.evaluate("isLate = true")
    player.press("Save a copy")
    page.get_by_role("button", name="Save it").tap()
    page.wait_for_function("shared.length === 2")
    assert player.stored("notices") == json.loads((DATA / "notices-1.json").read_text())
    player.load().press("Statistics")
    expect(notice).to_have_count(0)


def test_no_warning_is_given_where_nothing_is_erased(player, tabs, site):
    stored = {"rows": [record_of(Game.from_number(5), 5)]}
    for each in player, iphone(tabs, site, "navigator.standalone = true"):
        each.open(stored=stored).press("Statistics")
        expect(each.page.locator(".kd-notice")).to_have_count(0)
        each.press("Close")


def test_a_refusal_of_lasting_storage_stands(tabs, site):
    page = tabs.open(reduced_motion="reduce")
    page.add_init_script("navigator.storage.persist = async () => !(window.name += 'asked')")
    for _ in range(2):
        player = Player(page, site).load()
        player.play_out(player.game(), ["draw"])
    assert page.evaluate("name") == "asked"
