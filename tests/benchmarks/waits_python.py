"""The waits of the Python package, in processor time."""

from time import process_time

from klondike import Game, PartialPosition
from klondike.coach import annotate, caution, chance, hint
from klondike.coach.review import review
from klondike.notation.formats import read_position, write_position
from klondike.prospects import prospects
from klondike.solver import solve
from tests.benchmarks.waits_games import halfway


def timed(function, *arguments, **options):
    started = process_time()
    function(*arguments, **options)
    return process_time() - started


def moments(trial):
    """Eight of each game: the game so far, and its next move."""
    for game in trial.games():
        for at in (len(game.moves) * eighth // 8 for eighth in range(8)):
            yield game.copy(at), game.moves[at]


def playing(trial):
    def read_and_play(game):
        again = Game(read_position(write_position(game.start, "position")))
        again.play_all(map(str, game.moves))
        return again.status

    for game in trial.games():
        yield "Write, read and replay a game", timed(read_and_play, game)


def hinting(trial):
    for game, _ in moments(trial):
        yield "`hint`, with its plan", timed(lambda game: (it := hint(game)) and it.plan, game)


def estimating(trial):
    for game, _ in moments(trial):
        yield "`chance`", timed(chance, game)


def cautioning(trial):
    for game, move in moments(trial):
        yield "`caution`", timed(caution, game, move)


def annotating(trial):
    for game in trial._replace(count=1).games(1_000):
        yield "`annotate`, from 1,000 moves", timed(annotate, game)


def reviewing(trial):
    for game in trial.games():
        yield "`review`", timed(review, game)


def solving(trial):
    for game in trial.games():
        position = halfway(game).position
        yield "`solve`, within 150,000 states", timed(solve, position, states=150_000)
    seconds = timed(solve, game.start, shortest=True, states=2_000 * trial.scale)
    yield "`solve(shortest=True)`, from 2,000 states", seconds


def prospecting(trial):
    for game in trial.games():
        partial = PartialPosition.seen(halfway(game).positions)
        yield "`prospects`, from 3 ways", timed(prospects, partial, ways=3 * trial.scale)


MEASURES = playing, hinting, estimating, cautioning, annotating, reviewing, solving, prospecting
