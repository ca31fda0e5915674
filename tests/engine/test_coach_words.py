"""Each kind of sentence that the coach says is true, in the games of two kinds of beginner."""

import re
from itertools import islice
from random import Random

import pytest

from klondike import DRAW, DRAW_1, DRAW_3, Card, Game, Move, Rules
from klondike.coach import MistakeCause, annotate, annotating, hint, judging_retry
from klondike.coach.beginner import hidden_under, tempting_move
from klondike.coach.finds import finds_in
from klondike.coach.harms import Harm, _host_at_risk, harm_of
from klondike.coach.knowledge import count_face_down
from klondike.coach.notes import judging
from klondike.coach.remarks import instead, label, waiting_too
from klondike.coach.words.harm import HarmWords
from klondike.slices import finished
from tests.engine.test_hint import filled
from tests.support.players import first_moves, newcomer_moves, play_by_hints, play_naively
from tests.support.sentences import CARD, check_claims, check_remark, sentences_of

DEALS = {
    DRAW_1: (*range(301, 315), 317),
    DRAW_3: range(346, 358),
    Rules(3, None): (7, 8),
    Rules(1, 1): (9,),
}


def carelessly(game, seed):
    list(islice(newcomer_moves(game, Random(seed)), 60))
    return game


@pytest.fixture(scope="module")
def reviews():
    games = [play_naively(Game.from_number(n, rules)) for rules in DEALS for n in DEALS[rules]]
    games += [carelessly(Game.from_number(n, rules), n) for rules in DEALS for n in (1, 2)]
    return [(game, finished(annotating(game))) for game in games]


@pytest.fixture(scope="module")
def faults(reviews):
    return [(game, note) for game, found in reviews for note in found.notes if note.cause]


def test_a_warning_is_one_sentence_and_all_of_a_remark_is_true(faults):
    assert len({note.cause for _, note in faults}) >= 6
    for game, note in faults:
        check_remark(game, note)


@pytest.mark.parametrize(
    ("number", "rules"), [(1026, Rules(3, None)), (1029, DRAW_1), (1033, DRAW_1)], ids=str
)
def test_the_words_go_by_the_line_that_is_shown_when_the_hints_plan_again(number, rules):
    game = play_naively(Game.from_number(number, rules))
    notes = [note for note in annotate(game) if note.cause]
    assert notes
    for note in notes:
        check_remark(game, note)


@pytest.mark.parametrize(
    ("columns", "home", "words"),
    [
        (["9H", "4D"], "8S", "keeping the 9♥ free to bring the 8♠ back down."),
        (
            ["9H", "8S", "4D"],
            "",
            "fits the 9♥ too, so wait until one of them helps you to turn a card.",
        ),
    ],
)
def test_a_twin_is_told_what_it_would_do_with_the_place(columns, home, words):
    position, move = filled(*columns, waste="8C", home=home).position, Move.parse("8C-1")
    harm = Harm(MistakeCause.PLACE_TAKEN, Card.parse("8S"))
    assert HarmWords(position, move, [], set(), harm).warning.endswith(words)


@pytest.mark.parametrize(
    ("number", "rules", "index", "words"),
    [
        (880010, DRAW_3, 47, "so you may miss the 6♦, which"),
        (880018, DRAW_3, 33, "so after you play the A♥ you may miss the 8♣, which"),
        (880190, Rules(3, None), 24, "so later on you may miss the Q♠, which"),
        (
            880013,
            DRAW_3,
            34,
            "Playing the Q♦ from the stock uncovers the J♠, which is needed next.",
        ),
        (880038, DRAW_1, 60, "the 7♣ is one of the stock cards, and may need the 8♥ more."),
    ],
)
def test_a_harm_to_a_stock_card_is_told_as_exactly_as_it_is_known(number, rules, index, words):
    game = play_naively(Game.from_number(number, rules))
    note = finished(judging(first_moves(game, index), game.moves[index])).note
    assert words in note.remark
    check_remark(game, note)


@pytest.mark.parametrize(("home", "is_harm"), [("9C", True), ("8C", False)])
def test_a_card_far_from_its_foundation_is_not_harmed_by_being_covered(home, is_harm):
    position = filled("QC", "9H", waste="JD", home=home).position
    assert bool(_host_at_risk(position, Move.parse("JD-1"))) == is_harm


def test_a_place_is_not_kept_for_one_stock_card_against_its_twin_in_the_stock():
    game = Game.from_number(190415, Rules(3, None))
    game.play_all("AS-F draw draw draw draw AC-F 2C-F")
    harm = harm_of(game.position, Move.parse("7H-2"), [], set())
    assert harm.cause is MistakeCause.THREES_SHIFTED


def test_a_stock_card_under_one_that_can_be_played_only_may_be_covered():
    game = Game.from_number(229845, Rules(3, None))
    game.play_all("AS-F AD-F 6D-1 draw AC-F draw draw draw JC-2 AH-F draw draw draw draw TC-3")
    game.play_all("draw draw draw 6C-7 draw draw draw")
    note = finished(judging(game, Move.parse("5D-7"))).note
    assert "so you may miss the Q♣, which" in note.warning


def test_a_card_that_the_move_does_not_keep_from_being_turned_is_not_told_as_a_gain():
    position = filled("5S", "9H", "8S", waste="4H").position
    line = [Move.parse("8S-2")]
    assert instead(position, Move.parse("4H-1"), line, Card.parse("4D")) == (
        "It was better to leave the 4♥: you can turn the card under the 8♠ without it."
    )


@pytest.mark.parametrize(("line", "words"), [("draw", "The 4♦ can wait too."), ("4D-1", "")])
def test_a_line_that_gives_the_place_to_neither_twin_says_so(line, words):
    position = filled("5S", "4D", "9H", waste="4H").position
    assert waiting_too(position, Move.parse("4H-1"), [Move.parse(line)], Card.parse("4D")) == words


def test_a_card_that_can_come_straight_back_down_does_no_harm_by_going_up():
    position = filled("6S 5H", "5S", "9H", "3S", home="4H").position
    line = [Move.parse("4H-2"), Move.parse("3S-2")]
    assert harm_of(position, Move.parse("5H-F"), line, set()) is None
    lone = filled("5H", "5S", "9H", "3S", home="4H").position
    assert harm_of(lone, Move.parse("5H-F"), line, set()).card is Card.parse("4H")


def test_a_stock_card_that_the_better_line_buries_too_is_not_the_harm():
    game = Game.from_number(53515, DRAW_3)
    game.play_all("JC-7 TH-7 QD-6 9D-3 draw draw KS-1 4C-2 AH-F draw 3D-2 draw draw draw 4D-6 AC-F")
    game.play_all("3C-6 9C-1 7C-4 8H-1 2D-6 8S-3 draw draw 2H-F 6D-4 AD-F 2D-F 3D-F 5S-4 JD-6 TC-6")
    game.play_all("draw 5C-5 draw")
    note = finished(judging(game, Move.parse("3H-F"))).note
    assert note is None or note.harmed is not Card.parse("9S")


def test_a_twin_that_lies_on_another_card_is_said_to_need_a_way_off_it():
    position = filled("5S", "5C 4D", "9H", waste="4H").position
    harm = Harm(MistakeCause.PLACE_TAKEN, Card.parse("4D"))
    words = HarmWords(position, Move.parse("4H-1"), [], set(), harm)
    assert words.warning.endswith("keeping the 5♠ free so that the 4♦ can move off the 5♣.")


def test_a_card_that_the_next_tap_brings_to_its_place_is_not_said_to_be_missed():
    game = Game.from_number(7414, DRAW_3)
    game.play_all("AS-F 6D-5 draw 6C-7 5S-5 4D-5 8D-3 7C-3 draw draw draw draw draw")
    game.play_all("8H-5 7S-5 3C-3 2H-3 draw draw draw draw")
    harm = harm_of(game.position, Move.parse("AD-F"), [], set())
    assert harm is None or harm.card is not Card.parse("KH")


def test_a_safe_card_that_went_to_a_column_is_not_to_be_left():
    position, move = filled("2S", "9H", waste="AD").position, Move.parse("AD-1")
    words = HarmWords(position, move, [], set(), harm_of(position, move, [], set()))
    assert words.warning == "Better to send the A♦ up, keeping the 2♠ free to go up later."


def test_a_safe_card_that_is_better_sent_up_is_shown_going_up():
    game = carelessly(Game.from_number(519), 519)
    note = finished(judging(first_moves(game, 40), game.moves[40])).note
    assert note.warning.startswith("Better to send the 2♠ up")
    check_remark(game, note)


def test_the_hint_gives_the_tutors_reason(faults):
    told = 0
    for game, note in faults:
        before, move = first_moves(game, note.index), game.moves[note.index]
        if move == tempting_move(before.position) and (aside := hint(before).aside):
            named = set(re.findall(CARD, aside)) - {move.card.label}
            assert named <= set(re.findall(CARD, note.warning)), (aside, note.warning)
            assert named or re.search("later in this plan|a King that is face down", aside), (
                aside,
                note.warning,
            )
            told += 1
    assert told > 20


def test_a_verdict_that_blames_the_play_names_a_move_that_the_hint_would_not_make(reviews):
    unmarked = 0
    for game, found in reviews:
        verdict, at = found.verdict, found.verdict.index
        if verdict.kind in ("mistake", "small-things"):
            assert f"move {at + 1} ({label(game.positions[at], game.moves[at])})" in verdict.text
            assert hint(first_moves(game, at)).move != game.moves[at]
            assert 1 <= len(sentences_of(verdict.detail)) <= 2
            assert "added up" not in verdict.text or sum(bool(n.cause) for n in found.notes) > 1
            unmarked += verdict.note is None
    assert unmarked


def test_praise_for_a_second_try_is_true(faults):
    for game, note in faults[::2]:
        retry = finished(judging_retry(game, note, note.better))
        tried = first_moves(game, note.index)
        tried.play_all(note.better[: retry.decided_at + 1])
        check_claims(retry.gain, gains(game, note, tried))


def test_a_try_that_keeps_to_the_better_line_is_told_so(faults):
    texts = {
        retry.text
        for game, note in faults
        if (retry := finished(judging_retry(game, note, note.better[:1]))).standing == "open"
    }
    assert texts == {"Good so far. Now move a card.", "Good so far. Tap the stock."}


def test_a_try_that_turns_a_card_is_not_told_to_make_progress():
    game = Game.from_number(54573, DRAW_3)
    game.play_all("AH-F 3C-5 9H-4")
    [note] = annotate(game)
    assert finished(judging_retry(game, note, ["TC-3"])).text.startswith("That makes progress")


def gains(game, note, tried):
    start, now, marked = game.positions[note.index], tried.position, game.moves[note.index]
    moved = [move.card for move in tried.moves[note.index :]]
    ends = [run[-1] for _, run in now.columns if run]
    talon = start.waste + start.stock
    return {
        "You turned over": lambda: count_face_down(now) < count_face_down(start),
        "This time you played the X": lambda card: card in moved and card in talon,
        "This time the X could go up": lambda card: card.rank <= now.foundations[card.suit],
        "X got the place": lambda card: card in moved and card.rank > now.foundations[card.suit],
        "brought the X back down": lambda card: card.rank > now.foundations[card.suit],
        "place is still free for the X": lambda card: any(map(card.fits_on, ends)),
        "empty column is still there": lambda: len(ends) < 7,
        "keeps the X free to go up": lambda card: card in ends,
        "X is still there for the X": lambda host, card: host in ends and card.fits_on(host),
        "X is still there to be played": lambda card: now.waste[-1] is card,
        "Leaving the X keeps": lambda card: card is marked.card and card not in moved,
        "keeps the same stock cards": lambda: now.waste + now.stock == talon,
        "You held the X back": lambda card: marked == Move(card, "F") and card not in moved,
        "makes progress": lambda: now != start,
    }


def test_taking_every_move_in_sight_earns_no_praise():
    for rules in DRAW_1, DRAW_3:
        for number in range(1, 60):
            game = Game.from_number(number, rules)
            while len(game.moves) < 120 and game.status == "playing":
                if (move := tempting_move(game.position) or DRAW) not in game.legal_moves():
                    break
                game.play(move)
            assert not list(finds_in(game))


def test_praise_names_what_was_hard_to_see():
    kinds = set()
    loan = filled("7H", "5H", home="6S")
    loan.play_all("6S-1 5H-1")
    for game in [loan, *(play_by_hints(Game.from_number(number)) for number in range(1, 13))]:
        for find in finds_in(game):
            check_claims(find.note.remark, praises(game, find))
            assert len(sentences_of(find.note.remark)) == 1
            kinds.add(find.note.lesson)
    assert len(kinds) == 3


def praises(game, find):
    places = range(find.note.index, find.last + 1)
    moved = {game.moves[at].card: game.positions[at] for at in reversed(places)}
    return {
        "bringing the X back down": lambda card: moved[card].foundations[card.suit] == card.rank,
        "moving the X aside": lambda card: any(card in run[1:] for _, run in moved[card].columns),
        r"under the X in (\d+) steps": lambda card, count: (
            hidden_under(game.positions[find.last], card)
            and count == sum(game.moves[at].card is not None for at in places)
        ),
    }


def test_no_advice_uses_the_word_waste_which_a_beginner_may_not_know():
    said = [text for cause in MistakeCause for text in (cause.label, cause.advice)]
    for rules in DRAW_1, DRAW_3:
        game = Game.from_number(101, rules)
        while advice := hint(game):
            said += advice.reason, advice.aim, advice.why, advice.aside
            game.play(advice.move)
    assert not [text for text in said if "waste" in text]
