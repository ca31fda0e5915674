"""The Puzzles page, and puzzles picked from the collection by what they are like."""

import json
from functools import cache

from playwright.sync_api import expect

from klondike.puzzles import Puzzle, Standing
from tests.support.boards import Board
from tools.puzzle_rows import read_rows


@cache
def rows():
    return {row.id: row for row in read_rows()}


def wrong_move(row):
    """A first move that is a wrong turn, if there is one."""
    game = row.game()
    puzzle = Puzzle(game, row.goal)
    moves = (move for move in game.legal_moves() if move.card)
    return next((str(m) for m in moves if puzzle.judge([m]).standing is Standing.WRONG), None)


class Solver(Board):
    """The board of the Puzzles page."""

    def __init__(self, page, site):
        super().__init__(page, '[data-page="puzzles"]')
        self.address = site.url + "puzzles/"
        self.rating = self.element.locator('[data-fact="rating"]')

    def load(self, query=""):
        self.page.goto(self.address + query)
        return self.on_table()

    def on_table(self, other_than=""):
        """Wait for a puzzle, and return its row."""
        self.page.wait_for_selector(f'klondike-board[data-id]:not([data-id="{other_than}"])')
        row = rows()[self.element.get_attribute("data-id")]
        self.expect_position(row.game().position)
        return row

    def play_all(self, row, moves):
        """Make moves from the puzzle's start, and wait for each."""
        game = row.game()
        for move in moves.split():
            self.play(move)
            game.play(move)
            self.expect_position(game.position)

    def solve(self, row):
        self.play_all(row, row.solution)
        expect(self.status).to_contain_text("Solved at par!")

    def attempts(self):
        text = self.page.evaluate("localStorage['klondike:puzzles']")
        return json.loads(text)["attempts"] if text else []

    def results(self):
        return [(attempt["id"], attempt["result"]) for attempt in self.attempts()]
