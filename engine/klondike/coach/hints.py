"""The hint's move: look, plan, and explain the plan's first move."""

from collections.abc import Generator
from typing import Final

from klondike.bits.foundations import foundations
from klondike.bits.sets import BIT, CARD
from klondike.coach.knowledge import Knowledge, Knows, knowledge_of, until_last_new_card
from klondike.coach.planning import Search, best_line, way_out
from klondike.coach.reasons import Choice, explain, look_further
from klondike.coach.tree import Route, SeenTransfer, Tree
from klondike.game import Game
from klondike.moves import UP, Move
from klondike.partial import PartialPosition
from klondike.position import COLUMNS, Position
from klondike.rules import turned_card
from klondike.slices import reporting

_MOST_BROUGHT_DOWN: Final = 6
_MOST_PLANS: Final = 64

# A plan depends on what is known alone, so this saves time and never changes a hint.
_plans: dict[Knowledge, list[SeenTransfer]] = {}


def choosing(game: Game, knows: Knows = knowledge_of) -> Generator[None, None, Choice | None]:
    """The hint's move and reason, in slices, for the game as it stood at the call."""
    if knows is knowledge_of:
        game.position.check()
    else:
        PartialPosition(game.position).check()
    positions = game.positions
    now, before = knows(positions), knows(until_last_new_card(positions))
    work = _choosing(Tree(now), Tree(before), game.position, _is_circling(game))
    return reporting(work, lambda: None)


def _choosing(
    tree: Tree, at_last_new_card: Tree, position: Position, circling: bool
) -> Generator[None, None, Choice | None]:
    if position.is_won:
        return None
    line: list[SeenTransfer] = []
    # New plans could go on bringing a card down and sending it up. The shortest way out cannot.
    if not circling:
        line = _safe_transfer(tree, position) or (yield from _plan(tree, at_last_new_card))
        line = _safe_on_the_way(tree, position, line) or line
    if not line and tree.knowledge.unseen and (position.stock or position.can_recycle):
        return look_further(tree, position)
    line = line or (yield from way_out(tree, position.worried))
    return explain(tree, position, line) if line else None


def foreseen(game: Game, knows: Knows = knowledge_of) -> Generator[None, None, list[Move]]:
    """The whole line that the hint has in mind, on past the cards that it turns.

    It has no taps, and its moves name any column: they are for `lines.way_to`.
    """
    now, before = knows(game.positions), knows(until_last_new_card(game.positions))
    line = yield from _plan(Tree(now), Tree(before))
    return [
        Move(CARD[bit], UP if kind in (Route.UP, Route.TALON_UP) else COLUMNS[0])
        for kind, bit in line
    ]


def _safe_transfer(tree: Tree, position: Position) -> list[SeenTransfer]:
    """A card that is showing and can go up at no risk, which needs no thought."""
    ready, safe, _, _ = foundations(tree.knowledge.state.home)
    showing = [(Route.UP, BIT[run[-1]]) for _, run in position.columns if run]
    if position.rules.draw == 1 and position.waste:
        showing.append((Route.TALON_UP, BIT[position.waste[-1]]))
    return [transfer for transfer in showing if transfer[1] & ready & safe][:1]


def _safe_on_the_way(
    tree: Tree, position: Position, line: list[SeenTransfer]
) -> list[SeenTransfer]:
    """A safe card that the taps to a line's first card would turn up, and the hints then take."""
    order, turned = tree.knowledge.order, len(position.waste)
    coming = order[turned:] + order[:turned]
    if position.rules.draw > 1 or not line or (wanted := line[0][1]) not in coming:
        return []
    if CARD[wanted] in position.waste[-1:]:
        return []
    ready, safe, _, _ = foundations(tree.knowledge.state.home)
    passed = coming[: coming.index(wanted)]
    return [(Route.TALON_UP, bit) for bit in passed if bit & ready & safe][:1]


def _plan(tree: Tree, at_last_new_card: Tree) -> Search:
    """The rest of the plan made when a new card last showed, if it still holds, else a new one."""
    line = yield from _remembered(at_last_new_card)
    states = [at_last_new_card.knowledge.state, *at_last_new_card.follow(line)]
    now = tree.knowledge.state
    for done, state in reversed(list(enumerate(states))):
        if (state.home, state.face_up, state.anchors) == (now.home, now.face_up, now.anchors):
            rest = tree.follow(line[done:])
            if len(rest) == len(line) - done and [now, *rest][-1] == states[-1]:
                return line[done:]
    return (yield from _remembered(tree))


def _remembered(tree: Tree) -> Search:
    line = _plans.get(tree.knowledge)
    if line is None:
        line = yield from best_line(tree)
        if len(_plans) >= _MOST_PLANS:
            _plans.clear()
        _plans[tree.knowledge] = line
    return line


def _is_circling(game: Game) -> bool:
    """Whether too many cards have come down since one last turned over or left the waste."""
    count = 0
    for before, move in zip(game.positions[-2::-1], reversed(game.moves), strict=True):
        if move.card is None:
            continue
        if move.card in before.waste or turned_card(before, move):
            break
        count += move.card.rank == before.foundations[move.card.suit]
        if count > _MOST_BROUGHT_DOWN:
            return True
    return False
