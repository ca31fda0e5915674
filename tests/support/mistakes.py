"""Real mistakes from a beginner's games, and the checks that every one of them must pass."""

import re
from itertools import count

from klondike import DRAW, Card, Game
from klondike.coach import annotate, judge_retry
from klondike.coach.beginner import hidden_under
from klondike.rules import apply, legal_moves
from tests.support.players import first_moves, play_naively, unseen


def faults_in(rules, first_deal=50_001):
    """Each mistake and slip of one beginner's game after another, with its game."""
    for number in count(first_deal):
        game = play_naively(Game.from_number(number, rules))
        yield from ((game, note) for note in annotate(game) if note.cause)


def check_remark(game, note):
    """Each claim that a note makes of a card is true, and it makes at least one."""
    position, (played, to) = game.positions[note.index], game.moves[note.index]
    after, claims = game.positions[note.index + 1], []
    stock = position.stock[len(position.stock) - unseen(first_moves(game, note.index)) :]
    hidden = [*stock, *(card for column in position.columns for card in column.hidden)]

    def claim(pattern, holds):
        for found in re.findall(pattern.replace("X", r"(\w+[♣♦♥♠])"), note.reason):
            claims.append(pattern)
            assert holds(Card.parse(found)), (pattern, note.reason)

    def is_twin(card):
        return card is not played and (card.rank, card.red) == (played.rank, played.red)

    def comes_round(card, position):
        talon = position.waste + position.stock
        return card in (*talon[position.rules.draw - 1 :: position.rules.draw], talon[-1])

    claim("place that the X needs", is_twin)
    claim("place on the X", lambda host: position.face_up(to)[-1] is host)
    claim("place on the \\S+(?:, which the|\\. The) X", is_twin)
    claim("empty column that the X needs", lambda king: king.rank == played.rank == 13)
    claim("X (?:turns no card over, and )?takes the only empty", lambda _: _empty(after) == 0)
    claim("X turns no card", lambda card: not hidden_under(position, card))
    claim("X has not been seen", lambda card: card in hidden)
    claim("too soon: the X", lambda card: card.fits_on(played) and to == "F")
    claim("covers the X", lambda card: card in position.face_up(to)[-1:])
    claim("goes up on top of the X", lambda card: card.rank == position.foundations[played.suit])
    claim("X is needed in a column", lambda card: card is played and to == "F")
    claim("goes past the X", lambda card: position.waste[-1] is card and played is None)
    claim(
        "X, which could have been played", lambda c: any(m.card is c for m in legal_moves(position))
    )
    claim("X[^.]*\\. It will not be on top", lambda card: not comes_round(card, position))
    claim("Taking the X shifts", lambda card: card in position.waste and position.rules.draw == 3)
    claim("so the X will not be on top", lambda card: not comes_round(card, after))
    assert claims, note.reason
    claim("X is lying on", lambda card: f"on {hidden_under(position, card)} face" in note.reason)
    claim(
        "X would empty",
        lambda card: any(c == ((), c.run) and c.run[:1] == (card,) for c in position.columns),
    )
    claim("turn(?:ing)? the card under the X", lambda card: note.better[-1].card is card)
    claim(
        "better to (?:put|send|give) the X", lambda card: any(m.card is card for m in note.better)
    )
    claim("X is waiting to lie on", lambda card: to == "F" or not card.fits_on(played))
    if "turned a card first" in note.remark:
        assert not hidden_under(position, played)
        assert any(hidden_under(position, move.card) for move in note.better), note.reason
    assert "and tap the stock" not in note.instead or set(note.better) == {DRAW}


def _empty(position):
    return sum(not run for _, run in position.columns)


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
