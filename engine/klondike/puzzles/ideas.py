"""Finding each theme in a line. A puzzle has a theme only if every line at par shows it.

Each finder yields a sentence for each use of its idea, the most telling first. The sentences do
not say what the player did, since a longer line may have met the goal.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise

from klondike.bits.foundations import foundations
from klondike.bits.sets import CARD, KINGS
from klondike.coach.tree import with_twins
from klondike.messages import say
from klondike.moves import UP
from klondike.puzzles.heuristics import FINISH, Heuristic
from klondike.puzzles.layout import CardStep, Source, Steps, in_reach, steps_from
from klondike.puzzles.search import SearchResult, shortest
from klondike.puzzles.themes import Theme

Sentences = Iterator[str]


def ideas_in(lines: Sequence[Steps], heuristic: Heuristic) -> dict[Theme, str]:
    """The themes that all the lines at par share, each with its sentence for the first line."""
    used = 0
    for line in lines:
        used |= sum({step.card for step in line})
    ideas = {
        theme: sentence
        for theme, find in _finders(heuristic, used).items()
        if (sentence := next(find(lines[0]), "")) and all(any(find(line)) for line in lines[1:])
    }
    if Theme.BRIDGE in ideas:
        ideas.pop(Theme.STEPPING_STONE, None)
    return ideas


def ideas_played(line: Steps, heuristic: Heuristic) -> set[Theme]:
    """The themes that a player's own line shows, however long it is."""
    finders = _finders(heuristic, sum({step.card for step in line}))
    played = {theme for theme, find in finders.items() if any(find(line))}
    if any(up.to == UP and up.card == later.host for up, later in combinations(line, 2)):
        # That card was not held down: it went up, and had to be fetched back.
        played.discard(Theme.HOLD)
    return played


def _finders(heuristic: Heuristic, used: int) -> dict[Theme, Callable[[Steps], Sentences]]:
    return {
        Theme.ENDING: partial(_ending, heuristic),
        Theme.THREES: _threes,
        Theme.LOAN: _loan,
        Theme.SIDE_STEP: _side_step,
        Theme.SWAP: _swap,
        Theme.HOLD: _hold,
        Theme.KING: partial(_king, used),
        Theme.COUNT_FIRST: partial(_count_first, heuristic, used),
        Theme.LAST_PASS: _last_pass,
        Theme.ROOM: _room,
        Theme.DIG: _dig,
        Theme.CLIMB: _climb,
        Theme.BRIDGE: _bridge,
        Theme.STEPPING_STONE: _stepping_stone,
    }


def _ending(heuristic: Heuristic, line: Steps) -> Sentences:
    if heuristic.goal == FINISH:
        for step in reversed(line):
            if step.source is Source.TALON and step.to != UP:
                yield say(
                    "The idea is to let the {card} wait in a column, so that the rest of the "
                    "stock can come out.",
                    card=CARD[step.card],
                )


def _from_talon(line: Steps) -> list[CardStep]:
    return [step for step in line if step.source is Source.TALON]


def _threes(line: Steps) -> Sentences:
    at_first = in_reach(line[0].before)
    for step in _from_talon(line):
        if step.taps and not step.card & at_first:
            yield say(
                "The idea is to shift the threes, so that the {card} comes to the top.",
                card=CARD[step.card],
            )


def _count_first(heuristic: Heuristic, used: int, line: Steps) -> Sentences:
    """The waste's top could be played, but its mere absence from the talon spoils every line."""
    start = line[0].before
    if start.draw == 1 or start.recycles == 0 or not start.waste:
        return
    top = start.talon[start.waste - 1]
    taking = [step.after for step in steps_from(start) if step.card == top & ~used]
    if taking:
        without = start._replace(talon=taking[0].talon, waste=taking[0].waste)
        if shortest(without, heuristic, most=len(line)) == SearchResult(None):
            yield say(
                "The idea is to leave the {card} in the waste: taking it would spoil the threes.",
                card=CARD[top],
            )


def _riders(line: Steps) -> Iterator[tuple[CardStep, CardStep]]:
    """Each step that puts a card in a column, with a later one that puts a card on it."""
    return ((a, b) for a, b in combinations(line, 2) if b.host == a.card and a.to != UP)


def _latest_pairs(line: Steps) -> Iterator[tuple[CardStep, CardStep]]:
    """Each step with a later one. Those nearest the goal are the point of the rest, and lead."""
    return ((step, later) for later, step in combinations(line[::-1], 2))


def _loan(line: Steps) -> Sentences:
    for step, rider in _latest_pairs(line):
        if step.source is Source.HOME and rider.host == step.card:
            yield say(
                "The idea is to bring the {card} back down, as a place for the {other}.",
                card=CARD[step.card],
                other=CARD[rider.card],
            )


def _uncovered(step: CardStep) -> int:
    """The face-up card that a step from a column leaves exposed, or 0."""
    rest = next(run for run in step.before.runs if run & step.card) & -2 * step.card
    return rest & -rest


def _side_step(line: Steps) -> Sentences:
    for step, later in _latest_pairs(line):
        is_split = step.source is Source.TAIL and step.to != UP
        if is_split and later.to == UP and later.card == _uncovered(step):
            yield say(
                "The idea is to move the {card} across to the {host}, so the {other} can go up.",
                card=CARD[step.card],
                host=CARD[step.host],
                other=CARD[later.card],
            )


def _swap(line: Steps) -> Sentences:
    for step, later in _latest_pairs(line):
        is_up = step.source is Source.TAIL and step.to == UP
        if is_up and later.host == _uncovered(step) and later.card != step.card:
            yield say(
                "The idea is to send the {card} up, so its twin, the {other}, can take its place.",
                card=CARD[step.card],
                other=CARD[later.card],
            )


def _hold(line: Steps) -> Sentences:
    start = line[0].before
    tempting = sum(run & -run for run in start.runs) & foundations(start.home).ready
    for step, _ in _riders(line):
        if step.source is Source.TALON:
            tempting |= step.card & foundations(step.before.home).ready
    for step in line:
        if step.host & tempting:
            yield say(
                "The idea is not to send the {card} up: the {other} needs it to lie on.",
                card=CARD[step.host],
                other=CARD[step.card],
            )


def _king(used: int, line: Steps) -> Sentences:
    """The only empty column goes to a King who takes a Queen, and one of the other colour waits."""
    for step, _ in _riders(line):
        if step.card & KINGS and step.before.runs.count(0) == 1:
            for rival in sorted(steps_from(step.before), key=lambda each: each.taps):
                if rival.to != UP and rival.card & KINGS & ~with_twins(used):
                    yield say(
                        "The idea is to give the empty column to the {card}, not the {other}.",
                        card=CARD[step.card],
                        other=CARD[rival.card],
                    )


def _last_pass(line: Steps) -> Sentences:
    """A stock card has no place when taps could first bring it up, and one more would bury it."""
    since = line[0].before
    for step in _from_talon(line):
        is_passing = line[0].before.recycles == 0 and step.after.waste < len(step.after.talon)
        if is_passing and all(each.card != step.card for each in steps_from(since)):
            yield say(
                "The idea is to make a place for the {card} before a tap buries it for good.",
                card=CARD[step.card],
            )
        since = step.after


def _room(line: Steps) -> Sentences:
    for step, later in combinations(line, 2):
        empties = step.source is Source.HEAD and 0 not in step.before.runs
        if empties and 0 in step.after.runs and later.card & KINGS and later.to != UP:
            yield say(
                "The idea is to move the {card}, which empties a column for the {other}.",
                card=CARD[step.card],
                other=CARD[later.card],
            )


def _dig(line: Steps) -> Sentences:
    for later, step in pairwise(_from_talon(line)[::-1]):
        if not later.taps and not later.card & in_reach(step.before):
            yield say(
                "The idea is to play the {card} from the waste, which uncovers the {other}.",
                card=CARD[step.card],
                other=CARD[later.card],
            )


def _climb(line: Steps) -> Sentences:
    """A column's card goes up after two more of its suit, or after one if it ends the line."""
    rising = [step for step in line if step.to == UP]
    for step in reversed(rising):
        card = CARD[step.card]
        lower = [
            CARD[each.card]
            for each in rising
            if CARD[each.card].suit == card.suit and CARD[each.card].rank < card.rank
        ]
        if step.source is not Source.TALON and len(lower) >= (1 if step is line[-1] else 2):
            yield say(
                "The idea is to climb from the {other}, until the {card} can go up too.",
                card=card,
                other=lower[0],
            )


def _stones(line: Steps) -> dict[int, CardStep]:
    """The talon cards that a line builds on, each with the step that builds on it."""
    return {step.card: rider for step, rider in _riders(line) if step.source is Source.TALON}


def _bridge(line: Steps) -> Sentences:
    stones = _stones(line)
    for first, rider in stones.items():
        if rider.card in stones:
            while stones[rider.card].card in stones:
                rider = stones[rider.card]
            yield say(
                "The idea is to build a bridge for the {card}, from the {first} to the {last}.",
                first=CARD[first],
                last=CARD[rider.card],
                card=CARD[stones[rider.card].card],
            )


def _stepping_stone(line: Steps) -> Sentences:
    for stone, rider in _stones(line).items():
        if not stone & KINGS:
            yield say(
                "The idea is to use the {card} as a stepping stone for the {other}.",
                card=CARD[stone],
                other=CARD[rider.card],
            )
