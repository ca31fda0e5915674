"""The editor: setting a position up, playing along, and the ways in and out."""

import json
import re

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, UNKNOWN, Game, PartialPosition, Rules
from klondike.notation import format_position
from klondike.notation.formats import read_partial
from klondike.position import lay_out
from klondike.solver import solve
from klondike_playground.service.editor.drafts import draft_of
from tests.support.boards import Board, Fingers
from tests.support.chromium import PHONE, axe_violations
from tests.support.editor import Editor
from tests.support.games import NEARLY_WON, Player
from tests.support.pages import visit
from tests.support.sites import ROOT

FRESH = PartialPosition.seen([Game.from_number(1).position])
UNLIT = "rgba(0, 0, 0, 0)"
TOPS = "QH TS 5C 4C 3C AH AS"
LINK = f"position={format_position(FRESH)}"
SURE = "v1_d1_p1_fKCKDJHJS_t??-KH.??-KS....._s_w"
GUESS = "v1_d1_p1_f6C8D7H6S_tKSQHJCTD.KCQDJS.KHQCJHTS9H.KDQSJDTC9D..7C8S??-9C.8C7S??-9S_s_w"
LOST = "v1_d1_p1_f_t" + "??" * 39 + "-2C.??-2S.??-4C.??-4S.??-6C.??-6S.??-8C_s_w"


@pytest.fixture(scope="module")
def editor(shared_tabs, site):
    page = shared_tabs.open(**PHONE, reduced_motion="reduce")
    page.goto(site.url + "editor/")
    return Editor(page, site)


@pytest.fixture(scope="module")
def beside_prose(make_site):
    """A site whose editor has no `fill`, between Material's two sidebars."""
    page = "# Editor\n\n## Set up\n\n```klondike\npage: editor\n```\n"
    return make_site({"index.md": page, "other.md": "# Other"})


def test_seven_taps_set_a_deal_up_with_no_engine_and_it_survives_a_reload(tabs, site):
    page = tabs.open(**PHONE | {"viewport": {"width": 320, "height": 568}})
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    editor = Editor(page, site).load()
    for code in ["QH", *TOPS.split()]:  # The first tap is a double one.
        editor.key(code).tap()
    editor.hears("The deal is ready")
    assert editor.now["draft"] == draft_of(FRESH.layout)
    boxes = [each.bounding_box() for each in (editor.key("KD"), editor.button("Play along"))]
    assert all(min(box["width"], box["height"]) >= 24 for box in boxes)
    assert all(box["y"] + box["height"] <= 568 for box in boxes)
    expect(editor.element).not_to_have_attribute("data-engine", "ready")
    editor.card("AS").tap()
    for fact in editor.fact("pile"), editor.fact("size"):
        assert fact.evaluate("fact => fact.scrollWidth <= fact.clientWidth")
    editor.load().expect_cards("7", "AS")
    editor.press("Undo")
    editor.hears("Pick the face-up card of column 7")
    editor.press("Play along")
    editor.hears("still to be named")


def test_a_game_under_way_by_keys_and_drags_with_its_faults(editor):
    page = editor.open().page
    editor.press("New")
    editor.press("A game under way")
    expect(editor.button("Play along")).to_have_css("background-color", UNLIT)
    editor.table.focus()
    page.keyboard.type("++10h9d")
    editor.hears("The 9♦ cannot lie on the 10♥")
    expect(editor.element.locator(".kd-card[data-fault]")).to_have_attribute("data-card", "9D")
    expect(editor.pile("1")).to_have_accessible_name(re.compile("2 face down.* Fault: The 9♦"))
    expect(editor.button("Play along")).to_have_css("background-color", UNLIT)
    assert axe_violations(page) == []
    editor.press("Play along")
    editor.hears("cannot lie on")
    fingers = Fingers(page)
    fingers.swipe(editor.grip(editor.card("9D")), editor.grip(editor.pile("4")))
    editor.expect_cards("4", "9D")
    expect(editor.element.locator("[data-fault]")).to_have_count(0)
    expect(editor.button("Play along")).not_to_have_css("background-color", UNLIT)
    fingers.swipe(editor.grip(editor.key("3S")), editor.grip(editor.pile("FH")))
    editor.expect_cards("FS", "3S")
    fingers.swipe(editor.grip(editor.card("9D")), editor.grip(editor.key("5H")))
    editor.expect_cards("4", "")
    editor.table.focus()
    for key in ["ArrowRight"] * 4 + ["-", "-", "ArrowRight", "k", "s"]:
        page.keyboard.press(key)
    editor.expect_cards("waste", "KS")
    draft = editor.now["draft"]
    assert (len(draft["stock"]), draft["waste"]) == (44, ["??", "KS"])
    page.get_by_role("button", name="Rules").click()
    editor.dialog.get_by_label("Draw 3").check()
    editor.press("Done")
    under = editor.pile("waste").locator(".kd-back")
    assert under.evaluate("card => getComputedStyle(card, '::after').content") == "none"


def test_playing_along_naming_cards_and_correcting_a_slip(editor):
    page = editor.open(f"{LINK}&draw=3").page
    editor.hears("Press Play along")
    editor.press("Play along")
    editor.hears("Make each move")
    editor.play("AH-F")
    editor.hears("Which card has turned over in column 6?")
    editor.press("Hint")
    editor.hears("Name the card first")
    assert axe_violations(page) == []
    editor.pick("4H")  # It is really the 4♦.
    editor.hears("The 4♥ turns over")
    editor.play("4H-3")
    editor.hears("column 6?")
    page.keyboard.type("9s")
    editor.expect_cards("6", "9S")
    editor.play("draw")
    editor.hears("Which is at the bottom?")
    editor.pick("KD 2H 4H")
    editor.hears("Another card was named as the 4♥")
    editor.pick("4D")
    editor.hears("Every move still holds")
    editor.expect_cards("3", "5C 4D")
    editor.expect_cards("waste", "KD 2H 4H")

    editor.open(stored=page.evaluate("localStorage['klondike:editor']"))
    editor.expect_cards("waste", "KD 2H 4H")
    editor.press("Hint")
    editor.hears("Why?")
    editor.press("Correct")
    editor.hears("Which card is wrong?")
    editor.card("4D").click()
    editor.hears("Which card is the 4♦ really?")
    editor.pick("8D")
    editor.hears("1 move no longer holds")
    assert editor.now["moves"] == "AH-F draw"
    editor.press("Undo")
    editor.expect_cards("3", "5C 4D")


def test_remove_takes_back_the_cards_just_picked_and_no_column_that_was_not_tapped(editor):
    editor.open().pick("QH TS 5D")
    editor.press("Remove")
    editor.hears("The 5♦ is removed. Pick the face-up card of column 3")
    editor.pick("5C 4C 3C AH 2S")
    editor.page.keyboard.press("Delete")
    editor.pick("AS")
    assert editor.now["draft"] == draft_of(FRESH.layout)
    for _ in range(8):
        editor.press("Remove")
    editor.hears("Tap the card to remove first")
    assert editor.now["draft"] == draft_of(lay_out([UNKNOWN] * 52, DRAW_1))
    editor.pile("3").click()
    editor.press("Remove")
    assert editor.now["draft"]["columns"][2] == {"hidden": [], "run": []}


def played_along(game):
    """The editor's saved work, with a game's moves played along."""
    now = {"draft": draft_of(game.start), "moves": " ".join(map(str, game.moves)), "along": True}
    now["cursor"] = {"pile": "1", "at": 0}
    return json.dumps({"version": 1, "now": now, "past": [], "future": []})


def test_other_rules_and_back_lose_no_move_and_no_pass(editor):
    game = Game.from_number(1, Rules(3, None))
    game.play_all(solve(game.start).moves[:42])
    editor.open(stored=played_along(game))
    before = editor.now
    editor.press("More")
    editor.element.locator("#kd-more").get_by_role("button", name="Rules").click()
    editor.dialog.get_by_label("Draw 1").check()
    editor.hears("no longer hold")
    editor.dialog.get_by_label("Draw 3").check()
    editor.press("Done")
    expect(editor.fact("count")).to_have_text("Moves 42")
    assert editor.now == before


def test_a_tap_asks_where_a_card_with_two_places_goes_and_a_used_key_can_be_cancelled(editor):
    game = Game.from_number(1, DRAW_3)
    game.play_all("AH-F AS-F")
    editor.open(stored=played_along(game)).card("JS").tap()
    editor.hears("Where does the J♠ go in your game?")
    editor.expect_cards("7", "JS")
    editor.button("Column 6").tap()
    editor.expect_cards("6", "QD JS")
    editor.press("Undo")
    editor.press("Hint")
    editor.press("Show move")
    editor.hears("Move the J♠ onto the Q♦")
    editor.card("JS").tap()
    editor.expect_cards("6", "QD JS")

    editor.open(f"{LINK}&moves=AH-F").hears("column 6?")
    before = editor.now
    editor.pick("QH")
    editor.hears("Another card was named as the Q♥")
    editor.press("Cancel")
    editor.hears("Nothing was changed. Which card has turned over in column 6?")
    expect(editor.button("Cancel")).to_have_count(0)
    assert editor.now == before


@pytest.mark.parametrize("name", ["Analyse", "Play"])
def test_the_cards_typed_here_come_back_from_another_page(editor, site, name):
    start = Game.from_number(7, DRAW_3).start
    editor.open("deal=7&draw=3").hears("Press Play along")
    editor.press("More")
    editor.button(name).click()
    player = Player(editor.page, site, f"{name.lower()}/")
    expect(editor.page).to_have_url(player.address)
    player.wait_until_open().expect_position(start)
    player.press("Open in the editor")
    editor.hears("Press Play along")
    assert editor.now["draft"] == draft_of(start)


@pytest.mark.parametrize("width", [800, 1000, 1280, 1600])
def test_it_fits_a_page_of_prose(beside_prose, page, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.goto(beside_prose.url)
    editor = Editor(page, beside_prose).wait_until_open()
    board = editor.element.bounding_box()
    parts = editor.element.locator(".kd-pile, .kd-palette button, .kd-pile-controls button")
    for box in filter(None, (part.bounding_box() for part in parts.all())):
        assert box["width"] >= 24
        assert box["x"] >= board["x"]
        assert box["x"] + box["width"] <= board["x"] + board["width"]
    assert editor.pile("1").bounding_box()["width"] >= 48
    assert editor.key("TS").evaluate("key => key.scrollWidth <= key.clientWidth")
    assert editor.element.locator(".kd-pile-row").bounding_box()["width"] >= 200


def test_the_sample_opens_and_damage_is_set_aside(editor):
    sample = (ROOT / "tests/data/editor-1.json").read_text(encoding="utf-8")
    editor.open(stored=sample).expect_cards("FH", "AH")
    editor.expect_cards("6", "4D")
    editor.press("Undo")
    editor.hears("column 6?")
    editor.open(stored=sample.replace('"QH"', '"<b>"')).hears("It has been set aside")


def test_a_link_replaces_the_work_only_if_it_is_good_and_undo_brings_it_back(editor):
    page = editor.open().page
    editor.pick("KS")
    for link, words in ("deal=1&moves=KS-F", "This link cannot be opened"), ("deal=1", "Undo"):
        editor.leave()
        visit(page, f"{editor.address}?{link}")
        editor.hears(words)
        expect(page).to_have_url(editor.address)
    editor.expect_cards("1", "QH")
    editor.press("Undo")
    editor.expect_cards("1", "KS")


def test_it_leads_to_a_link_a_block_a_file_and_play(editor, site):
    page = editor.open(LINK).page
    editor.press("Link, block or file")
    expect(editor.dialog.get_by_label("A link to this")).to_have_value(f"{editor.address}?{LINK}")
    expect(editor.dialog.get_by_label("MkDocs page")).to_have_value(re.compile(r"\?\?\*6 AS"))
    editor.dialog.get_by_label("in this format").select_option("Solvitaire JSON")
    with page.expect_download() as download:
        editor.press("Download")
    assert read_partial(download.value.path().read_text(encoding="utf-8")) == FRESH
    editor.dialog.get_by_label("in this format").select_option("ShootMe digits")
    expect(editor.dialog).to_contain_text("no way to write an unknown card")
    editor.press("Close")
    editor.press("More")
    editor.button("Play").click()
    expect(page).to_have_url(site.url + "play/")
    Player(page, site).wait_until_open().expect_position(FRESH.layout)


def test_a_board_opens_in_it_with_only_the_cards_that_have_shown(editor, site):
    page = editor.open().page
    game = Game.from_number(5, DRAW_3)
    game.play("draw")
    player = Player(page, site).open("deal=5&draw=3&moves=draw")
    player.expect_position(game.position)
    player.press("Open in the editor")
    editor.hears("42 cards had not shown, so they are hidden here. Press Play along")
    assert editor.now["draft"] == draft_of(PartialPosition.seen(game.positions).layout)
    editor.press("Show the hidden cards")
    expect(editor.button("Show the hidden cards")).to_have_count(0)
    assert editor.now["draft"] == draft_of(game.position)

    visit(page, site.url + "reference/fence/")
    task, link = Board(page), page.get_by_role("link", name="Open in the editor").first
    expect(link).to_have_css("opacity", "0")
    task.bring_into_view()
    task.card("9C").tap()
    expect(link).to_have_css("opacity", "1")
    link.tap()
    editor.hears("Undo brings back")
    assert editor.now["draft"]["columns"][1] == {"hidden": ["??"], "run": ["9H"]}
    assert (editor.now["draft"]["rest"], editor.now["draft"]["stock"]) == ("out", [])


def test_a_link_to_analyse_is_answered_and_a_certain_win_is_shown_whatever_turns(editor, site):
    page = editor.page
    editor.leave()
    page.goto(f"{site.url}analyse/?position={SURE}")
    editor.hears("Certainly. You can win however")
    expect(page).to_have_url(editor.address)
    assert axe_violations(page) == []
    editor.press("Show a way")
    unknown = ["QS", "QH"]
    game = Game.from_position(SURE.replace("??", "{}").format(*unknown))
    while not game.position.is_won:
        editor.hears("The solver moves")
        told = editor.status.text_content()
        rank, suit, column = re.search(r"the (\w)(.) to (?:column (\d))?", told).groups()
        move = f"{rank}{dict(zip('♥♠', 'HS', strict=True))[suit]}-{column or 'F'}"
        game.play(move)
        editor.play(move)
        expect(editor.status).not_to_have_text(told)
        for card in {card.code for _, run in game.position.columns for card in run} & {*unknown}:
            editor.key(card).tap()
            unknown.remove(card)
    editor.hears("You won!")
    page.go_back()
    expect(page).to_have_url(site.url + "reference/saved-data/")


@pytest.mark.parametrize(
    ("position", "button", "words"),
    [
        (GUESS, "Analyse", r"won all 2 ways .* may have to guess.* your chance is about \d+%"),
        (LOST, "Can I still win?", "Certainly not"),
        (NEARLY_WON, "Can I still win?", r"won in 4 moves\.\s*No win is shorter"),
    ],
    ids=["guess", "lost", "known"],
)
def test_can_i_still_win(editor, position, button, words):
    editor.open(f"position={position}").hears("Press Play along")
    editor.press(button)
    expect(editor.status).to_contain_text(re.compile(words))


def test_a_long_search_answers_early_can_be_stopped_and_holds_up_no_move(editor):
    page = editor.open(f"{LINK}&draw=3").page
    editor.hears("Press Play along")
    editor.press("Can I still win?")
    expect(editor.status.locator("progress")).to_be_visible()
    editor.hears("your chance is")
    editor.press("Stop")
    expect(editor.status.locator("progress")).to_have_count(0)
    expect(editor.status).to_contain_text(re.compile(r"your chance is .*%\.\s*$"))
    editor.press("Can I still win?")
    editor.hears("Still counting")
    page.keyboard.press("d")  # The focus is on the button, and not on the table.
    editor.hears("Which is at the bottom?")
    expect(editor.button("Cancel").or_(editor.button("Stop"))).to_have_count(0)


def test_a_link_to_play_with_unknown_cards_is_played_along(editor, site):
    editor.leave()
    editor.page.goto(f"{site.url}play/?{LINK}")
    editor.hears("Some cards are unknown, so this is Play along")
    expect(editor.button("Can I still win?")).to_be_visible()
    assert editor.now["draft"] == draft_of(FRESH.layout)
