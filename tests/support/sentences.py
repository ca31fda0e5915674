"""What each sentence of the coach claims about a move, checked against the cards."""

import re
from itertools import pairwise, takewhile

from klondike import DRAW, DRAW_1, Card, Move
from klondike.coach import hint
from klondike.coach.beginner import hidden_under
from klondike.coach.harms import has_place
from klondike.coach.hints import foreseen
from klondike.coach.lines import after as after_line
from klondike.coach.lines import is_like, only_needed, replayed
from klondike.coach.notes import MISTAKE
from klondike.rules import legal_moves
from klondike.slices import finished
from klondike.solver import solve
from klondike.talon import reachable_cards
from tests.support.players import first_moves, unseen

CARD = r"(\w+[♣♦♥♠])"


def sentences_of(text):
    return re.split(r"(?<=\.) ", text) if text else []


def check_claims(text, claims):
    """Every sentence makes a claim, and every claim holds. `X` in a pattern is a card."""
    for sentence in sentences_of(text):
        found = [
            (pattern, holds(*map(_argument, match.groups())))
            for pattern, holds in claims.items()
            for match in re.finditer(pattern.replace("X", CARD), sentence)
        ]
        assert found, f"Nothing checks: {sentence}"
        assert all(holds for _, holds in found), (sentence, found)


def _argument(text):
    return int(text) if text.isdigit() else Card.parse(text)


def comes_round(card, position):
    talon = position.waste + position.stock
    return card in (*talon[position.rules.draw - 1 :: position.rules.draw], talon[-1])


def check_remark(game, note):
    """A note is true of the cards, and of the better line that Show me draws."""
    assert sentences_of(note.remark)[0] == note.warning
    assert "waste" not in note.reason
    before = first_moves(game, note.index)
    check_claims(note.reason, _claims(before, game.moves[note.index], note))


def check_loss(game, found):
    """What is said of the move that lost a game is true of all its cards, and of the win."""
    before, (played, to) = first_moves(game, found.loss.at), found.move
    position, harmed, hinted = before.position, found.loss.harmed, found.hint and found.hint.move
    talon, host = position.waste + position.stock, position.face_up(to)[-1:] if played else ()
    stock = position.stock[len(position.stock) - unseen(before) :]
    hidden = [*stock, *(card for column in position.columns for card in column.hidden)]

    before_a_tap = [each.card for each in takewhile(lambda each: each.card, found.line)]

    shown = [each.card for each in found.loss.way]
    before.play_all(found.loss.way)

    def is_shown_turning(card):
        """Show me ends by turning the card under it, which the game left face down."""
        piles = ((*under, *run[:1]) for under, run in position.columns)
        low = next(low for pile in piles for low, high in pairwise(pile) if high is card)
        return shown[-1] is card and any(low in under for under, _ in game.position.columns)

    def is_lost_after(*moves):
        return solve(after_line(position, moves), shorten=False).verdict == "loss"

    def hints_lose_by_it():
        own = first_moves(game, found.loss.at)
        while not is_like(move := hint(own).move, found.move):
            own.play(move)
        return is_lost_after(*own.moves[found.loss.at :], move)

    def wins_by(card, *, up):
        return card is harmed and any(m.card is card and (m.to == "F") == up for m in found.line)

    def needs_place(card):
        is_rival = card.rank == played.rank and (card.red == played.red or card.rank == 13)
        return wins_by(card, up=False) and (card.fits_on(played) if to == "F" else is_rival)

    claims = {
        "X takes the (?:place|empty column) that the X": lambda a, b: (
            a is played and needs_place(b)
        ),
        "X takes an empty column, and too few are left for the X and the X": lambda a, b, c: (
            a is played
            and b.rank == 13
            and needs_place(c)
            and any(m.card is b and m.to != "F" for m in found.line)
        ),
        "In fact the X .* needs that place": needs_place,
        "X covers the X, and so keeps": lambda _, b: host == (b,) and wins_by(b, up=True),
        "X goes up too soon: the X needs it": lambda a, b: a is played and needs_place(b),
        "X goes up on top of the X": lambda a, b: (
            (b.suit, b.rank + 1) == (a.suit, a.rank) and wins_by(b, up=False)
        ),
        "X is needed in a column": lambda a: to == "F" and wins_by(a, up=False),
        "Taking the X changes .* so the X is covered": lambda a, b: (
            (a,) == position.waste[-1:] and position.rules.draw == 3 and b in talon
        ),
        "you had to (?:play|make a place for) the X": lambda a: (
            played is None and a is position.waste[-1] and a in before_a_tap
        ),
        "No pass is left to bring the X": lambda a: a is harmed and not position.can_recycle,
        "If the X comes round again": lambda a: played is None and a is position.waste[-1],
        "you had to play the X": lambda a: has_place(position, a),
        "you had to make a place for the X": lambda a: not has_place(position, a),
        r"X is face down in column (\d)": lambda a, n: a in position.columns[n - 1].hidden,
        "X is (?:one of the stock cards|a stock card)": lambda a: a in talon,
        r"X is lying on (\d+) face": lambda a, count: hidden_under(position, a) == count,
        "you could not see the X": lambda a: a is harmed and a in hidden,
        "X has no other way out": lambda a: any(
            run[0] is a and sum(map(a.fits_on, under)) == 2
            for under, run in position.columns
            if run
        ),
        "X can come back down": lambda a: a.rank <= position.foundations[a.suit],
        "win needs the X up, the X has nowhere else": lambda a, b: (
            found.line.index(Move(a, "F")) < found.line.index(Move(b, "F"))
        ),
        "never got to turn the card under the X": lambda a: a is harmed and is_shown_turning(a),
        "uses the X to reach the card under the X": lambda a, b: (
            a is harmed and a in shown and hidden_under(position, b) and is_shown_turning(b)
        ),
        r"uses the X to reach the hidden cards of column (\d)": lambda a, n: (
            a is harmed
            and a in shown
            and shown[-1] in position.columns[n - 1].hidden
            and is_shown_turning(shown[-1])
        ),
        "also keeps the X from the top": lambda a: a in talon and position.rules.draw == 3,
        "hint would have made the same move": lambda: is_like(hinted, found.move),
        "move that a hint gives would have lost": lambda: is_lost_after(hinted),
        "hint would have waited, but": lambda: not is_lost_after(hinted) and hints_lose_by_it(),
        "hint would have chosen X": lambda a: hinted.card is a,
        "hint would have left": lambda: hinted.card is not played and found.blame == "avoidable",
        "Moving the X turns no card": lambda a: a is played and not hidden_under(position, a),
    }
    check_claims(found.loss.detail, claims)
    assert harmed in shown
    cost = found.annotation.weighed[found.loss.at].cost
    assert "no big mistake" not in found.loss.headline or cost < MISTAKE
    assert solve(before.position, shorten=False, states=100_000).verdict != "loss"


def _claims(game, move, note):
    position, (played, to), better = game.position, move, note.better
    stock = position.stock[len(position.stock) - unseen(game) :]
    hidden = [*stock, *(card for column in position.columns for card in column.hidden)]
    talon, host = position.waste + position.stock, position.face_up(to)[-1:] if played else ()
    moved = [each.card for each in better]
    in_mind = finished(foreseen(game))
    planned = [each.card for each in in_mind]
    game.play(move)
    after = game.position
    game.undo()
    game.play_all(better)
    end = game.position

    def is_twin(card):
        return card is not played and (card.rank, card.red) == (played.rank, played.red)

    def goes(card, *, up):
        return any(each.card is card and (each.to == "F") == up for each in better)

    def is_kept(card):
        """The better line leaves it free, or gives it to one of the two cards after all."""
        covered = [under for _, run in end.columns for under, _ in pairwise(run)]
        return host == (card,) and (card not in covered or played in moved or note.harmed in moved)

    def turns(card):
        return hidden_under(position, card) > 0

    def to_go(card):
        return card.rank - position.foundations[card.suit]

    def as_far_as(card):
        """After the move, and the hint's other moves up to that card's."""
        others = [each for each in in_mind[: planned.index(card) + 1] if each.card]
        return after_line(after, replayed(after, (m for m in others if not is_like(m, move))))

    def needed_for(card):
        return [each.card for each in only_needed(position, better[: moved.index(card) + 1])]

    def lands_on(card):
        line = in_mind[: planned.index(note.harmed) + 1]
        then = after_line(position, replayed(position, (each for each in line if each.card)))
        return any((card, note.harmed) in pairwise(run) for _, run in then.columns)

    def can_play(card):
        return any(each.card is card for each in legal_moves(position))

    return {
        "X takes the place that the X needs": lambda a, b: (
            a is played and is_twin(b) and goes(b, up=False)
        ),
        "X needs to uncover a face-down card": lambda a: (
            turns(a) and moved[-1] is a and not turns(played)
        ),
        "X turns a card, but takes the place (?:of|that) the X": lambda a, b: (
            a is played and turns(a) and is_twin(b) and turns(b) and moved[-1] is b
        ),
        "X, which hides more": lambda a: hidden_under(position, a) > hidden_under(position, played),
        "on the way to the card under the X": lambda a: turns(a) and moved[-1] is a,
        "X takes the empty column that the X needs": lambda a, b: (
            a is played and a.rank == b.rank == 13 and goes(b, up=False)
        ),
        "X covers the X, and so keeps it from going up": lambda _, b: (
            host == (b,) and goes(b, up=True)
        ),
        "X goes up too soon: the X needs it": lambda a, b: (
            to == "F" and b.fits_on(a) and goes(b, up=False)
        ),
        "X goes up on top of the X": lambda a, b: (
            (b.suit, b.rank + 1) == (a.suit, a.rank) and goes(b, up=False)
        ),
        "X is needed in a column, not": lambda a: a is played and to == "F" and goes(a, up=False),
        "Taking the X changes .* so (?:later on )?you may miss the X": lambda a, b: (
            (a,) == position.waste[-1:] and position.rules.draw == 3 and b in talon
        ),
        "X free so that the X can move off the X": lambda a, b, c: (
            is_kept(a)
            and is_twin(b)
            and any((c, b) in pairwise(run) for _, run in position.columns)
        ),
        "etter to leave the X": lambda a: a is played and better[0].card is not a,
        "etter to move the X to a column": lambda a: (
            to == "F" and a is played and goes(a, up=False)
        ),
        "etter to send the X up": lambda a: goes(a, up=True),
        "(?:etter to|and) turn the card under the X": lambda a: turns(a) and moved[-1] is a,
        "Leaving the X lets you work towards the card under the X": lambda a, b: (
            a is played and a not in moved and turns(b) and moved[-1] is b
        ),
        "leave the X: you can turn the card under the X without it": lambda a, b: (
            a not in moved and turns(b) and moved[-1] is b
        ),
        "X fits the X too, so wait": lambda a, b: is_twin(a) and can_play(a) and is_kept(b),
        "want it in a column, for the X": lambda a: (
            to == "F" and played in talon and a.fits_on(played)
        ),
        "you tap past the X": lambda a: played is None and a is position.waste[-1],
        "tap past the X: it may not be on top": lambda a: not comes_round(a, position),
        "still have the X on show": lambda a: played is None and a is end.waste[-1],
        "keeping the X free to go up": lambda a: (
            is_kept(a) and a is note.harmed and (to_go(a) <= 3 or Move(a, "F") in in_mind)
        ),
        "X is one of the stock cards, and may need the X more": lambda a, b: (
            a in (*position.waste[:-1], *position.stock)
            and a not in hidden
            and is_twin(a)
            and is_kept(b)
        ),
        "X is one of the stock cards, and may need the space more": lambda a: (
            a in talon and a not in hidden and a.rank == played.rank == 13 and not host
        ),
        "X, which hides cards": lambda a: turns(a) and not turns(played),
        "X free so that the X can empty its column": lambda a, b: (
            is_kept(a)
            and is_twin(b)
            and any(run[:1] == (b,) and not under for under, run in position.columns)
        ),
        "Taking the X .* after you play the X you may miss the X": lambda a, b, c: (
            a is played and b in talon and c not in reachable_cards(as_far_as(b))
        ),
        "keeping the X free for the X": lambda a, b: is_kept(a) and is_twin(b) and to_go(b) > 0,
        "(?:keeping the empty column|free) for the X(?!, which hides more)": lambda a: (
            Move(a, to) not in legal_moves(position) or (turns(a) and not turns(played))
        ),
        "which King needs the space": lambda: played.rank == 13 and can_play(note.harmed),
        "X hides cards too, and may need the X": lambda a, b: (
            is_twin(a) and turns(a) and turns(played) and is_kept(b)
        ),
        "Playing the X from the stock uncovers the X, which is needed next": lambda a, b: (
            (b, a) in pairwise(talon) and (a, b) in pairwise(moved) and b not in hidden
        ),
        "same places, but taking the X instead": lambda a: (
            is_twin(a) and {a, played} <= set(talon) and position.rules.draw == 3
        ),
        "X free to bring the X back down": lambda a, b: is_kept(a) and is_twin(b) and to_go(b) <= 0,
        "if the X is face down in a column, it may need the X more": lambda a, b: (
            a in hidden and is_twin(a) and is_kept(b) and not turns(played)
        ),
        "a King that is face down in a column may need the space": lambda: (
            played.rank == 13 and not host and any(card.rank == 13 for card in hidden)
        ),
        "keeping the empty column": lambda: played.rank == 13 and not host,
        "empty column for the X": lambda a: a.rank == 13 and a is not played,
        "a King that the X can lie on": lambda a: turns(a) and not a.fits_on(played),
        "X may turn up": lambda a: a in hidden,
        "(?:free|column) for the X": lambda a: a not in hidden,
        ": the X may .*need to lie on the X": lambda a, b: (
            to == "F" and b is played and a.fits_on(b)
        ),
        "X will be wanted in a column": lambda a: to == "F" and a is played,
        "want the X back in a column, and the X would cover it": lambda b, a: (
            to == "F" and a is played and (b.suit, b.rank + 1) == (a.suit, a.rank)
        ),
        "later on you may miss the X": lambda a: (
            a in reachable_cards(after) and not has_place(after, a)
        ),
        "pass, so you may miss the X": lambda a: not comes_round(a, after),
        "X could go up, but the X needs it in a column": lambda a, b: (
            to_go(a) == 1 and b.fits_on(a) and goes(a, up=False) and goes(b, up=False)
        ),
        "which the X is waiting to lie on": lambda a: turns(a) and a.fits_on(note.harmed),
        "(?:helps to turn|on the way to|you work towards) the card under the X": lambda a: (
            turns(a) and note.harmed in needed_for(a)
        ),
        "gone on the X, if you brought that back down": lambda a: to_go(a) <= 0 and lands_on(a),
        "could later have gone on the X": lands_on,
        "X takes an empty column, and too few are left for the X and the X": lambda a, b, c: (
            a is played and a.rank == b.rank == c.rank == 13 and b in planned and goes(c, up=False)
        ),
        "which could have gone up": lambda: (
            to_go(note.harmed) == 1 or Move(note.harmed, "F") in (*better, *in_mind)
        ),
        "which would be useful in a column": lambda: (
            has_place(position, note.harmed)
            or any(m.card is note.harmed and m.to != "F" for m in (*better, *in_mind))
        ),
        "X can come back down": lambda a: to_go(a) <= 0 and goes(a, up=False),
        "X can come .* for the X to lie on": lambda a, b: b.fits_on(a) and goes(b, up=False),
        r"which could have gone on the X\.": lambda a: (
            note.harmed.fits_on(a) and any(run[-1:] == (a,) for _, run in after.columns)
        ),
        "X hides cards, and may need the X later": lambda a, b: (
            is_twin(a) and turns(a) and is_kept(b) and a not in moved
        ),
        "its suit has to wait": lambda: note.harmed.rank <= 2,
        "other moves before you move the X": lambda a: a is played and any(moved[: moved.index(a)]),
        "and make other moves": lambda: played not in moved and any(moved),
        "X needs it, to get off the X": lambda a, b: any(
            (b, a) in pairwise(run) for _, run in position.columns
        ),
        "the X(?: up)? before you tap:": lambda a: played is None and (a,) == position.waste[-1:],
        "Better to play the X": lambda a: can_play(a) and a in moved,
        "make a place for the X": lambda a: not can_play(a) and a in moved,
        "turns up may give the X a place": lambda a: (
            a is position.waste[-1] and not has_place(position, a) and turns(moved[-1])
        ),
        "no pass is left": lambda: not position.can_recycle,
        "X(?: up)? before you tap: it may not be on top": lambda a: not comes_round(a, position),
        "passes run out": lambda: position.rules.passes is not None,
        r"X is lying on (\d+) face": lambda a, count: hidden_under(position, a) == count,
        "X is waiting to lie on the X": lambda a, b: (
            turns(a) and a.fits_on(b) and b not in hidden and (not played or not a.fits_on(played))
        ),
        "seen the X in the stock": lambda a: a in talon and a not in hidden,
        "X turns no card over": lambda a: a is played and not turns(a),
        "would have come round again": lambda: played in talon and position.rules == DRAW_1,
        "followed the method": lambda: note.is_exception,
        "better to (?:put|give|work towards putting) the X": lambda a: goes(a, up=False),
        "work towards sending the X up": lambda a: goes(a, up=True),
        "and tap the stock": lambda: set(better) == {DRAW},
        "tap the stock first": lambda: better[0] == DRAW,
    }
