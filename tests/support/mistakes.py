"""Real mistakes from a beginner's games, and the checks that every one of them must pass."""

from itertools import count

from klondike import DRAW, Game
from klondike.coach import annotate, judge_retry
from klondike.rules import apply, legal_moves
from tests.support.players import play_naively


def faults_in(rules, first_deal=50_001):
    """Each mistake and slip of one beginner's game after another, with its game."""
    for number in count(first_deal):
        game = play_naively(Game.from_number(number, rules))
        yield from ((game, note) for note in annotate(game) if note.cause)


def idle_moves(position):
    """The moves that gain nothing: a card comes down, a run hops to a twin, or a King slides."""

    def is_idle(card, to):
        if card.rank == position.foundations[card.suit]:
            return True
        return to != "F" and any(
            card in run[1:] or (run[:1] == (card,) and card.rank == 13 and not hidden)
            for hidden, run in position.columns
        )

    return [move for move in legal_moves(position) if move.card and is_idle(*move)]


def check_retries(game, note):
    """Only a line that makes the choice mends a mistake. Returns how many idle moves were tried."""
    start, marked = game.positions[note.index], game.moves[note.index]
    assert judge_retry(game, note, []) == "open"
    assert judge_retry(game, note, [str(marked)]) == "wrong"
    assert judge_retry(game, note, note.better) == "mended"
    assert all(judge_retry(game, note, note.better[:end]) != "wrong" for end in (1, 2, 3))
    idle = idle_moves(start)
    for move in idle:
        assert judge_retry(game, note, [move]) != "mended", move
        then = apply(start, move)
        for back in legal_moves(then):
            if back.card is move.card and apply(then, back).columns == start.columns:
                assert judge_retry(game, note, [move, back]) != "mended", (move, back)
        if marked in legal_moves(then) and (move,) != note.better[:1] and marked != DRAW:
            assert judge_retry(game, note, [move, marked]) != "mended", move
    return len(idle)
