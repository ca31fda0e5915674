"""What the Puzzles page is built from, and the engine's replies to it."""

import json
import re
from itertools import islice

import pytest

from klondike import DRAW, DRAW_1, Game, KlondikeError
from klondike.coach.retry import solution_of
from klondike.notation import format_position
from klondike.puzzles import Puzzle, Theme
from klondike_playground.boards.builder import build_board
from klondike_playground.boards.fence import FenceError
from klondike_playground.boards.puzzles import fives
from klondike_playground.boards.puzzles.pieces import cut, days
from klondike_playground.boards.puzzles.starters import puzzle_replies
from klondike_playground.cache import digest
from klondike_playground.service.puzzles.turns import answer, own_puzzle, puzzle_in_game
from tests.support.mistakes import faults_in
from tests.support.prebuilt import look_up, requests_in
from tests.support.sites import ROOT
from tests.support.solving import collection_of, rows, short_row


def turn(puzzle, moves, action="show"):
    request = {"do": "puzzle", "game": puzzle["game"], "goal": puzzle["goal"], "action": action}
    return json.loads(json.dumps(answer(request | {"moves": " ".join(map(str, moves))})))


def listed(chosen):
    return cut(collection_of(chosen).encode()).puzzles()


def test_the_site_has_every_puzzle_in_a_small_piece(site_folder):
    [folder] = site_folder.glob("assets/klondike/puzzles.*")
    assert max(path.stat().st_size for path in folder.iterdir()) < 50_000
    files = {path.stem: json.loads(path.read_bytes()) for path in folder.iterdir()}
    for id, row in rows().items():
        [puzzle] = (each for each in files[str(files[f"ids-{id[0]}"][id])] if each["id"] == id)
        assert puzzle["game"].partition("&moves=")[2] == row.moves.replace(" ", ",")
    assert set(files["days"]) <= set(rows())


def test_a_sketch_shows_what_the_engine_does():
    for puzzle in listed(list(rows().values())[:: len(rows()) // 6]):
        view, sketch = turn(puzzle, [])["view"], puzzle["sketch"]
        assert sketch["cards"] == ["".join(pile["cards"]) for pile in view["piles"].values()]
        assert sketch["hidden"] == [view["piles"][pile]["hidden"] for pile in ["stock", *"1234567"]]
        assert [sketch["toCome"], sketch["tops"]] == list(map("".join, view["seen"].values()))


def test_prebuilt_replies_are_the_engines_own():
    [puzzle] = listed([short_row()])
    prebuilt = json.loads(puzzle_replies(puzzle_in_game(puzzle["game"], puzzle["goal"])))
    cases = list(requests_in(prebuilt))
    assert len(cases) > 20
    for moves, action in cases:
        assert look_up(prebuilt, moves, action) == turn(puzzle, moves, action)


def test_rows_added_to_the_collection_change_no_day():
    puzzles = [{"id": f"{at * 7919 % 6007:04}", "par": 2 + at % 5} for at in range(6000)]
    assert days(puzzles[:5000]) == days(puzzles)
    assert len(set(days(puzzles))) == 1461


def outlines():
    return {
        row.id: {"id": row.id, "rating": int(row.rating), "sketch": {"rules": [int(row.draw)]}}
        | {"goal": row.goal, "themes": row.themes.split()}
        for row in rows().values()
    }


def test_new_rows_change_no_days_five():
    puzzles = list(outlines().values())
    later = [{**each, "id": "a" + each["id"]} for each in puzzles]
    ids = (id for five in fives.series(puzzles + later) for id in five)
    assert digest(*ids) == "4a4a39eb93a03b74"


def test_a_small_collection_has_fives_too():
    puzzles = [each for each in outlines().values() if fives.draw_of(each) == 1]
    assert fives.series(puzzles[:1]) == [[puzzles[0]["id"]] * 5]
    sets = fives.series(puzzles[:23])
    assert len({id for five in sets for id in five}) == 5 * len(sets) >= 15
    for five in sets:
        ratings = [outlines()[id]["rating"] for id in five]
        assert ratings == sorted(ratings)


def test_each_days_five_are_mixed_and_easy_to_hard():
    puzzles = outlines()
    sets = fives.series(list(puzzles.values()))
    assert len({id for five in sets for id in five}) == 5 * len(sets) > 5 * 365
    for five in ([puzzles[id] for id in ids] for ids in sets):
        ratings = [each["rating"] for each in five]
        assert ratings == sorted(ratings)
        assert ratings[0] < 800
        assert ratings[-1] >= 1200
        assert {fives.draw_of(each) for each in five} == {1}
        goals, leading = list(map(fives.goal_of, five)), [each["themes"][0] for each in five]
        assert len(set(goals)) >= 4
        assert max(map(leading.count, leading)) <= 2


def test_the_strip_knows_the_taps_to_each_card_and_only_those():
    for puzzle in listed(list(rows().values())[:: len(rows()) // 8]):
        game, expected = rows()[puzzle["id"]].game(), {}
        for taps in range(50):
            if game.position.waste:
                expected.setdefault(game.position.waste[-1].code, taps)
            if DRAW not in game.legal_moves():
                break
            game.play(DRAW)
        assert turn(puzzle, [])["view"]["verdict"]["taps"] == expected


def test_a_card_that_is_sent_up_and_fetched_back_was_not_held_down():
    row = rows()["pchtvvw"]
    game, solution = row.game(), row.solution.split()
    puzzle = Puzzle(game, row.goal)
    assert puzzle.judge(solution).unused == ()
    taps = solution[: next(at for at, move in enumerate(solution) if move != "draw")]
    detours = [
        verdict
        for at in range(len(taps), len(solution))
        for verdict in up_and_back(puzzle, solution, at)
    ]
    assert any(Theme.HOLD in verdict.unused for verdict in detours)
    assert all(verdict.used == puzzle.par + 2 for verdict in detours)


def up_and_back(puzzle, solution, at):
    """The verdicts on a solution that stops to send a column's card up, and bring it back."""
    game = Game(puzzle.position)
    game.play_all(solution[:at])
    for move in game.legal_moves():
        for column in "1234567":
            if move.to == "F" and move.card in game.position.face_up(column)[1:]:
                detour = [move, f"{move.card.code}-{column}"]
                yield puzzle.judge([*solution[:at], *detour, *solution[at:]])


def test_a_collection_saved_by_a_spreadsheet_reads_the_same():
    text = collection_of([short_row()])
    assert cut(text.replace("\n", "\r\n").encode("utf-8-sig")) == cut(text.encode())


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"moves": "KS-F"}, "line 2: .*K♠"),
        ({"id": "../A"}, "line 2: an id is made of"),
        ({"themes": "luck"}, "line 2: .*luck"),
        ({"goal": "won"}, "line 2: .*not a goal"),
        ({"rating": ""}, "line 2: the rating must be a whole number"),
    ],
)
def test_a_bad_row_stops_the_build(change, fault):
    collection = collection_of([short_row()._replace(**change)]).encode()
    with pytest.raises(FenceError, match=fault):
        build_board("page: puzzles", {}, puzzles=collection)


def test_the_boards_say_what_the_site_lacks():
    with pytest.raises(FenceError, match=r"no puzzles/all\.csv"):
        build_board("page: puzzles", {})
    with pytest.raises(FenceError, match="no Puzzles page"):
        build_board("page: puzzle of the day", {}, puzzles=collection_of([short_row()]).encode())


def test_each_theme_is_led_to_from_its_lesson_and_no_link_names_another():
    pages = {path.stem: path.read_text("utf-8") for path in (ROOT / "docs/strategy").glob("*.md")}
    for theme in Theme:
        page, anchor = theme.page.removeprefix("strategy/").split("#")
        section = pages[page.rstrip("/") or "index"].split(f"{{#{anchor}}}")[1].split("\n#")[0]
        assert f"?theme={theme})" in section
    assert set(re.findall(r"\?theme=([\w-]+)", "".join(pages.values()))) == set(Theme)


def test_a_mistake_makes_a_puzzle_that_it_fails_and_its_solution_solves():
    posed_count = 0
    for game, note in islice(faults_in(DRAW_1), 20):
        moves = " ".join(map(str, game.moves))
        record = {"start": format_position(game.start), "moves": moves, "deal": ""}
        request = {"do": "mistake", "game": record, "index": note.index}
        if not solution_of(game, note):
            with pytest.raises(KlondikeError, match="no puzzle"):
                own_puzzle(request)
            continue
        posed_count += 1
        puzzle = own_puzzle(request)
        start = turn(puzzle, [])["view"]
        assert start["verdict"]["standing"] == "open"
        assert turn(puzzle, start["brief"]["solution"])["view"]["verdict"]["standing"] == "solved"
        again = turn(puzzle, [game.moves[note.index]])["view"]["verdict"]
        assert (again["standing"], again["reason"]) == ("wrong", note.remark)
    assert 3 < posed_count < 20
    with pytest.raises(KlondikeError, match="no longer marks"):
        own_puzzle({"do": "mistake", "game": record, "index": len(game.moves)})
