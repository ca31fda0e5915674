"""Mouse, touch, pen and keyboard on inline boards."""

import re

import pytest
from playwright.sync_api import expect

from klondike import Game
from tests.support.boards import Board, Fingers
from tests.support.chromium import PHONE

PAGE = (
    """# Boards

```klondike
id: small
columns: ["TS", "?? (4D) 9H 8C", "9C", "TC", "2S AH", "(3C) AS"]
foundations: 3D
stock: 5C 6C 7C KH QH JH
task: Put a nine on the ten of spades.
goal: 9H on TS
solution: 9H-1
hint: Look for a red nine.
```

```klondike
id: puzzle
columns: ["?? KS", "?? KH", "", "(2C) QD"]
task: Free the Queen.
goal: QD on KS and 2C in tableau and KS in column 3
par: true
```

```klondike
id: arrow
columns: ["TS", "9H", "TC"]
task: Follow the arrow.
goal: 9H on TS
arrows: 9H-1
```

```klondike
id: deal
deal: 1
dealing: true
```

```klondike
id: text
columns: ["TS", "9H"]
task: <img src=x onerror=alert(1)>
goal: 9H on TS
success: <b>bold</b> 9♥
```
"""
    + "Some more prose.\n\n" * 60
)


@pytest.fixture(scope="module")
def small_site(make_site):
    return make_site({"index.md": PAGE, "rules.md": "# Rules\n## Building\n"})


def open_boards(tabs, site, **options):
    page = tabs.open(**options)
    page.goto(site.url)
    Board(page).wait_until_ready()
    return page


@pytest.fixture(scope="module")
def desktop(shared_tabs, small_site):
    return open_boards(shared_tabs, small_site)


@pytest.fixture(scope="module")
def phone(shared_tabs, small_site):
    return open_boards(shared_tabs, small_site, **PHONE)


def fresh(page, name="small"):
    board = Board(page, f"#{name}")
    board.button("Reset").dispatch_event("click")
    expect(board.element).not_to_have_attribute("data-moved", "")
    board.bring_into_view()
    board.wait_until_still()
    return board


@pytest.fixture
def board(desktop):
    return fresh(desktop)


def expect_in(board, code, pile):
    expect(board.card(code)).to_have_attribute("data-in", pile)


def expect_at_rest(board, code, box):
    expect(board.element.locator("[data-held], [data-target], [data-aim]")).to_have_count(0)
    board.wait_until_still()
    assert board.card(code).bounding_box() == pytest.approx(box, abs=1)


def test_an_illegal_drop_slides_back_and_links_its_rule(board, small_site):
    home = board.card("9C").bounding_box()
    board.drag("9C", "1")
    expect(board.status).to_contain_text(
        "The 9♣ is black, and so is the 10♠: colours must alternate"
    )
    link = board.status.get_by_role("link")
    assert link.evaluate("a => a.href") == small_site.url + "rules/#building"
    expect_at_rest(board, "9C", home)


def test_a_drop_goes_to_the_legal_pile_even_if_an_illegal_one_is_overlapped_more(board):
    (x3, y), (x4, _) = board.grip(board.pile("3")), board.grip(board.pile("4"))
    board.drag_to("9H", (x3 + (x4 - x3) * 0.3, y))
    expect_in(board, "9H", "4")
    expect_in(board, "8C", "4")
    expect(board.status).to_have_text("9♥ and 1 more onto the 10♣ in column 4. The 4♦ turns over.")
    expect(board.card("9H")).to_have_attribute("data-last", "")


def test_legal_targets_light_up_during_a_drag(board):
    board.drag("9H", "4", release=False)
    lit = board.element.locator("[data-target]")
    assert lit.evaluate_all("cards => cards.map(card => card.dataset.card)") == ["TS", "TC"]
    expect(board.card("TC")).to_have_attribute("data-aim", "")
    board.page.mouse.up()
    expect(lit).to_have_count(0)
    expect_in(board, "9H", "4")


def test_a_tap_goes_to_the_right_and_a_double_click_is_one_move(board):
    board.page.mouse.click(*board.grip(board.card("9H")))
    expect_in(board, "9H", "4")
    board.card("AS").dblclick()
    expect_in(board, "AS", "FS")
    board.play("draw")
    expect(board.status).to_have_text("Turned the 5♣.")
    board.button("Undo").click()
    board.button("Undo").click()
    expect_in(board, "AS", "6")
    expect_in(board, "9H", "4")


def test_a_tap_follows_the_arrow_on_show(desktop):
    board = fresh(desktop, "arrow")
    board.card("9H").click()
    expect_in(board, "9H", "1")


def test_every_quick_tap_on_the_stock_counts(board):
    board.page.mouse.click(*board.grip(board.pile("stock")), click_count=5)
    expect(board.status).to_have_text("Turned the Q♥.")
    assert board.face_up()["waste"] == ["5C", "6C", "7C", "KH", "QH"]


def test_a_foundation_card_does_not_come_down_on_a_tap(board):
    board.card("3D").click()
    expect(board.status).to_contain_text("until a column ends in a black 4")
    expect_in(board, "3D", "FD")


@pytest.mark.parametrize("ending", ["outside", "right click", "blur"])
def test_an_interrupted_drag_never_strands_a_card(board, ending):
    home = board.card("9H").bounding_box()
    mouse = board.page.mouse
    board.drag("9H", "1", release=False)
    if ending == "outside":
        mouse.move(-40, -40)
    elif ending == "right click":
        mouse.click(*board.grip(board.pile("1")), button="right")
    else:
        board.page.evaluate("dispatchEvent(new Event('blur'))")
    mouse.up()
    expect_at_rest(board, "9H", home)
    expect_in(board, "9H", "2")


def test_a_pen_drags(board):
    session = board.page.context.new_cdp_session(board.page)
    start, end = board.grip(board.card("9H")), board.grip(board.pile("1"))
    for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
        event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", event | {"clickCount": 1})
    expect(board.status).to_contain_text("Well done!")


def test_the_solution_is_shown_and_does_not_count_as_solving(board):
    board.element.evaluate(
        "board => board.addEventListener('klondike-solved', e => board.solved = e.detail.moves)"
    )
    board.button("Hint").click()
    expect(board.status).to_have_text("Look for a red nine.")
    board.button("Show solution").click()
    expect(board.status).to_contain_text("That meets the goal.")
    assert board.element.evaluate("board => board.solved") is None
    board = fresh(board.page)
    for move in ("draw", "9H-1"):
        board.play(move)
    expect(board.status).to_contain_text("Well done!")
    assert board.element.evaluate("board => board.solved") == 2


def test_a_puzzle_says_when_its_goal_is_out_of_reach(desktop):
    board = fresh(desktop, "puzzle")
    board.play("KH-3")
    expect(board.status).to_contain_text("No moves are left that can get the K♠ into column 3.")
    board.button("Undo").click()
    expect_in(board, "KH", "2")
    board.play("KS-3")
    expect_in(board, "KS", "3")
    board.play("QD-3")
    expect(board.status).to_contain_text("No way is shorter.")


def test_the_deal_goes_card_by_card_and_back(desktop):
    board = fresh(desktop, "deal")
    tableau = board.element.locator(".kd-column .kd-card")
    expect(tableau).to_have_count(0)
    for _ in range(28):
        board.button("Next").dispatch_event("click")
    board.expect_position(Game.from_number(1).position)
    board.button("Back").click()
    expect(tableau).to_have_count(27)


def test_an_authors_text_stays_text(desktop):
    board = fresh(desktop, "text")
    board.play("9H-1")
    expect(board.status).to_have_text("Well done! <b>bold</b> 9♥")
    expect(board.element.locator("img, b")).to_have_count(0)


def test_a_face_down_card_does_not_say_which_it_is(board):
    assert not re.search("4D|4 of diamonds|5C", board.table.inner_html())
    name = "Column 2, 2 face down, 9 of hearts, 8 of clubs"
    expect(board.pile("2")).to_have_accessible_name(name)
    expect(board.pile("FH")).to_have_accessible_name("Hearts foundation, empty")


def cursor(board):
    name = board.table.get_attribute("aria-activedescendant")
    return board.page.locator(f"#{name}").get_attribute("aria-label")


def test_the_keyboard_moves_runs_and_leaves_the_theme_alone(board):
    keys = board.page.keyboard
    address = board.page.url
    board.table.focus()
    for key in ("w", "ArrowDown"):
        keys.press(key)
    while cursor(board) != "8 of clubs":
        keys.press("ArrowRight")
    keys.press("ArrowUp")
    assert cursor(board) == "9 of hearts"
    for key in ("Space", "ArrowLeft", "Space"):
        keys.press(key)
    expect_in(board, "9H", "1")
    keys.press("u")
    expect_in(board, "9H", "2")
    keys.press("r")
    expect_in(board, "9H", "1")
    for key in "np,.s/d":
        keys.press(key)
    expect(board.status).to_contain_text("Turned the 5♣.")
    keys.press("f")
    expect(board.status).to_contain_text("must wait for the A♣")
    assert board.page.url == address
    expect(board.table).to_be_focused()
    keys.press("Tab")
    expect(board.status.get_by_role("link")).to_be_focused()
    keys.press("Tab")
    expect(board.button("Undo")).to_be_focused()


def test_the_help_sheet_opens_and_gives_the_focus_back(board):
    board.table.focus()
    board.page.keyboard.press("?")
    expect(board.page.get_by_role("dialog", name="Keys")).to_contain_text("Turn the stock")
    board.page.keyboard.press("Escape")
    expect(board.table).to_be_focused()


def test_a_screen_readers_click_is_a_tap(board):
    board.card("AH").evaluate("card => card.click()")
    expect_in(board, "AH", "FH")


def test_a_finger_drags_a_card_without_scrolling(phone):
    board = fresh(phone)
    scroll = phone.evaluate("scrollY")
    Fingers(phone).swipe(board.grip(board.card("9H")), board.grip(board.pile("1")))
    expect_in(board, "9H", "1")
    assert phone.evaluate("scrollY") == scroll


def test_a_finger_taps_once_for_each_move(phone):
    board = fresh(phone)
    board.card("AH").tap()
    expect_in(board, "AH", "FH")
    board.pile("stock").tap()
    expect(board.status).to_have_text("Turned the 5♣.")
    assert board.face_up()["waste"] == ["5C"]


def test_a_second_finger_or_a_cancelled_touch_strands_nothing(phone):
    board = fresh(phone)
    fingers = Fingers(phone)
    home = board.card("9H").bounding_box()
    start, end, other = (board.grip(board.card(code)) for code in ("9H", "TS", "AS"))
    fingers.send("Start", start)
    fingers.send("Move", end)
    fingers.send("Start", end, other)
    expect(board.element.locator("[data-held]")).to_have_count(2)
    fingers.send("Cancel")
    expect_at_rest(board, "9H", home)
    expect_in(board, "AS", "6")


def test_a_swipe_on_the_felt_scrolls_the_page(phone):
    board = fresh(phone)
    scroll = phone.evaluate("scrollY")
    column = board.pile("1").bounding_box()
    x, y = column["x"] + 10, column["y"] + column["height"] - 4
    Fingers(phone).swipe((x, y), (x, y - 150))
    phone.wait_for_function("before => scrollY > before + 50", arg=scroll)


def test_first_moves_need_no_engine_and_a_later_one_waits_visibly(tabs, serve, small_site):
    slow = serve(small_site.folder)
    page = tabs.open(reduced_motion="reduce")
    held = []
    page.context.route(re.compile("wasm"), lambda route: held.append(route))
    page.goto(slow.url)
    board = Board(page, "#small")
    expect(board.element).to_have_attribute("data-engine", "loading")
    board.play("9C-1")
    expect(board.status).to_contain_text("colours must alternate")
    for _ in range(6):
        board.play("draw")
    expect(board.status).to_contain_text("still loading")
    assert 0 < len(board.face_up()["waste"]) < 6
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(board.status).to_have_text("Turned the J♥.")


def test_a_board_says_so_when_its_script_does_not_arrive(tabs, small_site):
    page = tabs.open()
    tabs.expect_error("Failed to load resource")
    page.route("**/main.js", lambda route: route.fulfill(status=404))
    page.goto(small_site.url)
    expect(Board(page).status).to_contain_text("did not arrive")
