"""The loading benchmark's measurements of a player who comes back to a game."""

import random
from functools import partial
from itertools import islice, product, takewhile
from statistics import median

from loading_browser import RUNS

from klondike import DRAW, Game
from klondike.deals.catalogue import winnable_numbers
from klondike.slices import finished
from klondike.variants import MODES, VARIANTS
from klondike_playground.service.board.replay import Replayer
from klondike_playground.service.prebuilt.likely import moments_of, moments_to_answer
from tests.support.chromium import PHONE
from tests.support.games import Player, query
from tests.support.players import first_moves, newcomer_moves, play_by_hints, play_naively
from tests.support.returning import in_cache, prebuild, wait_for_keys

MOVES = 10
LATE_MOVES = 2
"""How many moves the player makes after the last replies were stored."""
PACE_MS = 1000
DEALS = 4

# Notes, by the page's own clock, when the cards show, and how long each move waits.
STOPWATCH = """
window.times = {moved: [], waits: []};
let lifted, shown;
addEventListener("pointerup", (event) => lifted = event.timeStamp, true);
new MutationObserver(() => {
    const board = document.querySelector("klondike-board[data-fan]");
    if (!board) return;
    times.cards ??= performance.now();
    const count = board.querySelector("[data-fact=moves]").textContent;
    if (lifted && count !== shown) {
        times.moved.push(performance.now());
        times.waits.push(performance.now() - lifted);
    }
    shown = count;
}).observe(document, {
    subtree: true, childList: true, characterData: true, attributeFilter: ["data-fan"],
});
"""


def returning(bench):
    """Seconds from the cards to a first move answered, and the longest wait in ten moves."""

    def visit(context, link=""):
        player = Player(context.new_page(), bench.ours)
        player.page.goto(f"{player.address}?{link}", wait_until="commit")
        player.page.wait_for_function("window.times?.cards")
        return player

    def play(player, game, start, count):
        now = first_moves(game, start)
        for move in game.moves[start : start + count]:
            player.play_out(now, [move], by="touch")
            player.page.wait_for_timeout(PACE_MS)
            player.wait_until_still()
        return player.page.evaluate("times")

    def come_back(number, game, *, with_replies):
        # The first move back is a tap on the stock, which is quick to aim.
        left_at = game.moves.index(DRAW, 20)
        stored_at = left_at - LATE_MOVES
        with bench.chromium.new_context(**PHONE) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(STOPWATCH)
            player = visit(context, query(number, game.rules, game.moves[:stored_at]))
            wait_for_keys(player.page, bool)
            [row] = in_cache(player.page, "rows.getAll()")
            play(player, game, stored_at, LATE_MOVES)
            player.page.goto(bench.ours.url + "reference/saved-data/")
            # Any replies that were made since are taken away again.
            in_cache(player.page, "rows.put(argument)" if with_replies else "rows.clear()", row)
            player.page.close()
            times = play(visit(context), game, left_at, MOVES if with_replies else 1)
        return times["moved"][0] - times["cards"], max(times["waits"])

    games = list(islice(_games_to_resume(), RUNS))
    kept = [come_back(*each, with_replies=True) for each in games]
    without = [come_back(*each, with_replies=False) for each in games]
    return {
        "games": len(games),
        "first_move": round(median(first for first, _ in kept) / 1000, 2),
        "first_move_without": round(median(first for first, _ in without) / 1000, 2),
        "longest_wait": round(max(wait for _, wait in kept) / 1000, 2),
    }


def _games_to_resume():
    for index in range(100):
        rules = MODES[index % 2].rules
        number = winnable_numbers(rules)[index]
        game = play_naively(Game.from_number(number, rules))
        if DRAW in game.moves[20:-MOVES]:
            yield number, game


def _play_loosely(game):
    for _ in islice(newcomer_moves(game, random.Random(0)), 120):
        if game.status != "playing":
            break
    return game


def _reach(game, count):
    """How many moves in a row are answered, after the late ones. No view is needed to tell."""
    moves = list(map(str, game.moves))
    game_after = partial(Replayer().game, game.start)
    lines, _ = finished(moments_to_answer(game_after, moves[:count], []))
    met = moments_of(game)[count:]
    return sum(1 for _ in takewhile(lines.__contains__, met)) - 1 - LATE_MOVES


def kept_replies(_bench):
    """How far the stored replies reach with no engine at all, and their size."""
    players = {"eager": play_naively, "loose": _play_loosely, "hints": play_by_hints}
    reach = {name: [] for name in players}
    for variant, number, name in product(VARIANTS.values(), range(1, DEALS + 1), players):
        game = players[name](Game.from_number(number, variant.rules))
        counts = range(number, len(game.moves) - LATE_MOVES - MOVES, 20)
        reach[name] += [_reach(game, count) for count in counts]
    sizes = [len(prebuild(game, 20).encode()) for _, game in islice(_games_to_resume(), RUNS)]
    return {
        "returns": sum(map(len, reach.values())),
        "bytes": round(median(sizes)),
        "answered": {
            name: {
                str(moves): round(sum(each >= moves for each in counts) / len(counts), 3)
                for moves in (1, 3, MOVES)
            }
            for name, counts in reach.items()
        },
    }
