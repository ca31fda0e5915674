"""Whole games: dealing, undo and redo, and recorded wins."""

import pickle

import pytest

from klondike import DRAW_1, DRAW_3, Game, IllegalMove, KlondikeError, Rules
from klondike.cards import PACK
from klondike.deals import MAX_DEAL, numbered_deck, parse_deal_number, shuffled_deck
from klondike.notation import format_deck
from tests.engine.layouts import VARIANTS, layout, recorded_deals


@pytest.mark.parametrize("variant", VARIANTS)
def test_recorded_wins_replay_and_are_never_called_stuck(variant):
    rows = [row for row in recorded_deals() if variant in row.get("lines", ())]
    assert len(rows) >= 19
    for row in rows:
        game = Game.from_deck(row["deck"], VARIANTS[variant])
        for move in row["lines"][variant].split():
            assert game.status == "playing"
            assert move in map(str, game.legal_moves())
            game.play(move)
        assert game.status == "won"
        assert (game.legal_moves(), game.can_finish) == ([], False)


def test_a_deck_is_dealt_column_by_column():
    start = Game.from_deck(recorded_deals()[1]["deck"]).position
    columns = [(format_deck(hidden), format_deck(run)) for hidden, run in start.columns]
    assert columns[:3] == [("", "2S"), ("KH", "7S"), ("JD TC", "4C")]
    assert [len(hidden) for hidden, _ in start.columns] == list(range(7))
    assert format_deck(start.stock[:3]) == "TS 2H 6S"


def test_a_deck_is_text_or_any_list_of_cards():
    text = format_deck(PACK)
    assert Game.from_deck(text).start == Game.from_deck(PACK).start
    assert Game.from_deck(text).start == Game.from_deck(text.split()).start


@pytest.mark.parametrize(
    ("number", "deck"),
    [
        (
            1,
            "QH7HTS5D9S5CJCKCKH4C9HKDQCKS3C2D5HAD2SQDAHJD7C5S3H9DJSAS"
            "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H",
        ),
        (
            32_000,
            "9CJC6S2C7C7D4HJD5DJHQS3S5C9H7H8DTHKD8C4CKSQD2D9D6D5S5HAC"
            "3C9STDQH3D7S2HADASJSKH8S6H8HTS6C4DQCKC4STC2S3HAH",
        ),
        (
            32_001,
            "2C6SQC5S7HTS8H4S3DQDJDJC2D2H4HACKHJH7S8S3C4C6DTCJSTD9CAS"
            "TH8D2SAH9DKD9S5CQH5D5HQS6C7DAD6H3HKS4DKC3S8C9H7C",
        ),
        (
            MAX_DEAL,
            "9D8H3DQHQCAH9H9CQSKD4HTDJSKS7D2HKH4S5CAS5DACJH7H7C9SJC8D"
            "4CADJD3H3S7S3C5S2CTC2D2STH6D6S6C5HKC8S6HQDTS4D8C",
        ),
    ],
)
def test_deal_numbers_are_fixed_for_ever(number, deck):
    assert format_deck(numbered_deck(number), "") == deck


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1, 1.0, True, None])
def test_there_is_no_deal_outside_the_range(number):
    with pytest.raises(KlondikeError, match="deals are numbered from 1 to"):
        Game.from_number(number)


@pytest.mark.parametrize("text", ["1234", " #1234\n", "1,234", "1 234", "1\u00a0234", "001234"])
def test_a_deal_number_is_read_as_people_write_it(text):
    assert parse_deal_number(text) == 1234


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "12,34", "1e3", "²", "9" * 5000])
def test_other_text_is_no_deal_number(text):
    with pytest.raises(KlondikeError, match="is not a deal number"):
        parse_deal_number(text)


def test_true_shuffles_are_whole_packs_and_differ():
    decks = {shuffled_deck() for _ in range(20)}
    assert len(decks) == 20
    assert {tuple(sorted(deck)) for deck in decks} == {PACK}


def test_passes_default_to_the_modes_own():
    assert (Rules(), Rules(3)) == (Rules(1, None), Rules(3, 3)) == (DRAW_1, DRAW_3)


@pytest.mark.parametrize(
    ("draw", "passes"), [(0, 1), (25, 1), ("3", 3), (3, 0), (3, "3"), (1, 1.5)]
)
def test_impossible_rules_are_refused(draw, passes):
    with pytest.raises(KlondikeError):
        Rules(draw, passes)


def test_undo_gives_back_a_pass_and_hides_a_turned_card():
    start = layout("5C / AH", waste="9D", rules=DRAW_3, pass_number=2)
    game = Game(start)
    game.play_all("AH-F draw")
    assert (game.position.pass_number, game.score) == (3, 15)
    assert [str(game.undo()) for _ in range(3)] == ["draw", "AH-F", "None"]
    assert (game.position, game.score) == (start, 0)
    assert [str(game.redo()) for _ in range(3)] == ["AH-F", "draw", "None"]
    assert (game.position.pass_number, game.score) == (3, 15)


def test_a_new_move_ends_redo_but_a_refused_line_does_not():
    game = Game(layout("AH", "AS"))
    game.play("AH-F")
    game.undo()
    with pytest.raises(IllegalMove, match=r"^Move 2 \(draw\) cannot be played\. The stock and"):
        game.play_all("AS-F, draw")
    assert (game.moves, [str(move) for move in game.undone]) == ((), ["AH-F"])
    game.play("AS-F")
    assert game.redo() is None


def test_games_and_refusals_survive_pickling():
    game = Game.from_number(1, DRAW_3)
    game.play("draw")
    assert pickle.loads(pickle.dumps(game)).positions == game.positions
    with pytest.raises(IllegalMove) as refused:
        game.play("QH-F")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (copy.cause, str(copy)) == (refused.value.cause, str(refused.value))


def test_a_copy_is_a_game_of_its_own():
    game = Game.from_number(1)
    game.play_all("AH-F AS-F draw")
    first = game.copy(1)
    assert (first.positions, first.moves, first.score) == (game.positions[:2], game.moves[:1], 15)
    first.play("draw")
    game.copy().undo()
    assert " ".join(map(str, game.moves)) == "AH-F AS-F draw"
    assert (len(game.positions), game.score) == (4, 30)
