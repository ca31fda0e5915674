"""Playing a board as a reader does: with a real mouse, finger or keyboard."""

import json

from playwright.sync_api import expect

from klondike import Move

_LAYOUT = """board => Object.fromEntries([...board.querySelectorAll('[data-pile]')].map(pile => [
    pile.dataset.pile,
    [...pile.querySelectorAll('[data-card]')].map(card => card.dataset.card),
]))"""
_STILL = """board => Promise.allSettled(
    board.querySelector('.kd-table').getAnimations({subtree: true}).map(each => each.finished))"""


class Board:
    """One `<klondike-board>`, by selector or locator."""

    def __init__(self, page, where="klondike-board"):
        self.page = page
        self.element = page.locator(where).first if isinstance(where, str) else where
        self.table = self.element.locator(".kd-table")
        self.status = self.element.get_by_role("status")

    @property
    def settings(self):
        return json.loads(self.element.get_attribute("data-settings"))

    def card(self, code):
        return self.element.locator(f'[data-card="{code}"]')

    def pile(self, name):
        return self.element.locator(f'[data-pile="{name}"]')

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def wait_until_ready(self):
        expect(self.element).to_have_attribute("data-engine", "ready")

    def wait_until_still(self):
        self.element.evaluate(_STILL)

    def outlast_double_tap(self):
        self.page.wait_for_timeout(520)

    def bring_into_view(self):
        self.table.evaluate("table => table.scrollIntoView({block: 'center'})")

    def face_up(self):
        """The face-up cards of each pile on show."""
        return self.element.evaluate(_LAYOUT)

    def expect_position(self, position):
        """Wait until the board shows exactly the face-up cards of `position`."""
        piles = {pile: [card.code for card in position.face_up(pile)] for pile in self.face_up()}
        self.page.wait_for_function(
            f"([board, piles]) => JSON.stringify(({_LAYOUT})(board)) === JSON.stringify(piles)",
            arg=[self.element.element_handle(), piles],
        )

    def grip(self, locator):
        """A point near the top of a card or pile, which shows even in a long column."""
        box = locator.bounding_box()
        return box["x"] + box["width"] * 0.3, box["y"] + box["width"] * 0.12

    def drag_to(self, code, point, *, release=True):
        self.wait_until_still()
        mouse = self.page.mouse
        mouse.move(*self.grip(self.card(code)))
        mouse.down()
        mouse.move(*point, steps=2)
        if release:
            mouse.up()

    def drag(self, code, pile, **options):
        self.drag_to(code, self.grip(self.pile(pile)), **options)

    def play(self, text):
        """Make a move with the mouse: a click on the stock, or a drag."""
        move = Move.parse(text)
        if move.card:
            self.drag(move.card.code, move.pile)
        else:
            self.page.mouse.click(*self.grip(self.pile("stock")))


class Fingers:
    """Real touches, sent through the DevTools protocol."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        """`kind` is Start, Move, End or Cancel, and `points` are the fingers that are down."""
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._session.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def swipe(self, start, end, steps=5):
        self.send("Start", start)
        for step in range(1, steps + 1):
            self.send("Move", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)])
        self.send("End")
