"""The edges: narrow and sideways phones, covered cards, and paper."""

import json

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3
from klondike.cards import PACK
from klondike_playground.art import face_svg
from klondike_playground.art.pen import STRIP
from tests.support.games import BEFORE_A_MISTAKE, NEARLY_WON, Player, blundered_game, query
from tests.support.looks import colours, cut_text
from tests.support.pages import page_addresses, visit

NARROW = {"width": 320, "height": 568}
SIDEWAYS = {"width": 740, "height": 360}


@pytest.fixture(scope="module")
def shared(shared_tabs, site):
    return Player(shared_tabs.open(has_touch=True, reduced_motion="reduce"), site).load()


@pytest.fixture
def player(shared):
    shared.page.set_viewport_size(NARROW)
    shared.page.emulate_media(media="screen")
    return shared


_CROWDED_BOARDS = """boards => boards.filter(board => {
    const table = board.querySelector('.kd-table').getBoundingClientRect();
    const status = board.querySelector('.kd-status:not(.kd-unseen)')?.getBoundingClientRect();
    return status && (status.left < table.right || table.height > innerHeight - 48);
}).map(board => board.id || board.dataset.kind)"""


@pytest.mark.parametrize("address", page_addresses())
def test_a_page_fits_a_small_phone_and_prints_light(player, site, address):
    page = player.page
    visit(page, site.url + address)
    for size in NARROW, SIDEWAYS:
        page.set_viewport_size(size)
        # The reference's tables of measurements have too many columns for any phone.
        assert cut_text(page.locator("article"), wide_tables=address.startswith("reference/")) == []
    # The game and the editor fill a sideways screen, with no header above them.
    filling = '[data-kind="game"], [data-kind="editor"]'
    boards = page.locator(f"klondike-board:not({filling}, .kd-records)")
    assert boards.evaluate_all(_CROWDED_BOARDS) == []
    page.emulate_media(media="print")
    assert colours(page, "slate") == colours(page, "default")


def test_the_comparison_of_colours_tells_dark_from_light_on_screen(player):
    assert colours(player.page, "slate") != colours(player.page, "default")


@pytest.mark.parametrize("result", ["solved", "par"])
def test_a_finished_course_fits_a_narrow_phone(player, site, result):
    page = player.page
    visit(page, site.url + "practice/")
    puzzles = page.locator("[data-puzzle]").evaluate_all("all => all.map(a => a.dataset.puzzle)")
    progress = {"version": 1, "results": dict.fromkeys(puzzles, result), "last": puzzles[0]}
    page.evaluate("text => localStorage['klondike:practice'] = text", json.dumps(progress))
    for address in "practice/on-your-own/", "practice/":
        visit(page, site.url + address)
        expect(page.locator(f'[data-result="{result}"]').first).to_be_visible()
        assert cut_text(page.locator("article")) == []


def test_each_tile_of_the_home_page_leads_to_its_own_page(player, site):
    visit(player.page, site.url)
    reached = player.page.locator(".home-steps li").evaluate_all(
        """tiles => tiles.map(tile => {
            tile.scrollIntoView({block: 'center'});
            const {x, y} = tile.getBoundingClientRect();
            return document.elementFromPoint(x + 8, y + 8) === tile.querySelector('a');
        })"""
    )
    assert reached == [True] * 6


def test_the_play_page_prints_its_cards(player):
    player.open("deal=1", stored={})
    player.page.emulate_media(media="print")
    felt = player.element.locator(".kd-felt").bounding_box()
    card = player.pile("7").locator(".kd-card").last.bounding_box()
    assert card["height"] > 60
    assert card["y"] + card["height"] < felt["y"] + felt["height"]


_INK = """async ([drawings, from, to]) => {
    const pen = new OffscreenCanvas(400, 560).getContext('2d', {willReadFrequently: true});
    const inked = [];
    for (const [card, drawing] of Object.entries(drawings)) {
        const picture = new Image();
        picture.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
        await picture.decode();
        pen.clearRect(0, 0, 400, 560);
        pen.drawImage(picture, 0, 0, 400, 560);
        const band = pen.getImageData(0, 4 * from, 400, 4 * (to - from));
        if (band.data.some(Boolean)) inked.push(card);
    }
    return inked;
}"""
_STEP = """card => {
    const [box, next] = [card, card.nextElementSibling].map(each => each.getBoundingClientRect());
    return (next.y - box.y) / box.width;
}"""


def test_a_covered_card_shows_its_index_and_nothing_more(player):
    drawings = {card.code: face_svg(card) for card in PACK}
    assert len(player.page.evaluate(_INK, [drawings, 0, 33])) == 52
    assert player.page.evaluate(_INK, [drawings, 33, STRIP - 1]) == []
    player.open(f"position={NEARLY_WON}", stored={})
    for width, height in (360, 740), (915, 412), (1280, 900):
        player.page.set_viewport_size({"width": width, "height": height})
        assert 33 < 100 * player.card("KH").evaluate(_STEP) < STRIP


_FANNED_SUIT = """card => {
    const style = getComputedStyle(card, '::after');
    const drawn = getComputedStyle(card).getPropertyValue(`--kd-suit-${card.dataset.card[1]}`);
    const [size, place] = [style.backgroundSize, style.backgroundPositionX].map(parseFloat);
    const shown = (card.nextElementSibling.offsetLeft - card.offsetLeft) / card.offsetWidth;
    const right = (size + place * (1 - size / 100)) / 100;
    return style.backgroundImage === drawn && size >= 25 && right < shown;
}"""


def test_each_covered_card_of_a_fan_shows_a_whole_large_suit(player):
    player.open("deal=1&draw=3&moves=draw,draw", stored={})
    *covered, _ = player.pile("waste").locator(".kd-card:not([aria-hidden])").all()
    assert [card.evaluate(_FANNED_SUIT) for card in covered] == [True, True]


_COVERED = """board => [...board.querySelectorAll(
    '.kd-scoreboard [data-fact]:not(:empty), [data-card]:not([aria-hidden]), [data-offer]',
)].filter(element => {
    // A phone leaves out the deal's number, and the draw when there is a pass to show.
    const isLeftOut = !element.checkVisibility() || getComputedStyle(element).clipPath !== 'none';
    if (isLeftOut && ['title', 'rules'].includes(element.dataset.fact)) return false;
    const [{x, y}] = element.getClientRects();
    return document.elementFromPoint(x + 6, y + 6) !== element;
}).map(element => element.ariaLabel ?? element.textContent)"""


@pytest.mark.parametrize("size", [NARROW, SIDEWAYS], ids=["narrow", "sideways"])
def test_no_message_covers_the_score_or_a_card_and_no_dialog_cuts_its_text(player, size):
    player.page.set_viewport_size(size)
    number, game, note = blundered_game()
    player.open(stored={}).play_out(player.game(), ["draw"])
    player.open(query(number, DRAW_3, game.moves))

    def is_clear(shown):
        expect(shown).to_be_visible()
        player.wait_until_still()
        assert player.element.evaluate(_COVERED) == [], shown
        assert cut_text(player.element) == [], shown

    is_clear(player.button("Restart"))
    player.open(BEFORE_A_MISTAKE, stored={}).play("draw")
    is_clear(player.button("Take it back"))
    player.press("Show me")
    is_clear(player.element.locator(".kd-tag"))
    player.open(query(number, DRAW_3, game.moves[: note.index])).press("Can I still win?")
    is_clear(player.button("Step through the win"))
    for name in "New game", "Statistics", "Settings", "Copy a link", "Help":
        player.press(name)
        expect(player.dialog.locator("input, table, ul").first).to_be_attached()
        assert cut_text(player.dialog) == [], name
        player.page.keyboard.press("Escape")
        expect(player.dialog).to_have_count(0)


def test_the_scoreboards_figures_are_larger_than_their_labels(player):
    player.open()
    size = "fact => parseFloat(getComputedStyle(fact).fontSize)"
    for name in "score", "moves", "time":
        assert player.fact(name).evaluate(size) > player.fact(f"{name}-label").evaluate(size)
