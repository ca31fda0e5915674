"""Games as a beginner or the hints would play them, and games that have looked the same so far."""

from klondike import DRAW, Game
from klondike.coach import hint
from klondike.moves import UP
from tools.simple_player import Habit, Player


def play_naively(game):
    """Make every move that catches the eye, until a whole pass brings none."""
    list(Player({Habit.STOCK}, None).moves(game))
    return game


def newcomer_moves(game, source):
    """Play as a beginner might: mostly any move that looks useful, at times a tap on the stock."""
    while moves := game.legal_moves():
        position = game.position
        bases = [run[0] for hidden, run in position.columns if run and (hidden or run[0].rank < 13)]
        useful = [m for m in moves if m.to == UP or m.card in (*bases, *position.waste[-1:])]
        move = source.choice(useful) if useful and source.random() < 0.85 else DRAW
        if move not in moves:
            return
        game.play(move)
        yield move


def play_by_hints(game):
    while advice := hint(game):
        game.play(advice.move)
    return game


def unseen(game):
    return min(len(position.stock) for position in game.positions)


def with_other_unseen_cards(game, source):
    """A game that has looked just the same so far."""
    start, stock = game.start, unseen(game)
    hidden = [card for column in game.position.columns for card in column.hidden]
    hidden += start.stock[len(start.stock) - stock :]
    swap = dict(zip(hidden, source.sample(hidden, len(hidden)), strict=True))
    other = Game.from_deck([swap.get(card, card) for card in start.cards()], game.rules)
    other.play_all(game.moves)
    return other


def first_moves(game, count):
    """The same game, only so far."""
    earlier = Game(game.start)
    earlier.play_all(game.moves[:count])
    return earlier
