"""Whole games for the Play and Analyse pages: lines to play, and a player to play them."""

import json
import random
import re
from functools import cache
from itertools import islice

from playwright.sync_api import expect

from klondike import DRAW_3, Game, Move
from klondike.coach import annotating
from klondike.deals.catalogue import winnable_numbers
from klondike.position import COLUMNS, FOUNDATIONS
from klondike.slices import finished
from klondike.solver import solve
from tests.support import saves
from tests.support.boards import Board, Fingers
from tests.support.pages import visit
from tests.support.players import newcomer_moves

# Six face-down cards under a run from King to Ace.
LONGEST_COLUMN = (
    "v1_d3_p1of3_f_tKC.KD.KH.QS.QC.QD.2C3C4C5C6C7C-KSQHJSTH9S8H7S6H5S4H3S2HAS"
    "_sAC8C9CTCJCAD2D3D4D5D6D7D8D9DTDJDAH3H5H7H9HJH2S4S_w6S8STS"
)
# A tap here goes past the 9♠, which belongs on the 10♦.
BEFORE_A_MISTAKE = "deal=1279&draw=3&moves=2C-4,TS-5,draw,AC-F,2C-F,draw"
NEARLY_WON = "v1_d1_p1_fKCKDJHJS_tKHQS.KSQH....._s_w"

_HOLD = """kinds => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (order) {
        if (kinds.includes(JSON.parse(order.request ?? "{}").do)) held.push([this, order]);
        else post.call(this, order);
    };
    window.release = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, order] of held) post.call(worker, order);
    };
}"""
_AS_STATISTICS = """button => {
    button.dataset.do = "statistics";
    button.click();
    button.dataset.do = "games";
}"""


@cache
def winning_game(rules):
    """A catalogue deal's number, and a line that wins it."""
    for number in winnable_numbers(rules):
        solution = solve(Game.from_number(number, rules).start, states=2_000)
        if solution.verdict == "win":
            return number, [str(move) for move in solution.moves]
    raise AssertionError("No catalogue deal was won quickly.")


def stuck_games(rules):
    """Winnable deals that a careless player has lost: each one's number and game."""
    for number in winnable_numbers(rules):
        game = Game.from_number(number, rules)
        for _ in islice(newcomer_moves(game, random.Random(number)), 300):
            if game.status == "stuck":
                yield number, game
                break


@cache
def blundered_game():
    """A stuck game of Draw 3 whose costliest mistake moved a card: its number, game and note."""
    for number, game in stuck_games(DRAW_3):
        verdict = finished(annotating(game)).verdict
        if verdict.kind == "mistake" and game.moves[verdict.note.index].card:
            return number, game, verdict.note
    raise AssertionError("No game had such a mistake.")


def query(number, rules, moves=()):
    line = f"&moves={','.join(map(str, moves))}" if moves else ""
    return f"deal={number}&draw={rules.draw}{line}"


class Player(Board):
    """The board of the Play or Analyse page."""

    def __init__(self, page, site, address="play/"):
        super().__init__(page)
        self.root = site.url
        self.address = site.url + address
        self.dialog = page.get_by_role("dialog").and_(page.locator("dialog"))

    def load(self, link=""):
        """Load the page afresh, which starts a new engine."""
        self.page.goto(self.address + (f"?{link}" if link else ""))
        return self.wait_until_open()

    def leave(self):
        visit(self.page, self.root + "reference/saved-data/")

    def open(self, link="", *, stored=None):
        """Come from another page, after replacing all that is stored if `stored` is given."""
        self.leave()
        if stored is not None:
            saves.replace_all(self.page, stored)
        visit(self.page, self.address + (f"?{link}" if link else ""))
        return self.wait_until_open()

    def wait_until_open(self):
        expect(self.element).to_have_attribute("data-fan", re.compile("."))
        return self

    def hold(self, *kinds):
        """Keep requests of these kinds from the worker until `release`, as a long search would."""
        self.page.evaluate(_HOLD, list(kinds))

    def release(self):
        self.page.evaluate("release()")

    def fact(self, name):
        return self.element.locator(f'[data-fact="{name}"]')

    def stored(self, name):
        return json.loads(self.page.evaluate(f"localStorage['klondike:{name}'] ?? 'null'"))

    def records(self, until=bool):
        """The saved games, last played first, once they satisfy `until`."""
        for _ in range(600):
            if until(found := saves.records(self.page)):
                return found
            self.page.wait_for_timeout(50)
        raise AssertionError(f"The saved games never came right: {found}")

    def counted(self):
        """Each deal's entry in the statistics, as the records hold it."""
        entries = [
            (game["countsAs"], game["counted"])
            for game in self.records()
            if game["counted"] and ("win" in game["counted"] or not game["solver"])
        ]
        return dict(sorted(entries, key=lambda item: ("win" in item[1], -item[1]["at"])))

    def open_statistics(self):
        """Open the sheet that Play has on a site without My games. The game stays open."""
        games = self.element.locator("[data-do=games]")
        expect(games).to_be_enabled()
        games.evaluate(_AS_STATISTICS)
        expect(self.dialog).to_be_visible()

    def figures(self):
        """The statistics sheet, by row."""
        self.press("Statistics")
        rows = self.dialog.locator("tbody tr").all_inner_texts()
        self.press("Close")
        return {name: cells for name, *cells in (row.split("\t") for row in rows)}

    def unfinished(self):
        """The titles of the games that wait under New game."""
        self.press("New game")
        names = self.dialog.locator(".kd-unfinished button").all_text_contents()
        self.press("Close")
        return [name.partition(",")[0] for name in names]

    def export(self):
        """The file that the open statistics sheet exports."""
        with self.page.expect_download() as download:
            self.press("Export")
        return download.value.path().read_bytes()

    def bring(self, content, answer):
        """Import a file into the open statistics sheet, which must then say `answer`."""
        file = {"name": "s.json", "mimeType": "application/json", "buffer": content}
        self.dialog.locator("[type=file]").set_input_files(file)
        expect(self.dialog).not_to_contain_text("Importing")
        expect(self.dialog).to_contain_text(answer)

    def game(self):
        """The last game saved, played through the engine."""
        saved = self.records()[0]
        game = Game.from_position(saved["start"])
        game.play_all(saved["moves"])
        return game

    def press(self, name):
        """Press a button of the open dialog, or else of the board, opening its menu if need be."""
        in_dialog = self.dialog.get_by_role("button", name=name, exact=True)
        if self.dialog.count():
            return in_dialog.click()
        if name == "Statistics":
            return self.open_statistics()
        menu = self.element.locator(".kd-menu", has=self.page.get_by_text(name, exact=True))
        if menu.count() and not self.button(name).count():
            self.button(menu.get_attribute("aria-label")).click()
        # The tool, which is Choose game while a game's end has New game as an `offer`.
        tool = self.element.locator('[data-do="new"]')
        own = tool if name == "New game" else self.button(name)
        # A dialog that the last press asked for may be about to open.
        own.or_(in_dialog).first.click()
        if name in ("New game", "Settings"):
            # These wait for the saved games, or for their code.
            expect(self.dialog).to_be_visible()
        return None

    def tool(self, name):
        return self.button(name).and_(self.element.locator(".kd-tools > button"))

    def offer(self, name):
        return self.button(name).and_(self.element.locator("[data-offer]"))

    def expect_moves(self, count):
        expect(self.fact("moves")).to_have_text(str(count))

    def play_out(self, game, line, by="mouse"):
        """Make each move here and in `game`, waiting for the board to show it."""
        fingers = Fingers(self.page) if by == "touch" else None
        for text in map(str, line):
            move = Move.parse(text)
            if by == "keyboard":
                self._type(game.position, move)
            elif fingers and move.card:
                ends = self.card(move.card.code), self.pile(move.pile)
                fingers.swipe(*map(self.grip, ends), steps=2)
            elif fingers:
                self.page.touchscreen.tap(*self.grip(self.pile("stock")))
            else:
                self.play(text)
            game.play(move)
            self.expect_position(game.position)

    def _type(self, position, move):
        keys = ["d"]
        if move.card:
            source = position.pile_of(move.card)
            across = ("waste", *FOUNDATIONS, *COLUMNS).index(source)
            above = position.face_up(source)[::-1].index(move.card)
            keys = ["w", *["ArrowRight"] * across, *["ArrowUp"] * above, move.to.lower()]
        for key in keys:
            self.page.keyboard.press(key)
