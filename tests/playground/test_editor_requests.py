"""What the editor asks of the engine: faults, links, files, and a game that is played along."""

import json
import random
from urllib.parse import parse_qsl

import pytest

from klondike import (
    DRAW_1,
    DRAW_3,
    UNKNOWN,
    Game,
    ImpossiblePosition,
    PartialPosition,
    Place,
    Rules,
)
from klondike.coach import hint
from klondike.notation import format_position, parse_position
from klondike.notation.formats import read_partial
from klondike.notation.position import parse_layout
from klondike.position import PILES
from klondike_playground.boards.reader import read_board
from klondike_playground.service.editor.drafts import draft_of, layout_of
from klondike_playground.service.requests import handle

FRESH = PartialPosition.seen([Game.from_number(1).position]).layout


def ask(do, **fields):
    *_, text = handle(json.dumps({"do": do, **fields}))
    answer = json.loads(text)
    return answer.get("reply") or answer["error"]


def edit(query, **fields):
    return ask("edit", pairs=parse_qsl(query), length=len(query), **fields)


def played(seed, rules=DRAW_3, length=50):
    source, game = random.Random(seed), Game.from_number(seed + 1, rules)
    for _ in range(source.randrange(length)):
        if moves := game.legal_moves():
            game.play(source.choice(moves))
    return game


@pytest.mark.parametrize(
    ("text", "pile", "at", "words"),
    [
        ("f_t.??-9H8D....._s_w", "2", 2, "8♦ cannot lie on the 9♥, which takes a black 8"),
        ("f_tAS2H......_s_w", "1", 1, "2♥ cannot lie on the A♠: nothing does"),
        ("f3H_t......_s??2H_w", "stock", 1, "2♥ is here twice: its foundation goes up to the 3♥"),
        ("f_t9H......_s_w9H", "waste", 0, "9♥ is here twice"),
        ("fKCKDKHKS_t......_s????_w", "stock", 2, "2 cards too many"),
    ],
)
def test_a_fault_is_on_its_card(text, pile, at, words):
    [fault] = ask("check", draft=draft_of(parse_layout(f"v1_d1_p1_{text}")))["faults"]
    assert (fault["pile"], fault["at"]) == (pile, at)
    assert words in fault["reason"]


def test_a_draft_has_faults_just_when_the_engine_refuses_it():
    outcomes = set()
    for seed in range(150):
        source, draft = random.Random(seed), draft_of(played(seed).position)
        piles = [cards for column in draft["columns"] for cards in column.values() if cards]
        one, other = source.sample([*piles, *filter(None, [draft["stock"]])], 2)
        one[-1], other[0] = other[0], one[-1] if seed % 4 else other[0]
        try:
            layout_of(draft).check()
        except ImpossiblePosition:
            is_refused = True
        else:
            is_refused = False
        assert bool(ask("check", draft=draft)["faults"]) == is_refused
        outcomes.add(is_refused)
    assert outcomes == {True, False}


def test_whatever_is_written_reads_back():
    layouts = [FRESH, Game.from_number(2).position, parse_layout("v1_d1_p1_f2H_tTS.??-9H....._s_w")]
    layouts += [PartialPosition.seen(played(seed).positions).layout for seed in range(12)]
    written = set()
    for layout in (each._replace(worried=0) for each in layouts):
        exported = ask("export", draft=draft_of(layout))
        assert edit(exported["query"]) == {"draft": draft_of(layout), "moves": ""}
        missing = PartialPosition(layout).missing
        pasted = ask("partial", text=exported["block"], format="", draw="1", passes="2")
        assert pasted["position"] == (format_position(layout) if missing else "")
        board = read_board(exported["block"].removeprefix("```klondike").removesuffix("```"))
        assert PartialPosition.hiding(board.lesson.start, missing).layout == layout
        if len(layout.cards()) < 52:
            assert [each["title"] for each in exported["files"] if each["text"]] == ["Position"]
            continue
        filled = parse_position(exported["filled"].removeprefix("position="))
        assert PartialPosition.hiding(filled, missing).layout == layout
        for file in exported["files"]:
            assert file["text"] or file["reason"]
            if file["text"]:
                name = file["name"].removeprefix("klondike-").partition(".")[0]
                read = read_partial(file["text"], layout.rules, name).layout
                assert read._replace(pass_number=layout.pass_number) == layout
                is_changed = read_partial(file["text"], format=name).layout != layout
                assert is_changed == bool(file["reason"])
                written.add(name)
    assert written == {"deck", "position", "pysol", "solvitaire", "shootme", "minimal"}


def test_it_takes_the_links_that_play_does():
    game = played(3)
    moves = ",".join(map(str, game.moves))
    deck = "".join(map(str, game.start.cards()))
    for start in "deal=4&draw=3", f"deck={deck}&draw=3", f"position={format_position(game.start)}":
        assert edit(f"{start}&moves={moves}") == {"draft": draft_of(game.position), "moves": ""}
    blank = edit("draw=3&passes=unlimited")["draft"]
    assert (blank["draw"], blank["passes"], blank["columns"][1]["run"]) == (3, None, ["??"])
    unknown = f"position={format_position(FRESH)}&moves=AH-F"
    assert edit(unknown) == {"draft": draft_of(FRESH), "moves": "AH-F"}


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("deal=0", "is not a deal number"),
        ("deal=1&moves=KS-F", "Move 1 (KS-F) cannot be played"),
        ("deal=1&deck=AS", "both a deal and a deck"),
        ("position=v1_d1_p1_f_t9H8H......_s_w", "8♥ cannot lie on the 9♥"),
        ("position=v1_d1_p1_f_t9H.._s_w", "7 columns, not 3"),
        ("position=v1_d1_p1_f_t??......_s_w", "still to be named"),
        ("position=v1_d1_p4of3_f_t......_s_w", "no pass 4"),
    ],
)
def test_a_bad_link_is_named(query, words):
    assert words in edit(query)


def test_a_board_gives_away_no_card_that_has_not_shown():
    for seed in range(20):
        game = played(seed)
        query = f"position={format_position(game.start)}&moves={','.join(map(str, game.moves))}"
        seen = PartialPosition.seen(game.positions).layout
        reply = edit(query, seen=PILES)
        assert (reply["draft"], reply["moves"]) == (draft_of(seen), "")
        assert reply["hidden"].startswith(f"{seen.cards().count(UNKNOWN)} cards had not shown")
        assert reply["whole"] == draft_of(game.position)
    draft = edit("position=v1_d1_p1_f_t2C-9H8S.KDQS....._s3C_w4C5C", seen=["1", "waste"])["draft"]
    assert format_position(layout_of(draft)) == "v1_d1_p1_f_t??-9H8S.??-??....._s??_w??5C"


def test_a_game_that_came_from_the_editor_keeps_the_cards_named_there():
    game = played(3)
    query = f"position={format_position(game.start)}&moves={','.join(map(str, game.moves))}"

    def back(layout, moves=""):
        return edit(query, seen=PILES, own={"draft": draft_of(layout), "moves": moves})

    whole = {"draft": draft_of(game.position), "moves": ""}
    assert back(game.start) == back(game.start._replace(rules=DRAW_1)) == whole
    assert back(game.positions[2], str(game.moves[2])) == whole
    deepest = game.start.columns[6].hidden[:2]
    some = back(PartialPosition.hiding(game.start, deepest).layout)
    assert some["draft"] == draft_of(PartialPosition.hiding(game.position, deepest).layout)
    assert some["hidden"].startswith("2 cards")
    for other in Game.from_number(9).start, parse_layout("v1_d1_p1_f_t??......_s_w"):
        assert back(other) == edit(query, seen=PILES)


def test_a_shared_block_can_be_pasted():
    game = played(3)
    record = {"start": format_position(game.start), "moves": " ".join(map(str, game.moves))}
    block = ask("share", game=record | {"deal": ""}, reveal=True)["block"]
    opened = ask("paste", text=block, format="", draw="1", passes="")
    assert opened["game"]["start"] == format_position(game.position)


def test_a_tap_on_a_card_with_two_places_asks_which():
    draft = draft_of(Game.from_number(1, DRAW_3).start)
    reply = ask("along", draft=draft, moves="AH-F AS-F", action="tap JS")
    assert reply["moves"] == "AH-F AS-F"
    assert reply["choice"]["moves"] == [["Column 1", "JS-1"], ["Column 6", "JS-6"]]
    for moves, action, move in ("AH-F AS-F", "JS-6", "JS-6"), ("AH-F", "tap AS", "AS-F"):
        assert ask("along", draft=draft, moves=moves, action=action)["moves"] == f"{moves} {move}"


class Companion:
    """Plays along with a real game, and names each card that is asked for."""

    def __init__(self, real, known):
        self.real, self.start, self.moves = Game(real), known, ""
        self.asked = []

    def play(self, action):
        reply = ask("along", draft=draft_of(self.start.layout), moves=self.moves, action=action)
        assert "refusal" not in reply
        assert not reply["dropped"]
        if action != "show":
            self.real.play(action)
        self.moves = reply["moves"]
        for question in reply["questions"]:
            place = Place(question["pile"], question["at"])
            self.start = self.start.named(place, PartialPosition(self.real.start).card_at(place))
            self.asked.append(question["text"])
        return self.play("show") if reply["questions"] else reply

    def hint(self):
        return ask("hint", start=format_position(self.start), moves=self.moves, along=True)


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_from_a_new_deal_the_coach_says_what_it_would_in_play(rules):
    start = Game.from_number(101, rules).start
    along = Companion(start, PartialPosition.seen([start]))
    while len(along.real.moves) < 36 and (expected := hint(along.real)):
        reply = along.hint()
        assert reply["reason"] == expected.reason
        assert reply["advice"]["plan"] == [str(move) for move in expected.plan]
        now = layout_of(along.play(reply["move"])["now"])
        assert now == PartialPosition.seen(along.real.positions).layout._replace(worried=0)
    assert "Which card has turned over in column 7?" in along.asked
    assert ("3 cards have turned. Which is at the bottom?" in along.asked) == (rules == DRAW_3)


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3, Rules(3, None), Rules(1, 1)], ids=str)
def test_with_an_unknown_waste_each_plan_holds_in_the_real_game(rules):
    game = Game.from_number(7, rules)
    game.play_all(["draw"] * (18 // rules.draw))
    real = game.position
    hidden = [card for column in real.columns for card in column.hidden]
    along = Companion(real, PartialPosition.hiding(real, [*hidden, *real.stock, *real.waste[:-1]]))
    while len(along.real.moves) < 25 and "move" in (reply := along.hint()):
        Game(along.real.position).play_all(reply["advice"]["plan"])
        assert UNKNOWN.code not in json.dumps(reply)
        along.play(reply["move"])
    assert len(along.asked) > 6


def test_a_correction_keeps_the_moves_that_still_hold():
    for first, moves in ("9H", "9H-2 8H-F"), ("9S", "8H-F"):
        draft = draft_of(parse_layout(f"v1_d1_p1_fKCKD7H7S_t{first}.TS.8H...._s{'??' * 9}_w"))
        reply = ask("along", draft=draft, moves=f"{first}-2 8H-F", action="show")
        assert reply["moves"] == moves
        assert ("1 move no longer holds" in reply["dropped"]) == (first == "9S")


def test_no_move_is_made_while_a_card_waits_for_its_name():
    reply = ask("along", draft=draft_of(FRESH), moves="AH-F", action="draw")
    assert (reply["moves"], reply["view"]["targets"]) == ("AH-F", {})
    assert [(each["pile"], each["at"]) for each in reply["questions"]] == [("6", 4)]


def test_a_game_is_called_stuck_only_when_its_stock_is_known():
    tops = "??-2C.??-2S.??-4C.??-4S.??-6C.??-6S"
    for stock, status in ("??", "playing"), ("8S", "stuck"):
        text = f"v1_d1_p1_f_t{tops}.{'??' * 38}-8C_s{stock}_w"
        reply = ask("along", draft=draft_of(parse_layout(text)), moves="", action="show")
        assert reply["view"]["status"] == status
