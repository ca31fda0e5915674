"""In a made-up language, no English shows or is spoken on any board, page or dialog."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from klondike import DRAW_3
from tests.support import saves
from tests.support.boards import Board
from tests.support.editor import Editor
from tests.support.games import BEFORE_A_MISTAKE, NEARLY_WON, Player, blundered_game, query
from tests.support.pages import visit
from tests.support.pseudo import pseudo, write_pseudo
from tests.support.records import many_games
from tests.support.solving import Solver, collection_of, short_row, wrong_move

# One each from the styles, an accessible name and a script, to show that an escape is seen.
LEFT_OUT = {"Press Next to take one step.", "Cards", "Put back."}

# The author writes Greek.
BOARDS = f"""
```klondike
id: task
title: Α Q♥
columns: ["TS", "?? 9H", "9C", "TD"]
task: Β
goal: 9H on TS
par: true
```

```klondike
id: line
deal: 1
draw: 3
reveal: true
lines:
  Γ: draw draw
```

```klondike
id: dealing
deal: 1
dealing: true
```

```klondike
id: diagram
deal: 1
labels: true
```

```klondike
id: play
position: {NEARLY_WON}
play: true
show: stock foundations tableau score
```
"""
PAGES = {
    "index.md": BOARDS,
    "play.md": "```klondike\npage: play\n```",
    "analyse.md": "```klondike\npage: analyse\n```",
    "games.md": "```klondike\npage: games\n```",
    "daily.md": "```klondike\npage: daily\n```",
    "puzzles/index.md": "```klondike\npage: puzzles\n```",
    "day.md": "```klondike\npage: puzzle of the day\n```",
    "editor.md": "```klondike\npage: editor\n```",
    "rules.md": "Δ",
    "strategy.md": "Ε",
}

# Notes every text of ours as it appears, however briefly, and whether it is hidden or not.
_WATCH = """
window.said = new Set();
window.look = (styles) => {
  const ours = ".kd-block, .kd-analyse, .kd-dialog";
  for (const element of document.querySelectorAll(`${ours}, :is(${ours}) *`)) {
    if (element.matches("script, style")) continue;
    for (const { nodeType, data } of element.childNodes) {
      if (nodeType === Node.TEXT_NODE) said.add(data.replace(/<.*?>/g, ""));
    }
    for (const name of ["aria-label", "placeholder", "title", "alt"]) {
      said.add(element.getAttribute(name) ?? "");
    }
    for (const part of styles ? ["::before", "::after"] : []) {
      said.add(getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1] ?? "");
    }
  }
};
const options = { subtree: true, childList: true, attributeFilter: ["aria-label"] };
new MutationObserver(() => look(false)).observe(document, options);
"""
_COLOUR = "element => getComputedStyle(element).color"
# Notation, the keys that are named by their letters, and the choice of English indexes.
_NO_LANGUAGE = re.compile(r"\b[2-9TAJQK][CDHS](-\w)?\b|^([CDFGHRUWX]|K Q J)$")


@pytest.fixture(scope="module")
def site(make_site, tmp_path_factory):
    path = write_pseudo(tmp_path_factory.mktemp("po") / "eo.po", LEFT_OUT)
    return make_site(
        PAGES | {"puzzles/all.csv": collection_of([short_row()])},
        plugins=[{"klondike": {"catalogue": str(path)}}],
    )


@pytest.fixture(scope="module")
def page(shared_tabs, site):
    page = shared_tabs.open(reduced_motion="reduce")
    page.add_init_script(_WATCH)
    page.goto(site.url)
    return page


def english(page):
    """The texts with any English in them, since this was last asked."""
    texts = page.evaluate("() => { look(true); const all = [...said]; said.clear(); return all }")
    assert len(texts) > 20
    return {text for text in texts if re.search("[A-Za-z]", _NO_LANGUAGE.sub("", text))}


def press(board, name, status=None):
    if isinstance(board, Player):
        board.press(pseudo(name))
    else:
        board.button(pseudo(name)).click()
    if status:
        hears(board, status)


def press_when_open(board, name):
    board.dialog.get_by_role("button", name=pseudo(name)).click()


def hears(board, words):
    expect(board.status).to_contain_text(pseudo(words))


def test_inline_boards_and_that_an_escape_would_be_seen(page):
    task, line, dealing, play = (
        Board(page, f"#{id}") for id in ("task", "line", "dealing", "play")
    )
    expect(task.element.get_by_role("img", name=pseudo("Queen of hearts"))).to_have_text(
        pseudo("Q♥")
    )
    task.play("9C-1")
    hears(task, "colours must alternate")
    task.play("9C-4")
    press(task, "Undo", "Move undone")
    task.play("9H-1")
    hears(task, "No way is shorter")
    red = task.element.locator(".kd-title .kd-name").evaluate(_COLOUR)
    nine, ten = (task.status.locator(".kd-name").nth(at).evaluate(_COLOUR) for at in (0, 1))
    assert red == nine != ten
    press(task, "Show solution", "That meets the goal")
    page.evaluate("look(true)")
    line.button("Γ").click()
    hears(line, "on top")
    press(dealing, "Next", "starts with a face-up card")
    play.wait_until_ready()
    play.bring_into_view()
    play.table.focus()
    for key in "w", *["ArrowRight"] * 5, "Space":
        page.keyboard.press(key)
    hears(play, "Holding the Q♠")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    page.locator("dialog .kd-close").click()
    press(play, "Finish game", "The game is won")
    assert english(page) == LEFT_OUT


def test_the_play_page(page, site):
    player = Player(page, site)
    visit(page, player.address)
    english(page)  # The last page's.
    player.wait_until_open().play("draw")
    player.expect_moves(1)
    player.drag(player.face_up()["waste"][-1], "stock")
    hears(player, "cannot be put back")
    press(player, "Show seen cards")
    for _ in "aim", "move", "plan":
        press(player, "Hint", "Why?")
    press(player, "Can I still win?", "The solver looked")
    press(player, "Show next move", "The solver")
    press(player, "Step through the win", "Step 1 of")

    number, lost, _ = blundered_game()
    visit(page, site.url + "rules/")
    visit(page, f"{player.address}?{query(number, DRAW_3, lost.moves)}")
    hears(player, "The game is stuck")
    page.evaluate("look(true)")
    player.element.locator(".kd-offers").get_by_text(pseudo("See what went wrong")).click()
    hears(player, "lost the game.")
    press(player, "All moves")
    press(player, "Try it again", "Your move: find")
    press(player, "Show me", "It was better")
    visit(page, f"{player.address}?{BEFORE_A_MISTAKE}")
    player.wait_until_open().play("draw")
    hears(player, "before you tap")
    press(player, "Take it back", "Taken back")

    for name in "Settings", "Help", "Copy a link", "Statistics", "New game":
        if name == "Statistics":
            player.open_statistics()
        else:
            press(player, name)
        expect(player.dialog).to_be_visible()
        if name == "Copy a link":
            expect(player.dialog).to_contain_text(pseudo("Whoever opens"))
        if name == "Statistics":
            press(player, "Reset")
            bad = {"name": "a.json", "mimeType": "application/json", "buffer": b"[]"}
            player.dialog.locator("[type=file]").set_input_files(bad)
            expect(player.dialog).to_contain_text(pseudo("That file is damaged"))
        if name == "New game":
            player.dialog.get_by_label(pseudo("Deal number")).fill("0")
            press(player, "Open")
            expect(player.dialog).to_contain_text(pseudo("is not a deal number"))
        page.evaluate("look(true)")
        press(player, "Close")

    visit(page, site.url + "rules/")
    page.evaluate("localStorage['klondike:settings'] = '{'")
    visit(page, f"{player.address}?deal=1&moves=KS-F")
    hears(player, "It has been set aside, not erased. This link cannot be opened. Move 1")
    visit(page, site.url + "rules/")
    visit(page, f"{player.address}?position={NEARLY_WON}")
    hears(player, "Set position")
    press(player, "Finish game", "You won!")
    assert english(page) == set()


def test_the_puzzles(page, site):
    solver, row = Solver(page, site), short_row()
    visit(page, site.url + "day/")
    english(page)
    expect(page.locator('[data-page="day"]')).to_contain_text(pseudo(f"Par {row.par}"))
    page.evaluate("look(true)")
    visit(page, solver.address + "?id=0")
    hears(solver, "No puzzle has the id")
    solver.play(wrong_move(row))
    hears(solver, "Not that way.")
    press(solver, "Go back")
    solver.expect_position(row.game().position)
    for offer in "Show aim", "Show move", "Show solution", "That is the solution":
        press(solver, "Hint", offer)
        solver.outlast_double_tap()
    for name in "Progress", "Themes", "Help":
        press(solver, name)
        expect(solver.dialog).to_be_visible()
        page.evaluate("look(true)")
        press(solver, "Close")
    press(solver, "My mistakes", "mistake")
    # The puzzle of the day is a diagram, whose name is one of those left out.
    assert english(page) == {"Cards"}


def test_the_analyse_page_and_a_restarted_worker(page, site):
    analyst = Player(page, site, "analyse/")
    # The tab would go back to the game that it last reviewed.
    visit(page, site.url + "rules/")
    page.evaluate("sessionStorage.clear()")
    visit(page, analyst.address)
    english(page)
    hears(analyst.wait_until_open(), "Paste a deal")
    analyst.bring_into_view()
    analyst.play("draw")
    hears(analyst, "Turned the")
    page.locator("[name=rules]").select_option("3 unlimited")
    hears(analyst, "This is the start under Draw 3, unlimited passes")
    press(analyst, "Show hidden cards")
    expect(analyst.element.locator(".kd-talon")).to_be_visible()
    press(analyst, "Copy a link or a block")
    expect(analyst.dialog).to_contain_text(pseudo("A board for a MkDocs page"))
    press(analyst, "Close")
    [worker] = page.workers
    worker.evaluate("setTimeout(() => close())")
    page.locator("[name=text]").fill("AS AS")
    page.keyboard.press("Enter")
    expect(page.locator(".kd-fault")).to_contain_text(pseudo("Line 1:"))
    assert english(page) == set()


def test_my_games_and_the_daily_deals(page, site):
    visit(page, site.url + "rules/")
    saves.replace_all(page, {"rows": many_games(12, datetime.now(UTC))})
    # Intl writes the dates, in the page's language. Chromium has no Esperanto, but it has Greek.
    english(page)
    for name, words in ("games/", "Latest on the right"), ("daily/", "Share result"):
        page.evaluate("document.documentElement.lang = 'el'")
        visit(page, site.url + name)
        expect(page.locator("klondike-board")).to_contain_text(pseudo(words))
        page.evaluate("look(true)")
    page.get_by_role("button", name=pseudo("Share result")).click()
    expect(page.locator("dialog")).to_contain_text(pseudo("It gives away no card"))
    assert {re.sub(r"[^A-Za-z]", "", text.partition("http")[0]) for text in english(page)} <= {""}


def test_the_editor_and_play_along(page, site):
    editor = Editor(page, site)
    visit(page, editor.address)
    english(page)
    editor.wait_until_open().pick("QH TS 5C 4C 3C AH AS")
    editor.table.focus()
    for key in "ArrowRight", "+", "Delete", "ArrowRight", "k", "h":
        page.keyboard.press(key)
    hears(editor, "is here twice")
    press(editor, "Undo", "Undone")
    for name in "New", "Link, block or file", "Help":
        press(editor, name)
        press_when_open(editor, "Close")
    press(editor, "Play along", "Make each move")
    editor.play("AH-F")
    hears(editor, "Which card has turned over")
    editor.pick("4D")
    press(editor, "Correct", "Which card is wrong?")
    editor.pick("AH 2C")
    hears(editor, "no longer holds")
    press(editor, "Rules")
    press_when_open(editor, "Done")
    assert english(page) == set()


def test_the_embedded_board_and_a_failed_download(tabs, site):
    tabs.expect_error("404")
    page = tabs.open()
    page.add_init_script(_WATCH)
    site.faults = {r"runtime/engine": "missing"}
    page.goto(site.url + "embed/")
    board = Board(page)
    hears(board, "Drag a card")
    board.play("draw")
    hears(board, "Turned the")
    expect(board.element).to_contain_text(pseudo("missing from the server"))
    site.faults = {}
    expect(page.locator("html")).to_have_attribute("lang", "eo")
    assert english(page) == set()
