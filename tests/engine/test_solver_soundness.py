"""A loss is a proof. Wins are replayed by the solver itself, so these tests are about losses."""

import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from klondike import Column, Game, Position, Rules
from klondike.bits.sets import EVERYTHING
from klondike.bits.stops import recycles_left
from klondike.cards import PACK
from klondike.notation import parse_position
from klondike.slices import finished
from klondike.solver import deciding, pruning, search, solve
from klondike.solver.outlook import Outlook
from klondike.solver.pruning import Pruner
from klondike.solver.state import (
    ANCHORS,
    DOWN,
    FACE_UP,
    LOOSE_UP,
    TALON,
    TALON_OUT,
    TALON_UP,
    WON,
    OutOfMemory,
    Problem,
)
from klondike.solver.tapping import Tapping
from klondike.talon import stops
from tests.engine.layouts import MODES, VARIANTS, late_position, layout, recorded_deals
from tests.engine.searching import plain_search

CLOSE_CALLS = (Path(__file__).parents[1] / "data" / "close_calls.txt").read_text(encoding="utf-8")


def ask_easier_games(monkeypatch, after):
    monkeypatch.setattr(search, "_OUTLOOK_AFTER", after)
    monkeypatch.setattr(pruning, "_FRONT_AFTER", after + 5)
    monkeypatch.setattr(deciding, "_ALONE", after)
    monkeypatch.setattr(deciding, "_TURN", 1)


@pytest.fixture(params=[0, 10**9], ids=["easier game at once", "no easier game"])
def either_way(request, monkeypatch):
    ask_easier_games(monkeypatch, request.param)


def verdicts(position, monkeypatch):
    """With the easier game from the first state on, and without it."""
    found = set()
    for after in 0, 10**9:
        ask_easier_games(monkeypatch, after)
        found.add(solve(position, states=1000, shorten=False).verdict)
    return found


def unpruned_search(position, limit):
    """Every transfer of the solver's column-free game, which reaches much earlier positions."""
    problem = Problem(position)
    rules = position.rules
    transfers = [
        *DOWN.values(),
        *LOOSE_UP.values(),
        *problem.shift.values(),
        *problem.anchor_up.values(),
    ]
    bits = {transfer.card: bit for bit, transfer in TALON_UP.items()}
    recycles = rules.passes - position.pass_number if rules.passes else float("inf")
    pending = [(problem.start, len(position.waste), recycles)]
    seen = set(pending)
    while pending and len(seen) < limit:
        state, turned, recycles = pending.pop()
        if state == WON:
            return "win"
        talon = [bits[card] for card in problem.talon if state >> TALON & bits[card]]
        options = [(transfer, turned, recycles) for transfer in transfers]
        for stop, recycled in stops(len(talon), turned, rules.draw, recycles > 0):
            for table in TALON_OUT, TALON_UP:
                options.append((table[talon[stop - 1]], stop - 1, recycles - recycled))
        # An anchor is face up, but the transfers of a loose card are not for it.
        anchored = (state >> ANCHORS & EVERYTHING) << FACE_UP
        for transfer, *after in options:
            if state & ~anchored & transfer.needs == transfer.needs and state & transfer.room:
                child = (state + transfer.change, *after)
                if child not in seen:
                    seen.add(child)
                    pending.append(child)
    return None if pending else "loss"


def cramped_position(source, rules):
    """A late position with no empty column, so that a plain search can come to an end."""
    level = source.randint(2, 7)
    heights = tuple(level + source.randint(-1, 1) for _ in range(4))
    left = [card for card in PACK if card.rank > heights[card.suit]]
    source.shuffle(left)
    size = source.randint(3, 9)
    talon, tableau = tuple(left[:size]), left[size:]
    # Low cards tend to lie deep, so that many of these positions are lost.
    tableau.sort(key=lambda card: card.rank + 9 * source.random())
    piles = [tableau[at::7] for at in range(7)]
    columns = tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles)
    turned, pass_number = source.randint(0, size), source.randint(1, rules.passes or 1)
    return Position(columns, heights, talon[turned:], talon[:turned], rules, pass_number)


def roomy_position(source, rules):
    return late_position(source, rules, talon=12)


@pytest.mark.parametrize("rules", MODES, ids=str)
@pytest.mark.parametrize(
    ("oracle", "make", "count"),
    [
        (plain_search, cramped_position, 130),
        (unpruned_search, cramped_position, 70),
        (unpruned_search, roomy_position, 100),
    ],
)
def test_losses_agree_with_exhaustive_search(rules, oracle, make, count, monkeypatch):
    source = random.Random(f"{rules} {count}")
    confirmed = 0
    for _ in range(count):
        position = make(source, rules)
        found = verdicts(position, monkeypatch)
        assert not found >= {"win", "loss"}, position
        if "loss" in found:
            expected = oracle(position, 400)
            assert expected != "win", position
            confirmed += expected == "loss"
    assert confirmed >= 5, "too few of the losses were small enough to check"


def easier_game(position, size):
    """With a front of this size. Only one that is the whole talon can count passes."""
    whole = size >= len(position.waste + position.stock)
    return Outlook(Problem(position), size, recycles_left(position) if whole else None)


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_the_easier_game_loses_only_what_is_lost(rules):
    source = random.Random(f"easier {rules}")
    confirmed = 0
    for make in [cramped_position, roomy_position] * 100:
        position = make(source, rules)
        outlooks = (easier_game(position, size) for size in (0, 4, 52))
        if not all(finished(outlook.judge(outlook.start, 10**6)) for outlook in outlooks):
            expected = unpruned_search(position, 400)
            assert expected != "win", position
            confirmed += expected == "loss"
    assert confirmed >= 20


def sketches_along(outlook, problem, line):
    _, talon, cursor, _ = outlook.start
    state = problem.start
    for transfer in line:
        state += transfer.change
        if played := talon & ~(state >> TALON):
            [(_, _, cursor, _)] = outlook.front.exits(talon, cursor, played)
            talon ^= played
        yield state >> ANCHORS & EVERYTHING, talon, cursor, outlook.rest & ~(state >> TALON)


def blame_spares_a_win(position, size):
    """Find a line without the easier game, let that learn from its own tries, and ask it.

    `None` if no line is found.
    """
    problem = Problem(position)
    with suppress(OutOfMemory):
        if line := finished(search.search(problem, search.choices_for(problem), 1000)):
            outlook = easier_game(position, size)
            for shuffle in range(4):
                outlook.shuffle = shuffle
                outlook.forget_wins()
                finished(outlook.judge(outlook.start, 10**6, 100))
            sketches = [outlook.start, *sketches_along(outlook, problem, line)]
            return False not in (finished(outlook.judge(each, 10**6, 10)) for each in sketches)
    return None


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_no_blame_covers_a_position_on_a_winning_line(rules):
    source = random.Random(f"blame {rules}")
    won = 0
    for _ in range(60):
        position = late_position(source, rules, talon=16)
        spared = blame_spares_a_win(position, source.choice([0, 3, 6, 52, 52]))
        assert spared is not False, position
        won += bool(spared)
    assert won >= 10


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "v1_d3_p1of2_f2C2S_t4S3H.QC.KDQSJD.KCKH-TH9C8H7C6D5C.7S3S8C7DAH-KSQHJSTD"
            ".2H-TS9H8S7H6S5D4C3D.6H-9S_sADQD6C_w5HJHTC4HJC3C2D4D9D5S8D",
            id="a card that regrouped the talon",
        ),
        pytest.param(
            "v1_d3_p2of2_fAC2D4H4S_t5C-KHQCJDTC9H8S7H.5D.KSQHJC.4C7D6S-TS9D8C.6C-KCQDJSTD9S"
            ".6D-KD.5H8H3C-QSJH_s2C9C7S_w8D3D7C6HTH5S4D",
            id="a card whose host came down from a foundation",
        ),
    ],
)
def test_a_card_that_does_harm_indirectly_is_blamed(text):
    assert blame_spares_a_win(parse_position(text), 52)


def is_hopeful(pruner, state, stops):
    return finished(pruner.answer(pruner.question(state, stops), 10**6))


def random_lines(problem, source):
    """The states of a few careless games, each with its stops."""
    choices = Tapping(problem)
    for _ in range(8):
        state, stops = problem.start, choices.first_allowed
        for _ in range(25):
            if ways := choices.at(state, stops):
                change, _, _, after = source.choice(ways)
                state, stops = state + change, after or stops
                yield state, stops


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_state_of_a_recorded_win_is_pruned_after_losses_nearby(variant, monkeypatch):
    monkeypatch.setattr(pruning, "_FRONT_AFTER", 0)
    source, pruned = random.Random(variant), 0
    for row in [row for row in recorded_deals() if variant in row.get("lines", {})][:6]:
        game = Game.from_deck(row["deck"], VARIANTS[variant])
        game.play_all(row["lines"][variant])
        for position in game.positions[:80:16]:
            problem = Problem(position)
            pruner = Pruner(problem)
            pruned += sum(not is_hopeful(pruner, *each) for each in random_lines(problem, source))
            assert is_hopeful(pruner, problem.start, Tapping(problem).first_allowed), position
    assert pruned > 100


@pytest.mark.parametrize("rules", MODES, ids=str)
def test_the_pruner_drops_only_what_is_lost(rules, monkeypatch):
    monkeypatch.setattr(pruning, "_FRONT_AFTER", 0)
    source, confirmed = random.Random(f"pruner {rules}"), 0
    for make in [cramped_position, roomy_position] * 60:
        position = make(source, rules)
        problem = Problem(position)
        if not is_hopeful(Pruner(problem), problem.start, Tapping(problem).first_allowed):
            expected = unpruned_search(position, 400)
            assert expected != "win", position
            confirmed += expected == "loss"
    assert confirmed >= 10


@pytest.mark.parametrize(
    ("variant", "size", "least"), [("draw1", 0, 34), ("draw3_unlimited", 3, 42)]
)
def test_the_easier_game_proves_most_recorded_losses_and_no_win(variant, size, least):
    """Without the used cards, it proves a fifth fewer in Draw 1."""
    proved = Counter()
    for row in recorded_deals():
        outlook = easier_game(Game.from_deck(row["deck"], VARIANTS[variant]).start, size)
        proved[row[variant]] += not finished(outlook.judge(outlook.start, 10**6))
    assert proved["win"] == 0
    assert proved["loss"] >= least


def test_a_used_host_passes_its_blame_to_the_cards_that_needed_it():
    position = parse_position(
        "v1_d3_p1_f_tKH.KC-4D.6H6C-JC.8S6SAD-8D.9SASJHTH-KD.9C7D9H5D4C-JD.4HQD3"
        "SJS6DKS-TD_s3D7C8HTS3C2CQH3H5HQS2H5S9D2D7S2SACTCQC5CAH4S8C7H_w"
    )
    outlook = easier_game(position, 0)
    assert finished(outlook.judge(outlook.start, 10**6))
    assert solve(position).verdict == "win"


@pytest.mark.parametrize("number", [11, 22, 50])
def test_the_easier_game_may_tap_past_a_card_that_it_could_play(number):
    outlook = easier_game(Game.from_number(number, Rules(1, 1)).start, 52)
    assert finished(outlook.judge(outlook.start, 10**6))


@pytest.mark.parametrize("text", [line for line in CLOSE_CALLS.splitlines() if line[0] != "#"])
def test_close_calls_are_won(text, either_way):
    assert solve(parse_position(text)).verdict == "win"


@pytest.mark.parametrize("oracle", [plain_search, unpruned_search])
def test_the_exhaustive_searches_can_win(oracle):
    start = layout("QS KS / JS", "KH / QH", home="KC KD TH TS", stock="JH")
    assert oracle(start, 500) == "win"


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_position_on_a_recorded_winning_line_is_lost(variant, either_way):
    rows = [row for row in recorded_deals() if variant in row.get("lines", {})]
    for row in rows[:12]:
        game = Game.from_deck(row["deck"], VARIANTS[variant])
        game.play_all(row["lines"][variant])
        for position in game.positions[::9]:
            assert solve(position, states=300, shorten=False).verdict != "loss", position


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_verdict_on_a_recorded_deal_is_wrong(variant):
    decided = Counter()
    for row in recorded_deals():
        start = Game.from_deck(row["deck"], VARIANTS[variant]).start
        verdict = solve(start, states=2000, shorten=False).verdict
        assert verdict in (row[variant], "unknown"), row["id"]
        decided[verdict] += 1
    assert decided["win"] > 90
    assert decided["loss"] > 20


def test_waiting_with_talon_cards_loses_nothing_in_draw_1(monkeypatch):
    """The shortcuts for unlimited Draw 1 against the search that plays any talon card."""
    source = random.Random(1)
    ask_easier_games(monkeypatch, 10**9)
    positions = [late_position(source, Rules(1), talon=10) for _ in range(400)]
    lost = [position for position in positions if solve(position, shorten=False).verdict == "loss"]
    assert len(lost) > 40
    monkeypatch.setattr(deciding, "choices_for", Tapping)
    assert {solve(position).verdict for position in lost} == {"loss"}
