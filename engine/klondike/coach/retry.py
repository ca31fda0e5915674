"""The judge of a second try at a marked move, wherever it is played."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from klondike.cards import KING
from klondike.coach import hints
from klondike.coach.beginner import hidden_under
from klondike.coach.causes import MistakeCause
from klondike.coach.knowledge import count_face_down, count_unknown
from klondike.coach.lines import is_like, is_on_offer
from klondike.coach.method import column_ends
from klondike.coach.notes import MISTAKE, Note, judging
from klondike.coach.remarks import hints_choice
from klondike.errors import KlondikeError
from klondike.game import Game
from klondike.messages import say, sentences
from klondike.moves import DRAW, UP, Move
from klondike.position import Position
from klondike.rules import legal_moves
from klondike.safe import safe_moves
from klondike.slices import finished, reporting

_IDLE_TAPS: Final = 4


class RetryStanding(StrEnum):
    """How a second try stands. Each member equals its own text."""

    OPEN = "open"
    """The choice is still ahead."""
    MENDED = "mended"
    WRONG = "wrong"


@dataclass(frozen=True)
class Retry:
    """The judgement of a second try."""

    standing: RetryStanding
    text: str
    """Why it works, why it is wrong, or that the choice is still ahead."""
    decided_at: int | None = None
    """The place, among the try's moves, of the one that mended it or is to be taken back."""
    better: tuple[Move, ...] = ()
    """For a move that is to be taken back, what to play in its place."""
    gain: str = ""
    """For a try that has mended, the part of `text` that says why it works."""


def judge_retry(game: Game, note: Note, moves: Iterable[Move | str]) -> RetryStanding:
    """How `moves` stand, played in place of the move that a note of this game marks.

    The first move that decides it counts. One that is not legal raises `IllegalMove`.
    """
    return finished(judging_retry(game, note, moves)).standing


def judging_retry(
    game: Game, note: Note, moves: Iterable[Move | str]
) -> Generator[None, None, Retry]:
    """`judge_retry` in slices of about 10 ms, with its reason."""
    if note.cause is None or note.index >= len(game.moves):
        raise KlondikeError(say("The review no longer marks that move."))
    tried = game.copy(note.index)
    tried.play_all(moves)
    work = _judging(game.copy(note.index), note, game.moves[note.index], tried.moves[note.index :])
    return reporting(work, lambda: None)


def solution_of(game: Game, note: Note) -> tuple[Move, ...] | None:
    """A marked move's answer as a puzzle: `better`, until it mends. One tap makes no puzzle."""
    retry = finished(judging_retry(game, note, note.better))
    line = note.better[: (retry.decided_at or 0) + 1]
    can_tap = DRAW in legal_moves(game.positions[note.index])
    if can_tap and judge_retry(game, note, [DRAW]) is RetryStanding.MENDED:
        return None
    return line if any(move.card for move in line) else None


def _judging(
    game: Game, note: Note, marked: Move, line: Sequence[Move]
) -> Generator[None, None, Retry]:
    start, unseen = game.position, count_unknown(game.positions)
    for at, move in enumerate(line):
        made = tuple(line[: at + 1])
        # The hints' own moves are never marked.
        if made != note.better[: at + 1]:
            weighed = yield from judging(game, move)
            if fault := weighed.note:
                return Retry(RetryStanding.WRONG, fault.remark, at, fault.better)
            is_as_before = count_unknown(game.positions) == unseen and all(
                m.card is not note.harmed for m in made
            )
            if is_as_before and is_like(move, marked):
                choice = yield from hints.choosing(game)
                if choice and not is_like(choice.move, move):
                    text = say("That is the move that you made before, and it does the same harm.")
                    return Retry(RetryStanding.WRONG, text, at, (choice.move,))
            if weighed.cost >= MISTAKE:
                choice = yield from hints.choosing(game)
                why = _costly(game.position, move, note, choice.move if choice else None)
                return Retry(RetryStanding.OPEN, why, at, (choice.move,) if choice else ())
        before = game.position
        game.play(move)
        if made == note.better or _mends(start, before, game.position, note, marked, made):
            gain = _gain(start, game, note, marked, made)
            return Retry(RetryStanding.MENDED, sentences(say("Well found."), gain), at, gain=gain)
    return Retry(
        RetryStanding.OPEN, _still_open(note, marked, line, _has_gained(start, game.position))
    )


def _costly(position: Position, move: Move, note: Note, hinted: Move | None) -> str:
    """Of a move that costs as much as a mistake, with no harm to name."""
    if move.card and move.card is note.harmed:
        why = say("That is the right card, but too soon: other moves come first.")
    else:
        why = say("That lowers your chance of winning.")
    return sentences(why, hints_choice(position, hinted) if hinted else "")


def _still_open(note: Note, marked: Move, line: Sequence[Move], has_gained: bool) -> str:
    if not line:
        return say("Try another move.")
    if tuple(line) == note.better[: len(line)]:
        is_tap = note.better[len(line)] == DRAW
        return (
            say("Good so far. Tap the stock.") if is_tap else say("Good so far. Now move a card.")
        )
    if len(line) >= _IDLE_TAPS and set(line) == {DRAW}:
        return say("Taps alone will not do it: a card has to move.")
    if has_gained:
        return say("That makes progress, but the real choice is still ahead. Make another move.")
    if marked.card and all(move.card is not marked.card for move in (*line, *note.better)):
        return say(
            "You are right to leave the {card}. Now find a move that makes progress.",
            card=marked.card,
        )
    return say("No harm done, but the real choice is still ahead. Make another move.")


def _mends(
    start: Position, before: Position, now: Position, note: Note, marked: Move, line: Sequence[Move]
) -> bool:
    """Whether the last move of a sound line settles the choice. An idle move never does."""
    move, aim = line[-1], note.better[-1]
    if move.card is None:
        if marked.card in start.waste and not is_on_offer(now, marked):
            return True
        # Where the better line goes on to see the stock, leaving the card is the choice.
        needed = [each for each in note.better if each.card and each.card is note.harmed]
        return aim == DRAW and all(any(is_like(a, b) for b in line) for a in needed)
    if now.is_won:
        return True
    gains = (
        hidden_under(before, move.card)
        or move.card in before.waste
        or (move.to == UP and sum(now.foundations) > sum(start.foundations))
        or any(run[:1] == (move.card,) and move.card.rank != KING for _, run in before.columns)
    )
    # The marked move may come right once something has been gained, but idling gains nothing.
    is_repeat = is_like(move, marked) and not _has_gained(start, before)
    if is_repeat or not gains:
        return False
    if is_like(move, aim) or any(each.card is note.harmed for each in line):
        return True
    return move not in safe_moves(before) and not is_on_offer(now, marked)


def _has_gained(start: Position, now: Position) -> bool:
    return (
        count_face_down(now) < count_face_down(start)
        or len(now.stock + now.waste) < len(start.stock + start.waste)
        or sum(now.foundations) > sum(start.foundations)
    )


def _gain(start: Position, game: Game, note: Note, marked: Move, line: Sequence[Move]) -> str:
    """What the line gains, and what it does for the card that the marked move harmed."""
    now, card, other = game.position, marked.card, note.harmed
    assert other is not None
    has_moved = any(move.card is other for move in line)
    is_left = card is not None and all(move.card is not card for move in line)
    why = ""
    if has_moved and note.cause in (MistakeCause.TAPPED_PAST, MistakeCause.THREES_SHIFTED):
        why = say("This time you played the {card} while you could.", card=other)
    elif has_moved and other.rank == start.foundations[other.suit]:
        why = say("You brought the {card} back down while you still could.", card=other)
    elif has_moved and other.rank <= now.foundations[other.suit]:
        why = say("This time the {card} could go up.", card=other)
    elif has_moved:
        why = say("This time the {card} got the place that it needed.", card=other)
    elif note.cause is MistakeCause.TAPPED_PAST:
        if now.waste[-1:] == (other,):
            why = say("The {card} is still there to be played.", card=other)
    elif card and is_left:
        why = _kept(start, now, note, marked)
    gain: str
    if count_face_down(now) < count_face_down(start):
        gain = say("You turned over a face-down card.")
    elif why:
        gain = ""
    else:
        gain = say("That makes progress, and does no harm.")
    return sentences(gain, why)


def _kept(start: Position, now: Position, note: Note, marked: Move) -> str:
    """What is kept for the harmed card, with the marked move not made."""
    card, other = marked.card, note.harmed
    if card is None or other is None or card is other:
        return ""
    names = {"card": card, "other": other}
    if note.cause is MistakeCause.UP_TOO_SOON:
        if other.fits_on(card) and card in column_ends(now):
            return say("The {card} is still there for the {other} to lie on.", **names)
        return say("You held the {card} back, so a column can still use it.", card=card)
    if note.cause is MistakeCause.THREES_SHIFTED:
        is_same = len(now.waste + now.stock) == len(start.waste + start.stock)
        kept = say("Leaving the {card} keeps the same stock cards coming to the top.", card=card)
        return kept if is_same else ""
    if now.face_up(marked.to) != start.face_up(marked.to):
        return ""
    if note.cause is MistakeCause.WRONG_KING:
        return say("The empty column is still there for another King.")
    if note.cause is MistakeCause.CARD_COVERED:
        return say("Leaving the {card} keeps the {other} free to go up.", **names)
    return say("The place is still free for the {card}.", card=other)
