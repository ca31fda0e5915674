"""The frame of a whole game: its main button, its endings, the pause and the animation's speed."""

import json

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, DRAW_3, Game
from klondike.deals.grades import grade_of
from klondike.notation import format_position
from tests.support.games import LONGEST_COLUMN, NEARLY_WON, Player, blundered_game, query
from tests.support.looks import COVERED_RANKS, hard_to_read
from tests.support.pages import visit
from tests.support.records import LOST, WON

_GOLD = """board => [...board.querySelectorAll('button')]
    .filter(each => each.checkVisibility())
    .filter(each => getComputedStyle(each).backgroundColor === 'rgb(255, 210, 77)')
    .map(each => each.textContent)"""
_PROMPT = """line => line.firstElementChild.offsetWidth > 1
    ? '' : getComputedStyle(line, '::before').content"""
_TIME_THE_CARDS = """() => {
    const animate = Element.prototype.animate;
    window.slides = [];
    Element.prototype.animate = function (frames, timing) {
        if (frames.translate) slides.push(timing.duration);
        return animate.call(this, frames, timing);
    };
}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(viewport={"width": 320, "height": 568}), site).load()


def main_buttons(player):
    return player.element.evaluate(_GOLD)


def history(sample, grade, count, /, **settings):
    """What is stored after so many deals of Draw 1 that ended as the sample did."""
    plain = {name: value for name, value in sample.items() if not name.startswith("daily")}
    rows = [
        plain | {"key": f"g{at}", "countsAs": f"draw1:{100_001 + at}", "grade": grade}
        for at in range(count)
    ]
    return {"rows": rows, "settings": json.dumps({"version": 1, **settings})}


def grade_dealt(player, button):
    before = player.records()[0]["key"]
    button.click()
    record = player.records(until=lambda games: games[0]["key"] != before)[0]
    assert record["grade"] == grade_of(int(record["deal"]), player.game().rules)
    return record["grade"]


def test_small_print_and_a_tight_label_are_noticed(page):
    page.set_content(
        '<main><p role="status" style="font-size: 15px">Won</p>'
        '<i style="font-size: 12px">Time</i>'
        '<button style="padding: 0; border: 0">Skip</button>'
        '<style>u::after { content: "24"; font-size: 12px }</style><u></u>'
        '<p><i class="kd-label">Stock</i><i class="kd-label">Waste</i></p></main>'
    )
    faults = ["small: Won", "small: Time", "touching: Skip", "touching: Waste", "small: 24"]
    assert hard_to_read(page.locator("main")) == faults


def test_each_moment_has_one_main_button_and_can_be_read(player):
    assert main_buttons(player.open(stored={})) == ["Hint"]
    assert hard_to_read(player.element) == []
    number, game, _ = blundered_game()
    player.open(query(number, DRAW_3, game.moves))
    expect(player.offer("New game")).to_be_visible()
    assert main_buttons(player) == ["See what went wrong"]
    expect(player.button("New game")).to_have_count(1)
    assert hard_to_read(player.element) == []
    player.open(f"position={NEARLY_WON}")
    assert main_buttons(player) == ["Finish game"]
    expect(player.status).to_contain_text("you will win. Press Finish game.")
    player.press("Finish game")
    expect(player.offer("Review")).to_be_visible()
    assert main_buttons(player) == ["New game"]
    expect(player.button("New game")).to_have_count(1)
    expect(player.tool("Choose game")).to_be_visible()
    assert hard_to_read(player.element) == []
    assert grade_dealt(player, player.offer("New game")) == "easy"
    expect(player.tool("New game")).to_be_visible()
    expect(player.status).to_contain_text("Winnable, easy. Tap a card or the stock.")
    player.play("draw")
    player.expect_moves(1)
    expect(player.open().status).to_contain_text("Your game is as you left it.")
    expect(player.open("draw=3").fact("winnable")).to_have_text("Winnable, easy")
    expect(player.status).to_contain_text("Draw 3: the stock turns 3 cards at a time.")


@pytest.mark.parametrize(
    ("wins", "words", "main", "other"),
    [
        (1, "That is 1 win. Can you make it three?", "New game", "Review"),
        (3, "That makes three wins. Next step: Solve 18", "Go to Practice", "New game"),
        (4, "All 52 cards are home.", "New game", "Go to Practice"),
    ],
)
def test_a_win_says_how_far_the_path_has_come(player, wins, words, main, other):
    stored = history(WON, "hard", wins - 1)
    for number, row in enumerate(stored["rows"], 1):
        row["start"] = format_position(Game.from_number(number).start)
    player.open(f"position={NEARLY_WON}", stored=stored).press("Finish game")
    expect(player.offer(other)).to_be_visible()
    expect(player.status).to_contain_text(words)
    assert main_buttons(player) == [main]


def test_play_is_one_tap_away_and_deals_anew_after_a_win_but_back_shows_the_win(player):
    page, link = player.page, player.page.locator(".kd-to-play")
    player.open(f"position={NEARLY_WON}", stored={}).press("Finish game")
    expect(player.offer("New game")).to_be_visible()
    expect(link).to_be_hidden()
    visit(page, player.root + "practice/")
    page.go_back()
    expect(page.locator(".kd-win")).to_be_visible()
    visit(page, player.root + "practice/")
    link.click()
    expect(player.status).to_contain_text("Winnable, easy. Tap a card")
    player.expect_moves(0)


def test_between_moves_the_line_says_what_to_do_and_only_a_reader_hears_the_move(player):
    def after_taps(count):
        player.open(query(101, DRAW_1, ["draw"] * (count - 1)), stored={}).play("draw")
        player.expect_moves(count)
        return player.status

    expect(after_taps(1)).to_contain_text("Turned the")
    assert "Tap a card or the stock. If in doubt, press Hint." in player.status.evaluate(_PROMPT)
    assert "Tap its place" in after_taps(24).evaluate(_PROMPT)
    assert "If in doubt" in after_taps(25).evaluate(_PROMPT)
    expect(after_taps(26)).to_contain_text("You have been through the whole stock. Press Hint")
    assert player.status.evaluate(_PROMPT) == ""


def test_a_table_that_awaits_its_cards_says_so(tabs, site):
    page = tabs.open()
    page.route("**/play/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{site.url}play/?deal=5")
    shown = """words => {
        const {content, visibility} = getComputedStyle(words, '::before');
        return [content, visibility];
    }"""
    assert page.locator(".kd-welcome").evaluate(shown) == ['"Laying out the cards…"', "visible"]


def _deal_button(player):
    player.press("New game")
    return player.dialog.get_by_role("button", name="Deal", exact=True)


def test_steady_wins_offer_the_next_grade_which_is_then_kept(player):
    player.open(f"position={NEARLY_WON}", stored=history(WON, "easy", 4)).press("Finish game")
    expect(player.status).to_contain_text("You are winning steadily. Ready for “Medium”?")
    assert main_buttons(player) == ["Try “Medium”"]
    assert grade_dealt(player, player.offer("Try “Medium”")) == "medium"
    player.open("draw=1")
    expect(player.fact("winnable")).to_have_text("Winnable, medium")


def test_losses_offer_a_step_back_but_the_choice_is_the_players(player):
    player.open("deal=1", stored=history(LOST, "hard", 3, grade="hard"))
    deal = _deal_button(player)
    expect(player.dialog).to_contain_text(
        "These deals have been tough. Try a step down, to “Medium”?"
    )
    expect(deal).to_be_in_viewport(ratio=1)
    assert grade_dealt(player, deal) == "hard"
    deal = _deal_button(player)
    player.dialog.get_by_label("Expert").check()
    assert grade_dealt(player, deal) == "expert"
    assert player.game().rules == DRAW_1


def test_every_rank_of_the_longest_run_shows_above_a_long_message(player):
    player.open(f"position={LONGEST_COLUMN}", stored={}).wait_until_still()
    # Five lines, and then the room that a puzzle's words and strip of cards take.
    for height in 112, 210:
        player.status.evaluate("(line, height) => line.style.minHeight = `${height}px`", height)
        assert player.element.evaluate(COVERED_RANKS) == [], height


def test_a_pause_stops_the_clock_and_hides_the_cards(player):
    player.open(stored={}).play_out(player.game(), ["draw"])
    player.fact("time").click()
    expect(player.dialog).to_contain_text("Paused")
    expect(player.pile("stock")).to_be_hidden()
    stopped = player.fact("time").text_content()
    player.page.keyboard.press("d")
    player.page.wait_for_timeout(1200)
    assert player.fact("time").text_content() == stopped
    player.press("Resume")
    expect(player.pile("stock")).to_be_visible()
    expect(player.fact("time")).not_to_have_text(stopped)
    player.expect_moves(1)


def test_cards_travel_at_the_chosen_speed(player):
    player.open("deal=1&draw=1", stored={}).page.evaluate(_TIME_THE_CARDS)
    longest = {}
    for moves, speed in enumerate(["Slow", "Fast", "None", "Normal"], 1):
        player.press("Settings")
        player.dialog.get_by_label(speed, exact=True).check()
        player.press("Close")
        expect(player.dialog).to_have_count(0)
        player.page.evaluate("slides = []")
        player.play("draw")
        player.expect_moves(moves)
        longest[speed] = player.page.evaluate("Math.max(0, ...slides)")
    assert longest["Slow"] > longest["Normal"] > longest["Fast"] > longest["None"] == 0
