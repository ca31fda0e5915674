"""Links, deals and the coach, as the Play and Analyse pages ask for them."""

import json
import re
from datetime import date
from urllib.parse import parse_qsl

import pytest

from klondike import DRAW_1, DRAW_3, Game, Rules
from klondike.deals.catalogue import daily_deal, is_known_winnable, winnable_numbers
from klondike.deals.grades import FAIR, Grade, grade_of, graded_numbers
from klondike.notation import format_deck, format_position
from klondike.notation.block import format_block
from klondike.notation.formats import FORMATS, write_position
from klondike.variants import VARIANTS
from klondike_playground.boards.pages.first_game import first_game
from klondike_playground.boards.reader import read_board
from klondike_playground.service.requests import handle
from tests.support.games import LONGEST_COLUMN, NEARLY_WON, blundered_game, winning_game

DECK = format_deck(Game.from_number(7).start.cards(), "")


def ask(**request):
    *_, last = handle(json.dumps(request))
    outcome = json.loads(last)
    return outcome.get("reply") or outcome["error"]


def follow(query):
    return ask(do="link", pairs=parse_qsl(query, keep_blank_values=True), length=len(query))


def played(record):
    game = Game.from_position(record["start"])
    game.play_all(record["moves"])
    return game


@pytest.mark.parametrize(
    ("query", "rules", "name"),
    [
        ("deal=7", DRAW_1, "draw1:7"),
        ("deal=7&draw=3", DRAW_3, "draw3:7"),
        ("deal=%237&draw=3&passes=3&moves=", DRAW_3, "draw3:7"),
        ("deal=7&draw=3&passes=Unlimited", Rules(3, None), "draw3_unlimited:7"),
        ("deal=7&passes=1", Rules(1, 1), "draw1_1pass:7"),
        ("deal=7&passes=2", Rules(1, 2), ""),
        ("deal=7&moves=DRAW;draw", DRAW_1, ""),
        (f"deck={DECK.lower()}&draw=3", DRAW_3, "draw3:xfed56e7bbdc34"),
        (
            f"position={format_position(Game.from_number(7, DRAW_3).start)}",
            DRAW_3,
            "draw3:xfed56e7bbdc34",
        ),
    ],
)
def test_a_link_gives_its_cards_and_rules_and_says_whether_it_counts(query, rules, name):
    record = follow(query)["game"]
    assert played(record).start == Game.from_number(7, rules).start
    assert record["countsAs"] == name


def test_rules_beside_a_position_replace_its_own():
    record = follow(f"position={LONGEST_COLUMN}&passes=unlimited")["game"]
    assert (played(record).rules, record["countsAs"]) == (Rules(3, None), "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("deal=0", "not a deal number"),
        ("deal=", "not a deal number"),
        ("deal=1&draw=three", "draw must be a number"),
        ("deal=1&draw=0", "from 1 to 24"),
        ("deal=1&passes=-1", "passes must be"),
        ("deal=1&deal=2", "two values"),
        (f"deal=1&deck={DECK}", "both a deal and a deck"),
        (f"deck=1X{DECK[2:]}", "not a card"),
        (f"deck={DECK[2:]}", f"{DECK[:2]} is missing"),
        ("position=v9_anything", "newer version"),
        ("moves=draw", "no deal"),
        ("deal=1&scoring=vegas", "needs a limit on passes"),
        ("draw=3&scoring=reno", "not “reno”"),
        ("draw=2", "no list of winnable deals"),
        ("deal=1&moves=" + "draw," * 39 + "KS-F", r"Move 40 \(KS-F\)"),
        ("deal=1&moves=" + "draw," * 5001, "5,001 moves; the limit is 5,000"),
        ("deal=1&moves=" + "draw," * 200_000, "the limit is 60,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_names_its_cause(query, cause):
    assert re.search(cause, follow(query))


def test_a_deal_is_called_winnable_only_if_it_is_known_to_be():
    for number in range(1, 30):
        winnable = follow(f"deal={number}&draw=3")["about"]["winnable"]
        assert winnable.startswith("Winnable") == is_known_winnable(number, DRAW_3)
    known = winnable_numbers(DRAW_3)[0]
    assert follow(f"deal={known}&draw=3&passes=1")["about"]["winnable"] == ""
    assert ask(do="deal", pick="random", value="", draw="1")["about"]["winnable"] == ""


def test_no_deal_comes_again_until_all_of_its_grade_are_played():
    *names, last = (f"draw3:{number}" for number in graded_numbers(DRAW_3, "hard"))

    def next_name(counted):
        return ask(do="deal", pick="winnable", value="hard", draw="3", played=counted)["game"][
            "countsAs"
        ]

    assert next_name(names) == last
    assert next_name([*names, last, *(f"{name}.2" for name in names)]) == f"{last}.2"


def dealt_grade(variant, value, played=()):
    """The grade of a new deal, once its words have been checked against it."""
    draw, passes = str(variant.rules.draw), str(variant.rules.passes or "unlimited")
    opened = ask(do="deal", pick="winnable", value=value, draw=draw, passes=passes, played=played)
    grade = grade_of(int(opened["game"]["deal"]), variant.rules)
    assert opened["about"]["winnable"] == f"Winnable, {grade}"
    assert opened["game"]["countsAs"].startswith(f"{variant.id}:")
    return grade


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_variant_deals_the_grade_that_is_asked_for(variant):
    assert [dealt_grade(variant, grade.value) for grade in Grade] == list(Grade)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_any_deal_is_a_fair_one_even_when_all_of_those_have_been_played(variant):
    def names(grades):
        return [f"{variant.id}:{n}" for each in grades for n in graded_numbers(variant.rules, each)]

    for grade in FAIR:
        assert dealt_grade(variant, "any", names(set(FAIR) - {grade})) == grade
    assert dealt_grade(variant, "any", names(FAIR)) in FAIR


def test_a_newcomer_who_follows_a_link_without_cards_gets_an_easy_deal():
    assert {follow("draw=1")["about"]["winnable"] for _ in range(12)} == {"Winnable, easy"}


def test_unlimited_draw_3_has_daily_deals():
    opened = ask(do="deal", pick="today", value="2027-02-06", draw="3", passes="unlimited")
    assert opened["about"]["winnable"] == "Winnable, hard"
    deals = ask(do="dailies", dates=["2027-02-06"])["deals"]
    assert list(deals) == ["draw1", "draw3", "draw3_unlimited"]
    assert deals["draw3_unlimited"] == [opened["game"]["deal"]]


def test_a_vegas_link_without_cards_is_a_true_shuffle():
    opened = follow("draw=3&scoring=VEGAS")
    assert (opened["game"]["origin"], opened["game"]["scoring"]) == ("random", "vegas")
    assert opened["view"]["vegas"] == -52
    assert "scoring" not in follow("draw=3&scoring=standard")["game"]


def test_a_link_too_long_for_its_moves_keeps_vegas_scoring():
    record = follow("deal=7&passes=99&scoring=vegas&moves=" + ",".join(["draw"] * 500))["game"]
    now = ask(do="share", game=record)["now"]
    assert now.startswith("position=")
    assert follow(now)["game"]["scoring"] == "vegas"


def test_todays_deal_depends_only_on_the_date_and_mode():
    record = ask(do="deal", pick="today", value="2027-03-01", draw="3")["game"]
    assert record["deal"] == str(daily_deal(date(2027, 3, 1), DRAW_3))


@pytest.mark.parametrize(
    "query",
    [
        "deal=7&draw=3&passes=unlimited&moves=draw,draw",
        "deal=7&draw=1&passes=1&scoring=vegas&moves=draw",
        f"deck={DECK}&draw=1",
        f"position={LONGEST_COLUMN}&moves=AS-F",
        f"position={NEARLY_WON}&moves=QS-F,QH-F,KH-F,KS-F",
        "deal=7&draw=1&moves=" + ",".join(["draw"] * 500),
    ],
    ids=lambda text: text[:30],
)
@pytest.mark.parametrize("reveal", [False, True])
def test_what_is_shared_opens_and_builds(query, reveal):
    record = follow(query)["game"]
    game, shared = played(record), ask(do="share", game=record, reveal=reveal)
    assert shared["now"] == query or len(query) > 2_000 > len(shared["now"])
    assert played(follow(shared["now"])["game"]).position == game.position
    assert played(follow(shared["start"])["game"]).position == game.start
    lesson = read_board(shared["block"].removeprefix("```klondike\n").removesuffix("```")).lesson
    assert (lesson.start, lesson.reveal) == (game.position, reveal)


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "printed"])
def test_every_format_can_be_pasted(name):
    start = Game.from_number(7, DRAW_3).start
    text = {"number": "7", "block": format_block(start)}.get(name) or write_position(start, name)
    named = name if name == "minimal" else ""
    assert (
        played(ask(do="paste", text=text, format=named, draw="3", passes="")["game"]).start == start
    )


@pytest.mark.parametrize("text", ["Deal 1234", "#ms1234", "Last night\n1,234.", "#1234"])
def test_a_pasted_number_keeps_its_name(text):
    assert ask(do="paste", text=text, format="", draw="1", passes="")["game"]["deal"] == "1234"


def test_a_caption_does_not_number_the_cards_below_it():
    text = f"Deal 1\n{write_position(Game.from_number(7).start, 'deck')}"
    assert ask(do="paste", text=text, format="", draw="1", passes="")["game"]["deal"] == ""


def test_other_rules_keep_the_cards_and_never_ask_for_a_pass_they_lack():
    game = follow("position=v1_d1_p5_fKCKDKHJS_tKS......_sQS_w")["game"]
    changed = ask(do="rules", game=game, draw="3", passes="")["game"]
    assert changed["start"] == "v1_d3_p3of3_fKCKDKHJS_tKS......_sQS_w"


@pytest.mark.parametrize("damage", [{"moves": "KS-F"}, {"undone": "KS-F"}, {"deal": "8"}])
def test_a_saved_game_is_checked_in_full(damage):
    record = follow("deal=7")["game"]
    assert ask(do="resume", game=record)["game"] == record
    assert isinstance(ask(do="resume", game=record | damage), str)


def test_the_coach_answers_about_the_moves_that_it_is_given():
    def coach(question, game):
        moves = " ".join(map(str, game.moves))
        return ask(do=question, start=format_position(game.start), moves=moves)

    _, lost, note = blundered_game()
    assert coach("solve", lost)["verdict"] == "loss"
    assert coach("review", lost)["verdict"]["index"] == note.index
    game = Game.from_number(winning_game(DRAW_1)[0])
    assert coach("review", game)["hindsight"]["finding"] == "still-winnable"
    game.play(coach("hint", game)["move"])
    game.undo()
    game.play_all(coach("solve", game)["line"])
    assert game.status == "won"
    assert "move" not in coach("hint", game)


def test_the_first_game_is_winnable_and_has_every_first_move():
    first = first_game()
    assert is_known_winnable(int(first.record["deal"]), DRAW_1)
    actions = json.loads(first.prebuilt.to_json())["moments"][0][2]
    moves = {action for action, outcome in actions.items() if isinstance(outcome, list)}
    assert moves >= set(map(str, Game(first.lesson.start).legal_moves()))
    assert len(actions) == 1 + 7 * 14  # The stock, and each card's tap and 13 drops.
