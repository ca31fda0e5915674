"""Nothing lost and nothing counted twice, whatever befalls the page or its storage."""

import json
import random
import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike_playground.boards.pages.first_game import first_game
from klondike_playground.service.board.view import game_view
from tests.support import saves
from tests.support.chromium import NO_STORAGE
from tests.support.games import Player, query, winning_game
from tests.support.pages import visit
from tests.support.players import newcomer_moves
from tests.support.records import record_of

# Version 1 of each format, as released. These must load for ever.
GAME_1 = """{"version": 1, "games": [{"key": "1k9fz0q3m2x7a", "start": "v1_d3_p1of3_f_tAC.KH-KC.5\
CTD-9S.TC5DQC-7S.3S3C2D2C-6D.3D8CKDJSJC-9D.4CAH7HTH7C8D-9H_sJH7DKS8HAS2S4SAD6H4H4DQH8S6C9C\
2H5SQSJDTSQD6S5H3H_w",
  "moves": "draw draw", "undone": "draw", "seconds": 75.5, "state": "begun", "deal": "1234",
  "title": "Deal 1234", "rules": "Draw 3", "promise": "", "tally": "draw3:1234"}]}"""
SETTINGS_1 = """{"version": 1, "draw": "3", "deal": "random", "grade": "hard", "clock": "off",
  "stock": "right", "reds": "striped"}"""
STATISTICS_1 = """{"version": 1, "games": {"draw1:7": {"at": 1},
  "draw1:12": {"at": 2, "win": {"seconds": 245, "moves": 131, "score": 905}},
  "draw1:12.2": {"at": 3, "win": {"seconds": 3700, "moves": 120, "score": 800}},
  "draw1:x3fa9": {"at": 4}, "draw3:1234": {"at": 5}}}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce"), site).load()


def sample_game():
    game = Game.from_number(1234, DRAW_3)
    game.play_all("draw draw")
    return game


def everything_stored(player):
    return player.page.evaluate("Object.values(localStorage)")


def set_aside(player):
    player.press("Settings")
    with player.page.expect_download() as download:
        player.press("Download set-aside data")
    return [item["text"] for item in json.loads(download.value.path().read_text())]


def test_version_1_of_each_format_loads(player):
    player.open(stored={"game": GAME_1, "settings": SETTINGS_1, "statistics": STATISTICS_1})
    game = sample_game()
    player.expect_position(game.position)
    expect(player.fact("time")).to_have_text(re.compile(r"^1:[1-5]"))
    player.press("Redo")
    player.expect_moves(3)
    player.press("New game")
    for label in "Draw 3", "Random deal":
        expect(player.dialog.get_by_label(label, exact=True)).to_be_checked()
    assert player.stored("settings")["grade"] == "hard"
    player.press("Close")
    player.press("Statistics")
    cells = player.dialog.locator("tbody td:nth-child(2)").all_inner_texts()
    assert cells == ["4", "2", "50%", "0", "2", "4:05", "120", "905"]


@pytest.mark.parametrize(
    ("name", "text", "word"),
    [
        ("game", GAME_1[:90], "damaged"),
        ("game", "null", "damaged"),
        ("game", GAME_1.replace("75.5", '"soon"'), "damaged"),
        ("game", '{"version": 2, "tables": []}', "newer version"),
        ("settings", '{"version": 1, "draw": 7}', "damaged"),
        ("statistics", '{"version": 1, "games": [1]}', "damaged"),
        ("statistics", '{"version": 99}', "newer version"),
        ("journal:a", '{"version": 2, "key": "a"}', "damaged"),
        ("game", "x" * 3_000_000, "damaged"),
        ("settings", "x" * 3_000_000, "damaged"),
    ],
    ids=str.split("cut null field newer setting list newer-too note 3MB 3MB-setting"),
)
def test_unusable_data_is_set_aside_and_reported(player, name, text, word):
    player.open(stored={name: text})
    expect(player.status).to_contain_text(re.compile(f"{word}.*set aside"))
    player.play_out(player.game(), ["draw"])
    assert everything_stored(player).count(text) == 1
    assert player.stored(name) is None
    assert player.game().moves
    expect(player.element.get_by_role("alert")).to_have_count(0)
    assert set_aside(player) == [text]


@pytest.mark.parametrize("fault", [{"moves": "draw KS-F"}, {"undone": "<b>"}], ids=str)
def test_a_game_that_the_engine_refuses_is_set_aside_once(player, fault):
    [game] = json.loads(GAME_1)["games"]
    text = json.dumps({"version": 1, "games": [game | fault]})
    player.open(stored={"game": text})
    expect(player.status).to_contain_text(re.compile("damaged.*set aside"))
    player.play_out(player.game(), ["draw"])
    player.open().expect_moves(1)
    expect(player.status).not_to_contain_text("damaged")
    assert everything_stored(player).count(text) == 1
    [kept] = map(json.loads, set_aside(player))
    assert all(kept[field] == (game | fault)[field] for field in ("start", "moves", "undone"))


def test_a_refused_game_is_told_of_when_it_is_asked_for_by_its_key(player):
    sound = record_of(sample_game(), 1234)
    player.open("game=bad", stored={"rows": [sound, sound | {"key": "bad", "moves": "KS-F"}]})
    player.expect_position(sample_game().position)
    expect(player.status).to_contain_text(re.compile("damaged.*KS-F.*set aside"))


def test_a_game_is_not_damaged_by_workers_that_die(player):
    # Each worker that is asked to resume a game is reported dead.
    player.page.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (order) {
                if (order.request?.includes('"resume"')) setTimeout(() => this.onerror?.());
                else post.call(this, order);
            };
            window.release = () => void (Worker.prototype.postMessage = post);
        }"""
    )
    player.open(stored={"rows": [record_of(sample_game(), 1234)]})
    expect(player.status).to_contain_text("It is still saved.")
    assert [game["state"] for game in player.records()] == ["begun"]
    player.release()
    player.press("Back to my game")
    player.expect_position(sample_game().position)


def test_a_game_that_was_wrongly_marked_damaged_recovers(player):
    marked = record_of(sample_game(), 1234, state="damaged")
    player.open(stored={"rows": [marked, marked | {"key": "bad", "moves": "KS-F"}]})
    found = player.records(until=lambda games: "begun" in {game["state"] for game in games})
    assert [game["key"] for game in found if game["state"] == "damaged"] == ["bad"]
    assert player.unfinished() == ["Deal 1234"]


def test_a_game_too_long_for_any_address_is_reviewed_and_analysed_by_its_key(player, site):
    game = Game.from_number(5)
    game.play_all(["draw"] * 5003)
    analyst = Player(player.page, site, "analyse/")
    player.open(stored={"rows": [record_of(game, 5)]}).expect_moves(5003)
    player.press("Analyse this game")
    expect(analyst.fact("count")).to_have_text("Moves 5003")
    analyst.expect_position(game.position)
    visit(player.page, site.url + "games/")
    player.page.get_by_role("link", name="Review", exact=True).click()
    player.records(until=lambda games: "review" in games[0])
    expect(analyst.fact("title")).to_have_text("Deal 5")
    assert player.page.url == analyst.address + "#review"
    expect(analyst.open("game=gone").status).to_contain_text("not saved in this browser")


@pytest.mark.parametrize(("version", "word"), [(2, "damaged"), (3, "newer version")])
def test_an_unusable_row_is_set_aside_and_the_others_open(player, version, word):
    player.open(stored={"game": GAME_1})
    [sound] = player.records()
    row = {"version": version, "key": "a", "moves": 7}
    player.open(stored={"rows": [sound, row]}).expect_position(sample_game().position)
    expect(player.status).to_contain_text(re.compile(f"{word}.*set aside"))
    assert player.records()[0]["key"] == sound["key"]
    assert list(map(json.loads, set_aside(player))) == [row]


def test_a_damaged_view_is_drawn_again(player):
    player.open(stored={"game": GAME_1})
    player.leave()
    player.page.evaluate(
        "localStorage['klondike:view'] = localStorage['klondike:view'].replace('\"piles', '\"p')"
    )
    player.open().expect_position(sample_game().position)


def test_a_link_keeps_the_game_in_progress(player):
    player.open("deal=5", stored={"game": GAME_1})
    expect(player.status).to_contain_text("Your own game is kept")
    player.press("Back to my game")
    player.expect_position(sample_game().position)


def test_a_thirteenth_game_drops_none(player):
    [begun] = json.loads(GAME_1)["games"]
    twelve = [begun | {"key": str(key), "seconds": key} for key in range(12)]
    player.open("deal=5", stored={"game": json.dumps({"version": 1, "games": twelve})})
    player.play_out(Game.from_number(5), ["draw"])
    player.open("deal=6").press("New game")
    assert len(player.records()) == 14
    player.press("Show older games")
    expect(player.dialog.locator(".kd-unfinished button")).to_have_count(13)
    player.dialog.get_by_role("button", name="2 moves, 0:11").click()
    player.expect_position(sample_game().position)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("deck=1X", "“1X” is not a card"),
        ("deal=1&moves=" + "draw," * 39 + "KS-F", "Move 40 (KS-F) cannot be played"),
        ("deal=<img src=x><b>", "“<img src=x><b>” is not a deal number"),
        ("deal=1&moves=" + "draw," * 200_000, "the limit is 60,000"),
    ],
    ids=["card", "move", "markup", "megabyte"],
)
def test_a_bad_link_is_explained_and_changes_nothing(player, link, cause):
    player.open(stored={"game": GAME_1})
    # No server takes a megabyte of address, so the board is mounted afresh under it.
    player.element.evaluate(
        """(board, link) => {
            history.replaceState(null, '', `?${link}`);
            board.replaceWith(board.cloneNode(true));
        }""",
        link,
    )
    expect(player.status).to_contain_text(cause)
    expect(player.status.locator("img, b")).to_have_count(0)
    assert player.page.url == player.address
    assert player.game().moves == sample_game().moves


def test_a_game_with_moves_in_its_link_counts_for_nothing(player):
    number, line = winning_game(DRAW_1)
    player.open(query(number, DRAW_1, line[:-1]), stored={}).play(line[-1])
    expect(player.element).to_have_attribute("data-status", "won")
    assert player.counted() == {}
    player.page.reload()
    expect(player.element.locator(".kd-win")).to_be_visible()


def test_statistics_are_exported_reset_and_imported(player):
    entries = json.loads(STATISTICS_1)["games"]
    player.open(stored={"statistics": STATISTICS_1}).press("Statistics")
    exported = player.export()
    player.press("Reset")
    player.press("Keep them")
    assert player.counted() == entries
    player.press("Reset")
    player.press("Erase them")
    expect(player.dialog).to_contain_text("have been reset")
    assert player.open().figures()["Played"] == ["0", "0"]
    player.press("Statistics")
    player.bring(b"\xef\xbb\xbf" + exported, "5 games were new")
    before = player.export()
    player.bring(exported, "0 games were new")
    player.bring(GAME_1.encode(), "is not a Klondike export")
    player.bring(b'{"version": 3}', "newer version")
    whole = json.loads(exported)
    extra = whole["games"][0] | {"key": "extra"}
    for fault in {"games": [extra, {}]}, {"games": [extra], "settings": {"version": 1, "draw": 7}}:
        player.bring(json.dumps(whole | fault).encode(), "Nothing was changed")
    player.dialog.locator("[type=file]").evaluate(
        """picker => {
            const files = new DataTransfer();
            files.items.add(new File(Array(501).fill(new Blob([' '.repeat(1e6)])), 'big.json'));
            picker.files = files.files;
            picker.dispatchEvent(new Event('change'));
        }"""
    )
    expect(player.dialog).to_contain_text("the limit is 500 MB")
    assert player.export() == before
    assert player.counted() == entries


_REFUSE_ROWS = """() => {
    const {put} = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') };
    window.makeRoom = () => { IDBObjectStore.prototype.put = put };
}"""


def test_full_storage_is_reported_and_erases_nothing(player):
    player.open(stored={})
    player.leave()
    saves.replace_all(player.page, {})
    player.page.evaluate(saves.FILL)
    player.page.evaluate(_REFUSE_ROWS)
    game = Game.from_number(5)
    player.open("deal=5").play_out(game, ["draw", "draw"])
    warning = player.element.get_by_role("alert")
    expect(warning).to_contain_text("storage is full")
    player.open().expect_position(game.position)
    assert player.page.evaluate("localStorage['klondike:statistics']") == "damaged"

    # Room in either place is enough.
    player.page.evaluate("makeRoom()")
    player.play_out(game, ["draw"])
    expect(warning).to_be_hidden()
    assert player.game().moves == game.moves
    assert list(player.counted()) == ["draw1:5"]
    player.page.evaluate("localStorage.removeItem('filler')")
    player.open().expect_position(game.position)
    assert "damaged" in everything_stored(player)


def test_games_that_the_database_refuses_wait_in_the_journal(player):
    player.open(stored={"game": GAME_1})
    player.records(until=lambda _: not saves.notes(player.page) and saves.rows(player.page))
    player.page.evaluate(_REFUSE_ROWS)
    game = sample_game()
    player.play_out(game, ["draw", "draw"])
    expect(player.element.get_by_role("alert")).to_have_count(0)
    assert [note["moves"] for note in saves.notes(player.page)] == ["draw draw draw draw"]
    player.page.reload()
    player.wait_until_open().expect_position(game.position)
    player.records(until=lambda _: not saves.notes(player.page))
    assert player.game().moves == game.moves


def test_two_tabs_keep_each_others_games_and_statistics(player, site):
    first, second = Game.from_number(5), Game.from_number(6)
    player.open("deal=5", stored={})
    other = Player(player.page.context.new_page(), site).load("deal=6")
    for _ in range(2):
        player.play_out(first, ["draw"])
        other.play_out(second, ["draw"])
    assert set(other.counted()) == {"draw1:5", "draw1:6"}
    player.open().expect_position(first.position)
    other.press("New game")
    other.dialog.get_by_role("button", name="Deal 5").click()
    other.expect_position(first.position)
    other.play_out(first, ["draw", "draw"])
    player.expect_position(first.position)
    player.play_out(first, ["draw"])
    other.expect_position(first.position)
    other.page.close()


def test_the_game_outlives_its_worker_and_a_reload(player):
    game = sample_game()
    player.open(stored={"game": GAME_1})
    player.page.workers[-1].evaluate("setTimeout(() => close())")
    player.play_out(game, ["draw", "draw"])
    player.press("Undo")
    player.expect_moves(3)
    player.page.reload()
    player.wait_until_open().press("Redo")
    player.expect_position(game.position)


def test_with_storage_blocked_the_game_plays_and_says_so(tabs, site):
    page = tabs.open()
    page.add_init_script(NO_STORAGE)
    # The theme's own scripts do not catch this. Ours must.
    tabs.expect_error("Storage is denied")
    stacks = []
    page.on("pageerror", lambda error: stacks.append(error.stack))
    player = Player(page, site).load()
    player.play_out(Game(first_game().lesson.start), ["draw"])
    expect(player.element.get_by_role("alert")).to_contain_text("storage is blocked")
    assert [stack for stack in stacks if "__md_" not in stack] == []


_WATCH = """
    window.shift = 0;
    new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
        .observe({type: 'layout-shift', buffered: true});
    window.painted = new Set();
    (function look() {
        for (const card of document.querySelectorAll('[data-in="1"]')) {
            if (card.checkVisibility({visibilityProperty: true})) painted.add(card.dataset.card);
        }
        requestAnimationFrame(look);
    })();
"""


def test_a_first_visit_and_a_return_need_no_engine(tabs, serve, site_folder):
    server = serve(site_folder)
    server.faults = {"wasm": "stalled"}
    page = tabs.open(reduced_motion="reduce", viewport={"width": 360, "height": 640})
    page.add_init_script(_WATCH)
    player = Player(page, server).load()
    page.wait_for_function("painted.size")
    assert page.evaluate("shift") == 0
    lesson = first_game().lesson
    game = Game(lesson.start)
    for move in islice(newcomer_moves(Game(lesson.start), random.Random(0)), 12):
        player.play_out(game, [move])
        assert player.stored("view")["view"] == game_view(lesson, game)
    expect(player.element).to_have_attribute("data-engine", "loading")

    page.reload()
    player.wait_until_open().expect_position(game.position)
    page.wait_for_timeout(100)
    assert set(page.evaluate("[...painted]")) == {str(c) for c in game.position.face_up("1")}
    player.press("Undo")
    player.expect_position(game.positions[-2])

    # A link's game needs the engine. Until it comes, no other game can be seen or played.
    page.goto(f"{player.address}?deal=5")
    expect(player.status).to_contain_text("still loading")
    player.play("draw")
    assert page.evaluate("painted.size") == 0
    assert player.game().moves == game.moves[:-1]
    assert page.url.endswith("?deal=5")
