"""One record for each game: what is worked out from the records, and two tabs that share them."""

import json
import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from klondike import DRAW_1, Game
from tests.support import saves
from tests.support.games import Player, query
from tests.support.records import before_finish
from tests.support.sites import ROOT

WIN = {"seconds": 245, "moves": 131, "score": 905}
TWO_WINS = json.dumps(
    {"version": 1, "games": {f"draw1:{n}": {"at": n, "win": WIN} for n in (8, 9)}}
)
# Keys are pressed in the page, so that two tabs really do play at the same time.
_DRAW = """(table, times) => {
    const press = () => table.dispatchEvent(new KeyboardEvent('keydown', {key: 'd'}));
    for (let count = 0; count < times; count++) setTimeout(press, count * 3);
}"""


@pytest.fixture(scope="module")
def player(shared_tabs, site):
    return Player(shared_tabs.open(reduced_motion="reduce"), site).load()


@pytest.fixture
def other(player, site):
    tab = another_tab(player, site)
    tab.page.goto(site.url + "reference/saved-data/")
    yield tab
    tab.page.close()


def another_tab(player, site):
    page = player.page.context.new_page()
    page.emulate_media(reduced_motion="reduce")
    return Player(page, site)


def test_two_tabs_that_tap_quickly_lose_no_move(player, other):
    player.open("deal=5", stored={})
    other.open("deal=6")
    for tab in player, other:
        tab.table.evaluate(_DRAW, 32)
    for tab in player, other:
        tab.expect_moves(32)
    found = player.records(until=lambda _: not saves.notes(player.page))
    assert {game["deal"]: len(game["moves"].split()) for game in found} == {"5": 32, "6": 32}


def test_the_clock_never_runs_backwards_in_a_second_tab(player, other):
    record, game, _ = before_finish()
    player.open(stored={"rows": [record | {"seconds": 44}]}).expect_position(game.position)
    other.open().expect_position(game.position)
    player.page.evaluate(
        """() => {
            const now = performance.now.bind(performance);
            performance.now = () => now() + 600_000;
        }"""
    )
    player.leave()
    expect(other.fact("time")).to_contain_text("10:")
    other.press("Undo")
    other.expect_moves(len(game.moves) - 1)
    assert other.records()[0]["seconds"] >= 644


def test_an_export_carries_everything_and_the_streak_is_the_same_elsewhere(player):
    practice = {"version": 1, "results": {"ladder": "par", "two-sixes": "solved"}, "last": "ladder"}
    settings = {"version": 1, "stock": "right", "reds": "striped"}
    here = {"practice": json.dumps(practice), "settings": json.dumps(settings)}
    game = Game.from_number(5)
    player.open("deal=5", stored=here | {"statistics": TWO_WINS}).play_out(game, ["draw"])
    player.press("Hint")
    figures = player.figures()
    assert (figures["Played"][0], figures["Current streak"][0]) == ("3", "2")
    player.press("Statistics")
    exported = player.export()

    results = {"ladder": "solved", "two-sixes": "par"}
    there = {
        "practice": practice | {"results": results},
        "settings": {"version": 1, "reds": "plain"},
    }
    player.open(stored={name: json.dumps(data) for name, data in there.items()})
    player.press("Statistics")
    player.bring(exported, "3 games were new")
    player.press("Close")
    assert player.figures() == figures
    assert player.stored("settings") == settings | {"reds": "plain"}
    assert player.stored("practice")["results"] == {"ladder": "par", "two-sixes": "par"}
    assert [each["hints"] for each in player.records() if each["deal"] == "5"] == [1]
    assert player.unfinished() == ["Deal 5"]

    # The streak ends once another game is begun.
    player.open("deal=6").play_out(Game.from_number(6), ["draw"])
    assert player.figures()["Current streak"][0] == "0"


def test_a_game_left_with_finish_on_offer_is_a_win(player):
    record, game, move = before_finish()
    player.open(stored={"rows": [record]}).expect_position(game.position)
    assert player.figures()["Won"][0] == "0"
    player.play_out(game, [move])
    player.open("deal=5").play_out(Game.from_number(5), ["draw"])
    game.finish()
    shown = {name: cells[0] for name, cells in player.figures().items()}
    assert (shown["Played"], shown["Won"], shown["Current streak"]) == ("2", "1", "1")
    assert (shown["Best score"], shown["Fewest moves"]) == (str(game.score), str(len(game.moves)))


def test_a_deal_begun_twice_and_won_is_not_unfinished(player):
    record, game, move = before_finish()
    earlier = record | {"key": "earlier", "moves": "draw", "openedAt": 1}
    player.open(stored={"rows": [record, earlier]}).expect_position(game.position)
    assert player.unfinished() == [f"Deal {record['deal']}"]
    player.play_out(game, [move])
    assert player.unfinished() == []
    player.press("Finish game")
    expect(player.element.locator(".kd-win")).to_contain_text("Your first win")
    assert player.unfinished() == []

    # A try that is begun after the win is listed.
    player.open(query(record["deal"], DRAW_1)).play_out(Game(game.start), ["draw"])
    assert player.open("deal=5").unfinished() == [f"Deal {record['deal']}"]


def test_a_game_played_on_after_a_reset_counts(player):
    game = Game.from_number(5)
    player.open("deal=5", stored={"statistics": TWO_WINS}).play_out(game, ["draw"])
    for name in "Statistics", "Reset", "Erase them", "Close":
        player.press(name)
    assert player.figures()["Played"][0] == "0"
    player.play_out(game, ["draw"])
    figures = player.open().figures()
    assert (figures["Played"][0], figures["Won"][0]) == ("1", "0")


def test_a_move_outlives_its_tab_and_the_first_asks_for_lasting_storage(tabs, site):
    page = tabs.open(reduced_motion="reduce")
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked > 0")
    player = Player(page, site).load()
    game = player.game()
    assert page.evaluate("asked") == 0
    # A transaction that never ends keeps the moves out of the database until the tab is gone.
    page.evaluate(
        """() => new Promise(resolve => {
            indexedDB.open('klondike').onsuccess = ({target}) => {
                const games = target.result.transaction('games', 'readwrite').objectStore('games');
                (function spin() { games.count().onsuccess = spin })();
                resolve();
            };
        })"""
    )
    player.play_out(game, ["draw", "draw"])
    assert page.evaluate("asked") == 1
    later = another_tab(player, site)
    page.close()
    later.load().expect_position(game.position)


@dataclass
class Model:
    """What two tabs should have left: each deal's moves and undone moves, all taps on the stock."""

    lines: dict[int, tuple[int, int]] = field(default_factory=dict)
    counted: set[int] = field(default_factory=set)
    tables: list[int] = field(default_factory=lambda: [0, 0])

    def move(self, tab, steps):
        deal = self.tables[tab]
        self.lines[deal] = self.lines[deal][0] + steps, self.lines[deal][1] + 1 if steps < 0 else 0
        self.counted.add(deal)

    def matches(self, records):
        found = [
            (int(game["deal"]), (len(game["moves"].split()), len(game["undone"].split())))
            for game in records
            if game["start"]
        ]
        counted = {int(game["deal"]) for game in records if game["counted"]}
        return sorted(found) == sorted(self.lines.items()) and counted == self.counted


def test_two_tabs_that_play_reload_close_and_import_agree_with_a_model(tabs, site):
    source = random.Random(13)
    first = Player(tabs.open(reduced_motion="reduce"), site)
    players = [first.load("deal=1"), another_tab(first, site).load("deal=2")]
    model = Model({1: (0, 0), 2: (0, 0)}, tables=[1, 2])
    files = [(ROOT / "tests/data/exported-statistics-1.json").read_bytes()]
    steps = (
        ["play"] * 10 + ["undo", "deal", "join", "export", "import"] * 3 + ["reload", "close"] * 2
    )
    source.shuffle(steps)
    for number, step in enumerate(steps, 100):
        tab = source.randrange(2)
        player, deal = players[tab], model.tables[tab]
        player.page.bring_to_front()
        if step == "play":
            # On one game they take turns, since two moves at the same instant cannot both be made.
            for each in [tab] if len(set(model.tables)) == 1 else [0, 1]:
                players[each].table.evaluate(_DRAW, times := source.randint(1, 6))
                model.move(each, times)
        elif step == "undo" and model.lines[deal][0]:
            player.press("Undo")
            model.move(tab, -1)
        elif step == "deal":
            player.open(f"deal={number}")
            model.tables[tab], model.lines[number] = number, (0, 0)
        elif step == "join" and deal != model.tables[1 - tab] in model.counted:
            model.tables[tab] = model.tables[1 - tab]
            player.press("New game")
            player.dialog.get_by_role("button", name=f"Deal {model.tables[tab]},").click()
        elif step in ("export", "import"):
            player.press("Statistics")
            if step == "export":
                files.append(player.export())
            else:
                for file in files[0], source.choice(files):
                    player.bring(file, "Imported")
                model.counted |= {5, 12, 1234}
            player.press("Close")
        elif step == "reload":
            player.load()
        elif step == "close":
            players[tab] = another_tab(player, site)
            player.page.close()
            model.tables[tab] = int(players[1 - tab].records()[0]["deal"])
            players[tab].load()
        for player, deal in zip(players, model.tables, strict=True):
            game = Game.from_number(deal)
            game.play_all(["draw"] * model.lines[deal][0])
            player.expect_position(game.position)
            player.expect_moves(len(game.moves))
        players[tab].records(until=model.matches)
    for player in players:
        assert sum(map(int, player.figures()["Played"])) == len(model.counted)
