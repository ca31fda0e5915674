"""The editor's page, used as a reader does."""

from playwright.sync_api import expect

from tests.support.games import Player
from tests.support.pages import visit


class Editor(Player):
    def __init__(self, page, site):
        super().__init__(page, site, "editor/")

    def open(self, link="", *, stored=None):
        """Come from another page, with `stored` as the saved work or else with none."""
        self.leave()
        self.page.evaluate(
            """text => text === null
                ? localStorage.removeItem('klondike:editor')
                : localStorage.setItem('klondike:editor', text)""",
            stored,
        )
        visit(self.page, self.address + (f"?{link}" if link else ""))
        return self.wait_until_open()

    def wait_until_open(self):
        expect(self.element.locator(".kd-card[data-card], .kd-blank").first).to_be_attached()
        return self

    def key(self, code):
        return self.element.locator(f'[data-pick="{code}"]')

    def pick(self, codes):
        for code in codes.split():
            self.key(code).click()

    def hears(self, words):
        expect(self.status).to_contain_text(words)

    def expect_cards(self, pile, codes):
        cards = self.pile(pile).locator("[data-card]")
        expect(cards).to_have_count(len(codes.split()))
        for at, code in enumerate(codes.split()):
            expect(cards.nth(at)).to_have_attribute("data-card", code)

    @property
    def now(self):
        return self.stored("editor")["now"]
