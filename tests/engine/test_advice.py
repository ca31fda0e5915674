"""A hint's plan, aim and aside."""

import pickle
import random
import re

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Card, Game, Rules
from klondike.coach import hint
from klondike.coach.beginner import tempting_move
from klondike.coach.lines import is_like
from klondike.safe import safe_moves
from tests.engine.test_hint import filled
from tests.support.players import unseen, with_other_unseen_cards

MODES = [DRAW_1, DRAW_3, Rules(3, None)]


def face_down(position):
    return sum(len(column.hidden) for column in position.columns)


def hinted(rules, number, most=70):
    game = Game.from_number(number, rules)
    while len(game.moves) < most and (advice := hint(game)):
        yield game, advice
        game.play(advice.move)


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_plan_is_the_next_hints_as_far_as_a_gain_and_rests_on_no_unseen_card(rules):
    source = random.Random(0)
    lengths = set()
    for game, advice in hinted(rules, 101):
        twin = with_other_unseen_cards(game, source)
        same = hint(twin)
        assert (same.plan, same.aim, same.aside) == (advice.plan, advice.aim, advice.aside)
        before, stock = twin.position, unseen(twin)
        for move in advice.plan:
            assert (face_down(twin.position), unseen(twin)) == (face_down(before), stock)
            assert hint(twin).move == move
            twin.play(move)
        end = twin.position
        turned = face_down(end) < face_down(before)
        assert turned == advice.aim.startswith(
            f"The card under the {move.card and move.card.label}"
        )
        assert (
            turned
            or unseen(twin) < stock
            or sum(end.foundations) > sum(before.foundations)
            or len(end.stock + end.waste) < len(before.stock + before.waste)
        )
        lengths.add(len(advice.plan))
    assert max(lengths) > 2


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_a_tempting_move_that_is_passed_over_is_spoken_of_truly(rules):
    spoken = 0
    for number in (101, 102):
        for game, advice in hinted(rules, number):
            tempting = tempting_move(game.position)
            if tempting is None or tempting.card is advice.move.card:
                assert advice.aside == ""
                continue
            spoken += 1
            assert tempting.card.label in advice.reason + advice.aside
            if "still be possible" in advice.aside:
                game.play_all(advice.plan)
                assert any(is_like(move, tempting) for move in game.legal_moves())
                for _ in advice.plan:
                    game.undo()
            if named := re.search(r"the (\S+) may (?:turn up, and )?need it", advice.aside):
                assert Card.parse(named[1]).fits_on(tempting.card)
            assert "come round again" not in advice.aside or rules.passes is None
    assert spoken > 5


def test_an_aim_counts_only_the_moves_that_it_needs():
    game = filled("8D", "6H", stock="AC 7C")
    game.play_all("draw draw draw")
    advice = hint(game)
    assert " ".join(map(str, advice.plan)) == "draw AC-F draw 7C-1 6H-1"
    assert advice.aim == (
        "The card under the 6♥ can be turned in 2 moves, plus stock taps. "
        "The hint makes 1 other move on the way."
    )


def test_a_card_of_the_waste_is_played_to_uncover_the_next():
    game = filled("8D", "TS", "8S", rules=Rules(3, 1), waste="9D 7C")
    assert hint(game).reason == "Play the 7♣ onto the 8♦ to get at the 9♦ under it."


@pytest.mark.parametrize("passes", [1, 2, None])
def test_in_draw_1_a_hint_never_taps_past_a_safe_card(passes):
    for number in range(50_001, 50_009):
        for game, advice in hinted(Rules(1, passes), number, most=45):
            assert advice.move != DRAW or not safe_moves(game.position)


def test_a_hint_keeps_its_own_moment():
    game = Game.from_number(101)
    advice = hint(game)
    game.play(advice.move)
    assert pickle.loads(pickle.dumps(advice)).plan == advice.plan == (advice.move,)


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_why_a_hint_is_worth_following_is_true_of_the_rules(rules):
    whys = {advice.why for _, advice in hinted(rules, 101)}
    assert len(whys) >= 3
    untrue = "Passes are limited" if rules.passes is None else "Looking is free"
    assert not any(untrue in why for why in whys)
