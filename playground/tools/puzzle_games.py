"""Games to look for puzzles in, by a player who mixes plans with habits and never peeks."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Final, NamedTuple

from klondike import Game, Move, Rules
from klondike.bits.foundations import foundations
from klondike.bits.sets import BIT
from klondike.moves import DRAW, UP
from klondike.puzzles.heuristics import FINISH, TURN, Heuristic, heuristic_for
from klondike.puzzles.layout import (
    TURNED,
    CardStep,
    SeenLayout,
    Source,
    Steps,
    layout_of,
    moves_of,
    steps_from,
)
from klondike.puzzles.search import shortest
from tools.puzzle_habits import are_taps_free, is_plain, obvious_steps, tapped

LONGEST: Final = 9
_MOST_TURNS: Final = 60
_TURN: Final = heuristic_for(TURN)
_FINISH: Final = heuristic_for(FINISH)
_GLANCE: Final = 5
_GOAL_GLANCE: Final = 40


class GamePoint(NamedTuple):
    """A point in a game. The whole stock has been seen by the time that a caller gets one."""

    layout: SeenLayout
    hidden: tuple[tuple[int, ...], ...]
    """Each column's face-down cards, which are looked at only to turn one."""
    history: tuple[CardStep | None, ...] = ()
    """With `None` for a tap that is no part of a step."""
    goal: Heuristic | None = None
    """What is asked here, if it is not the game's own next aim."""

    @classmethod
    def dealt(cls, deal: int, rules: Rules) -> "GamePoint":
        """The start of a numbered deal."""
        start = Game.from_number(deal, rules).start
        hidden = tuple(tuple(BIT[card] for card in column.hidden) for column in start.columns)
        return cls(layout_of(start, 0), hidden)

    def after(self, step: CardStep) -> "GamePoint":
        """The moment after a step, and after the card that it uncovers has turned."""
        layout, hidden = step.after, self.hidden
        if TURNED in layout.runs:
            at = layout.runs.index(TURNED)
            *rest, card = hidden[at]
            runs = (*layout.runs[:at], card, *layout.runs[at + 1 :])
            layout = layout._replace(runs=runs, covering=layout.covering | (card if rest else 0))
            hidden = (*hidden[:at], tuple(rest), *hidden[at + 1 :])
        return GamePoint(layout, hidden, (*self.history, step), self.goal)

    def after_taps(self, taps: int) -> "GamePoint":
        """The moment after some taps on the stock."""
        history = self.history + (None,) * taps
        return GamePoint(tapped(self.layout, taps), self.hidden, history, self.goal)

    def to_last_pass(self) -> "GamePoint":
        """The moment at which taps alone have begun the last pass, unless it has begun."""
        moment = self
        while moment.layout.recycles and moment.layout.talon:
            moment = moment.after_taps(1)
        return moment

    @property
    def moves(self) -> Iterable[Move]:
        """From the deal to here."""
        return (move for step in self.history for move in (moves_of([step]) if step else [DRAW]))

    @property
    def heuristic(self) -> Heuristic:
        """The game's own aim is to turn a card while there is one, and then to finish."""
        return self.goal or (_TURN if self.layout.covering else _FINISH)

    def plan(self) -> Steps | None:
        """A shortest line to the goal, if a short search finds one."""
        # Far less search than a board allows: most would go on moments that have no plan.
        effort = self.heuristic.effort // (_GOAL_GLANCE if self.goal else _GLANCE)
        return shortest(self.layout, self.heuristic._replace(effort=effort), most=LONGEST).line


def plans_in(rules: Rules, deal: int, random: Random) -> Iterator[tuple[GamePoint, Steps]]:
    """Play a game, by shortest plans where there are any. Gives each plan, with its start."""
    moment = first_pass(GamePoint.dealt(deal, rules), random)
    is_eager = random.random() < 0.5
    for _ in range(_MOST_TURNS):
        moment = sent_up(moment, is_eager)
        if (line := moment.plan()) == ():
            return
        if line:
            yield moment, line
        # With few passes, a plan that taps past cards which fit would soon end the game.
        if not line or (rules.passes and any(step.taps for step in line)):
            plain = [step for step in steps_from(moment.layout) if is_plain(step)]
            if not (nearest := min(plain, key=lambda step: step.taps, default=None)):
                return
            is_next = line and line[0].taps <= nearest.taps
            line = line[:1] if line and is_next else (nearest,)
        for step in line:
            moment = moment.after(step)


def first_pass(moment: GamePoint, random: Random) -> GamePoint:
    """Make the moves that catch the eye, but for some of the waste's, until the stock is out."""
    care = random.uniform(0, 1 if moment.layout.recycles is None else 0.2)
    while moment.layout.waste < len(moment.layout.talon):
        steps = obvious_steps(moment.layout)
        is_left = not steps or (steps[0].source is Source.TALON and random.random() < care)
        moment = moment.after_taps(1) if is_left else moment.after(steps[0])
    return moment


def sent_up(moment: GamePoint, is_eager: bool) -> GamePoint:
    """After the safe cards have gone up or, for an eager player, every card that can."""
    while True:
        layout = moment.layout
        ready, safe, _, _ = foundations(layout.home)
        wanted = ready if is_eager else ready & safe
        for step in steps_from(layout):
            is_free = not step.taps or (are_taps_free(layout) and step.card & safe)
            if step.to == UP and step.card & wanted and is_free:
                moment = moment.after(step)
                break
        else:
            return moment
