"""Games to look for puzzles in, by a player who mixes plans with habits and never peeks."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Final, NamedTuple

from klondike import DRAW_1, Game, Move, Position, Rules
from klondike.bits.foundations import foundations
from klondike.coach.beginner import tempting_move
from klondike.coach.lines import after
from klondike.moves import DRAW, UP
from klondike.puzzles.goals import FINISH, TURN, Goal, read_goal
from klondike.puzzles.layout import Layout, Line, Source, layout_of, moves_of, steps_from
from klondike.puzzles.search import shortest

LONGEST: Final = 9
_MOST_MOVES: Final = 200
# Less search than a board allows, so that what is found is quick to find, and to answer.
_TURN: Final = read_goal(TURN)._replace(effort=1000)
_FINISH: Final = read_goal(FINISH)._replace(effort=150)


class Moment(NamedTuple):
    """A point in a game. The whole stock has been seen by the time that a caller gets one."""

    moves: tuple[Move, ...]
    position: Position

    def then(self, moves: Iterable[Move]) -> "Moment":
        """The moment after more moves."""
        moves = tuple(moves)
        return Moment(self.moves + moves, after(self.position, moves))

    @property
    def layout(self) -> Layout:
        """What the player knows."""
        return layout_of(self.position, 0)

    @property
    def goal(self) -> Goal:
        """To turn a card while there is one, and then to finish."""
        return _TURN if any(column.hidden for column in self.position.columns) else _FINISH

    def plan(self) -> Line | None:
        """A shortest line to the goal, if a short search finds one."""
        goal = self.goal
        return shortest(self.layout, goal._replace(effort=goal.effort // 3), most=LONGEST).line


def plans_in(rules: Rules, deal: int, random: Random) -> Iterator[tuple[Moment, Line]]:
    """Play the first pass by eye, and then by shortest plans. Gives each plan, with its start."""
    moment = Moment((), Game.from_number(deal, rules).start)
    care = random.uniform(0, 0.2 if rules.passes else 1)
    while moment.position.stock:
        move = tempting_move(moment.position)
        is_left = move is None or (move.card in moment.position.waste and random.random() < care)
        moment = moment.then([DRAW if is_left or move is None else move])
    is_eager = random.random() < 0.5
    while len(moment.moves) < _MOST_MOVES:
        moment = _sent_up(moment, is_eager)
        if not (line := moment.plan()):
            return
        yield moment, line
        if moment.goal is _FINISH:
            return
        moment = moment.then(moves_of(line))


def _sent_up(moment: Moment, is_eager: bool) -> Moment:
    """After the safe cards have gone up or, for an eager player, every card that can."""
    is_free = moment.position.rules == DRAW_1
    while True:
        layout = moment.layout
        ready, safe, _, _ = foundations(layout.home)
        wanted = ready if is_eager else ready & safe
        rising = [
            step
            for step in steps_from(layout)
            if step.to == UP
            and step.card & wanted
            and (step.source is not Source.TALON or not step.taps or (is_free and step.card & safe))
        ]
        if not rising:
            return moment
        moment = moment.then(moves_of(rising[:1]))
