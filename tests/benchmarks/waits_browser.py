"""The waits in the browser, once its engine has started."""

import json
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import cycle, islice
from time import perf_counter

from klondike import DRAW, PartialPosition
from klondike.coach import annotate
from klondike.coach.notes import COACH_VERSION
from klondike.coach.retry import solution_of
from klondike.notation import format_position
from klondike_playground.service.editor.drafts import draft_of
from tests.benchmarks.waits_games import halfway
from tests.support import saves
from tests.support.editor import Editor
from tests.support.games import LONGEST_COLUMN, Player
from tests.support.records import many_games
from tests.support.solving import Solver, rows

MOVE = "A move"
HINT = "Hint, after a second's thought"
TUTOR = "The tutor's judgement of a move"
VERDICT = "A review's verdict"
FIRST_ANSWER = "Can I still win? with unknown cards: first answer"
SHORTER = "A shorter win"
MY_GAMES = "My games, from 1,000 games"

_STRETCH = 12
_DRAG = """async frames => {
    const [x, y] = grip('[data-card="KS"]');
    fire('down', x, y);
    const stamps = [];
    for (let frame = 0; frame <= frames; frame++) {
        fire('move', x - 150 + 140 * Math.cos(frame / 15), y + 30 * Math.sin(frame / 7));
        stamps.push(await new Promise(requestAnimationFrame));
    }
    if (!has('[data-held]')) throw new Error('The drag picked up no cards.');
    fire('cancel', x, y);
    return stamps.slice(1).map((stamp, index) => (stamp - stamps[index]) / 1000);
}"""


def link(game):
    return f"position={format_position(game.start)}&moves={','.join(map(str, game.moves))}"


def opened(browser, game, address="play/", *, tutor="off", thinks=True):
    browser.think_ahead(thinks)
    stored = {"settings": json.dumps({"version": 1, "tutor": tutor})}
    player = Player(browser.page, browser.site, address).open(link(game), stored=stored)
    player.expect_position(game.position)
    return player


def stretch(game):
    """The moves from halfway through a game."""
    return game.moves[len(game.moves) // 2 :][:_STRETCH]


def moves(browser, trial):
    for game in trial.games():
        opened(browser, halfway(game))
        for move in stretch(game):
            yield MOVE, browser.play(move)[0]


def hints(browser, trial, *, thinks=True):
    for game in trial.games():
        player = opened(browser, halfway(game), thinks=thinks)
        for at, move in enumerate(stretch(game), 1):
            browser.play(move)
            if at % 3 == 0:
                browser.think()
                [seconds] = browser.waits(partial(player.press, "Hint"), "heard.has('hint')")
                yield HINT if thinks else "Hint, at once", seconds


def hasty_hints(browser, trial):
    return hints(browser, trial, thinks=False)


def tutor(browser, trial):
    for game in trial.games():
        player = opened(browser, halfway(game), tutor="on")
        for move in stretch(game):
            browser.think()
            yield TUTOR, browser.play(move, "heard.has('tutor')")[1]
            # It now keeps quiet for a while.
            if player.button("Take it back").count():
                break


def solver(browser, trial):
    for game in trial.games():
        ask = partial(opened(browser, halfway(game), "analyse/").press, "Can I still win?")
        yield "Can I still win?", *browser.waits(ask, "heard.has('solve')")
    if trial.scale == 1:
        ask = partial(opened(browser, game.copy(0), "analyse/").press, "Can I still win?")
        won, ended = browser.waits(ask, "says(/^Yes/)", "says(/may exist|is shorter/)")
        yield SHORTER, ended - won


def unknown_cards(browser, trial):
    editor = Editor(browser.page, browser.site)
    for at, game in enumerate(trial.games()):
        editor.open(f"{link(halfway(game))}&seen=all")
        stages = ["says(/your chance is|Certainly|The solver looked/)"]
        stages += ["!has('[role=status] progress')"] * (at == 0 and trial.scale == 1)
        first, *last = browser.waits(partial(editor.press, "Can I still win?"), *stages)
        yield FIRST_ANSWER, first
        yield from (("Can I still win? with unknown cards: last answer", each) for each in last)


def review(browser, trial):
    for game in trial.games():
        player = opened(browser, game, "analyse/", thinks=False)
        press = player.element.locator('[data-do="review"]').click
        [verdict] = browser.waits(press, "has('.kd-hindsight')")
        yield VERDICT, verdict


def requests(browser, trial):
    """Features whose wait is the engine's reply."""
    Player(browser.page, browser.site).leave()
    rules = trial.variant.rules
    terms = {"draw": str(rules.draw), "passes": str(rules.passes or "unlimited")}
    for game in trial.games():
        start, line = format_position(game.start), " ".join(map(str, game.moves))
        record = {"start": start, "moves": line, "undone": "", "deal": "", "countsAs": ""}
        draft = draft_of(PartialPosition.seen(game.positions[:1]).layout)
        pairs = [["position", start], ["moves", line.replace(" ", ",")]]
        for do, fields in {
            "link": {"pairs": pairs, "length": len(link(game))},
            "resume": {"game": record},
            "share": {"game": record},
            "paste": {"text": start, "format": "", **terms},
            "deal": {"pick": "winnable", "value": "any", **terms},
        }.items():
            yield "Deal, paste, open or share a game", browser.ask(do, **fields)
        for do, fields in {
            "check": {"draft": draft},
            "export": {"draft": draft},
            "along": {"draft": draft_of(game.start), "moves": line, "action": "show"},
        }.items():
            yield "The editor: check, export or play along", browser.ask(do, **fields)
        yield "The first game's guide", browser.ask("guide", start=start, moves=line)
        for note in [note for note in annotate(game) if note.cause and solution_of(game, note)][:1]:
            tried = {"index": note.index, "tried": " ".join(map(str, note.better))}
            yield "A second try", browser.ask("retry", start=start, moves=line, **tried)
            own = browser.ask("mistake", game=record, index=note.index)
            yield "A puzzle from a mistake, after its review", own
    kept = {"coach": COACH_VERSION, "givenUp": 0.2, "costs": {"wrong-king": 0.1}, "faults": []}
    reviews = [kept] * 100 * trial.scale
    yield "What to work on, from 100 reviews", browser.ask("work-on", reviews=reviews)
    dates = [str(date(2027, 2, 1) + timedelta(days)) for days in range(30 * trial.scale)]
    yield "Daily deals, from 30 dates", browser.ask("dailies", dates=dates)
    if trial.scale == 1:
        yield "Whether hints win a deal, in the background", browser.ask("hinted", game=record)


def saved_games(browser, trial):
    Player(browser.page, browser.site).leave()
    saves.replace_all(browser.page, {})
    games = json.dumps(many_games(1_000 * trial.scale, datetime.now(UTC), a_day=10))
    saves.in_database(browser.page, "JSON.parse(argument).forEach(g => games.put(g))", games)
    pages = {"games/": MY_GAMES, "daily/": "The daily calendar, from 1,000 games"}
    for address, feature in [*pages.items()] * trial.count:
        with browser.context.new_page() as page:
            page.goto(browser.site.url + address, wait_until="commit")
            yield feature, page.wait_for_function("window.drawn", polling=250).json_value() / 1000
            if page.locator(".kd-tallies dd, .kd-games li").all_inner_texts()[:1] in ([], ["0"]):
                raise RuntimeError(f"No games: {page.locator('klondike-board').inner_text()}")


def backups(browser, trial):
    """Timed from outside the page, since the file passes through the disk."""
    player = Player(browser.page, browser.site)
    games = many_games(1_000 * trial.scale, datetime.now(UTC), a_day=10)
    player.open(stored={"rows": games}).open_statistics()
    started = perf_counter()
    exported = player.export()
    yield "Export, from 1,000 games", perf_counter() - started
    player.open(stored={}).open_statistics()
    started = perf_counter()
    player.bring(exported, "games were new here")
    yield "Import, from 1,000 games", perf_counter() - started


def puzzles(browser, trial):
    solver = Solver(browser.page, browser.site)
    browser.think_ahead(True)
    tries = [
        {"version": 1, "id": id, "at": at, "result": ("solved", "wrong")[at % 2]}
        | {"themes": rows()[id].themes.split(), "rating": int(rows()[id].rating)}
        for at, id in enumerate(islice(cycle(list(rows())[::2]), 5_000 * trial.scale))
    ]
    Player(browser.page, browser.site).leave()
    saves.replace_all(browser.page, {})
    work = "JSON.parse(argument).forEach(each => attempts.put(each))"
    saves.in_database(browser.page, work, json.dumps(tries))
    row = solver.load().row()
    solver.wait_until_ready()
    for _ in range(2 * trial.count):
        told = browser.waits(partial(solver.press, "Hint"), "says(/^Theme/)")
        yield "A puzzle's Hint, from 5,000 tries", *told
        first = row.solution.split()[0]
        asked = {"game": link(row.game()), "goal": row.goal, "moves": "", "action": first}
        yield "A puzzle's opening and first move", browser.ask("puzzle", **asked)
        is_new = f"has('[data-page=puzzles]').dataset.id !== '{row.id}'"
        skipped = browser.waits(partial(solver.press, "Skip"), is_new)
        yield "A puzzle's Skip, from 5,000 tries", *skipped
        row = solver.row(other_than=row.id)


def table(browser, trial):
    if trial.scale == 1:
        player = Player(browser.page, browser.site)
        player.open(f"position={LONGEST_COLUMN}", stored={}).wait_until_still()
        for gap in browser.page.evaluate(_DRAG, 120):
            yield "A frame, as 13 cards are dragged", gap
        for _ in range(trial.count):
            browser.page.evaluate("worker.terminate()")
            yield "A move, once the worker is lost", browser.play(DRAW)[0]


OF_A_GAME = moves, hints, hasty_hints, tutor, solver, unknown_cards, review, requests
OF_THE_SITE = table, saved_games, backups, puzzles
