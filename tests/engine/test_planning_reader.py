"""The ladder's player keeps to the rules, to the planning chapter, and to what it has seen."""

from random import Random

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Game, Move, Rules
from klondike.coach import caution
from klondike.coach.backwards import Planner
from klondike.coach.method import Refinement, follows_method
from klondike.rules import apply, legal_moves, turned_card
from tests.engine.layouts import VARIANTS, layout
from tests.support.sentences import check_remark
from tools.planning_reader import Departure, Reader

UNLIMITED = Rules(3, None)
READERS = [Reader(1), Reader(8), *(Reader(4, [departure]) for departure in Departure)]


def moves_of(reader, start):
    return [move for move, _ in reader.play(start)]


def first_moves(reader, position, count):
    return " ".join([str(move) for move in moves_of(reader, position) if move != DRAW][:count])


def with_unseen_cards_shuffled(game, chance):
    """Another deal that would have looked the same all through the game so far."""
    start, unturned = game.start, min(len(position.stock) for position in game.positions)
    unseen = [card for column in game.position.columns for card in column.hidden]
    unseen += start.stock[len(start.stock) - unturned :]
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return Game.from_deck([swaps.get(card, card) for card in start.cards()], start.rules).start


def fewest_moves_to_turn(start, most):
    """By trying every legal move, with taps free."""
    level, seen = [start], {start._replace(pass_number=1)}
    for length in range(1, most + 1):
        following = []
        for position in level:
            for move in legal_moves(position):
                if turned_card(position, move):
                    return length
                after = apply(position, move)._replace(pass_number=1, worried=0)
                if after not in seen:
                    seen.add(after)
                    (level if move == DRAW else following).append(after)
        level = following
    return None


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=str)
def test_its_games_replay(rules):
    endings = set()
    for number in range(16, 23):
        for reader in READERS:
            game = Game.from_number(number, rules)
            for move, position in reader.play(game.start):
                game.play(move)
                assert game.position == position
            endings.add(game.position.is_won)
    assert endings == {True, False}


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=str)
def test_no_move_depends_on_a_card_that_it_has_not_seen(rules):
    chance, changed = Random(1), 0
    for number in range(1, 41):
        reader, game = chance.choice(READERS), Game.from_number(number, rules)
        moves = moves_of(reader, game.start)
        played = chance.randrange(len(moves))
        game.play_all(moves[:played])
        others = moves_of(reader, with_unseen_cards_shuffled(game, chance))
        assert others[: played + 1] == moves[: played + 1]
        changed += others != moves
    assert changed > 10


def test_working_backwards_finds_the_shortest_plan_in_draw_1():
    planner, lengths = Planner(3, knows_stock=True), set()
    for number in range(1, 9):
        played = list(Reader(3).play(Game.from_number(number).start))
        for _, position in played[24::40][:4]:
            plans = planner.shortest(position, [c.run[0] for c in position.columns if c.hidden])
            length = plans[0][1].length if plans else None
            assert length == fewest_moves_to_turn(position, 3)
            lengths.add(length)
    assert lengths == {1, 2, 3, None}


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        pytest.param(layout("TS", "KC / 9H", stock="AD"), "AD-F 9H-1", id="safe cards first"),
        pytest.param(layout("TS", "KC / 9H", "5D", home="4D"), "9H-1", id="unsafe cards wait"),
        pytest.param(layout("TS", "KC / 9H", "KD KS / 9D"), "9D-1", id="deepest column"),
        pytest.param(
            layout("TS", "6C", "KC / 5H", "KD KS / 8C", stock="9D"), "5H-2", id="shortest"
        ),
        pytest.param(
            layout("6S", "KC / 4C", home="5H", stock="5D"), "5H-1", id="fewest from stock"
        ),
        pytest.param(layout("5C", "TS", "KC / 8C", stock="4H 9D"), "9D-2 8C-2", id="nothing else"),
        pytest.param(
            layout("TS", "9H", "5D", home="4D"), "5D-F 9H-1", id="no plan: up, then empty"
        ),
        pytest.param(layout("TS", "5C", stock="4H 9D"), "9D-1 4H-2", id="no plan: highest"),
        pytest.param(
            layout("TS", "5C", stock="KS QS 9D 7S 6S 4H", rules=UNLIMITED), "4H-2", id="last"
        ),
        pytest.param(layout("TS", "KC / 9H", waste="9D", rules=DRAW_3), "9H-1", id="turning first"),
        pytest.param(
            layout("5D", waste="6D", home="4D", rules=DRAW_3), "5D-F 6D-F", id="the waste"
        ),
    ],
)
def test_it_chooses_as_the_chapter_says(position, expected):
    assert first_moves(Reader(4), position, len(expected.split())) == expected


def test_it_sees_no_further_than_its_sight():
    bridge = layout("QS", "KD / 9D", "4C", "5H", stock="TC JH", rules=DRAW_1)
    assert first_moves(Reader(3), bridge, 3) == "JH-1 TC-1 9D-1"
    assert first_moves(Reader(2), bridge, 1) == "4C-4"


COUNTED = layout(
    "KC", "TH", "KD / 7C", waste="5C 2S QH", stock="JD 4D 8D 3S 3C 9S", rules=DRAW_3, pass_number=2
)
DEEPER = layout("TS", "6C", "KC / 9H", "KD KS / 4C", waste="5H", rules=DRAW_3)


@pytest.mark.parametrize(
    ("departure", "position", "usual", "changed"),
    [
        (Departure.EAGER_STOCK, layout("5C", "TS", "KC / 8C", stock="4H 9D"), "9D-2", "4H-1"),
        (Departure.EAGER_UP, layout("TS", "KC / 9H", "5D", home="4D"), "9H-1", "5D-F"),
        (
            Departure.SPARING,
            layout("TS", "6C", "KC / 4C", waste="9D", stock="5H", rules=DRAW_3),
            "9D-1",
            "5H-2",
        ),
    ],
)
def test_a_departure_makes_its_own_difference(departure, position, usual, changed):
    assert first_moves(Reader(4), position, 1) == usual
    assert first_moves(Reader(4, [departure]), position, 1) == changed


@pytest.mark.parametrize(
    ("refinement", "position", "plain", "refined"),
    [
        (Refinement.DEEPEST_FIRST, DEEPER, "9H-1", "5H-2"),
        (Refinement.COUNTING, COUNTED, "QH-1", "9S-2"),
        pytest.param(
            Refinement.LOOKING_AHEAD,
            layout("TS", "5C", stock="3S 3C 9D AH 7S 7C QS QC 4H", rules=UNLIMITED),
            "4H-2",
            "9D-1",
            id="most stock cards to play",
        ),
    ],
)
def test_a_refinement_makes_its_own_difference(refinement, position, plain, refined):
    assert first_moves(Reader(4, without=[refinement]), position, 1) == plain
    assert first_moves(Reader(4), position, 1) == refined


@pytest.mark.parametrize(
    ("refinement", "rules", "number"),
    [(Refinement.COUNTING, DRAW_3, 32), (Refinement.LOOKING_AHEAD, UNLIMITED, 68)],
)
def test_a_review_names_the_harm_of_breaking_a_rule_and_does_not_excuse_it(
    refinement, rules, number
):
    game = Game.from_number(number, rules)
    taught, played = (moves_of(Reader(4, without=each), game.start) for each in ([], [refinement]))
    at = next(at for at, move in enumerate(played) if move != taught[at])
    while played[at] == DRAW:
        at += 1
    game.play_all(played[:at])
    note = caution(game, played[at])
    assert (note.cause, note.is_exception) == ("threes-shifted", False)
    game.play(played[at])
    check_remark(game, note)


def test_a_safe_card_waits_unless_it_is_behind_the_plan():
    before = layout("9S", "2C / 7C", stock="5C 3D AH JC QS 8D", rules=UNLIMITED)
    assert first_moves(Reader(4), before, 2) == "8D-1 7C-1"


def test_counting_looks_no_further_than_the_next_pass():
    endless = COUNTED._replace(rules=Rules(3, 10**9))
    assert Reader(4).options(endless) == [[DRAW]]


def test_nobody_counts_a_stock_that_they_have_not_seen():
    assert first_moves(Reader(4), COUNTED._replace(pass_number=1), 1) == "QH-1"
    assert follows_method(Game(COUNTED), Move.parse("QH-1"))


@pytest.mark.parametrize("rules", [DRAW_1, Rules(1, 1), Rules(1, 3)], ids=str)
def test_the_refinements_leave_draw_1_alone(rules):
    for number in range(1, 6):
        start = Game.from_number(number, rules).start
        assert moves_of(Reader(4), start) == moves_of(Reader(4, without=list(Refinement)), start)
