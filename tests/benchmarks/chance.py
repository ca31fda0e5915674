"""How well `chance` foretells whether hints will win. Writes docs/data/chance.json."""

import sys
from argparse import Namespace
from functools import partial
from random import Random
from statistics import fmean

from klondike import Game, Rules
from klondike.coach import chance
from tools.compiled_hints import compiled_search
from tools.measuring import ROOT, fingerprint, options, read_data, resumable_map, write_data
from tools.playing import FIRST_DEAL, MODES, hinted_games, hints_win
from tools.simple_player import Player

sys.path.append(str(ROOT))
from tests.support.players import first_moves, with_other_unseen_cards

# Which positions are asked about must not depend on how a game goes on: a fixed number from each
# game would favour short games, which are lost ones.
ONE_IN = 8
MARK = 24
EARLY = 30
SLIPS = 0.1
MOST_MOVES = 200
FIRST_EARLY_DEAL = FIRST_DEAL + 1500
FIRST_WEAK_DEAL = FIRST_DEAL + 3000

Forecast = tuple[float, bool]
"""A chance, and whether hints then won."""


def has_face_down(game: Game, index: int) -> bool:
    return any(column.hidden for column in game.positions[index].columns)


def points_of(game: Game, number: int) -> dict[str, list[int]]:
    """Where a game is asked about, as numbers of moves made. Some cards are still face down."""
    made = [index for index, move in enumerate(game.moves, 1) if move.card]
    places = [index for index in made if has_face_down(game, index)]
    return {
        "throughout": places[number % ONE_IN :: ONE_IN],
        "card_moves": places[MARK - 1 : MARK],
        "moves": [MARK] if len(game.moves) > MARK and has_face_down(game, MARK) else [],
    }


def weak_game(rules: Rules, number: int, rng: Random, cards: int) -> Game:
    """A game in which a player with no habits has moved so many cards, or all that it would."""
    game, player = Game.from_number(number, rules), Player((), rng, SLIPS)
    while cards and len(game.moves) < MOST_MOVES:
        if not (move := player.choose(game.position, patient=False)):
            break
        game.play(move)
        cards -= move.card is not None
    return game


def strong(rules: Rules, record: tuple[int, str, bool]) -> dict[str, list[Forecast]]:
    """A game that hints played."""
    number, moves, won = record
    game = Game.from_number(number, rules)
    game.play_all(moves)
    return {
        name: [(chance(first_moves(game, index)), won) for index in indexes]
        for name, indexes in points_of(game, number).items()
    }


def weak(rules: Rules, number: int) -> dict[str, list[Forecast]]:
    """A weak player's game. Hints take over at each point, with the unseen cards shuffled anew."""
    rng = Random(number)
    game = weak_game(rules, number, rng, MOST_MOVES)

    def forecast(index: int) -> Forecast:
        begun = with_other_unseen_cards(first_moves(game, index), rng)
        return chance(begun), hints_win(begun)

    return {name: list(map(forecast, at)) for name, at in points_of(game, number).items()}


def early(rules: Rules, number: int) -> dict[str, list[Forecast]]:
    """One position among a weak player's first moves."""
    rng = Random(number)
    cards = rng.randint(1, EARLY)
    game = weak_game(rules, number, rng, cards)
    is_asked = sum(move.card is not None for move in game.moves) == cards
    is_asked = is_asked and has_face_down(game, -1)
    return {"throughout": [(chance(game), hints_win(game))] if is_asked else []}


def skill(forecasts: list[Forecast]) -> dict[str, object]:
    mean = fmean(won for _, won in forecasts)
    brier = fmean((said - won) ** 2 for said, won in forecasts)
    return {"positions": len(forecasts), "skill": round(1 - brier / (mean * (1 - mean)), 2)}


def fifths(forecasts: list[Forecast]) -> list[dict[str, float]]:
    """For each fifth of the range, what was said and what came."""
    found = []
    for fifth in range(5):
        inside = [(said, won) for said, won in forecasts if min(int(5 * said), 4) == fifth]
        means = [round(fmean(column), 3) for column in zip(*inside, strict=True)]
        found.append({"positions": len(inside), **dict(zip(("said", "won"), means, strict=False))})
    return found


def measure(mode: str, sample: str, args: Namespace) -> dict[str, object]:
    if sample == "strong":
        numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
        played = zip(numbers, hinted_games(mode, numbers, args), strict=True)
        items = [(number, game["moves"], game["won"]) for number, game in played]
    else:
        first = FIRST_WEAK_DEAL if sample == "weak" else FIRST_EARLY_DEAL
        items = range(first, first + args.weak)
    name = f"chance-{sample}-{mode}-{fingerprint(__file__)}"
    ask = partial(SAMPLES[sample], MODES[mode])
    games = resumable_map(name, ask, items, jobs=args.jobs, fresh=args.fresh)
    found = {point: [each for game in games for each in game[point]] for point in games[0]}
    skills = {point: skill(forecasts) for point, forecasts in found.items()}
    return {"deals": len(games), **skills, "fifths": fifths(found["throughout"])}


SAMPLES = {"strong": strong, "weak": weak, "early": early}


def main() -> None:
    """Measure each sample of each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=1500, help="deals a mode played by hints")
    parser.add_argument("--weak", type=int, default=400, help="and begun by a weak player")
    parser.add_argument("--mode", choices=MODES, help="one mode only")
    parser.add_argument("--sample", choices=SAMPLES, help="one sample only")
    args = parser.parse_args()
    data = read_data("chance") | {"one_in": ONE_IN, "mark": MARK, "early": EARLY}
    for mode in [args.mode] if args.mode else MODES:
        for sample in [args.sample] if args.sample else SAMPLES:
            data[mode][sample] = measure(mode, sample, args)
            print(MODES[mode], sample, data[mode][sample], flush=True)
    write_data("chance", data)


if __name__ == "__main__":
    with compiled_search():
        main()
