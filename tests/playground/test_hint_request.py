"""What a board is told of a hint's stages, and of the stock cards seen so far."""

import json
import random
import re

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Game, Rules
from klondike.bits.sets import CARD
from klondike.coach import hint
from klondike.coach.knowledge import knowledge_of
from klondike.notation import format_position
from klondike.rules import apply
from klondike_playground.service.board.lesson import Lesson
from klondike_playground.service.board.view import game_view
from klondike_playground.service.requests import handle
from tests.support.sites import ROOT

MODES = [DRAW_1, DRAW_3, Rules(3, None), Rules(1, 2)]


def unseen_cards(game):
    position, count = game.position, knowledge_of(game.positions).unseen
    hidden = [card for column in position.columns for card in column.hidden]
    return [*hidden, *position.stock[len(position.stock) - count :]]


@pytest.mark.parametrize("rules", MODES[:2], ids=str)
def test_each_stage_adds_something_names_no_unseen_card_and_has_its_section(rules):
    chapter = (ROOT / "docs/strategy/planning.md").read_text(encoding="utf-8")
    game, kinds = Game.from_number(101, rules), set()
    while len(game.moves) < 60 and (found := hint(game)):
        moves = " ".join(map(str, game.moves))
        request = {"do": "hint", "start": format_position(game.start), "moves": moves}
        *_, text = handle(json.dumps(request))
        advice = json.loads(text)["reply"]["advice"]
        assert advice["plan"] == [str(move) for move in found.plan]
        # An aside may name any card that could want a place, wherever that card is.
        text = json.dumps(advice | {"aside": ""}, ensure_ascii=False)
        assert not [card for card in unseen_cards(game) if card.code in text or card.label in text]
        assert all(f"{{#{anchor}}}" in chapter for anchor in advice["sections"].values())
        assert ("aim" in advice) == (found.plan[-1] != DRAW)
        steps = advice["planSteps"]
        assert [move for step in steps for move in step["moves"]] == advice["plan"]
        words = " ".join(step["text"] for step in steps)
        played = [move.card.label for move in found.plan if move.card]
        assert re.findall(r"(?:Move|Send|Drag) the (\S+)", words) == played
        taps = re.findall(r"stock (\d+) times", words)
        assert sum(map(int, taps)) + words.count("stock once") == found.plan.count(DRAW)
        kinds.add(("aim" in advice, len(found.plan) > 1 and bool(played)))
        game.play(found.move)
    assert kinds >= {(False, False), (True, False), (True, True)}


def tops_of_pass(position):
    while position.stock:
        position = apply(position, DRAW)
        yield position.waste[-1].code


@pytest.mark.parametrize("rules", MODES, ids=str)
@pytest.mark.parametrize("skipped", [0, 12], ids=["from the deal", "from a position"])
def test_the_tray_holds_what_the_hint_knows_in_the_groups_that_taps_bring(rules, skipped):
    source, dealt = random.Random(1), Game.from_number(5, rules)
    dealt.play_all([DRAW] * skipped)
    game = Game(dealt.position)
    while len(game.moves) < 80 and (legal := game.legal_moves()):
        position, view = game.position, game_view(Lesson(game.start), game)
        waste, seen = view["piles"]["waste"]["cards"], view["seen"]
        known = [CARD[bit].code for bit in knowledge_of(game.positions).order]
        assert waste + seen["stock"] == known
        assert not [card for card in unseen_cards(game) if f'"{card.code}"' in json.dumps(view)]
        again = position._replace(stock=position.waste + position.stock, waste=())
        tops = {*waste[-1:], *(set(tops_of_pass(position)) & set(known))}
        tops |= set(tops_of_pass(again)) & set(waste) if position.can_recycle else set()
        assert set(seen["tops"]) == (tops if rules.draw > 1 else set())
        game.play(DRAW if DRAW in legal and source.random() < 0.7 else source.choice(legal))
    assert game.position.pass_number > game.start.pass_number
