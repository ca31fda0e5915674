"""An exhaustive search, which shares no shortcut with the solver."""

from klondike.rules import apply, legal_moves


def plain_search(start, limit):
    """Every legal move on real columns, with no pruning. `None` past `limit` positions."""
    seen = set()
    pending = [start]
    while pending and len(seen) < limit:
        position = pending.pop()
        if position.is_won:
            return "win"
        passes = position.rules.passes and position.pass_number
        key = frozenset(position.columns), position.stock, position.waste, passes
        if key not in seen:
            seen.add(key)
            pending += [apply(position, move) for move in reversed(legal_moves(position))]
    return None if pending else "loss"


def untimed(solution):
    """What is the same in every run."""
    return solution.verdict, solution.moves, solution.states
