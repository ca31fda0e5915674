"""The Puzzles page, and puzzles picked from the collection by what they are like."""

from functools import cache
from itertools import count

from playwright.sync_api import expect

from klondike import Game
from klondike.coach import annotate
from klondike.puzzles import Puzzle, Standing
from tests.support import saves
from tests.support.games import Player
from tests.support.pages import visit
from tests.support.players import play_naively
from tools.puzzle_rows import COLLECTION, read_rows


@cache
def rows():
    return {row.id: row for row in read_rows()}


def collection_of(chosen):
    """The text of a collection with only these rows."""
    header = COLLECTION.read_text(encoding="utf-8").partition("\n")[0]
    return "\n".join([header, *(",".join(row) for row in chosen)]) + "\n"


def wrong_move(row):
    """A first move that is a wrong turn, if there is one."""
    game = row.game()
    puzzle = Puzzle(game, row.goal)
    moves = (move for move in game.legal_moves() if move.card)
    return next((str(m) for m in moves if puzzle.judge([m]).standing is Standing.WRONG), None)


@cache
def short_row():
    """A puzzle with a short solution, in which a first move can go wrong."""
    by_length = sorted(rows().values(), key=lambda row: (len(row.solution.split()), row.id))
    turns = (row for row in by_length if row.goal == "1 turned" and not row.passes)
    return next(row for row in turns if wrong_move(row))


@cache
def mistaken_game():
    """A beginner's game as far as its first mistake: its number, the game and that note."""
    for number in count(1):
        whole = play_naively(Game.from_number(number))
        notes = [note for note in annotate(whole) if note.mark == "mistake"]
        if notes and notes[0].better[-1].card and len(notes[0].better) < 12:
            game = Game(whole.start)
            game.play_all(whole.moves[: notes[0].index + 1])
            return number, game, notes[0]
    raise AssertionError


class Solver(Player):
    """The board of the Puzzles page."""

    def __init__(self, page, site):
        super().__init__(page, site, "puzzles/")
        self.element = page.locator('[data-page="puzzles"]')
        self.rating = self.fact("rating")

    def open(self, link="", *, stored=None):
        """Come from another page, after replacing all that is stored if `stored` is given."""
        visit(self.page, self.root + "reference/")
        if stored is not None:
            saves.replace_all(self.page, stored)
        visit(self.page, self.address + (f"?{link}" if link else ""))
        return self.wait_until_open()

    def row(self, other_than=""):
        """Wait for a puzzle of the collection, and return its row."""
        self.page.wait_for_selector(f'[data-page="puzzles"][data-id]:not([data-id="{other_than}"])')
        row = rows()[self.element.get_attribute("data-id")]
        self.expect_position(row.game().position)
        return row

    def solve(self, row, by="mouse"):
        self.play_out(row.game(), row.solution.split(), by)
        expect(self.element).to_have_attribute("data-solved", "")

    def follow(self, link):
        """Click a link of the menu."""
        if not link.is_visible():
            self.button("More").click()
        link.click()

    def give_up(self):
        """Miss the puzzle without the engine, by asking for its game and then staying."""
        link = self.element.locator(".kd-whole-game").first
        self.follow(link)
        link.evaluate("""link => link.addEventListener("click", (event) => {
            event.preventDefault();
            event.stopPropagation();
        }, {once: true})""")
        self.press("Open it anyway")

    def results(self):
        attempts = saves.attempts(self.page)
        return [(attempt["id"], attempt["result"]) for attempt in attempts]
