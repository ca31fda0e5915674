"""Every board on the site, played with a real mouse on the live engine."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect

from klondike import Cause, Game
from klondike.notation import parse_position
from klondike_playground.service.board.words import RULE_ANCHORS
from tests.support.boards import Board
from tests.support.pages import page_addresses, visit
from tests.support.prebuilt import look_up, requests_in
from tests.support.pyodide import run_in_pyodide

TABLE = """table => [...table.querySelectorAll('.kd-pile, .kd-card')].map(piece =>
    [...piece.attributes]
        .filter(({name}) => !['data-highlight', 'data-cursor', 'id', 'style'].includes(name))
        .map(({name, value}) => `${name}=${value}`)
        .concat([...piece.style].map(name => name + piece.style.getPropertyValue(name)))
        .sort().join(' '))"""


@pytest.fixture(scope="module")
def reader(shared_tabs, site):
    """One tab for all pages: instant navigation keeps its engine running."""
    page = shared_tabs.open(reduced_motion="reduce", viewport={"width": 1000, "height": 1100})
    page.goto(site.url + "rules/")
    Board(page).wait_until_ready()
    return page


def start_of(board):
    return Game(parse_position(board.settings["lesson"]["start"], whole_pack=False))


def solve(board):
    game = start_of(board)
    drawn = board.table.evaluate(TABLE)
    for moves, _ in board.settings["solution"]:
        for move in moves:
            board.bring_into_view()
            board.play(move)
            game.play(move)
            board.expect_position(game.position)
    expect(board.element).to_have_attribute("data-solved", "")
    expect(board.status).to_contain_text("Well done!")
    board.button("Reset").click()
    expect(board.element).not_to_have_attribute("data-moved", "")
    assert board.table.evaluate(TABLE) == drawn, "the script draws what the build drew"


def step_through(board, index, steps):
    game = start_of(board)
    chooser = board.element.locator(f'[data-do="line {index}"]')
    for count, (moves, _) in enumerate(steps):
        button = chooser if count == 0 and chooser.count() else board.button("Next")
        button.dispatch_event("click")
        game.play_all(moves)
    board.expect_position(game.position)
    if len(steps) > 1:
        expect(board.button("Next")).to_be_disabled()
        board.button("Back").click()
        board.expect_position(game.positions[-1 - len(steps[-1][0])])
    board.button("Reset").click()
    board.expect_position(game.start)


@pytest.mark.parametrize("address", page_addresses(with_boards=True))
def test_every_task_is_solved_and_every_line_is_stepped_through(reader, site, address):
    visit(reader, site.url + address)
    boards = [Board(reader, each) for each in reader.locator("klondike-board").all()]
    assert boards
    for fold in reader.locator(".kd-fold > summary").all():
        fold.click()
    for board in boards:
        board.wait_until_ready()
        kind = board.element.get_attribute("data-kind")
        if kind == "task":
            solve(board)
        if kind != "dealing":
            for index, steps in enumerate(board.settings.get("lines", [])):
                step_through(board, index, steps)
    assert sum("/worker/" in worker.url for worker in reader.workers) == 1


def test_the_rules_have_a_board_for_every_rule_and_an_anchor_for_every_refusal(site_folder):
    rules = (site_folder / "rules/index.html").read_text(encoding="utf-8")
    assert rules.count("<klondike-board") >= 15
    assert set(RULE_ANCHORS) == set(Cause)
    assert [name for name in RULE_ANCHORS.values() if f'id="{name}"' not in rules] == []


def test_prebuilt_replies_equal_those_of_the_engine_in_pyodide(site_folder):
    cases = []
    for address in ("", "rules/"):
        markup = (site_folder / address / "index.html").read_text(encoding="utf-8")
        for found in re.findall(r'data-kind="(?:task|play)"[^>]*data-settings="([^"]+)"', markup):
            settings = json.loads(unescape(found))
            prebuilt = json.loads((site_folder / address / settings["replies"]).read_bytes())
            for moves, action in requests_in(prebuilt):
                request = {"do": "turn", "lesson": settings["lesson"], "moves": " ".join(moves)}
                cases.append((request | {"action": action}, look_up(prebuilt, moves, action)))
    assert len(cases) > 500
    requests = json.dumps([request for request, _ in cases])
    output = run_in_pyodide(
        "import json\nfrom klondike_playground.service.requests import handle\n"
        f"for request in json.loads({requests!r}):\n"
        "    print(list(handle(json.dumps(request)))[-1])"
    )
    assert [json.loads(line)["reply"] for line in output.splitlines()] == [r for _, r in cases]
