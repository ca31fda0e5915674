"""A deal that is asked for while the engine loads always comes."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3, Game
from tests.support.games import Player, blundered_game, query

# The page's reading of the saved games waits behind this transaction, until `held` is false.
_HOLD_GAMES = """
    window.held = location.hash === '#held';
    if (held) indexedDB.open('klondike').onsuccess = ({target}) => {
        const games = target.result.transaction('games', 'readwrite').objectStore('games');
        const spin = () => held ? games.count().onsuccess = spin : target.result.close();
        spin();
    };
"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce")
    page.add_init_script(_HOLD_GAMES)
    return Player(page, site).load()


@contextmanager
def engine_held(player, address=""):
    """Load the page afresh, with the engine's wasm held back until the block ends."""
    context = player.page.context
    player.leave()
    context.route("**/*.wasm*", lambda route: None)
    player.page.goto(player.address + address)
    yield
    expect(player.element).to_have_attribute("data-engine", "loading")
    context.unroute("**/*.wasm*")


def open_stuck_game(player):
    number, game, _ = blundered_game()
    player.open(query(number, DRAW_3, game.moves), stored={})
    expect(player.status).to_contain_text("stuck")
    return game


def test_the_menus_deal_outlasts_moves_on_the_old_table(player):
    game = player.open(stored={}).game()
    with engine_held(player):
        player.wait_until_open().press("New game")
        player.dialog.get_by_label("Draw 3", exact=True).check()
        player.press("Deal")
        player.play_out(game, ["draw"])
        expect(player.status).to_contain_text("still loading")
    expect(player.fact("rules")).to_have_text("Draw 3")
    player.press("Back to my game")
    player.expect_position(game.position)


def test_new_deal_outlasts_a_reload_and_is_dealt_once(player):
    open_stuck_game(player)
    with engine_held(player):
        player.wait_until_open().offer("New game").click()
        expect(player.status).to_contain_text("still loading")
        player.page.reload()
        expect(player.status).to_contain_text("still loading")
    player.wait_until_open().expect_moves(0)
    dealt = player.game()
    assert dealt.rules == DRAW_3
    player.open().expect_position(dealt.start)
    assert len(player.records()) == 2


def test_restart_outlasts_undo(player):
    game = open_stuck_game(player)
    with engine_held(player):
        player.wait_until_open().press("Restart")
        player.press("Undo")
    player.expect_position(game.start)


def test_a_link_outlasts_a_slow_database_and_a_visit_to_another_page(player):
    open_stuck_game(player)
    with engine_held(player, "?deal=77#held"):
        expect(player.button("New game")).to_be_enabled()
        player.leave()
        player.page.evaluate("held = false")
        player.page.go_back()
        expect(player.status).to_contain_text("still loading")
    player.expect_position(Game.from_number(77).start)


def test_new_game_pressed_before_the_games_are_read_replaces_the_link(player):
    open_stuck_game(player)
    with engine_held(player, "?deal=77#held"):
        player.button("New game").click()
        expect(player.dialog).to_have_count(0)
        player.page.evaluate("held = false")
        field = player.dialog.get_by_label("Deal number")
        field.fill("78")
        field.press("Enter")
        player.press("Close")
    player.expect_position(Game.from_number(78).start)
    assert "deal=77" not in player.page.url
