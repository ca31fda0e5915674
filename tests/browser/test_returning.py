"""A returning player's moves are answered by what the engine stored on the last visit."""

import json
import re

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3, Game
from klondike.notation import format_position
from klondike.scoring import vegas_score
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import game_view
from tests.support import saves
from tests.support.chromium import NO_ROOM
from tests.support.games import NEARLY_WON, Player, query
from tests.support.players import first_moves, play_naively
from tests.support.returning import in_cache, wait_for_keys
from tests.support.sites import ROOT

GAME = play_naively(Game.from_number(3, DRAW_3))
LEFT_AT = 12
# While `fault` names one, the cache of replies meets it. `met` lists those that it has met.
_FAULTS = """
    Object.assign(window, {fault: location.hash.slice(1), met: new Set()});
    const fail = (owner, method, name, isOurs) => {
        const usual = owner[method];
        owner[method] = function (...given) {
            if (fault !== name || !isOurs(this, given)) return usual.apply(this, given);
            met.add(name);
            throw new DOMException('', name);
        };
    };
    // The tests themselves name no version, and `add` their rows.
    fail(IDBFactory.prototype, 'open', 'SecurityError', (_, it) => /replies,1/.test(it));
    fail(IDBObjectStore.prototype, 'put', 'QuotaExceededError', ({name}) => name === 'rows');
"""


def has_deal(keys):
    return any(key.startswith("winnable") for key in keys)


@pytest.fixture(scope="module")
def server(serve, site_folder):
    return serve(site_folder)


@pytest.fixture(scope="module")
def player(shared_tabs, server):
    page = shared_tabs.open(keeps_replies=True, reduced_motion="reduce")
    page.add_init_script(_FAULTS)
    return Player(page, server)


@pytest.fixture(scope="module")
def stored(player):
    """All that one visit leaves: a Vegas game in progress, and then a game that is won."""
    player.load(query(3, DRAW_3, GAME.moves[:LEFT_AT]) + "&scoring=vegas")
    wait_for_keys(player.page, lambda keys: format_position(GAME.start) in keys)
    [unfinished] = player.records()
    player.open(f"position={NEARLY_WON}").press("Finish game")
    wait_for_keys(player.page, has_deal)
    won = player.records(lambda games: games[0]["state"] == "won")[0]
    return {"unfinished": unfinished, "won": won, "cache": in_cache(player.page, "rows.getAll()")}


@pytest.fixture
def come_back(player, server, stored):
    """Load Play with one saved game, no view of it, and an engine that never starts."""

    def load(game, cache=stored["cache"], **facts):
        player.page.goto(player.root + "reference/saved-data/")
        in_cache(player.page, "{ rows.clear(); argument.forEach(row => rows.put(row)) }", cache)
        saves.replace_all(player.page, {"rows": [stored[game] | facts]})
        player.page.goto(player.address)
        return player

    server.faults = {"wasm": "stalled"}
    yield load
    server.faults = {}


def test_ten_moves_a_refusal_undo_and_redo_need_no_engine(come_back):
    game = first_moves(GAME, LEFT_AT)
    player = come_back("unfinished").wait_until_open()
    expect(player.fact("rules")).to_have_text("Draw 3")
    player.drag(game.position.face_up("7")[-1].code, "stock")
    expect(player.status).to_contain_text("cannot be put back")
    for move in GAME.moves[LEFT_AT : LEFT_AT + 10]:
        player.play_out(game, [move])
        assert player.stored("view")["view"] == game_view(Lesson(game.start), game)
    score = player.fact("score").inner_text().replace("\N{MINUS SIGN}", "-")
    assert int(score) == vegas_score(game.position)

    player.press("Undo")
    player.expect_position(game.positions[-2])
    player.page.reload()
    player.wait_until_open().press("Redo")
    player.expect_position(game.position)
    assert player.game().moves == game.moves
    expect(player.element).to_have_attribute("data-engine", "loading")


def test_the_next_deal_is_ready_and_is_given_once(come_back):
    player = come_back("won").wait_until_open()
    player.expect_moves(0)
    game = player.game()
    player.play_out(game, ["draw"])
    assert len(player.records()) == 2
    wait_for_keys(player.page, lambda keys: not has_deal(keys))


def _damaged(rows):
    return [row | {"text": row["text"].replace("draw", "AH-F")} for row in rows]


def _newer(rows):
    return [row | {"version": 2} for row in rows]


def expect_to_wait(player):
    expect(player.status).to_contain_text("still loading")
    # This queues behind the page's own reading.
    in_cache(player.page, "rows.count()")
    expect(player.element).to_have_attribute("data-awaiting", "")


@pytest.mark.parametrize("change", [_damaged, _newer])
def test_rows_that_are_damaged_or_of_another_version_are_not_used(come_back, stored, change):
    expect_to_wait(come_back("unfinished", change(stored["cache"])))


def test_an_earlier_releases_row_is_not_used(come_back):
    row = json.loads((ROOT / "tests/data/replies-1.json").read_text(encoding="utf-8"))
    expect_to_wait(come_back("won", [row], start=row["key"], moves="", state="new"))


def test_another_engine_does_not_use_them(come_back, player, site_folder):
    page = (site_folder / "play/index.html").read_text(encoding="utf-8")
    other, count = re.subn(r'("engine":\{[^}]*"sha256":")', r"\g<1>0", page)
    assert count
    with player.page.route(
        player.address, lambda route: route.fulfill(body=other, content_type="text/html")
    ):
        expect_to_wait(come_back("unfinished"))


def test_the_scripts_of_another_language_do_not_use_them(come_back, player, server, monkeypatch):
    come_back("unfinished").wait_until_open()
    monkeypatch.setattr(server, "path", "/eo/")
    player.page.goto(f"{server.origin}/eo/play/")
    expect_to_wait(player)


def test_a_cache_that_is_blocked_or_full_loses_nothing_and_says_nothing(player, stored):
    page, game = player.page, first_moves(GAME, LEFT_AT)
    player.load(query(3, DRAW_3, game.moves) + "#SecurityError")
    page.wait_for_function("met.has('SecurityError')")
    for fault in ("fault = 'QuotaExceededError'", f"fault = ''; {NO_ROOM}"):
        in_cache(page, "{ rows.clear(); rows.add(argument) }", stored["cache"][0])
        page.evaluate(f"() => {{ {fault} }}")
        player.play_out(game, [GAME.moves[len(game.moves)]])
        wait_for_keys(page, lambda keys: not keys)
    assert page.evaluate("met.has('QuotaExceededError')")
    assert player.game().moves == game.moves
    expect(player.element.get_by_role("alert")).to_have_count(0)
