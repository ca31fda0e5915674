"""The hint: blind, repeatable, finite, and truthful about its reasons."""

import re
from random import Random

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Card, Column, Game, ImpossiblePosition, Rules, slices
from klondike.cards import PACK
from klondike.coach import Topic, hint, hinting, hints
from klondike.rules import apply, legal_moves, turned_card
from klondike.talon import reachable_cards
from tests.engine.layouts import MODES, VARIANTS, late_position, layout
from tests.support.players import play_naively

LABEL = r"((?:10|[2-9AJQK])[♣♦♥♠])"


def wandered(game, source, moves):
    """The game after some random legal moves, pointless ones too."""
    for _ in range(moves):
        if legal := game.legal_moves():
            game.play(source.choice(legal))
    return game


def followed(game):
    """Each hint with the position that it was given in, until there is none."""
    given = []
    while advice := hint(game):
        given.append((game.position, advice))
        game.play(advice.move)
        assert len(given) < 1000
    return given


def reshuffled(game, source):
    """The same moves, from a start whose unseen cards have changed places."""
    seen = set()
    for position in game.positions:
        seen.update(position.waste, *(column.run for column in position.columns))
    start = game.start
    buried = [card for column in start.columns for card in column.hidden]
    unseen = [card for card in (*buried, *start.stock) if card not in seen]
    swap = dict(zip(unseen, source.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    columns = tuple(Column(swapped(hidden), run) for hidden, run in start.columns)
    other = Game(start._replace(columns=columns, stock=swapped(start.stock)))
    other.play_all(game.moves)
    return other


def filled(*columns, **fields):
    """A game from a layout whose unnamed cards lie face down under its last column."""
    position = layout(*columns, **fields)
    spare = tuple(card for card in PACK if card not in position.cards())
    piles = list(position.columns)
    hidden, run = piles[len(columns) - 1]
    piles[len(columns) - 1] = Column(spare + hidden, run)
    return Game(position._replace(columns=tuple(piles)))


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_unseen_cards_and_earlier_hints_never_change_a_hint(rules):
    source = Random(1)
    for game in Game.from_number(3, rules), Game(late_position(source, rules)):
        while advice := hint(game):
            if source.random() < 0.3:
                hints._plans.clear()
                assert hint(reshuffled(game, source)) == advice
            game.play(advice.move if source.random() < 0.9 else source.choice(game.legal_moves()))


def test_a_game_that_is_stuck_only_because_of_unseen_cards_still_gets_a_hint():
    game = Game.from_number(10, DRAW_3)
    assert game.status == "stuck"
    assert [advice.move for _, advice in followed(game)] == [DRAW] * 8


@pytest.mark.parametrize("rules", [*MODES, Rules(3, 10**6), Rules(24, None)], ids=str)
def test_hints_lead_from_anywhere_to_a_win_or_a_stuck_game_without_repeating(rules):
    source = Random(2)
    games = [Game.from_number(number, rules) for number in (1, 2)]
    games += [Game(late_position(source, rules, face_up=n < 4)) for n in range(24)]
    for game in games:
        given = followed(wandered(game, source, source.randrange(60)))
        assert game.status in ("won", "stuck")
        for position, advice in given:
            check_reason(position, advice)
        # The only way back to a position is round the stock, having seen it for the first time.
        places = [at._replace(pass_number=0) for at, advice in given if advice.move != DRAW]
        assert len(places) == len(set(places))


def check_reason(position, advice):
    """Whatever a reason claims about the cards is so."""
    move, reason = advice.move, advice.reason
    assert re.fullmatch(r"[A-Z][^.]+\.", reason)
    after = apply(position, move)
    if move.card:
        assert re.search(LABEL, reason)[1] == move.card.label
    assert ("to turn over" in reason) == bool(turned_card(position, move))
    if found := re.search(r"in column (\d)", reason):
        depths = [len(column.hidden) for column in position.columns]
        assert position.pile_of(move.card) == found[1]
        assert "the most" not in reason or depths[int(found[1]) - 1] == max(depths)
    if found := re.search(f"to reach the {LABEL}", reason):
        assert Card.parse(found[1]) in reachable_cards(after)
    if found := re.search(f"to free the {LABEL}", reason):
        assert f"{Card.parse(found[1])}-F" in map(str, legal_moves(after))
    if found := re.search(f"the {LABEL} can go on it", reason):
        assert Card.parse(found[1]).fits_on(move.card)
    if "to empty a column" in reason:
        assert not after.face_up(position.pile_of(move.card))


def test_the_card_that_the_taps_are_said_to_reach_is_the_one_played_next():
    # The way to the K♣ passes the 2♦, which can go safely up.
    named = {
        (found[1], next(move.card.label for move in advice.plan if move.card))
        for _, advice in followed(Game.from_number(100))
        if (found := re.search(f"to reach the {LABEL}", advice.reason))
    }
    assert ("2♦", "2♦") in named
    assert all(said == played for said, played in named)


@pytest.mark.parametrize("name", VARIANTS)
def test_hints_win_their_share_of_deals(name):
    # Too few deals to measure strength, but enough to catch a planner that has lost its way.
    deals, least = {"draw1": (20, 11), "draw3_unlimited": (12, 3), "draw3": (30, 2)}[name]
    games = [Game.from_number(40_000 + n, VARIANTS[name]) for n in range(deals)]
    for game in games:
        for position, advice in followed(game):
            check_reason(position, advice)
    assert sum(game.status == "won" for game in games) >= least


@pytest.mark.parametrize(
    ("game", "move", "reason", "topic"),
    [
        (
            filled("AS", "KD"),
            "AS-F",
            "Send the A♠ to its foundation: nothing can be built on an Ace in the columns.",
            Topic.FOUNDATIONS,
        ),
        (
            filled("TS", "2C / 5D", "9H"),
            "9H-1",
            "Move the 9♥ onto the 10♠ to turn over a face-down card in column 3, "
            "where the most are hidden.",
            Topic.DIG,
        ),
        (
            filled("QH", waste="KD KS"),
            "KS-2",
            "Play the K♠ into an empty column so that the Q♥ can go on it "
            "and uncover a face-down card.",
            Topic.KINGS,
        ),
        (
            filled("TS", "8C", waste="4C 9H 4S"),
            "draw",
            "Start the stock again to reach the 9♥, which can go onto the 10♠.",
            Topic.STOCK,
        ),
        (
            filled("7S", "5C", home="6H"),
            "6H-1",
            "Drag the 6♥ back down onto the 7♠ so that the 5♣ can go on it "
            "and uncover a face-down card.",
            Topic.LOOK_AHEAD,
        ),
        (
            filled("KD QS JD TS 9D 8S 7H", "KH QC JH TC 9H 8C", "9S", home="7S"),
            "7H-2",
            "Move the 7♥ onto the 8♣ to free the 8♠ for its foundation.",
            Topic.LOOK_AHEAD,
        ),
    ],
    ids=["ace", "dig", "king", "stock", "worry-back", "split"],
)
def test_a_hint_names_its_move_and_its_purpose(game, move, reason, topic):
    advice = hint(game)
    assert (str(advice.move), advice.reason, advice.topic) == (move, reason, topic)


def test_a_way_out_is_found_however_often_a_card_has_been_up_and_down():
    game = filled("7S", "5C", home="6H")
    game.play_all("6H-1 6H-F " * 20)
    assert [str(advice.move) for _, advice in followed(game)[:2]] == ["6H-1", "5C-1"]


def test_a_card_brought_down_for_a_plan_is_not_sent_straight_up_again():
    played = play_naively(Game.from_number(314, DRAW_1))
    game = Game(played.start)
    game.play_all(played.moves[:89])
    assert [str(advice.move) for _, advice in followed(game)[:2]] == ["7S-2", "6D-2"]


def test_hints_end_even_if_every_plan_undoes_the_last(monkeypatch):
    def contrary(tree, _):
        yield
        return [transfer for transfer, _ in tree.transfers(tree.knowledge.state, sensible=False)][
            -1:
        ]

    monkeypatch.setattr(hints, "_plan", contrary)
    game = filled("7S", "KC", "KS", "KD", "KH", "QC", "2C", home="6H", rules=Rules(1, 1))
    followed(game)
    assert game.status == "stuck"


def test_hinting_pauses_and_answers_for_the_game_as_it_stood(monkeypatch):
    game = filled("TS", "8C", waste="4C 9H 4S")
    expected = hint(game)
    hints._plans.clear()
    monkeypatch.setattr(slices, "_SLICE", 0)
    work = hinting(game)
    game.play("draw")
    assert next(work) is None
    assert slices.finished(work) == expected


def test_part_of_a_pack_is_refused():
    with pytest.raises(ImpossiblePosition, match="missing"):
        hint(Game(layout("TS", "9H")))
