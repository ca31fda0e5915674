"""Moves, refusals, taps and the score, case by case."""

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Card, Cause, Game, IllegalMove, Move, Rules
from klondike.position import COLUMNS, PILES
from klondike.rules import best_move
from klondike.taps import Way
from tests.engine.layouts import layout

TABLE = layout("TS", "5D / 9H 8C", "9C", "AS", "KD", "", "4H", home="2H", stock="QC", waste="7S 3D")
ALL_HOME = "KC KD KH KS"

REFUSALS = [
    (TABLE, "9H-8", "unreadable", "“9H-8” is not a move: write it like 9H-5, AS-F or draw."),
    (layout(home=ALL_HOME), "KS-1", "game-won", "The game is already won."),
    (TABLE, "5D-1", "not-face-up", "The 5♦ is not face up on the table."),
    (TABLE, "QC-5", "not-face-up", "The Q♣ is not face up on the table."),
    (
        TABLE,
        "7S-2",
        "under-waste",
        "The 7♠ lies under the 3♦: only the top card of the waste plays.",
    ),
    (
        TABLE,
        "AH-1",
        "under-foundation",
        "The A♥ lies under the 2♥: only the top card of a foundation plays.",
    ),
    (TABLE, "9H-2", "same-pile", "The 9♥ is already there."),
    (TABLE, "2H-F", "same-pile", "The 2♥ is already there."),
    (TABLE, "9C-1", "same-colour", "The 9♣ is black, and so is the 10♠: colours must alternate."),
    (
        TABLE,
        "4H-1",
        "wrong-rank",
        "The 10♠ takes a red 9, not the 4♥: columns go down one by one.",
    ),
    (TABLE, "KD-4", "on-ace", "Nothing goes on the A♠ in a column: an Ace is the lowest card."),
    (
        TABLE,
        "KD-1",
        "king-needs-space",
        "No card is higher than a King, so the K♦ needs an empty column.",
    ),
    (TABLE, "9H-6", "space-needs-king", "An empty column takes only a King, not the 9♥."),
    (
        TABLE,
        "9H-F",
        "run-to-foundation",
        "The 8♣ covers the 9♥: cards go to a foundation one at a time.",
    ),
    (
        TABLE,
        "AS-FC",
        "wrong-suit",
        "That foundation is for clubs. The A♠ belongs with the spades.",
    ),
    (
        TABLE,
        "3D-F",
        "needs-ace",
        "A foundation starts with its Ace: the 3♦ must wait for the A♦.",
    ),
    (TABLE, "4H-F", "not-next", "The 4♥ must wait: its foundation needs the 3♥ next."),
    (TABLE, "2H-FD", "between-foundations", "Cards never move from one foundation to another."),
    (TABLE, "4H-waste", "onto-waste", "Only cards turned from the stock go on the waste."),
    (TABLE, "3D-stock", "onto-stock", "Cards cannot be put back on the stock."),
    (layout("KS"), "draw", "nothing-to-turn", "The stock and the waste are both empty."),
    (
        layout(waste="5S", rules=DRAW_3, pass_number=3),
        "draw",
        "no-passes-left",
        "That was the last pass, so the waste stays as it is. Its top card is still in play.",
    ),
]

REFUSED_TAPS = [
    (
        TABLE,
        "4H",
        "no-place",
        "The 4♥ needs a column that ends in a black 5, or the 3♥ on its foundation.",
    ),
    (
        TABLE,
        "2H",
        "tap-on-foundation",
        "The 2♥ cannot come back down until a column ends in a black 3.",
    ),
    (TABLE, "KD", "king-stays", "The K♦ already heads a column of its own."),
    (
        layout("2C / KS", "3C", "4C", "5C", "6C", "7C", "8C"),
        "KS",
        "king-needs-space",
        "The K♠ needs an empty column, or the Q♠ on its foundation.",
    ),
    (
        layout("3S", home="2H"),
        "2H",
        "tap-on-foundation",
        "To bring the 2♥ back down, drag it to a column.",
    ),
    (TABLE, "5D", "not-face-up", "The 5♦ is not face up on the table."),
    (layout(home=ALL_HOME), "KS", "game-won", "The game is already won."),
]


@pytest.mark.parametrize(("position", "move", "cause", "sentence"), REFUSALS)
def test_a_refused_move_says_why_and_changes_nothing(position, move, cause, sentence):
    game = Game(position)
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (refused.value.cause, str(refused.value)) == (cause, sentence)
    assert (game.position, game.moves, game.score) == (position, (), 0)


@pytest.mark.parametrize(("position", "card", "cause", "sentence"), REFUSED_TAPS)
def test_a_refused_tap_says_why(position, card, cause, sentence):
    with pytest.raises(IllegalMove) as refused:
        best_move(position, Card.parse(card))
    assert (refused.value.cause, str(refused.value)) == (cause, sentence)


NARROWED_TAPS = [
    ("4H", PILES, Way.FOUNDATION, "not-next"),
    ("4H", PILES, Way.COLUMN, "no-column"),
    ("4H", COLUMNS, Way.FOUNDATION, "no-column"),
    ("3D", ("waste", "FD"), Way.COLUMN, "needs-ace"),
    ("3D", ("waste",), Way.COLUMN, "not-on-show"),
    ("AS", COLUMNS, Way.COLUMN, "not-on-show"),
]


@pytest.mark.parametrize(("card", "piles", "meant", "cause"), NARROWED_TAPS)
def test_a_refused_tap_speaks_of_the_way_meant_if_it_is_on_show(card, piles, meant, cause):
    with pytest.raises(IllegalMove) as refused:
        best_move(TABLE, Card.parse(card), piles, meant)
    assert refused.value.cause == cause


def test_finish_game_is_refused_until_it_is_on_offer():
    with pytest.raises(IllegalMove, match="needs every tableau card face up") as refused:
        Game.from_number(1).finish()
    assert refused.value.cause == "cannot-finish"


def test_every_cause_is_tried_above():
    tried = {case[2] for case in REFUSALS + REFUSED_TAPS} | {case[3] for case in NARROWED_TAPS}
    assert tried | {"cannot-finish"} == set(Cause)


@pytest.mark.parametrize(
    ("position", "move"),
    [
        pytest.param(layout("3S", "2H", home="AH"), "2H-F", id="foundation first"),
        pytest.param(layout("TS", "9H", "", "TC"), "9H-4", id="to the right"),
        pytest.param(layout("TS", "TC", "9H"), "9H-1", id="wrapping round"),
        pytest.param(layout("", "TS", "TC", waste="9H"), "9H-2", id="from the waste"),
        pytest.param(layout("TS 9H 8C", "TC", home="8H"), "9H-2", id="a covered card"),
        pytest.param(layout("", "2C / KS QH", "4D"), "KS-4", id="a King that hides a card"),
        pytest.param(layout("4D", waste="KS"), "KS-2", id="a King from the waste"),
        pytest.param(layout("KS", home="QS"), "KS-F", id="a King from its base"),
    ],
)
def test_a_tap_sends_a_card_to_its_best_place(position, move):
    assert str(best_move(position, Card.parse(move[:2]))) == move


@pytest.mark.parametrize(
    ("position", "line", "score"),
    [
        (layout("TS", waste="9H"), "9H-1", 5),
        (layout(waste="AH"), "AH-F", 10),
        (layout("AH"), "AH-F", 10),
        (layout("5C / AH"), "AH-F", 15),
        (layout("TS", "5C / 9H"), "9H-1", 5),
        (layout("TS", "5C / TC 9H"), "9H-1", 0),
        (layout(stock="5C"), "draw draw draw", 0),
        (layout("AH", "2H", "3S"), "AH-F 2H-F 2H-3", 5),
        (layout("3S", home="2H"), "2H-1", 0),
        pytest.param(layout("3S", "AC", home="2H"), "2H-1 AC-F 2H-F", 5, id="a debt is kept"),
        (layout("KS", home="KC KD KH QS", rules=DRAW_1), "KS-F", 260),
        (layout("KS", home="KC KD KH QS", rules=DRAW_3), "KS-F", 760),
        (layout(waste="KS", home="KC KD KH QS", rules=Rules(3, None)), "KS-F", 760),
    ],
)
def test_score(position, line, score):
    game = Game(position)
    game.play_all(line)
    assert game.score == score


def test_draw_3_turns_threes_then_what_remains_and_recycles_twice():
    game = Game(layout(stock="AC 2C 3C 4C 5C", rules=DRAW_3))
    tops = []
    while DRAW in game.legal_moves():
        game.play(DRAW)
        tops += [str(card) for card in game.position.waste[-1:]] or ["recycled"]
    assert tops == ["3C", "5C", "recycled", "3C", "5C", "recycled", "3C", "5C"]


def test_pointless_moves_are_listed_too():
    game = Game(layout("KS", "TS 9H", "TC", "3S", "4D", "4H", home="2D"))
    assert sorted(map(str, game.legal_moves())) == ["2D-4", "3S-5", "3S-6", "9H-3", "KS-7"]


@pytest.mark.parametrize("text", ["TH-F", "th-f", " 10♥ - F ", "10♥️-FH", "TH–F"])
def test_a_move_is_read_however_it_is_typed(text):
    assert str(Move.parse(text)) == "TH-F"
