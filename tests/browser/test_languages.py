"""The site in French, Spanish and German, as a reader on a small phone meets it."""

import re
from datetime import UTC, datetime
from functools import cache

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3
from klondike_playground.boards.language import find_catalogue, read_catalogue
from tests.support import saves
from tests.support.boards import Board
from tests.support.chromium import NO_STORAGE, PHONE, axe_violations
from tests.support.games import NEARLY_WON, Player, blundered_game, query
from tests.support.looks import cramped, hard_to_read
from tests.support.pages import visit
from tests.support.records import many_games
from tests.support.sites import LANGUAGES, files_of
from tests.support.solving import rows
from tests.support.visiting import KEPT, wait_until_kept

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
PROSE = ["", "start/", "learn/", "rules/", "rules/summary/", "glossary/"]
PROSE += ["practice/", "strategy/odds/", "history/"]
LISTS = ["daily/", "games/"]
TABLES = ["play/", "puzzles/", "analyse/", "editor/"]


@cache
def words(language):
    return {
        key: texts[0] for key, texts in read_catalogue(find_catalogue(language)).messages.items()
    }


def folder_of(language):
    return "" if language == "en" else f"{language}/"


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def reader(language, shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce", **SMALL)
    # My games makes the database, without which nothing can be stored.
    page.goto(f"{site.url}{folder_of(language)}games/")
    expect(page.locator("klondike-board a").first).to_be_visible()
    saves.replace_all(page, {"rows": many_games(12, datetime.now(UTC))})
    page.goto(f"{site.url}{folder_of(language)}rules/summary/")
    yield page
    page.close()


def player_of(reader, site, language):
    player = Player(reader, site, f"{folder_of(language)}play/")
    player.root += folder_of(language)
    return player


def test_a_word_that_does_not_fit_is_noticed(page):
    narrow = 'style="display: block; width: 40px; font-size: 20px; {}"'
    page.set_content(
        f"<article><button {narrow.format('')}>Einstellungen</button>"
        f"<p {narrow.format('overflow-wrap: anywhere')}>Aufgaben</p><p>Tipp</p></article>"
    )
    assert cramped(page.locator("article")) == ["cut: Einstellungen", "broken: Aufgaben"]


@pytest.mark.parametrize("address", PROSE + LISTS + TABLES)
def test_a_translated_page_fits_a_small_phone(reader, site, language, address):
    visit(reader, f"{site.url}{language}/{address}")
    if address in TABLES:
        Board(reader).wait_until_ready()
    elif address in LISTS:
        expect(reader.locator("klondike-board a").first).to_be_visible()
    expect(reader.locator("html")).to_have_attribute("lang", language)
    assert cramped(reader.locator("article")) == []
    # The markup is the same in each language.
    if language == "de":
        assert axe_violations(reader) == []


@pytest.mark.parametrize("language", [*LANGUAGES, "en"], indirect=True)
def test_every_text_of_every_board_is_large_enough_and_keeps_to_its_box(reader, site, language):
    number, lost, _ = blundered_game()
    stuck = query(number, DRAW_3, lost.moves)
    player, faults = player_of(reader, site, language), {}
    # Each page, and what shows once it has all its words.
    shown = {
        **dict.fromkeys(["", "start/", "rules/", "practice/threes/"], ".kd-table"),
        "daily/": '.kd-month [data-state="won"]',
        "games/": ".kd-plot",
        f"puzzles/?id={next(id for id, row in rows().items() if row.passes)}": ".kd-tray",
        "editor/": '[data-engine="ready"]',
        f"analyse/?{stuck}#review": ".kd-offers .kd-primary",
        "play/?deal=1&draw=3&moves=" + ",".join(["draw"] * 8): "[data-seen]",
        f"play/?{stuck}": '[data-status="stuck"] [data-offer]',
        f"play/?position={NEARLY_WON}&moves=QS-F,QH-F,KH-F,KS-F": ".kd-win",
    }
    for address, part in shown.items():
        player.leave()
        visit(reader, player.root + address)
        reader.evaluate("document.documentElement.dataset.kdTray = 'on'")
        expect(reader.locator(part).locator("visible=true").first).to_be_visible()
        reader.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        for block in reader.locator(".kd-block").all():
            faults |= dict.fromkeys(hard_to_read(block), address[:20])
    reader.evaluate("document.documentElement.dataset.kdTray = 'off'")
    assert faults == {}


def test_the_game_and_its_dialogs_fit_and_speak_the_language(reader, site, language):
    player, said = player_of(reader, site, language), words(language)
    player.open("deal=1&draw=3")
    player.play("QH-2")
    refusals = {"fr": "La D♥", "es": "La Q♥", "de": "Die D♥"}
    expect(player.status).to_contain_text(re.compile(refusals[language], re.IGNORECASE))
    expect(player.status.get_by_role("link")).to_have_attribute(
        "href", re.compile(f"/{language}/rules/#")
    )
    player.press(said["Hint"])
    expect(player.status).to_contain_text(said["Why?"])
    faults = hard_to_read(player.element)
    player.button(said["More"]).click()
    faults += hard_to_read(player.element.locator(".kd-menu"))
    for name in "New game", "Statistics", "Settings", "Help", "Copy a link", "Pause":
        player.press(name if name == "Statistics" else said[name])
        expect(player.dialog).to_be_visible()
        faults += hard_to_read(player.dialog)
        player.press(said["Close"])
    assert faults == []


@pytest.mark.parametrize("address", ["play/", "puzzles/", "analyse/"])
def test_no_tool_leaves_its_box_in_any_window(reader, site, language, address):
    visit(reader, f"{site.url}{language}/{address}")
    board = Board(reader)
    board.wait_until_ready()
    faults = {}
    for width, height in (640, 360), (800, 600), (1280, 800), SMALL["viewport"].values():
        reader.set_viewport_size({"width": width, "height": height})
        faults[width] = hard_to_read(board.element.locator(".kd-tools"))
    assert not any(faults.values()), faults


def test_the_scoreboard_keeps_to_two_lines_on_a_usual_phone(tabs, site, language):
    player = player_of(tabs.open(**PHONE), site, language)
    player.load("deal=102&draw=3")
    expect(player.element.locator(".kd-about")).to_contain_text("102")
    about, figure = (player.element.locator(part).first for part in (".kd-about", ".kd-figure"))
    assert about.bounding_box()["height"] == pytest.approx(figure.bounding_box()["height"], abs=2)


def test_the_side_panel_leaves_a_message_and_its_button_room(tabs, site, language):
    player = player_of(tabs.open(), site, language)
    player.load("deal=1&draw=1")
    player.play("AH-F")
    player.expect_moves(1)
    player.open("deal=2&draw=3")
    expect(player.button(words(language)["Back to my game"])).to_be_visible()
    message = player.element.locator(".kd-message")
    for height in range(501, 962, 20):
        player.page.set_viewport_size({"width": 1280, "height": height})
        assert message.evaluate("box => box.scrollHeight - box.clientHeight") == 0, height


def test_the_calendar_has_the_languages_months(reader, site, language):
    visit(reader, f"{site.url}{language}/daily/")
    month = reader.evaluate(
        "lang => new Date().toLocaleDateString(lang, {month: 'long'})", language
    )
    expect(Board(reader).element).to_contain_text(month, ignore_case=True)


def test_an_untranslated_page_says_so_and_its_boards_speak_the_language(reader, site, language):
    visit(reader, f"{site.url}{language}/reference/fence/")
    expect(reader.locator("article")).to_have_attribute("lang", "en")
    expect(reader.locator("article > .kd-translation")).to_have_attribute("lang", language)
    undo = reader.get_by_role("button", name=words(language)["Undo"], exact=True).first
    assert undo.evaluate("button => button.closest('[lang]').lang") == language


def test_search_finds_the_languages_own_glossary(reader, site, language):
    questions = {
        "fr": {"Qu’est-ce que la pioche ?": "stock", "defausse": "waste", "Draw 3": "draw-3"},
        "es": {"¿Qué es el mazo?": "stock", "descarte": "waste"},
        "de": {"Was ist ein Talon?": "stock", "abraumen": "finish-game"},
    }
    # Loaded afresh: Material closes the search 125 ms after an instant navigation.
    reader.goto(f"{site.url}{language}/rules/summary/")
    reader.locator("header [for=__search]").first.tap()
    links = reader.locator(".md-search-result__link")
    for question, anchor in questions[language].items():
        reader.locator(".md-search__input").fill("")
        expect(links).to_have_count(0)
        reader.locator(".md-search__input").fill(question)
        expect(links.first).to_be_attached()
        found = links.evaluate_all("links => links.map(link => link.href)")
        assert found[1] == f"{site.url}{language}/glossary/#{anchor}"
    reader.locator(f".md-search-result__link[href$='glossary/#{anchor}']").tap()
    expect(reader.locator(f"#{anchor}")).to_be_in_viewport()


# Asks Material's own worker, since typing every entry's title would take a minute.
BEST_OF_THE_GLOSSARY = """async (folder) => {
    const worker = new Worker(JSON.parse(document.querySelector("#__config").text).search);
    const ask = (type, data) => new Promise((answered) => {
        worker.onmessage = (event) => answered(event.data.data);
        worker.postMessage({type, data});
    });
    const index = await (await fetch(folder + "search/search_index.json")).json();
    await ask(0, {...index, options: {}});
    const isEntry = ({location}) => location.startsWith("glossary/#");
    const best = {};
    for (const {title, location} of index.docs.filter(isEntry)) {
        best[location] = (await ask(2, title)).items.flat().find(isEntry)?.location;
    }
    return best;
}"""


@pytest.mark.parametrize("folder", ["", *(f"{language}/" for language in LANGUAGES)])
def test_each_entry_of_the_glossary_is_the_first_that_its_title_finds(page, site, folder):
    page.goto(site.url + "404.html")
    best = page.evaluate(BEST_OF_THE_GLOSSARY, site.url + folder)
    assert len(best) > 40
    # The search passes over “par”, which is also a French preposition.
    missed = {"glossary/#par"} if folder == "fr/" else set()
    assert {entry for entry, first in best.items() if first != entry} == missed


def switch(page, name):
    page.locator(".kd-languages .md-select button").tap()
    # Material notes each scroll in the history, which counts as a navigation.
    with page.expect_event("load"):
        page.get_by_role("link", name=name, exact=True).tap()


def test_the_switch_works_with_storage_blocked(tabs, site):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    page.add_init_script(NO_STORAGE)
    tabs.expect_error("Storage is denied")
    page.goto(site.url + "faq/")
    switch(page, "Deutsch")
    assert page.url == site.url + "de/faq/"


def test_the_switch_keeps_the_readers_place_in_a_long_section(tabs, site):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    page.goto(site.url + "history/#origins")
    picture = page.locator("img[src*=klondike-1914]")
    picture.evaluate("picture => picture.scrollIntoView({block: 'center'})")
    expect(page.locator("#klondike")).not_to_be_in_viewport()
    switch(page, "Français")
    assert page.url == site.url + "fr/history/#klondike"
    expect(picture).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    switch(page, "English")
    assert page.url == site.url + "history/"


def test_the_header_has_room_for_the_sites_name_beside_play(tabs, site, language):
    page = tabs.open(**PHONE)
    page.goto(f"{site.url}{language}/faq/")
    name = page.locator(".md-header__topic .md-ellipsis").first
    expect(page.locator(".kd-to-play")).to_be_visible()
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_browser_is_offered_its_language_once(tabs, site):
    page = tabs.open(locale="fr-CA", **PHONE)
    page.goto(site.url + "rules/summary/")
    offer = page.get_by_role("link", name="Lire ce site en français")
    expect(offer).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    with page.expect_navigation():
        offer.tap()
    assert page.url == site.url + "fr/rules/summary/"
    page.goto(site.url + "rules/summary/")
    expect(offer).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "folder", "press"),
    [
        ("de", "es/", ".kd-bubble button"),
        ("es", "", "article p"),
        ("it", "", ""),
        ("de", "de/", ""),
    ],
)
def test_the_offer_goes_at_a_tap_and_is_made_to_nobody_else(tabs, site, locale, folder, press):
    page = tabs.open(locale=locale, **PHONE)
    page.goto(f"{site.url}{folder}404.html")
    offer = page.locator(".kd-bubble:visible")
    if press:
        expect(offer).to_have_attribute("lang", locale)
        page.locator(press).first.tap()
    expect(offer).to_have_count(0)


def test_a_missing_page_is_reported_in_its_addresss_language(page, site, site_folder):
    page.route("**/lost/", lambda route: route.fulfill(path=site_folder / "404.html"))
    page.goto(site.url + "lost/")
    expect(page.locator("h1")).to_have_text("There is no such page")
    page.goto(site.url + "fr/rules/lost/", wait_until="commit")
    page.get_by_role("link", name="Aller à l’accueil").click()
    expect(page).to_have_url(site.url + "fr/")


def test_the_switch_keeps_the_page_the_game_and_the_choice_of_letters(tabs, site):
    page = tabs.open(reduced_motion="reduce", **PHONE)
    page.goto(site.url + "faq/")
    player = Player(page, site)
    visit(page, player.address + "?deal=1&draw=1")
    player.wait_until_open().play("AH-F")
    player.expect_moves(1)

    switch(page, "Deutsch")
    assert page.url == site.url + "de/play/"
    player.wait_until_open().expect_moves(1)
    expect(player.card("AH")).to_have_attribute("data-in", "FH")
    expect(player.card("QH")).to_have_accessible_name(re.compile("Dame"))

    def face():
        return player.card("QH").evaluate("card => getComputedStyle(card).backgroundImage")

    german = face()
    player.press(words("de")["Settings"])
    player.dialog.get_by_text("K Q J").tap()
    expect(page.locator("html")).to_have_attribute("data-kd-letters", "english")
    kept = face()
    player.press(words("de")["Close"])
    # The language menu lies under Close.
    player.outlast_double_tap()
    switch(page, "English")
    assert page.url == site.url + "play/"
    player.wait_until_open().expect_moves(1)
    assert german != kept == face()


def test_the_offline_copy_holds_only_the_language_in_use_and_says_so(site_folder, serve, tabs):
    server = serve(site_folder)
    page = tabs.open(service_workers="allow", reduced_motion="reduce")
    page.goto(server.url + "fr/play/")
    wait_until_kept(page)
    own = {re.sub(r"(^|/)index\.html$", r"\1", name) for name in files_of(site_folder, "fr")}
    kept = {address.removeprefix(server.url).partition("?")[0] for address in page.evaluate(KEPT)}
    assert {"fr/", "fr/glossary/", "fr/search/search_index.json"} <= kept
    assert kept - own <= {""}
    assert "fr/history/pictures/spread.svg" in kept

    server.unreachable = True
    page.context.set_offline(True)
    page.goto(server.url + "play/?deal=1&draw=1")
    assert page.url.startswith(server.url + "fr/play/")
    player = Player(page, server).wait_until_open()
    player.play("AH-F")
    player.expect_moves(1)
    player.press(words("fr")["Hint"])
    player.press(words("fr")["Why?"])
    player.status.get_by_role("link", name=words("fr")["Read more"]).click()
    expect(page).to_have_url(re.compile(f"{server.url}fr/strategy/planning/#."))
    expect(page.locator(f"#{page.url.partition('#')[2]}")).to_be_in_viewport()
    expect(page.locator("article:lang(fr)")).to_have_count(1)

    tabs.expect_error("ERR_")
    page.locator(".kd-languages .md-select button").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_role("alert")).to_contain_text("Changer de langue demande une connexion")
    assert page.url.startswith(server.url + "fr/strategy/")
