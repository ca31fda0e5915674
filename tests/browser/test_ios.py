"""On an iPhone or iPad, the engine works without the WebAssembly feature that crashes the tab."""

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1
from tests.support.games import Player, query, winning_game
from tests.support.ios import DEVICES, WASM_GC, watched_copy


@pytest.mark.parametrize(
    ("device", "expected"), [("iPhone", set()), ("iPad", set()), ("Mac", WASM_GC)]
)
def test_wasm_gc_is_avoided_on_ios_alone(serve, site_folder, tmp_path, page, device, expected):
    site = serve(watched_copy(site_folder, tmp_path, DEVICES[device]))
    number, line = winning_game(DRAW_1)
    player = Player(page, site).load(query(number, DRAW_1))
    player.play(line[0])
    player.expect_moves(1)
    player.press("Can I still win?")
    expect(player.status).to_have_attribute("data-tone", "good")
    compiled = set(page.evaluate("compiled"))
    assert compiled
    assert compiled & WASM_GC == expected
