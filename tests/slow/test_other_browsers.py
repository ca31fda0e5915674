"""In Firefox and WebKit, a reader does the site's real jobs."""

import pytest

from klondike import Game
from klondike.solver import solve
from tests.slow.drivers import Player, firefox, wait, webkit
from tests.support.ios import DEVICES, WASM_GC, watched_copy

DEAL = 24
TASK = "#red-on-black"


@pytest.fixture(scope="module", params=[firefox, webkit])
def launched(request):
    with request.param() as driver:
        yield driver


@pytest.fixture
def driver(launched, site):
    """The browser, with nothing stored."""
    launched.get(site.url + "sitemap.xml")
    launched.execute_script(
        "localStorage.clear(); sessionStorage.clear(); indexedDB.deleteDatabase('klondike')"
    )
    return launched


def resize(driver, width, height):
    driver.set_window_size(width, height)
    wait(driver, lambda: driver.execute_script("return innerWidth") == width, "the new size")
    return driver


@pytest.fixture
def phone(driver):
    return resize(driver, 500, 900)


@pytest.fixture
def desktop(driver):
    return resize(driver, 1280, 1100)


def open_deal(driver, site, **options):
    game = Game.from_number(DEAL)
    driver.get(f"{site.url}play/?deal={DEAL}&draw=1")
    player = Player(driver, **options)
    player.expect_position(game.position)
    return game, player


def is_in_view(driver, selector):
    return driver.execute_script(
        """const box = document.querySelector(arguments[0])?.getBoundingClientRect();
        return Boolean(box) && box.top >= 0 && box.top < innerHeight;""",
        selector,
    )


def test_a_task_is_solved_with_the_mouse(desktop, site):
    desktop.get(site.url + "rules/")
    player = Player(desktop, TASK)
    player.move("9H", "2")
    player.wait_for("[data-solved]")


@pytest.mark.parametrize("gesture", ["tap", "drag"])
def test_a_task_is_solved_by_touch(phone, site, gesture):
    phone.get(site.url + "rules/")
    player = Player(phone, TASK, by="touch")
    phone.execute_script("addEventListener('pointerdown', e => window.by = e.pointerType, true)")
    if gesture == "tap":
        player.tap("[data-card='9H']")
    else:
        player.move("9H", "2")
    player.wait_for("[data-solved]")
    # WebKitGTK's driver has no touch screen, and makes a finger's gestures with the mouse.
    assert phone.execute_script("return window.by") == (
        "touch" if phone.name == "firefox" else "mouse"
    )


def test_a_refusal_gives_its_reason_and_leads_to_the_rule(phone, site):
    phone.get(site.url + "rules/")
    player = Player(phone, TASK)
    player.drag(player.point_at("[data-card='9C']"), player.point_at("[data-pile='2']"))
    assert "black" in player.wait_for(" .kd-status[data-tone=warn]").text
    player.wait_for(" [data-card='9C'][data-in='1']")
    link = player.wait_for(" .kd-status a")
    rule = link.get_property("hash")
    link.click()
    wait(phone, lambda: phone.current_url.endswith(rule) and is_in_view(phone, rule), rule)


def test_a_search_lands_on_the_word(phone, site):
    phone.get(site.url + "history/")
    phone.find_element("css selector", ".md-header__button[for=__search]").click()
    field = phone.find_element("css selector", ".md-search__input")
    wait(phone, field.is_displayed)
    field.send_keys("talon")
    first = ".md-search-result__item:first-child a[href$='glossary/#stock']"
    # The list is made again for each letter, so the link may have to be found again.
    wait(phone, lambda: phone.find_element("css selector", first).click() is None, first)
    wait(phone, lambda: "glossary" in phone.current_url and is_in_view(phone, "#stock"), "stock")


def test_a_reload_in_mid_game_keeps_the_cards_and_the_moves(phone, site):
    game, player = open_deal(phone, site)
    moves = solve(game.position).moves
    for move in moves[:6]:
        player.play(game, move)
    phone.refresh()
    player = Player(phone)
    player.expect_position(game.position)
    player.play(game, moves[6])
    for _ in range(2):
        player.wait_for(" [data-do=undo]").click()
        game.undo()
    count = player.wait_for(" [data-fact=moves]")
    wait(phone, lambda: count.text == "5")
    player.expect_position(game.position)


def test_a_menu_opens_a_dialog(phone, site):
    _, player = open_deal(phone, site)
    player.wait_for(" [aria-controls=kd-more]").click()
    player.wait_for(" [data-do=settings]").click()
    wait(phone, lambda: phone.find_elements("css selector", "dialog[open]"))
    assert not player.wait_for(" #kd-more").is_displayed()


def test_an_ipad_plays_and_solves_without_wasm_gc(phone, serve, site_folder, tmp_path):
    site = serve(watched_copy(site_folder, tmp_path, DEVICES["iPad"]))
    game, player = open_deal(phone, site)
    player.play(game, solve(game.position).moves[0])
    player.wait_for(" [aria-controls=kd-more]").click()
    player.wait_for(" [data-do=solve]").click()
    player.wait_for(" .kd-status[data-tone=good]")
    compiled = set(phone.execute_script("return window.compiled"))
    assert compiled
    assert not compiled & WASM_GC


def test_a_game_is_won(desktop, site):
    game, player = open_deal(desktop, site)
    for move in solve(game.position).moves:
        player.play(game, move)
        if game.can_finish:
            break
    player.wait_for(" [data-do=finish]:not([hidden])").click()
    player.wait_for("[data-status=won]")
