"""Standard, Vegas and no scoring."""

import pytest

from klondike import DRAW_1, DRAW_3, Game, KlondikeError, Rules, Scoring
from klondike.variants import VARIANTS

ONE_PASS = Rules(1, 1)
ENDING = "_fKCKDJHJS_tKHQS.KSQH....._s_w"


def test_vegas_is_minus_52_and_5_for_each_card_now_on_the_foundations():
    game = Game.from_number(1, DRAW_3, "vegas")
    scores = [game.score]
    for move in "AH-F", "draw", "AS-F":
        game.play(move)
        scores.append(game.score)
    game.undo()
    assert [*scores, game.score] == [-52, -47, -47, -42, -47]


def test_a_vegas_card_that_comes_down_gives_its_5_back_and_a_win_has_no_bonus():
    game = Game.from_position(f"v1_d1_p1of1{ENDING}", Scoring.VEGAS)
    assert game.score == 188
    game.play("JH-1")
    assert game.score == 183
    game.finish()
    assert (game.status, game.score) == ("won", 208)


@pytest.mark.parametrize(
    ("rules", "score"), [("d1_p1", 290), ("d1_p1of1", 290), ("d3_p1of3", 790), ("d3_p1", 790)]
)
def test_the_standard_bonus_goes_by_the_draw(rules, score):
    games = [Game.from_position(f"v1_{rules}{ENDING}", name) for name in ("standard", "none")]
    for game in games:
        game.finish()
    assert [game.score for game in games] == [score, 0]


def test_every_way_to_make_a_game_takes_a_scoring():
    deck = Game.from_number(1).start.cards()
    games = Game.from_deck(deck, ONE_PASS, " Vegas"), Game.shuffled(ONE_PASS, scoring="vegas")
    assert [(game.scoring, game.score) for game in games] == [(Scoring.VEGAS, -52)] * 2
    assert {Game.shuffled(each.rules).scoring for each in VARIANTS.values()} == {"standard"}


@pytest.mark.parametrize(
    ("rules", "name", "cause"),
    [
        (DRAW_1, "vegas", "needs a limit on passes"),
        (Rules(3, None), "vegas", "needs a limit on passes"),
        (DRAW_3, "reno", "not “reno”"),
    ],
)
def test_a_scoring_that_cannot_be_had_is_refused(rules, name, cause):
    with pytest.raises(KlondikeError, match=cause):
        Game.from_number(1, rules, name)
