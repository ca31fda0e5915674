"""The review: one verdict, and the solver's hindsight as a part of it."""

from itertools import islice, product
from random import Random

import pytest

from klondike import DRAW_1, DRAW_3, Game, Rules, slices
from klondike.coach import annotating, hint
from klondike.coach import hindsight as reviews
from klondike.coach.review import Blame, Finding, review, reviewing
from klondike.coach.verdict import VerdictKind
from klondike.slices import finished
from klondike.solver import Solution, Verdict, solve
from tests.engine.layouts import MODES, late_position
from tests.support.players import play_by_hints, play_naively
from tests.support.sentences import check_loss
from tools.simple_player import Habit, Player

# Taking the Ace from the first three regroups the stock, and buries the 8♣ for good.
EARLY_ACE = (
    "TS 4S TC 9D 8S 3C 5D 6H 2H 3S 2C 2S 4C AH 5C 4H 3D 4D 6C AD 7H 6S 5S 5H 3H 2D AC 7D "
    "QC TH AS 8D 8H 8C KS QS 9H KC KD TD JS 6D QH QD JC 9S 9C KH 7C JD 7S JH"
)


def early_ace(rules):
    game = Game.from_deck(EARLY_ACE, rules)
    game.play_all("draw AS-F draw draw 9H-1 draw draw draw")
    return game


def played_out(game, seed=0):
    list(islice(Player(Habit, Random(seed)).moves(game), 120))
    return game


def blinded(monkeypatch, positions):
    """Make the solver give up on some positions."""
    real = reviews.solving

    def solving(position, **budget):
        if position in positions:
            return Solution(Verdict.UNKNOWN, (), 1, 0)
        return (yield from real(position, **budget))

    monkeypatch.setattr(reviews, "solving", solving)
    monkeypatch.setattr(reviews, "is_stuck", lambda _: False)


def test_a_move_that_the_hint_would_have_avoided():
    game = early_ace(Rules(3, None))
    before = game.moves
    found = review(game)
    assert (found.finding, found.last_winnable, found.first_lost) == (Finding.LOST_AT, 1, 2)
    assert (str(found.move), str(found.hint.move), found.blame) == ("AS-F", "draw", "avoidable")
    assert found.annotation.verdict.text == found.way_back
    assert found.way_back == (
        "Move 2 (A♠ up) was no big mistake, but it lost the game. "
        "Taking the A♠ changes which stock cards come up in the next pass, "
        "so the 8♣ is covered when a win needs it. "
        "The solver’s win uses the 8♣ to reach the card under the 7♥. "
        "A hint would have left the A♠ for now."
    )
    check_loss(game, found)
    assert game.moves == before


def test_a_losing_move_that_cost_too_little_for_a_mark_is_still_told_its_harm():
    found = review(play_naively(Game.from_number(723, DRAW_1)))
    assert found.last_winnable not in [note.index for note in found.annotation.notes]
    assert found.way_back == (
        "Move 5 (7♣ on 8♥) was no big mistake, but it lost the game. "
        "The 7♣ takes the place that the 7♠ needs. "
        "The 7♠ is lying on 5 face-down cards. A hint would have chosen 7♠ on 8♥ instead."
    )


def test_a_card_that_can_only_hop_between_two_twins_is_said_to_cover_one():
    found = review(play_naively(Game.from_number(920067, DRAW_1)))
    assert "The 3♣ covers the 4♥, and so keeps it from going up." in found.way_back


def test_a_covered_card_is_said_to_have_no_way_out_if_it_lies_on_both_its_hosts():
    game = Game.from_number(15780, DRAW_1)
    game.play_all("9S-1 5D-5 draw AS-F 2S-F QH-7" + " draw" * 5 + " 5H-3 draw draw AD-F draw JD-6")
    found = review(game)
    assert "The Q♠ has no other way out" in found.way_back
    check_loss(game, found)


def test_a_covered_card_that_can_carry_its_cover_away_is_not_said_to_trap_any():
    game = Game.from_number(3531, DRAW_1)
    game.play_all("6D-3 draw draw 5D-2 4S-2 draw AC-F draw draw draw 5S-3 3H-2 draw 5H-4")
    found = review(game)
    assert "The 5♥ covers the 6♠" in found.way_back
    assert "face-down" not in found.way_back
    check_loss(game, found)


def test_a_covered_card_that_turns_none_soon_is_said_to_be_held_by_its_cover():
    game = Game.from_number(10824, DRAW_1)
    game.play_all("AD-F 8H-6 AS-F 2C-2 7S-6 4D-7 QD-1 draw JH-4 draw 6C-5 draw 3S-7" + " draw" * 5)
    game.play_all("2H-7 draw JC-1 draw draw 6D-6")
    found = review(game)
    assert found.way_back.endswith("When a win needs the 7♠ up, the 6♦ has nowhere else to go.")
    assert str(found.loss.way[-1]) == "7S-F"
    check_loss(game, found)


def test_a_better_line_that_loses_as_the_cards_lie_is_known_to():
    game = play_naively(Game.from_number(44057, DRAW_3))
    found = review(game)
    assert 43 in found.false_hopes
    for note in found.annotation.notes:
        if note.cause and note.index <= found.last_winnable:
            tried = game.copy(note.index)
            tried.play_all(note.better)
            assert (solve(tried.position).verdict == "loss") == (note.index in found.false_hopes)


def test_a_king_that_leaves_two_others_short_names_both():
    game = Game.from_number(53608, DRAW_3)
    game.play_all("AD-F QC-6 KD-1")
    found = review(game)
    assert "too few are left for the K♥ and the K♣." in found.way_back
    check_loss(game, found)


def test_a_losing_move_that_the_hints_put_off_is_not_said_to_be_their_first():
    game = Game.from_number(54241, DRAW_1)
    game.play_all("AC-F draw draw draw draw 5D-6")
    found = review(game)
    assert "a hint would have waited, but made this move later" in found.way_back
    check_loss(game, found)


def test_a_losing_tap_is_shown_the_move_that_it_passed():
    game = Game.from_number(55678, DRAW_3)
    game.play_all("AC-F 2C-F draw QH-6 draw draw")
    assert [str(move) for move in review(game).loss.way] == ["8S-2"]


def test_a_game_lost_by_following_hints_is_bad_luck():
    for number in range(1, 30):
        game = Game.from_number(number, DRAW_3)
        while advice := hint(game):
            game.play(advice.move)
        if (found := review(game)).finding is Finding.LOST_AT:
            break
    assert (found.blame, found.hint.move) == (Blame.BAD_LUCK, found.move)
    assert found.annotation.verdict.kind == "bad-luck"
    assert "A hint would have made the same move" in found.summary


def test_every_finding_agrees_with_solving_each_position():
    source = Random(3)
    findings = set()
    for rules in MODES * 25:
        game = Game(late_position(source, rules, lowest=3))
        for _ in range(25):
            if legal := game.legal_moves():
                game.play(source.choice(legal))
        wins = sum(solve(at, shorten=False).verdict == "win" for at in game.positions)
        found = review(game)
        findings.add(found.finding)
        assert found.last_winnable == (wins - 1 if wins else None)
        assert found.first_lost == (wins if wins < len(game.positions) else None)
        if wins:
            retry = Game(game.positions[found.last_winnable])
            retry.play_all(found.line)
            assert retry.status == "won"
    assert findings == {Finding.STILL_WINNABLE, Finding.NEVER_WINNABLE, Finding.LOST_AT}


def test_free_taps_do_not_shift_the_move_that_is_blamed():
    game = played_out(Game.from_number(6, DRAW_1), seed=6)
    found = review(game)
    assert found.move == game.moves[found.last_winnable]
    assert solve(game.positions[found.last_winnable], shorten=False).verdict == "win"
    assert solve(game.positions[found.last_winnable + 1]).verdict == "loss"


def test_a_deal_that_could_never_be_won():
    found = review(Game.from_number(10, DRAW_3))
    assert found.finding is Finding.NEVER_WINNABLE
    assert "could never be won, however it was played." in found.hindsight


def test_slips_do_not_add_up_to_the_loss_of_a_deal_that_could_never_be_won():
    found = review(play_naively(Game.from_number(166, DRAW_3)))
    assert sum(note.mark == "slip" for note in found.annotation.notes) > 1
    assert found.summary.startswith("You made no big mistake, but move 38 (7♠ on 8♦) was a slip.")


def test_a_game_that_was_won():
    game = Game.from_number(3, DRAW_1)
    game.play_all(solve(game.position, shorten=False).moves)
    found = review(game)
    assert (found.finding, found.last_winnable) == (Finding.STILL_WINNABLE, len(game.moves))
    assert (found.annotation.verdict.kind, found.hindsight) == ("won", "")
    assert found.summary.startswith("You won")


@pytest.mark.parametrize(
    ("undecided", "finding", "won", "lost", "words"),
    [
        (slice(1, 4), Finding.LOST_BETWEEN, 0, 4, "one of moves 1 to 4 lost"),
        (slice(3, 9), Finding.LOST_AT, 1, 2, "Move 2 (A♠ up) was no big mistake, but it lost"),
        (slice(0, 3), Finding.UNKNOWN, None, 3, "was lost by move 3, and perhaps from the deal"),
        (slice(2, 9), Finding.UNKNOWN, 1, None, ""),
        (slice(0, 9), Finding.UNKNOWN, None, None, ""),
    ],
)
def test_what_the_solver_cannot_decide(monkeypatch, undecided, finding, won, lost, words):
    game = early_ace(Rules(3, None))
    blinded(monkeypatch, game.positions[undecided])
    found = review(game)
    assert (found.finding, found.last_winnable, found.first_lost) == (finding, won, lost)
    assert words in found.summary if words else not found.hindsight


def test_progress_rises_and_the_answer_is_for_the_game_as_it_stood(monkeypatch):
    monkeypatch.setattr(slices, "_SLICE", 0)
    game = early_ace(Rules(3, None))
    expected = review(game)
    work = reviewing(game)
    while game.undo():
        pass
    shares = []

    def watch():
        while True:
            shares.append(next(work).share)

    with pytest.raises(StopIteration) as end:
        watch()
    assert end.value.value == expected
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


@pytest.fixture(scope="module")
def reviewed():
    deals = [*product([DRAW_1], range(1, 45)), *product([DRAW_3], range(1, 25))]
    games = (play_naively(Game.from_number(number, rules)) for rules, number in deals)
    return [(game, review(game)) for game in games]


def test_the_verdict_is_the_marked_move_that_lost_or_else_the_costliest_before_the_loss(reviewed):
    kinds, spared = set(), 0
    for game, found in reviewed:
        verdict, faults = found.annotation.verdict, [n for n in found.annotation.notes if n.cause]
        at = found.last_winnable if found.move else len(game.moves)
        in_time = [note for note in faults if note.index <= at]
        kinds.add(verdict.kind)
        assert found.summary == f"{verdict.text} {found.hindsight}".strip()
        assert (verdict.kind == "won") == (game.status == "won")
        if in_time and in_time[-1].index == at:
            assert verdict.note == in_time[-1]
        elif any(note.mark == "mistake" for note in in_time):
            assert verdict.note.cost == max(note.cost for note in in_time)
            assert f"move {verdict.note.index + 1} (" in verdict.headline
        assert verdict.index is None or verdict.index <= at
        assert verdict.kind != "mistake" or verdict.note in faults
        assert verdict.kind != "bad-luck" or all(note.mark == "slip" for note in in_time)
        assert "made no big mistake" not in verdict.text or all(
            note.mark == "slip" for note in faults
        )
        assert verdict.headline.endswith("lost the game.") == (verdict.index == at)
        assert bool(found.way_back) == (None not in (found.last_winnable, found.first_lost))
        assert "never be won" not in found.hindsight or found.last_winnable is None
        for note in faults:
            is_late = found.first_lost is not None and note.index >= found.first_lost
            assert ("already lost" in found.stakes(note)) == is_late
            spared += is_late and note.mark == "mistake" and found.move is not None
    assert kinds == set(VerdictKind)
    assert spared


def test_every_losing_move_is_told_what_it_took_from_the_win_and_truly(reviewed):
    losses = [(game, found) for game, found in reviewed if found.loss]
    assert len(losses) > 20
    for game, found in losses:
        assert found.loss.cause or found.annotation.weighed[found.loss.at].note
        check_loss(game, found)


def test_a_game_given_up_with_a_plan_in_sight_is_not_put_down_to_luck():
    game = Game.from_number(3)
    game.play_all(["draw"] * 50)
    verdict = review(game).annotation.verdict
    assert (verdict.kind, verdict.detail) == ("unfinished", hint(game).aim)


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=str)
def test_a_follower_of_hints_is_never_blamed(rules):
    games = (play_by_hints(Game.from_number(number, rules)) for number in range(1, 9))
    kinds = {finished(annotating(game)).verdict.kind for game in games}
    assert "bad-luck" in kinds <= {"bad-luck", "won"}
