"""From the candidates to the collection: a varied choice, with no near-duplicates."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from klondike.puzzles.heuristics import FINISH, TURN, heuristic_for
from klondike.puzzles.ideas import ideas_in
from klondike.puzzles.layout import moves_of
from klondike.puzzles.search import every_line, shortest
from tools.puzzle_finding import Candidate
from tools.puzzle_flaws import flaw, is_padded
from tools.puzzle_rating import measure, rating
from tools.puzzle_rows import PuzzleRow

MOST_OF_A_KIND: Final = 70
"""Of puzzles with the same rules, goal, par and themes. Plain ones would crowd out the rest."""
MOST_WITH_A_THEME: Final = 0.4
"""The share of a round that one theme may be in."""


def row_of(candidate: Candidate, draw: int, passes: int | None) -> PuzzleRow | None:
    """The candidate as it would be published, unless it has a flaw."""
    deal, moves, text, layout = candidate
    heuristic = heuristic_for(text)
    plan = shortest(layout, heuristic).line
    lines = plan and every_line(layout, heuristic, len(plan))
    assert lines
    line, themes = lines[0], list(ideas_in(lines, heuristic))
    if flaw(line, themes):
        return None
    row = PuzzleRow(
        id="",
        deal=str(deal),
        draw=str(draw),
        passes=str(passes or ""),
        moves=moves,
        goal=text,
        solution=" ".join(map(str, moves_of(line))),
        rating=str(rating(measure(line, heuristic), text)),
        themes=" ".join(themes),
        par=str(len(line)),
    )
    return row._replace(id=row.own_id())


def merged(published: Iterable[PuzzleRow], found: Sequence[PuzzleRow]) -> list[PuzzleRow]:
    """The published rows as they are, then the new ones that are not too like any other."""
    rows, added = list(published), []
    taken = {mark for row in rows for mark in _marks(row)}
    kinds = Counter(map(_kind, rows))
    uses = Counter(theme for row in found for theme in row.themes.split())

    def claim(row: PuzzleRow) -> tuple[int, int, str]:
        return min(uses[theme] for theme in row.themes.split()), -int(row.par), row.id

    # A deal gives one puzzle, so rare themes choose first, and then long plans.
    for row in sorted(found, key=claim):
        if taken.isdisjoint(marks := _marks(row)) and kinds[_kind(row)] < MOST_OF_A_KIND:
            added.append(row)
            taken.update(marks)
            kinds[_kind(row)] += 1
    return rows + sorted(added)


def varied(rows: Iterable[PuzzleRow]) -> list[PuzzleRow]:
    """A round without its padded puzzles, and with no trick in too many of the rest."""
    kept = [row for row in rows if not is_padded(row)]
    while uses := Counter(theme for row in kept for theme in row.themes.split()):
        [(theme, count)] = uses.most_common(1)
        if count <= MOST_WITH_A_THEME * len(kept):
            break
        alike = [row for row in kept if theme in row.themes.split()]
        kinds = Counter(map(_kind, alike))
        kept.remove(max(alike, key=lambda row: (kinds[_kind(row)], row.id)))
    return kept


def _marks(row: PuzzleRow) -> tuple[str, str, str]:
    """What no two puzzles share: an id, a deal, or the cards that the solution moves."""
    cards = sorted(move[:2] for move in row.solution.split() if move != "draw")
    # A named card, or a two-move ending, all but fixes the cards, so there the idea counts too.
    is_plain = row.goal == TURN or (row.goal, row.draw) == (FINISH, "3")
    idea = [] if is_plain else [row.goal, row.draw, row.themes]
    return row.id, row.deal, " ".join(cards + idea)


def _kind(row: PuzzleRow) -> tuple[str, ...]:
    return row.draw, row.passes, row.par, row.themes, heuristic_for(row.goal).form
