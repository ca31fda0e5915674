"""Firefox and WebKit under Selenium, and a player to use them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from klondike.position import COLUMNS, FOUNDATIONS
from tests.slow.programs import program, running


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1200x24"]
    with running(*screen, stdout=subprocess.PIPE, text=True) as xvfb:
        environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def wait(driver, condition, what=""):
    waiting = WebDriverWait(driver, 120, 0.05, [StaleElementReferenceException])
    return waiting.until(lambda _: condition(), what)


class Player:
    """Plays on one board by its public attributes alone."""

    def __init__(self, driver, board="klondike-board", by="mouse"):
        self.driver, self.board, self.by = driver, board, by
        self.wait_for("[data-engine=ready]")
        driver.execute_script(
            "document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", board
        )

    def wait_for(self, selector):
        """Wait until the board matches, or holds, something."""
        find = self.driver.find_elements
        return wait(self.driver, lambda: find("css selector", self.board + selector), selector)[0]

    def point_at(self, selector):
        """A point near the top of a card or pile, once it has stopped moving."""
        return self.driver.execute_async_script(
            """const [selector, done] = arguments;
            const element = document.querySelector(selector);
            const motions = element.getAnimations().map((motion) => motion.finished);
            Promise.allSettled(motions).then(() => {
                const box = element.getBoundingClientRect();
                done([Math.round(box.x + box.width / 2), Math.round(box.y + 8)]);
            });""",
            f"{self.board} {selector}",
        )

    def drag(self, start, end):
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.by, self.by), duration=0)
        pointer = actions.pointer_action.move_to_location(*start).pointer_down()
        if end != start:
            pointer.move_to_location(start[0], start[1] + 20).move_to_location(*end)
        pointer.pointer_up()
        actions.perform()

    def move(self, card, pile):
        self.drag(self.point_at(f"[data-card='{card}']"), self.point_at(f"[data-pile='{pile}']"))
        self.wait_for(f" [data-card='{card}'][data-in='{pile}']")

    def tap(self, selector):
        point = self.point_at(selector)
        self.drag(point, point)

    def play(self, game, move):
        """Make a move here and in `game`, and wait for the board to show it."""
        game.play(move)
        if move.card:
            return self.move(move.card.code, move.pile)
        self.tap("[data-pile=stock]")
        waste = game.position.waste
        return self.wait_for(f" [data-card='{waste[-1]}']" if waste else " [data-pile=waste]:empty")

    def expect_position(self, position):
        for pile in ("waste", *FOUNDATIONS, *COLUMNS):
            for card in position.face_up(pile):
                self.wait_for(f" [data-card='{card}'][data-in='{pile}']")
