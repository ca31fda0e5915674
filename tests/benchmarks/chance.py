"""How well `chance` foretells whether hints will win. Writes docs/data/chance.json."""

from functools import partial
from random import Random
from statistics import fmean

from klondike import Game, Rules
from klondike.coach import chance
from klondike.coach.habits import Player
from tools.measuring import fingerprint, options, resumable_map, write_data
from tools.playing import FIRST_DEAL, MODES, hinted_games, hints_win

# Which positions are asked about must not depend on how a game goes on: a fixed number from each
# game would favour short games, which are lost ones.
ONE_IN = 8
MOST_WEAK_MOVES = 30
MARK = 24
SLIPS = 0.1


def has_face_down(game: Game, index: int) -> bool:
    return any(column.hidden for column in game.positions[index].columns)


def after_card_moves(game: Game) -> list[int]:
    """How many moves had been made after each move of a card that left some face down."""
    made = [index for index, move in enumerate(game.moves, 1) if move.card]
    return [index for index in made if has_face_down(game, index)]


def rewound(game: Game, index: int) -> Game:
    while len(game.moves) > index:
        game.undo()
    return game


def strong(rules: Rules, record: tuple[int, str]) -> dict[str, list[float]]:
    """The chance at some points of a game that hints played."""
    number, moves = record
    game = Game.from_number(number, rules)
    game.play_all(moves)
    places = after_card_moves(game)
    points = {
        "strong": places[number % ONE_IN :: ONE_IN],
        "card_moves": places[MARK - 1 : MARK],
        "moves": [MARK] if len(game.moves) > MARK and has_face_down(game, MARK) else [],
    }
    wanted = sorted({index for indexes in points.values() for index in indexes}, reverse=True)
    found = {index: chance(rewound(game, index)) for index in wanted}
    return {name: [found[index] for index in indexes] for name, indexes in points.items()}


def weak(rules: Rules, number: int) -> list[tuple[float, bool]]:
    """The chance at one point of a game by a player with no habits, and if hints win from there."""
    game, rng = Game.from_number(number, rules), Random(number)
    player = Player((), rng, SLIPS)
    left = rng.randint(1, MOST_WEAK_MOVES)
    while left and len(game.moves) < 200 and (move := player.choose(game.position, patient=False)):
        game.play(move)
        left -= move.card is not None
    if left or not has_face_down(game, -1):
        return []
    return [(chance(game), hints_win(game))]


def summary(forecasts: list[tuple[float, bool]]) -> dict[str, object]:
    """The skill of some forecasts, and for each fifth of the range what was said and what came."""
    mean = fmean(won for _, won in forecasts)
    brier = fmean((said - won) ** 2 for said, won in forecasts)
    fifths = []
    for fifth in range(5):
        inside = [(said, won) for said, won in forecasts if min(int(5 * said), 4) == fifth]
        means = [round(fmean(column), 3) for column in zip(*inside, strict=True)]
        fifths.append({"positions": len(inside), **dict(zip(("said", "won"), means, strict=False))})
    skill = round(1 - brier / (mean * (1 - mean)), 2)
    return {"positions": len(forecasts), "skill": skill, "fifths": fifths}


def main() -> None:
    """Measure each mode."""
    parser = options(__doc__)
    parser.add_argument("--deals", type=int, default=3000, help="deals a mode played by hints")
    parser.add_argument("--weak", type=int, default=1500, help="and begun by a weak player")
    args = parser.parse_args()
    run = partial(resumable_map, jobs=args.jobs, fresh=args.fresh)
    code = fingerprint("coach")
    data = {"deals": args.deals, "weak_deals": args.weak, "one_in": ONE_IN, "mark": MARK}
    data["most_weak_moves"] = MOST_WEAK_MOVES
    for name, rules in MODES.items():
        numbers = range(FIRST_DEAL, FIRST_DEAL + args.deals)
        games = hinted_games(name, numbers, args)
        records = [(number, game["moves"]) for number, game in zip(numbers, games, strict=True)]
        chances = run(f"chance-{name}-{code}", partial(strong, rules), records)
        data[name] = {
            point: summary(
                [
                    (said, game["won"])
                    for game, found in zip(games, chances, strict=True)
                    for said in found[point]
                ]
            )
            for point in chances[0]
        }
        others = range(numbers.stop, numbers.stop + args.weak)
        begun = run(f"chance-weak-{name}-{code}", partial(weak, rules), others)
        data[name]["weak"] = summary([forecast for game in begun for forecast in game])
        for point in "card_moves", "moves":
            del data[name][point]["fifths"]
        print(rules, data[name])
    write_data("chance", data)


if __name__ == "__main__":
    main()
